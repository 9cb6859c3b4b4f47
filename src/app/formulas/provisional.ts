import type { Calendar, Cell } from '../../tables/cell';

export const isErrorCell = (cell: Cell): boolean => typeof cell === 'string' && cell[0] === '#';
export const parseNumber = (cell: Cell): number | null =>
  /^(number|string)$/.test(typeof cell) && Number.isFinite(Number(cell)) ? Number(cell) : null;
export const parseCr = (cell: Cell, _: Calendar): number | null => parseNumber(cell);
export const parseYesNo = (cell: Cell): boolean | null => (typeof cell === 'boolean' ? cell : null);
