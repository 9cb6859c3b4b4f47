import { findUnit } from '../../../core/battle';
import { labelsOf } from '../../../core/effects/notation';
import { soundnessOf } from '../../../core/objects';
import { awaitedAgain, carriedOver } from '../../../core/reinforcements';
import type { Standing } from '../../../core/standing';
import { grouped } from '../../../core/words';
import { type Battle5e, IDLE_5E, type Unit5e } from './battle';
import { defenderOf } from './conditions';
import { isFearless } from './harm';
import { cancelsCharge } from './muster';
import { fullHp, hpOfUnits, isInRanks, routLine, startingUnits, unitsLeft } from './strength';

function figuresOf(unit: Unit5e): string {
  const ac = `AC ${defenderOf(unit).ac}`;
  if (unit.object) return `${ac} · damage threshold ${unit.object.hardness}`;
  if (unit.lone) return `${unit.lone.pc ? 'PC' : 'Lone creature'} · ${ac}`;
  const line = routLine(unit);
  const leaders = unit.leaders.filter(isInRanks).map(({ creature }) => creature.name);
  return [
    `${grouped(unitsLeft(unit))} of ${grouped(startingUnits(unit))} units`,
    line > 0 && !isFearless(unit) && `rout line ${grouped(line)}`,
    ac,
    cancelsCharge(unit) && 'reach',
    leaders.length > 0 && `with ${leaders.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

const STATES = { steady: [], 'test due': ['Rout test due'], routing: ['Routing'] } as const;

const statesOf = ({ aloft, morale, effects }: Unit5e): readonly string[] =>
  aloft || effects.length > 0
    ? [...(aloft ? ['Aloft'] : []), ...STATES[morale], ...new Set(effects.flatMap(labelsOf))]
    : STATES[morale];

export function standing5e(unit: Unit5e): Standing {
  const full = fullHp(unit);
  const fallen = unit.hp <= 0;
  return {
    hp: unit.hp,
    fullHp: full,
    alive: unitsLeft(unit),
    members: startingUnits(unit),
    fallen,
    condition: unit.object ? soundnessOf(unit.hp, full) : undefined,
    // Worded only when read, since a forecast asks for standings by the million.
    get figures() {
      return figuresOf(unit);
    },
    states: fallen ? STATES.steady : statesOf(unit),
    mark:
      unit.lone || routLine(unit) === 0 || isFearless(unit)
        ? null
        : hpOfUnits(unit, routLine(unit)) / full,
    cr: unit.troops[0].creature.cr,
  };
}

export const redeployed = (unit: Unit5e): Unit5e => ({
  ...unit,
  ...carriedOver(unit),
  initiative: null,
  withdrawn: false,
  aloft: false,
  acts: 0,
  dealt: 0,
  origin: null,
  morale: 'steady',
  effects: [],
  spent: [],
  engaged: null,
  thisTurn: IDLE_5E,
});

/** Those who outlived a regiment go back into its ranks. */
export const rematch5e = (battle: Battle5e): Unit5e[] =>
  battle.units
    .filter((unit) => !findUnit(battle, unit.origin))
    .map((unit) => ({
      ...redeployed(unit),
      ...awaitedAgain(unit),
      hp: fullHp(unit),
      leaders: unit.leaders.map((leader) => ({ ...leader, hp: leader.creature.hp, alone: false })),
    }));
