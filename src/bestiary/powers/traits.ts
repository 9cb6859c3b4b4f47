// Lists and paragraphs of traits, special attacks and special qualities.

import { DAMAGE_TYPES, DICE } from '../../core/damage-notation';
import { memoByText } from '../../core/memo';
import { readPowers } from '../../core/powers/notation';
import { hasOutcome, type Power, type Terms } from '../../core/powers/power';
import { isHeading } from '../../core/powers/spells';
import { anyOf } from '../text';
import { statesWarded } from './conditions';
import { figuresIn, termsFrom } from './figures';
import { type Passage, passagesOf, titled, wordsOf } from './passages';
import { isSpellList, readSpellList } from './spell-lists';

export interface Named {
  readonly power: Power;
  /** Whether it is a spell list's heading or one of its spells. */
  readonly isSpell: boolean;
}

const NO_TRAITS = anyOf(
  /(?:superior )?(?:darkvision|low-?light vision)|blinds(?:ight|ense)|tremorsense|scent$/,
  /damage reduction|dr \d|\d+\/|\d\w\w$/,
  /(?:also )?see text|none$|skills$|feats$|combat$|-*$/,
  /(?:str|dex|con|int|wis|cha) \d/,
);
/** These are figures of the creature's own, or no abilities at all. */
const ELSEWHERE = new RegExp(`^(?:${NO_TRAITS})`, 'i');
const DEFENCE = /^(?:resist|immun|vulnerab|weakness(?:es)? \w|half damage)/i;
/** Resistances cannot hold these, so they stay traits. */
const NO_DAMAGE_TYPE = /to (?:magic|sunlight|psionics|protection)|critical/i;
/** The "cold 5" and "and poison" that go on from a defence. */
const MORE_DEFENCE = new RegExp(
  `^(?:and |(?:${DAMAGE_TYPES}|disease|polymorph|energy drain|mind-affecting effects)(?: \\d+)?(?:$| and ))`,
  'i',
);
const FIGURE = new RegExp(`^(?:\\+(\\d{1,3}) )?(.*?)(?: (\\+?(?:${DICE}|\\d).*))?$`, 'is');
const STOPPERS = new RegExp(
  `\\b(?:${DAMAGE_TYPES}|silver|good|evil|chaotic|lawful)(?=ed\\b|\\b)`,
  'gi',
);
const KIND = /^(?:ex|su|sp)\b,? ?/i;

export const typedIn = memoByText(readPowers);
const isWarded = (name: string) => /^\w+$/.test(name) && statesWarded(name).length > 0;

/** What stops regeneration: "takes acid or fire damage", "Fire deals normal damage", "(fire)". */
function stoppers(text: string): Terms {
  const [sentence = ''] =
    /[^.]*(?:normal damage|lethal damage|takes [^.]*damage|unless)[^.]*|^[^.]*$/i.exec(
      text.slice(0, 600),
    ) ?? [];
  const types = new Set(sentence.toLowerCase().match(STOPPERS));
  return termsFrom([`except ${[...types].join(' or ')}`]);
}

function readTrait({ title, name: written, aside, body }: Passage): Power[] {
  const [, bonus, name = '', figure = ''] = FIGURE.exec(written) ?? [];
  if (!/[a-z]/i.test(name)) return [];
  // A refusal is slow, and dice outside the brackets are sure of one.
  const mayBeTyped = body === '' && /[(\d]/.test(title) && !/^[^"“]*\dd\d/i.test(written);
  const [typed] = mayBeTyped ? typedIn(title).powers : [];
  if (typed && !bonus && !/ \d/.test(typed.name)) return [{ ...typed, name: titled(typed.name) }];
  const about = aside.replace(KIND, '');
  const amount = bonus ?? /^\d{1,4}$/.exec(figure)?.[0];
  const inside = [amount ? '' : figure.replace(/^\+(?=\d+d)/, ''), about]
    .filter(Boolean)
    .join(', ');
  const text = inside && body ? `(${inside}) ${body}` : inside || body;
  return [
    {
      name: titled(name.replace(/^sr$/i, 'Spell Resistance')),
      ...figuresIn(text, 'trait'),
      ...(amount && { amount: Number(amount) }),
      ...(/^regenerat/i.test(name) && stoppers(text)),
      ...wordsOf(text),
    },
  ];
}

function readTraits(text: string, isByClass: boolean): Named[] {
  let isDefence = false;
  let isSpell = false;
  return passagesOf(text).flatMap((passage): Named[] => {
    const { name, body } = passage;
    isDefence =
      body === '' &&
      (DEFENCE.test(name) || (isDefence && (MORE_DEFENCE.test(name) || isWarded(name))));
    if ((isDefence && !NO_DAMAGE_TYPE.test(name)) || ELSEWHERE.test(name)) return [];
    if (body !== '' && isSpellList(passage))
      return readSpellList(passage, isByClass).map((power) => ({ power, isSpell: true }));
    return readTrait(passage).map((power) => {
      // In the typed notation, spells follow a heading that has figures.
      const heads = isHeading(power);
      isSpell ||= heads && !hasOutcome(power) && (power.slots ?? power.dc) !== undefined;
      return { power, isSpell: isSpell || heads };
    });
  });
}

const byClass = memoByText((text) => readTraits(text, true));
const bySlot = memoByText((text) => readTraits(text, false));

export const traitsIn = (text: string, isByClass: boolean): readonly Named[] =>
  (isByClass ? byClass : bySlot)(text);
