export const STEPS = ['network', 'clock', 'app', 'dock', 'pilot'] as const;

export type Step = (typeof STEPS)[number];
