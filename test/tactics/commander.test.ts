import { NO_DICE } from '../../src/core/dice/dice';
import { parsePowers } from '../../src/core/powers/notation';
import { orRefuse } from '../../src/core/problem';
import { autoPlay } from '../../src/engine/auto-play';
import { mapRulesOf } from '../../src/engine/edition';
import { perform } from '../../src/engine/order';
import { step } from '../../src/engine/step';
import { isManual, suggest } from '../../src/engine/suggest';
import { groundAt } from '../../src/map/ground';
import { complaintOfOrders, parseOrders } from '../../src/tactics/orders';
import { built, on } from '../map/ground';
import { deployed } from '../support/armies';
import { listed, mirrorMatch, mixedArmy } from '../support/mixed-armies';

const EDITIONS = ['3.5e', '5e'];
const ARCHER = { '3.5e': 'Elf', '5e': 'Scout' };

/**
 * Units as [side, creature, members, feet east, feet south, changes], on a map unless they have no
 * feet. It is the first one's turn, in round 1.
 */
function scene(rules, ...rows) {
  const start = listed(
    rules,
    rows.map((row) => [...row.slice(0, 3), '']),
  );
  const { feet, blocksOf, blockSizeOf } = mapRulesOf(start);
  const units = start.units.map((unit, i) => {
    const [, , , x, y, { powers = '', ...changes } = {}] = rows[i];
    const blockAt = (_, block) => ({ x: x / feet, y: y / feet + block * blockSizeOf(unit) });
    const place = x === undefined ? [] : Array.from({ length: blocksOf(unit) }, blockAt);
    const taught = (creature) => ({ ...creature, powers: parsePowers(powers) });
    const gifts = unit.base
      ? { base: taught(unit.base) }
      : { troops: unit.troops.map((it) => ({ ...it, creature: taught(it.creature) })) };
    return { ...unit, ...gifts, initiative: 20 - i, place, ...changes };
  });
  const map = rows[0][3] === undefined ? null : { width: 300 / feet, height: 200 / feet };
  return orRefuse(step({ ...start, units, map }, { kind: 'begin' }, NO_DICE)).battle;
}

/** Plays the first unit's turn, as the server would. */
function turn(battle) {
  const { order } = orRefuse(autoPlay(battle, { unit: 'U1' }));
  const after = orRefuse(perform(battle, order)).battle;
  const own = order.commands.filter(({ unit }) => unit === 'U1');
  const actions = own.filter(({ kind }) => kind !== 'shift' && kind !== 'march');
  const marks = actions.flatMap(
    (it) => it.targets?.map(({ id }) => id) ?? [it.target, ...(it.others ?? [])],
  );
  const { feet, gapOf } = mapRulesOf(battle);
  return {
    after,
    moved: actions.length < own.length,
    powers: actions.flatMap(({ power }) => power ?? []),
    marks: [...new Set(marks)],
    feetTo: (row) => feet * gapOf(after.units[0], after.units[row]),
  };
}

const FIREBALL = 'Blast (6d6 fire, 20-ft burst, range 200 ft, Dex DC 14 half, 1/day)';

test.each([
  ['', 'best', ''],
  [' hold. ', 'hold', ''],
  ['CHARGE', 'charge', ''],
  ['Attack  the Orcs', 'engage', 'the Orcs'],
  ['charge Orcs', 'engage', 'Orcs'],
  ['Guard: Aria', 'guard', 'Aria'],
  ['go to c4', 'go', 'c4'],
])('the orders "%s" are read', (text, kind, name) => {
  expect(parseOrders(text)).toEqual({ kind, name });
});

test.each([
  ['Dance', /Orcs cannot follow the orders "Dance". Type Charge, Hold/],
  ['Attack', /Attack or Guard and a unit/],
  ['Attack Elves', /no enemy of that name. Name one, such as Goblins/],
  ['Guard Goblins', /no friend of that name. Clear the orders/],
  ['Go to Z99', /no such place. Name one of its labels, or a cell/],
])('the orders "%s" are refused, with the fix', (orders, message) => {
  const battle = scene('5e', ['A', 'Orc', 8, 0, 0, { orders }], ['B', 'Goblin', 8, 100, 0]);
  expect(complaintOfOrders(battle, battle.units[0])).toMatch(message);
  expect(autoPlay(battle, 'round').problem).toMatch(message);
});

describe.each(EDITIONS)('%s', (rules) => {
  const orcs = (x, y, changes = {}) => ['A', 'Orc', 8, x, y, changes];
  const archers = (x, y, changes = {}) => ['A', ARCHER[rules], 8, x, y, changes];
  const foes = (x, y, changes = {}) => ['B', 'Gnoll', 8, x, y, changes];
  const wizard = (x, y, powers) => ['A', 'Wizard', 'PC', x, y, { powers }];
  const play = (...rows) => turn(scene(rules, ...rows));

  test('a PC is Manual until given orders', () => {
    const battle = scene(rules, wizard(0, 0, ''), foes(100, 0));
    const [pc, foe] = battle.units;
    const manual = [pc, { ...pc, orders: 'Auto' }, foe, { ...foe, orders: 'manual' }];
    expect(manual.map((unit) => isManual(battle, unit))).toEqual([true, false, false, true]);
  });

  test('Charge goes for the nearest foe, and Attack for the one that it names', () => {
    const field = [foes(70, 100), foes(150, 100, { name: 'Far' })];
    expect(play(orcs(100, 100, { orders: 'Charge' }), ...field).feetTo(1)).toBeLessThanOrEqual(10);
    expect(play(orcs(100, 100, { orders: 'Attack far' }), ...field).feetTo(2)).toBeLessThanOrEqual(
      20,
    );
  });

  test('Hold stays and shoots, and Shoot gives ground and shoots', () => {
    expect(play(archers(100, 100, { orders: 'Hold' }), foes(130, 100))).toMatchObject({
      moved: false,
      marks: ['U2'],
    });
    const shot = play(archers(100, 100, { orders: 'Shoot' }), foes(130, 100));
    expect(shot.marks).toEqual(['U2']);
    expect(shot.feetTo(1)).toBeGreaterThan(40);
  });

  test('Guard goes to its ward, and Go to its label', () => {
    const field = [archers(50, 100, { name: 'Ward' }), foes(280, 100)];
    expect(play(orcs(90, 100, { orders: 'Guard Ward' }), ...field).feetTo(1)).toBeLessThanOrEqual(
      20,
    );
    const battle = scene(rules, orcs(100, 100, { orders: 'Go to the Mill' }), ...field);
    const { x, y } = battle.units[0].place[0];
    const { after } = turn({ ...battle, labels: [{ x, y: y - 2, text: 'Mill' }] });
    expect(after.units[0].place[0].y).toBeLessThan(y - 1);
  });

  test('shots are concentrated on a wounded foe', () => {
    const troll = (x, hp) => ['B', 'Hill Giant', 1, x, 100, { hp }];
    expect(play(archers(100, 100), troll(170, 100), troll(20, 10)).marks).toEqual(['U3']);
  });

  test('a foe that cannot be hurt is passed over', () => {
    const battle = scene(rules, orcs(100, 100), foes(80, 100), foes(130, 100));
    const armoured = (it) => ({ ...it, ac: 60 });
    const [, near] = battle.units;
    const proof = near.base
      ? { ...near, base: armoured(near.base) }
      : { ...near, troops: [{ ...near.troops[0], creature: armoured(near.troops[0].creature) }] };
    expect(turn({ ...battle, units: battle.units.with(1, proof) }).marks).toEqual(['U3']);
  });

  test('foot go for the foe that threatens their archers', () => {
    const { marks } = play(orcs(100, 100), foes(70, 100), foes(130, 100), archers(160, 100));
    expect(marks).toEqual(['U3']);
  });

  test.each([
    ['on a map', 100, 130],
    ['with no map', undefined, undefined],
  ])('a wizard casts, and does not close, %s', (_, x, east) => {
    const played = play(wizard(x, 100, FIREBALL), foes(east && east + 30, 100), orcs(x && 20, 20));
    expect(played.powers).toEqual(['Blast']);
    expect(played.after.units[0].engaged ?? null).toBe(null);
  });

  test('a burst goes where it catches most, and never on a friend', () => {
    const [lone, pair] = [foes(100, 10), [foes(200, 100), foes(210, 100)]];
    expect(play(wizard(100, 100, FIREBALL), lone, ...pair).marks.sort()).toEqual(['U3', 'U4']);
    const screen = [orcs(190, 100), orcs(220, 100), orcs(200, 80), orcs(200, 120)];
    expect(play(wizard(100, 100, FIREBALL), lone, ...pair, ...screen).marks).toEqual(['U2']);
  });

  test('a breath is used in place of a weaker attack', () => {
    const powers = 'Fire Breath (12d6 fire, 60-ft cone, Dex DC 18 half, recharge 5-6)';
    const played = play(['A', 'Ogre', 1, 100, 100, { powers }], foes(130, 100), foes(150, 100));
    expect(played).toMatchObject({ powers: ['Fire Breath'], marks: ['U2', 'U3'] });
  });

  test('a breath leaves it its bonus action', () => {
    const powers =
      'Breath (12d6 fire, 60-ft cone, Dex DC 18 half, recharge 5-6); Spit (1d4 acid, range 60 ft, bonus action)';
    const battle = scene(
      rules,
      ['A', 'Ogre', 1, 100, 100, { powers }],
      ['B', 'Hill Giant', 1, 130, 100],
    );
    expect(turn(battle).powers).toEqual(['Breath', 'Spit']);
    expect(suggest(battle, 'U1').action.power).toBe('Breath');
  });

  test('a healer goes to a friend who is nearly down', () => {
    const friend = ['A', 'Fighter', 'PC', 120, 100, { hp: 2 }];
    const { after } = play(
      wizard(100, 100, 'Cure (heals 2d8, touch, 1/day)'),
      friend,
      foes(290, 0),
    );
    expect(after.units[1].hp).toBeGreaterThan(2);
  });

  test('a power of several targets takes as many as it may, and the best', () => {
    const powers = 'Bolts (4d6 force, range 100 ft, 2 targets, 1/day)';
    const ogre = (x, hp) => ['B', 'Ogre', 1, x, 100, { hp }];
    const field = [ogre(160, 9), ['B', 'Hill Giant', 1, 180, 160], ogre(30, 9)];
    expect(play(wizard(100, 100, powers), ...field).marks.sort()).toEqual(['U2', 'U4']);
  });

  test('archers step up to a better mark, unless that would let it charge them', () => {
    const range = rules === '5e' ? 150 : 90;
    const far = (x) => [
      (rules === '5e' ? archers : orcs)(10, 100, { orders: 'Shoot' }),
      ['B', 'Hill Giant', 1, 60 + range / 4, 160],
      ['B', 'Hill Giant', 1, x, 100, { hp: 3 }],
    ];
    expect(play(...far(30 + range))).toMatchObject({ moved: true, marks: ['U3'] });
    expect(play(...far(30 + range), ['B', 'Hill Giant', 1, 70, 100]).moved).toBe(false);
  });

  test('the quarry of an objective is gone for before a nearer foe', () => {
    const field = [foes(80, 100), foes(130, 100, { name: 'Chief' }), foes(280, 0), foes(280, 50)];
    const battle = scene(rules, orcs(100, 100), ...field);
    const objective = { side: 'A', quarry: 'Chief' };
    expect(turn(battle).feetTo(1)).toBeLessThanOrEqual(10);
    expect(turn({ ...battle, objective }).feetTo(2)).toBeLessThanOrEqual(10);
  });

  test('a side that has only to hold lets the enemy come', () => {
    const battle = scene(rules, orcs(20, 100), ['B', 'Orc', 8, 280, 100]);
    for (const field of [battle, on(rules === '5e' ? 'water P1:P16' : 'water AE1:AE32', battle)]) {
      const movedIf = (side) => turn({ ...field, objective: { side, rounds: 6 } }).moved;
      expect([movedIf('A'), movedIf('B')]).toEqual([false, true]);
    }
  });

  test('a side that has only to hold never opens its gate', () => {
    const [wall, at] = rules === '5e' ? ['wall P1:P20', 'P10'] : ['wall AE1:AE40', 'AE9:AE12'];
    const battle = on(wall, scene(rules, ['A', 'Wolf', 1, 200, 100], ['B', 'Wolf', 1, 20, 100]));
    const units = [...battle.units, { ...built(rules, 'gate', 'A', at), id: 'U9' }];
    const opensIf = (objective) =>
      turn({ ...battle, units, round: 20, objective }).after.units[2].withdrawn;
    expect([opensIf({ side: 'A', rounds: 30 }), opensIf(null)]).toEqual([false, true]);
  });

  test('trolls are burnt, though frost would deal more', () => {
    const powers =
      'Frost (5d6 cold, range 100 ft, at will); Flame (4d6 fire, range 100 ft, at will)';
    const against = (name) => play(wizard(100, 100, powers), ['B', name, 1, 180, 100]).powers;
    expect([against('Troll'), against('Ogre')]).toEqual([['Flame'], ['Frost']]);
  });

  test('a hidden foe is not known until it has hurt someone', () => {
    const against = (dealt) =>
      play(archers(100, 100), foes(180, 100, { hidden: true, dealt })).marks;
    expect([against(0), against(1)]).toEqual([[], ['U2']]);
  });

  test('archers take cover', () => {
    const wood = rules === '5e' ? 'wood H9:I13' : 'wood O15:S30';
    const { after, marks } = turn(on(wood, scene(rules, archers(100, 100), foes(200, 100))));
    expect(groundAt(after.terrain, after.units[0].place[0])).toBe('wood');
    expect(marks).toEqual(['U2']);
  });

  test('attackers make for a gate, and its defenders stand behind it', () => {
    const [wall, at] = rules === '5e' ? ['wall P1:P20', 'P10'] : ['wall AE1:AE40', 'AE9:AE12'];
    const gapToGate = (side, x) => {
      const battle = on(
        wall,
        scene(
          rules,
          [side, 'Wolf', 1, x, 100],
          [side === 'A' ? 'B' : 'A', 'Wolf', 1, 300 - x, 100],
        ),
      );
      const gate = { ...built(rules, 'gate', 'B', at), id: 'U9' };
      return turn({ ...battle, units: [...battle.units, gate] }).feetTo(2);
    };
    expect(gapToGate('A', 120)).toBeLessThanOrEqual(10);
    expect(gapToGate('B', 180)).toBeLessThanOrEqual(20);
  });

  test('Suggest gives the choice that is played, with its reason, and rolls nothing', () => {
    const battle = scene(rules, wizard(100, 100, FIREBALL), foes(200, 100));
    const { action, reason } = suggest(battle, 'U1');
    expect(autoPlay(battle, { unit: 'U1' }).order.commands[0]).toEqual(action);
    expect(reason).toBe('Blast does most against Gnolls. No friend is in its way.');
  });

  test.each([
    ['with no map', (battle) => battle],
    ['on a map', deployed],
  ])('mixed armies under any orders break no rule, the same each time, %s', (_, lay) => {
    const start = lay(mirrorMatch(rules, mixedArmy(rules, 2), { A: '', B: '' }));
    const all = ['', 'Hold', 'Shoot', 'Attack U1', 'Go to C4', 'Guard U1'];
    const ordersOf = (unit, i) => (complaintOfOrders(start, unit, all[i % 6]) ? '' : all[i % 6]);
    const units = start.units.map((unit, i) => ({ ...unit, orders: ordersOf(unit, i) }));
    const battle = {
      ...start,
      units,
      ...(start.settings && { settings: { ...start.settings, bySides: true } }),
    };
    const { order } = orRefuse(autoPlay(battle, 'battle'));
    expect(perform(battle, order).battle.round).toBeGreaterThan(2);
    expect(autoPlay(battle, 'battle').order).toEqual(order);
  });
});

test('a 5e monster spends all its legendary actions, and one bonus action', () => {
  const powers =
    'Lash (2d6 force, range 60 ft, 1 legendary action); Spit (1d4 acid, range 60 ft, bonus action)';
  const battle = scene(
    '5e',
    ['A', 'Ogre', 1, 100, 100, { powers }],
    ['B', 'Hill Giant', 1, 110, 100],
  );
  expect(turn(battle).powers).toEqual(['Lash', 'Lash', 'Lash', 'Spit']);
  expect(suggest(battle, 'U1').action.power).toBe('Lash');
});

test('5e riders do not charge pikes while there is another foe', () => {
  const rows = [
    ['A', 'Knight on Warhorse', 8, 100, 100],
    ['B', 'Pike Guard', 20, 70, 100],
    ['B', 'Guard', 20, 150, 100],
  ];
  expect(turn(scene('5e', ...rows)).marks).toEqual(['U3']);
});

test('a 3.5e regiment does not spend its move on a graze, nor wait twice', () => {
  const host = (side, x, changes = {}) => [side, 'Gnoll', 40, x, 50, changes];
  const facing = (x) => scene('3.5e', host('A', 100), host('B', x, { orders: 'Hold' }));
  expect(turn(facing(115)).feetTo(1)).toBe(0);
  expect(turn(facing(135)).moved).toBe(false);
  const { order } = autoPlay(facing(135), 'battle');
  const turns = order.commands.filter(({ kind, unit }) => kind === 'endTurn' || unit === 'U1');
  const beforeMoving = turns.slice(
    0,
    turns.findIndex(({ kind }) => kind === 'shift'),
  );
  expect(beforeMoving.filter(({ kind }) => kind === 'endTurn')).toHaveLength(2);
});

test('a 3.5e giant throws at the giant that can hurt it, and not at a host that cannot', () => {
  const field = [
    ['B', 'Hobgoblin', 36, 190, 20],
    ['B', 'Hill Giant', 1, 200, 160],
  ];
  const battle = scene('3.5e', ['A', 'Hill Giant', 1, 100, 100, { orders: 'Hold' }], ...field);
  expect(turn(battle).marks).toEqual(['U3']);
});

test('a 3.5e wizard spends a burst on a host, and not on a stray', () => {
  const battle = scene(
    '3.5e',
    ['A', 'Wizard', 'PC', 100, 100, { powers: FIREBALL }],
    ['B', 'Gnoll', 1, 100, 30],
    ['B', 'Gnoll', 40, 220, 60],
    ['A', 'Orc', 40, 20, 50],
  );
  expect(turn(battle).marks).toEqual(['U3']);
});

test('an attack with too many dice for exact odds is still made, and feared', () => {
  const battle = scene(
    '3.5e',
    ['A', 'Ogre', 1, 100, 100],
    ['B', 'Ogre', 1, 80, 100],
    ['B', 'Ogre', 1, 120, 100],
  );
  const damage = [{ handfuls: [{ count: 900, sides: 1000 }], bonus: 0, type: '' }];
  const armed = ({ base, ...unit }) => ({
    ...unit,
    base: { ...base, routines: [[{ ...base.routines[0][0], damage }]] },
  });
  const [own, plain, mighty] = battle.units;
  expect(turn({ ...battle, units: [armed(own), plain, armed(mighty)] }).marks).toEqual(['U3']);
});

test('a 3.5e wizard with only a staff leaves the ogres to the soldiers', () => {
  const battle = scene(
    '3.5e',
    ['A', 'Wizard', 'PC', 100, 100],
    ['B', 'Ogre', 8, 120, 100],
    ['A', 'Dwarf', 20, 20, 20],
  );
  const [pc] = battle.units;
  const unarmed = { ...pc, base: { ...pc.base, routines: pc.base.routines.slice(0, 1) } };
  expect(turn({ ...battle, units: battle.units.with(0, unarmed) }).feetTo(1)).toBeGreaterThan(20);
});
