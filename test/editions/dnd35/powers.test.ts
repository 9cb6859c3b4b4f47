import * as v from 'valibot';
import { makePower, makePowers } from '../../../src/core/powers/notation';
import { hasOutcome } from '../../../src/core/powers/power';
import { scaled } from '../../../src/core/powers/spells';
import { page35 } from '../../../src/editions/dnd35/page';
import { commands35 } from '../../../src/editions/dnd35/rules/command';
import { odds35 } from '../../../src/editions/dnd35/rules/odds';
import { SPELLS_35 } from '../../../src/editions/dnd35/rules/spells';
import { acOf, speedOf } from '../../../src/editions/dnd35/rules/unit';
import { perform } from '../../../src/engine/order';
import { DWARF, OGRE, ORC, play35, refusal35, troop, WIZARD } from '../../support/battle35';
import { END, expectExactOdds, gifted, underWay, use, waysOf } from './gifted';

const casting = (powers, ...others) =>
  underWay(troop(gifted(WIZARD, '', powers), 1, { side: 'Dwarf' }), ...others);
const listed = (spells, ...others) =>
  casting(`Spells (caster level 7, DC 13); ${spells}`, ...others);
const cast = (battle, name, faces, ...targets) =>
  play35(battle, use(battle, name, ...targets), faces);
const ones = (count) => Array(count).fill(1);

describe('the spell table', () => {
  test('has over 80 spells, each of which can be cast, reckoned and remembered', () => {
    const names = SPELLS_35.names();
    expect(names.length).toBeGreaterThan(80);
    const schema = v.variant('kind', commands35);
    for (const name of names) {
      expect([name, hasOutcome(SPELLS_35.find(name))]).toEqual([name, true]);
      const battle = listed(name, troop({ ...OGRE, hp: 200 }, 1));
      const command = v.parse(schema, use(battle, name));
      const byHand = { ...command, power: undefined };
      for (const each of [command, byHand])
        expect([name, perform(battle, { commands: [each] }).problem]).toEqual([name, undefined]);
      const [{ base }] = perform(battle, { commands: [byHand] }).battle.units;
      const remembered = { ...battle, units: [{ ...battle.units[0], base }, battle.units[1]] };
      expect([name, odds35(remembered, use(remembered, name))]).toEqual([
        name,
        odds35(battle, command),
      ]);
    }
  });

  test.each([
    ['Fireball', 12, /10d6 fire, 20-ft burst, range 880 ft/],
    ['Magic Missile', 7, /1d4\+1 force, 4 missiles, range 170 ft/],
    ['Scorching Ray', 11, /4d6 fire, 3 missiles, range 50 ft/],
    ['Searing Light', 7, /3d8 light/],
    ['Cure Light Wounds', 9, /heals 1d8\+5/],
    ['Haste', 6, /6 targets, hasted, 6 rounds/],
  ])('%s at level %d', (name, casterLevel, figures) => {
    expect(makePower(scaled({ ...SPELLS_35.find(name), casterLevel }))).toMatch(figures);
  });
});

describe('defences against spells (A20)', () => {
  test('case 66: spell resistance is one check, before any save', () => {
    const battle = listed('Fireball', troop(gifted(ORC, 'Spell Resistance (19)'), 25));
    expect(cast(battle, 'Fireball', [12, ...ones(7), 2]).units[1].hp).toBe(111);
    expect(cast(battle, 'Fireball', [11]).line).toBe(
      'Wizard casts Fireball. Spell Resistance shields Orcs (18 v 19).',
    );
  });

  test('a breath passes it, and immunity to magic stops only a spell', () => {
    const battle = listed(
      'Fireball; Frost Breath (2 cold, 30-ft cone)',
      troop(gifted(OGRE, 'Immunity to Magic'), 1),
    );
    expect(cast(battle, 'Fireball', []).line).toContain('Ogre is immune to magic.');
    expect(cast(battle, 'Frost Breath', []).units[1].hp).toBe(27);
  });

  test('evasion spares a whole regiment', () => {
    const battle = listed('Fireball', troop(gifted(ORC, 'Evasion'), 25));
    expect(cast(battle, 'Fireball', [...ones(7), 20]).line).toContain(
      'It deals 0 (7 doubled, Evasion).',
    );
  });

  test('a spell takes only the types that it names', () => {
    const battle = listed('Hold Person', troop({ ...OGRE, prose: { type: 'Giant' } }, 1));
    expect(cast(battle, 'Hold Person', []).line).toContain(
      'Ogre is not of a kind that it affects.',
    );
  });
});

test('case 70: the house rule caps area damage at the members covered', () => {
  const battle = casting(
    'Blaze (30 fire, 20-ft burst, Ref DC 15 half)',
    troop({ ...ORC, hp: 4 }, 24),
  );
  const command = { ...use(battle, 'Blaze'), targets: [{ id: 'U2', squares: 3 }] };
  const capped = play35({ ...battle, capAreas: true }, command, [2]);
  expect(capped.line).toContain('It deals 12 (30 doubled, at most the 3 creatures covered).');
  expect(play35(battle, command, [2]).units[1].hp).toBe(96 - 60);
  expect(odds35({ ...battle, capAreas: true }, command)[0].expected).toBeCloseTo(12);
});

test('a power brings its template to the map', () => {
  const battle = listed('Frost Breath (2 cold, 30-ft cone); Magic Missile', troop(ORC, 25));
  expect(page35.areaOf(use(battle, 'Frost Breath')).usual).toEqual({ kind: 'cone', feet: 30 });
  expect(page35.areaOf(use(battle, 'Magic Missile'))).toBeNull();
});

describe('uses (A22)', () => {
  const nextTurn = (battle) => play35(play35(battle, END).battle, END).battle;

  test('two breaths wait together', () => {
    const wait = '30-ft cone, every 1d4 rounds';
    const battle = casting(
      `Fire Breath (2 fire, ${wait}); Cold Breath (2 cold, ${wait})`,
      troop(ORC, 25),
    );
    const spent = cast(battle, 'Fire Breath', [2]).battle;
    const left = (state) => waysOf(state, 'Cold Breath')[0].left;
    expect([spent, nextTurn(spent), nextTurn(nextTurn(spent))].map(left)).toEqual([0, 0, 1]);
    expect(refusal35(spent, use(spent, 'Cold Breath')).rule).toBe('A22');
  });

  test('a spell takes the lowest slot left', () => {
    const battle = casting('Spells (caster level 1, slots 1/1); Magic Missile', troop(OGRE, 1));
    const twice = cast(cast(battle, 'Magic Missile', [1]).battle, 'Magic Missile', [1]).battle;
    expect(twice.units[0].spent.map(({ name }) => name)).toEqual([
      'level 1 slots',
      'level 2 slots',
    ]);
  });

  test('a lasting spell strikes again at no cost', () => {
    const battle = listed('Flaming Sphere (1/day)', troop(OGRE, 1));
    const again = cast(
      cast(battle, 'Flaming Sphere', [2, 1, 1]).battle,
      'Flaming Sphere',
      [2, 1, 1],
    );
    expect(again.units[1].hp).toBe(25);
  });

  test('one entered by hand is remembered', () => {
    const typed = {
      kind: 'spell',
      unit: 'U1',
      name: 'Acid Breath',
      form: 'blast',
      damage: '2d4',
      damageType: 'acid',
    };
    const aimed = {
      save: { kind: 'ref', dc: 14 },
      area: { kind: 'line', feet: 60 },
      targets: [{ id: 'U2' }],
    };
    const { units } = play35(casting('', troop(ORC, 25)), { ...typed, ...aimed }, [1, 1, 2]);
    expect(makePowers(units[0].base.powers)).toBe(
      'Acid Breath (2d4 acid, 60-ft line, Ref DC 14 half)',
    );
  });
});

describe('effects', () => {
  test('the webbed do not march until they break free', () => {
    const { battle, units } = cast(listed('Web', troop(ORC, 24)), 'Web', [3]);
    expect([speedOf(units[1]), acOf(units[1])]).toEqual([0, 11]);
    const mapped = {
      ...battle,
      turn: 'U2',
      map: { width: 20, height: 20 },
      units: [units[0], { ...units[1], members: 4, hp: 20, place: [{ x: 2, y: 2 }] }],
    };
    expect(refusal35(mapped, { kind: 'shift', unit: 'U2', dx: 6, dy: 0 }).rule).toBe('A25');
    expect([10, 11].map((face) => speedOf(play35(battle, END, [face]).units[1]))).toEqual([0, 30]);
  });

  test('one who shakes off a hold has spent the turn', () => {
    const { battle } = cast(
      listed('Hold Person', troop(DWARF, 1, { side: 'Foes' })),
      'Hold Person',
      [2],
    );
    const freed = play35(battle, END, [20]);
    expect([freed.units[1].effects, freed.battle.turn]).toEqual([[], 'U1']);
  });

  test('haste gives speed and one more attack', () => {
    const { battle, units } = cast(listed('Haste', troop(DWARF, 4), troop(ORC, 25)), 'Haste', []);
    expect(speedOf(units[1])).toBe(40);
    const blow = { kind: 'melee', unit: 'U2', targets: [{ id: 'U3', squares: 1 }] };
    expect(play35(battle, blow, [1]).line).toContain('(1d10+5, AP 16 v AC 13)');
  });

  test('a wound may break concentration', () => {
    const { battle } = cast(listed('Rainbow Pattern', troop(ORC, 8)), 'Rainbow Pattern', [2]);
    const dart = {
      kind: 'spell',
      name: 'Dart',
      form: 'missile',
      damage: '5',
      targets: [{ id: 'U1' }],
    };
    expect([5, 4].map((face) => play35(battle, dart, [face]).units[1].effects.length)).toEqual([
      1, 0,
    ]);
  });

  test('a mass cure heals the four of the wounded block', () => {
    const battle = listed(
      'Mass Cure Light Wounds; Cure Light Wounds',
      troop({ ...DWARF, hp: 20 }, 8, { hp: 90 }),
    );
    expect(cast(battle, 'Mass Cure Light Wounds', [3]).units[1].hp).toBe(130);
    expect(cast(battle, 'Cure Light Wounds', [3]).units[1].hp).toBe(98);
  });

  test('the odds of two types of damage are exact', () => {
    const resistances = [{ type: 'cold', effect: 2, except: '' }];
    const battle = casting(
      'Hail (1d4 bludgeoning plus 1d4 cold, 20-ft burst, Ref DC 12 half)',
      troop({ ...ORC, resistances }, 25),
    );
    expectExactOdds(battle, use(battle, 'Hail'));
  });
});
