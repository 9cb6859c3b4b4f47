import fc from 'fast-check';
import { IDLE } from '../../src/core/battle';
import { answerRoll } from '../../src/core/dice/physical';
import { aimedAt, patternOf } from '../../src/editions/dnd35/map/aiming';
import { threatOf } from '../../src/editions/dnd35/map/facts';
import { footprintOf, gapOf } from '../../src/editions/dnd35/map/map-rules';
import { advance35, opportunities } from '../../src/editions/dnd35/map/moves';
import { castOver } from '../../src/editions/dnd35/map/spells';
import { presetOf } from '../../src/editions/dnd35/rules/presets';
import { boardOf, soundBoardOf } from '../../src/engine/edition';
import { dueRollOf, perform } from '../../src/engine/order';
import { burst } from '../../src/map/areas';
import { paces, reachPaces, squaresWithin } from '../../src/map/squares';
import { makePlace } from '../../src/storage/codecs/places';
import { ordersFor, withFacts, withTargets } from '../../src/ui/edition-page';
import { DWARF, HILL_GIANT, OGRE, ORC, troop, WIZARD } from '../support/battle35';
import { cellsOf, footprints, groupsOf, holds, named, points } from './brute';
import { at, click, MAP, squareField } from './field';

const [horde, hold] = [{ side: 'Horde' }, { side: 'Hold' }];
const orcs = (place) => at(place, troop(ORC, 4 * place.split(' ').length, horde));
const dwarves = (place) => at(place, troop(DWARF, 4 * place.split(' ').length, hold));
const END = { kind: 'endTurn' };
const volleyAt = (id) => ({
  kind: 'volley',
  unit: 'U1',
  distance: 0,
  targets: [{ id, squares: 0 }],
});
const slumber = {
  kind: 'spell',
  name: 'Deep Slumber',
  ...presetOf('Deep Slumber').terms(5),
  save: undefined,
  targets: [],
};

describe("the source's examples", () => {
  test('a Large creature inside a dwarf regiment takes 4 attacks', () => {
    const battle = squareField(dwarves('C3 E3 C5 E5'), at('D4', troop(OGRE, 1, horde)));
    expect(click(battle, END).story.line).toMatch(/^Dwarves hit Ogre 4 times/);
  });

  test('an ogre regiment threatens the ring around it', () => {
    const ogres = at('E5 I5', troop(OGRE, 8, horde));
    const threatened = squaresWithin(footprintOf(ogres), threatOf(ogres), MAP, reachPaces);
    const ring = threatened.filter(({ away }) => away > 0);
    expect(ring).toHaveLength(10 * 6 - 8 * 4);
    const wizard = troop(WIZARD, 1, hold);
    const isHit = (square) =>
      ordersFor(squareField(ogres, { ...wizard, place: [square] }), END)[0].kind === 'reach';
    expect(named(cellsOf({ place: [{ x: 0, y: 0 }], blockSize: 16 }).filter(isHit))).toEqual(
      named(ring),
    );
    expect(threatOf(orcs('A1'))).toBe(0);
  });

  test('a 10-ft burst can cover two blocks, and those very blocks fall asleep', () => {
    const battle = squareField(at('C3 E3 G3 C5 E5 G5', troop(ORC, 25, horde)));
    const { units } = click(
      battle,
      castOver(boardOf(battle), slumber, burst({ x: 5, y: 4 }, 2)),
    ).battle;
    expect(units.map((unit) => [unit.members, makePlace(unit.place)])).toEqual([
      [17, 'C3 G3 C5 G5'],
      [8, 'E3 E5'],
    ]);
    expect(withFacts(battle, { ...slumber, targets: [{ id: 'U1' }] }).targets[0].blocks).toBe(2);
  });
});

describe('ending a turn', () => {
  const battle = squareField(
    at('E5 E9', troop(OGRE, 8, horde)),
    dwarves('H5 J5'),
    dwarves('I9'),
    at('F12', troop(WIZARD, 1, hold)),
    dwarves('K12'),
    orcs('C5'),
  );

  test('hits every enemy overlapped, then those in reach, and no friend', () => {
    expect(ordersFor(battle, END)).toEqual([
      {
        kind: 'melee',
        unit: 'U1',
        targets: [
          { id: 'U2', squares: 2 },
          { id: 'U4', squares: 1 },
        ],
      },
      { kind: 'reach', unit: 'U1', targets: [{ id: 'U3' }] },
      END,
    ]);
  });

  test('does not hit again those that the DM has rolled for', () => {
    const rolled = click(battle, {
      kind: 'melee',
      unit: 'U1',
      targets: [{ id: 'U2', squares: 4 }],
    });
    expect(ordersFor(rolled.battle, END)[0].targets).toEqual([{ id: 'U4', squares: 1 }]);
  });

  test('does nothing for a regiment off the map, whose typed facts stand', () => {
    const off = click(battle, { kind: 'place', unit: 'U1', place: [] }).battle;
    const melee = { kind: 'melee', unit: 'U1', targets: [{ id: 'U5', squares: 3 }] };
    expect([ordersFor(off, END), withFacts(off, melee), withTargets(off, melee)]).toEqual([
      [END],
      melee,
      melee,
    ]);
  });
});

describe('a volley', () => {
  test('covers Factor touching squares, and counts who is under them', () => {
    holds([footprints, footprints, points], (a, b, aim) => {
      const standing = ({ place, blockSize }, more) => ({
        ...troop(blockSize === 4 ? OGRE : DWARF, 4 * place.length, more),
        place,
      });
      fc.pre(a.blockSize > 1 && b.blockSize > 1);
      const battle = squareField(
        orcs('AM1 AM3 AM5 AM7 AM9 AM11 AM13'),
        standing(a, hold),
        standing(b, horde),
      );
      const volley = aimedAt(boardOf(battle), volleyAt('U2'), aim);
      const pattern = patternOf(boardOf(battle), volley);
      expect([new Set(named(pattern)).size, groupsOf(pattern), pattern[0]]).toEqual([7, 1, aim]);
      const count = (it) =>
        named(cellsOf(it)).filter((name) => named(pattern).includes(name)).length;
      expect(volley.targets).toEqual(
        [
          { id: 'U2', squares: count(a) },
          { id: 'U3', squares: count(b) },
        ].filter((it) => it.squares),
      );
    });
  });

  test('spares friends beside the target, and knows a shooter in melee', () => {
    const battle = squareField(orcs('A1 A3 A5 A7 A9 A11'), dwarves('K5'), orcs('I5 K3 M5'));
    expect(withFacts(battle, volleyAt('U2'))).toMatchObject({
      distance: 45,
      targets: [{ id: 'U2', squares: 4 }],
      engaged: false,
    });
    const caught = squareField(orcs('A1'), dwarves('K5'), dwarves('B2'));
    expect(withFacts(caught, volleyAt('U2')).engaged).toBe(true);
  });

  test('keeps a target that the DM adds, and is aimed afresh at a new first target', () => {
    const battle = squareField(orcs('A1 A3'), dwarves('K5'), dwarves('K15'));
    const volley = withFacts(battle, volleyAt('U2'));
    const added = [...volley.targets, { id: 'U3', squares: 1 }];
    expect(withFacts(battle, { ...volley, targets: added }).targets).toEqual(added);
    expect(withFacts(battle, { ...volley, targets: added.slice(1) })).toMatchObject({
      aim: { x: 10, y: 14 },
      targets: [{ id: 'U3', squares: 2 }],
    });
  });

  test('lands on whoever is under its scatter, friends too', () => {
    const battle = squareField(orcs('A5 A7 A9 A11'), dwarves('W5'), orcs('W8'));
    const volley = withFacts(battle, volleyAt('U2'));
    let rolls = {};
    for (const face of ['4', '5'])
      rolls = answerRoll(rolls, dueRollOf(battle, { commands: [volley], rolls }), face);
    expect(ordersFor(battle, volley, rolls)[0].landed).toEqual([{ id: 'U3', squares: 4 }]);
  });
});

test('leaving a threatened square gives an attack of opportunity, but a 5-ft step does not', () => {
  const battle = squareField(
    dwarves('I5'),
    at('E5', troop(OGRE, 4, horde)),
    at('P1', troop(HILL_GIANT, 1, horde)),
    orcs('K5'),
  );
  const attacks = (x, y) =>
    opportunities(boardOf(battle), battle.units[0], { x, y }).map(
      ({ attack }) => `${attack.kind} ${attack.unit}`,
    );
  expect(attacks(1, 0)).toEqual([]);
  const walked = { ...battle.units[0], thisTurn: { ...IDLE, moved: 1 } };
  expect(opportunities(boardOf(battle), walked, { x: 1, y: 0 })).toHaveLength(1);
  expect(attacks(2, 0)).toEqual(['reach U2']);
  expect(attacks(4, -1)).toEqual(['reach U2']);
  expect(attacks(12, -2)).toEqual(['reach U2', 'strike U3']);
});

test('an advance keeps to its speed and arrives', () => {
  holds([footprints, footprints, fc.nat(3)], (a, b, gap) => {
    fc.pre(a.blockSize === 2 && b.blockSize === 2);
    let battle = squareField(orcs(makePlace(a.place)), dwarves(makePlace(b.place)));
    for (let turn = 0; turn < 12 && gapOf(...battle.units) > gap; turn++) {
      const shift = advance35(boardOf(battle), ...battle.units, 4, gap);
      expect(paces(shift.dx, shift.dy)).toBeLessThanOrEqual(4);
      battle = click(battle, shift).battle;
    }
    expect(gapOf(...battle.units)).toBeLessThanOrEqual(gap);
  });
});

test('a battle on the map deals the damage of the same battle with typed facts', () => {
  const onMap = squareField(
    orcs('E5 E7 E9 C5 C7 C9'),
    dwarves('O5 O7 O9 O11 O13 Q5 Q7 Q9 Q11 Q13'),
    at('I13 I17', troop(OGRE, 8, horde)),
  );
  const move = (unit, dx, dy) => ({ kind: 'shift', unit, dx, dy });
  const clicks = [
    volleyAt('U2'),
    move('U1', 6, 0),
    END,
    move('U2', -3, 0),
    END,
    move('U3', 0, 2),
    END,
    END,
  ];
  const hit = (unit, ...targets) => ({
    kind: 'melee',
    unit,
    targets: targets.map(([id, squares]) => ({ id, squares })),
  });
  const typed = [
    { ...volleyAt('U2'), distance: 45, targets: [{ id: 'U2', squares: 6 }] },
    END,
    hit('U2', ['U1', 6], ['U3', 2]),
    END,
    { kind: 'reach', unit: 'U3', targets: [{ id: 'U2' }] },
    END,
    hit('U1', ['U2', 6]),
    END,
  ];
  let battle = onMap;
  const lines = clicks.flatMap((command) => {
    const done = click(battle, withFacts(battle, command));
    battle = done.battle;
    return command.kind === 'shift' ? [] : done.story.line;
  });
  const bare = { ...onMap, map: null, units: onMap.units.map((unit) => ({ ...unit, place: [] })) };
  const byHand = perform(bare, { commands: typed });
  expect(lines.join('\n')).toBe(byHand.story.line);
  expect(battle.units.map(({ hp }) => hp)).toEqual(byHand.battle.units.map(({ hp }) => hp));
});

test('so do generated battles, whose typed facts are counted square by square', () => {
  const KINDS = {
    1: (side) => troop(WIZARD, 1, side),
    2: (side, blocks) => troop(side === horde ? ORC : DWARF, 4 * blocks, side),
    4: (side, blocks) => troop(OGRE, 4 * blocks, side),
  };
  const shared = (a, b) => named(cellsOf(a)).filter((it) => named(cellsOf(b)).includes(it)).length;
  const touches = (a, b) =>
    cellsOf(a).some((p) => cellsOf(b).some((q) => Math.hypot(p.x - q.x, p.y - q.y) < 2));
  function countedByHand(battle, unit) {
    if (unit.role !== 'regiment') return [];
    const foes = battle.units.filter((it) => it.side !== unit.side && it.hp > 0);
    const squares = (foe) => shared(footprintOf(unit), footprintOf(foe));
    const overlapped = foes.filter(squares).map((foe) => ({ id: foe.id, squares: squares(foe) }));
    const reached = foes
      .filter((foe) => unit.base.reach > 5 && !squares(foe))
      .filter((foe) => touches(footprintOf(unit), footprintOf(foe)))
      .map(({ id }) => ({ id }));
    return [
      { kind: 'melee', unit: unit.id, targets: overlapped },
      { kind: 'reach', unit: unit.id, targets: reached },
    ].filter(({ targets }) => targets.length > 0);
  }
  let blows = 0;
  const armies = fc.array(footprints, { minLength: 2, maxLength: 4 });
  holds(
    [armies],
    (stands) => {
      let mapped = squareField(
        ...stands.map(({ place, blockSize }, i) => ({
          ...KINDS[blockSize](i % 2 ? hold : horde, place.length),
          place: blockSize === 1 ? place.slice(0, 1) : place,
        })),
      );
      mapped = soundBoardOf(mapped).battle;
      let typed = { ...mapped, map: null, units: mapped.units.map((it) => ({ ...it, place: [] })) };
      for (let turn = 0; turn < 8 && mapped.turn; turn++) {
        const acting = () => mapped.units.find(({ id }) => id === mapped.turn);
        const foe = mapped.units.find((it) => it.side !== acting().side && it.hp > 0);
        const move = foe && advance35(boardOf(mapped), acting(), foe, 6);
        if (move) mapped = click(mapped, move).battle;
        const facts = countedByHand(mapped, acting());

        const byHand = perform(typed, { commands: [...facts, END] });
        const onMap = click(mapped, END);
        expect(byHand.story.line).toBe(onMap.story.line);
        [mapped, typed] = [onMap.battle, byHand.battle];
        blows += facts.length;
      }
    },
    40,
  );
  expect(blows).toBeGreaterThan(80);
});

test('a move is told as a sentence', () => {
  const battle = squareField(orcs('E5 E7'), at('P1', troop(HILL_GIANT, 1, hold)));
  const told = (unit, dx, dy) => click(battle, { kind: 'shift', unit, dx, dy }).story.line;
  expect(told('U1', 4, 0)).toBe('Orcs move 20 ft east.');
  expect(told('U2', -2, 2)).toBe('Hill Giant moves 15 ft south-west.');
});
