import { creatureOf } from '../../../core/creature';
import type { ObjectFigures, ObjectKind } from '../../../core/objects';
import { capitalized } from '../../../core/words';
import type { Unit35 } from './battle';
import { CRITICALS, DEATH, SLEEP } from './defence';
import { muster35 } from './muster';

export const OBJECTS_35: Record<ObjectKind, Omit<ObjectFigures, 'kind'>> = {
  gate: { hp: 90, ac: 5, hardness: 5 },
  tower: { hp: 180, ac: 3, hardness: 8 },
  bridge: { hp: 90, ac: 3, hardness: 5 },
  wagon: { hp: 30, ac: 4, hardness: 5 },
};

const IGNORED = [CRITICALS, DEATH, SLEEP, 'poison', 'nonlethal'];
const HALVED = ['fire', 'electricity', 'cold'];

/** T5 */
export function object35({ kind, hp, ac, hardness }: ObjectFigures, side: string): Unit35 {
  const resistances = [
    ...IGNORED.map((type) => ({ type, effect: 'immune', except: '' }) as const),
    ...HALVED.map((type) => ({ type, effect: 'resistant', except: '' }) as const),
  ];
  const name = capitalized(kind);
  const thing = creatureOf({
    name,
    edition: '3.5e',
    size: 'Large',
    hp,
    ac,
    speed: 0,
    reach: 0,
    resistances,
  });
  return { ...muster35(thing, { side, members: 1 }), object: { kind, hardness } };
}
