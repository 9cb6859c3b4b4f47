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
import { readWhole } from './vitals';

const LABELLED =
  /\b(str|dex|con|int|wis|cha|fort|ref|will)[a-z]{0,9}(?: save)?[ :=]{0,3}([+-]? ?\d{1,3})\b/gi;
const FIELDS = ABILITIES.map(
  (ability) => [ability, `${ability}Modifier`, `${ability}Save`] as const,
);
export const SAVES = [...SAVES_35, ...ABILITIES];

/** Reads "Str 17, Dex 11" or "Fort +3, Ref +0", or bare figures in the usual order. */
function figuresIn<Key extends string>(text: string, keys: readonly Key[], order: readonly Key[]) {
  const figures: Partial<Record<Key, number>> = {};
  if (text === '') return figures;
  const plain = text.slice(0, 600).replace(/\([^)]*\)/g, '');
  plain.replace(LABELLED, (_, label, figure) => {
    const key = keys.find((each) => each === label.toLowerCase());
    if (key) figures[key] ??= parseNumber(figure) ?? undefined;
    return '';
  });
  const bare = /[a-z]/i.test(plain) ? [] : plain.trim().split(/[,;/| ]+/);
  if (bare.length !== order.length) return figures;
  order.forEach((key, i) => {
    const figure = parseNumber(bare[i] ?? '');
    if (figure !== null) figures[key] = figure;
  });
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
  const abilities = figuresIn(row.text('abilities'), ABILITIES, ABILITIES);
  for (const [ability, modifierField] of FIELDS) {
    const score = (areModifiers ? null : readWhole(row, ability, 0)) ?? abilities[ability];
    const modifier = score ?? readWhole(row, areModifiers ? ability : modifierField, -5);
    if (modifier === null) continue;
    abilities[ability] = score ?? 10 + 2 * modifier;
    if (score === undefined)
      row.note('assumed', 'Abilities', 'the scores were worked out from modifiers');
  }
  return abilities;
}

export function readSaves(row: Row): Saves {
  const saves = figuresIn<Save35 | Ability>(row.text('saves'), SAVES, SAVES_35);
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
