import { type AttackKind, attackOf, type Routine } from '../../core/attack';
import { creatureOf } from '../../core/creature';
import { requireDice } from '../../core/dice/notation';
import { refuse } from '../../core/problem';
import type { Size } from '../../core/size';
import { capitalized } from '../../core/words';
import type { Unit35 } from '../../rules35/battle';
import { muster35 } from '../../rules35/muster';

/** As a character sheet has them: "longsword", "+11/+6", "1d8+4/19-20". */
export interface TypedWeapon {
  readonly name: string;
  readonly toHit: string;
  readonly damage: string;
}

export type CharacterFigure =
  'hp' | 'ac' | 'touchAc' | 'initiative' | 'fort' | 'ref' | 'will' | 'level' | 'speed';

export interface Character
  extends Readonly<Partial<Record<CharacterFigure, number>> & Record<AttackKind, TypedWeapon>> {
  readonly name: string;
  readonly calling: string;
  readonly size: Size;
}

const NO_WEAPON: TypedWeapon = { name: '', toHit: '', damage: '' };

export const BLANK_CHARACTER: Character = {
  name: '',
  calling: '',
  size: 'Medium',
  melee: NO_WEAPON,
  ranged: NO_WEAPON,
};

const BONUSES = /^[+-]?\d{1,3}(\/[+-]?\d{1,3}){0,9}$/;
const CRITICAL = /^(.*?)(?:\/(1\d|20)(?:-20)?)?(?:\/?[x×]([2-9]))?$/i;

const tidy = (text: string): string => text.replace(/\s/g, '').replace(/[–−]/g, '-');

function routinesOf(kind: AttackKind, weapon: TypedWeapon): Routine[] {
  if (!`${weapon.name}${weapon.toHit}${weapon.damage}`.trim()) return [];
  const toHit = tidy(weapon.toHit);
  if (!BONUSES.test(toHit)) refuse(`Type the ${kind} bonus to hit, like +7 or +11/+6.`);
  const [, dice = '', threat = 20, multiplier = 2] = CRITICAL.exec(tidy(weapon.damage)) ?? [];
  if (!dice) refuse(`Type the ${kind} damage, like 1d8+3 or 1d8+3/19-20.`);
  const damage = requireDice(dice, `${capitalized(kind)} damage`);
  const [first, ...rest] = toHit.split('/').map((bonus) =>
    attackOf({
      name: weapon.name.trim().toLowerCase() || `${kind} weapon`,
      kind,
      bonus: Number(bonus) || 0,
      damage: [{ ...damage, type: '' }],
      threat: Number(threat),
      multiplier: Number(multiplier),
    }),
  );
  return first ? [[first, ...rest]] : [];
}

export function recruitOf(character: Character, side: string): Unit35 {
  const { size, hp, ac, touchAc = null, initiative = 0, level = 1, speed = 30 } = character;
  const { fort, ref, will } = character;
  if (hp === undefined || ac === undefined) refuse("Type the PC's hit points and AC.");
  const routines = (['melee', 'ranged'] as const).flatMap((kind) =>
    routinesOf(kind, character[kind]),
  );
  const name = character.name.trim() || 'PC';
  const creature = creatureOf({
    name: character.calling.trim() || name,
    edition: '3.5e',
    ...{ size, hp, ac, touchAc, initiative, speed, routines },
    hitDice: level,
    saves: { fort, ref, will },
  });
  return muster35(creature, { side, role: 'pc', members: 1, name });
}
