import fc from 'fast-check';
import * as v from 'valibot';
import { isProblem } from '../../../src/core/problem';
import { fullHp, isInRanks } from '../../../src/editions/dnd5e/rules/strength';
import { layout5e } from '../../../src/editions/dnd5e/server/columns';
import { commandSchema } from '../../../src/engine/command';
import { perform } from '../../../src/engine/order';
import {
  readSettings,
  readUnit,
  sourceOf,
  writeSettings,
  writeUnit,
} from '../../../src/storage/tab/fields';
import { aim5e, battles5e, intents5e } from '../../support/battles5e';

/** Calls `check` after each command that the rules accept, in generated battles. */
function forEachStep(check, numRuns) {
  const schema = commandSchema('5e');
  const kinds = new Set();
  const intents = fc.array(intents5e, { minLength: 20, maxLength: 40 });
  const property = fc.property(battles5e, intents, (start, intents) => {
    let battle = start;
    for (const intent of intents) {
      const command = v.parse(schema, aim5e(battle, intent));
      const done = perform(battle, { commands: [command] });
      if (isProblem(done)) continue;
      check(battle, done, command);
      kinds.add(command.kind);
      battle = done.battle;
    }
  });
  fc.assert(property, { seed: 5, numRuns });
  return kinds;
}

test('strength stays in bounds, nobody is lost or doubled, and every action has a clean line', () => {
  const heroes = ({ units }) =>
    units.reduce(
      (sum, { lone, leaders }) => sum + (lone ? 1 : leaders.filter(isInRanks).length),
      0,
    );
  const kinds = forEachStep((before, { battle, story }, { kind }) => {
    expect(battle.units.filter((unit) => unit.hp < 0 || unit.hp > fullHp(unit))).toEqual([]);
    expect(heroes(battle)).toBe(heroes(before) - (kind === 'leaderFalls' ? 1 : 0));
    expect(story.line).toMatch(/^[A-Z].*\.$/);
    expect([story.line, ...story.dice].join('\n')).not.toMatch(
      /undefined|NaN|null|Infinity|\(\)| {2}|, \)/,
    );
  }, 150);
  expect(kinds.size).toBe(10);
});

test('a battle reads back from its cells as it was written', () => {
  forEachStep((before, { battle }) => {
    for (const unit of battle.units.filter((unit) => !before.units.includes(unit))) {
      expect(readUnit(layout5e, sourceOf(writeUnit(layout5e, unit)))).toEqual(unit);
    }
    const { units } = battle;
    expect(readSettings(layout5e, sourceOf(writeSettings(layout5e, battle)), units)).toEqual(
      battle,
    );
  }, 30);
});
