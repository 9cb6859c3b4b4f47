import type { Attack, Routine } from '../core/attack';
import { memoByText } from '../core/memo';
import { type Action, TWO_HANDED } from './actions';
import { COUNT_WORDS, singularOf, UNNAMED } from './notation/attack-line';

/** So many attacks with any one of some weapons. With none named, any weapon of the kind will do. */
interface Part {
  count: number;
  kind?: string;
  readonly weapons: Action[];
  /** Whether it speaks of attacks at all, unlike "one Frightful Presence". */
  isAttack: boolean;
  /** It names a weapon that has no action. */
  isUnlisted?: boolean;
  /** "Uses Roar" may be no attack at all. */
  isUse?: boolean;
  /** Its count stands before "attacks with", and may cover weapons after it that have none. */
  mayShare?: boolean;
  isUncounted?: boolean;
}

const MAX_COUNT = 20;
const TIMES = ['once', 'twice', 'thrice'];
const NATURAL = /^(claw|bite|slam|talon|fist|hoof)$/;
const FILLER = /^(attack|with|its?|the|make|use|using|can|and|of|in|to|melee|ranged|weapon)$/;

const wordsOf = memoByText((text) =>
  (text.toLowerCase().match(/\d+d\d+|\d+|[a-z]{2,}|[,:(+]/g) ?? []).map(singularOf),
);

function countOf(word: string): number {
  return Number(word) || COUNT_WORDS.indexOf(word) + 1 || TIMES.indexOf(word) + 1;
}

/** The action named at a place in the words, by its whole name or else by a telling word of it. */
function actionAt(words: readonly string[], at: number, named: readonly [Action, string[]][]) {
  const word = words[at] ?? '';
  const isNear = (other: string) =>
    other === word ||
    (Math.min(other.length, word.length) > 3 && (other.startsWith(word) || other.endsWith(word)));
  const whole = named.find(
    ([, name]) => name[0] !== UNNAMED && name.every((each, i) => each === words[at + i]),
  );
  if (whole) return { action: whole[0], length: whole[1].length };
  const near = FILLER.test(word)
    ? undefined
    : named.find(([, name]) => isNear(name[name.length - 1] ?? ''));
  return near && { action: near[0], length: 1 };
}

const COUNT = `(?:${COUNT_WORDS.join('|')}|\\d+)`;
const TARGETS = `(${COUNT}) (?:[a-z]+ )?(?:targets?|creatures?|foes?|enemies|opponents?)\\b`;
/** Each in turn leaves less of a sentence, until every number in it counts attacks. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`\\battacks (?:up to )?${TARGETS}(?= with)`, 'i'), 'makes $1 attacks'],
  [
    new RegExp(
      `\\b${TARGETS}|\\bdc \\d+|\\b${COUNT}[- ](?:feet|foot|ft|hit points?|hp|rounds?|minutes?|or (?:more|fewer|less))\\b`,
      'gi',
    ),
    '',
  ],
  [/(?:,|,? and|,? then)(?:(?!,| and ).)*\b(?:bonus action|reaction)\b.*/i, ''],
  [new RegExp(`^(?:(?!\\b${COUNT} ).)*?\\b(?=makes?\\b|uses?\\b|attacks (twice|three))`, 'i'), ''],
  [/\b(one( attack)?|once) with each of its (?=two|three|four|five|six|\d)/i, ''],
  [
    /,? (against (each|every|any)|each|only one|one of which|but|if (?!available|it can))\b.*|\bone each.*/i,
    '',
  ],
  [/ and an? /gi, ' and one '],
];
const ASIDE =
  /^\s*(if|when|while)\b|^[^,]*\b(replace|substitute|in place of|instead of|can't|bonus action)/i;

/** The sentences that state a routine, without those that swap an attack or tell what a hit does. */
const statements = memoByText((text) =>
  text
    .replace(/(?<=attacks?)\. (?:It|He|She|The \w+) (?:also|then) (?=makes)/g, ' and ')
    .replace(/(?<=attacks); (?=\w+ with)/g, ': ')
    .split(/\.(?:\s|$)|;/)
    .map((sentence) => sentence.replace(/\((?!\d|or |[a-z]+ \+)[^)]*\)/gi, ''))
    .filter(
      (sentence, i) =>
        !ASIDE.test(sentence.split(/ and /)[0] ?? '') &&
        (i === 0 || /\b(makes?|uses?|or|then)\b|attacks (twice|three)|^\s*\d/i.test(sentence)),
    )
    .map((sentence) =>
      REWORDINGS.reduce((rest, [words, others]) => rest.replace(words, others), sentence),
    ),
);

/** "Two attacks with its gore and its hoof" is one with each. */
function shared(parts: Part[]): Part[] {
  const [first, ...others] = parts;
  const isShared =
    first?.mayShare &&
    first.count > others.length &&
    others.every(({ isUncounted }) => isUncounted);
  return isShared ? [{ ...first, count: first.count - others.length }, ...others] : parts;
}

function choicesIn(sentence: string, named: readonly [Action, string[]][]): Part[][] {
  const words = wordsOf(sentence);
  const commaIsOr = /, or /.test(sentence) && !/ and |:/.test(sentence);
  const choices: Part[][] = [];
  let parts: Part[] = [];
  let joint = 'or';
  const begin = (count: number): Part => {
    if (choices.length === 0 || joint === 'or' || (joint === ',' && commaIsOr)) {
      parts = [];
      choices.push(parts);
    }
    const part = { count, weapons: [], isAttack: false };
    parts.push(part);
    joint = '';
    return part;
  };
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const last = parts[parts.length - 1];
    const count = countOf(word);
    const mention = count ? undefined : actionAt(words, at, named);
    const isTrailing = TIMES.includes(word) || words[at + 1] === 'time';
    if (count && isTrailing && (last?.weapons.length || last?.isUse) && joint === '')
      last.count = count;
    else if (count) {
      const part = begin(count);
      part.isAttack = isTrailing ? words[at - 1] === 'attack' : /^[:(]?$/.test(words[at + 1] ?? '');
      part.mayShare = words
        .slice(at + 1, at + 4)
        .join(' ')
        .includes('attack with');
    } else if (mention) {
      const isOption =
        /^(or|)$/.test(joint) ||
        (joint === ',' && / or /.test(sentence)) ||
        /any combination/.test(sentence);
      const part = last && (last.weapons.length === 0 ? joint !== '+' : isOption) ? last : begin(1);
      part.isUncounted ||= part !== last;
      part.weapons.push(mention.action);
      at += mention.length - 1;
      joint = '';
    } else if (/^(or|and|\+)$/.test(word)) joint = word === 'and' ? '+' : word;
    else if (word === ',') joint ||= word;
    else if (/[:(]/.test(word) && / (\+|and) /.test(sentence)) joint = '+';
    else if (last?.weapons.length === 0 && !last.isUse && NATURAL.test(word))
      last.isUnlisted = true;
    else if (/^(use|make)$/.test(word) && last && joint !== '') begin(1).isUse = word === 'use';
    else if (last && /^(melee|ranged|attack)$/.test(word) && joint === '') {
      last.isAttack = true;
      if (word !== 'attack') last.kind = word;
    }
  }
  return choices.map(shared);
}

const isFor = (use: string) => (attack: Attack) =>
  use === (attack.name.startsWith(TWO_HANDED) ? TWO_HANDED : attack.kind);

/** Every way to make one choice: with each optional weapon, and in one hand, in two or thrown. */
function routinesOf(parts: readonly Part[], kind: string | undefined): Attack[][] {
  const options = Math.max(...parts.map(({ weapons }) => weapons.length));
  const routines: Attack[][] = [];
  for (let option = 0; option < options; option++)
    for (const use of ['any', TWO_HANDED, 'ranged']) {
      const routine: Attack[] = [];
      const isWhole = parts.every((part) => {
        const { attacks = [] } = part.weapons[option] ?? part.weapons[0] ?? {};
        const wanted = part.kind ?? kind;
        const fitting = attacks.filter((attack) => attack.kind === (wanted ?? attack.kind));
        const attack = use === 'any' ? (fitting[0] ?? attacks[0]) : fitting.find(isFor(use));
        for (let i = 0; attack && i < Math.min(part.count, MAX_COUNT); i++) routine.push(attack);
        return attack;
      });
      if (isWhole) routines.push(routine);
    }
  return routines;
}

/** The routines that a Multiattack allows, the first stated first. None if it cannot be read. */
export function readMultiattack(
  text: string,
  actions: readonly Action[],
): { routines: Routine[]; isGuess: boolean } {
  const named = actions
    .map((action): [Action, string[]] => [action, wordsOf(action.name)])
    .filter(([, name]) => name.length > 0)
    .sort(([, a], [, b]) => b.length - a.length);
  const limited = /only one[^.]*/i.exec(text)?.[0].toLowerCase() ?? '';
  const choices = /as many|number of|\dd\d/.test(text.split('.')[0] ?? '')
    ? []
    : statements(text).flatMap((each) => choicesIn(each, named));
  let isGuess = false;
  const routines = choices.slice(0, 8).flatMap((parts, i) => {
    // The first weapon stands in for one that has no action.
    const filled = parts.map((part) =>
      part.isUnlisted && part.weapons.length === 0
        ? { ...part, weapons: actions.slice(0, 1) }
        : part,
    );
    const stated = filled.filter(({ weapons }) => weapons.length > 0);
    isGuess ||= i === 0 && filled.some((part) => !parts.includes(part));
    const total = filled.find(({ weapons, isAttack }) => weapons.length === 0 && isAttack);
    const sum = stated.reduce((all, { count }) => all + count, 0);
    if (i === 0 && total && parts.length > 1 && sum !== total.count) isGuess = true;
    if (stated.length > 0) return routinesOf(stated, total?.kind);
    if (!total) return [];
    const weapons = actions.filter(
      ({ name, attacks }) =>
        !limited.includes(name) && attacks.some(({ kind }) => kind === (total.kind ?? kind)),
    );
    const apart = weapons
      .slice(0, total.count)
      .map((weapon) => ({ ...total, count: 1, weapons: [weapon] }));
    return routinesOf(
      /different/.test(text) && apart.length === total.count ? apart : [{ ...total, weapons }],
      total.kind,
    );
  });
  const isRoutine = (attacks: readonly Attack[]): attacks is Routine => attacks.length > 0;
  return {
    routines: routines.filter((attacks): attacks is Attack[] & Routine => isRoutine(attacks)),
    isGuess,
  };
}
