import type { Mutable } from './amend';
import type { Attack, Damage, DamageTerm } from './attack';
import { ABILITY } from './creature';
import { parseDice, requireDice, withinDiceLimits } from './dice/notation';
import { refuse } from './problem';
import type { Unquote } from './quoting';
import { excerpt, QUOTED } from './quoting';

export const DAMAGE_TYPES =
  'acid|bludgeoning|cold|electricity|fire|force|lightning|necrotic|piercing|poison|psychic|' +
  'radiant|slashing|sonic|thunder|holy|unholy|negative|positive|nonlethal|ability';

export const ABILITY_DAMAGE = 'ability';

/** The sources of patterns. Dice are such as "2d4 + 4" or "1d8+1d6". */
const HANDFUL = '\\d{0,9}d\\d{1,9}';
export const DICE = `${HANDFUL}(?: ?\\+ ?${HANDFUL}){0,20}(?: ?[+-] ?\\d{1,9}(?![\\dd])){0,3}`;

const termOf = (dice: string, types: string): RegExp =>
  new RegExp(
    `^(${dice}|-?\\d{1,9})(?![\\dd/]|\\.\\d|[oil](?![a-z]))(?: {0,3}(?:points? of )?(?:(${ABILITY}\\b)|(?!negative level)(${types})(?![a-z])))?`,
    'i',
  );

const PRINTED_TERM = termOf(DICE, `${DAMAGE_TYPES}|${QUOTED}`);
/** A field holds nothing but damage, so there any word after the dice is a type. */
const TYPED_TERM = termOf('[\\dd%]+(?: ?[+-] ?[\\dd%]+)*', '(?!damage|dmg)[a-z]{3,}');

export interface DamageReading {
  readonly terms: DamageTerm[];
  readonly critical: Mutable<Partial<Pick<Attack, 'threat' | 'multiplier'>>>;
  /** What comes with a hit and is not hit points, such as "plus poison". */
  readonly riders: string[];
  /** Whatever was none of those. */
  readonly unread: string[];
}

/** Reads damage such as "1d8+4/19-20/x3 plus 1d6 fire". */
export function readDamage(text: string, unquote: Unquote, term = PRINTED_TERM): DamageReading {
  const reading: DamageReading = { terms: [], critical: {}, riders: [], unread: [] };
  const { terms, critical, riders, unread } = reading;
  const rest = text
    .replace(
      /(?:[/,;(]| crit\w*| (?=1\d-20))[ :]{0,2}(?:(\d\d?) ?- ?20|(?<!\()20(?= ?(?:$|[/x),])))/gi,
      (_, face) => {
        critical.threat ??= Number(face ?? 20);
        return ' ';
      },
    )
    .replace(/(?:(?:[/,;(] ?| |(?<=\d))x|\/[?\ufffd]) ?(\d\d?)\b/gi, (_, times) => {
      critical.multiplier ??= Number(times);
      return ' ';
    });
  const parts = rest.split(/(\bplus\b|\band\b|\bor\b|[,;()/&])/i);
  let joiner = '';
  for (let i = 0; i < parts.length; i += 2) {
    const before = parts[i - 1]?.toLowerCase() ?? '';
    if (before !== '(' && before !== ')') joiner = before;
    let part = (parts[i] ?? '').trim();
    while (part !== '') {
      if (part.startsWith('+')) {
        joiner = 'plus';
        part = part.slice(1).trim();
      }
      const isExtra = /plus|and|&/.test(joiner);
      const [whole, dice = '', ability, type = ''] = term.exec(part) ?? [];
      const amount = whole && parseDice(dice);
      const after = part.slice(whole?.length).replace(/^ ?(energy )?(damage|dmg|energy)\b/i, '');
      // Ability damage is an attack's damage only where it deals no other.
      if (ability && amount && terms.length === 0 && withinDiceLimits(amount)) {
        terms.push({ ...amount, type: ABILITY_DAMAGE });
      }
      if (ability || (!whole && isExtra && !/\d/.test(part))) {
        riders.push(part);
        // Dice in brackets after it are the rider's own: "plus rend (2d6)".
        joiner = '';
        break;
      }
      const isClean = /^\s*($|\+ ?\S)/.test(after);
      const fits =
        amount &&
        withinDiceLimits(amount) &&
        (terms.length === 0 || isExtra || (type && joiner === ','));
      // "plus 2d6 vs. evil" and "plus 1d4 bleed" are not dealt by every hit.
      const isAlways = isClean || (type && !/\b(vs|against|if|on)\b/i.test(after));
      const isTaken =
        fits && (isAlways || (terms.length === 0 && (type || amount.handfuls.length > 0)));
      if (isTaken) {
        terms.push({
          handfuls: amount.handfuls,
          bonus: amount.bonus,
          type: unquote(type.toLowerCase()),
        });
      }
      if (!fits || !isClean) {
        unread.push(isTaken ? after.trim() : part);
        break;
      }
      part = after.trim();
    }
  }
  return reading;
}

/** Reads damage that a person typed into the field called `name`, or refuses. */
export function requireDamage(
  text: string,
  name: string,
): { readonly damage: Damage } & DamageReading['critical'] {
  const plain = text
    .replace(/[−–—‑]/g, '-')
    .replace(/×/g, 'x')
    .replace(/\s+/g, ' ')
    .trim();
  const { terms, critical, riders, unread } = readDamage(plain, (words) => words, TYPED_TERM);
  const [first, ...extras] = terms;
  if (first && riders.length + unread.length === 0)
    return { damage: [first, ...extras], ...critical };
  // Dice past the limits have a message of their own.
  const [dice = ''] = /^\S*/.exec(unread[0] ?? '') ?? [];
  if (parseDice(dice)) requireDice(dice, name);
  return refuse(
    `${name} must be dice such as 2d4+4 or 4d6 fire plus 2d6 cold, or a number, not ${excerpt(text)}.`,
  );
}
