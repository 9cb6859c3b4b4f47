import { typed } from '../../cells/figures';
import { type Attack, type AttackKind, attackOf, type Routine } from '../../core/attack';
import { DAMAGE_TYPES, DICE, readDamage } from '../../core/damage-notation';
import { makeDice, requireDice } from '../../core/dice/notation';
import { refuse } from '../../core/problem';
import { excerpt, liftQuotes, quotedUnless, type Unquote } from '../../core/quoting';
import { isHandToHand, isMissile } from '../../core/weapons';
import { signed } from '../../core/words';
import type { Traits } from './distances';
import { takeDistances } from './distances';

export const MAX_ROUTINE_ATTACKS = 200;
/** The name of an attack that was given none. */
export const UNNAMED = 'attack';
const MAX_ATTACK_TEXT = 600;
export const COUNT_WORDS = 'one two three four five six seven eight nine ten'.split(' ');

export const [FOREIGN_AND, FOREIGN_OR] = ['et|und|y|e', 'ou|oder|o'];
const FOREIGN_JOINT = new RegExp(`\\),? (?:(${FOREIGN_AND})|${FOREIGN_OR}) `, 'g');
/** Such as "1d8+1 (fire)". */
const TYPE_APART = new RegExp(`(\\d) ?\\((${DAMAGE_TYPES})(?: damage)?\\)`, 'gi');

const BONUSES =
  /(?:^|[ :(,|])([+-] ?\d{1,4}(?: ?\/ ?[+-]? ?\d{1,4}){0,20})(?![\dd]|[oil]\b| str)/gi;
const HAS_DICE = /(?:^|[^a-z])\d{0,9}d\d/i;
const DAMAGE_START = new RegExp(
  `\\( ?(?=-?\\d{1,9}(?![\\d.]|[ -]?(?:ft|feet|hand|\\/day|')))|(?<![a-z\\d])(?=${DICE})|(?<=, )(?=\\d{1,9} (?:dmg|damage|${DAMAGE_TYPES}))`,
  'i',
);
const COUNT = new RegExp(`^(\\d{1,9}|${COUNT_WORDS.join('|')})( ?x | |x(?=[a-z]{3}))(?=\\S)`, 'i');
const KIND_WORDS = /\b(melee|ranged?|touch|to[ -]hit|attacks?|hit|for|damage|dmg)\b|[:,(/)=|-]/gi;

const pluralOf = (name: string): string =>
  name
    .replace(/(hoo)f$/, '$1ve')
    .replace(/(ch|sh|ss)$/, '$1e')
    .concat('s');
export const singularOf = (name: string): string =>
  !name.endsWith('s') && !name.endsWith('S')
    ? name
    : name.replace(/(hoo)ves$/i, '$1f').replace(/(ch|sh|ss)es$|([^su])s$/i, '$1$2');

export interface LineReading {
  readonly routines: Routine[];
  /** Words that were passed over beside an attack that was read. */
  readonly unread: string[];
  /** Attacks that were left out, since no damage could be read in them. */
  readonly harmless: string[];
}

interface Piece {
  text: string;
  /** Whether "or" or the like comes before it, or else "and". A comma is neither. */
  readonly isChoice: boolean;
  readonly isJoined: boolean;
}

const isWhole = (text: string): boolean =>
  HAS_DICE.test(text) || /\S ?[+-] ?\d|\( ?-?\d|\b(melee|ranged)\b/i.test(text);

/** Splits a line between attacks: outside brackets, and never inside a name ("hook and line"). */
function splitAttacks(line: string): Piece[] {
  const pieces: { text: string; joint: string }[] = [];
  let depth = 0;
  let from = 0;
  let joint = '';
  const marks = /[()]|(?:(?:[;\n&|]|,(?!\d{3}\b)|(?<!ft)\.(?= )|\b(?:and|or)\b) ?){1,3}|$/gi;
  for (let mark = marks.exec(line); mark; mark = mark[0] ? marks.exec(line) : null) {
    if (mark[0] === '(') depth++;
    else if (mark[0] === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0 || mark[0] === '') {
      pieces.push({ text: line.slice(from, mark.index), joint });
      [from, joint] = [marks.lastIndex, mark[0]];
    }
  }
  const attacks: Piece[] = [];
  for (const { text, joint } of pieces.filter((piece) => piece.text.trim() !== '')) {
    const last = attacks[attacks.length - 1];
    const isChoice = /or|^[\n|.]/i.test(joint);
    const isOpen = last && last.text.length < MAX_ATTACK_TEXT;
    const lacksDamage = isOpen && !DAMAGE_START.test(last.text);
    const goesOn =
      /^ ?(reach|range|thrown|plus|crit|x\d|[+-]\d+ to hit$|\d\d-20|\d+ ?(ft|'))\b(?! ?[a-z]* [+-]\d)/i.test(
        text,
      ) ||
      (lacksDamage &&
        /^ ?(\(|\d*d\d|[+-]\d+(?! [a-z]+ )|\d+( [a-z]+$| ?[(/])|hit|damage|dmg)/i.test(text));
    if (isOpen && (goesOn || (!isWhole(last.text) && !/\n/.test(joint)))) last.text += joint + text;
    else attacks.push({ text, isChoice, isJoined: /and|&/i.test(joint) });
  }
  return attacks;
}

interface Head {
  readonly name: string;
  readonly count: number;
  readonly bonuses: (number | null)[];
  /** What stands between the bonus and the damage, such as "melee touch". */
  readonly words: string;
}

/** Reads what comes before the damage: "2 +1 daggers +8/+3 melee". */
function readHead(text: string): Head {
  let head = text.replace(/\( ?(\+\d+ str|str \+\d)[^)]*\)/i, '').trim();
  let count = 1;
  const [counted, figure = '', times = ''] = COUNT.exec(head) ?? [];
  if (counted) {
    count = Number(figure) || COUNT_WORDS.indexOf(figure.toLowerCase()) + 1;
    head = head.slice(counted.length);
  }
  head = head.replace(/ \(?x ?(\d{1,3})\b\)?/i, (_, repeats) => {
    count = Number(repeats);
    return '';
  });
  let bonus: RegExpExecArray | undefined;
  BONUSES.lastIndex = 0;
  for (let found = BONUSES.exec(head); found; found = BONUSES.exec(head)) {
    // A plus before a name is the weapon's magic.
    const after = head.slice(BONUSES.lastIndex);
    const isMagic = found.index === 0 && /[^\s]/.test(after.replace(KIND_WORDS, ''));
    if (!isMagic) bonus = found;
  }
  const joined = bonus ? null : /(?<=[a-z])[+-]\d[\d/+-]*/i.exec(head);
  const at = (bonus ?? joined)?.index ?? head.search(/\b(melee|ranged)( touch)? ?$|$/i);
  const name = head.slice(0, at).replace(/^[ ,:]+|[ ,:(|-]+$/g, '');
  const figures = bonus?.[1] ?? joined?.[0];
  return {
    name: counted && count > 1 && !/x/i.test(times) ? singularOf(name) : name,
    count,
    bonuses: figures?.split('/').map((each) => Number(each.replace(/ /g, '')) || 0) ?? [null],
    words: head.slice(at + ((bonus ?? joined)?.[0].length ?? 0)),
  };
}

const LATE_BONUS = /(?:(?<=\)) ?|,? (?=\S+ to hit)| ?\()([+-]\d[\d/+-]*)(?: to hit)?\)? ?$/i;
const AVERAGE = new RegExp(`(?<=[+-] ?\\d.*[,.:a-z] (?:\\+ )?)\\d+ ?\\((${DICE})\\)`, 'gi');

/** Adventures name the weapon last: "+4 melee (1d6+2, 2 claws)". */
const NAME_LAST = new RegExp(
  `^ ?([+-]\\d[^(a-z]{0,30}(?:melee|ranged)?(?: touch)? ?\\([^(),]{1,60}), ` +
    `(?!(?:${DAMAGE_TYPES}|thrown|\\d+ f[te]+)\\b|\\d+ (?:${DAMAGE_TYPES}))((?:\\+?\\d )?[a-z][a-z' -]{1,40})\\)`,
  'i',
);

/** Mends "Claws (2) +6", "Bite (1d6) +4" and "Bite +4, 7 (2d4+2)". */
function inUsualOrder(written: string): string {
  if (!/\(\d\)|\) ?[+-]|\([+-]|to hit| \d+ ?\(/i.test(written)) return written;
  const text = written.replace(/ \((\d)\)(?= [+-]\d+\b.*d\d)/, ' x$1').replace(AVERAGE, '$1');
  const [late, at] = [LATE_BONUS.exec(text), text.search(DAMAGE_START)];
  if (!late || at < 0 || at > late.index || /\S ?[+-] ?\d/.test(text.slice(0, at))) return text;
  return `${text.slice(0, at)} ${late[1]} ${text.slice(at, late.index)}`;
}

const BONUS = '[+-]\\d[\\d/+-]{0,30}';
/** The end of an attack that the next follows with a slash, a plus, its count or a capital. */
const RUN_ON = new RegExp(
  `\\)(?<=d\\d[^()]{0,40}\\)) ?(?:[/+] ?|plus |(?=\\d|[A-Z][a-z]))(?=(?!And |Or )(?:\\d+ )?[A-Za-z ]{2,30} ${BONUS}(?: melee| ranged)? \\(\\d*d\\d)`,
  'g',
);
/** Such as "longbow (150/600) +3". */
const EARLY_RANGE = / \(?((?:[2-9]\d|\d{3})(?:\/\d{2,4}| ?ft\.?))\)?( [+-]\d[\d/+-]*)/g;
/** Such as "dagger +3 melee or +4 ranged (1d4)". */
const EITHER = new RegExp(
  `(?<=^|[,;] |\\b(?:or|and) )([a-z][a-z ]{0,30}) (${BONUS}) melee or (${BONUS} )?ranged (\\([^()]{1,80}\\))`,
  'gi',
);

const eitherWay = (line: string): string =>
  !line.includes('melee or ')
    ? line
    : line.replace(
        EITHER,
        (_, name, bonus, other = `${bonus} `, damage) =>
          `${name} ${bonus} melee ${damage} or ${name} ${other}ranged ${damage}`,
      );

function readAttack(
  written: string,
  usual: AttackKind | undefined,
  unquote: Unquote,
  reading: LineReading,
): Attack[] {
  // In "1d4 quills +6 melee (1d6)" the first dice are a count, not the damage.
  const [rolled = ''] = /^ ?\d+d\d+ (?=[a-z ]+[+-]\d[^(]*\(\d)/i.exec(written) ?? [];
  const [times = ''] = /(?<=\) ?)x ?\d+ ?$/i.exec(written) ?? [];
  const text = inUsualOrder(
    written.slice(rolled.length, written.length - times.length).replace(NAME_LAST, '$2 $1)'),
  );
  const start = DAMAGE_START.exec(text);
  const traits: Traits = {};
  const damage = readDamage(
    takeDistances(text.slice(start?.index ?? text.length), traits),
    unquote,
  );
  const [first, ...extra] = damage.terms;

  const before = text.slice(0, start?.index);
  const { name, count, bonuses, words } = readHead(before);
  const rolls = count * bonuses.length;
  // A breath weapon has dice, and so has an aside such as "1d6 when enraged".
  const isNoAttack =
    bonuses[0] === null &&
    (/\b(dc|save|recharge|cone)\b/i.test(text) || (name === '' && damage.unread.length > 0));
  if (!first || isNoAttack || rolls < 1 || rolls > MAX_ROUTINE_ATTACKS) {
    reading.harmless.push(unquote(text.trim()));
    return [];
  }
  const stray = takeDistances(words, traits).replace(KIND_WORDS, '').trim();
  const strayNumber = /(^|[ (])\d+\)?$|\b(melee|ranged)\b/i.test(name) ? name : '';
  reading.unread.push(
    ...[rolled.trim(), times, stray, strayNumber, ...damage.unread].filter(Boolean).map(unquote),
  );
  const stated = /\b(melee|ranged)\b/i.exec(words)?.[1]?.toLowerCase();
  const isRanged = stated ? stated === 'ranged' : usual ? usual === 'ranged' : undefined;
  const attack = attackOf({
    name: name === '' ? UNNAMED : unquote(name),
    kind:
      (isRanged ?? ((Boolean(traits.range) && !isHandToHand(name)) || isMissile(name)))
        ? 'ranged'
        : 'melee',
    bonus: null,
    damage: [first, ...extra],
    touch: /\btouch\b/i.test(words),
    ...traits,
    ...damage.critical,
  });
  const iteratives = bonuses.map((bonus) => ({ ...attack, bonus }));
  return count === 1 ? iteratives : Array<Attack[]>(count).fill(iteratives).flat();
}

/**
 * Reads all that it can of a 3.5e, Pathfinder or hand-typed line, and lists the rest.
 * A bare list is one turn's attacks, unless it `listsChoices`.
 */
export function readAttackLine(
  text: string,
  usual?: AttackKind,
  listsChoices = false,
): LineReading {
  const [lifted, unquote] = liftQuotes(text);
  const line = typed(lifted)
    .replace(/[*†‡]/g, '')
    .replace(/\[/g, '(')
    .replace(/]/g, ')')
    .replace(/ {2,}/g, ' ')
    .replace(TYPE_APART, '$1 $2')
    .replace(FOREIGN_JOINT, (_, and) => (and ? ') and ' : ') or '))
    .replace(RUN_ON, '), ')
    .replace(EARLY_RANGE, '$2 range $1');
  const reading: LineReading = { routines: [], unread: [], harmless: [] };
  const choices: Attack[][] = [[]];
  let total = 0;
  let current = usual;
  for (const { text: attack, isChoice, isJoined } of splitAttacks(eitherWay(line))) {
    if (isChoice) choices.push([]);
    if (attack.length > MAX_ATTACK_TEXT || total > MAX_ROUTINE_ATTACKS * 10) {
      reading.harmless.push(attack);
      continue;
    }
    const [label = '', kind = ''] = /^ ?(melee|ranged)(: ?| )/i.exec(attack) ?? [];
    const labelled = !label ? current : /melee/i.test(kind) ? 'melee' : 'ranged';
    // With a colon it heads a list.
    if (label.includes(':')) current = labelled;
    const rolls = readAttack(attack.slice(label.length), labelled, unquote, reading);
    const [before] = choices[choices.length - 1] ?? [];
    if (!isJoined && before && rolls[0] && (listsChoices || rolls[0].kind !== before.kind))
      choices.push([]);
    choices[choices.length - 1]?.push(...rolls);
    total += rolls.length;
  }
  for (const [first, ...rest] of choices) if (first) reading.routines.push([first, ...rest]);
  return reading;
}

/** Reads what `makeRoutines` wrote, or a hand edit of it. Refuses a line with anything left over. */
export function parseRoutines(text: string): Routine[] {
  if (/^[\s\-–—]*$/.test(text)) return [];
  const { routines, unread, harmless } = readAttackLine(text);
  const [fault = routines.length > 0 ? undefined : text] = [...unread, ...harmless];
  if (fault === undefined) return routines;
  const [large] = /\d*d\d{4,}|\d{4,}d\d+/i.exec(fault.slice(0, MAX_ATTACK_TEXT)) ?? [];
  if (large) requireDice(large, 'Damage');
  return refuse(
    `${excerpt(fault)} cannot be read. Write attacks like "2 claws +9 melee (1d6+6) and ` +
      'bite +4 melee (1d6+3 plus 1d6 fire) or sling +2 ranged (1d4, range 50 ft.)".',
  );
}

const RESERVED = `and|or|x|melee|ranged?|reach|thrown|plus|crit|to|for|hit|damage|dmg|str|dc|save|recharge|cone|${COUNT_WORDS.join('|')}`;
const PLAIN_NAME = new RegExp(
  `^(?!(.* |.*[-'])?(${RESERVED})(?![a-z-]))(?!\\+\\d (touch|attack)|.*\\b(and|or|melee|ranged)\\b)` +
    "(\\+\\d )?[a-z]+([ '-][a-z]+){0,8}$",
  'i',
);
const PLAIN_TYPE = new RegExp(`^(${DAMAGE_TYPES})?$`);

function makeDetails(attack: Attack): string {
  const { threat, multiplier, range, longRange, reach } = attack;
  const critical =
    (threat === 20 ? '' : `/${threat}-20`) + (multiplier === 2 ? '' : `/x${multiplier}`);
  const terms = attack.damage.map((term, i) =>
    `${makeDice(term)}${i === 0 ? critical : ''} ${quotedUnless(PLAIN_TYPE, term.type)}`.trim(),
  );
  const ranges = [range, longRange].filter((feet) => feet !== null).join('/');
  const details = [
    terms.join(' plus '),
    reach !== null && `reach ${reach} ft.`,
    attack.thrown && 'thrown',
    ranges && `${range === null ? 'long ' : ''}range ${ranges} ft.`,
  ];
  return `${attack.kind}${attack.touch ? ' touch' : ''} (${details.filter(Boolean).join(', ')})`;
}

function makeName(name: string, count: number): string {
  const written = quotedUnless(PLAIN_NAME, name);
  if (count === 1) return written;
  const plural = pluralOf(name);
  const isRegular = written === name && !name.endsWith('s') && singularOf(plural) === name;
  return isRegular ? `${count} ${plural}` : `${count} x ${written}`;
}

function makeRoutine(routine: Routine): string {
  const runs: { name: string; details: string; bonuses: (number | null)[]; count: number }[] = [];
  for (const attack of routine) {
    const { name, bonus } = attack;
    const details = makeDetails(attack);
    const last = runs[runs.length - 1];
    const run = last?.name === name && last.details === details ? last : undefined;
    const previous = run?.bonuses[run.bonuses.length - 1] ?? null;
    const isIterative = previous !== null && bonus !== null && bonus < previous;
    if (run?.bonuses.length === 1 && previous === bonus && run.count < MAX_ROUTINE_ATTACKS)
      run.count++;
    else if (run?.count === 1 && isIterative && run.bonuses.length < 10) run.bonuses.push(bonus);
    else runs.push({ name, details, bonuses: [bonus], count: 1 });
  }
  const written = runs.map(({ name, details, bonuses, count }) => {
    const toHit = bonuses.map((bonus) => (bonus === null ? '' : signed(bonus))).join('/');
    return [makeName(name, count), toHit, details].filter(Boolean).join(' ');
  });
  return written.join(' and ');
}

/** Such as "2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3) or rock +8 ranged (2d6+7, thrown)". */
export const makeRoutines = (routines: readonly Routine[]): string =>
  routines.map(makeRoutine).join(' or ');
