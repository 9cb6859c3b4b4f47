import { typed } from '../../cells/figures';
import type { DamageReduction, Resistance } from '../../core/creature';
import { DAMAGE_TYPES } from '../../core/damage-notation';
import { refuse } from '../../core/problem';
import { excerpt, liftQuotes, QUOTED, quotedUnless } from '../../core/quoting';

type Effect = Exclude<Resistance['effect'], number>;

const TYPE = `(?:${DAMAGE_TYPES}|${QUOTED})`;
const EFFECT = /\b(?:damage )?(resist|immun|vuln|weak|half damage from)[a-z]*\b:?(?: to\b)?/;
const ONLY_TYPES = new RegExp(`^(?:${TYPE}(?: \\d{1,4})?(?: |$)){1,20}$`);
const EACH_TYPE = new RegExp(`(${TYPE})(?: (\\d+))?`, 'g');
export const PHYSICAL = /^(bludgeoning|piercing|slashing)$/;
const WEAPON_TYPES = 'bludgeoning piercing slashing';
const SHORT_FOR_WEAPONS = 'b[/, ]{0,2}p[/, &]{0,3}s|b/s/p|p/s/b|s/p/b|s/b/p|p/b/s|physical';
/** Such as "from nonmagical attacks that aren't silvered", before the types or after them. */
const MUNDANE_WORD =
  "from|by|that|which|is|are|aren'?t|isn'?t|not|non|made(?: of)?|with|mundane|normal|cold[- ]iron|" +
  '(?:non-? ?)?(?:magic|silver|adamant)[a-z]*|attacks?|weapons?|effects?|sources?';
const MUNDANE_PHRASE = new RegExp(
  `\\b(?:${MUNDANE_WORD})\\b(?:[ -]+(?:or |and )?(?:${MUNDANE_WORD})\\b){0,20}`,
  'g',
);
const MUNDANE =
  /\b(?:non[- ]?|(?:not|aren'?t|isn'?t) (?:made |with |from |of )*)(?:magic|silver|adamant|cold.iron)|\bmundane|\bnormal weapon/;
const CONDITION = /\b(from|while|when|if|unless|against|in|only|but|except)\b/;
const ALIASES: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`\\b(?:${SHORT_FOR_WEAPONS}|weapon damage)\\b`, 'g'), WEAPON_TYPES],
  [/\belec(?:tric(?:al)?)?\b/g, 'electricity'],
  [/ energy\b/g, ''],
  [/\bw\//g, 'with '],
];
/** The source of a pattern for the words of this notation that name no type or amount. */
export const RESISTANCE_GRAMMAR =
  `[a-z]{4,13}(?:res|immu|weak)|(?:resist|immun|vuln|weak)[a-z]*|half|damage|reduction|dr|to|and|or|except|energy|elec(?:tric(?:al)?)?|0|w|` +
  `${SHORT_FOR_WEAPONS}|${MUNDANE_WORD}|light (?:sensitivity|blindness)`;
const isNothing = (text: string): boolean => /^(-*|none)$/i.test(typed(text).trim());

function effectOf(word: string): Effect {
  return word === 'immun' ? 'immune' : /^(vuln|weak)/.test(word) ? 'vulnerable' : 'resistant';
}

/** What gets past a clause's resistances, and the clause without those words. */
function takeException(clause: string): { rest: string; except: string; isPhysical: boolean } {
  const [listed = '', stated] = clause.split(/ except /);
  const rest = ALIASES.reduce((text, [alias, type]) => text.replace(alias, type), listed);
  if (stated !== undefined) return { rest, except: stated.trim(), isPhysical: false };
  if (!MUNDANE.test(rest)) return { rest, except: '', isPhysical: false };
  const except = ['magic', 'silver', 'adamantine', 'cold iron'].filter((word) =>
    rest.replace(/mundane|normal/, 'magic').includes(word.slice(0, 7)),
  );
  const spelled = /bludg|pierc|slash/.test(rest) ? ' ' : ` ${WEAPON_TYPES} `;
  return {
    rest: rest.replace(MUNDANE_PHRASE, spelled),
    except: except.join(' or '),
    isPhysical: true,
  };
}

/**
 * Finds resistances in either edition's wording, among other qualities too. `usual` is the effect
 * of a bare type, as under a "Damage Immunities" header.
 */
export function readResistances(
  text: string,
  usual?: Effect,
): { resistances: Resistance[]; unread: string[] } {
  const [lifted, unquote] = liftQuotes(text);
  const resistances: Resistance[] = [];
  const unread: string[] = [];
  for (const clause of typed(lifted).toLowerCase().replace(/ {2,}/g, ' ').split(/[;\n]/)) {
    const { rest, except, isPhysical } = takeException(clause);
    let effect = usual;
    const start = resistances.length;
    for (const item of rest.split(/[,&/|]|\band\b/)) {
      const word = EFFECT.exec(item)?.[1];
      if (word) effect = effectOf(word);
      const types = item
        .replace(EFFECT, ' ')
        .replace(/\bdamage\b|[.()]/g, ' ')
        .replace(/ +/g, ' ')
        .trim();
      const isList = ONLY_TYPES.test(types) && (effect || /\d/.test(types));
      if (!isList && (types !== '' || (word && !usual))) unread.push(unquote(item.trim()));
      // In "piercing and slashing while in darkness" the condition is on both.
      if (!isList && CONDITION.test(types) && PHYSICAL.test(types.split(' ')[0] ?? '')) {
        while (
          resistances.length > start &&
          PHYSICAL.test(resistances[resistances.length - 1]?.type ?? '')
        )
          unread.push(resistances.pop()?.type ?? '');
      }
      if (!isList) continue;
      types.replace(EACH_TYPE, (_, type, amount) => {
        resistances.push({
          type: unquote(type),
          effect: amount && effect !== 'vulnerable' ? Number(amount) : (effect ?? 'resistant'),
          except: isPhysical && !PHYSICAL.test(type) ? '' : unquote(except),
        });
        return '';
      });
    }
  }
  return { resistances, unread };
}

/** Reads what `makeResistances` wrote, or a hand edit of it. Refuses anything left over. */
export function parseResistances(text: string): Resistance[] {
  if (isNothing(text)) return [];
  const { resistances, unread } = readResistances(text);
  const [fault = resistances.length > 0 ? undefined : text] = unread;
  if (fault === undefined) return resistances;
  return refuse(
    `${excerpt(fault)} cannot be read. Write resistances like "immune to poison; resistant to fire 10, cold 5; vulnerable to slashing except magic".`,
  );
}

const PLAIN_TYPE = new RegExp(`^(${DAMAGE_TYPES})$`);
const PLAIN_WORDS = /^(?!.*except)[a-z]+( [a-z]+){0,9}$/;

/** Such as "immune to fire, poison; resistant to acid 10; resistant to slashing except magic". */
export function makeResistances(resistances: readonly Resistance[]): string {
  const clauses: { word: Effect; except: string; types: string[] }[] = [];
  for (const { type, effect, except } of resistances) {
    const isAmount = typeof effect === 'number';
    const word = isAmount ? 'resistant' : effect;
    const written = quotedUnless(PLAIN_TYPE, type) + (isAmount ? ` ${effect}` : '');
    const last = clauses[clauses.length - 1];
    if (last?.word === word && last.except === except) last.types.push(written);
    else clauses.push({ word, except, types: [written] });
  }
  const written = clauses.map(({ word, except, types }) => {
    const exception = except && ` except ${quotedUnless(PLAIN_WORDS, except)}`;
    return `${word} to ${types.join(', ')}${exception}`;
  });
  return written.join('; ');
}

const REDUCTION = `(\\d{1,4})(?: ?/ ?(-+|\\+\\d|${QUOTED}|[a-z]+(?: [a-z]+){0,9}))?`;
const LABEL = '(?:damage reduction|dr):? ?';
const WHOLE_REDUCTION = new RegExp(`^(?:${LABEL})?${REDUCTION}$`);
const LABELLED_REDUCTION = new RegExp(`\\b${LABEL}${REDUCTION}`);

function matchReduction(pattern: RegExp, text: string): DamageReduction | null {
  const [lifted, unquote] = liftQuotes(text);
  const [, amount, except = ''] = pattern.exec(typed(lifted).trim().toLowerCase()) ?? [];
  return amount ? { amount: Number(amount), except: unquote(except.replace(/^-+$/, '')) } : null;
}

/** Finds "damage reduction 10/magic" or "DR 5/-" among other qualities. */
export const findDamageReduction = (text: string): DamageReduction | null =>
  matchReduction(LABELLED_REDUCTION, text);

/** Reads "10/magic", "DR 5/-" or "5". A blank is none, and anything else is refused. */
export function parseDamageReduction(text: string): DamageReduction | null {
  if (isNothing(text)) return null;
  return (
    matchReduction(WHOLE_REDUCTION, text) ??
    refuse(`${excerpt(text)} cannot be read. Write damage reduction like "10/magic" or "5/-".`)
  );
}

export const makeDamageReduction = (reduction: DamageReduction | null): string =>
  reduction
    ? `${reduction.amount}/${reduction.except ? quotedUnless(PLAIN_WORDS, reduction.except) : '-'}`
    : '';
