import fc from 'fast-check';
import { attempt, isProblem } from '../../src/core/problem';
import { newBattle5e } from '../../src/editions/dnd5e/rules/battle';
import { lone5e, muster5e } from '../../src/editions/dnd5e/rules/muster';
import * as bestiary from './creatures5e';

const { guard, pikeman, orc, ogre, goblin, knight, mage, skeleton, fighter, wizard } = bestiary;

/** A battle that has not begun, whose units are U1, U2 and so on. */
export const battleOf5e = (units, settings = {}, seed = 1) => {
  const battle = newBattle5e(seed);
  return {
    ...battle,
    settings: { ...battle.settings, ...settings },
    lastId: units.length,
    units: units.map((unit, i) => ({ ...unit, id: `U${i + 1}` })),
  };
};

const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const rarely = (arbitrary) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, arbitrary);
const between = (min, max) => fc.integer({ min, max });
const sides = fc.constantFrom('Town', 'Horde');

const troop = fc.record({
  creature: fc.constantFrom(guard, pikeman, orc, goblin, knight, mage, skeleton),
  count: between(1, 30),
  mount: rarely(
    fc.record({
      creature: fc.constantFrom(bestiary.spider, bestiary.worg, bestiary.warhorse),
      fights: fc.boolean(),
      riders: between(1, 2),
    }),
  ),
});

const heroes = [fighter, wizard, { ...fighter, leads: false }, { creature: knight }];

const regiment = fc
  .record({
    troops: fc.array(troop, { minLength: 1, maxLength: 2 }),
    leaders: fc.subarray(heroes, { maxLength: 2 }),
  })
  .map((plan) => attempt(() => muster5e({ ...plan, overrule: true }, '')))
  .filter((unit) => !isProblem(unit));

const lone = fc.constantFrom(...heroes, { creature: ogre }).map((plan) => lone5e(plan, ''));

/** A regiment or a lone creature, ready for a `join`. */
export const recruits5e = fc
  .tuple(fc.oneof({ weight: 4, arbitrary: regiment }, lone), sides)
  .map(([unit, side]) => ({ ...unit, side }));

const settings5e = fc.record({
  bySides: fc.boolean(),
  everyCreature: fc.boolean(),
  printedToHit: fc.boolean(),
  hardCap: fc.boolean(),
});

export const battles5e = fc
  .tuple(fc.array(recruits5e, { minLength: 2, maxLength: 5 }), settings5e, fc.nat())
  .map(([units, settings, seed]) =>
    battleOf5e(
      units.map((unit, i) => ({ ...unit, side: i % 2 === 0 ? 'Town' : 'Horde' })),
      settings,
      seed,
    ),
  );

const edge = rarely(fc.constantFrom('advantage', 'disadvantage'));
const of = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const [unit, target] = [fc.nat(20), fc.nat(20)];

/** Commands whose `unit` and `target` are numbers, until `aim5e` points them at a battle. */
export const intents5e = fc.oneof(
  {
    weight: 8,
    arbitrary: of('attack', {
      unit,
      target,
      ranged: rarely(fc.boolean()),
      charging: maybe(fc.boolean()),
      by: rarely(fc.nat(1)),
      edge,
      modifier: maybe(between(-2, 8)),
      extraDamage: rarely(fc.constantFrom('2d6', '1d4 poison')),
    }),
  },
  { weight: 5, arbitrary: of('endTurn') },
  { weight: 2, arbitrary: of('march', { unit, hexes: fc.nat(3), target: maybe(target) }) },
  { weight: 2, arbitrary: of('damage', { unit, amount: fc.nat(40) }) },
  of('heal', { unit, amount: fc.nat(20) }),
  of('spell', {
    unit,
    target,
    damage: fc.constant('3d6 fire'),
    save: fc.constant('dex'),
    dc: between(8, 18),
  }),
  of('rally', { unit }),
  of('leaderFalls', { unit, leader: fc.nat(1) }),
  settings5e.map((settings) => ({ kind: 'settings', ...settings })),
);

/** A well-formed command for the battle as it stands. The rules may still refuse it. */
export function aim5e(battle, intent) {
  const standing = battle.units.filter(({ hp, withdrawn }) => hp > 0 && !withdrawn);
  const due = standing.find(({ morale }) => morale === 'test due');
  if (due) return { kind: 'routTest', unit: due.id };
  const command = Object.fromEntries(
    Object.entries(intent).filter(([, value]) => value !== undefined),
  );
  if (!('unit' in command)) return command;
  const actor = standing[command.unit % standing.length];
  if (!actor) return { kind: 'endTurn' };
  if (!('target' in command)) return { ...command, unit: actor.id };
  const enemies = standing.filter(({ side }) => side !== actor.side);
  const enemy = enemies[command.target % enemies.length];
  return enemy ? { ...command, unit: actor.id, target: enemy.id } : { kind: 'endTurn' };
}
