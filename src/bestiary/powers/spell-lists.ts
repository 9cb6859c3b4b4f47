import { MAX_POWERS, type Power } from '../../core/powers/power';
import { anyOf, matchesOf } from '../text';
import { termsFrom } from './figures';
import { type Passage, titled, wordsOf } from './passages';

const LIST =
  /spell ?casting|^(?:\w+ ){0,3}(?:spells|extracts)(?: known| prepared)?$|spell-?like|^psionics$/i;
const HOW_OFTEN = anyOf(
  /(at[ -]will|constant|cantrips?)/,
  /(\d\d?)e? ?\/ ?(?:day|week|month|year|rest)(?: each)?/,
  /(?:\d\w\w-)?(\d)(?:st|nd|rd|th|(?<=0))(?:[ -]level)?/,
);
/** "At will:", "3/day each:", "1st level (4 slots):", and 3.5e's "2nd-". */
const GROUP = new RegExp(
  `(?<![\\w/+(-])(?:${HOW_OFTEN})(?: ?\\(([^()]{1,40})\\))?(?: ?:| ?-(?!level)|(?<=cantrips) )`,
  'gi',
);
const SPELL =
  /([^,;/()]+(?:\/(?<=(?:open|blindness|geas|enlarge|antipathy|clairaudience)\/)\w+)?)(?:\(([^()]*)\)([^,;/()]*))?/gi;
const NAME = /^[a-z][a-z'/-]{0,30}(?:\s[a-z'/-]{1,30}){0,6}$/i;
const LIST_END = /\.(?![^()]{0,80}\))|\n(?![a-z(])|$/;
const ONE_SPELL =
  /\bcasts? (?:the )?(?!spells|as |the following|one of|\w+ spells)([a-z' ]{3,30}?)(?: spell)?(?:,| \(| at will|\.| using)/i;

export const isSpellList = ({ name }: Passage): boolean => LIST.test(name);

/** Words that are no spell's name are added to `rest`. */
function spellsIn(
  list: string,
  rest: string[],
  terms: readonly string[],
  isPrepared = false,
): Power[] {
  return matchesOf(SPELL, list).flatMap(([whole, written = '', aside = '', after = '']) => {
    const name = written.replace(/^\s*(?:and|or) |[*†]|(?<=[a-z])[DB]\s*$/g, '').trim();
    if (!NAME.test(name)) {
      rest.push(whole);
      return [];
    }
    const dc = /\bDC (\d\d?)/i.exec(aside)?.[0].toLowerCase();
    const copies = /^\d\b(?!\/)/.exec(aside)?.[0];
    const uses = copies ?? (isPrepared && 1);
    const own = termsFrom([...terms, ...(dc ? [dc] : []), ...(uses ? [`${uses}/day`] : [])]);
    return {
      name: titled(name),
      ...own,
      ...wordsOf(aside.replace(/^\d\b,?|\bDC \d+/gi, '') + after),
    };
  });
}

function headingTerms(intro: string): string[] {
  const [, ...levels] =
    /\b(?:caster level|cl) (\d\d?)|\b(\d\d?)\w\w[ -]level (?!spell slot|slot)|\blevel (\d\d?) spellcaster/i.exec(
      intro,
    ) ?? [];
  const level = levels.find(Boolean);
  const dc = /\bDC:? (\d\d?)/i.exec(intro)?.[1];
  const [, ...bonuses] = /([+-]\d\d?) to hit|\bDC \d+,? (\+\d\d?)\b/i.exec(intro) ?? [];
  const toHit = bonuses.find(Boolean);
  return [level && `caster level ${level}`, dc && `dc ${dc}`, toHit && `${toHit} to hit`].flatMap(
    (it) => it ?? [],
  );
}

/**
 * A heading, then its spells. Where `isByClass`, as in 3.5e, a spell's level is the list's to say
 * and each prepared spell is one use.
 */
export function readSpellList({ name, aside, body }: Passage, isByClass: boolean): Power[] {
  const groups = matchesOf(GROUP, body).slice(0, 30);
  const isPrepared = isByClass && /prepared/i.test(name);
  const slots: number[] = [];
  const isBare = groups.length === 0 && !/[.:] |\b(?:casts?|as|the)\b/i.test(body);
  const rest = [aside, isBare ? '' : body.slice(0, groups[0]?.index)];
  const spells = groups.flatMap((group, i) => {
    const [label, free, uses, level, count = ''] = group;
    const text = body.slice(group.index + label.length, groups[i + 1]?.index).trim();
    const end = text.search(LIST_END);
    rest.push(
      /^(?:at will|\d[\d\w -]*slots?|\d+(?:\/day)?)$/i.test(count) ? '' : count,
      text.slice(end).replace(/^\./, ''),
    );
    const [, many, slot = level] = /^(\d\d?)(?: (\d)\w\w)?/.exec(count) ?? [];
    if (many && Number(slot) > 0) slots[Number(slot) - 1] = Number(many);
    const terms = [
      ...(uses ? [`${uses}/day`] : []),
      ...(free && !/cantrip/i.test(free) ? ['at will'] : []),
      ...(level && isByClass ? [`level ${level}`] : []),
    ];
    return spellsIn(text.slice(0, end), rest, terms, isPrepared && Number(level) > 0);
  });
  if (groups.length === 0) {
    const uses =
      /\d\/day/i.exec(aside)?.[0].toLowerCase() ??
      (/at will/i.test(aside + body) ? 'at will' : '1/day');

    spells.push(
      ...(isBare
        ? spellsIn(body, rest, [])
        : spellsIn(ONE_SPELL.exec(body)?.[1] ?? '', [], [uses])),
    );
  }
  const intro = rest.join(' ');
  const daily = /^\d\d?(?:\/\d\d?){1,9}/.exec(aside)?.[0].split('/');
  const perLevel =
    daily?.slice(groups.some((group) => group[3] === '0') ? 1 : 0) ??
    Array.from(slots, (it) => it ?? 0);
  const heading: Power = {
    name: /^spell-?like/i.test(name)
      ? 'Spell-Like Abilities'
      : /casting|like|psionics/i.test(name)
        ? titled(name).replace(/ ?casting/i, 'casting')
        : 'Spells',
    ...termsFrom([...headingTerms(intro), ...(isPrepared ? [] : [`slots ${perLevel.join('/')}`])]),
    ...wordsOf(intro),
  };
  return [heading, ...spells.slice(0, MAX_POWERS)];
}
