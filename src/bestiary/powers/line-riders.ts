// 3.5e's attack lines name their riders, as in "bite +4 melee (1d6+1 plus paralysis)".

import type { Attack } from '../../core/attack';
import { memoByText } from '../../core/memo';
import type { Power } from '../../core/powers/power';
import type { Row } from '../row';
import { matchesOf } from '../text';
import { onOf } from './actions';
import { titled } from './passages';

const MAX_LINE = 2000;
const ATTACK = /([^(),;]{1,80})\(([^()]{1,200})\)/g;
const RIDER = /(?:\bplus|\band|,) ([a-z][a-z' -]{2,40}?)(?=$|[,;/]| plus | and )/g;
/** A paragraph may say so itself: "Those hit by its bite must". */
const ON_A_HIT = /\bhits? (?:by|with)\b|\b(?:that|it) hits\b|^(?:injury|contact)\b/i;

/** Pathfinder names these in the attack line alone. */
const USUAL = /^(?:poison|grab|trip|paralysis|energy drain|burn|distraction|petrification|attach)$/;

const ridersIn = memoByText((line) =>
  matchesOf(
    ATTACK,
    /\([^()]*[a-z]{3}/.test(line.slice(0, MAX_LINE)) ? line.slice(0, MAX_LINE).toLowerCase() : '',
  )
    .slice(0, 40)
    .flatMap(([, attack = '', damage = '']) =>
      matchesOf(RIDER, damage).map(([, rider = '']) => ({ attack, rider })),
    ),
);

/** Puts each ability that an attack line names on that attack, and adds those that no list has. */
export function withLineRiders(
  row: Row,
  abilities: Power[],
  attacks: readonly Attack[],
  readsProse: boolean,
): Power[] {
  const named = [...ridersIn(row.text('fullAttack')), ...ridersIn(row.text('attack'))];
  if (named.length === 0 && !abilities.some(({ save }) => save)) return abilities;
  const carriers = new Map<string, Set<string>>();
  const carry = (name: string, attack: string) =>
    carriers.set(name, (carriers.get(name) ?? new Set<string>()).add(onOf(attack)));
  for (const { attack, rider } of named) {
    const carrier = attacks.find(({ name }) => attack.includes(name));
    const known =
      abilities.find(({ name }) => name.toLowerCase() === rider) ??
      abilities.find(({ name }) => name.toLowerCase().includes(rider));
    if (carrier && !/^(thrown|touch|reach|range|two-handed|versatile)/.test(rider))
      carry(known?.name ?? titled(rider), carrier.name);
    if (carrier && (known || USUAL.test(rider))) row.keep(rider);
  }
  for (const { name, save, area, on, words = '' } of readsProse ? abilities : []) {
    if (!save || area || on || carriers.has(name) || !ON_A_HIT.test(words)) continue;
    const told = attacks.filter((attack) => words.toLowerCase().includes(attack.name));
    for (const attack of told.length > 0 ? told : attacks.filter(({ kind }) => kind === 'melee'))
      carry(name, attack.name);
  }
  if (carriers.size === 0) return abilities;
  const riders = [...carriers].flatMap(([name, carrying]) => {
    const ability = abilities.find((it) => it.name === name) ?? { name };
    const isOnAll = carrying.size > 1 && attacks.every((it) => carrying.has(onOf(it.name)));
    return ability.on
      ? ability
      : (isOnAll ? ['hit'] : [...carrying]).map((on) => ({ ...ability, on }));
  });
  return [...abilities.filter(({ name }) => !carriers.has(name)), ...riders];
}
