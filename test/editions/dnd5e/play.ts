import { isProblem } from '../../../src/core/problem';
import { muster5e } from '../../../src/editions/dnd5e/rules/muster';
import { hpOfUnits, unitsLeft } from '../../../src/editions/dnd5e/rules/strength';
import { step } from '../../../src/engine/step';
import { tell } from '../../../src/engine/tell';
import { battleOf5e } from '../../support/battles5e';
import { scriptedDice } from '../../support/dice';

/** A regiment of one kind, of any size. `left` is its units still standing. */
export function troops(side, creature, { count, mount, left, ...plan } = {}) {
  const unit = muster5e({ troops: [{ creature, count, mount }], overrule: true, ...plan }, side);
  return left === undefined ? unit : { ...unit, hp: hpOfUnits(unit, left) };
}

/** A battle played on scripted dice, each of which must be used. */
export function fight(units, settings) {
  const game = {
    battle: battleOf5e(units, settings),
    story: null,
    events: [],
    play(command, faces = [], overrule = false) {
      const dice = scriptedDice(...faces);
      const outcome = step(game.battle, command, dice, overrule);
      if (isProblem(outcome)) throw new Error(outcome.problem);
      dice.done();
      Object.assign(game, outcome, { story: tell(outcome.battle, outcome.events) });
      return game.story.line;
    },
    /** U1 attacks U2 unless the facts say otherwise. */
    attack: (facts, ...faces) =>
      game.play({ kind: 'attack', unit: 'U1', target: 'U2', ...facts }, faces),
    endTurn: (...faces) => game.play({ kind: 'endTurn' }, faces),
    refusal: (command) => step(game.battle, command, scriptedDice()),
    unit: (id) => game.battle.units.find((unit) => unit.id === id),
    units: (id) => unitsLeft(game.unit(id)),
  };
  return game;
}
