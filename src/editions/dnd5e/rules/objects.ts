import { creatureOf } from '../../../core/creature';
import type { ObjectFigures, ObjectKind } from '../../../core/objects';
import { capitalized } from '../../../core/words';
import type { Unit5e } from './battle';
import { lone5e } from './muster';

export const OBJECTS_5E: Record<ObjectKind, Omit<ObjectFigures, 'kind'>> = {
  gate: { hp: 60, ac: 15, hardness: 10 },
  tower: { hp: 150, ac: 17, hardness: 15 },
  bridge: { hp: 80, ac: 15, hardness: 10 },
  wagon: { hp: 27, ac: 15, hardness: 0 },
};

const IGNORED = ['poison', 'psychic'];

/** T5 */
export function object5e({ kind, hp, ac, hardness }: ObjectFigures, side: string): Unit5e {
  const resistances = IGNORED.map((type) => ({ type, effect: 'immune', except: '' }) as const);
  const creature = creatureOf({
    name: capitalized(kind),
    edition: '5e',
    hp,
    ac,
    speed: 0,
    resistances,
  });
  return { ...lone5e({ creature }, side), object: { kind, hardness } };
}
