// The one reader of figures in prose. Each finding is put as a term of the typed notation.

import { ABILITY } from '../../core/creature';
import { DAMAGE_TYPES, DICE } from '../../core/damage-notation';
import type { State } from '../../core/effects/effect';
import { memoByText } from '../../core/memo';
import type { Terms } from '../../core/powers/power';
import { withTerm } from '../../core/powers/terms';
import { attempt, isProblem } from '../../core/problem';
import { COUNT_WORDS } from '../notation/attack-line';
import { anyOf, matchesOf } from '../text';
import { aimIn, firstIn, isArea, rangeIn, typesIn } from './aim';
import { statesInflicted } from './conditions';

/** An ability's figures come early, and the rest is about its aftermath. */
const MAX_PROSE = 1500;
/** Most traits have none, which one look tells. */
const HAS_FIGURES =
  /\dd\d|\bdc|damage|regains?|heals|\d hp|day\b|hour|recharge|every|or lower|invisib|add a d/i;
const KIND = `(${ABILITY}|fort(?:itude)?|ref(?:lex)?|will)\\b`;
const SAVE = new RegExp(
  `\\bdc:? ?(\\d\\d?),? ${KIND}(?! check| \\((?!save)[a-z ]+\\))|` +
    `\\b${KIND}(?: or \\w+)?(?: sav\\w+(?: throw)?| half| negates| partial){0,2}[ :,(]{0,3}dc:? ?(\\d\\d?)`,
);
const TERM = new RegExp(
  `(?:\\d+ ?\\( ?(${DICE}) ?\\)|(?<![\\w+-])(${DICE})\\)?|(?<![\\w+(-])(\\d{1,3})(?= (?:points of )?(?:${DAMAGE_TYPES}|damage)))` +
    `(?: points? of)?(?: (?:non)?magical)?(?: (${DAMAGE_TYPES}))?( damage)?`,
  'g',
);
/** After dice, these show that they are not hit points lost there and then. */
const NOT_DEALT = new RegExp(
  `^ ?(?:x |(?:temporary |permanent )?${ABILITY}\\b|rounds?|minutes?|hours?|days?|feet|ft|hit points|hp|negative|bleed|or less|` +
    '(?:at|on) (?:the )?(?:start|end|beginning)|for e(?:very|ach)|per |each (?:round|turn))',
);

/** A target that must be charmed, dying or the like is the DM's to judge. One that is held can be checked. */
const PREREQUISITE = new RegExp(
  anyOf(
    /(?<!(?:target|creature) is)(?: grappled| charmed| restrained| swallowed| engulfed) by\b/,
    /reduce[ds] (?:the target |it )?to 0/,
    /is grappling/,
    /(?:frightened|prone|grappled|incapacitated|sleeping) (?:creature|target|humanoid)/,
    /has \d+ hit points/,
    /(?:that|(?:if|while|unless|when) it) has the \w+ed\b/,
  ),
);
/** Rust and acid make gear save, not its owner. */
const ITEM_SAVES =
  /\b(?:weapon|armor|item|object|clothing)s? (?:must|can|is destroyed|that (?:strikes|touches))|unless (?:it|they) succeeds?/;
const FAILURE =
  /\bon a fail|(?<!second |success or )\bfailure:|\b(?:that|who|it|target) fails?\b(?![^,.]{0,25} by \d)/;
const CONSEQUENCE = /\bor (?!half|more|less|smaller|an? |the |\w+ sav)[a-z\d]|\btaking\b/;
const SEQUELS = anyOf(
  /while|until|in addition|otherwise|the target has the|th(?:ese|is|e) effects?/,
  /if (?:it|the \w+) is [\w ]{0,20}smaller/,
  /[\w ]{0,25} also\b(?<!fails[\w ]*)/,
);
/** A sentence that adds to the outcome before it. */
const GOES_ON = new RegExp(`^(?:${SEQUELS})`);
const OTHER_OUTCOMES = anyOf(
  /on a success|success|failure or success|second failure/,
  /if [^.,]{0,50}(?:reduces|fails?[^.,]{0,20} by \d|succe|result)/,
  /[^.]{0,60}\b(?:repeats?|that succe\w+|ends (?:for|if|on))\b/,
);
/** Where the outcome of a failed save ends. */
const AFTERMATH = new RegExp(`(?:[.;] |\\n)(?:${OTHER_OUTCOMES})`);
const PROVISO = anyOf(
  /if(?! by)|unless|while|until|provided|against|immun\w+/,
  /isn't|aren't|not|no longer|can't be|that (?:is|are)/,
);
const REST_OF_CLAUSE = /(?:(?! or (?:be|take|fall|drop|die)| and (?:has|is)\b)[^,.;:])*/.source;
/** Clauses that name a condition without inflicting it. */
const ASIDES = new RegExp(
  `\\b(?:${PROVISO})\\b${REST_OF_CLAUSE}|\\b(?:an?|the|each) \\w+ed (?:creature|target)`,
  'g',
);

type Finding = readonly [RegExp, (...parts: (string | undefined)[]) => string];

/** A power is limited in one way, and the last of these that fits is the one felt in a battle. */
const USAGE: readonly Finding[] = [
  [
    /\b(twice|three|four|five|six|eight)(?: times)? (?:per|a) day/,
    (word = '') => `${Math.max(2, COUNT_WORDS.indexOf(word) + 1)}/day`,
  ],
  [
    new RegExp(
      anyOf(
        /\b(\d\d?) ?(?:\/ ?|times (?:per|a) )(?:day|(?:short |long )?rest)/,
        /\brecharges? (?:after|on) [a-z/ ]{0,20}rest/,
        /\bonce (?:per|a) (?:day|hour)/,
      ),
    ),
    (uses = '1') => `${uses}/day`,
  ],
  [/\brecharges?:? (?:on (?:a )?)?([1-6])\b/, (face) => `recharge ${face}`],
  [new RegExp(`\\bevery (${DICE}|\\d\\d?) rounds`), (dice) => `every ${dice} rounds`],
];

const LASTING: readonly Finding[] = [
  [
    new RegExp(
      `(?<!every |\\+|\\w)(${DICE}|\\d{1,3}) ?(round|min|h(?=ours?\\b|\\b))|until the (?:start|end) of`,
    ),
    (time = '1', unit = 'round') => `${time} ${unit === 'h' ? 'hour' : unit}`,
  ],
];

const AMOUNT =
  /\b(?:regains?|heals?) (\d{1,3}) (?:hit points|hp)(?! for each)|(\d{1,3}) damage or less|damage (?:≤|<=) ?(\d{1,3})|(\d)\w\w level or lower|^(\d{1,3}) hp\b/;
const HEALING = new RegExp(
  `\\b(?:target|creature|ally)[^.]{0,30} regains (?:\\d+ \\()?(${DICE}|\\d{1,3})\\)? hit points`,
);

const found = (text: string, findings: readonly Finding[]): string[] =>
  findings.flatMap(([pattern, make]) => {
    const parts = pattern.exec(text);
    return parts ? make(...parts.slice(1)) : [];
  });

/** The first damage in the text, with any that "plus" or "and" adds to it. */
function damageIn(text: string): string[] {
  const terms: string[] = [];
  let last = 0;
  for (const match of matchesOf(TERM, text)) {
    const [whole, averaged, dice, flat, type = '', label] = match;
    const to = match.index + whole.length;
    if (
      terms.length > 0 &&
      !/^,? ?(?:plus|and|\+|,) (?:takes? )?$/.test(text.slice(last, match.index))
    )
      break;
    const lead = text.slice(Math.max(0, match.index - 40), match.index);
    const isDamage = type || label || /(?:^|damage:? |extra |^[ +]+)$/.test(lead);
    if (
      !isDamage ||
      NOT_DEALT.test(text.slice(to, to + 30)) ||
      /each of [^.]{0,20}turns, [^.]*$/.test(lead)
    )
      continue;
    terms.push(`${(averaged ?? dice ?? flat)?.replace(/ /g, '')} ${type || 'damage'}`);
    last = to;
  }
  return terms;
}

/** Slowed covers half speed, and one who is restrained is only on the way to being petrified. */
const SPOKEN_FOR: Partial<Record<State, State>> = { slowed: 'half speed', restrained: 'petrified' };

const MOVED = /\b(push|pull)(?:ed|e?s the target) (?:up to )?(\d{1,3}) (?:feet|ft)\b/;
const EACH_TURN = new RegExp(
  `\\((${DICE})\\) (${DAMAGE_TYPES}) damage at the (?:start|end) of each of (?:its|their) turns`,
);
const WITHERS =
  /hit point maximum (?:is )?(?:reduced|decreases) by an amount equal to (?:the|that) damage/;

/** All that an outcome does besides its damage. `whole` runs on into its aftermath. */
function effectIn(outcome: string, whole: string): string[] {
  const plain = outcome.replace(ASIDES, '');
  const [, way, feet] = (!outcome.includes('contest') && MOVED.exec(plain)) || [];
  return [
    ...(way ? [`${way === 'push' ? 'pushes' : 'pulls'} ${feet} ft`] : []),
    ...(WITHERS.test(plain) ? ['lowers max hp'] : []),
    ...conditionsIn(plain, outcome, whole),
  ];
}

function conditionsIn(plain: string, outcome: string, whole: string): string[] {
  if (
    /\bor (?:die|drop to 0 hit points)\b|^death,|failure(?::|,) [\w ]{3,14} (?:dies|drops to 0)/.test(
      plain,
    )
  )
    return ['slays'];
  const named = statesInflicted(plain);
  const states = named.filter((it) => !named.some((other) => SPOKEN_FOR[other] === it));
  // That a curse stops healing is the least of it.
  if (states.length === 0 || /\bcursed|diseased|possessed|swallow|engulf|attache/.test(plain))
    return [];
  if (states.length === 1 && states[0] === 'prone') return states;
  const saveEnds = /\brepeats? (?:the|this|its) sav[^.]{0,60}\bturns?\b|save ends|save at end/.test(
    whole,
  );
  if (saveEnds && states.includes('restrained') && whole.includes('petrified'))
    states.push('turning to stone');
  const [, toll, type] = EACH_TURN.exec(whole) ?? [];
  const ongoing = toll ? [`${toll.replace(/ /g, '')} ${type} a turn`] : [];
  return [...states, ...ongoing, ...found(outcome, LASTING), ...(saveEnds ? ['save ends'] : [])];
}

const termsIn = memoByText((lines) => {
  let terms: Terms = {};
  for (const text of lines.split('\n')) {
    const read = attempt(() => withTerm(terms, text));
    if (read && !isProblem(read)) terms = read;
  }
  return terms;
});

/** Those of these terms that the notation can hold. */
export const termsFrom = (texts: readonly string[]): Terms => termsIn(texts.join('\n'));

/** Where the prose stands: what a hit does needs no save, and what a trait does needs no target. */
export type Setting = 'action' | 'trait' | 'hit';

const sentencesOf = (text: string): string[] =>
  text.split(/\. (?:(?<!\b(?:ft|vs)\. )|(?<=ft\. )(?=on |if |the |it ))/);

/** The sentences, from the save's own on, that say what failure brings. Later ones are its aftermath. */
function failureIn(rest: string): string {
  const marked = rest.search(FAILURE);
  const [own = ''] = sentencesOf(rest);
  const from =
    marked > own.length && (rest.includes('failure:') || !CONSEQUENCE.test(own)) ? marked : 0;
  const [outcome = ''] = rest.slice(from).split(AFTERMATH, 1);
  const sentences = sentencesOf(outcome);
  const told = sentences.findIndex(
    (it) => CONSEQUENCE.test(it) || FAILURE.test(it) || /\dd\d/.test(it),
  );
  const more = sentences.slice(told + 1).findIndex((it) => !GOES_ON.test(it));
  return sentences.slice(0, told < 0 || more < 0 ? undefined : told + 1 + more).join('. ');
}

function savedAgainst(text: string, save: RegExpExecArray, setting: Setting): string[] {
  const [, early, kind, lateKind, late] = save;
  const [lead, rest] = [text.slice(0, save.index), text.slice(save.index)];
  const [before = '', after = ''] = [sentencesOf(lead).pop(), sentencesOf(rest)[0]];
  if (ITEM_SAVES.test(before)) return [];
  // The 2024 wording names the targets after the DC.
  const aimed = /^[^.]{0,20}throw:/.test(rest) ? lead + after : lead;
  const stated = setting === 'hit' ? [] : aimIn(aimed);
  let aim = stated;
  for (const wider of setting === 'hit' ? [] : [lead + after, text])
    if (aim.length === 0) aim = aimIn(wider);
  const saved = `${kind ?? lateKind} dc ${early ?? late}`;
  const needs = !isArea(stated) && PREREQUISITE.exec(aimed.replace(/provided[^.]*/, ''))?.[0];
  // The save in a swallowing is as often the swallower's own.
  if (needs && (setting !== 'action' || !needs.includes('grappl') || /swallow|engulf/.test(text)))
    return [saved];
  // Terse lines give the outcome first: "7d6 electricity, Reflex DC 19 half".
  const isLast =
    /\b(?:half|halves|negates|partial|avoid)/.test(before + after) && !CONSEQUENCE.test(after);
  const failure = isLast ? `${before} ${after}` : failureIn(rest);
  const [dealt, earlier] = [damageIn(failure), damageIn(lead)];
  const damage = dealt.length > 0 ? dealt : earlier;
  const isHalved = /\bhalf\b(?! (?:its|their)(?: \w+)? speed| speed)|\bhalves\b/.test(text);
  // Damage told before the save is dealt whatever the save gives.
  const stands = dealt.length === 0 && !isLast && !/\bextra\b/.test(lead);
  const onSave = damage.length === 0 ? '' : isHalved ? ' half' : stands ? ' partial' : '';
  if (needs && dealt.length === 0) return [saved];
  const held = needs ? ['only grappled', 'touch'] : [];
  return [
    ...damage,
    saved + onSave,
    ...held,
    ...aim,
    ...typesIn(aimed),
    ...effectIn(failure, rest),
  ];
}

function unsaved(text: string, setting: Setting): string[] {
  const dc = /\bdc:? ?(\d\d?)\b(?! \w+ (?:check|\())/.exec(text)?.[1];
  const stated = dc ? [`dc ${dc}`] : [];
  if (setting === 'hit') {
    const [first = '', second = ''] = text.replace(/\bgrapple \(/, 'grappled (').split(/\. /, 2);
    const isPlain = !PREREQUISITE.test(first) && !/instead|\bcan\b|critical/.test(first);
    const isInflicted = isPlain && effectIn(first, '').length > 0;
    return isInflicted ? [...stated, ...effectIn(`${first}. ${second}`, '')] : [];
  }
  if (setting === 'trait') {
    const damage = damageIn(text);
    const amount = firstIn(AMOUNT, text);
    const aim = damage.length > 0 || dc ? aimIn(text) : [];
    return [...(amount ? [amount] : []), ...damage, ...stated, ...(isArea(aim) ? aim : [])];
  }
  const healing = firstIn(HEALING, text);
  if (healing) return [`heals ${healing.replace(/ /g, '')}`, ...aimIn(text)];
  if (/^[^.]*\.?[^.]*\b(?:turns?|becomes?) invisible|casts invisibility on itself/.test(text))
    return [
      'self',
      'invisible',
      ...(/until [^.]{0,20}attacks/.test(text) ? ['until it attacks'] : []),
    ];
  const die = /attack roll or (?:a )?saving throw.{0,150}\badd (?:a |1)(d\d\d?)/.exec(text)?.[1];
  if (die)
    return [
      `${rangeIn(text)}-ft burst`,
      'self',
      'only allies',
      `+1${die} attack and saves`,
      ...found(text, LASTING),
    ];
  const aim = aimIn(text);
  const isDealt = isArea(aim) && !/\b(?:if|when|whenever|extra)\b/.test(text);
  const damage = isDealt || /^\W*\d+d\d/.test(text) ? damageIn(text) : [];
  return damage.length > 0
    ? [...damage, ...aim, ...stated]
    : isDealt && /saving throw/.test(text)
      ? aim
      : [];
}

/** The dice, save, area, effect and uses that some prose gives. */
export function figuresIn(prose: string, setting: Setting): Terms {
  if (!HAS_FIGURES.test(prose) && setting !== 'hit') return {};
  const text = prose
    .slice(0, MAX_PROSE)
    .toLowerCase()
    .replace(/\u00ad/g, '')
    .replace(/\s\s+|[^\S ]/g, ' ');
  const save = SAVE.exec(text);
  return termsFrom([
    ...(save ? savedAgainst(text, save, setting) : unsaved(text, setting)),
    ...(setting === 'hit' ? [] : found(text, USAGE).slice(-1)),
  ]);
}
