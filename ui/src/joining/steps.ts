export const STEPS = ['network', 'clock', 'app', 'dock', 'pilot', 'check'] as const;

export type Step = (typeof STEPS)[number];
