import { creatureOf } from '../../../core/creature';
import { parsePowers } from '../../../core/powers/notation';
import type { Power } from '../../../core/powers/power';
import { refuse } from '../../../core/problem';
import type { Size } from '../../../core/size';
import { withOwnSpells } from '../../../ui/bestiary';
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
  readonly spells?: string;
}

export const BLANK_CHARACTER: Character = {
  name: '',
  calling: '',
  size: 'Medium',
  ...NO_ARMS,
};

/** Its slots are left to the player, who keeps them already. */
function spellsOf({ spells = '', level = 1, spellDc = ORDINARY_DC + 1 }: Character): Power[] {
  const list = withOwnSpells(parsePowers(spells), '3.5e');
  const heading = {
    name: 'Spells',
    casterLevel: level,
    toHit: ordinaryTouch(level),
    dc: spellDc - 1,
  };
  return list.length > 0 ? [heading, ...list] : [];
}

export function recruitOf(character: Character, side: string): Unit35 {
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
    powers: spellsOf(character),
    saves: { fort, ref, will },
  });
  return muster35(creature, { side, role: 'pc', members: 1, name });
}
