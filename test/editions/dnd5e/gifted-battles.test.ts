import fc from 'fast-check';
import { seededDice } from '../../../src/core/dice/stream';
import { isHelpful } from '../../../src/core/powers/power';
import { isProblem } from '../../../src/core/problem';
import { dnd5e } from '../../../src/editions/dnd5e';
import { odds5e } from '../../../src/editions/dnd5e/rules/odds';
import { SPELLS_5E } from '../../../src/editions/dnd5e/rules/spells';
import { fullHp } from '../../../src/editions/dnd5e/rules/strength';
import { TRAITS_5E } from '../../../src/editions/dnd5e/rules/traits';
import { layout5e } from '../../../src/editions/dnd5e/server/columns';
import { fightUntil, finish, forecastOf } from '../../../src/engine/forecast/forecast';
import { step } from '../../../src/engine/step';
import { tell } from '../../../src/engine/tell';
import { readUnit, sourceOf, writeUnit } from '../../../src/storage/tab/fields';
import { deployed } from '../../support/armies';
import { battleOf5e } from '../../support/battles5e';
import { knight, orc } from '../../support/creatures5e';
import { alone, gifted } from './gifted';
import { troops } from './play';

const TRAITS = [
  ...TRAITS_5E.rules.map(({ name }) => name),
  'Death Burst (2d6 fire, Con DC 12 half, blinded, 1 minute, save ends)',
  'Charge (1d6, Str DC 15, prone)',
  'Venom (on hit, 1d4 poison, Con DC 15 half, poisoned, paralyzed, 1d2 rounds)',
  'Grip (on hit, DC 13, grappled, restrained)',
];
const some = (names) => fc.shuffledSubarray(names, { maxLength: 4 }).map((it) => it.join('; '));
const creature = fc
  .tuple(fc.constantFrom(orc, knight), some(TRAITS), some(SPELLS_5E.names()))
  .map(([base, traits, spells]) =>
    gifted(base, traits, `Spellcasting (DC 16, slots 1/1/1/1/1/1/1/1/1); ${spells}`),
  );
const unit = fc.oneof(
  creature.map((it) => alone('', it)),
  creature.map((it) => troops('', it, { count: 30 })),
  fc
    .tuple(creature, creature)
    .map(([it, leader]) =>
      troops('', it, { count: 9, leaders: [{ creature: { ...leader, name: 'Chief' } }] }),
    ),
);
const battles = fc
  .tuple(
    fc.array(unit, { minLength: 2, maxLength: 4 }),
    fc.record({ bySides: fc.boolean(), everyCreature: fc.boolean() }),
    fc.boolean(),
  )
  .map(([units, settings, mapped]) => {
    const battle = battleOf5e(
      units.map((it, i) => ({ ...it, side: i % 2 ? 'Town' : 'Horde' })),
      settings,
    );
    return mapped ? deployed(battle) : battle;
  });

function commandOf(battle, [kind, who, whom, which]) {
  const [user, other] = [who, whom].map((n) => battle.units[n % battle.units.length]);
  const ways = dnd5e.powers.waysOf(battle, user);
  const way = ways[which % ways.length];
  if (kind === 0) return { kind: 'endTurn' };
  if (kind === 1 || !way)
    return { kind: 'attack', unit: user.id, target: other.id, charging: which % 2 === 0 };
  return dnd5e.powers.commandFor(battle, user, way, [isHelpful(way.power) ? user.id : other.id]);
}

test('any traits and spells play, are told, read back from their rows, and can be forecast', () => {
  const moves = fc.array(fc.tuple(fc.nat(3), fc.nat(9), fc.nat(9), fc.nat(99)), {
    minLength: 14,
    maxLength: 14,
  });
  let played = 0;
  fc.assert(
    fc.property(battles, moves, (start, list) => {
      const dice = seededDice(String(list));
      let battle = start;
      for (const move of [[0, 0, 0, 0], ...list]) {
        const command = commandOf(battle, move);
        const outcome = step(battle, command, dice, true);
        if (isProblem(outcome)) continue;
        if (move[3] < 20)
          for (const { expected } of odds5e(battle, command)) expect(expected).not.toBeNaN();
        expect(tell(outcome.battle, outcome.events).line).not.toMatch(/undefined|NaN|null|\(\)/);
        battle = outcome.battle;
        played++;
      }
      for (const it of battle.units) {
        expect(it.hp >= 0 && it.hp <= fullHp(it) && Number.isInteger(it.hp)).toBe(true);
        const { effects, spent, troops, leaders } = readUnit(
          layout5e,
          sourceOf(writeUnit(layout5e, it)),
        );
        expect(it).toMatchObject({ effects, spent, troops, leaders });
      }
      const standing = new Set(battle.units.filter(({ hp }) => hp > 0).map(({ side }) => side));
      if (standing.size > 1) finish(fightUntil(forecastOf(battle, dice), 2));
    }),
    { seed: 17, numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true },
  );
  expect(played).toBeGreaterThan(300);
});
