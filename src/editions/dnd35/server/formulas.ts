import {
  armorClass,
  challengeRating,
  MODIFIER,
  optional,
  whole,
} from '../../../app/formulas/arguments';
import { type Formula, formula } from '../../../app/formulas/formula';
import { MAX_FORMULA_MEMBERS } from '../../../core/limits';
import { refuse } from '../../../core/problem';
import {
  armorPenalty,
  armorPiercing,
  BLOCK_MEMBERS,
  breaksUpAt,
  factorAt,
  regimentCr,
  startingFactor,
} from '../rules/regiment';

const members = whole('members', 'How many creatures the regiment starts with, 4 or more.', {
  least: BLOCK_MEMBERS,
  most: MAX_FORMULA_MEMBERS,
});

const baseHp = whole('base_hp', 'The hit points of one creature.', { least: 1, most: 1_000_000 });

const currentHp = whole('current_hp', "The whole regiment's hit points now.", {
  least: -1e12,
  most: 1e12,
});

function regimentFactor(count: number, base: number | null, hp: number | null): number {
  if (hp === null) return startingFactor(count);
  if (base === null) refuse('base_hp is needed with current_hp. Give the hp of one creature.');
  return breaksUpAt(base, hp) ? 0 : factorAt(count, base, hp);
}

export const formulas35: readonly Formula[] = [
  formula({
    name: 'REGIMENT_HP',
    help: "A 3.5e regiment's total hit points.",
    parameters: [members, baseHp],
    example: [25, 5],
    body: (count, base) => count * base,
  }),
  formula({
    name: 'REGIMENT_CR',
    help: "A 3.5e regiment's challenge rating: the base CR, rounded up, plus an increase for its size.",
    parameters: [
      members,
      optional(challengeRating('base_cr', 'The CR of one creature; 0 gives the bare increase.'), 1),
    ],
    example: [25, '1/2'],
    body: regimentCr,
  }),
  formula({
    name: 'REGIMENT_FACTOR',
    help: "A 3.5e regiment's Regiment Factor, fresh or after losses. It is 0 once broken up.",
    parameters: [
      members,
      optional(baseHp, null, 'none, which will do for a fresh regiment'),
      optional(currentHp, null, 'full strength'),
    ],
    example: [25, 5, 91],
    body: regimentFactor,
  }),
  formula({
    name: 'ARMOR_PIERCING',
    help: "A 3.5e regiment's Armor Piercing: 10 plus the attack bonus, plus 2 for each extra attack.",
    parameters: [
      whole('attack_bonus', "One creature's bonus with its primary attack.", MODIFIER),
      optional(
        whole('extra_attacks', 'The other attacks in its melee full attack.', {
          least: 0,
          most: 1000,
        }),
        0,
      ),
    ],
    example: [9, 2],
    body: armorPiercing,
  }),
  formula({
    name: 'ARMOR_PENALTY',
    help: "The damage that armor takes off each of a 3.5e regiment's hits.",
    parameters: [
      armorClass,
      whole(
        'armor_piercing',
        'Armor Piercing, which is 10 plus the attack bonus and not the bonus alone: 14 for an orc.',
        MODIFIER,
      ),
    ],
    example: [16, 14],
    body: armorPenalty,
  }),
];
