import type { CellGrid } from '../cells/cell';
import { parseNumber } from '../cells/figures';
import {
  ABILITIES,
  type Abilities,
  type Ability,
  SAVES_35,
  type Save35,
  type Saves,
} from '../core/creature';
import type { Layout } from './columns';
import type { Row } from './row';
import { matchesOf } from './text';
import { readWhole } from './vitals';

/** A label, a figure, or the dash of a score that a creature lacks. */
const TOKEN = /\b(str|dex|con|int|wis|cha|fort|ref|will)[a-z]{0,9}|([+-] ?)?(\d+[a-z]*)|-+/gi;
const PARTING = /^(?![^a-z,;]*(?:save[^a-z,;]*)?$)/i;
const FIELDS = ABILITIES.map(
  (ability) => [ability, `${ability}Modifier`, `${ability}Save`] as const,
);
/** An Abilities cell may hold traits instead of scores. */
export const DESCRIBED = /^(?!\W*((str|dex|con|int|wis|cha)[a-z]*[^a-z\d]+){0,6}([a-z]{3})?\d).*/is;
export const SAVES = [...SAVES_35, ...ABILITIES];

/**
 * Reads "Str 17, Dex 11", "Fort +3, Ref +0", a row of labels over a row of figures, or bare figures
 * in the usual order. Each figure goes to the first label that waits for one.
 */
function figuresIn<Key extends string>(text: string, keys: readonly Key[], order: readonly Key[]) {
  const figures: Partial<Record<Key, string>> = {};
  if (text === '') return figures;
  const plain = text.slice(0, 600).replace(/\([^)]*\)/g, '');
  const isBare = !/[a-z]/i.test(plain) && plain.trim().split(/[,;/| ]+/).length === order.length;
  const waiting: (Key | undefined)[] = isBare ? [...order] : [];
  let end = 0;
  for (const { 0: whole, 1: label, 3: digits, index: at } of matchesOf(TOKEN, plain)) {
    // Other words, or a comma after a label, part it from whatever figure comes next.
    if (!isBare && waiting.length > 0 && PARTING.test(plain.slice(end, at))) waiting.length = 0;
    end = at + whole.length;
    if (label) waiting.push(keys.find((each) => each === label.toLowerCase()));
    const key = label ? undefined : waiting.shift();
    if (key && /^\d{1,3}$/.test(digits ?? '')) figures[key] ??= whole;
  }
  return figures;
}

/** Whether the columns headed Str to Cha hold modifiers, as many hand-typed tables' do. */
export function holdsModifiers(grid: CellGrid, { byField, row }: Layout): boolean {
  const columns = ABILITIES.flatMap((ability) => byField.get(ability) ?? []);
  const figures = grid
    .slice(row + 1, row + 51)
    .flatMap((cells) => columns.map(({ index }) => parseNumber(cells[index] ?? '')))
    .filter((figure) => figure !== null);
  return (
    figures.length > 2 && figures.filter((figure) => figure < 6).length > figures.length * 0.75
  );
}

export function readAbilities(row: Row, areModifiers: boolean): Abilities {
  const abilities: Partial<Record<Ability, number>> = {};
  const listed = figuresIn(row.text('abilities').replace(DESCRIBED, ''), ABILITIES, ABILITIES);
  for (const [ability, modifierField] of FIELDS) {
    const figure = parseNumber(listed[ability] ?? '') ?? undefined;
    const isSigned = /^[+-]/.test(listed[ability] ?? '');
    const score =
      (areModifiers ? null : readWhole(row, ability, 0)) ?? (isSigned ? undefined : figure);
    const modifier = score ?? figure ?? readWhole(row, areModifiers ? ability : modifierField, -5);
    if (modifier === null) continue;
    abilities[ability] = score ?? 10 + 2 * modifier;
    if (score === undefined)
      row.note('assumed', 'Abilities', 'the scores were worked out from modifiers');
  }
  return abilities;
}

export function readSaves(row: Row): Saves {
  const saves: Partial<Record<Save35 | Ability, number>> = {};
  const listed = figuresIn(row.text('saves'), SAVES, SAVES_35);
  for (const save of SAVES) if (listed[save]) saves[save] = parseNumber(listed[save]) ?? 0;
  const found = row.first('saves');
  if (
    found &&
    /\d/.test(found.text) &&
    Object.keys(saves).length === 0 &&
    !/skill/i.test(found.text)
  ) {
    row.reject(found, 'a list of saves such as "Fort +3" or "Dex +5"');
  }
  for (const save of SAVES_35) {
    const bonus = readWhole(row, save);
    if (bonus !== null) saves[save] = bonus;
  }
  for (const [ability, , field] of FIELDS) {
    const cell = row.first(field);
    // A tick says that it is proficient, but not by how much.
    const bonus = !cell || /^[a-z]+$/i.test(cell.text) ? null : readWhole(row, field);
    if (bonus !== null) saves[ability] = bonus;
  }
  return saves;
}
