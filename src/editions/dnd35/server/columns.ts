import { makeDamageReduction, parseDamageReduction } from '../../../bestiary/notation/resistances';
import type { ThisTurn } from '../../../core/battle';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { SIZES } from '../../../core/size';
import { grouped } from '../../../core/words';
import {
  blankFor,
  type Codec,
  choice,
  decimal,
  optional,
  orElse,
  record,
  text,
  whole,
  yesNo,
} from '../../../storage/codecs/codec';
import {
  attacksCodec,
  crCodec,
  resistancesCodec,
  THIS_TURN,
} from '../../../storage/codecs/figures';
import { field, type Layout, type ValuesOf } from '../../../storage/codecs/layout';
import { powersCodec, spentCodec } from '../../../storage/codecs/powers';
import { type Battle35, ROLES } from '../rules/battle';
import { leastHpOf } from '../rules/losses';
import { BLOCK_MEMBERS, canFormRegiment, usualReach } from '../rules/regiment';
import { factorOf, fullHpOf, isRegiment, PC_DEAD_AT } from '../rules/unit';
import { contactsCodec, effectsCodec } from './effect-codecs';

const modifier = whole(-1000, 1000);
const bonus = orElse(modifier, 0);
const feet = whole(0, 100_000);

const reduction: Codec<ReturnType<typeof parseDamageReduction>> = {
  expects: 'like "10/magic", or blank',
  make: makeDamageReduction,
  parse: (cell) => parseDamageReduction(String(cell)),
};

export const columns = {
  hp: field(
    'HP',
    whole(-1e12, 1e12),
    'Hit points now, of the whole regiment. Type over it freely.',
    {
      shown: true,
      width: 56,
    },
  ),
  ac: field('AC', modifier, 'Armor Class, before any effects.', { shown: true, width: 40 }),
  effects: field(
    'Effects',
    effectsCodec,
    'Lasting modifiers, such as: Bless (+1 attack, 10 rounds); Sleep (asleep). Terms are attack, AC, ' +
      'damage, saves, speed, conditions, rounds left, and "on 14", the count that ends a round.',
    { shown: true, width: 220 },
  ),
  tempHp: field('Temp HP', blankFor(whole(0), 0), 'Temporary hit points, which are lost first.'),
  role: field('Kind', optional(choice(ROLES)), 'A regiment, a lone creature or a PC.'),
  members: field(
    'Members',
    orElse(whole(1, MAX_BATTLE_MEMBERS), 1),
    'The head count at the start, less any that split off. Losses come off HP, not this.',
  ),
  creature: field('Creature', text, 'The base creature. Survivors of a break-up take its name.'),
  size: field('Size', orElse(choice(SIZES), 'Medium'), "One creature's size."),
  baseHp: field('Base HP', whole(1, 1_000_000), "One creature's full hit points."),
  hitDice: field('HD', optional(decimal(0)), "One creature's Hit Dice, for spells such as sleep."),
  touchAc: field(
    'Touch AC',
    optional(modifier),
    'Against rays and touch attacks. Blank is the AC.',
  ),
  routines: field(
    'Attacks',
    attacksCodec,
    "One creature's full attack. The first melee attack and the first ranged one are primary.",
    { width: 320 },
  ),
  baseAttack: field('BAB', bonus, 'Base attack bonus, which sets how far a volley is accurate.'),
  speed: field('Speed', orElse(feet, 30), 'In feet.'),
  reach: field('Reach', optional(feet), "One creature's, in feet. A regiment's is 5 less."),
  fort: field('Fort', bonus, 'Fortitude save.'),
  ref: field('Ref', bonus, 'Reflex save.'),
  will: field('Will', bonus, 'Will save.'),
  strength: field('Str', optional(whole(0, 1000)), 'Strength, which matters when enlarged.'),
  damageReduction: field('DR', reduction, 'Damage reduction, such as 10/magic.'),
  resistances: field(
    'Resistances',
    resistancesCodec,
    'Such as: resistant to fire 10; immune to cold.',
  ),
  lightSensitive: field('Light Sensitive', yesNo, 'Attacks at -1 while Daylight is on.'),
  type: field('Type', text, 'Such as Undead, for the spells that take only some types.', {
    since: 2,
  }),
  traits: field('Traits', powersCodec, 'Such as: Evasion; Regeneration (5, except fire or acid).', {
    since: 2,
  }),
  powers: field(
    'Powers',
    powersCodec,
    'Spells by name, or such as: Fire Breath (6d6 fire, 30-ft cone, Ref DC 18 half, every 1d4 rounds).',
    { since: 2 },
  ),
  spent: field(
    'Spent',
    spentCodec,
    'The uses and slots that it has spent, and rounds to wait. Clear it for a rest.',
    { since: 2 },
  ),
  cr: field('Base CR', optional(crCodec), "One creature's challenge rating."),
  origin: field('Origin', optional(text), 'The ID of the regiment that this unit came from.'),
  contacts: field('Contacts', contactsCodec, 'Whom it last struck in melee. Safe to clear.'),
  thisTurn: field(
    'This Turn',
    record<ThisTurn>(THIS_TURN),
    'What it has done in this round, with moves in squares. Safe to clear.',
    { since: 2 },
  ),
};

export const settings = {
  daylight: field('Daylight', yesNo, 'With yes, light-sensitive creatures attack at -1.', {
    shown: true,
  }),
  chainCriticals: field(
    'Chain Criticals',
    yesNo,
    'House rule A9. With yes, a bonus die at its maximum earns another.',
  ),
  capAreas: field(
    'Cap Areas',
    yesNo,
    'House rule A15. With yes, area damage kills no more members than it covers.',
    { since: 2 },
  ),
};

export const layout35: Layout<Battle35, ValuesOf<typeof columns>, ValuesOf<typeof settings>> = {
  columns,
  toRow({ role, members, hp, tempHp, effects, spent, contacts, origin, thisTurn, base }) {
    const { hp: baseHp, saves, ...figures } = base;
    return {
      ...figures,
      ...saves,
      baseHp,
      role,
      members,
      hp,
      tempHp,
      effects,
      spent,
      contacts,
      origin,
      thisTurn,
    };
  },
  fromRow(row, unit, wrong) {
    const {
      role: kind,
      members,
      hp: typedHp,
      tempHp,
      effects,
      spent,
      contacts,
      origin,
      thisTurn,
      ...rest
    } = row;
    const { baseHp, fort, ref, will, ...figures } = rest;
    const role = kind ?? (members > 1 ? 'regiment' : 'lone');
    if (role !== 'regiment' && members > 1) wrong('members', '1 for a lone creature or a PC');
    if (role === 'regiment' && members < BLOCK_MEMBERS)
      wrong('members', '4 or more for a regiment');
    if (role === 'regiment' && !canFormRegiment(row.size)) {
      wrong('size', 'Small, Medium or Large for a regiment');
    }
    const base = {
      ...figures,
      creature: row.creature || unit.name,
      hp: baseHp,
      touchAc: row.touchAc ?? row.ac,
      reach: row.reach ?? usualReach(row.size),
      saves: { fort, ref, will },
    };
    const standsAtZero = role === 'pc';
    const hp = Math.max(standsAtZero ? PC_DEAD_AT : 0, Math.min(members * baseHp, typedHp));
    return {
      ...unit,
      role,
      members,
      hp,
      tempHp,
      effects,
      spent,
      contacts,
      origin,
      base,
      thisTurn,
      standsAtZero,
    };
  },
  settings,
  toSettings: ({ daylight, chainCriticals, capAreas }) => ({ daylight, chainCriticals, capAreas }),
  fromSettings: (values, battle) => ({ ...battle, rules: '3.5e', ...values }),
  strength: {
    field: columns.hp,
    outOfBounds(cell, unit) {
      const typed = columns.hp.codec.parse(cell) ?? unit.hp;
      if (typed === unit.hp) return null;
      const fix = typed > unit.hp ? 'Retype it, or give the rest as Temp HP.' : 'Retype it.';
      return `${unit.name} can have ${leastHpOf(unit)} to ${grouped(fullHpOf(unit))} hp, so it counts as ${grouped(unit.hp)}. ${fix}`;
    },
  },
  outputs: [
    {
      header: 'Factor',
      note: 'The Regiment Factor now: its blocks, and the squares that its volley covers.',
      width: 56,
      value: (unit) => (isRegiment(unit) ? factorOf(unit) : ''),
    },
  ],
};
