/** Whether a value can cross `google.script.run`: primitives, plain arrays and plain objects. */
export function isLegal(value: unknown, parents: readonly unknown[] = []): boolean {
  if (typeof value === 'function') return false;
  if (typeof value !== 'object' || value === null) return true;
  const isPlain =
    Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
  if (!isPlain || parents.includes(value)) return false;
  return Object.values(value).every((item) => isLegal(item, [...parents, value]));
}
