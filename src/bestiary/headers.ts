import { ABILITIES, type Ability } from '../core/creature';
import { DAMAGE_TYPES } from '../core/damage-notation';

import { translated } from './foreign';

const ABILITY_NAMES = 'strength dexterity constitution intelligence wisdom charisma'.split(' ');
const ARMOR_CLASS = '(ac|armou?rclass)';
const HIT_POINTS = '(hp|hitpoints?|hitpts|health(points)?)';
const OTHER_MODES = '(fly|swim|climb|burrow)';
const ATTACK = '(attack|atk|att)';
const WARD =
  '(damage|dmg)?(resist(ant|ances?)?|immun(e|ity|ities)|vuln(erab(le|ility|ilities))?|weak(ness)?)';
const WARDED = `(${DAMAGE_TYPES}|physical|bps|non(magic|silver|adamant)[a-z]*)`;

const abilityHeaders = <Suffix extends string>(
  suffix: Suffix,
  spelling: (name: string) => string,
) =>
  // Object.fromEntries forgets the keys.
  Object.fromEntries(
    ABILITIES.map((ability, i) => [ability + suffix, spelling(`(${ability}|${ABILITY_NAMES[i]})`)]),
  ) as Record<`${Ability}${Suffix}`, string>;

/**
 * Each field's headers, in lower case without spaces, digits or marks. Where spellings are
 * separated by a space, a column with an earlier one is preferred.
 */
const SPELLINGS = {
  name:
    'names?|nameof\\w+|(enemy|troop|char|character|beast|full|display)name ' +
    'creatures?|monsters?|npcs?|units?|troops?|enemy|enemies|character|mob|title race|species|slug|index',
  edition: 'edition|ed|ruleset|rules|(game)?system',
  size: 'size(category|name)?|sz meta|size(and)?type((and)?alignment)?',
  type: 'type(name)?|racetype',
  subtype: 'sub(type|race)s?|descriptors?|tags?',
  alignment: 'alignment|align|al',
  hp: `(avg|average|base|total)?${HIT_POINTS}(avg|average|total|value|number)? max(imum)?${HIT_POINTS}|${HIT_POINTS}max hits|life`,
  hitDice: 'hitpointsroll|(hp|hitpoints?)(dice|formula|roll|source) hd|hitdi(c?e)|hitdicehp|hdhp',
  ac: `(base|total|normal)?${ARMOR_CLASS}(value|base|total|normal|ac|t(ouch)?(ff|flat(footed)?))?`,
  touchAc: `touch${ARMOR_CLASS}?|${ARMOR_CLASS}touch`,
  flatFootedAc: `(flat(footed)?|ff)${ARMOR_CLASS}?|${ARMOR_CLASS}(flat(footed)?|ff)`,
  armor: `armou?r|(armou?r|${ARMOR_CLASS})(desc(ription)?|type|detail|notes?|mods|source|text)`,
  cr: 'cr|challenge(rating|level)?(cr)? (cr|challenge(rating)?)(decimal|num(ber|eric)?|value|text|float|xp)',
  xp: '(challenge)?(xp|exp|experience(points)?)(value)?',
  speed:
    `walk(ing)?(speed)?|(land|ground)speed|speeds?walk(ing)? speed|spd|move(ment)?(speed)?|mv ` +
    `basespeed|speedbase|speeds|speedjson|land|ground|walk${OTHER_MODES}[a-z]*`,
  otherSpeed: `(speeds?)?${OTHER_MODES}(m?ing)?(speed)?`,
  initiative: 'init(iative)?(bonus|mod(ifier)?)?',
  baseAttack: `bab|base${ATTACK}(bonus)?(grapple|grp)?|babgrapple`,
  grapple: 'grapple|grp|cmb',
  space: '(space|face)(reach)?',
  reach: 'reach',
  abilities: 'abilities|abilit[a-z]{1,3}scores|stats|attributes|scores',
  saves: 'saves?|sav(ing)?throws?|fortrefwill|proficiencies',
  fort: '(saves?)?fort(itude)?(save)?',
  ref: '(saves?)?ref(lex)?(save)?',
  will: '(saves?)?will(save)?',
  ...abilityHeaders('', (name) => `(abilit(y|ies)(scores?)?|stats|attributes)?${name}(score)?`),
  ...abilityHeaders('Modifier', (name) => `(modifiers)?${name}(mod(ifier)?|bonus)?`),
  ...abilityHeaders('Save', (name) => `${name}sav(e|ingthrow)(bonus)?|sav(es?|ingthrows?)${name}`),
  fullAttack: `full${ATTACK}s?|${ATTACK}routines?`,
  actions: 'actions?(json|text|names?|desc(ription)?|entries|list)?|attacksandactions',
  attackCount: `(num(ber)?|no)(of)?${ATTACK}s?|${ATTACK}s?(count|num(ber)?|perround|perturn)|multiattacks?`,
  damageReduction: 'dr|damagereduction',
  resistances: '(damage|dmg)?resist(ance|ant)?s?|res|wri',
  immunities: '(damage|dmg)?immun(e|ity|ities)',
  vulnerabilities: '(damage|dmg)?(vuln(s|erab(le|ility|ilities))?|weak(ness(es)?)?)',
  conditionImmunities: 'cond(ition)?immun(e|ity|ities)',
  spellResistance: 'sr|spellresistance',
  /** Yes or no to one type, as under "resist_fire". */
  resistanceFlag: `${WARD}(to)?${WARDED}|${WARDED}${WARD}`,
  caster: '(is|has)?(spell)?cast(er|ing)|castsspells|magicuser',
  spells:
    '(innate)?spells?(list|book)?|[a-z]*((spells?|extracts)(known|prepared)|spelllikeabilities)|casterlevel|(innate)?spellcasting[a-z]*',
  lightSensitive: '[a-z]*lightsensitiv(e|ity)',
  senses: 'senses?|vision',
  languages: 'languages?',
  specialAttacks: 'specialattacks?|sa|atkoptions|specialactions',
  specialQualities: 'specialqualit(y|ies)|sq|defensiveabilities|defen[cs]es|aura',
  feats: 'feats',
  skills: 'skills?(json|andfeats)?',
  advancement: 'advancement',
  traits:
    '(special)?(traits?|features?)(json|name|desc|text)?|special(abil[a-z]{2,5}(json|name|desc)?)?|additional',
  otherActions: '(bonusactions?|reactions?|legendaryactions?)(json|name|desc)?',
  powers: 'powers',
  /** Lines that were pasted, and fitted no column as they stood. */
  unread: 'notread',
  /** A whole stat block as text. It is known by what is in it, never by its header. */
  block: '(?!)',
};

/** The parts of one attack that has a column for each figure. */
const ATTACK_SPELLINGS = {
  toHit: `(${ATTACK}|weapon)?(tohit|hit|bonus|mod(ifier)?|roll)(bonus|mod(ifier)?)?|ab`,
  damage: `(${ATTACK}|weapon)?(damage|dmg|dam)(dice|die|roll|formula)?`,
  averageDamage: `(${ATTACK}|weapon)?((avg|average)(damage|dmg|dam)|(damage|dmg|dam)(avg|average))`,
  damageBonus: `(${ATTACK}|weapon)?(damage|dmg)(bonus|mod(ifier)?)`,
  damageType: `(${ATTACK}|weapon)?(damage|dmg)type`,
  critical: `(${ATTACK}|weapon)?crit(ical)?s?`,
  range: `(${ATTACK}|weapon)?range(increment|inc)?|reachrange|rangereach`,
  attackReach: `(${ATTACK}|weapon)reach`,
  attackKind: `(${ATTACK}|weapon)(type|kind)`,
  attack: `(${ATTACK}|weapon){0,2}s?(name|desc(ription)?|(and)?damage)?`,
};

export type AttackField = keyof typeof ATTACK_SPELLINGS;
export type Field = keyof typeof SPELLINGS | AttackField;

const ATTACK_FIELDS = new Set(Object.keys(ATTACK_SPELLINGS));

export const isAttackField = (field: string): field is AttackField => ATTACK_FIELDS.has(field);
const isField = (field: string): field is Field =>
  isAttackField(field) || Object.keys(SPELLINGS).includes(field);

export interface Meaning {
  readonly field: Field;
  /** Among columns of one field, the lowest is read first. */
  readonly rank: number;
  /** Which attack the column is part of, such as "melee" or "2"; '' if the header does not say. */
  readonly slot: string;
  /** The header is in another language. */
  readonly isForeign?: boolean;
}

type Matcher = (squashed: string) => Omit<Meaning, 'slot'> | undefined;

function matcherOf(spellings: Readonly<Partial<Record<Field, string>>>): Matcher {
  let patterns: { field: Field; rank: number; pattern: RegExp }[] | undefined;
  return (squashed) => {
    patterns ??= Object.keys(spellings)
      .filter(isField)
      .flatMap((field) =>
        (spellings[field] ?? '')
          .split(' ')
          .map((spelling, rank) => ({ field, rank, pattern: new RegExp(`^(?:${spelling})$`) })),
      );
    return patterns.find(({ pattern }) => pattern.test(squashed));
  };
}

const plainField = matcherOf(SPELLINGS);
const attackField = matcherOf(ATTACK_SPELLINGS);
const PREFIX = /^(monster|creature|npc|mon|unit|data|properties|fields|system)(?=.)/;
/** Read only if no English header has the same figure. */
const FOREIGN_RANK = 5;
const SLOT = /melee|ranged|missile|primary|secondary|second|main|^actions?/;

function meaningOfWords(words: string): Meaning | null {
  const squashed = words.replace(/^#(?=.*(attack|atk))/, 'num').replace(/[^a-z]/g, '');
  const bare = squashed.replace(PREFIX, '');
  const plain = plainField(squashed) ?? plainField(bare);
  if (plain) return { field: plain.field, rank: plain.rank, slot: '' };
  const slot = (SLOT.exec(bare)?.[0] ?? '') + (/\d+/.exec(words)?.[0] ?? '');
  const part = bare.replace(SLOT, '');
  const isVague = !SLOT.test(bare) && /^(s|desc(ription)?|roll|mod(ifier)?|)$/.test(part);
  const found = isVague ? undefined : attackField(part);
  return found ? { field: found.field, rank: 0, slot: slot.replace('missile', 'ranged') } : null;
}

/** What a header stands for, whatever its case, spacing and asides: "Armour Class (AC)". */
export function meaningOf(header: string): Meaning | null {
  if (header.length > 60) return null;
  const words = header
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/ß/g, 'ss');
  const bare = words.replace(/[([].*|[ _](in[ _])?(ft|feet|m|met(er|re)s|squares)\.?$/, '');
  const english = meaningOfWords(words) ?? meaningOfWords(bare);
  const ours = english ? undefined : translated(bare.replace(/[^a-z]/g, ''));
  const foreign = ours && meaningOfWords(ours.toLowerCase() + (/\d+/.exec(bare)?.[0] ?? ''));
  return foreign ? { ...foreign, rank: FOREIGN_RANK, isForeign: true } : english;
}
