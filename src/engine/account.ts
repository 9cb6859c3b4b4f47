import { type Battle, findUnit, type Unit } from '../core/battle';
import { announcementOf, arrivedSince } from '../core/reinforcements';
import { grouped, isPluralName, listed } from '../core/words';
import { subjectOf } from './command';
import { standingOf } from './edition';
import { headlineOf } from './headline';
import { victoryOf } from './report';
import { isMove, MOST_RESULTS, resultOf, type Told } from './results';
import { seenByPlayers } from './seen-by-players';

const does = ({ name }: Unit, verb: string): string =>
  `${name} ${verb}${isPluralName(name) ? '' : 's'}`;

function allDo(units: readonly Unit[], verb: string): string {
  const names = [...new Set(units.map(({ name }) => name))];
  if (names.length < 2) return units[0] ? `${does(units[0], verb)}.` : '';
  const more = names.length - 3;
  return `${listed(more > 1 ? [...names.slice(0, 3), `${more} more`] : names)} ${verb}.`;
}

function tollOn(unit: Unit, before: Battle, after: Battle): string[] {
  const was = findUnit(before, unit.id);
  if (!was || unit.hp >= was.hp) return [];
  const [then, now] = [standingOf(was, before), standingOf(unit, after)];
  if (now.fallen) return then.fallen ? [] : [does(unit, 'fall')];
  if (now.members === 1) return [`${does(unit, 'take')} ${grouped(was.hp - unit.hp)} damage`];
  return then.alive > now.alive ? [`${does(unit, 'lose')} ${grouped(then.alive - now.alive)}`] : [];
}

/** Many turns in a few lines to read aloud, in which no hidden unit has a part. Many blows are only summed up. */
export function accountOf(before: Battle, after: Battle, steps: readonly Told[]): string {
  const seen = seenByPlayers(after);
  const doersOf = (some: readonly Told[]) =>
    some.flatMap(({ command }) => findUnit(seen, subjectOf(command)) ?? []);
  const moves = steps.filter((told) => told.command.kind === 'shift' || isMove(told));
  const deeds = steps.filter((told) => !moves.includes(told) && resultOf(told).length > 0);
  const toll = seen.units.flatMap((unit) => tollOn(unit, before, after));
  return [
    ...arrivedSince(before.units, seen.units).map(announcementOf),
    allDo(doersOf(moves), 'move'),
    ...(deeds.length > MOST_RESULTS ? [allDo(doersOf(deeds), 'fight')] : deeds.flatMap(resultOf)),
    toll.length > 0 ? `In all, ${listed(toll)}.` : 'Nobody falls.',
    victoryOf(after) ?? `${headlineOf(seen)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
