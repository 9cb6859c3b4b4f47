import { amend, amendThisTurn, dismiss } from '../../../core/amend';
import { areAllies, findUnit, isAfield, unitOf } from '../../../core/battle';
import { remark } from '../../../core/play';
import { spentBy, tallyOf } from '../../../core/powers/uses';
import { refuse } from '../../../core/problem';
import { enlistFrom, noteTurns } from '../../../core/turns';
import type { Leader, Play5e, Unit5e } from './battle';
import { MAX_LEADERS } from './budget';
import type { CommandOf } from './command';
import { loneFrom } from './muster';
import { isInRanks } from './strength';

/** The regiments that a leader or PC of this unit could join. */
export const canTakeFrom = (from: Unit5e, to: Unit5e): boolean =>
  to.id !== from.id && !to.lone && isAfield(to) && areAllies(from, to);

/** Takes one out of the ranks, with the uses of their powers. Tells whether they have attacked. */
function strike(play: Play5e, regiment: Unit5e, place: number): boolean {
  const left = amend(play, regiment);
  const { joined, separate } = left.thisTurn;
  const owned = tallyOf('', left.leaders[place]?.creature.name ?? '');
  const moved = (at: number) => (at > place ? at - 1 : at);
  left.leaders = left.leaders.filter((_, at) => at !== place);
  if (!left.leaders.some(({ creature }) => tallyOf('', creature.name) === owned))
    left.spent = left.spent.filter(({ name }) => !name.startsWith(owned));
  const turn = amendThisTurn(play, left);
  turn.joined = joined === null || joined === place ? null : moved(joined);
  turn.separate = separate.filter((at) => at !== place).map(moved);
  return joined === place || separate.includes(place);
}

/** A leader or PC leaves a regiment's ranks, joins another's, or both. */
export function transfer(play: Play5e, command: CommandOf<'transfer'>): void {
  const from = unitOf(play.battle, command.unit);
  const to = command.to === undefined ? null : unitOf(play.battle, command.to);
  const place = command.leader ?? 0;
  const hero: Leader | undefined = from.lone
    ? {
        creature: { ...from.troops[0].creature, name: from.name },
        hp: from.hp,
        ...from.lone,
        alone: false,
      }
    : from.leaders[place];
  if (!hero || !isInRanks(hero) || !isAfield(from) || from.object)
    refuse('Only a leader or PC who is on the field can change regiments.');
  if (to ? !canTakeFrom(from, to) : from.lone) refuse('Choose another regiment of the same side.');
  if (to && to.leaders.length >= MAX_LEADERS)
    refuse(`A regiment holds at most ${MAX_LEADERS} leaders and PCs.`);
  const { name } = hero.creature;
  const spent = from.lone ? from.spent : spentBy(from.spent, name);
  const attacked = from.lone
    ? from.thisTurn.attacked || from.thisTurn.cast
    : strike(play, from, place);
  if (!to) {
    const { side, initiative, hidden } = from;
    const alone = enlistFrom(play, from, {
      ...loneFrom(hero, side),
      initiative,
      hidden,
      spent,
      place: from.place,
    });
    if (attacked) {
      amendThisTurn(play, amend(play, alone)).attacked = true;
      noteTurns(play, [alone.id]);
    }
    remark(play, `${name} leaves ${from.name}, and fights alone.`);
    return;
  }
  if (from.lone) {
    // The regiment that they outlived would otherwise take them back in a rematch.
    const origin = findUnit(play.battle, from.origin);
    const old =
      origin?.leaders.findIndex(
        (it) => it.alone && it.creature.name === from.troops[0].creature.name,
      ) ?? -1;
    if (origin && old >= 0) strike(play, origin, old);
    dismiss(play, from.id);
  }
  const joined = amend(play, to);
  if (attacked) amendThisTurn(play, joined).separate = [...to.thisTurn.separate, to.leaders.length];
  joined.leaders = [...to.leaders, { ...hero, leads: hero.leads || !hero.pc }];
  joined.spent = [...to.spent, ...spent.map((it) => ({ ...it, name: tallyOf(it.name, name) }))];
  if (from.lone) joined.dealt += from.dealt;
  remark(
    play,
    from.lone ? `${name} joins ${to.name}.` : `${name} leaves ${from.name} for ${to.name}.`,
  );
}
