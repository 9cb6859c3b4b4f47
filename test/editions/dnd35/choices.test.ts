import { creatureOf } from '../../../src/core/creature';
import { firstChoice, modeOf } from '../../../src/editions/dnd35/page/choices';
import { BLANK_CHARACTER, recruitOf } from '../../../src/editions/dnd35/ui/character';
import { battle35, DWARF, HILL_GIANT, ORC, troop, WIZARD } from '../../support/battle35';

const pc = (sheet) => recruitOf({ ...BLANK_CHARACTER, hp: 30, ac: 15, ...sheet }, 'Hold');
const weapon = (name, toHit, damage) => ({ name, toHit, damage });

function opening(unit, last?) {
  const battle = battle35(unit, troop(ORC, 25, { side: 'Foes' }));
  return firstChoice(battle, battle.units[0], last);
}

describe('what the panel opens on', () => {
  const bow = weapon('longbow', '+9', '1d8+1');
  const dagger = weapon('dagger', '+2', '1d4');
  const archers = creatureOf({
    ...DWARF,
    routines: pc({ melee: dagger, ranged: bow }).base.routines,
  });

  test.each([
    ['a wizard', troop(WIZARD, 1, { role: 'pc' }), 'Spell'],
    ['a typed sorcerer', pc({ calling: 'Sorcerer', melee: dagger }), 'Spell'],
    ['a typed archer', pc({ melee: dagger, ranged: bow }), 'Ranged'],
    ['a hill giant', troop(HILL_GIANT, 1), 'Melee'],
    ['an ogre mage', troop({ ...HILL_GIANT, name: 'Ogre Mage' }, 1), 'Melee'],
    ['infantry', troop(DWARF, 40), 'Melee'],
    ['archers', troop(archers, 40), 'Volley'],
  ])('%s', (_, unit, mode) => {
    expect(modeOf(opening(unit))).toBe(mode);
  });

  test('a spell that the caster is high enough to cast', () => {
    expect(opening(pc({ calling: 'wizard', level: 3 }))).toMatchObject({
      name: 'Magic Missile',
      targets: [{ missiles: 2 }],
    });
    expect(opening(pc({ calling: 'wizard', level: 6 }))).toMatchObject({ damage: '6d6' });
  });

  test('what was typed for an enemy who has gone is turned on the next', () => {
    const breath = { kind: 'spell', unit: 'U1', name: 'Breath', form: 'blast', damage: '8d10' };
    expect(opening(pc({}), { ...breath, targets: [{ id: 'U9' }] })).toEqual({
      ...breath,
      targets: [{ id: 'U2' }],
    });
    const blow = { kind: 'strike', unit: 'U1', custom: { bonus: 7, damage: '2d6+4' } };
    expect(opening(pc({}), { ...blow, target: 'U9' })).toEqual({ ...blow, target: 'U2' });
  });

  test('an attack of opportunity does not cost the next full attack', () => {
    const last = { kind: 'strike', unit: 'U1', target: 'U2', single: true };
    expect(opening(troop(HILL_GIANT, 1), last)).toEqual({ ...last, single: undefined });
  });
});

describe('a typed PC', () => {
  test.each([
    ['1d8+4', 20, 2],
    ['1d8+4/19-20', 19, 2],
    ['1d8 + 4 / x3', 20, 3],
    ['1d8+4/18–20/×4', 18, 4],
  ])('has a full attack of %s', (damage, threat, multiplier) => {
    const [routine] = pc({ melee: weapon('', '+11 / +6', damage) }).base.routines;
    const blow = { threat, multiplier, damage: [{ handfuls: [{ count: 1, sides: 8 }], bonus: 4 }] };
    expect(routine).toMatchObject([
      { ...blow, bonus: 11 },
      { ...blow, bonus: 6 },
    ]);
  });

  test.each([
    [weapon('axe', '', '1d8'), /melee bonus to hit/],
    [weapon('axe', '+5', ''), /melee damage/],
    [weapon('', '+5', 'lots'), /Melee damage/],
  ])('is told what a weapon lacks', (melee, words) => {
    expect(() => pc({ melee })).toThrow(words);
  });
});
