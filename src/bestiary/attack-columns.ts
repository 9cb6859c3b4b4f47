import { isDate, parseNumber } from '../cells/figures';
import type { Attack, AttackKind, Routine } from '../core/attack';
import type { EditionName } from '../core/creature';
import { DAMAGE_TYPES, DICE } from '../core/damage-notation';
import { isHandToHand, isMissile, isThrowable } from '../core/weapons';
import { signed } from '../core/words';
import type { Column } from './columns';
import { habitsOf } from './edition';
import type { AttackField } from './headers';
import { readAttackLine, UNNAMED } from './notation/attack-line';
import type { Found, Row } from './row';
import { distanceIn } from './vitals';

const KINDS: readonly AttackKind[] = ['melee', 'ranged'];
const DAMAGE_TYPE = new RegExp(DAMAGE_TYPES, 'i');
const EACH_DICE = new RegExp(DICE, 'gi');
const AVERAGE = /(^|\+ |plus )\d+ ?\((\d*d\d[^)]*)\)/gi;
const BONUSES = /^[+-]? ?\d{1,3}( ?\/ ?[+-]? ?\d{1,3}){0,9}(?= ?($|\(|to hit|melee|ranged|\*))/i;

export const kindOf = ({ slot }: Column): AttackKind | undefined =>
  slot.startsWith('melee') ? 'melee' : slot.startsWith('ranged') ? 'ranged' : undefined;

/** The normal and long ranges in "80/320 ft.", or the one in "30 ft.". */
function rangesIn(row: Row, found: Found | undefined): (number | null)[] {
  if (!found || /^(melee|touch|reach)/i.test(found.text)) return [];
  const unit = /[a-z']+\.?$/i.exec(found.text.slice(0, 50))?.[0] ?? '';
  const ranges = found.text
    .slice(0, 50)
    .split('/')
    .map((each) => distanceIn(/\d$/.test(each) ? each + unit : each, found.column.header));
  if (ranges[0] === null) row.reject(found, 'a range');
  return ranges;
}

/** Older blocks list "2 claws +6 melee, bite +1 melee" apart from "Claw 1d6+4, bite 1d8+2". */
function pairedLine(attacks: string, damage: string): string | null {
  const parts = attacks
    .replace(/ ?\/ ?(?=(\d )?[a-z])/gi, ', ')
    .split(/([,;] (?:or |and )?| or | and )/);
  const dice = damage.match(EACH_DICE) ?? [];
  if (dice.length < 2 || parts.length !== dice.length * 2 - 1) return null;
  return parts.map((part, i) => (i % 2 === 0 ? `${part} (${dice[i / 2]})` : part)).join('');
}

/** "Scimitar/Shortbow" beside "+4/+3" and "1d6+2/1d6". One bonus, or one damage, may serve all. */
function parallelLine(weapons: string, toHit: string, damage: string): string | null {
  const names = weapons.split(/ ?[/,;\n] ?| or /);
  const bonuses = toHit.match(/[+-]?\d+/g) ?? [];
  const dice = damage.match(EACH_DICE) ?? [];
  const fits = (figures: readonly string[]) => [1, names.length].includes(figures.length);
  // "Crossbow, light" is one weapon.
  const isSeveral = names.length > 1 && (dice.length > 1 || !weapons.includes(','));
  if (!isSeveral || !fits(bonuses) || !fits(dice)) return null;
  const each = (name: string, i: number) =>
    `${name} ${signed(Number(bonuses[i] ?? bonuses[0]))} (${dice[i] ?? dice[0]})`;
  return names.map(each).join(' or ');
}

/** "1d6+2 (x2)" is two attacks in 5e, which has no multipliers. In 3.5e it could be either. */
function withCountFirst(row: Row, { text, column }: Found, edition: EditionName): string {
  const damage = text.slice(0, 300);
  const [, dice, times] = /^([^x/(,]+?) ?\(?x ?(\d)\)?$/i.exec(damage) ?? [];
  if (!times) return damage;
  if (habitsOf(edition).attacksOnce) return `${times} x ${dice}`;
  row.note('assumed', column, `x${times} is taken as the critical, not a count of attacks`);
  return damage;
}

/**
 * Reads an attack that has a column for each figure. Where its first column turns out to hold the
 * whole attack in words, gives that cell instead.
 */
export function readSpreadAttack(
  row: Row,
  slot: readonly Column[],
  hasText: boolean,
  edition: EditionName,
): Found | { readonly column: Column; readonly routines: readonly Routine[] } | null {
  if (hasText && slot[0]?.slot.startsWith('action')) return null;
  const [weapon, toHit, rolled, average, flat, type, critical, range, reach, stated] = (
    [
      'attack',
      'toHit',
      'damage',
      'averageDamage',
      'damageBonus',
      'damageType',
      'critical',
      'range',
      'attackReach',
      'attackKind',
    ] satisfies AttackField[]
  ).map((field) => {
    const column = slot.find((each) => each.field === field);
    return column && row.at(column);
  });
  const damage = rolled ?? average;
  const label = weapon?.text.slice(0, 200) ?? '';
  const isBonus =
    !slot.some(({ field }) => field === 'toHit') && BONUSES.test(label) && !/\dd\d/i.test(label);
  if (weapon && !isBonus && (damage ? /\dd\d/i.test(label) : !toHit)) return weapon;
  if (!damage) {
    const lacking = toHit ?? weapon;
    if (lacking && !hasText)
      row.note('missing', lacking.column, 'no attack, since no damage goes with it');
    return null;
  }
  // Under "Damage Die", 12 is a d12.
  const isDie = /die$/i.test(damage.column.header) && /^(4|6|8|10|12)$/.test(damage.text);
  const dealt = (isDie ? 'd' : '') + withCountFirst(row, damage, edition);
  const paired =
    weapon &&
    (toHit
      ? !hasText && !flat && parallelLine(label, toHit.text.slice(0, 80), dealt)
      : pairedLine(label, dealt));
  if (paired) return { ...weapon, text: paired };
  const hit = toHit ?? (isBonus ? weapon : undefined);
  const bonuses =
    BONUSES.exec(hit?.text.slice(0, 80).replace(/^1?d20 ?/i, '') ?? '')?.[0].replace(
      /^\d/,
      '+$&',
    ) ?? '';
  if (hit && !bonuses) row.reject(hit, 'an attack bonus');
  const extra = parseNumber(flat?.text ?? '');
  const [, times = '', written = ''] =
    /^(\d ?x ?(?=\d*d\d))?(.*)/is.exec(
      dealt.replace(AVERAGE, (_, joint, dice) => (joint && 'plus ') + dice),
    ) ?? [];
  // A modifier may be both in the dice and in a column of its own.
  const isCounted = !extra || written.replace(/ /g, '').endsWith(signed(extra));
  const dice =
    written + (isCounted ? '' : signed(extra)) + (critical ? `/${critical.text.slice(0, 20)}` : '');
  // Beside a bonus of its own, a name is taken as it stands, but for a count: "2 claws".
  const isLiteral = hasText || (hit && !/^(\d+|two|three|four) ?x? \D|x ?\d$/i.test(label));
  const name = isBonus || !label ? '' : isLiteral ? JSON.stringify(label) : label;
  const { routines, unread, harmless } = readAttackLine(
    `${times && `${times[0]} x `}${name || (times && UNNAMED)} ${bonuses} (${dice})`,
  );
  const [first, ...rest] = isDate(damage.cell) ? [] : (routines[0] ?? []);
  if (!first) {
    row.reject(damage, 'damage such as 1d8+2');
    return null;
  }
  row.passOver(
    damage.column,
    [...unread, ...harmless].filter((words) => /\d/.test(words)),
  );
  if (!rolled) row.note('assumed', damage.column, 'the average is used, as there are no dice');
  const [near = null, far = null] = rangesIn(row, range ?? reach);
  const said = `${stated?.text.replace(/\b([mr])[ws]?\b/gi, (_, m) => (/m/i.test(m) ? 'melee' : 'ranged'))} ${hit?.text} ${isLiteral ? '' : label}`;
  const isBeyondReach = far !== null || (near ?? 0) > 15;
  const isFar =
    far !== null || (range && isBeyondReach && !isHandToHand(first.name)) || isMissile(first.name);
  const spoken = KINDS.filter((kind) => said.toLowerCase().includes(kind));
  const headed = slot.map(kindOf).find(Boolean);
  // A spear with a range is for the hand and for throwing.
  const guessed = isFar ? KINDS.slice(isThrowable(first.name) ? 0 : 1) : KINDS.slice(0, 1);
  const kinds = headed ? [headed] : spoken.length > 0 ? spoken : guessed;
  const [length = null] =
    kinds.length > 1 ? rangesIn(row, reach) : [far === null && (near ?? 0) <= 30 ? near : null];
  // A short distance is a range only under that header, and where it cannot be a reach.
  const isRange =
    near !== null &&
    (isBeyondReach || (range && kinds.length === 1 && !/reach/i.test(range.column.header)));
  const complete = (attack: Attack, kind: AttackKind): Attack => {
    const [term, ...more] = attack.damage;
    return {
      ...attack,
      ...(kind === 'ranged' && isRange && { range: near, longRange: far }),
      ...(kind === 'melee' && length !== null && { reach: length }),
      thrown: attack.thrown || (kind === 'ranged' && kinds.length > 1),
      kind,
      name: attack.name.toLowerCase(),
      damage: [
        {
          ...term,
          type: term.type || (DAMAGE_TYPE.exec(type?.text ?? '')?.[0].toLowerCase() ?? ''),
        },
        ...more,
      ],
    };
  };
  const routineOf = (kind: AttackKind): Routine => [
    complete(first, kind),
    ...rest.map((each) => complete(each, kind)),
  ];
  return { column: damage.column, routines: kinds.map(routineOf) };
}
