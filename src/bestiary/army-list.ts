import { type Cell, type CellGrid, isBlank } from '../cells/cell';
import { isDate, isErrorCell, parseNumber } from '../cells/figures';
import { MAX_FORMULA_MEMBERS, MAX_NAME_LENGTH, MAX_UNITS } from '../core/limits';
import { attempt, isProblem, refuse } from '../core/problem';
import { excerpt } from '../core/quoting';

/** A row of a forecast's armies. */
export interface ArmyRow {
  /** Counted from 1, within the range. */
  readonly row: number;
  readonly side: string;
  readonly creature: string;
  readonly members: number | null;
}

const HEADERS = [
  /^(sides?|army|armies|team|faction)$/i,
  /^(creatures?|name|monsters?|troops?|unit|regiment)$/i,
  /^(members?|count|head ?count|number|size|units|quantity|qty|#)$/i,
] as const;

/** Names the row in whatever `work` refuses. */
export function inArmyRow<T>(row: number, work: () => T): T {
  const result = attempt(work);
  return isProblem(result) ? refuse(`armies, row ${row}: ${result.problem}`) : result;
}

function textOf(cell: Cell, what: string): string {
  if (isErrorCell(cell))
    refuse(`The ${what} is the error ${cell}. Fix the cell that it comes from.`);
  if (isDate(cell))
    refuse(`The ${what} is a date. Type an apostrophe before it to keep it as text.`);
  return String(cell).trim().slice(0, MAX_NAME_LENGTH);
}

function membersOf(cell: Cell): number | null {
  if (isBlank(cell)) return null;
  const members = parseNumber(cell) ?? 0;
  if (Number.isInteger(members) && members >= 1 && members <= MAX_FORMULA_MEMBERS) return members;
  const typed = excerpt(textOf(cell, 'number of members'));
  return refuse(`Members must be a whole number from 1 to 1,000,000, not ${typed}.`);
}

/** Rows of side, creature and members. A header may reorder them, and a blank side is the one above. */
export function readArmies(grid: CellGrid): ArmyRow[] {
  if ((grid[0]?.length ?? 0) < 2) refuse('armies needs three columns: side, creature and members.');
  const rows: ArmyRow[] = [];
  let columns = [0, 1, 2];
  let side = '';
  for (const [index, cells] of grid.entries()) {
    if (cells.every(isBlank)) continue;
    const named = HEADERS.map((header) =>
      cells.findIndex((cell) => header.test(String(cell).trim())),
    );
    if (!named.includes(-1)) {
      [columns, side] = [named, ''];
      continue;
    }
    const [sideCell = '', creatureCell = '', membersCell = ''] = columns.map((at) => cells[at]);
    const row = index + 1;
    // A header of which only two words are known.
    const isWordy = typeof membersCell === 'string' && /^[^\d#]+$/.test(membersCell.trim());
    if (rows.length === 0 && isWordy && named.filter((at) => at >= 0).length > 1) continue;
    inArmyRow(row, () => {
      side = textOf(sideCell, 'side') || side;
      const creature = textOf(creatureCell, 'creature');
      const members = membersOf(membersCell);
      if (!creature && members === null) return;
      if (!side) refuse('The side is blank. Name it in the first column.');
      if (!creature) refuse('The creature is blank. Name one from the bestiary.');
      if (rows.push({ row, side, creature, members }) > MAX_UNITS) {
        refuse(`A battle holds at most ${MAX_UNITS} units.`);
      }
    });
  }
  return rows;
}
