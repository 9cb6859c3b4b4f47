import { haltsOf } from '../../src/editions/dnd5e/map/moves';
import { muster5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { squaresInReach } from '../../src/editions/dnd35/map/crossings';
import { boardOf, editionOf } from '../../src/engine/edition';
import { perform } from '../../src/engine/order';
import { victorOf } from '../../src/engine/report';
import { step } from '../../src/engine/step';
import { tell } from '../../src/engine/tell';
import { piecesOf } from '../../src/map/formation';
import { groundAt } from '../../src/map/ground';
import { squaresOf } from '../../src/map/squares';
import { makePlace } from '../../src/storage/codecs/places';
import { aimAt, oddsOf, previewMove, withFacts } from '../../src/ui/edition-page';
import { DWARF, OGRE, ORC, troop, WIZARD } from '../support/battle35';
import { goblin, guard, knight, orc, warhorse } from '../support/creatures5e';
import { scriptedDice } from '../support/dice';
import { at, click, hexField, refusalOf, squareField } from './field';
import { built, on } from './ground';

const orcs = (place, members = 4 * place.split(' ').length) =>
  at(place, troop(ORC, members, { side: 'Horde' }));
const dwarves = (place) => at(place, troop(DWARF, 4 * place.split(' ').length, { side: 'Hold' }));
const horde = (place) => at(place, regiment5e(orc, 'Horde'));
const guards = (place) => at(place, regiment5e(guard, 'Hold'));
const drag = (dx, dy = 0, target?) => ({ kind: 'shift', unit: 'U1', dx, dy, target });
const preview = (battle, x, y = 0) => previewMove(boardOf(battle), 'U1', { x, y });
const volley = { kind: 'volley', unit: 'U1', distance: 0, targets: [{ id: 'U2', squares: 1 }] };
const melee = { kind: 'melee', unit: 'U1', targets: [{ id: 'U2', squares: 1 }] };
const attack = { kind: 'attack', unit: 'U1', target: 'U2' };

function rolled(battle, command, ...faces) {
  const dice = scriptedDice(...faces);
  const { events, battle: after } = step(battle, withFacts(battle, command), dice);
  return { events, after, line: tell(after, events).line };
}

describe('moving', () => {
  test.each([
    ['a lone orc', orcs('C3', 1), 6],
    ['a regiment', orcs('B2 B4'), 6],
  ])('case 84: %s with speed 30 goes 4 squares through 2 of rough', (_, unit, farthest) => {
    const battle = on('rough D1:E30', squareField(unit));
    expect([4, 5].map((x) => preview(battle, x).title)).toEqual(['30 ft', '35 ft: a double move']);
    expect(Math.max(...squaresInReach(boardOf(battle), battle.units[0], 6).map(({ x }) => x))).toBe(
      farthest,
    );
    const { battle: moved, story } = click(battle, drag(4));
    expect([moved.units[0].thisTurn.moved, story.line]).toEqual([
      6,
      expect.stringMatching(/30 ft east/),
    ]);
  });

  const GAP = 'wall K1:K30; open K10:K11';

  test('case 85: 24 orcs pass a gap 2 squares wide, and 8 ogres cannot', () => {
    const battle = on(GAP, squareField(orcs('G8 G10 G12 I8 I10 I12')));
    expect(makePlace(click(battle, drag(6)).battle.units[0].place)).toBe('M8 M10 M12 O8 O10 O12');
    const ogres = on(GAP, squareField(at('G7 G11', troop(OGRE, 8, { side: 'Horde' }))));
    expect(preview(ogres, 6).title).toBe('No way there');
    expect(refusalOf(ogres, drag(6))).toMatchObject({ rule: 'T3' });
  });

  test('a regiment that is dropped on a gap squeezes into it, in one piece', () => {
    const battle = on(GAP, squareField(orcs('E7 E9 E11 G7 G9 G11 I7 I9 I11')));
    const { place } = click(battle, drag(4)).battle.units[0];
    expect(place).toEqual(preview(battle, 4).place);
    expect(piecesOf({ place, blockSize: 2 })).toBe(1);
    expect(
      squaresOf({ place, blockSize: 2 }).map((cell) => groundAt(battle.terrain, cell)),
    ).not.toContain('wall');
    expect([place.length, place.some(({ x }) => x > 10), place.some(({ x }) => x < 9)]).toEqual([
      9,
      true,
      true,
    ]);
  });

  test.each([
    ['water', [], 'No way there'],
    ['water', ['swim'], '3 hexes'],
    ['wall', ['swim'], 'No way there'],
    ['wall', ['fly'], '3 hexes'],
    ['wood', [], '4 hexes'],
    ['wood', ['fly'], '3 hexes'],
    ['rampart', [], '5 hexes'],
  ])('across %s, one that can %j: %s', (ground, modes, title) => {
    expect(preview(on(`${ground} D1:D30`, hexField({ ...horde('C3'), modes })), 3).title).toBe(
      title,
    );
  });

  test('a flyer cannot stop on a wall, and the DM can overrule that', () => {
    const battle = on('wall D1:D30', hexField({ ...horde('C3'), modes: ['fly'] }));
    expect(refusalOf(battle, drag(1))).toMatchObject({ rule: 'T3' });
    expect(
      makePlace(perform(battle, { commands: [drag(1)], overrule: true }).battle.units[0].place),
    ).toBe('D3');
  });

  test('a rampart takes the whole move of those beside it, and is closed to mounts', () => {
    const climbs = (unit) => {
      const battle = on('rampart D1:E30', hexField(unit));
      return haltsOf(boardOf(battle), battle.units[0])
        .filter(({ x }) => x >= 3)
        .map(({ cost }) => cost);
    };
    const riders = muster5e(
      { troops: [{ creature: knight, mount: { creature: warhorse } }] },
      'Hold',
    );
    expect([horde('C3'), horde('B3'), at('C3', riders)].map(climbs)).toEqual([[3], [], []]);
  });

  test('creatures bring their ways to move, and riders those of their mounts', () => {
    const winged = { ...warhorse, prose: { speeds: '60 ft., fly 90 ft.' } };
    expect(
      muster5e({ troops: [{ creature: knight, mount: { creature: winged } }] }, 'Hold').modes,
    ).toEqual(['fly']);
    expect(
      troop({ ...ORC, prose: { speeds: '30 ft., swim 60 ft.' } }, 8, { side: 'Horde' }).modes,
    ).toEqual(['swim']);
  });

  test('whoever a wall is painted over steps off it, in the same action', () => {
    const { battle, story } = click(squareField(orcs('C3 E3')), {
      kind: 'paint',
      ground: 'wall',
      tool: 'line',
      points: [
        { x: 4, y: 0 },
        { x: 4, y: 9 },
      ],
    });
    expect(story.line).toMatch(/Moved to firm ground: Orcs/);
    expect(
      squaresOf({ place: battle.units[0].place, blockSize: 2 }).filter(({ x }) => x < 4),
    ).toHaveLength(8);
  });
});

describe('fighting', () => {
  test('case 83: javelins at dwarves in a wood meet a penalty of 9, which the DM can take off', () => {
    const battle = on('wood G1:H9', squareField(orcs('C3'), dwarves('G3')));
    const { events, line } = rolled(battle, volley, 5);
    expect(events.find(({ salvo }) => salvo).salvo.penalty).toBe(9);
    expect(line).toMatch(/^Dwarves have cover \(\+4 AC\)\. Orcs hit/);
    const covered = withFacts(battle, volley);
    const exposed = { ...covered, vantage: [] };
    expect(click(battle, exposed).story.line).toMatch(/^Orcs hit .*v AC 16/);
    expect(oddsOf(battle, covered)[0].expected).toBeLessThan(oddsOf(battle, exposed)[0].expected);
  });

  test('case 83: 5e guards in a wood defend against arrows at +4', () => {
    const battle = on('wood F3', hexField(at('C3', regiment5e(goblin, 'Horde')), guards('F3')));
    const { events, line } = rolled(battle, { ...attack, ranged: true }, 2, 10);
    expect(events.find(({ swings }) => swings).swings[0].defence).toBe(14);
    expect(line).toMatch(/^Guards have cover \(\+2 AC\)/);
  });

  test.each([
    ['half in a wood', 'wood H1:H9', volley, ['cover']],
    ['a quarter in a wood', 'wood H3', volley, []],
    ['behind a wall', 'wall F1:F9', volley, ['walled']],
    ['on a rampart behind a wall', 'wall F1:F9; rampart G1:H9', volley, ['cover']],
    ['under a rampart, behind a wall', 'rampart C1:D9; wall F1:F9', volley, []],
    ['in a wood, in melee', 'wood G1:H9', melee, []],
    ['below a hill, in melee', 'hill C1:D9', melee, ['below']],
    ['on a rampart, in melee', 'rampart G1:H9', melee, ['cover', 'above']],
    ['on the same rampart', 'rampart A1:H9', melee, []],
  ])('a target %s', (_, ground, command, facts) => {
    const { vantage } = withFacts(on(ground, squareField(orcs('C3'), dwarves('G3'))), command);
    expect(vantage.map(({ fact }) => fact)).toEqual(facts);
  });

  test('a shot at those behind a wall has no odds, and needs overruling', () => {
    const battle = on('wall F1:F9', squareField(orcs('C3'), dwarves('G3')));
    expect(oddsOf(battle, withFacts(battle, volley))).toEqual([]);
    expect(refusalOf(battle, volley)).toMatchObject({
      rule: 'T4',
      problem: 'A wall shields Dwarves.',
    });
  });

  test('reach does not pass a wall, at the end of a turn or as an opportunity', () => {
    const field = squareField(
      at('A3', troop({ ...OGRE, reach: 15 }, 4, { side: 'Horde' })),
      dwarves('F3'),
    );
    const hits = (battle) =>
      click(battle, { kind: 'endTurn' }).events.filter(({ salvo }) => salvo).length;
    const provokes = (battle) => previewMove(boardOf(battle), 'U2', { x: 3, y: 0 }).warnings.length;
    const walled = on('wall E1:E20', field);
    expect([hits(field), hits(walled), provokes(field), provokes(walled)]).toEqual([1, 0, 1, 0]);
  });

  test('high ground adds 1 to Armor Piercing in 3.5e, and spoils a charge from below in 5e', () => {
    const { line } = click(on('hill C1:C9', squareField(orcs('C3'), dwarves('D3'))), melee).story;
    expect(line).toMatch(/^Orcs hold the high ground \(\+1\)\. .*AP 15/);
    const charged = click(
      on('hill F3', hexField(horde('C3'), guards('F3'))),
      drag(2, 0, 'U2'),
    ).battle;
    expect(click(charged, attack).story.line).toMatch(
      /^A charge onto high ground gains nothing\. Orcs attack/,
    );
  });

  const wizard = at('C3', troop(WIZARD, 1, { side: 'Horde' }));
  const fireball = {
    kind: 'spell',
    unit: 'U1',
    name: 'Fireball',
    form: 'blast',
    damage: '10',
    save: { kind: 'ref', dc: 12 },
    targets: [{ id: 'U2' }],
  };

  test('cover adds 2 to a Reflex or Dexterity save', () => {
    expect(rolled(on('wood G1:H9', squareField(wizard, dwarves('G3'))), fireball, 10).line).toMatch(
      /cover \(\+2 to save\)\. Dwarves save \(Ref 12/,
    );
    const battle = on('wood F3', hexField(horde('C3'), guards('F3')));
    const spell = { kind: 'spell', unit: 'U1', target: 'U2', damage: '10', save: 'dex', dc: 13 };
    expect(rolled(battle, spell, 10).line).toMatch(
      /cover \(\+2 to save\)\. Guards make the save \(13/,
    );
  });

  test('a burst stops at a wall, and cannot be put behind one or beyond its range', () => {
    const battle = on('wall J1:J30', squareField(wizard, dwarves('G3'), dwarves('K3')));
    const aim = (x, range?) =>
      aimAt(
        boardOf(battle),
        'U1',
        { ...fireball, range },
        { kind: 'burst', feet: 20 },
        { x, y: 3 },
      );
    expect(aim(8).command.targets).toEqual([{ id: 'U2' }]);
    expect([aim(8, 25), aim(8, 20), aim(12)].map(({ warnings }) => warnings)).toEqual([
      [],
      ["Beyond the spell's range"],
      ['Behind a wall'],
    ]);
    expect(refusalOf(battle, aim(8, 20).command).problem).toMatch(
      /does not reach as far as Dwarves/,
    );
  });

  test('one that is aloft is out of melee, has no cover, and is seen over walls', () => {
    const flyers = (place) => ({ ...dwarves(place), modes: ['fly'], aloft: true });
    const over = squareField(orcs('C3'), flyers('C3'));
    expect(refusalOf(over, melee)).toMatchObject({ rule: 'T6' });
    expect(click(over, { kind: 'endTurn' }).story.line).not.toMatch(/hit/);
    expect(
      withFacts(on('wall F1:F9; wood G1:H9', squareField(orcs('C3'), flyers('G3'))), volley)
        .vantage,
    ).toEqual([]);
    expect(refusalOf(over, { kind: 'edit', unit: 'U1', aloft: true })).toMatchObject({
      rule: 'T6',
    });
  });
});

describe('objects', () => {
  const gate = built('3.5e', 'gate', 'Hold', 'E3:E4', { ac: 5, hardness: 10 });

  test('case 86: a gate of hardness 10 takes 0 from orcs and 5 from ogres', () => {
    const hit = (unit, squares, ...faces) => {
      const { battle } = step(
        squareField(unit, gate),
        { ...melee, targets: [{ id: 'U2', squares }] },
        scriptedDice(...faces),
      );
      return gate.hp - battle.units[1].hp;
    };
    expect([
      hit(orcs('C3'), 1, 2, 3),
      hit(at('A2', troop(OGRE, 4, { side: 'Horde' })), 4, 3, 5),
    ]).toEqual([0, 5]);
  });

  test("a regiment's squares that touch a gate are shared, and it is a wall until it falls", () => {
    const battle = on('wall E1:E30; road E3:E4', squareField(orcs('C2 C4'), gate));
    expect(click(battle, { kind: 'endTurn' }).story.line).toMatch(
      /Orcs hit Gate 4 times .*hardness 10 each/,
    );
    expect(preview(battle, 4).title).toBe('No way there');
    const broken = click(battle, { kind: 'damage', unit: 'U2', amount: 99 });
    expect([broken.story.line, preview(broken.battle, 4).title]).toEqual([
      expect.stringMatching(/destroyed/),
      '25 ft',
    ]);
  });

  test('a gate that is put on a wall makes a gateway, and keeps its place in a rematch', () => {
    const { battle } = click(on('wall E1:E5', squareField(orcs('A1'))), {
      kind: 'join',
      units: [gate],
    });
    expect(battle.terrain).toEqual(['....#', '....#', '....=', '....=', '....#']);
    const wall = {
      kind: 'paint',
      ground: 'wall',
      tool: 'line',
      points: [
        { x: 4, y: 0 },
        { x: 4, y: 4 },
      ],
    };
    expect(click(battle, wall).battle.terrain).toEqual(battle.terrain);
    expect(editionOf(battle).rematch(battle)[1]).toMatchObject({
      place: gate.place,
      object: gate.object,
    });
  });

  test.each([squareField(orcs('A1'), dwarves('K9')), hexField(horde('A1'), guards('K9'))])(
    'in $rules one takes no turn, and holds no field',
    (field) => {
      const wagon = built(field.rules, 'wagon', 'Hold', 'E3');
      let { battle } = click(field, { kind: 'join', units: [wagon] });
      const turns = [1, 2, 3].map(() => {
        battle = click(battle, { kind: 'endTurn' }).battle;
        return battle.turn;
      });
      expect([turns, battle.units[2].initiative]).toEqual([['U2', 'U1', 'U2'], null]);
      expect(victorOf(click(battle, { kind: 'edit', unit: 'U2', withdrawn: true }).battle)).toBe(
        'Horde',
      );
    },
  );

  test('a 5e blow under the damage threshold does nothing, in the roll and in its odds', () => {
    const battle = hexField(
      horde('C3'),
      built('5e', 'gate', 'Hold', 'D3', { hardness: 20, hp: 99 }),
    );
    expect([6, 7].map((face) => rolled(battle, attack, 19, 1, face).after.units[1].hp)).toEqual([
      99, 79,
    ]);
    const [{ chances }] = oddsOf(battle, attack);
    const [{ chances: plain }] = oddsOf(
      hexField(horde('C3'), built('5e', 'gate', 'Hold', 'D3', { hardness: 0 })),
      attack,
    );
    expect(chances[0].chance).toBeCloseTo(plain[0].chance / 2);
  });

  test('a bridge bears those on it, who scramble off when it falls', () => {
    const battle = on('water D1:D30', hexField(horde('C3'), built('5e', 'bridge', 'Hold', 'D3')));
    const crossing = click(battle, drag(1)).battle;
    expect(crossing.units.map(({ place }) => makePlace(place))).toEqual(['D3', 'D3']);
    const fallen = click(crossing, { kind: 'damage', unit: 'U2', amount: 99 }).battle;
    expect(groundAt(fallen.terrain, fallen.units[0].place[0])).toBe('open');
  });
});
