import { NO_DICE } from '../../src/core/dice/dice';
import { orRefuse } from '../../src/core/problem';
import { boardOf } from '../../src/engine/edition';
import { step } from '../../src/engine/step';
import { suggestedMap } from '../../src/map/deploy';

/** The battle with its armies deployed on a map that suits them. */
export const deployed = (battle) =>
  orRefuse(step(battle, { kind: 'setMap', ...suggestedMap(boardOf(battle)) }, NO_DICE)).battle;

/** The same army on each side. `armyOf` gives one side's recruits. */
export const mirrored = (armyOf, sides = ['Red', 'Blue']) => sides.flatMap((side) => armyOf(side));
