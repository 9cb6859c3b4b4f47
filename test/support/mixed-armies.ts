import { everyRow, musterList } from '../../src/app/armies/muster';
import { starterRows } from '../../src/app/sheets/starter';
import { readArmyList } from '../../src/bestiary/army-list';
import { openBestiary } from '../../src/bestiary/table';
import { NO_DICE } from '../../src/core/dice/dice';
import { orRefuse } from '../../src/core/problem';
import { editionOf } from '../../src/engine/edition';
import { step } from '../../src/engine/step';
import { lotsOf } from '../map/ground';

const bestiaries = {};

/** A battle of rows of an army list (side, creature, members, orders), from an edition's starter bestiary. */
export function listed(rules, rows) {
  bestiaries[rules] ??= openBestiary(starterRows(rules), null);
  const empty = editionOf({ rules }).newBattle(1);
  const list = readArmyList([['Side', 'Creature', 'Members', 'Orders'], ...rows]);
  const mustered = everyRow(musterList(list, [bestiaries[rules]], empty), 'list');
  const units = mustered.flatMap(({ recruits }) => recruits);
  return orRefuse(step(empty, { kind: 'join', units }, NO_DICE)).battle;
}

/** Each arm: the fewest and most units of it, their fewest and most members, and its creatures. */
const ARMS = {
  '3.5e': [
    [2, 3, 24, 64, 'Human Spearman,Dwarf,Orc,Goblin,Hobgoblin,Gnoll,Lizardfolk,Skeleton,Zombie'],
    [1, 2, 20, 48, 'Human Archer,Elf,Halfling,Gnome'],
    [0, 2, 4, 12, 'Ogre,Worg,Bugbear,Centaur,Dire Wolf,Ghoul'],
    [0, 1, 1, 1, 'Troll,Hill Giant,Minotaur,Fighter'],
    [0, 1, 1, 1, 'Wizard'],
  ],
  '5e': [
    [2, 3, 20, 40, 'Guard,Pike Guard,Orc,Goblin,Hobgoblin,Gnoll,Bandit,Zombie'],
    [1, 2, 20, 40, 'Scout,Skeleton,Kobold'],
    [0, 2, 8, 12, 'Ogre,Worg,Bugbear,Berserker,Dire Wolf,Knight on Warhorse'],
    [0, 1, 1, 1, 'Troll,Hill Giant,Veteran'],
    [0, 1, 1, 1, 'Wizard,Mage,Priest'],
  ],
};

/** Foot and archers, and perhaps shock troops, a monster and a caster: [creature, members] for each unit. */
export function mixedArmy(rules, seed) {
  const lot = lotsOf(`army/${seed}`);
  const between = (least, most) => least + lot(most - least + 1);
  return ARMS[rules].flatMap(([fewest, most, smallest, largest, names]) =>
    Array.from({ length: between(fewest, most) }, () => {
      const creatures = names.split(',');
      return [creatures[lot(creatures.length)], between(smallest, largest)];
    }),
  );
}

/** The same army on both sides, each under its own orders. */
export const mirrorMatch = (rules, army, orders: Record<string, string>) =>
  listed(
    rules,
    Object.entries(orders).flatMap(([side, given]) => army.map((row) => [side, ...row, given])),
  );
