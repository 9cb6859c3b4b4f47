import { attackOf } from '../../src/core/attack';
import { creatureOf } from '../../src/core/creature';
import { parseDice } from '../../src/core/dice/notation';
import { orRefuse } from '../../src/core/problem';
import { dnd35 } from '../../src/editions/dnd35';
import { muster35 } from '../../src/editions/dnd35/rules/muster';
import { step } from '../../src/engine/step';
import { tell } from '../../src/engine/tell';
import { scriptedDice } from './dice';

/** `damage` is such as "1d8+1" or "1d8 plus 1d6 fire". */
const weapon =
  (kind) =>
  (name, bonus, damage, more = {}) =>
    attackOf({
      name,
      kind,
      bonus,
      damage: damage.split(' plus ').map((term) => {
        const [dice, type = ''] = term.split(' ');
        return { ...parseDice(dice), type };
      }),
      ...more,
    });

export const melee = weapon('melee');
export const ranged = weapon('ranged');

export const creature35 = (name, size, hp, ac, routines, more = {}) =>
  creatureOf({ name, edition: '3.5e', size, hp, ac, routines, attacks: routines.flat(), ...more });

export const ORC = creature35(
  'Orc',
  'Medium',
  5,
  13,
  [[melee('falchion', 4, '2d4+4', { threat: 18 })], [ranged('javelin', 1, '1d6+3')]],
  {
    cr: 0.5,
    hitDice: 1,
    touchAc: 10,
    baseAttack: 1,
    abilities: { str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6 },
    saves: { fort: 3, ref: 0, will: -2 },
    lightSensitive: true,
  },
);

export const DWARF = creature35(
  'Dwarf',
  'Medium',
  6,
  16,
  [[melee('waraxe', 3, '1d10+1', { multiplier: 3 })], [ranged('light crossbow', 1, '1d8')]],
  { cr: 0.5, hitDice: 1, touchAc: 10, baseAttack: 1, speed: 20, saves: { fort: 4, will: -1 } },
);

export const OGRE = creature35(
  'Ogre',
  'Large',
  29,
  16,
  [[melee('greatclub', 8, '2d8+7')], [ranged('javelin', 1, '1d8+5')]],
  { cr: 3, hitDice: 4, touchAc: 8, baseAttack: 3, abilities: { str: 21 }, saves: { fort: 6 } },
);

export const HILL_GIANT = creature35(
  'Hill Giant',
  'Large',
  102,
  20,
  [
    [melee('greatclub', 16, '2d8+10'), melee('greatclub', 11, '2d8+10')],
    [ranged('rock', 8, '2d6+7')],
  ],
  { cr: 7, hitDice: 12, touchAc: 8, baseAttack: 9 },
);

export const TROLL = creature35('Troll', 'Large', 63, 16, [
  [melee('claw', 9, '1d6+6'), melee('claw', 9, '1d6+6'), melee('bite', 4, '1d6+3')],
]);

export const KOBOLD = creature35('Kobold', 'Small', 4, 15, [[melee('spear', 1, '1d6-1')]]);

export const WIZARD = creature35('Wizard', 'Medium', 24, 14, [[melee('dagger', 2, '1d4')]], {
  hitDice: 7,
});

/** A recruit. `more` may hold its side and role, and any field to overwrite, such as hp. */
export function troop(creature, members, { side = undefined, role = undefined, ...more } = {}) {
  return { ...muster35(creature, { side: side ?? creature.name, members, role }), ...more };
}

/** The units join as U1, U2 and so on. */
export const battle35 = (...units) => ({
  ...dnd35.newBattle(1),
  lastId: units.length,
  units: units.map((unit, index) => ({ ...unit, id: `U${index + 1}` })),
});

/** Runs a command on scripted faces, none of which may be left over. Throws if it is refused. */
export function play35(battle, command, faces = [], overrule = false) {
  const dice = scriptedDice(...faces);
  const outcome = orRefuse(step(battle, command, dice, overrule));
  dice.done();
  return { ...outcome, ...tell(outcome.battle, outcome.events), units: outcome.battle.units };
}

/** The Problem that a command is refused with. */
export const refusal35 = (battle, command, faces = []) =>
  step(battle, command, scriptedDice(...faces));
