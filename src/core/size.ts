export const SIZES = [
  'Fine',
  'Diminutive',
  'Tiny',
  'Small',
  'Medium',
  'Large',
  'Huge',
  'Gargantuan',
  'Colossal',
] as const;

export type Size = (typeof SIZES)[number];

const MEDIUM = SIZES.indexOf('Medium');

/** Steps above Medium: Small is -1, Huge is 2. */
export const sizeStep = (size: Size): number => SIZES.indexOf(size) - MEDIUM;

/** Reads a size's name, or the start of it ("M", "med"), in any case. */
export function parseSize(text: string): Size | null {
  const start = text.trim().toLowerCase().replace(/\.$/, '');
  return (start && SIZES.find((size) => size.toLowerCase().startsWith(start))) || null;
}
