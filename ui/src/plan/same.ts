const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Whether two values would mean the same as JSON: the order of keys, and keys without a value, do not count. */
export function isSame(one: unknown, other: unknown): boolean {
  if (!isRecord(one) || !isRecord(other)) return Object.is(one, other);
  const keys = Object.keys({ ...one, ...other });
  return Array.isArray(one) === Array.isArray(other) && keys.every((key) => isSame(one[key], other[key]));
}
