import type { Battle, Unit } from '../core/battle';
import { findUnit } from '../core/battle';
import { ranksCommands, rosterCommands } from '../core/command';
import { announcementOf, arrivedSince } from '../core/reinforcements';
import type { Story } from '../core/story';
import { type Command, subjectOf } from './command';
import { editionOf } from './edition';

// The lines that the players may read. Each is sifted when it is told, so that renaming or removing
// a hidden unit cannot bring it out, and again when it is shown, in case a unit has hidden since.

/** How many of the last results the players see. */
export const MOST_RESULTS = 5;
const LONGEST = 600;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Tells whether a line names a hidden unit, or a hero in its ranks. "Orcs 2" does not name Orcs. */
function secrecyOf(battle: Battle): (line: string) => boolean {
  const namesOf = (unit: Unit) =>
    [unit, ...(editionOf(battle).heroesIn?.(unit) ?? [])].map(({ name }) => name);
  const secrets = new Set(battle.units.filter(({ hidden }) => hidden).flatMap(namesOf));
  if (secrets.size === 0) return () => false;
  const names = battle.units.flatMap(namesOf).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?<!\\w)(?:${names.map(escaped).join('|')})(?!\\w)`, 'g');
  return (line) => (line.match(pattern) ?? []).some((name) => secrets.has(name));
}

const FIGURE = '-?\\d+(?:,\\d{3})*';
const STRENGTH = `${FIGURE} → ${FIGURE}(?: hp)?(?:, ${FIGURE} units? left)?`;
const WORKINGS = / \([^()]*\d[^()]*\)/g;
/** "Goblins 25 → 18.", then "Orcs take 5: 9 → 4", then "Dwarves 90 → 60, lose a block". */
const BARE_STRENGTH = new RegExp(`(?:^|(?<=\\.) )[^.:]* ${STRENGTH}\\.`, 'g');
const OTHER_STRENGTH = new RegExp(`: ${STRENGTH}|(?: from)? ${STRENGTH},?`, 'g');

/** Players get one word for how an enemy fares, so what it has left and its defences are cut. */
const withoutFigures = (line: string): string =>
  line.replace(WORKINGS, '').replace(BARE_STRENGTH, '').replace(OTHER_STRENGTH, '').trim();

/** The line of one change to a battle, unless a hidden unit had any part in it. */
export function forPlayers(before: Battle, after: Battle, { line }: Story): string[] {
  const hurt = (unit: Unit) => unit.hidden && findUnit(after, unit.id)?.hp !== unit.hp;
  if (before.units.some(hurt) || secrecyOf(before)(line) || secrecyOf(after)(line)) return [];
  const told = [...withoutFigures(line)];
  if (told.length === 0) return [];
  return [told.slice(0, LONGEST).join('') + (told.length > LONGEST ? '…' : '')];
}

/** One command as it was carried out. */
export interface Told {
  readonly command: Command;
  readonly before: Battle;
  readonly after: Battle;
  readonly story: Story;
}

/** Their lines give a unit's strength outright. */
const BOOKKEEPING: readonly string[] = [...rosterCommands, ...ranksCommands].map(
  ({ entries }) => entries.kind.literal,
);

/** Its unit moved, and nothing was rolled. */
export function isMove({ command, before, after, story }: Told): boolean {
  const movedIn = (battle: Battle) => findUnit(battle, subjectOf(command))?.thisTurn.moved ?? 0;
  return story.dice.length === 0 && movedIn(after) > movedIn(before);
}

/** A move is plain on the map, and the passing of turns would show a gap in the order. */
function isResult(told: Told): boolean {
  const { command, before } = told;
  const unit = findUnit(before, subjectOf(command));
  if (!unit || unit.hidden) return false;
  if (BOOKKEEPING.includes(command.kind)) return false;
  return !isMove(told);
}

/** A command's line, if the players may read it. */
export const resultOf = (told: Told): string[] =>
  isResult(told) ? forPlayers(told.before, told.after, told.story) : [];

/** The last results of an order that the players may read. */
export function resultsOf(steps: readonly Told[]): string[] {
  const results: string[] = [];
  for (const told of [...steps].reverse()) {
    if (results.length >= MOST_RESULTS) break;
    const come = arrivedSince(told.before.units, told.after.units).filter(({ hidden }) => !hidden);
    results.unshift(...come.slice(-MOST_RESULTS).map(announcementOf));
    results.unshift(...resultOf(told));
  }
  return results.slice(-MOST_RESULTS);
}

/** The newest of the results that stand, newest first. */
export function lastResults(whole: Battle, results: readonly string[]): string[] {
  const isSecret = secrecyOf(whole);
  return results
    .filter((line) => !isSecret(line))
    .slice(-MOST_RESULTS)
    .reverse();
}
