import { orRefuse } from '../../src/core/problem';
import { lone5e, muster5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { autoPlay } from '../../src/engine/auto-play';
import { perform } from '../../src/engine/order';
import { battle35, DWARF, OGRE, ORC, troop, WIZARD } from '../support/battle35';
import { battleOf5e } from '../support/battles5e';
import { fighter, guard, orc } from '../support/creatures5e';

const after = (battle, ...commands) => orRefuse(perform(battle, { commands })).battle;
const begun = (battle) =>
  after(
    { ...battle, units: battle.units.map((unit, i) => ({ ...unit, initiative: 30 - i })) },
    { kind: 'begin' },
  );

function click(battle) {
  const ending = () => [{ kind: 'endTurn' as const }];
  const { order } = orRefuse(autoPlay(battle, { ending }, { distance: 10, ranks: 1 }));
  const actors = new Set(order.commands.flatMap((it) => ('unit' in it ? it.unit : [])));
  return { ...orRefuse(perform(battle, order)), actors: [...actors] };
}

const charging = (unit) => ({ ...unit, orders: 'Charge' });
const orcs = charging(troop(ORC, 400, { side: 'Horde' }));
const dwarves = charging(troop(DWARF, 400, { side: 'Hold' }));
const wizard = troop(WIZARD, 1, { side: 'Hold', role: 'pc', hp: 5000 });

test("it stops before each player's turn, and ends one without playing it", () => {
  const first = click(begun(battle35(orcs, wizard, { ...dwarves, orders: 'Manual' })));
  expect([first.battle.turn, first.actors]).toEqual(['U2', ['U1']]);
  expect(first.story.line).toMatch(/ Round 1: Wizard\.$/);
  const second = click(first.battle);
  expect([second.battle.turn, second.actors]).toEqual(['U3', []]);
  expect(click(second.battle).battle).toMatchObject({ round: 2, turn: 'U2' });
});

test('with no player left it stops with the round', () => {
  const { battle } = click(begun(battle35(orcs, dwarves, { ...wizard, hp: -5 })));
  expect(battle).toMatchObject({ round: 2, turn: 'U1' });
});

test('the account names no hidden unit or side, not even when its turn is next, and the DM has the rest', () => {
  const ogres = { ...charging(troop(OGRE, 8, { side: 'Ambush' })), hidden: true };
  const { story, actors } = click(begun(battle35(ogres, orcs, dwarves)));
  expect(actors).toContain('U1');
  expect(story.line).toMatch(/In all, .* Round 2: Orcs\.$/);
  expect([story.line, ...story.results].join()).not.toMatch(/Ogre|Ambush|→/);
  expect(story.dice.join()).toContain('Ogres');
});

test('the account of twenty units stays short', () => {
  const { story } = click(
    begun(
      battle35(
        ...Array.from({ length: 20 }, (_, i) => ({
          ...(i % 2 ? orcs : dwarves),
          name: `Company ${i}`,
        })),
      ),
    ),
  );
  expect(story.line).toMatch(
    /and \d+ more fight\. In all, Hold loses [\d,]+ and Horde loses [\d,]+\./,
  );
  expect(story.line.length).toBeLessThan(300);
});

test('a 5e regiment with a PC in its ranks is a player’s, unless it has orders', () => {
  const company = muster5e(
    { troops: [{ creature: guard, count: 60 }], leaders: [fighter] },
    'Town',
  );
  const against = (unit) => click(begun(battleOf5e([regiment5e(orc, 'Horde', 30), unit]))).battle;
  expect(against(company)).toMatchObject({ round: 1, turn: 'U2' });
  expect(against(charging(company))).toMatchObject({ round: 2, turn: 'U1' });
});

test("by sides, it stops at the players' phases, and plays their allies as each ends", () => {
  const units = [
    regiment5e(orc, 'Horde', 30),
    regiment5e(guard, 'Town', 60),
    lone5e(fighter, 'Town'),
  ];
  let battle = after(
    battleOf5e(
      units.map((it, i) => (i < 2 ? charging(it) : it)),
      { bySides: true },
    ),
    { kind: 'begin' },
  );
  const acted = [];
  for (let i = 0; i < 3; i++) {
    const played = click(battle);
    battle = played.battle;
    acted.push(...played.actors);
    expect(battle.side).toBe('Town');
  }
  expect(new Set(acted)).toEqual(new Set(['U1', 'U2']));
});
