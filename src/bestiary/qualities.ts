import { parseYesNo } from '../cells/figures';
import type { Creature, Resistance } from '../core/creature';
import { attempt, isProblem } from '../core/problem';
import type { Field } from './headers';
import { findDamageReduction, parseDamageReduction, readResistances } from './notation/resistances';
import type { Row } from './row';

const SENSE =
  /\b(darkvision|blindsight|blindsense|tremorsense)( \d+ ?ft\.?)?|\blow-light vision|\bscent\b/gi;
const CASTS = /spell ?casting|level (spell)?caster|innately cast|spell save dc \d/i;
const LISTS_SPELLS = /(^|[,;(] ?)(spells|spell-like abilit\w+|spellcaster|caster)\s*($|[,;:()])/i;
const SHUNS_LIGHT = /light (hyper)?sensitiv|light blindness/i;
const EFFECTS = [
  ['resistances', 'resistant'],
  ['immunities', 'immune'],
  ['vulnerabilities', 'vulnerable'],
] as const;

const yesOrNo = (row: Row, field: Field) => {
  const found = row.first(field);
  return found ? (parseYesNo(found.text) ?? !/^(0$|no[nt]?\b)/i.test(found.text)) : undefined;
};

/** A much-copied sheet has "Coldres, fireimmu, radiantweak" in one column. */
const spelledOut = (text: string): string =>
  text.replace(
    /\b([a-z]{4,13})(res|immu|weak)\b/gi,
    (_, type, effect) => `;${effect.replace(/res/i, 'resist').replace(/immu/i, 'immune')} ${type};`,
  );

function readAllResistances(row: Row, qualities: string): Resistance[] {
  const listed: Resistance[] = [];
  for (const [field, effect] of EFFECTS) {
    for (const { text } of row.all(field))
      listed.push(...readResistances(spelledOut(text.slice(0, 2000)), effect).resistances);
  }
  const mentioned = /resist|immun|vulner/i.test(qualities)
    ? readResistances(qualities).resistances
    : [];
  const flagged = row
    .all('resistanceFlag')
    .filter(({ text }) => parseYesNo(text))
    .flatMap(
      ({ column }) =>
        readResistances(column.header.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ')).resistances,
    );
  const all = [...listed, ...flagged, ...mentioned];
  return all.filter(
    (one, i) =>
      all.findIndex(({ type, effect }) => type === one.type && effect === one.effect) === i,
  );
}

type Qualities = Pick<Creature, 'damageReduction' | 'resistances' | 'caster' | 'lightSensitive'>;

/** What the rules need from the lists of qualities and traits, and from columns of their own. */
export function readQualities(row: Row, traits: string): Qualities & { senses: string } {
  const special = row.text('specialQualities');
  // A short Traits cell is a list. In a long one, "immune to fire" may be about anything.
  const lists = `${special}; ${traits.length < 200 && !/\. \w/.test(traits) ? traits : ''}`.slice(
    0,
    2000,
  );
  const prose = `${traits}\n${row.text('actions')}\n${row.text('otherActions')}`;
  const reduction = row.read(
    'damageReduction',
    'a damage reduction such as "10/magic"',
    ({ text }) => {
      const [first = ''] = text.slice(0, 200).split(/[,;(]/);
      const read = attempt(() => parseDamageReduction(first));
      return isProblem(read) ? null : read;
    },
  );
  const tags = `${row.text('specialAttacks')}; ${row.text('subtype')}; ${lists}`.slice(0, 4000);
  return {
    damageReduction: reduction?.amount === 0 ? null : (reduction ?? findDamageReduction(lists)),
    resistances: readAllResistances(row, lists),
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
