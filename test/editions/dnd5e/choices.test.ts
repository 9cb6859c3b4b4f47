import { draftFor, firstChoice } from '../../../src/editions/dnd5e/page/choices';
import { lone5e, regiment5e } from '../../../src/editions/dnd5e/rules/muster';
import { at, hexField } from '../../map/field';
import { fighter, guard, mage, orc, pikeman } from '../../support/creatures5e';
import { fight, troops } from './play';

const opening = (battle, place = 0, last = undefined) =>
  firstChoice(battle, battle.units[place], last);

test('with no map, the first blow is a charge and the answer is not', () => {
  const game = fight([troops('Horde', orc), troops('Town', guard)]);
  expect(opening(game.battle)).toMatchObject({ kind: 'attack', target: 'U2', charging: true });
  game.attack({ charging: true }, 5, 20);
  expect([0, 1].map((place) => opening(game.battle, place).charging)).toEqual([
    undefined,
    undefined,
  ]);
});

test.each([
  ['I8', pikeman, { kind: 'attack', charging: undefined }],
  ['J8', pikeman, { kind: 'march', target: 'U2' }],
  ['K8', orc, { kind: 'attack' }],
  ['L8', orc, { kind: 'march', target: 'U2' }],
])('on the map, a unit advances unless it can strike an enemy at %s', (hex, creature, draft) => {
  const battle = hexField(
    at('H8', regiment5e(creature, 'Horde')),
    at(hex, regiment5e(guard, 'Town')),
  );
  expect(opening(battle)).toMatchObject(draft);
});

test('a PC kept out of the attack is offered their own, in the same charge', () => {
  const game = fight([troops('Town', guard, { leaders: [fighter] }), troops('Horde', orc)]);
  game.play({ kind: 'begin' }, [20, 1]);
  const last = { ...opening(game.battle), joined: false };
  game.play(last, [5, 20]);
  const own = opening(game.battle, 0, last);
  expect(own).toMatchObject({ by: 0, target: 'U2', charging: true });
  game.play(own, [5, 20]);
  expect(opening(game.battle, 0, own).by).toBeUndefined();
});

test("a spell's DC is its caster's", () => {
  const archmage = { ...mage, cr: 12, abilities: { int: 20, wis: 15 } };
  const { battle } = fight([
    troops('Town', guard, { leaders: [{ creature: mage }] }),
    lone5e({ creature: archmage }, 'Horde'),
  ]);
  expect(battle.units.map((unit) => draftFor('Spell', battle, unit).dc)).toEqual([14, 17]);
});
