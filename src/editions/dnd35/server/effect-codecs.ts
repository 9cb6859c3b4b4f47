import { typed } from '../../../cells/figures';
import { list, notation } from '../../../storage/codecs/codec';
import { CONTACTS, type Contact, type Effect, STATES } from '../rules/battle';
import { describeEffect, EFFECT_BONUSES, effectOf, termsOf } from '../rules/effects';

const NOTHING = 'no modifiers';

/** A bare name with a figure in it is more likely a modifier that lost its brackets. */
const hasFigure = (name: string): boolean => /\d/.test(name);

function makeEffect(effect: Effect): string {
  const terms = [...termsOf(effect), ...(effect.count === null ? [] : [`on ${effect.count}`])];
  return describeEffect(effect, terms.length === 0 && hasFigure(effect.name) ? [NOTHING] : terms);
}

function parseTerm(term: string): Partial<Effect> | null {
  if (term === '' || term === NOTHING) return {};
  const state = STATES.find((each) => each === term);
  if (state) return { state };
  const [, count] = /^on (-?\d{1,10}(\.\d+)?(e-\d+)?)$/.exec(term) ?? [];
  if (count) return { count: Number(count) };
  const [, time, unit] = /^([1-9]\d{0,8}) ?(round|minute)s?$/.exec(term) ?? [];
  if (time) return { rounds: Number(time) * (unit === 'minute' ? 10 : 1) };
  const [, bonus, word] = /^([+-]?\d{1,4}) ?(?:to )?([a-z]+)$/.exec(term) ?? [];
  const name = word === 'ap' ? 'attack' : word;
  const to = EFFECT_BONUSES.find((each) => [name, `${name}s`].includes(each));
  return to ? { [to]: Number(bonus) + 0 } : null;
}

function parseEffect(text: string): Effect | null {
  const [, name = '', inside] = /^([^()]*)(?:\(([^()]*)\))?$/.exec(text.trim()) ?? [];
  if (name.trim() === '' || (inside === undefined && hasFigure(name))) return null;
  const terms = typed(inside ?? '')
    .toLowerCase()
    .replace(/(\d),(?=\d{3})/g, '$1')
    .split(',')
    .map((term) => parseTerm(term.trim()));
  return terms.includes(null) ? null : Object.assign(effectOf(name, {}, null), ...terms);
}

export const effectsCodec = list(
  notation(
    'a name with its terms in brackets, like "Bless (+1 attack, +2 AC, -1 damage, +1 saves, ' +
      '10 rounds)" or "Sleep (asleep)"',
    makeEffect,
    parseEffect,
  ),
);

function parseContact(text: string): Contact | null {
  const [, id, word, round] = /^(.+) (\w+) in round (\d{1,9})$/s.exec(text) ?? [];
  const how = CONTACTS.find((each) => each === word);
  return id && how ? { id, how, round: Number(round) } : null;
}

export const contactsCodec = list(
  notation<Contact>(
    'like "U2 overlap in round 3"',
    ({ id, how, round }) => `${id} ${how} in round ${round}`,
    parseContact,
  ),
);
