import { creatureOf } from '../../../core/creature';
import type { Power } from '../../../core/powers/power';
import { refuse } from '../../../core/problem';
import type { Size } from '../../../core/size';
import type { Unit35 } from '../rules/battle';
import { muster35 } from '../rules/muster';
import { ORDINARY_DC, ordinaryTouch } from '../rules/presets';
import { type Arms, NO_ARMS, routinesOf } from './arms';

export type CharacterFigure =
  'hp' | 'ac' | 'touchAc' | 'initiative' | 'fort' | 'ref' | 'will' | 'level' | 'speed' | 'spellDc';

export interface Character extends Arms, Readonly<Partial<Record<CharacterFigure, number>>> {
  readonly name: string;
  readonly calling: string;
  readonly size: Size;
}

export const BLANK_CHARACTER: Character = {
  name: '',
  calling: '',
  size: 'Medium',
  ...NO_ARMS,
};

/** Its slots are left to the player, who keeps them already. */
function spellsOf(
  { level = 1, spellDc = ORDINARY_DC + 1 }: Character,
  list: readonly Power[],
): Power[] {
  const heading = {
    name: 'Spells',
    casterLevel: level,
    toHit: ordinaryTouch(level),
    dc: spellDc - 1,
  };
  return list.length > 0 ? [heading, ...list] : [];
}

export function recruitOf(
  character: Character,
  side: string,
  spells: readonly Power[] = [],
): Unit35 {
  const { size, hp, ac, touchAc = null, initiative = 0, level = 1, speed = 30 } = character;
  const { fort, ref, will } = character;
  if (hp === undefined || ac === undefined) refuse("Type the PC's hit points and AC.");
  const routines = routinesOf(character);
  const name = character.name.trim() || 'PC';
  const creature = creatureOf({
    name: character.calling.trim() || name,
    edition: '3.5e',
    ...{ size, hp, ac, touchAc, initiative, speed, routines },
    hitDice: level,
    powers: spellsOf(character, spells),
    saves: { fort, ref, will },
  });
  return muster35(creature, { side, role: 'pc', members: 1, name });
}
