import { makePowers, parsePowers } from '../../../src/core/powers/notation';
import { outfitOf } from '../../../src/editions/dnd35/rules/outfit';
import { statBlock35 } from '../../../src/editions/dnd35/rules/stat-block';
import { attacksLeft } from '../../../src/editions/dnd35/rules/strike';
import { TRAITS_35 } from '../../../src/editions/dnd35/rules/traits';
import { acOf, speedOf } from '../../../src/editions/dnd35/rules/unit';
import {
  creature35,
  DWARF,
  melee,
  OGRE,
  ORC,
  play35,
  TROLL,
  troop,
  WIZARD,
} from '../../support/battle35';
import { END, expectExactOdds, gifted, underWay, use } from './gifted';

const MENDING = gifted(TROLL, 'Regeneration (5); Rend (2d6+9)');
const TORCH = gifted(WIZARD, '', 'Torch (3 fire); Spark (1d2 fire, 10-ft burst, Ref DC 12 half)');
const strike = { kind: 'strike', unit: 'U1', target: 'U2' };
const brawl = { kind: 'melee', unit: 'U1', targets: [{ id: 'U2', squares: 1 }] };
const beast = (traits, more = {}) =>
  gifted(creature35('Beast', 'Medium', 20, 12, [[melee('bite', 5, '2')]]), traits, '', {
    hitDice: 4,
    baseAttack: 3,
    abilities: { str: 14, con: 16, cha: 12 },
    ...more,
  });
const struck = (traits, target, faces) =>
  play35(underWay(troop(beast(traits), 1), target), strike, faces);

describe('regeneration', () => {
  const against = (members, hp, ...others) =>
    underWay(troop(TORCH, 1), troop(MENDING, members, { hp }), ...others);
  const burnt = (battle) => play35(battle, use(battle, 'Torch')).battle;

  test('case 63: four times the amount, up to the top of the block', () => {
    expect([480, 495, 252, 240].map((hp) => play35(against(8, hp), END).units[1].hp)).toEqual([
      500, 504, 252, 252,
    ]);
    expect(play35(against(8, 480), END).line).toContain(
      'Trolls heal 20 by Regeneration: 480 → 500.',
    );
  });

  test('case 64: fire costs it one turn', () => {
    const missed = play35(burnt(against(8, 483)), END);
    expect(missed.units[1].hp).toBe(480);
    expect(missed.line).toContain('Trolls go without Regeneration this turn.');
    expect(play35(play35(missed.battle, END).battle, END).units[1].hp).toBe(500);
  });

  test('case 65: a lone troll gets up and acts, unless it was burnt', () => {
    const ally = troop(OGRE, 1, { side: 'Troll' });
    const risen = play35(against(1, 0, ally), END);
    expect([risen.units[1].hp, risen.battle.turn]).toEqual([5, 'U2']);
    const dead = play35(burnt(against(1, 3, ally)), END);
    expect([dead.units[1].hp, dead.battle.turn]).toEqual([0, 'U3']);
  });

  test('a side with nobody standing has lost', () => {
    expect(play35(against(1, 0), END).units[1].hp).toBe(0);
  });

  test('fast healing is not stopped by fire', () => {
    const battle = underWay(troop(TORCH, 1), troop(gifted(OGRE, 'Fast Healing (2)'), 1));
    expect(play35(burnt(battle), END).units[1].hp).toBe(28);
  });
});

describe('what rides on a hit (A21)', () => {
  test('a lone troll rends when both claws hit, and a regiment does not', () => {
    const battle = underWay(troop(MENDING, 1), troop(DWARF, 100));
    const rent = play35(battle, strike, [10, 1, 10, 1, 2, 3, 4]);
    expect(rent.line).toContain('Rend deals 16.');
    expect(rent.units[1].hp).toBe(600 - 14 - 16);
    expect(play35(battle, strike, [10, 1, 2, 15, 1]).line).not.toContain('Rend');
    expect(play35(underWay(troop(MENDING, 8), troop(DWARF, 100)), brawl, [1]).line).not.toContain(
      'Rend',
    );
  });

  test('poison takes a lone target at the DC of the formula, and neither a regiment nor the undead', () => {
    const { line, units } = struck('Poison', troop(OGRE, 1), [15, 8]);
    expect(line).toContain(
      'Ogre fails to save against Poison (Fort 14 v DC 15). Ogre is poisoned for 10 rounds.',
    );
    expect(units[1].effects).toHaveLength(1);
    expect(struck('Poison', troop(OGRE, 8), [15]).units[1].effects).toEqual([]);
    expect(struck('Poison', troop({ ...OGRE, prose: { type: 'Undead' } }, 1), [15]).line).toContain(
      'Ogre is immune to poison.',
    );
  });

  test("a bestiary's condition immunities keep a rider off", () => {
    const stony = troop(gifted(OGRE, 'Condition Immunities (petrified)'), 1);
    expect(struck('Petrification', stony, [15]).line).toContain(
      'Ogre is immune to being petrified.',
    );
  });

  test('one d20 decides a grab and what it brings, and the grip ends with the grappler', () => {
    const { battle, units } = struck(
      'Improved Grab; Constrict (1d4+2)',
      troop(WIZARD, 1),
      [15, 9, 4],
    );
    expect([units[1].hp, speedOf(units[1])]).toEqual([24 - 2 - 6, 0]);
    expect(play35(battle, END, [15]).units[1].effects).toEqual([]);
    expect(play35(battle, END, [14]).units[1].effects).toHaveLength(1);
    const slain = play35(battle, { kind: 'damage', unit: 'U1', amount: 20 }).battle;
    expect(play35(slain, END).units[1].effects).toEqual([]);
  });

  test('the tripped spend their move getting up', () => {
    const { battle } = struck('Trip', troop(WIZARD, 1), [15, 2]);
    const [, risen] = play35(battle, END).units;
    expect([risen.effects, attacksLeft(risen)]).toEqual([[], 'one']);
  });

  test('damage with no save is part of every hit, and is named', () => {
    const { line } = play35(
      underWay(troop(beast('Ember (on bite, 1d4 fire)'), 8), troop(ORC, 25)),
      brawl,
      [3],
    );
    expect(line).toMatch(/for 5 \(2 plus 1d4 fire, .*with Ember\)/);
  });
});

test('a frightful presence is saved against once', () => {
  const battle = underWay(troop(ORC, 25), troop(beast('Frightful Presence (DC 17)'), 1));
  const met = play35(battle, END, [5, 1, 1, 1, 1]);
  expect(met.line).toContain(
    'against Frightful Presence (Will 3 v DC 17). Orcs are shaken for 4 rounds.',
  );
  expect(play35(play35(met.battle, END).battle, END).line).not.toContain('Frightful');
});

test('rage, ferocity and pounce', () => {
  const hurt = underWay(troop(ORC, 25), troop(beast('Rage; Ferocity; Pounce'), 1, { hp: 3 }));
  expect(acOf(play35(hurt, END).units[1])).toBe(10);
  const hit = (battle, amount) => play35(battle, { kind: 'damage', unit: 'U2', amount }).battle;
  expect(
    [hit(hurt, 12), hit(hurt, 13), hit(hit(hurt, 12), 1)].map(({ units }) => units[1].hp),
  ).toEqual([1, 0, 0]);
  expect(attacksLeft(hurt.units[1], 4)).toBe('full');
});

test('a powerful charge needs a run, and earth mastery the ground', () => {
  const charger = troop(beast('Powerful Charge (3 damage); Earth Mastery'), 1);
  const dealt = (moved, aloft = false) =>
    29 -
    play35(
      underWay({ ...charger, thisTurn: { ...charger.thisTurn, moved } }, troop(OGRE, 1, { aloft })),
      strike,
      [19],
      true,
    ).units[1].hp;
  expect([dealt(0), dealt(2), dealt(0, true)]).toEqual([3, 6, 1]);
});

test('only magic weapons hurt the incorporeal, for half', () => {
  const battle = underWay(troop(ORC, 25), troop(beast('Incorporeal Traits'), 1));
  expect(play35(battle, brawl, [3, 3]).line).toMatch(/for 0 .*stopped by Incorporeal Traits/);
  expect(play35(battle, { ...brawl, modifiers: { bypass: true } }, [3, 3]).units[1].hp).toBe(15);
});

describe('exact odds include', () => {
  const sturdy = (traits) =>
    troop(gifted({ ...DWARF, hp: 500 }, traits, '', { prose: { type: 'Plant' } }), 1);
  const claws = {
    routines: [[melee('claw', 5, '1'), melee('claw', 5, '1')]],
    attacks: [melee('claw', 5, '1')],
  };

  test('rend', () =>
    expectExactOdds(underWay(troop(beast('Rend (1d2+3)', claws), 1), sturdy('')), strike));

  test.each([
    [1, strike],
    [8, brawl],
  ])('riders that share a save, from %d', (members, command) => {
    const attacker = beast('Constrict (1d2+1); Acid Spit (on bite, 1d3 acid, Ref DC 12 half)');
    expectExactOdds(underWay(troop(attacker, members), sturdy('Natural Invisibility')), command);
  });

  test.each(['Evasion', 'Improved Evasion', 'Swarm Traits', 'Spell Resistance (15)'])(
    '%s',
    (trait) => {
      const battle = underWay(
        troop(
          gifted(WIZARD, '', 'Spark (caster level 3, 2d4 fire, 10-ft burst, Ref DC 12 half)'),
          1,
        ),
        sturdy(trait),
      );
      expectExactOdds(battle, use(battle, 'Spark'));
    },
  );
});

test('every trait, named and no more, is mustered with figures that its cell reads back', () => {
  const { traits } = outfitOf(beast('', { traits: TRAITS_35.rules.map(({ name }) => ({ name })) }));
  expect(parsePowers(makePowers(traits))).toEqual(traits);
  expect(traits.filter((trait) => TRAITS_35.handlingOf(trait) !== 'played')).toEqual([]);
});

test('a stat block lists what is played, and what is left to the DM', () => {
  const lines = statBlock35(gifted(TROLL, 'Regeneration (5); Scent', 'Split'), 8).sections.flat();
  expect(lines).toContainEqual({ label: 'Traits', text: 'Regeneration (5, except fire or acid)' });
  expect(lines).toContainEqual({ label: 'DM to judge', text: 'Split' });
});
