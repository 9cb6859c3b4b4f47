import type { Battle, Unit } from '../../core/battle';
import { sideKey } from '../../core/battle';
import type { EditionName } from '../../core/creature';
import { NO_DICE } from '../../core/dice/dice';
import { orRefuse } from '../../core/problem';
import { editionOf } from '../edition';
import { step } from '../step';

/** A battle that is the same in whatever order its recruits are given. */
export function battleOf(rules: EditionName, recruits: readonly Unit[]): Battle {
  const units = recruits
    .map((unit) => ({
      unit,
      key: `${sideKey(unit.side)}\n${JSON.stringify({ ...unit, side: '' })}`,
    }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ unit }) => unit);
  return orRefuse(step(editionOf({ rules }).newBattle(0), { kind: 'join', units }, NO_DICE)).battle;
}
