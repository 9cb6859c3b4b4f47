import { type Battle, findUnit, isSameSide, isStanding, sidesOf, type Unit } from '../core/battle';
import { announcementOf, arrivedSince } from '../core/reinforcements';
import { grouped, isPluralName, listed } from '../core/words';
import { subjectOf } from './command';
import { standingOf } from './edition';
import { headlineOf } from './headline';
import { victoryOf } from './report';
import { isMove, MOST_RESULTS, resultOf, type Told } from './results';
import { seenByPlayers } from './seen-by-players';

const does = ({ name }: Pick<Unit, 'name'>, verb: string): string =>
  `${name} ${verb}${isPluralName(name) ? '' : 's'}`;

function allDo(units: readonly Unit[], verb: string): string {
  const names = [...new Set(units.map(({ name }) => name))];
  if (names.length < 2) return units[0] ? `${does(units[0], verb)}.` : '';
  const more = names.length - 3;
  return `${listed(more > 1 ? [...names.slice(0, 3), `${more} more`] : names)} ${verb}.`;
}

/** Who fell and what the rest lost. Many regiments' losses are added up by sides. */
function tollOn(seen: Battle, before: Battle, after: Battle): string[] {
  const hurt = seen.units.flatMap((unit) => {
    const was = findUnit(before, unit.id);
    if (!was || !isStanding(was) || unit.hp >= was.hp) return [];
    const { alive, members } = standingOf(was, before);
    const lost = alive - standingOf(unit, after).alive;
    return { unit, lone: members === 1, damage: was.hp - unit.hp, lost };
  });
  const left = hurt.filter(({ unit }) => isStanding(unit));
  const thinned = left.filter(({ lone, lost }) => !lone && lost > 0);
  const losers =
    thinned.length <= MOST_RESULTS
      ? thinned
      : sidesOf(seen).map((name) => ({
          unit: { name },
          lost: thinned.reduce(
            (sum, it) => sum + (isSameSide(it.unit.side, name) ? it.lost : 0),
            0,
          ),
        }));
  return [
    ...losers.flatMap(({ unit, lost }) =>
      lost > 0 ? `${does(unit, 'lose')} ${grouped(lost)}` : [],
    ),
    ...left.flatMap(({ unit, lone, damage }) =>
      lone ? `${does(unit, 'take')} ${grouped(damage)} damage` : [],
    ),
    ...hurt.flatMap(({ unit }) => (isStanding(unit) ? [] : does(unit, 'fall'))),
  ];
}

/** Many turns in a few lines to read aloud, in which no hidden unit has a part. Many blows are only summed up. */
export function accountOf(before: Battle, after: Battle, steps: readonly Told[]): string {
  const seen = seenByPlayers(after);
  const doersOf = (some: readonly Told[]) =>
    some.flatMap(({ command }) => findUnit(seen, subjectOf(command)) ?? []);
  const moves = steps.filter((told) => told.command.kind === 'shift' || isMove(told));
  const deeds = steps.filter((told) => !moves.includes(told) && resultOf(told).length > 0);
  const toll = tollOn(seen, before, after);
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
