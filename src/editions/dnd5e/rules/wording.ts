import { isPluralName } from '../../../core/words';
import type { Unit5e } from './battle';

export const verb = ({ name, lone }: Unit5e, plural: string, singular = `${plural}s`): string =>
  !lone && isPluralName(name) ? plural : singular;

/** "Orcs take", "Ogre takes". */
export const does = (unit: Unit5e, plural: string, singular?: string): string =>
  `${unit.name} ${verb(unit, plural, singular)}`;
