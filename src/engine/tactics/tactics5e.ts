import type { Attack, AttackKind } from '../../core/attack';
import { unitOf } from '../../core/battle';
import type { Battle5e, Unit5e } from '../../rules5e/battle';
import { hexesLeft, hexesOf, rangeOf } from '../../rules5e/march';
import { inContact, RALLY_RANGE, testsDue } from '../../rules5e/morale';
import { eachAttacker, FEET_PER_HEX, routineOf } from '../../rules5e/plan';
import { declaredTarget } from '../../rules5e/sides';
import { frontOf, isActive, unitsLeft } from '../../rules5e/strength';
import { mayAct } from '../../rules5e/turns';
import { routTestOf } from '../map/facts5e';
import { gapOf } from '../map/figures';
import { approach, flight, type Halt, marchTo, shiftTo } from '../map/moves5e';
import { areMapped, type Bout, give, type Tactics } from './bout';
import { chooseFoe, closeIn, feetBetween, walk } from './field';
import { haltOf, rememberedBy, stanceOf } from './stance';

type Bout5e = Bout<Battle5e>;

const { ceil, max, min } = Math;

/** Stands in for the range of a weapon that states none, and so reaches anything. */
const ANY_RANGE = 10_000;

// The front kind tells which kinds are left. Leaders go along with the troops.
const stanceFor = rememberedBy(
  (unit: Unit5e) => frontOf(unit),
  (unit) => {
    const troops = { ...unit, leaders: [] };
    const attacksOf = (kind: AttackKind) => {
      const attacks: Attack[] = [];
      eachAttacker(troops, false, (creature) => {
        attacks.push(...routineOf(creature, kind).filter((attack) => attack.kind === kind));
      });
      return attacks;
    };
    const shots = attacksOf('ranged');
    const { normal = 0, long = 0 } = rangeOf(troops) ?? {};
    return stanceOf(attacksOf('melee'), shots, {
      range: min(normal, ANY_RANGE) * FEET_PER_HEX,
      longRange: min(long, ANY_RANGE) * FEET_PER_HEX,
      thrown: shots.every(({ thrown }) => thrown),
    });
  },
);

const halt = (unit: Unit5e): number => haltOf(stanceFor(unit), FEET_PER_HEX);

/** Off the map, a new foe is always at least a move away. */
function hexesTo(bout: Bout5e, unit: Unit5e, other: Unit5e): number {
  if (areMapped(bout.battle, unit, other)) return gapOf(unit, other);
  return inContact(unit, other) ? 1 : max(2, ceil(feetBetween(bout, unit, other) / FEET_PER_HEX));
}

function moveOnMap(bout: Bout5e, unit: Unit5e, to: Halt | null, target?: string): void {
  if (!to) return;
  const march = marchTo(bout.battle, unit, to, target);
  if (to.cost > 0) give(bout, shiftTo(unit, to));
  if (to.cost > 0 || (march.clear && unit.morale === 'routing')) give(bout, march);
}

function flee(bout: Bout5e, unit: Unit5e, foe: Unit5e): void {
  if (areMapped(bout.battle, unit, foe)) {
    moveOnMap(bout, unit, flight(bout.battle, unit));
    return;
  }
  const hexes = hexesLeft(unit);
  if (inContact(unit, foe)) closeIn(bout, unit, foe, Infinity, FEET_PER_HEX);
  const gap = hexesTo(bout, unit, foe) + hexes;
  walk(bout, unit, foe, -hexes * FEET_PER_HEX);
  const other = chooseFoe(bout, unit, feetBetween) ?? foe;
  const nearest = other === foe ? gap : feetBetween(bout, unit, other) / FEET_PER_HEX;
  give(bout, { kind: 'march', unit: unit.id, hexes, clear: nearest > RALLY_RANGE });
}

function advance(bout: Bout5e, unit: Unit5e, foe: Unit5e, gap: number): void {
  const wanted = halt(unit) / FEET_PER_HEX;
  if (gap <= wanted) return;
  if (areMapped(bout.battle, unit, foe)) {
    moveOnMap(bout, unit, approach(bout.battle, unit, foe, wanted), foe.id);
    return;
  }
  const hexes = min(hexesLeft(unit), gap - wanted);
  if (hexes === 0) return;
  closeIn(bout, unit, foe, hexes * FEET_PER_HEX, FEET_PER_HEX);
  const target = gap - hexes === 1 ? foe.id : undefined;
  give(bout, { kind: 'march', unit: unit.id, hexes, target });
}

function testMorale(bout: Bout5e): void {
  for (const unit of testsDue(bout.battle)) {
    const { battle } = bout;
    const isMapped = areMapped(battle, unit, unit);
    give(bout, isMapped ? routTestOf(battle, unit) : { kind: 'routTest', unit: unit.id });
  }
}

function attack(bout: Bout5e, unit: Unit5e, target: Unit5e, distance: number): void {
  const { hasMelee, longRange } = stanceFor(unit);
  const ranged = distance > 1 || !hasMelee;
  if (ranged && distance * FEET_PER_HEX > longRange) return;
  give(bout, { kind: 'attack', unit: unit.id, target: target.id, ranged, distance });
  testMorale(bout);
}

function act(bout: Bout5e, actor: Unit5e): void {
  if (actor.morale === 'test due') testMorale(bout);
  let unit = unitOf(bout.battle, actor.id);
  const { phase } = bout.battle;
  const declared = declaredTarget(bout.battle, unit);
  if (declared && phase === 'combat') attack(bout, unit, declared, 1);
  if (declared || unit.deeds.attacked || unit.deeds.cast || !isActive(unit)) return;
  const foe = chooseFoe(bout, unit, hexesTo);
  if (!foe) return;
  if (unit.morale === 'routing') {
    if (phase !== 'combat') flee(bout, unit, foe);
    return;
  }
  let target = foe;
  let gap = hexesTo(bout, unit, foe);
  if (phase !== 'combat' && gap > 1) {
    advance(bout, unit, foe, gap);
    unit = unitOf(bout.battle, unit.id);
    target = chooseFoe(bout, unit, hexesTo) ?? foe;
    gap = hexesTo(bout, unit, target);
  }
  if (phase !== 'move') attack(bout, unit, target, gap);
}

export const tactics5e: Tactics<Battle5e> = {
  actors: mayAct,
  act,
  stride: (unit) => hexesOf(unit) * FEET_PER_HEX,
  halt,
  alive: unitsLeft,
};
