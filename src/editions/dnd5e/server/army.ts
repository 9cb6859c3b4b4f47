import { experienceOf } from '../../../core/afterwards';
import { type AttackKind, chooseWeapon } from '../../../core/attack';
import type { ArmyFigures } from '../../edition-server';
import { type Battle5e, DEFAULT_SETTINGS, type Unit5e } from '../rules/battle';
import { costOf, unitCostOf } from '../rules/budget';
import { defenderOf } from '../rules/conditions';
import { describeRoutine } from '../rules/describe';
import { everyoneIn, experienceFor } from '../rules/experience';
import { isFearless } from '../rules/harm';
import { hexesOf } from '../rules/march';
import { attackOdds, measureOf } from '../rules/odds';
import { eachAttacker } from '../rules/plan';
import { defenceModifier } from '../rules/profile';
import { routLine } from '../rules/strength';
import { stanceFor } from '../stance';

/** The usual routine of each creature that attacks. */
function attacksOf(unit: Unit5e, kind: AttackKind): string {
  const { everyCreature, printedToHit } = DEFAULT_SETTINGS;
  const routines: string[] = [];
  eachAttacker(unit, everyCreature, (creature, count) => {
    const armed = chooseWeapon(creature.routines, kind);
    if (armed) routines.push(describeRoutine(creature, armed.routine, count, printedToHit));
  });
  return routines.join('; ');
}

const spentOn = ({ troops, leaders }: Unit5e): number =>
  troops.reduce((sum, troop) => sum + troop.count * unitCostOf(troop), 0) +
  leaders.reduce((sum, { creature }) => sum + costOf(creature), 0);

export const ARMY_5E: ArmyFigures<Battle5e> = {
  acOf: (unit) => defenderOf(unit).ac,
  figures: {
    Defence: (unit) => defenceModifier(defenderOf(unit).ac),
    Hexes: hexesOf,
    Melee: (unit) => attacksOf(unit, 'melee'),
    Ranged: (unit) => attacksOf(unit, 'ranged'),
    'Rout Line': (unit) => (isFearless(unit) ? '' : routLine(unit) || ''),
    Cost: (unit) => (unit.lone ? '' : spentOn(unit)),
  },
  rating: { header: 'XP', of: (units) => experienceOf(units.flatMap(everyoneIn), experienceFor) },
  stanceOf: stanceFor,
  measureOf,
  oddsOf: (battle, unit, enemy, ranged) =>
    attackOdds(battle, { kind: 'attack', unit: unit.id, target: enemy.id, ranged }),
};
