import type { Attack, AttackKind, Routine } from '../../core/attack';
import { isMissile } from '../../core/weapons';
import { signed } from '../../core/words';
import { readAttackLine } from '../attack-line';
import { DAMAGE_TYPES } from '../damage-text';
import { isDate, parseNumber } from '../figures';
import { excerpt } from '../quoting';
import type { Column } from './columns';
import type { AttackField } from './headers';
import type { Found, Row } from './row';
import { distanceIn } from './vitals';

const DAMAGE_TYPE = new RegExp(DAMAGE_TYPES, 'i');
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

/**
 * Reads an attack that has a column for each figure. Where its first column turns out to hold the
 * whole attack in words, gives that cell instead.
 */
export function readSpreadAttack(
  row: Row,
  slot: readonly Column[],
  hasText: boolean,
): Found | { readonly column: Column; readonly routine: Routine } | null {
  if (hasText && slot[0]?.slot.startsWith('action')) return null;
  const [weapon, toHit, damage, flat, type, range, stated] = (
    [
      'attack',
      'toHit',
      'damage',
      'damageBonus',
      'damageType',
      'range',
      'attackKind',
    ] satisfies AttackField[]
  ).map((field) => {
    const column = slot.find((each) => each.field === field);
    return column && row.at(column);
  });
  const label = weapon?.text.slice(0, 200) ?? '';
  const isBonus = BONUSES.test(label) && !/\dd\d/i.test(label);
  if (weapon && !isBonus && (damage ? /\dd\d/i.test(label) : !toHit)) return weapon;
  if (!damage) {
    const lacking = toHit ?? weapon;
    if (lacking && !hasText)
      row.note('missing', lacking.column, 'no attack, since no damage goes with it');
    return null;
  }
  const hit = toHit ?? (isBonus ? weapon : undefined);
  const bonuses = BONUSES.exec(hit?.text.slice(0, 80) ?? '')?.[0].replace(/^\d/, '+$&') ?? '';
  if (hit && !bonuses) row.reject(hit, 'an attack bonus');
  const extra = parseNumber(flat?.text ?? '');
  const dice =
    damage.text.slice(0, 300).replace(/^\d+ ?\((\d*d\d[^)]*)\)/i, '$1') +
    (extra ? signed(extra) : '');
  // Beside a bonus of its own, a name is taken as it stands, but for a count: "2 claws".
  const isLiteral = hasText || (hit && !/^(\d+|two|three|four) ?x? \D|x ?\d$/i.test(label));
  const name = isBonus || !label ? '' : isLiteral ? JSON.stringify(label) : label;
  const { routines, unread } = readAttackLine(`${name} ${bonuses} (${dice})`);
  const [first, ...rest] = isDate(damage.cell) ? [] : (routines[0] ?? []);
  if (!first) {
    row.reject(damage, 'damage such as 1d8+2');
    return null;
  }
  if (unread[0] && /\d/.test(unread[0]))
    row.note('assumed', damage.column, `${excerpt(unread[0])} is not counted`);
  const [near = null, far = null] = rangesIn(row, range);
  const said = /melee|ranged/i
    .exec(`${stated?.text} ${hit?.text} ${isLiteral ? '' : label}`)?.[0]
    .toLowerCase();
  const isFar = far !== null || (near ?? 0) > 15 || isMissile(first.name);
  const kind =
    slot.map(kindOf).find(Boolean) ?? ((said ? said === 'ranged' : isFar) ? 'ranged' : 'melee');
  const complete = (attack: Attack): Attack => {
    const [term, ...more] = attack.damage;
    return {
      ...attack,
      ...(near !== null &&
        (kind === 'ranged'
          ? { range: near, longRange: far }
          : near <= 30 && far === null && { reach: near })),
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
  return { column: damage.column, routine: [complete(first), ...rest.map(complete)] };
}
