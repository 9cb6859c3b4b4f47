import { makeRoutines } from '../../../bestiary/notation/attack-line';
import { type AttackKind, chooseWeapon } from '../../../core/attack';
import { DEFAULT_TERMS } from '../../../tactics/simulation';
import type { ArmyFigures } from '../../edition-server';
import type { Battle35, Unit35 } from '../rules/battle';
import type { Command35 } from '../rules/command';
import { extraAttacksOf } from '../rules/hit';
import { odds35 } from '../rules/odds';
import { rangeBandsOf } from '../rules/range';
import { armorPiercing, EXTRA_ATTACK_DAMAGE } from '../rules/regiment';
import { standing35 } from '../rules/standing';
import { acOf, factorOf, isRegiment, speedOf, squaresOf } from '../rules/unit';
import { makeTotalDamage } from '../rules/wording';
import { stanceFor } from '../stance';
import { overlapOf } from '../tactics';

/** A regiment's damage for each hit, or a lone creature's whole routine. */
function damageOf(unit: Unit35, kind: AttackKind): string {
  const armed = chooseWeapon(unit.base.routines, kind);
  if (!armed) return '';
  if (!isRegiment(unit)) return makeRoutines([armed.routine]);
  return makeTotalDamage(armed.attack.damage, EXTRA_ATTACK_DAMAGE * extraAttacksOf(armed));
}

function piercingOf(unit: Unit35, kind: AttackKind): number | '' {
  const armed = isRegiment(unit) && chooseWeapon(unit.base.routines, kind);
  if (!armed || armed.attack.bonus === null) return '';
  return armorPiercing(armed.attack.bonus, extraAttacksOf(armed));
}

/** Twice the foes are 2 levels more. Below CR 2, ratings simply add. */
function encounterLevel(units: readonly Unit35[], battle: Battle35): number | '' {
  const weight = units.reduce((sum, unit) => {
    const cr = standing35(unit, battle).cr ?? 0;
    return sum + (cr < 2 ? cr : 2 ** (cr / 2));
  }, 0);
  if (weight < 1) return weight || '';
  return Math.round(weight < 2 ? weight : 2 * Math.log2(weight));
}

/** As in a forecast with no map: one rank deep in melee, and the whole volley at close range. */
function attackOn(unit: Unit35, enemy: Unit35, shoots: boolean): Command35 {
  const { id } = enemy;
  const distance = rangeBandsOf(unit)?.increment ?? 0;
  if (!isRegiment(unit)) {
    return { kind: 'strike', unit: unit.id, target: id, distance: shoots ? distance : undefined };
  }
  if (!shoots) {
    const squares = overlapOf(DEFAULT_TERMS, unit, enemy);
    return { kind: 'melee', unit: unit.id, targets: [{ id, squares }] };
  }
  const squares = Math.min(factorOf(unit), squaresOf(enemy));
  return { kind: 'volley', unit: unit.id, distance, targets: [{ id, squares }] };
}

export const ARMY_35: ArmyFigures<Battle35> = {
  acOf,
  figures: {
    Factor: (unit) => factorOf(unit) || '',
    Speed: speedOf,
    Melee: (unit) => damageOf(unit, 'melee'),
    'Melee AP': (unit) => piercingOf(unit, 'melee'),
    Ranged: (unit) => damageOf(unit, 'ranged'),
    'Ranged AP': (unit) => piercingOf(unit, 'ranged'),
  },
  rating: { header: 'Encounter Level', of: encounterLevel },
  stanceOf: stanceFor,
  measureOf: () => 'damage',
  oddsOf: (battle, unit, enemy, shoots) => odds35(battle, attackOn(unit, enemy, shoots)),
};
