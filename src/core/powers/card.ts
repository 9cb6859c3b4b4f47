import type { Battle } from '../battle';
import type { StatLine } from '../stat-block';
import { capitalized } from '../words';
import type { Power } from './power';
import type { Member, PowerRules } from './rules';
import { makeTerms } from './terms';
import { type Handling, handlingOfPower } from './traits';

type Tables = Pick<PowerRules<Battle, unknown>, 'traits' | 'spells'>;

/** A trait or a power, as it is shown. */
export interface CardEntry {
  readonly name: string;
  readonly figures: string;
  /** The bestiary's own words, or else what the rules make of it. */
  readonly text: string;
  readonly handling: Handling;
}

const entryOf = (power: Power, handling: Handling, says = ''): CardEntry => ({
  name: capitalized(power.name),
  figures: makeTerms(power).join(', '),
  text: power.words ?? says,
  handling,
});

export function cardOf({ traits, spells }: Tables, member: Member) {
  const entries = [
    ...member.traits.map((trait) =>
      entryOf(traits.filledIn(trait), traits.handlingOf(trait), traits.ruleOf(trait.name)?.says),
    ),
    ...member.powers.map((power) => entryOf(power, handlingOfPower(power, spells))),
  ];
  return { name: member.name, lines: member.lines, entries };
}

/** For a stat block: what the rules play of a creature, and what they leave to the DM. */
export function playedLines(tables: Tables, member: Member, whose = ''): StatLine[] {
  const list = (label: string, part: Partial<Member>, wanted: Handling): StatLine[] => {
    const text = cardOf(tables, { ...member, ...part })
      .entries.filter(({ handling }) => handling === wanted)
      .map(({ name, figures }) => (figures && wanted === 'played' ? `${name} (${figures})` : name))
      .join('; ');
    return text === '' ? [] : [{ label: whose ? `${label} (${whose})` : label, text }];
  };
  return [
    ...list('Traits', { powers: [] }, 'played'),
    ...list('Powers', { traits: [] }, 'played'),
    ...list('DM to judge', {}, 'reminder'),
  ];
}
