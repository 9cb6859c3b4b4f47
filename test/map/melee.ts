import { effectOf } from '../../src/core/effects/effect';
import { lone5e, muster5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import * as c35 from '../support/battle35';
import * as c5e from '../support/creatures5e';
import { at, hexField, squareField } from './field';

// Twenty units at close quarters, with every kind of counter.

const effect = (name, ...states) => effectOf(name, { states }, null);

export function melee35() {
  const { DWARF, HILL_GIANT, KOBOLD, OGRE, ORC, TROLL, WIZARD, troop } = c35;
  const of =
    (side) =>
    (name, creature, members, place, more = {}) =>
      at(place, troop(creature, members, { side, name, ...more }));
  const [horde, hold] = [of('Horde'), of('Hold')];
  return squareField(
    horde('Orcs', ORC, 24, 'S9 S11 S13 Q9 Q11 Q13'),
    hold('Dwarves', DWARF, 32, 'T9 T11 T13 T15 V9 V11 V13 V15', { hp: 180 }),
    horde('Orcs 2', ORC, 16, 'R15 R17 P15 P17', { effects: [effect('Bless')] }),
    hold('Dwarves 2', DWARF, 16, 'S17 U17 S19 U19'),
    horde('Orc Archers', ORC, 16, 'M9 M11 M13 M15'),
    hold('Crossbowmen', DWARF, 16, 'Y9 Y11 Y13 Y15'),
    horde('Ogres', OGRE, 8, 'P19 R23'),
    hold('Pony Riders', DWARF, 16, 'U22 U24 W22 W24'),
    horde('Kobolds', KOBOLD, 16, 'S5 U5 S7 U7', { effects: [effect('Sleep', 'asleep')] }),
    hold('Iron Guard of the Deep Halls', DWARF, 12, 'V6 X6 X4'),
    horde('Hill Giant', HILL_GIANT, 1, 'Q7', { hp: 40 }),
    horde('Troll', TROLL, 1, 'W17'),
    horde('Troll 2', TROLL, 1, 'W19'),
    horde('Orc Witch', { ...WIZARD, name: 'Witch' }, 1, 'P12'),
    horde('Wolf Riders', ORC, 4, 'V13'),
    hold('Thorin', DWARF, 1, 'R11', { role: 'pc', effects: [effect('Haste'), effect('Bless')] }),
    hold('Mirabel', WIZARD, 1, 'X12', { role: 'pc' }),
    hold('Wizard', WIZARD, 1, 'X13'),
    hold('Captain Dain', DWARF, 1, 'Q20'),
    horde('Scouts', KOBOLD, 8, 'AB12 AB14', { hidden: true }),
  );
}

export function melee5e() {
  const { fighter, goblin, guard, knight, mage, ogre, orc, pikeman, spider, warhorse, worg } = c5e;
  const of =
    (side) =>
    (name, creature, place, more = {}) =>
      at(place, { ...regiment5e(creature, side), name, ...more });
  const [horde, town] = [of('Horde'), of('Town')];
  const riders = muster5e(
    { troops: [{ creature: knight, mount: { creature: warhorse } }] },
    'Town',
  );
  return {
    ...hexField(
      horde('Orcs', orc, 'J7'),
      town('Guards', guard, 'K7', { hp: 500 }),
      horde('Orcs 2', orc, 'J8'),
      town('Guards 2', guard, 'K8'),
      horde('Orcs 3', orc, 'J9', { morale: 'routing', hp: 200 }),
      town('Pikemen', pikeman, 'K9'),
      horde('Goblins', goblin, 'I7'),
      horde('Goblin Archers', goblin, 'I8'),
      horde('Ogres', ogre, 'J6'),
      horde('Worgs', worg, 'K10'),
      horde('Giant Spiders', spider, 'J10'),
      horde('Goblins 2', goblin, 'I9'),
      town('Longbowmen of the Western March', guard, 'M8'),
      town('Militia', guard, 'L9'),
      town('Town Watch', guard, 'K6'),
      at('L10', riders),
      at('L8', lone5e({ creature: mage }, 'Town')),
      at('L7', lone5e(fighter, 'Town')),
      at('K5', lone5e({ creature: ogre }, 'Horde')),
      horde('Scouts', goblin, 'N10', { hidden: true }),
    ),
    map: { width: 24, height: 16 },
  };
}
