// What 5e's actions hold besides attacks: riders on a hit, and powers.

import { DICE } from '../../core/damage-notation';
import { memoByText } from '../../core/memo';
import { hasOutcome, type Power } from '../../core/powers/power';
import { hasActions } from '../actions';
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
    name: CHARGE.test(text) ? 'Charge' : titled(name),
    on: onOf(name),
    ...riderIn(text),
  };
  return [{ power, texts: [text] }];
}

/** When a section's actions are taken. A reaction's moment is the DM's to judge. */
export type Timing = 'action' | 'quick' | 'reaction';

function readPower({ name, aside, body }: Passage, timing: Timing): Power {
  const terms = timing === 'reaction' ? {} : figuresIn(`${aside}. ${body}`, 'action');
  // Multiattack includes a dragon's presence.
  const isQuick =
    timing === 'quick' || /^frightful presence/i.test(name) || /^as a bonus action/i.test(body);
  const isTold =
    !aside || !body || (timing !== 'reaction' && /^recharge [\d-]+$|^\d\/day$/i.test(aside));
  return {
    name: titled(name),
    ...terms,
    ...(isQuick && hasOutcome(terms) && { quick: true }),
    ...wordsOf(isTold ? body || aside : `(${aside}) ${body}`),
  };
}

function readActions(text: string, timing: Timing): Reading[] {
  const readings: Reading[] = [];
  /** Such as "Breath Weapons", whose uses and area serve each breath after it. */
  let parent: Reading | undefined;
  for (const passage of passagesOf(text)) {
    const { name, title, aside, body } = passage;
    const texts = [title, body];
    if (!name || /^multi-?attack|\d/i.test(name) || !(body || /[a-z]{3} /i.test(aside))) continue;
    if (isSpellList(passage))
      readings.push(...readSpellList(passage, false).map((power) => ({ power, texts })));
    else if (hasActions(body) || hasActions(title)) readings.push(...readAttack(passage));
    else {
      const power = readPower(passage, timing);
      if (parent?.power.name.split(' ').some((word) => name.includes(word.replace(/s$/, '')))) {
        if (readings[readings.length - 1] === parent) readings.pop();
        readings.push({ power: { ...parent.power, ...power }, texts: [...parent.texts, ...texts] });
      } else {
        const reading = { power, texts };
        parent = !power.save && PREAMBLE.test(body) ? reading : undefined;
        readings.push(reading);
      }
    }
  }
  return readings;
}

export const powersAmong: Readonly<Record<Timing, (text: string) => readonly Reading[]>> = {
  action: memoByText((text) => readActions(text, 'action')),
  quick: memoByText((text) => readActions(text, 'quick')),
  reaction: memoByText((text) => readActions(text, 'reaction')),
};
