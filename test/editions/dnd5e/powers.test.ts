import * as v from 'valibot';
import { seededDice } from '../../../src/core/dice/stream';
import { makePowers, parsePowers } from '../../../src/core/powers/notation';
import { hasOutcome, isHelpful } from '../../../src/core/powers/power';
import { dnd5e } from '../../../src/editions/dnd5e';
import { hexesOf } from '../../../src/editions/dnd5e/rules/march';
import { odds5e } from '../../../src/editions/dnd5e/rules/odds';
import { SPELLS_5E } from '../../../src/editions/dnd5e/rules/spells';
import { unitsLeft } from '../../../src/editions/dnd5e/rules/strength';
import { layout5e } from '../../../src/editions/dnd5e/server/columns';
import { commandSchema } from '../../../src/engine/command';
import { step } from '../../../src/engine/step';
import { tell } from '../../../src/engine/tell';
import { readUnit, sourceOf, writeUnit } from '../../../src/storage/tab/fields';
import { guard, mage, melee, ogre, orc } from '../../support/creatures5e';
import { enumerate } from '../../support/enumerate';
import { alone, armed, caster, dragon, gifted, zombie } from './gifted';
import { fight, troops } from './play';

const use = (power, target = 'U2', more = {}) => ({
  kind: 'spell',
  unit: 'U1',
  power,
  target,
  ...more,
});

/** U1 has the first turn of round 1. */
function begun(units, settings) {
  const game = fight(units, settings);
  game.play({ kind: 'begin' }, [20, 12, 5].slice(0, units.length));
  return game;
}

describe('B24', () => {
  test.each([
    [4, 'Breath is still spent (d6: 4).'],
    [5, 'Breath is ready again (d6: 5).'],
  ])('case 78: on a %i, %s', (face, line) => {
    const game = begun([alone('Horde', dragon), troops('Town', guard)]);
    expect(game.play(use('Fire Breath'), [1, 3, 4])).toMatch(
      /^Dragon uses Fire Breath for 7\. Guards fail .* 90 → 83\.$/,
    );
    game.endTurn();
    expect(game.endTurn(face)).toMatch(line);
    expect(dnd5e.powers.waysOf(game.battle, game.unit('U1')).map(({ left }) => left)).toEqual([
      face - 4,
      face - 4,
    ]);
    if (face < 5) expect(game.refusal(use('Sleep Breath'))).toMatchObject({ rule: 'B24' });
  });

  test("case 79: Bless of round 2 is gone as the caster's turn begins in round 5", () => {
    const game = begun([
      alone('Town', caster('Bless')),
      troops('Town', guard),
      troops('Horde', orc),
    ]);
    for (let turn = 0; turn < 3; turn++) game.endTurn();
    expect(game.play(use('Bless'))).toBe(
      'Mage casts Bless. Guards are under Bless (+1d4 attack and saves) for 3 rounds.',
    );
    expect(game.attack({ unit: 'U2', target: 'U3' }, 5, 3, 20)).toMatch('(9 v 21, Bless)');
    for (let turn = 0; turn < 8; turn++) game.endTurn();
    expect(game.unit('U2').effects).toHaveLength(1);
    expect(game.endTurn()).toMatch(/^Round 5.* Bless ends on Guards\. Mage to act\.$/);
  });

  test("case 79: a lone caster's hold person does nothing to a regiment, and a regiment's holds it", () => {
    const lone = begun([alone('Town', caster('Hold Person')), troops('Horde', orc)]);
    expect(lone.play(use('Hold Person'))).toMatch('does not stop a regiment');
    expect(lone.unit('U2').effects).toEqual([]);
    const game = begun([troops('Town', caster('Hold Person')), troops('Horde', orc)]);
    expect(game.play(use('Hold Person'), [1])).toMatch(
      'Orcs are paralyzed for 3 rounds, or until a Wis save at DC 14.',
    );
    expect(game.endTurn(14)).toMatch(
      /^Orcs miss a turn, paralyzed\. Orcs shake off Hold Person \(14 v DC 14\)\. Round 2/,
    );
  });

  test('slots are counted, and a higher one scales', () => {
    const game = fight([troops('Town', caster('Fireball')), troops('Horde', orc)]);
    game.play(use('Fireball'), Array(9).fill(1));
    expect(game.play(use('Fireball'), Array(10).fill(1))).toMatch(
      'cast Fireball at level 4 for 9.',
    );
    expect(game.refusal(use('Fireball')).problem).toBe('No level 3 slot is left for Fireball.');
  });

  const webbed = (side = alone) => {
    const game = begun([side('Town', caster('Web; Blur')), troops('Horde', orc)]);
    game.play(use('Web'), [1]);
    return game;
  };

  test('the webbed do not march', () => {
    const game = webbed();
    expect(game.refusal({ kind: 'march', unit: 'U2', hexes: 3 }).problem).toMatch('only 0 hexes');
    expect(dnd5e.standing(game.unit('U2')).states).toEqual(['Restrained']);
  });

  test.each([
    ['the next such spell', alone, (game) => game.play(use('Blur', 'U1'), [], true)],
    ['a fall', alone, (game) => game.play({ kind: 'damage', unit: 'U1', amount: 99 })],
    ['a rout', troops, (game) => game.play({ kind: 'routTest', unit: 'U1' }, [1], true)],
    ['a failed check', alone, (game) => game.attack({ unit: 'U2', target: 'U1' }, 20, 20, 1, 1, 9)],
  ])('concentration ends with %s', (_, side, deed) => {
    const game = webbed(side);
    expect(deed(game)).toMatch('Web ends on Orcs.');
    expect(hexesOf(game.unit('U2'))).toBe(3);
  });

  test('a regiment makes no check', () => {
    expect(webbed(troops).attack({ unit: 'U2', target: 'U1' }, 20, 20, 1, 1)).not.toMatch(
      /concentration|Web/,
    );
  });

  test("by sides a round of an effect runs to the next round's fighting", () => {
    const game = begun([alone('Town', caster('Ray of Frost')), alone('Horde', ogre)], {
      bySides: true,
    });
    game.endTurn();
    game.endTurn();
    game.play(use('Ray of Frost'), [20, 1, 1, 1]);
    game.endTurn();
    game.endTurn(20, 1);
    game.endTurn();
    expect(hexesOf(game.unit('U2'))).toBe(3);
    expect(game.endTurn()).toMatch('Ray of Frost ends on Ogre.');
  });
});

test('a spell that lasts is used again without a slot', () => {
  const game = fight([alone('Town', caster('Moonbeam')), troops('Horde', orc)]);
  game.play(use('Moonbeam', 'U2', { slot: 3 }), [1, 1, 1, 1]);
  expect(game.play(use('Moonbeam'), [1, 2, 2, 2])).toMatch(
    'Mage repeats Moonbeam at level 3 for 6.',
  );
  expect(game.unit('U1').spent).toEqual([{ name: 'level 3 slots', times: 1 }]);
});

test("healing adds the caster's modifier, and raises a lone creature", () => {
  const game = fight([
    alone('Town', caster('Cure Wounds')),
    alone('Town', ogre, { hp: 0 }),
    alone('Town', zombie, { hp: 1 }),
  ]);
  expect(game.play(use('Cure Wounds'), [5])).toMatch('Ogre regains 8 hp by Cure Wounds');
  expect(game.play(use('Cure Wounds', 'U3'))).toMatch('untouched');
});

test('Magic Resistance is against spells alone, and Legendary Resistance runs out', () => {
  const wary = alone('Horde', gifted(ogre, 'Magic Resistance; Legendary Resistance (1/day)'));
  const game = fight([
    alone('Town', caster('Hold Monster (at will); Spit (1 acid, Dex DC 14)')),
    wary,
  ]);
  expect(game.play(use('Hold Monster'), [1, 2])).toMatch(
    'makes the save (0 v DC 14, Magic Resistance, Legendary Resistance)',
  );
  expect(game.play(use('Spit'), [1])).toMatch('fails the save (0 v DC 14)');
});

test('Sleep takes the weakest first, and a wound wakes them', () => {
  const game = fight([alone('Town', caster('Sleep')), alone('Horde', ogre), alone('Horde', orc)]);
  expect(game.play(use('Sleep', 'U2', { others: ['U3'] }), [4, 4, 4, 4, 4])).toMatch(
    'Orc is asleep for 3 rounds. Ogre is untouched',
  );
  expect(game.refusal({ kind: 'attack', unit: 'U3', target: 'U1' }).problem).toMatch(
    'while asleep',
  );
  expect(game.play({ kind: 'damage', unit: 'U3', amount: 1 })).toMatch('Sleep ends on Orc.');
});

test("a leader's slots are the leader's own, and follow them out of the ranks", () => {
  const game = fight([
    troops('Town', guard, { leaders: [{ creature: caster('Magic Missile', 'Ilse') }] }),
    alone('Horde', ogre),
  ]);
  expect(game.play(use('Magic Missile'), [1, 2, 3])).toBe(
    'Ilse casts Magic Missile. Ogre takes 9 damage. Ogre 59 → 50 hp.',
  );
  game.play({ kind: 'damage', unit: 'U1', amount: 99 });
  expect(game.unit('U3').spent).toEqual([{ name: 'level 1 slots', times: 1 }]);
});

test('figures entered by hand are remembered, and so is what is typed in the notation', () => {
  const game = fight([alone('Horde', ogre), troops('Town', guard)]);
  const area = { kind: 'cone', feet: 15 };
  game.play(
    {
      kind: 'spell',
      unit: 'U1',
      target: 'U2',
      name: 'Belch',
      damage: '1d6 acid',
      save: 'con',
      dc: 12,
      area,
    },
    [1, 1],
  );
  game.play({ kind: 'learn', unit: 'U1', powers: 'Roar (Wis DC 11, frightened, 1/day)' });
  expect(writeUnit(layout5e, game.unit('U1')).get('Powers')).toBe(
    'Belch (1d6 acid, 15-ft cone, Con DC 12 half); Roar (Wis DC 11, frightened, 1/day)',
  );
  expect(game.play(use('Belch'), [20, 6])).toMatch('take 3 damage');
});

test('the DM gives and ends effects in words', () => {
  const game = fight([troops('Horde', orc), troops('Town', guard)]);
  game.play({ kind: 'addEffect', unit: 'U2', name: 'Wall', terms: '+4 AC, resistant to slashing' });
  expect(game.attack({}, 20, 1, 5)).toMatch(
    '(23 v 6, target under Wall) for 4 damage (8 rolled, resistant to slashing)',
  );
  expect(
    game.refusal({ kind: 'addEffect', unit: 'U2', name: 'X', terms: 'lucky' }).problem,
  ).toMatch('"lucky" cannot be read');
  expect(game.play({ kind: 'endEffect', unit: 'U2', name: 'wall' })).toMatch('ends on Guards');
});

test('a condition can be typed into the Effects cell by its name', () => {
  const cells = new Map([
    ...writeUnit(layout5e, fight([troops('Town', guard)]).unit('U1')),
    ['Effects', 'Grappled'],
  ]);
  expect(hexesOf(readUnit(layout5e, sourceOf(cells)))).toBe(0);
});

test('every spell of the table is a ready command that plays, and leaves rows that read back', () => {
  expect(SPELLS_5E.names().length).toBeGreaterThanOrEqual(80);
  const schema = commandSchema('5e');
  for (const name of SPELLS_5E.names()) {
    const spell = SPELLS_5E.find(name);
    expect([name, hasOutcome(spell), SPELLS_5E.isPeaceful(name)]).toEqual([name, true, false]);
    expect(parsePowers(makePowers([spell]))).toEqual([spell]);
    const archmage = gifted(
      mage,
      '',
      `Spellcasting (caster level 18, DC 17, slots 1/1/1/1/1/1/1/1/1); ${name}`,
    );
    const { battle } = begun([troops('Town', archmage), alone('Horde', orc)]);
    const way = dnd5e.powers.waysOf(battle, battle.units[0]).at(-1);
    const command = dnd5e.powers.commandFor(battle, battle.units[0], way, [
      isHelpful(spell) ? 'U1' : 'U2',
    ]);
    expect([name, v.is(schema, command)]).toEqual([name, true]);
    expect(odds5e(battle, command)).toHaveLength(isHelpful(spell) ? 0 : 1);
    const after = step(battle, command, seededDice(name));
    expect(tell(after.battle, after.events).line).toMatch(
      /^Mages cast (?!.*(undefined|NaN)).*\. .*\.$/,
    );
    for (const unit of after.battle.units)
      expect(readUnit(layout5e, sourceOf(writeUnit(layout5e, unit)))).toEqual(unit);
  }
});

describe('the odds are those of every way that the dice can fall', () => {
  const blade = (dice = '1d2') => melee('Blade', 2, dice, 'slashing');
  const hero = (traits, ...attacks) => gifted(armed('Hero', ...attacks), traits);
  const attack = { kind: 'attack', unit: 'U1', target: 'U2' };
  const few = (creature, count = 6) => troops('Horde', creature, { count });
  const blessed = (unit) => ({
    ...unit,
    effects: [{ name: 'Bless', die: 2, rounds: null, count: null }],
  });

  test.each([
    ['advantage', troops('Town', hero('Pack Tactics', blade('2'))), few(guard), attack],
    [
      'a rider',
      troops('Town', hero('Venom (on hit, 1d2 poison, Con DC 11 half)', blade('1'))),
      few(guard),
      attack,
    ],
    ['Bless', blessed(troops('Town', hero('', blade()))), few(guard), attack],
    ['a regiment that endures', alone('Town', hero('', blade('1d2+2'))), few(zombie), attack],
    [
      'a creature that endures',
      alone('Town', hero('', blade('1d2+2'))),
      alone('Horde', zombie, { hp: 4 }),
      attack,
    ],
    [
      'the house rule for that',
      troops('Town', hero('', blade('30')), { count: 1 }),
      few(zombie),
      attack,
      { everyCreature: true },
    ],
    [
      'Evasion',
      alone('Town', caster('Puff (1d6 fire, Dex half)')),
      few(gifted(guard, 'Evasion')),
      use('Puff'),
    ],
    [
      'Magic Resistance',
      alone('Town', caster('Puff (level 0, 1d3 fire, Dex half)')),
      few(gifted(guard, 'Magic Resistance')),
      use('Puff'),
    ],
    [
      'a spell that is endured',
      alone('Town', caster('Puff (1d4 fire, 2 missiles)')),
      few(zombie),
      use('Puff'),
    ],
    [
      'a spell that slays',
      troops('Town', caster('Puff (slays, Con negates)')),
      few(guard),
      use('Puff'),
    ],
  ])('%s', (_, attacker, target, command, settings = {}) => {
    const { battle } = fight([attacker, target], settings);
    const strength = ({ units: [, unit] }) => (unit.lone ? unit.hp : unitsLeft(unit));
    const losses = enumerate(
      (dice) => strength(battle) - strength(step(battle, command, dice).battle),
    );
    expect(odds5e(battle, command)[0].expected).toBeCloseTo(
      losses.reduce((sum, [lost, chance]) => sum + lost * chance, 0),
      9,
    );
  });

  test.each([
    [false, 1],
    [true, 3],
  ])('once a turn, house rule %s', (everyCreature, creatures) => {
    const spy = hero('Martial Advantage (10 slashing)', blade('1'), blade('1'));
    const { battle } = fight(
      [troops('Town', spy, { count: 3 }), alone('Horde', { ...guard, ac: 10, hp: 999 })],
      { everyCreature },
    );
    const hit = 0.475;
    expect(odds5e(battle, attack)[0].expected).toBeCloseTo(
      2 * creatures * (2 * hit + 10 * (1 - (1 - hit) ** 2)),
      9,
    );
  });

  test('of a condition, and of what a hit costs the attacker', () => {
    const { battle } = fight([
      alone('Town', caster('Web')),
      troops('Horde', gifted(orc, 'Heated Body (4 fire)')),
    ]);
    expect(odds5e(battle, use('Web'))[0].chances).toEqual([
      { label: 'leave it restrained', chance: expect.closeTo(0.6) },
    ]);
    const [dealt, cost] = odds5e(battle, attack);
    expect(cost.expected).toBeCloseTo(8 * dealt.chances[0].chance);
  });
});
