import { findUnit } from '../../src/core/battle';
import { orRefuse } from '../../src/core/problem';
import { regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { perform } from '../../src/engine/order';
import { step } from '../../src/engine/step';
import { tell } from '../../src/engine/tell';
import { EDITIONS, startGame } from '../storage/support';
import { battle35, ORC, troop } from '../support/battle35';
import { battleOf5e } from '../support/battles5e';
import { orc } from '../support/creatures5e';
import { scriptedDice } from '../support/dice';

const END = { kind: 'endTurn' };
const setTo = (unit, initiative) => ({ kind: 'edit', unit, initiative });
const named = (recruit) =>
  [20, 15, 10, 5].map((initiative, i) => ({ ...recruit(), name: 'ABCD'[i], initiative }));

describe.each([
  ['3.5e', () => battle35(...named(() => troop(ORC, 8)))],
  ['5e', () => battleOf5e(named(() => regiment5e(orc, 'Horde')))],
])('turns in %s', (_, field) => {
  const played = (battle, ...commands) => orRefuse(perform(battle, { commands })).battle;
  const begun = () => played(field(), { kind: 'begin' });
  /** Who acts at each End turn from here, with a | where a round ends. */
  function order(start, turns) {
    let [battle, told] = [start, ''];
    for (let i = 0; i < turns; i++) {
      const { round } = battle;
      battle = played(battle, END);
      told += (battle.round > round ? '|' : '') + findUnit(battle, battle.turn).name;
    }
    return told;
  }

  test('case 80: an initiative lowered before acting is a delay', () => {
    expect(order(played(begun(), setTo('U1', 7)), 8)).toBe('BCAD|BCAD');
  });

  test('case 81: one raised on its own turn gives nobody a second', () => {
    expect(order(played(begun(), END, END, setTo('U3', 25)), 3)).toBe('D|CA');
  });

  test('case 82: a tied unit that is removed on its turn gives nobody a second', () => {
    const battle = played(begun(), END, setTo('U2', 20), { kind: 'remove', unit: 'U2' });
    expect(order(battle, 3)).toBe('CD|A');
  });

  test('one that has acted is not delayed, and one raised past the count still acts', () => {
    const battle = begun();
    const spent = { ...battle.units[0], thisTurn: { ...battle.units[0].thisTurn, attacked: true } };
    const edited = played(
      { ...battle, units: battle.units.with(0, spent) },
      setTo('U1', 7),
      setTo('U4', 30),
    );
    expect(order(edited, 4)).toBe('DBC|D');
  });

  test('Delay lets the next unit go first, as often as it is pressed', () => {
    const once = perform(begun(), { commands: [{ kind: 'delay' }] });
    expect(once.story.line).toBe('A will wait until after B. B to act.');
    expect(order(once.battle, 5)).toBe('ACD|BA');
    expect(order(played(once.battle, END, { kind: 'delay' }), 3)).toBe('AD|B');
    const close = played(begun(), setTo('U3', 14), { kind: 'delay' });
    expect(order(close, 3)).toBe('ACD');
    expect(
      perform(played(begun(), END, END, END), { commands: [{ kind: 'delay' }] }).problem,
    ).toMatch(/^Nobody is left/);
  });

  test('a battle with no list of turns goes on from its count', () => {
    const older = { ...played(begun(), END), hadTurn: [] };
    expect(order(played(older, setTo('U4', 30)), 3)).toBe('DC|D');
    expect(order({ ...older, units: older.units.toSpliced(1, 1) }, 3)).toBe('CD|A');
  });
});

test('the initiative line is in the order of play, in whole numbers that can be read aloud', () => {
  const battle = battle35(troop(ORC, 8), troop(ORC, 8, { name: 'Orcs 2' }));
  const { events } = step(battle, { kind: 'begin' }, scriptedDice(8, 8, 3, 14));
  expect(tell(battle, events).line).toBe(
    'Initiative: Orcs 2 on 8, Orcs 8. Round 1. Orcs 2 to act.',
  );
});

test('an effect runs down once a round when a unit is raised past the count', () => {
  const bless = { kind: 'addEffect', unit: 'U1', name: 'Bless', terms: '5 rounds' };
  const commands = [{ kind: 'begin' }, END, bless, END, setTo('U4', 30), END, END, END, END];
  const { battle } = perform(battle35(...named(() => troop(ORC, 8))), { commands });
  expect([battle.round, battle.turn, battle.units[0].effects[0].rounds]).toEqual([2, 'U2', 4]);
});

test('5e sides each move and fight once, whatever is done to their initiative', () => {
  const sides = ['Red', 'Blue', 'Green'].map((side) => regiment5e(orc, side));
  let { battle } = perform(battleOf5e(sides, { bySides: true }), { commands: [{ kind: 'begin' }] });
  const turns = [];
  while (battle.round === 1) {
    turns.push(`${battle.phase} ${battle.side}`);
    battle = perform(battle, { commands: [setTo(battle.turn, -turns.length), END] }).battle;
  }
  expect(new Set(turns).size).toBe(6);
  expect(turns).toHaveLength(6);
});

test('the Init column shows whole numbers, though it holds the roll-offs', () => {
  const { tab } = startGame(EDITIONS[0]);
  tab.type(tab.cell('Orcs', 'Init'), '18.14');
  expect(tab.look(tab.cell('Orcs', 'Init')).numberFormat).toBe('0');
});
