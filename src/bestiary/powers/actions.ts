// What 5e's actions hold besides attacks: riders on a hit, and powers.

import { type Attack, makeDamage } from '../../core/attack';
import { DICE } from '../../core/damage-notation';
import { memoByText } from '../../core/memo';
import { hasOutcome, type Power, ridesOn, type Terms } from '../../core/powers/power';
import { signed } from '../../core/words';
import { hasActions } from '../actions';
import { COUNT_WORDS } from '../notation/attack-line';
import { figuresIn, termsFrom } from './figures';
import { type Passage, passagesOf, titled, wordsOf } from './passages';
import { isSpellList, readSpellList } from './spell-lists';

/** A trait or a power, with the text of the cell that it stands for. */
export interface Reading {
  readonly power: Power;
  readonly texts: readonly string[];
}

const HIT = /\bhit ?:(?<!to hit.)/i;
const DAMAGE = new RegExp(`${DICE}|\\d (?:[a-z]+ )?damage|\\d (?:pierc|slash|bludg)`, 'i');
const RIDER = /,? and (?!\d)|(?<!\bft)\.\s+|; | \+ (?!\d)|, (?=the |it |if )/;
const ANOTHER_ATTACK =
  /^(?:\([^)]*\) )?[a-z' -]{1,40} makes (?:an?|one) (?:attack with its )?([a-z ]{3,30}?)(?: attack)?\.$/;
const LEGENDARY_RULES = /can take (\w+) legendary actions|legendary action uses\W*(\d)?/i;
const CHARGE = /\bmoved [^.]{0,30}straight toward/i;
/** These only introduce the passages after them. */
const PREAMBLE = /\b(?:following|below)\b/;

/** An attack's name as `on` can hold it. */
export const onOf = (attack: string): string =>
  (attack.toLowerCase().match(/[a-z](?:[a-z' -]{0,70}[a-z])?/g) ?? []).sort(
    (a, b) => b.length - a.length,
  )[0] ?? 'hit';

const riderIn = memoByText((text) => ({
  ...figuresIn(text, 'hit'),
  ...(CHARGE.test(text) && figuresIn(text, 'trait')),
  ...wordsOf(text),
}));

function readAttack({ name, title, aside, body }: Passage): Reading[] {
  const hit = body.slice(Math.max(0, body.search(HIT)));
  const dealt = hit.search(DAMAGE);
  if (dealt < 0 || /[a-z]{3}\.\s/.test(hit.slice(0, HIT.test(body) ? dealt : 0))) {
    // An attack that deals no damage, as a web does not, is a power.
    const [, toHit] = /([+-]\d\d?)\b/.exec(body) ?? [];
    const [, range] = /(?:range|reach) (\d{1,4})/i.exec(body) ?? [];
    const aim = termsFrom(['attack roll', `${toHit} to hit`, `range ${range}`]);
    const power = {
      name: titled(name),
      ...figuresIn(aside, 'action'),
      ...aim,
      ...figuresIn(hit, 'hit'),
      ...wordsOf(body),
    };
    return HIT.test(body) ? [{ power, texts: [title, body] }] : [];
  }
  const joint = RIDER.exec(hit.slice(dealt));
  const text = joint ? hit.slice(dealt + joint.index + joint[0].length) : '';
  if (!/[a-z]{3}/i.test(text)) return [];
  const power = {
    name: CHARGE.test(text)
      ? 'Charge'
      : /\blycanthropy/i.test(text)
        ? 'Curse of Lycanthropy'
        : titled(name),
    on: onOf(name),
    ...riderIn(text),
  };
  return [{ power, texts: [text] }];
}

/** When a section's actions are taken. A reaction's moment is the DM's to judge. */
export type Timing = 'action' | 'quick' | 'legendary' | 'reaction';

const COST = /\b([1-9]) actions\b/i;
const ONCE_A_ROUND = /can't (?:take|use) this action again/i;

/** Both leave the turn's own action. `text` is all that is said of it. */
function paceOf(timing: Timing, text: string): Terms {
  if (timing !== 'legendary') return termsFrom(['bonus action']);
  const cost = `${COST.exec(text)?.[1] ?? 1} legendary actions`;
  return termsFrom(ONCE_A_ROUND.test(text) ? [cost, 'every 1 rounds'] : [cost]);
}

function readPower({ name, aside, body }: Passage, timing: Timing): Power {
  const terms =
    timing === 'reaction' || hasActions(body) ? {} : figuresIn(`${aside}. ${body}`, 'action');
  // Multiattack includes a dragon's presence.
  const isQuick =
    timing !== 'action' || /^frightful presence/i.test(name) || /^as a bonus action/i.test(body);
  const isTold =
    !aside || !body || (timing !== 'reaction' && /^recharge [\d-]+$|^\d\/day$/i.test(aside));
  return {
    name: titled(name || (timing === 'quick' ? 'bonus action' : timing)),
    ...(isQuick && hasOutcome(terms) && paceOf(timing, `${aside} ${body}`)),
    ...terms,
    ...wordsOf(isTold ? body || aside : `(${aside}) ${body}`),
  };
}

/** An Actions cell has attack lines too, and what is not read of it is quoted. Other cells are kept whole. */
function isRead({ name, aside, body }: Passage, timing: Timing): boolean {
  if (timing !== 'action') return name !== '' || !LEGENDARY_RULES.test(body);
  return (
    name !== '' && !/^multi-?attack|\d/i.test(name) && (body !== '' || /[a-z]{3} /i.test(aside))
  );
}

function readActions(text: string, timing: Timing): Reading[] {
  const readings: Reading[] = [];
  /** Such as "Breath Weapons", whose uses and area serve each breath after it. */
  let parent: Reading | undefined;
  for (const passage of passagesOf(text)) {
    const { name, title, body } = passage;
    const texts = [title, body];
    if (!isRead(passage, timing)) continue;
    if (isSpellList(passage))
      readings.push(...readSpellList(passage, false).map((power) => ({ power, texts })));
    else if (timing === 'action' && (hasActions(body) || hasActions(title)))
      readings.push(...readAttack(passage));
    else {
      const power = readPower(passage, timing);
      if (parent?.power.name.split(' ').some((word) => name.includes(word.replace(/s$/, '')))) {
        const isFirst = readings[readings.length - 1] === parent && readings.pop();
        const words = isFirst && wordsOf(`${parent.power.words} ${power.words ?? ''}`);
        readings.push({
          power: { ...parent.power, ...power, ...words },
          texts: [...parent.texts, ...texts],
        });
      } else {
        const reading = { power, texts };
        parent = !power.save && PREAMBLE.test(body) ? reading : undefined;
        readings.push(reading);
      }
    }
  }
  return readings;
}

const readerOf = (timing: Timing) => memoByText((text) => readActions(text, timing));
const READERS = {
  action: readerOf('action'),
  quick: readerOf('quick'),
  legendary: readerOf('legendary'),
  reaction: readerOf('reaction'),
};

export const powersAmong = (timing: Timing): ((text: string) => readonly Reading[]) =>
  READERS[timing];

/** The trait for a creature that has other than the usual three. */
export function legendaryActionsIn(text: string): Power[] {
  const [, word = '', figure] = LEGENDARY_RULES.exec(text) ?? [];
  const amount = Number(figure ?? word) || COUNT_WORDS.indexOf(word.toLowerCase()) + 1;
  return amount && amount !== 3 ? [{ name: 'Legendary Actions', amount }] : [];
}

/** "The dragon makes a tail attack", as a legendary or a bonus action, has the figures of that attack. */
export function asAttack(power: Power, attacks: readonly Attack[], timing: Timing): Power {
  const [, weapon] = ANOTHER_ATTACK.exec(power.words?.toLowerCase() ?? '') ?? [];
  const attack =
    weapon &&
    timing !== 'reaction' &&
    attacks.find(({ name }) => ridesOn({ name, on: weapon }, name));
  if (!attack || attack.bonus === null || hasOutcome(power)) return power;
  const range = attack.range ?? attack.reach ?? 5;
  const aim = termsFrom([
    makeDamage(attack.damage),
    `range ${range}`,
    'attack roll',
    `${signed(attack.bonus)} to hit`,
    'weapon',
  ]);
  return { ...aim, ...paceOf(timing, power.words ?? ''), ...power };
}
