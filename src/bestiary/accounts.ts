import { DISTANCE_UNIT } from '../cells/figures';
import { ABILITIES, ABILITY, type Ability, type Creature, makeCr } from '../core/creature';
import { DAMAGE_TYPES, DICE } from '../core/damage-notation';
import { makeDice } from '../core/dice/notation';
import { type AttackField, type Field, isAttackField } from './headers';
import { COUNT_WORDS, FOREIGN_AND, FOREIGN_OR } from './notation/attack-line';
import { makeDamageReduction, makeResistances, RESISTANCE_GRAMMAR } from './notation/resistances';
import { WARDED_WORDS } from './powers/conditions';

/** How the words of a cell are accounted for. `noteLeftovers` quotes those that are not. */
export interface Account {
  /** The source of a pattern for words that add nothing to the figures: labels, units, joints. */
  readonly grammar: string;
  /** What the creature took from such a cell. */
  readonly figures: (creature: Creature) => readonly (string | number | null | undefined)[];
  /** The part of the text to account for, if not all. */
  readonly claims?: (text: string) => string;
}

const account = (grammar: string, figures: Account['figures']): Account => ({ grammar, figures });

/** Kept word for word, for the stat block. */
const KEPT = 'kept';
/** Looked at only for a sign of something else, as experience is of an edition. */
const SIGN = 'sign';
type Accounting = Account | typeof KEPT | typeof SIGN;

/** Distances that the creature has in feet. */
const CONVERTED = `\\d[\\d.,/]{0,12} ?(?:m|met(?:er|re)s?|sq|squares?|cases?)`;
const DISTANCE = `${CONVERTED}|\\d*[- ]?1/2|${DISTANCE_UNIT}`;
/** A cell of one word was either read or refused. */
const ONE_WORD = '^[^\\s,;(]+$';

const HEALTH = account(
  `^\\d+(?: \\d{3})+|${DICE}|1/\\d ?(?:d\\d+)?|hp|hit points?|hd|plus|each|avg|average`,
  (it) => [it.hp, it.hitDice],
);
const ARMOR = account('ac|armou?r class|t|touch|ff|flat-?\\s?footed', (it) => [
  it.ac,
  it.touchAc,
  it.flatFootedAc,
  it.prose.armor,
]);
const CHALLENGE = account(
  `${ONE_WORD}|cr|challenge|rating|\\d[\\d,. ]{0,9}xp|xp:? \\d[\\d,.]*|pb:? \\+\\d+|0?0:00(?::00)?|^[\\d/.,-]+`,
  ({ cr }) => [cr, makeCr(cr ?? 0)],
);
const KIND = account(`${ONE_WORD}|sized?|tr[eè]s \\w+|sehr \\w+`, ({ size, prose }) => [
  size,
  prose.type,
  prose.alignment,
]);
const SPEED = account(`${DISTANCE}|walk|speed|0|true|yes`, (it) => [it.speed, it.prose.speeds]);
const SPACE = account(`${ONE_WORD}|${DISTANCE}|by`, (it) => [it.space, it.reach]);
const BONUS = account('init(?:iative)?|dex|\\(\\d+\\)|/[+-]\\d+', (it) => [
  it.initiative,
  it.baseAttack,
  it.grapple,
]);
const SCORES = account(`${ABILITY}|mod|save|[+-] ?\\d+`, (it) => [
  ...Object.values(it.abilities),
  it.prose.traits,
]);
const SAVES: Account = {
  grammar: `(?:${ABILITY}|fort(?:itude)?|ref(?:lex)?|will)(?: save)?(?=[ :=]*[+-]? ?\\d|[ :]*-)|saving throws?|skill:[a-z ]+[+-]\\d+`,
  figures: ({ saves }) => Object.values(saves),
};
const YES_OR_NO = account(`${ONE_WORD}|yes|no`, () => []);
const DEFENCES = account(RESISTANCE_GRAMMAR, (it) => [
  makeDamageReduction(it.damageReduction),
  makeResistances(it.resistances),
]);

const IMMUNITIES: Account = { ...DEFENCES, grammar: `${RESISTANCE_GRAMMAR}|${WARDED_WORDS}` };

const DEFENCE = new RegExp(
  `\\b(dr|damage reduction):? \\d|(resist|immun|vulnerab|weak|half).*\\b(${DAMAGE_TYPES}|damage|weapons?)\\b(?<!ability damage|ability)`,
  'i',
);
/** The list is kept, but a defence in it is also meant to be played. */
const QUALITIES: Account = {
  ...IMMUNITIES,
  claims: (text) =>
    text
      .split(/[,;]|\/(?<=[a-z]\/)/i)
      .filter((item) => DEFENCE.test(item.slice(0, 200)))
      .join('\n'),
};

function figuresOfAttacks({ name, routines }: Creature) {
  const figures: (string | number | null)[] = [name];
  for (const routine of routines) {
    let run = 0;
    routine.forEach((attack, i) => {
      run = attack.name === routine[i - 1]?.name ? run + 1 : 1;
      // The last of a run says how often the weapon comes.
      if (attack === routine[i + 1]) return;
      const { bonus, reach, range, longRange, threat, multiplier } = attack;
      figures.push(run, attack.name, bonus, reach, range, longRange, threat, multiplier);
      // The dice and their bonus may be in columns of their own.
      for (const term of attack.damage)
        figures.push(
          makeDice(term),
          makeDice({ handfuls: term.handfuls, bonus: 0 }),
          term.bonus,
          term.type,
        );
    });
    figures.push(routine.length);
  }
  return figures;
}

const ATTACKS = account(
  [
    `(?:the|this) [a-z'-]+(?= (?:makes|attacks|can|uses))|multi-?attack`,
    'melee|ranged?|weapons?|spell|attacks?|roll|to|hit|reach|touch|thrown|increment|damage|dmg|crit|points?|energy|[mr][ws]?',
    'targets?|creatures?|the|its?|their|his|her|s?he|an?|with|and|or|plus|of|in|at|makes?|can|then|uses?|using|either|each|alternatively',
    'any combination|if used|if wielded|if available|(?:two|both)[- ]hand(?:s|ed)|versatile|2h',
    `once|twice|thrice|times|different|against|up to|the same|${COUNT_WORDS.join('|')}`,
    `\\d+(?= ?\\(\\d*d\\d)|x|(?<=-|/)20|1?d20|${DISTANCE}|(?<=\\) )(?:${FOREIGN_AND}|${FOREIGN_OR})`,
  ].join('|'),
  figuresOfAttacks,
);

const forEachAbility = <Suffix extends string>(suffix: Suffix, each: Account) =>
  // Object.fromEntries forgets the keys.
  Object.fromEntries(ABILITIES.map((ability) => [ability + suffix, each])) as Record<
    `${Ability}${Suffix}`,
    Account
  >;

/** A new field does not compile until it says how its words are accounted for. */
const ACCOUNTS: Readonly<Record<Exclude<Field, AttackField>, Accounting>> = {
  name: KEPT,
  edition: SIGN,
  size: KIND,
  type: KEPT,
  subtype: KEPT,
  alignment: KEPT,
  hp: HEALTH,
  hitDice: HEALTH,
  ac: ARMOR,
  touchAc: ARMOR,
  flatFootedAc: ARMOR,
  armor: KEPT,
  cr: CHALLENGE,
  xp: SIGN,
  speed: SPEED,
  otherSpeed: SPEED,
  initiative: BONUS,
  baseAttack: BONUS,
  grapple: BONUS,
  space: SPACE,
  reach: SPACE,
  abilities: SCORES,
  saves: SAVES,
  fort: SAVES,
  ref: SAVES,
  will: SAVES,
  ...forEachAbility('', SCORES),
  ...forEachAbility('Modifier', SCORES),
  ...forEachAbility('Save', SAVES),
  fullAttack: ATTACKS,
  actions: ATTACKS,
  attackCount: { ...ATTACKS, grammar: `no|${ATTACKS.grammar}` },
  damageReduction: DEFENCES,
  resistances: DEFENCES,
  immunities: IMMUNITIES,
  vulnerabilities: DEFENCES,
  conditionImmunities: IMMUNITIES,
  spellResistance: account('0|sr', ({ traits }) => traits.map(({ amount }) => amount)),
  resistanceFlag: YES_OR_NO,
  caster: YES_OR_NO,
  spells: KEPT,
  lightSensitive: YES_OR_NO,
  senses: KEPT,
  languages: KEPT,
  specialAttacks: KEPT,
  specialQualities: QUALITIES,
  feats: KEPT,
  skills: KEPT,
  advancement: KEPT,
  traits: KEPT,
  otherActions: KEPT,
  // An entry is read, or refused aloud.
  powers: KEPT,
  // Quoted whole.
  unread: SIGN,
  // Each of its lines is a cell with an account of its own.
  block: SIGN,
};

/** Whether a cell of this field may hold text that `Row.keep` stands for. */
export const holdsPowers = (field: Field): boolean =>
  accountOf(field) === ATTACKS || accountOf(field) === HEALTH;

export const accountOf = (field: Field): Accounting =>
  isAttackField(field) ? ATTACKS : ACCOUNTS[field];
