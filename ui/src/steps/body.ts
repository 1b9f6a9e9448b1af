import type { HttpStep } from '../api/types';

function sendsText({ headers = {} }: HttpStep): boolean {
  return Object.entries(headers).some(([name, value]) => /^content-type$/i.test(name) && !/json/i.test(value ?? ''));
}

export function textOfBody({ body }: HttpStep): string {
  return typeof body === 'string' ? body : (JSON.stringify(body, null, 2) ?? '');
}

/** Text that is no JSON is kept as it is, and `isBodyUnreadable` says whether that will do. */
export function bodyOfText(text: string, step: HttpStep): unknown {
  if (text.trim() === '') return undefined;
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === 'object' && !sendsText(step) ? json : text;
  } catch {
    return text;
  }
}

export function isBodyUnreadable(step: HttpStep): boolean {
  return typeof step.body === 'string' && !sendsText(step) && !/^\{\{[^{}]*\}\}$/.test(step.body);
}
