import { MAX_CELL_LENGTH, type PlainCell } from '../cells/cell';
import type { Attack, AttackKind } from '../core/attack';
import { ABILITIES, type Creature } from '../core/creature';
import { makeDice } from '../core/dice/notation';
import { makePowers } from '../core/powers/notation';
import { capitalized, signed } from '../core/words';
import type { Column } from './columns';
import { meaningOf } from './headers';
import { makeRoutines } from './notation/attack-line';
import { makeDamageReduction, makeResistances } from './notation/resistances';
import { isCarried } from './powers/read';
import type { Entry } from './read';
import { SAVES } from './scores';

type Output = readonly [
  header: string,
  value: (creature: Creature, entry: Entry) => PlainCell | null | undefined,
];

const first = ({ attacks }: Creature, kind: AttackKind): Attack | undefined =>
  attacks.find((attack) => attack.kind === kind);

const attackOutputs = (kind: AttackKind): Output[] => [
  [capitalized(kind), (creature) => first(creature, kind)?.name],
  [`${capitalized(kind)} Bonus`, (creature) => first(creature, kind)?.bonus],
  [
    `${capitalized(kind)} Damage`,
    (creature) => {
      const [term] = first(creature, kind)?.damage ?? [];
      return term && makeDice(term);
    },
  ],
];

const makeSaves = ({ saves }: Creature): string =>
  SAVES.filter((save) => saves[save] !== undefined)
    .map((save) => `${capitalized(save)} ${signed(saves[save] ?? 0)}`)
    .join(', ');

const figure = (
  header: string,
  key: Exclude<
    keyof Creature,
    | 'abilities'
    | 'saves'
    | 'attacks'
    | 'routines'
    | 'damageReduction'
    | 'resistances'
    | 'traits'
    | 'powers'
    | 'prose'
  >,
): Output => [header, (creature) => creature[key]];
const prose = (header: string, key: keyof Creature['prose']): Output => [
  header,
  (creature) => creature.prose[key],
];

/** What a DM looks at first, then all else that the creature needs in order to read back the same. */
const OUTPUTS: readonly Output[] = [
  figure('Name', 'name'),
  figure('Edition', 'edition'),
  figure('Size', 'size'),
  figure('HP', 'hp'),
  figure('AC', 'ac'),
  figure('CR', 'cr'),
  figure('Speed', 'speed'),
  ...attackOutputs('melee'),
  ...attackOutputs('ranged'),
  ['Range', (creature) => first(creature, 'ranged')?.range],
  ['Attacks', ({ routines }) => routines[0]?.length],
  figure('Caster', 'caster'),
  ['Notes', (_, { notes }) => notes.map(({ text }) => text).join(' ')],
  ['Full Attack', ({ routines }) => makeRoutines(routines)],
  figure('Hit Dice', 'hitDice'),
  figure('Touch AC', 'touchAc'),
  figure('Flat-Footed AC', 'flatFootedAc'),
  figure('Initiative', 'initiative'),
  figure('Base Attack', 'baseAttack'),
  figure('Grapple', 'grapple'),
  figure('Space', 'space'),
  figure('Reach', 'reach'),
  ...ABILITIES.map(
    (ability): Output => [capitalized(ability), ({ abilities }) => abilities[ability]],
  ),
  ['Saves', makeSaves],
  ['Damage Reduction', ({ damageReduction }) => makeDamageReduction(damageReduction)],
  ['Resistances', ({ resistances }) => makeResistances(resistances)],
  figure('Light Sensitive', 'lightSensitive'),
  prose('Type', 'type'),
  prose('Alignment', 'alignment'),
  prose('Armor', 'armor'),
  prose('Speeds', 'speeds'),
  prose('Senses', 'senses'),
  prose('Languages', 'languages'),
  prose('Special Attacks', 'specialAttacks'),
  prose('Special Qualities', 'specialQualities'),
  prose('Feats', 'feats'),
  prose('Skills', 'skills'),
  prose('Advancement', 'advancement'),
  prose('Traits', 'traits'),
  ['Powers', ({ traits, powers }) => makePowers([...traits.filter(isCarried), ...powers])],
];

export const BESTIARY_HEADERS: readonly string[] = OUTPUTS.map(([header]) => header);

/** The headers that a column can be matched to by hand. */
export const MATCHABLE_HEADERS: readonly string[] = [
  ...BESTIARY_HEADERS.filter((header) => !/^(Notes|Speeds)$/.test(header)),
  'Actions',
  'Attack',
  'Attack Bonus',
  'Damage',
  'Abilities',
  'Fort',
  'Ref',
  'Will',
  'Immunities',
  'Condition Immunities',
  'Spells',
  'Vulnerabilities',
].sort();

/** Our header for what a column holds, if we have one. */
export function ourHeaderFor({ field, slot, header }: Column): string | null {
  if (header === 'Speeds') return header;
  if (field === 'attackCount') return 'Attacks';
  const isAlike = (ours: string) => {
    const meaning = meaningOf(ours);
    return ours !== 'Attacks' && meaning?.field === field && meaning.slot === slot;
  };
  return MATCHABLE_HEADERS.find(isAlike) ?? null;
}

export const writeEntry = (entry: Entry): PlainCell[] =>
  OUTPUTS.map((output) => {
    const cell = output[1](entry.creature, entry) ?? '';
    return typeof cell === 'string' ? cell.slice(0, MAX_CELL_LENGTH) : cell;
  });

/** A header row, then a row a creature. */
export const writeBestiary = (entries: readonly Entry[]): PlainCell[][] => [
  [...BESTIARY_HEADERS],
  ...entries.map(writeEntry),
];
