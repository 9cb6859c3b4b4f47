import type { Battle } from '../core/battle';
import type { Dice, Roll } from '../core/dice/dice';
import {
  type DiceSource,
  type DueRoll,
  nextDueRoll,
  type TypedRolls,
  withTypedRolls,
} from '../core/dice/physical';
import { seededDice } from '../core/dice/stream';
import { MAX_ACTION_DICE } from '../core/limits';
import { isProblem, type Problem, refuse } from '../core/problem';
import { joinStories, type Story, storyOf } from '../core/story';
import { grouped } from '../core/words';
import type { Board } from '../map/board';
import { accountOf } from './account';
import { actsOf, type Command, countAct, subjectOf } from './command';
import { boardOf } from './edition';
import { summaryOf } from './report';
import { resultsOf, type Told } from './results';
import type { Outcome } from './step';
import { type BattleEvent, caughtUp, step } from './step';
import { tell } from './tell';

/** One click: commands that are saved, logged and undone together. */
export interface Order {
  readonly commands: readonly Command[];
  readonly rolls?: TypedRolls;
  readonly overrule?: boolean;
  /** Its story opens with a line that sums it up, as for many turns of auto-play. */
  readonly summed?: boolean;
  /** Its line is an account for the players, and the whole story unfolds with the dice. */
  readonly aloud?: boolean;
}

export interface Performed<B extends Battle = Battle> {
  readonly battle: B;
  readonly events: readonly BattleEvent[];
  readonly story: Story;
}

/** A subject's next dice. Only its own actions change them, so a retry or a preview rolls alike. */
const diceFor = (battle: Battle, subject: string): Dice =>
  seededDice(`${battle.seed}/${subject}/${actsOf(battle, subject)}`);

/** One command of an order, on its subject's next dice. */
export function performOne<B extends Battle>(
  { battle, footprints }: Board<B>,
  command: Command,
  source: DiceSource,
  overrule = false,
): Outcome<B> | Problem {
  const subject = subjectOf(command);
  const outcome = step(battle, command, source(diceFor(battle, subject)), overrule, footprints);
  return isProblem(outcome) ? outcome : { ...outcome, battle: countAct(outcome.battle, subject) };
}

/** Runs an order on the battle's own dice, counting each action. All of it applies or none. */
export function perform<B extends Battle>(
  start: B,
  order: Order,
  source: DiceSource = withTypedRolls(order.rolls ?? {}),
): Performed<B> | Problem {
  const rationed = ration();
  const { footprints } = boardOf(start);
  const steps: (readonly BattleEvent[])[] = [];
  const changes: Omit<Told, 'story'>[] = [];
  let battle = start;
  for (const command of order.commands) {
    const outcome = performOne(
      { battle, footprints },
      command,
      (dice) => source(rationed(dice)),
      order.overrule,
    );
    if (isProblem(outcome)) return outcome;
    changes.push({ command, before: battle, after: outcome.battle });
    battle = outcome.battle;
    steps.push(outcome.events);
  }
  const last = caughtUp(battle, 'upkeep');
  battle = last.battle;
  steps.push(last.events);
  const stories = steps.map((events) => tell(battle, events));
  const told = changes.map((change, i) => ({ ...change, story: stories[i] ?? storyOf('') }));
  if (order.summed) stories.unshift(storyOf(summaryOf(start, battle)));
  const story = order.aloud
    ? storyOf(
        accountOf(start, battle, told),
        stories.flatMap(({ line, dice }) => (line ? [line, ...dice] : dice)),
      )
    : joinStories(stories, '\n');
  return { battle, events: steps.flat(), story: { ...story, results: resultsOf(told) } };
}

/** The physical dice that the table must throw next for this order, or null if none. */
export const dueRollOf = (
  battle: Battle,
  order: Order,
  isAsked?: (roll: Roll) => boolean,
): DueRoll | null =>
  nextDueRoll(order.rolls ?? {}, (source) => perform(battle, order, source), isAsked);

function ration(): DiceSource {
  let left = MAX_ACTION_DICE;
  return (dice) => ({
    isTotal: dice.isTotal,
    roll(sides, roll) {
      if (left-- > 0) return dice.roll(sides, roll);
      return refuse(`One action rolls at most ${grouped(MAX_ACTION_DICE)} dice. Do it in parts.`);
    },
  });
}
