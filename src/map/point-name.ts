import type { Point } from '../core/battle';

/** The square or hex with a name such as "C4", whether or not a map reaches it. */
export function pointNamed(name: string): Point | null {
  const [, letters = '', row = ''] = /^([A-Z]{1,2})(\d{1,3})$/.exec(name.toUpperCase()) ?? [];
  const x = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  const y = Number(row) - 1;
  return x < 0 || y < 0 ? null : { x, y };
}
