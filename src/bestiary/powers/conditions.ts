import { CONDITIONS, type State } from '../../core/effects/effect';
import { matchesOf } from '../text';

type Wordings = readonly (readonly [State, string])[];

/** Enlarged and the like are what a creature does to itself, and are never forced on a target. */
const BY_NAME: Wordings = CONDITIONS.filter((it) => !/enlarged|hasted|invisible/.test(it)).map(
  (it) => [it, it.replace('z', '[sz]')],
);

const INFLICTED: Wordings = [
  ['petrified', '(?<!begins? to )turn(?:s|ed)? to stone'],
  ['paralyzed', 'paralysis(?= for)'],
  ['unconscious', 'lose consciousness'],
  ['frightened', '(?:though|if) by (?:a )?fear'],
  ['slowed', "(?:though|if) by a slow|can't make more than one attack"],
  ['no speed', 'speed (?:is )?(?:reduced to )?0'],
  ['half speed', 'speed is halved'],
  ['no healing', "can't regain hit points"],
  ['disadvantage', 'disadvantage on (?:[\\w-]+ )?(?:attack rolls|d20 tests)'],
  ...BY_NAME,
];

/** What an immunity is said to be to. */
const WARDED: Wordings = [
  ['paralyzed', 'paralysis'],
  ['asleep', 'sleep'],
  ['petrified', 'petrification'],
  ['frightened', 'fear'],
  ['charmed', 'charm'],
  ['stunned', 'stun(?:ning)?'],
  ['exhausted', 'exhaustion'],
  ['fatigued', 'fatigue'],
  ['blinded', 'blindness'],
  ['confused', 'confusion'],
  ...BY_NAME,
];

function finderOf(wordings: Wordings): (text: string) => State[] {
  const pattern = new RegExp(`\\b(?:${wordings.map(([, it]) => `(${it})`).join('|')})\\b`, 'gi');
  return (text) => [
    ...new Set(
      matchesOf(pattern, text).flatMap(
        (found) => wordings[found.indexOf(found[0], 1) - 1]?.[0] ?? [],
      ),
    ),
  ];
}

export const statesInflicted = finderOf(INFLICTED);
export const statesWarded = finderOf(WARDED);
/** The source of a pattern for the words that `statesWarded` reads. */
export const WARDED_WORDS = WARDED.map(([, it]) => it).join('|');
