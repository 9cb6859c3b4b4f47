import fc from 'fast-check';
import { tagsOf } from '../../src/core/tags';

const tagged = (units) => {
  const battle = { units: units.map((unit, i) => ({ id: `U${i + 1}`, hidden: false, ...unit })) };
  return battle.units.map(tagsOf(battle));
};

test('a tag is read off the name', () => {
  const names = ['Orcs', 'Orcs 2', 'Hill Giant', 'Ogres', 'Ogre', '3rd Legion', 'Élan, Bard', '🐉'];
  expect(tagged(names.map((name) => ({ name }))).join(' ')).toBe('Or Or2 HG Og Oe Le3 Él 🐉');
});

test('no two units share a tag, and hidden units change none of the others', () => {
  const unit = fc.record({ name: fc.stringMatching(/^[Oo0-2r (]{1,4}$/), hidden: fc.boolean() });
  fc.assert(
    fc.property(fc.array(unit, { maxLength: 30 }), (units) => {
      const tags = tagged(units);
      expect(new Set(tags).size).toBe(units.length);
      expect(tags.filter((_, i) => !units[i].hidden)).toEqual(
        tagged(units.filter((it) => !it.hidden)),
      );
    }),
    { seed: 1 },
  );
});
