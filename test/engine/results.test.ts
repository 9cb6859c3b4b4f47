import { storyOf } from '../../src/core/story';
import { perform } from '../../src/engine/order';
import { forPlayers, lastResults } from '../../src/engine/results';
import { battle35, DWARF, ORC, troop } from '../support/battle35';

const field = battle35(
  troop(ORC, 25, { name: 'Orcs 2' }),
  troop(DWARF, 40),
  troop(ORC, 8, { name: 'Orcs', hidden: true }),
);

test.each([
  [
    'Orcs 2 hit Dwarves 4 times for 41 (2d4+4, AP 14 v AC 16: -2 each). Dwarves 1,600 → 1,559, lose 1 block.',
    'Orcs 2 hit Dwarves 4 times for 41. Dwarves lose 1 block.',
  ],
  [
    'Pikemen attack Goblins and hit (14 v 13) for 7 damage = 7 units. Goblins 25 → 18.',
    'Pikemen attack Goblins and hit for 7 damage = 7 units.',
  ],
  ['Guards take 19 damage. Guards 2 from 990 → 971 hp, 89 units left.', 'Guards take 19 damage.'],
  ['Bryn takes 12: 9 → -3, dying.', 'Bryn takes 12, dying.'],
])('the players read what happened, but not what anyone has left: %s', (line, told) => {
  expect(forPlayers(field, field, storyOf(line))).toEqual([told]);
});

test('moves, turns, recruits and whatever touches a hidden unit are no results', () => {
  const commands = [
    { kind: 'setMap', width: 60, height: 40 },
    { kind: 'begin' },
    { kind: 'damage', unit: 'U1', amount: 3 },
    { kind: 'damage', unit: 'U3', amount: 4 },
    { kind: 'melee', unit: 'U2', targets: [{ id: 'U3', squares: 1 }] },
    { kind: 'shift', unit: 'U2', dx: 1, dy: 0 },
    { kind: 'recruit', unit: 'U2', members: 4 },
    { kind: 'edit', unit: 'U2', name: 'Guards' },
    { kind: 'endTurn' },
  ];
  expect(perform(field, { commands, overrule: true }).story.results).toEqual(['Orcs 2 take 3.']);
});

test('the last five are shown, newest first, without any whose unit has hidden since', () => {
  const lines = ['1', '2', 'Orcs 2 take 3.', '4', 'Orcs take 5.', '6', '7'];
  expect(lastResults(field, lines)).toEqual(['7', '6', '4', 'Orcs 2 take 3.', '2']);
});
