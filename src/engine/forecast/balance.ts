import type { Battle } from '../../core/battle';
import { sideKey, unitOf } from '../../core/battle';
import { NO_DICE } from '../../core/dice/dice';
import { seededDice } from '../../core/dice/stream';
import { orRefuse } from '../../core/problem';
import type { Terms } from '../../tactics/simulation';
import { editionOf, standingOf } from '../edition';
import { step } from '../step';
import { DEFAULT_BATTLES, fightUntil, forecastOf, type Job } from './forecast';
import { type Estimate, estimateOf } from './tally';

export interface Trial extends Estimate {
  readonly members: number;
}

export interface Balanced extends Trial {
  /** Set where even the fewest members win too often, or the most too seldom. */
  readonly limit: 'fewest' | 'most' | null;
}

export interface Wish {
  readonly unit: string;
  /** The win chance wanted for that regiment's side. */
  readonly chance: number;
  readonly terms?: Terms;
  /** Told each head count before it is tried. */
  readonly onTrial?: (members: number) => void;
}

/** A head count that is plainly wrong is given up after a multiple of so many battles. */
const BATCH = 25;
const PLAINLY = 1.75;

/** Finds the head count that comes nearest to a win chance: by doubling, then by halving the gap. */
export function* balance(battle: Battle, wish: Wish): Job<Balanced> {
  const unit = unitOf(battle, wish.unit);
  const [fewest, most] = editionOf(battle).headCounts(unit, battle) ?? [1, 1];

  function* tryOut(members: number, hasty = true): Job<Trial> {
    wish.onTrial?.(members);
    const resized = orRefuse(step(battle, { kind: 'resize', unit: unit.id, members }, NO_DICE));
    const forecast = forecastOf(resized.battle, seededDice(`${battle.seed}/balance`), wish.terms);
    const side = forecast.tally.sides.find(({ name }) => sideKey(name) === sideKey(unit.side));
    for (let battles = BATCH; ; battles += BATCH) {
      yield* fightUntil(forecast, battles);
      const { chance, margin } = estimateOf(side?.wins ?? 0, battles);
      const isPlain = hasty && Math.abs(chance - wish.chance) > PLAINLY * margin;
      if (isPlain || battles >= DEFAULT_BATTLES) return { members, chance, margin };
    }
  }

  let few: number | null = null;
  let enough: number | null = null;
  let members = Math.max(fewest, Math.min(most, standingOf(unit, battle).members));
  while (members !== few && members !== enough) {
    if ((yield* tryOut(members)).chance < wish.chance) few = members;
    else enough = members;
    if (few === null) members = Math.max(fewest, Math.floor(members / 2));
    else if (enough === null) members = Math.min(most, 2 * members);
    else members = Math.floor((few + enough) / 2);
  }
  const under = few === null ? null : yield* tryOut(few, false);
  const over = enough === null ? null : yield* tryOut(enough, false);
  const miss = (trial: Trial | null) => (trial ? Math.abs(trial.chance - wish.chance) : Infinity);
  const best = miss(under) < miss(over) ? under : over;
  if (!best) throw new Error('No head count was tried.');
  const limit = under ? (over ? null : 'most') : 'fewest';
  return { ...best, limit: miss(best) > best.margin ? limit : null };
}
