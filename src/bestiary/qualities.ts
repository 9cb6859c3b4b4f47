import { parseNumber, parseYesNo } from '../cells/figures';
import type { Creature, EditionName, Resistance } from '../core/creature';
import { DAMAGE_TYPES } from '../core/damage-notation';
import { memoByText } from '../core/memo';
import { attempt, isProblem } from '../core/problem';
import { excerpt } from '../core/quoting';
import { listed } from '../core/words';
import { habitsOf } from './edition';
import type { Field } from './headers';
import {
  findDamageReduction,
  PHYSICAL,
  parseDamageReduction,
  readResistances,
} from './notation/resistances';
import type { Row } from './row';

const SENSE =
  /\b(darkvision|blindsight|blindsense|tremorsense)( \d+ ?ft\.?)?|\blow-light vision|\bscent\b/gi;
const CASTS =
  /spell ?casting|level (spell)?caster|innately cast|spell save dc \d|spells (known|prepared)/i;
const LISTS_SPELLS = /(^|[,;(] ?)(spells|spell-like abilit\w+|spellcaster|caster)\s*($|[,;:()])/i;
const SHUNS_LIGHT = /light (hyper)?sensitiv|light blindness/i;
const TYPE = new RegExp(`\\b(${DAMAGE_TYPES})\\b`);
const EFFECTS = (
  [
    ['damageReduction', undefined],
    ['resistances', 'resistant'],
    ['immunities', 'immune'],
    ['vulnerabilities', 'vulnerable'],
  ] as const
).map(([field, effect]) => ({
  field,
  effect,
  read: memoByText((text) => readResistances(spelledOut(text), effect)),
}));

function yesOrNo(row: Row, field: Field): boolean | undefined {
  const found = row.first(field);
  if (!found) return undefined;
  const plain = parseYesNo(found.text);
  const answer = plain ?? !/^(no[nt]?|nope|never)\b/i.test(found.text);
  if (plain === null)
    row.note(
      'assumed',
      found.column,
      `${excerpt(found.text)} was taken as ${answer ? 'yes' : 'no'}`,
    );
  return answer;
}

/** Where one defence runs into the next: "DR 5/silver Immune acid". */
const RUN_ON = new RegExp(
  ` (?=(?:immune|resist|weakness(?:es)?|(?:immun|resist|vulnerab)[a-z]*:? (?:to|${DAMAGE_TYPES}))\\b|(?:sr|dr|spell resistance|damage reduction) \\d)` +
    '(?<=(?:resist|immun|vulnerab|weakness|\\d/)[^;]{1,80})(?<!(?:,|and|damage|spell) )(?!\\w+(?:$|[,;]| \\d)(?<![sd]r \\d))',
  'gi',
);

/** Parts defences that run on. A much-copied sheet has "Coldres, fireimmu, radiantweak". */
const spelledOut = memoByText((text) =>
  text
    .replace(RUN_ON, '; ')
    .replace(
      /\b([a-z]{4,13})(res|immu|weak)\b/gi,
      (_, type, effect) =>
        `;${effect.replace(/res/i, 'resist').replace(/immu/i, 'immune')} ${type};`,
    ),
);

const reductionIn = memoByText(findDamageReduction);
const mentionedIn = memoByText((text) =>
  /resist|immun|vulner|weakness|half damage/i.test(text) ? readResistances(text).resistances : [],
);

/** Under "resist_fire", a yes or an amount. */
function readFlags(row: Row): Resistance[] {
  return row.all('resistanceFlag').flatMap((found) => {
    const isSet = parseYesNo(found.text);
    const amount = isSet === null ? parseNumber(found.text) : '';
    const words = `${found.column.header.replace(/[_.]|(?<=[a-z])(?=[A-Z])/g, ' ')} ${amount}`;
    const read = isSet === false || amount === null ? [] : readResistances(words).resistances;
    if (isSet !== false && read.length === 0)
      row.reject(found, 'a yes, a no or an amount of a known type');
    return read;
  });
}

function readAllResistances(row: Row, qualities: string): Resistance[] {
  const stated: Resistance[] = [];
  for (const { field, effect, read } of EFFECTS) {
    for (const { text, column, cell } of row.all(field)) {
      const { resistances, unread } = read(text.slice(0, 2000));
      stated.push(...resistances);
      // The creature may have the same type from another column, so these would pass unseen.
      const isLost = (words: string) =>
        (TYPE.test(words) && text.toLowerCase().includes(words)) ||
        (typeof cell !== 'string' && Boolean(cell));
      if (effect) row.passOver(column, unread.filter(isLost));
    }
  }
  const mentioned = mentionedIn(qualities);
  const flagged = readFlags(row);
  const all = [...stated, ...flagged, ...mentioned];
  return all.filter(
    (one, i) =>
      all.findIndex(({ type, effect }) => type === one.type && effect === one.effect) === i,
  );
}

type Qualities = Pick<Creature, 'damageReduction' | 'resistances' | 'caster' | 'lightSensitive'>;

/** What the rules need from the lists of qualities and traits, and from columns of their own. */
export function readQualities(
  row: Row,
  traits: string,
  edition: EditionName,
): Qualities & { senses: string } {
  const special = row.text('specialQualities');
  // A short Traits cell is a list. In a long one, "immune to fire" may be about anything.
  const lists = spelledOut(
    `${special}; ${traits.length < 200 && !/\. \w/.test(traits) ? traits : ''}`.slice(0, 2000),
  );
  const prose = `${traits}\n${row.text('actions')}\n${row.text('otherActions')}\n${row.text('powers')}`;
  const reduction = row.read(
    'damageReduction',
    'a damage reduction such as "10/magic"',
    ({ text }) => {
      const [first = ''] = spelledOut(text.slice(0, 200)).split(/[,;(]/);
      const read = attempt(() => parseDamageReduction(first));
      return isProblem(read) ? null : read;
    },
  );
  const wards = `${row.text('resistances')}; ${row.text('immunities')}`.slice(0, 2000);
  const tags = `${row.text('specialAttacks')}; ${row.text('subtype')}; ${lists}`.slice(0, 4000);
  const resistances = readAllResistances(row, lists);
  const halved = resistances.filter(
    ({ type, effect }) => effect === 'resistant' && !PHYSICAL.test(type),
  );
  if (halved.length > 0 && habitsOf(edition).resistsByAmount)
    row.note(
      'assumed',
      'Resistances',
      `no amount is given for ${listed(halved.map(({ type }) => type))}, so the damage is halved`,
    );
  return {
    damageReduction:
      reduction?.amount === 0
        ? null
        : (reduction ?? reductionIn(lists) ?? reductionIn(spelledOut(wards))),
    resistances,
    caster:
      yesOrNo(row, 'caster') ??
      (row.all('spells').some(({ text }) => parseYesNo(text) !== false) ||
        CASTS.test(prose) ||
        LISTS_SPELLS.test(tags)),
    lightSensitive:
      yesOrNo(row, 'lightSensitive') ??
      SHUNS_LIGHT.test(`${special} ${traits} ${row.text('vulnerabilities')}`),
    senses: row.text('senses') || (lists.match(SENSE) ?? []).join(', '),
  };
}
