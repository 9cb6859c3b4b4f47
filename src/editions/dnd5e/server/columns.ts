import { isBlank } from '../../../cells/cell';
import type { Effect } from '../../../core/effects/effect';
import { asNamed } from '../../../core/effects/notation';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { POWER_EXAMPLE } from '../../../core/powers/notation';
import { counted, grouped } from '../../../core/words';
import {
  blankFor,
  type Codec,
  choice,
  list,
  optional,
  orElse,
  record,
  text,
  whole,
  yesNo,
} from '../../../storage/codecs/codec';
import { THIS_TURN } from '../../../storage/codecs/figures';
import { field, type Layout, type ValuesOf } from '../../../storage/codecs/layout';
import { effectsCodecOf, spentCodec } from '../../../storage/codecs/powers';
import {
  type Battle5e,
  IDLE_5E,
  MORALES,
  PHASES,
  ROUNDS_A_MINUTE,
  type Settings5e,
  type ThisTurn5e,
  type Unit5e,
} from '../rules/battle';
import { isFearless } from '../rules/harm';
import { CHOICES } from '../rules/house-rules';
import { fullHp, hpOfUnits, routLine, startingUnits, unitsLeft } from '../rules/strength';
import {
  FIGURES,
  figuresOf,
  leadersCodec,
  mountCodec,
  profileFrom,
  ROLES,
  rearCodec,
  roleFrom,
  roleWord,
  via,
} from './creature-codecs';

/** A unit's strength is this one cell, which says what it counts: "83" or "905 hp". */
interface Left {
  readonly amount: number;
  readonly inHp: boolean;
}

const figure = whole(-1e12, 1e12);

const leftCodec: Codec<Left> = {
  expects: 'a number of units such as 83, or hit points such as "44 hp"',
  numeric: true,
  make: ({ amount, inHp }) => (inHp ? `${amount} hp` : amount),
  parse(cell) {
    const [, number = '', word = ''] = /^(.{1,40}?)(hp|units?)?$/i.exec(String(cell).trim()) ?? [];
    const amount = figure.parse(number);
    return amount === undefined ? undefined : { amount, inHp: word.toLowerCase() === 'hp' };
  },
};

/** Leaders are counted from 1 in cells. */
const place = via(
  whole(1, 1000),
  (index: number) => index + 1,
  (number) => number - 1,
);

const thisTurnCodec = record<ThisTurn5e>({
  moved: THIS_TURN.moved,
  charging: yesNo,
  declared: yesNo,
  attacked: THIS_TURN.attacked,
  cast: THIS_TURN.cast,
  joined: optional(place),
  separate: list(place),
});

const ONE_CELL = 'as "label: value" with | between';

export const columns = {
  left: field(
    'Left',
    leftCodec,
    'Type over it freely. A plain number is units, or hit points for a lone creature. "905 hp" is always hit points.',
    { shown: true, width: 64 },
  ),
  morale: field('Morale', blankFor(choice(MORALES), 'steady'), 'Blank is steady.'),
  kind: field(
    'Kind',
    orElse(choice(['regiment', ...ROLES]), 'regiment'),
    'A regiment, or a creature, leader or PC that fights alone.',
  ),
  start: field(
    'Start',
    orElse(whole(1, MAX_BATTLE_MEMBERS), 1),
    'Units of the front kind at the start. Losses come off Left, not this.',
  ),
  name: field('Creature', FIGURES.name, 'The front kind. The next columns are its figures.'),
  size: field('Size', FIGURES.size, 'It decides the seats on a mount.'),
  hp: field('Base HP', FIGURES.hp, "One creature's full hit points."),
  ac: field('AC', FIGURES.ac, 'Armor Class. The defence roll adds half of what is over 10.'),
  speed: field('Speed', FIGURES.speed, 'In feet.'),
  attacks: field(
    'Attacks',
    FIGURES.attacks,
    'With the printed to-hit. Attacks joined by "and" are a Multiattack.',
    { width: 320 },
  ),
  reach: field('Reach', yesNo, "Reach weapons, which cancel an enemy's charge."),
  resistances: field('Resistances', FIGURES.resistances, 'Such as: immune to poison.'),
  abilities: field('Abilities', FIGURES.abilities, 'Scores, such as: Str 13, Int 10, Cha 8.'),
  saves: field('Saves', FIGURES.saves, 'Printed saves, such as: Con +4.'),
  cr: field('Base CR', FIGURES.cr, "One creature's challenge rating."),
  proficiency: field('Proficiency', FIGURES.proficiency, 'Blank is the usual one for the CR.'),
  initiative: field('Base Init', FIGURES.initiative, "One creature's. Blank is its Dexterity's."),
  caster: field('Caster', FIGURES.caster, 'Whether it casts spells.'),
  type: field('Type', FIGURES.type, 'Such as humanoid or undead, which some spells go by.', {
    since: 2,
  }),
  traits: field(
    'Traits',
    FIGURES.traits,
    'Such as: Pack Tactics; Regeneration (10, except fire or acid).',
    { since: 2, width: 200 },
  ),
  powers: field('Powers', FIGURES.powers, `Spells by name, or such as: ${POWER_EXAMPLE}.`, {
    since: 2,
    width: 200,
  }),
  effects: field(
    'Effects',
    via(
      effectsCodecOf(ROUNDS_A_MINUTE),
      (effects: readonly Effect[]) => effects,
      (effects): readonly Effect[] => effects.map(asNamed),
    ),
    'Such as: Web (restrained, 3 rounds); Blessed (+1 attack, +2 AC).',
    { since: 2, width: 200 },
  ),
  spent: field('Spent', spentCodec, 'The uses and slots that it has spent. Clear it for a rest.', {
    since: 2,
  }),
  mount: field('Mount', optional(mountCodec), `The front kind's mount, ${ONE_CELL}.`),
  rear: field('Rear Rank', optional(rearCodec), `A second kind, which dies last, ${ONE_CELL}.`),
  rearMount: field('Rear Mount', optional(mountCodec), "The second kind's mount."),
  leaders: field('Leaders', leadersCodec, `Leaders and PCs with ; between, each ${ONE_CELL}.`, {
    width: 200,
  }),
  origin: field('Origin', optional(text), 'The ID of the regiment that this creature outlived.'),
  engaged: field('Engaged', optional(text), 'The ID of the enemy that it last closed with.'),
  thisTurn: field('This Round', thisTurnCodec, 'What it has done in this round. Safe to clear.'),
};

function setting(key: keyof Settings5e, since?: number) {
  const { title, off, on, effect } = CHOICES[key];
  const words = choice([off, on]);
  const codec = via(
    orElse(words, off),
    (value: boolean) => (value ? on : off),
    (word) => word === on,
  );
  return field(title, { ...codec, options: words.options }, `${on}: ${effect}`, { since });
}

export const settings = {
  bySides: setting('bySides'),
  everyCreature: setting('everyCreature'),
  printedToHit: setting('printedToHit'),
  hardCap: setting('hardCap'),
  daylight: setting('daylight', 2),
  phase: field('Phase', optional(choice(PHASES)), 'By sides: whether they are moving or fighting.'),
  side: field('Side To Act', optional(text), 'By sides: whose turn it is.'),
};

export const layout5e: Layout<Battle5e, ValuesOf<typeof columns>, ValuesOf<typeof settings>> = {
  columns,
  toRow(unit) {
    const { troops, hp, lone, morale, reach, leaders, origin, engaged, thisTurn } = unit;
    const [front, rear] = troops;
    const inHp = lone !== null || hpOfUnits(unit, unitsLeft(unit)) !== hp;
    return {
      ...figuresOf(front.creature),
      left: { amount: inHp ? hp : unitsLeft(unit), inHp },
      kind: lone ? roleWord(lone) : 'regiment',
      start: front.count,
      mount: front.mount,
      rear: rear ?? null,
      rearMount: rear?.mount ?? null,
      morale,
      effects: unit.effects,
      spent: unit.spent,
      reach,
      leaders,
      origin,
      engaged,
      thisTurn,
    };
  },
  fromRow(row, unit, wrong) {
    const { left, kind, morale, effects, spent, reach, leaders, origin, engaged } = row;
    const lone = kind === 'regiment' ? null : roleFrom(kind);
    if (lone && row.start > 1) wrong('start', '1 for a creature that fights alone');
    if (lone && row.rear) wrong('rear', 'blank for a creature that fights alone');
    if (row.rearMount && !row.rear) wrong('rearMount', 'blank when there is no Rear Rank');
    const front = { creature: profileFrom(row, unit.name), count: row.start, mount: row.mount };
    const troops: Unit5e['troops'] = row.rear
      ? [front, { ...row.rear, mount: row.rearMount }]
      : [front];
    const start = startingUnits({ troops });
    const amount = Math.max(0, left.amount);
    // Over "905 hp", a bare 900 is more likely hit points than ten times the regiment.
    if (!lone && !left.inHp && amount > start) {
      wrong(
        'left',
        `at most the ${counted(start, 'unit')} at the Start, or written "${amount} hp"`,
      );
    }
    const hp =
      lone || left.inHp ? Math.min(amount, fullHp({ troops })) : hpOfUnits({ troops }, amount);
    if (start > MAX_BATTLE_MEMBERS)
      wrong('start', `within ${grouped(MAX_BATTLE_MEMBERS)} units in all`);
    const thisTurn = thisTurnCodec.make(row.thisTurn) === '' ? IDLE_5E : row.thisTurn;
    return {
      ...unit,
      troops,
      hp,
      leaders,
      lone,
      origin,
      reach,
      morale,
      effects,
      spent,
      engaged,
      thisTurn,
    };
  },
  settings,
  toSettings: ({ settings, phase, side }) => ({ ...settings, phase, side }),
  fromSettings({ phase, side, ...settings }, battle) {
    const underWay = settings.bySides && phase !== null && side !== null;
    return {
      ...battle,
      rules: '5e',
      settings,
      phase: underWay ? phase : null,
      side: underWay ? side : null,
    };
  },
  strength: {
    field: columns.left,
    outOfBounds(cell, unit) {
      const { amount = 0 } = leftCodec.parse(cell) ?? {};
      if (amount >= 0 && amount <= fullHp(unit)) return null;
      return `${unit.name} can have 0 to ${grouped(fullHp(unit))} hp, so it counts as ${grouped(unit.hp)} hp. Retype it.`;
    },
  },
  outputs: [
    {
      header: 'Total HP',
      note: 'Type a number over it to set the hit points, up to full strength. Left follows.',
      width: 104,
      value: (unit) => `${grouped(unit.hp)} of ${grouped(fullHp(unit))}`,
      // What we write there is never a bare number.
      typedHp: (cell) => (isBlank(cell) ? undefined : leftCodec.parse(cell)?.amount),
    },
    {
      header: 'Rout At',
      note: 'With this many units or fewer, each loss calls for a rout test.',
      width: 60,
      value: (unit) =>
        unit.lone || routLine(unit) === 0 || isFearless(unit) ? '' : routLine(unit),
    },
  ],
};
