import { addressOf, type Calendar, type CellGrid } from '../cells/cell';
import { isErrorCell, parseNumber } from '../cells/figures';
import { type Creature, PROSE, type Prose } from '../core/creature';
import { MAX_NAME_LENGTH } from '../core/limits';
import { paceOf } from '../core/pace';
import { excerpt } from '../core/quoting';
import { capitalized } from '../core/words';
import { readAttacks } from './attacks';
import { type ColumnMatch, GUESSED } from './columns';
import { readEdition } from './edition';
import { noteLeftovers } from './leftovers';
import { readTraitsAndPowers } from './powers/read';
import { readQualities } from './qualities';
import type { Note, Row } from './row';
import { DESCRIBED, readAbilities, readSaves } from './scores';
import { type Bestiary, isHeading, type Line, openBestiary, rowOf } from './table';
import {
  readArmorClass,
  readChallenge,
  readHitPoints,
  readKind,
  readSpace,
  readSpeed,
  readWhole,
} from './vitals';

export interface Entry {
  readonly creature: Creature;
  /** Counted from 0 at the top of the grid. */
  readonly row: number;
  readonly notes: readonly Note[];
}

const MAX_PROSE = 10_000;

function readName(row: Row, { name }: Line): string {
  if (name === '' || isErrorCell(name)) {
    row.first('name');
    row.lacks('name', 'Name');
    return 'Unnamed';
  }
  const [column] = row.layout.byField.get('name') ?? [];
  if (column?.header && column.rank === GUESSED)
    row.note('assumed', column, 'this column is taken as the name');
  if (name.length > MAX_NAME_LENGTH)
    row.note('assumed', 'Name', `it was cut to ${MAX_NAME_LENGTH} characters`);
  return name.slice(0, MAX_NAME_LENGTH).trim();
}

function readTraits(row: Row): string {
  const described = row.all('abilities').filter(({ text }) => DESCRIBED.test(text));
  return row.passages([...row.all('traits'), ...described]).trim();
}

/** The figures that a list of creatures shows, which cost little beside the attacks. */
export function readSummary(bestiary: Bestiary, line: Line, row = rowOf(bestiary, line)) {
  return {
    name: readName(row, line),
    edition: readEdition(row, bestiary.edition),
    kind: readKind(row),
    health: readHitPoints(row),
    defence: readArmorClass(row),
    cr: readChallenge(row),
  };
}

/** Reads one row. Whatever is wrong with it ends in a note, never in a refusal. */
export function readLine(bestiary: Bestiary, line: Line): Entry {
  const row = rowOf(bestiary, line);
  const { name, edition, kind, health, defence, cr } = readSummary(bestiary, line, row);
  const { space, reach } = readSpace(row);
  const { attacks, routines } = readAttacks(row, edition);
  const { speed, speeds } = readSpeed(row);
  const traits = readTraits(row);
  const qualities = readQualities(row, traits, edition);
  const base = row.first('baseAttack');
  const paired = base && /grapple|grp/i.test(base.column.header) && /\/ ?([+-]\d+)/.exec(base.text);
  const written: Prose = {
    type: kind.type,
    alignment: kind.alignment,
    armor: defence.armor,
    speeds,
    senses: qualities.senses,
    traits,
    languages: row.text('languages'),
    specialAttacks: row.text('specialAttacks'),
    specialQualities: row.text('specialQualities'),
    feats: row.text('feats'),
    skills: row.text('skills'),
    advancement: row.text('advancement'),
  };
  const prose: Partial<Record<keyof Prose, string>> = {};
  for (const key of PROSE) {
    const text = written[key];
    if (text) prose[key] = text.slice(0, MAX_PROSE).trim();
    if (text && text.length > MAX_PROSE)
      row.note(
        'unused',
        capitalized(key),
        `the text from ${excerpt(text.slice(MAX_PROSE))} on is too long to keep`,
      );
  }
  const gifts = readTraitsAndPowers(
    row,
    { name, edition, size: kind.size, attacks },
    prose.traits ?? '',
  );
  // Field by field, since spreading the parts took a tenth of the whole reading.
  const creature: Creature = {
    name,
    edition,
    size: kind.size,
    hp: health.hp,
    hitDice: health.hitDice,
    ac: defence.ac,
    touchAc: defence.touchAc,
    flatFootedAc: defence.flatFootedAc,
    cr,
    speed,
    initiative: readWhole(row, 'initiative'),
    baseAttack: readWhole(row, 'baseAttack'),
    grapple: readWhole(row, 'grapple') ?? (paired ? parseNumber(paired[1] ?? '') : null),
    space,
    reach,
    abilities: readAbilities(row, bestiary.holdsModifiers),
    saves: readSaves(row),
    attacks,
    routines,
    damageReduction: qualities.damageReduction,
    resistances: qualities.resistances,
    caster: qualities.caster,
    lightSensitive: qualities.lightSensitive,
    traits: gifts.traits,
    powers: gifts.powers,
    prose,
  };
  const pace = speed === 0 && speeds !== '' && paceOf(creature);
  if (pace !== false && /fly|swim|climb|burrow/i.test(speeds)) {
    const [column = 'Speed'] = row.layout.byField.get('speed') ?? [];
    row.note(
      'assumed',
      column,
      `it has no walking speed, and ${pace ? `flies or swims ${pace} ft.` : 'cannot move'} in a battle`,
    );
  }
  for (const { column, text } of row.all('unread')) row.passOver(column, text.split('\n'));
  noteLeftovers(row, creature);
  if (isHeading(line)) {
    row.notes.length = 0;
    row.note('missing', 'Name', 'the row looks like a heading, not a creature');
  }
  return { creature, row: line.row, notes: row.notes };
}

export function readEntries(bestiary: Bestiary): Entry[] {
  const seen = new Set<string>();
  return bestiary.lines.map((line) => {
    const entry = readLine(bestiary, line);
    const key = `${entry.creature.edition} ${line.name.toLowerCase()}`;
    if (line.name === '' || !seen.has(key)) {
      seen.add(key);
      return entry;
    }
    const cell = addressOf(line.row, line.layout.byField.get('name')?.[0]?.index ?? 0);
    const text = 'Name: an earlier row has the same name, and formulas use that one.';
    return { ...entry, notes: [...entry.notes, { kind: 'assumed', cell, text }] };
  });
}

/** Every creature in a table. Refuses only a table without headers, or past the limit of rows. */
export const readBestiary = (grid: CellGrid, calendar: Calendar, match?: ColumnMatch): Entry[] =>
  readEntries(openBestiary(grid, calendar, match));
