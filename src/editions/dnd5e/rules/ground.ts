import { remark } from '../../../core/play';
import type { WithVantage } from '../../../core/vantage';
import { isSo } from '../../../core/vantage';
import type { Play5e, Unit5e } from './battle';
import { does } from './wording';

/** T1: to AC, before the defence modifier is taken, and to Dexterity saves. */
export const COVER = 2;

export const coverOf = (command: WithVantage, target: Unit5e): number =>
  isSo(command, target, 'cover') ? COVER : 0;

export function tellCover(play: Play5e, command: WithVantage, target: Unit5e, to: string): void {
  if (coverOf(command, target) > 0)
    remark(play, () => `${does(target, 'have', 'has')} cover (+${COVER} ${to}).`);
}

/** T5: an object takes nothing from a blow that is less than its damage threshold. */
export const overThreshold = ({ object }: Unit5e, damage: number): number =>
  object && damage < object.hardness ? 0 : damage;
