import fc from 'fast-check';
import * as v from 'valibot';
import { MAX_ACTION_COMMANDS } from '../../src/core/limits';
import { orRefuse } from '../../src/core/problem';
import { regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { autoPlay } from '../../src/engine/auto-play';
import { commandSchema } from '../../src/engine/command';
import { perform } from '../../src/engine/order';
import { victorOf } from '../../src/engine/report';
import { deployed, mirrored } from '../support/armies';
import { battle35, creature35, DWARF, melee, OGRE, ORC, ranged, troop } from '../support/battle35';
import { battleOf5e, battles5e } from '../support/battles5e';
import { goblin, guard, orc } from '../support/creatures5e';
import { battles35 } from '../support/generate35';

const ELF = creature35('Elf', 'Medium', 4, 15, [
  [melee('longsword', 2, '1d8+1')],
  [ranged('longbow', 3, '1d8')],
]);
const SHEEP = creature35('Sheep', 'Medium', 4, 10, []);

/** Auto-plays as the sidebar does, then performs the order as the server does, after a trip in JSON. */
function play(battle, span, terms = undefined) {
  const { order, cutShort } = orRefuse(autoPlay(battle, span, terms));
  const sent = JSON.parse(JSON.stringify(order));
  return { ...orRefuse(perform(battle, sent)), commands: sent.commands, cutShort };
}

/** The units act in the order given. */
const inOrder = (battle) => ({
  ...battle,
  units: battle.units.map((unit, i) => ({ ...unit, initiative: 20 - i })),
});
const of = (commands, unit) => commands.filter((command) => command.unit === unit);

describe.each([
  ['3.5e', battles35],
  ['5e', battles5e],
])('generated %s battles', (edition, battles) => {
  const grounds = fc
    .tuple(battles, fc.constantFrom('open', 'map', 'partly'))
    .map(([battle, on]) => {
      if (on === 'open') return battle;
      const { units, ...mapped } = deployed(battle);
      const isOff = (i) => on === 'partly' && i % 3 === 0;
      return {
        ...mapped,
        units: units.map((unit, i) => (isOff(i) ? { ...unit, place: [] } : unit)),
      };
    });

  test('are fought to a finish by valid commands that break no rule', () => {
    const schema = v.array(commandSchema(edition));
    fc.assert(
      fc.property(grounds, (start) => {
        const { battle, commands, cutShort } = play(start, 'battle');
        v.parse(schema, commands);
        expect(victorOf(battle) === null).toBe(cutShort === 'stalemate');
      }),
      { seed: 8, numRuns: 120 },
    );
  });

  test('can be played in any mix of spans', () => {
    const spans = fc.array(fc.constantFrom('turn', 'side', 'round'), { minLength: 8 });
    fc.assert(
      fc.property(grounds, spans, (start, chosen) => {
        let { battle } = orRefuse(perform(start, { commands: [{ kind: 'begin' }] }));
        for (const span of chosen) {
          if (victorOf(battle) !== null) break;
          const { round } = battle;
          battle = play(battle, span === 'turn' ? { unit: battle.turn } : span).battle;
          if (span === 'round' && !victorOf(battle)) expect(battle.round).toBe(round + 1);
        }
      }),
      { seed: 9, numRuns: 40 },
    );
  });
});

test('3.5e regiments throw on the way in, then meet one rank deep', () => {
  const start = inOrder(battle35(troop(ORC, 400), troop(SHEEP, 10_000)));
  const attacks = of(play(start, 'battle').commands, 'U1').slice(0, 5);
  expect(
    attacks.map(({ kind, distance, targets }) => [kind, distance, targets[0].squares]),
  ).toEqual([
    ['volley', 90, 100],
    ['volley', 60, 100],
    ['volley', 30, 100],
    ['volley', 30, 100],
    ['melee', undefined, 40],
  ]);
});

test('the terms set the opening distance and the overlap', () => {
  const start = inOrder(battle35(troop(ORC, 400), troop(SHEEP, 10_000)));
  const { commands } = play(start, { unit: 'U1' }, { distance: 0, ranks: 3 });
  expect(commands.find(({ kind }) => kind === 'melee').targets).toEqual([
    { id: 'U2', squares: 120 },
  ]);
});

test('turn after turn with no map, the armies still close', () => {
  let battle = inOrder(battle35(troop(ORC, 400), troop(SHEEP, 10_000)));
  const distances = [];
  for (let turn = 0; turn < 6; turn++) {
    const played = play(battle, { unit: battle.turn ?? 'U1' });
    distances.push(...played.commands.flatMap(({ distance }) => distance ?? []));
    battle = played.battle;
  }
  expect(distances).toEqual([90, 60, 30]);
});

test.each([
  ['with no map', (battle) => battle],
  ['on the map', deployed],
])('archers under Charge stand and shoot %s, and draw swords once reached', (_, ground) => {
  const start = ground(
    inOrder(battle35({ ...troop(ELF, 100), orders: 'Charge' }, troop({ ...DWARF, hp: 40 }, 40))),
  );
  const kinds = of(play(start, 'battle').commands, 'U1').map(({ kind }) => kind);
  expect(kinds.join(' ')).toMatch(/^(volley ){3,}melee/);
});

test('on the map, walking into ogres gives them an attack of opportunity', () => {
  const still = { ...OGRE, speed: 0, hp: 200 };
  const start = deployed(
    inOrder(battle35(troop({ ...ORC, hp: 50, speed: 200 }, 25), troop(still, 8))),
  );
  expect(of(play(start, { unit: 'U1' }).commands, 'U2')).toMatchObject([{ opportunity: true }]);
});

test('a side plays until another side is up, and a unit out of turn leaves the turn alone', () => {
  const armies = mirrored((side) => [troop(ORC, 25, { side }), troop(ORC, 25, { side })]);
  const { battle } = play(inOrder(battle35(...armies)), 'side');
  expect([battle.round, battle.turn]).toEqual([1, 'U3']);
  const out = play(battle, { unit: 'U4' });
  expect([out.commands.map(({ kind }) => kind), out.battle.turn]).toEqual([['volley'], 'U3']);
});

describe.each([
  ['by initiative', false],
  ['by sides', true],
])('5e %s', (_, bySides) => {
  test.each([
    ['with no map', (battle) => battle],
    ['on the map', deployed],
  ])('%s, regiments charge, test, flee and rally', (_, ground) => {
    const armies = [regiment5e(orc, 'Horde'), regiment5e(guard, 'Town')];
    const events = [1, 2, 3].flatMap(
      (seed) => play(ground(battleOf5e(armies, { bySides }, seed)), 'battle').events,
    );
    expect(events.some(({ plan }) => plan?.charge === 'made')).toBe(true);
    expect(events.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['routTested', 'rallied']),
    );
  });
});

test('5e archers close to their normal range and no further', () => {
  const start = inOrder(
    battleOf5e([regiment5e(goblin, 'A'), regiment5e({ ...guard, speed: 0 }, 'B')]),
  );
  const orders = of(play(start, 'battle').commands, 'U1');
  expect(orders.filter(({ kind }) => kind === 'march').map(({ hexes }) => hexes)).toEqual([3, 1]);
  expect(orders.at(-1)).toMatchObject({ kind: 'attack', ranged: true, distance: 8 });
});

test('a fight that nobody can win stops, and says why', () => {
  const played = play(battle35(...mirrored((side) => [troop(SHEEP, 8, { side })])), 'battle');
  expect(played.cutShort).toBe('stalemate');
});

test('a battle too long for one action stops at the end of a turn, and can be taken up again', () => {
  const tough = { ...ORC, hp: 2000 };
  const start = battle35(...mirrored((side) => Array(6).fill(troop(tough, 8, { side }))));
  const { commands, cutShort, battle } = play(start, 'battle');
  expect([cutShort, commands.at(-1).kind]).toEqual(['full', 'endTurn']);
  expect(commands.length).toBeLessThanOrEqual(MAX_ACTION_COMMANDS);
  expect(play(battle, 'round').battle.round).toBe(battle.round + 1);
});

test('one side alone is refused', () => {
  expect(autoPlay(battle35(troop(ORC, 25)), 'round').problem).toMatch(/two sides/);
});
