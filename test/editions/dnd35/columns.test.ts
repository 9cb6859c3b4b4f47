import fc from 'fast-check';
import { effectOf } from '../../../src/core/effects/effect';
import { layout35 } from '../../../src/editions/dnd35/server/columns';
import { effectsCodec } from '../../../src/editions/dnd35/server/effect-codecs';
import { readUnit, sourceOf, writeUnit } from '../../../src/storage/tab/fields';
import { battle35, ORC, troop } from '../../support/battle35';
import { games35 } from '../../support/generate35';

const read = (cells) => readUnit(layout35, sourceOf(new Map(cells)));
const [orcs] = battle35(troop(ORC, 25)).units;
const edited = (cells) => read([...writeUnit(layout35, orcs), ...Object.entries(cells)]);

test('every unit reads back as it was written, after any play', () => {
  const games = fc.sample(games35, { seed: 4, numRuns: 40 });
  const units = new Set(games.flat().flatMap(({ battle }) => battle.units));
  for (const unit of units) expect(read(writeUnit(layout35, unit))).toEqual(unit);
});

test('an effect of any name reads back', () => {
  const figure = fc.integer({ min: -1000, max: 1000 });
  const lasting = fc.record(
    {
      attack: figure,
      ac: figure,
      damage: figure,
      saves: figure,
      rounds: fc.integer({ min: 1, max: 1e6 }),
      states: fc.constantFrom(['asleep'], ['enlarged', 'shaken']),
    },
    { requiredKeys: [] },
  );
  const name = fc.string().filter((text) => text.trim() !== '');
  const count = fc.constantFrom(null, 14, -2, 14.0317, 1e-4);
  const effects = fc.array(fc.tuple(name, lasting, count).map((parts) => effectOf(...parts)));
  fc.assert(
    fc.property(effects, (list) => {
      expect(effectsCodec.parse(effectsCodec.make(list))).toEqual(list);
    }),
    { seed: 4 },
  );
});

test('effects can be typed by hand', () => {
  expect(
    edited({ Effects: 'Cover (+4 to AC); rage(+2 AP, −2 ac, +1 save, 1 minute); Prone' }).effects,
  ).toEqual([
    effectOf('Cover', { ac: 4 }, null),
    effectOf('rage', { attack: 2, ac: -2, saves: 1, rounds: 10 }, null),
    effectOf('Prone', {}, null),
  ]);
});

test.each([
  [{ Effects: 'Bless +1 attack' }, /^Effects is .*terms in brackets/],
  [{ Effects: 'Bless (+1 luck)' }, /^Effects is/],
  [{ Members: 3 }, /4 or more for a regiment/],
  [{ Members: 10_001 }, /1 to 10,000/],
  [{ Kind: 'PC' }, /1 for a lone creature or a PC/],
  [{ Size: 'Huge' }, /Small, Medium or Large/],
  [{ HP: '' }, /^HP is blank/],
  [{ Attacks: 'axe +1 melee (2000d6)' }, /^Attacks is/],
])('%j is refused with the fix', (cells, why) => {
  expect(() => edited(cells)).toThrow(why);
});

test('a row typed by hand needs only its hit points and AC', () => {
  const cells = { ID: 'U7', Unit: 'Tordek', Side: 'Hold', HP: 31, 'Base HP': 40, AC: 19 };
  expect(read(Object.entries(cells))).toMatchObject({
    role: 'lone',
    members: 1,
    base: { creature: 'Tordek', size: 'Medium', touchAc: 19, reach: 5, routines: [] },
  });
});
