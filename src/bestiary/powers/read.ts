import type { Attack } from '../../core/attack';
import type { Creature } from '../../core/creature';
import { isCalled } from '../../core/effects/effect';
import { memoByText } from '../../core/memo';
import { readPowers } from '../../core/powers/notation';
import { hasOutcome, MAX_POWERS, type Power, ridesOn, type Trait } from '../../core/powers/power';
import { isHeading } from '../../core/powers/spells';
import { hasActions } from '../actions';
import { habitsOf } from '../edition';
import type { Row } from '../row';
import { powersAmong, type Timing } from './actions';
import { statesWarded } from './conditions';
import { dragonBreath } from './dragons';
import { withLineRiders } from './line-riders';
import { isSpellList, readSpellList } from './spell-lists';
import { type Named, traitsIn } from './traits';

const CONDITION_IMMUNITIES = 'Condition Immunities';
/** Traits that may come from a column which BESTIARY has not, and so are written among its Powers. */
const CARRIED = /^(condition immunities|spell resistance|regeneration|fast healing)$/i;
/** Special attacks that happen by themselves, as traits do. */
const PASSIVE =
  /\b(rend|rake|pounce|constrict|grab|trip|poison|disease|fever|paralysis|drain|charge|sneak attack|ferocity|mastery|aura|stench|presence|throes|burn|heat|distraction|attach|traits|throwing|critical|frenzy|lycanthropy|spawn|swallow whole|push|trample)\b/i;

export const isCarried = (trait: Trait): boolean =>
  trait.on !== undefined || CARRIED.test(trait.name);

const typedIn = memoByText(readPowers);
const wardedIn = memoByText(statesWarded);
const wardsAmong = memoByText((text) =>
  statesWarded((text.match(/\bimmun[^;.]{0,200}/gi) ?? []).join()),
);
const HEALS = /\b(regeneration|fast healing) \d+( \([^()]{0,60}\))?/gi;

function conditionImmunities(row: Row): Trait[] {
  const states = new Set([
    ...wardedIn(row.text('conditionImmunities')),
    ...wardedIn(row.text('immunities')),
    ...wardsAmong(row.text('specialQualities')),
  ]);
  return states.size > 0 ? [{ name: CONDITION_IMMUNITIES, effect: { states: [...states] } }] : [];
}

/** Traits with a place of their own in a stat block. */
function statedTraits(row: Row): string {
  const resistance = row.read(
    'spellResistance',
    'a number',
    ({ text }) => /^\d{1,3}\b/.exec(text)?.[0] ?? null,
  );
  const heals = `${row.text('hp')} ${row.text('hitDice')}`.match(HEALS) ?? [];
  for (const text of heals) row.keep(text);
  return [...(Number(resistance) ? [`Spell Resistance ${resistance}`] : []), ...heals].join(', ');
}

const timingOf = (header: string): Timing => (/reaction/i.test(header) ? 'reaction' : 'quick');

function readActions(row: Row, attacks: readonly Attack[]): Power[] {
  const others = row.all('otherActions');
  const readings = [
    ...powersAmong.action(row.passages(row.all('actions'))),
    ...row.all('attack').flatMap(({ text }) => (hasActions(text) ? powersAmong.action(text) : [])),
    ...(['quick', 'reaction'] as const).flatMap((timing) =>
      powersAmong[timing](
        row.passages(others.filter(({ column }) => timingOf(column.header) === timing)),
      ),
    ),
  ];
  return readings.flatMap(({ power, texts }) => {
    if (power.on && !attacks.some(({ name }) => ridesOn(power, name))) return [];
    if (hasOutcome(power) || isHeading(power)) for (const text of texts) row.keep(text);
    return power;
  });
}

function readSpellColumns(row: Row, isByClass: boolean): Power[] {
  return row.all('spells').flatMap(({ column: { header }, text }) => {
    const [, aside = '', body = ''] = /^(?:\(([^()]*)\))?:?\s*(.*)/s.exec(text) ?? [];
    const passage = { title: header, name: header.replace(/_/g, ' '), aside, body };
    const list = readSpellList(
      isSpellList(passage) ? passage : { ...passage, name: 'Spells' },
      isByClass,
    );
    return list.length > 1 ? list : [];
  });
}

/** A list names an ability, and a paragraph further down gives its figures. */
function merged(named: readonly Named[]): Power[] {
  const byName = new Map<string, Power>();
  for (const { power, isSpell } of named) {
    const key = `${power.name.toLowerCase()} ${power.on}`;
    const before = byName.get(key);
    if (!isSpell)
      byName.set(
        key,
        before ? { ...power, ...before, ...(power.words && { words: power.words }) } : power,
      );
  }
  return [...byName.values()];
}

/** "Spells: it casts as a 9th-level sorcerer" has no list, but lends its level to the one below it. */
const withoutEmptyLists = (list: readonly Power[]): Power[] =>
  list.flatMap((entry, i) => {
    const [last, next] = [list[i - 1], list[i + 1]];
    if (!isHeading(entry)) return entry;
    return next && !isHeading(next) ? { ...(last?.name === entry.name && last), ...entry } : [];
  });

/** Whether an ability that a list names is a power. Damage with neither a save nor an area is dealt by something else. */
function isUsed(ability: Power, isSpecialAttack: boolean): boolean {
  const { name, on, save, area, attack, recharge, wait } = ability;
  if (on) return false;
  if (/^breath weapon|.breath$(?<!hold breath)/i.test(name)) return true;
  if (PASSIVE.test(name)) return false;
  if (!hasOutcome(ability)) return isSpecialAttack;
  const isAimed = (area && area.kind !== 'burst') || attack || recharge || wait;
  return Boolean((save ?? area ?? attack) && (isSpecialAttack || isAimed));
}

type Body = Pick<Creature, 'name' | 'edition' | 'size' | 'attacks'>;

/** A creature's traits and powers. What its Powers column names takes the place of any other reading. */
export function readTraitsAndPowers(
  row: Row,
  body: Body,
  prose: string,
): Pick<Creature, 'traits' | 'powers'> {
  const { listsSpecials } = habitsOf(body.edition);
  const specials = traitsIn(row.text('specialAttacks'), listsSpecials);
  const named = [
    ...specials,
    ...[row.text('specialQualities'), statedTraits(row), prose].flatMap((text) =>
      traitsIn(text, listsSpecials),
    ),
  ];
  const isPower = (it: Power) =>
    isUsed(
      it,
      specials.some(({ power }) => isCalled(power, it.name)),
    );
  const all = withLineRiders(row, merged(named), body.attacks, listsSpecials);
  const actions = readActions(row, body.attacks);
  const listed = [
    ...named.flatMap(({ power, isSpell }) => (isSpell ? power : [])),
    ...readSpellColumns(row, listsSpecials),
  ];
  const spells = withoutEmptyLists(listed);
  const typed = row.all('powers').flatMap(({ column, text }) => {
    const { powers, problems } = typedIn(text);
    for (const problem of problems.slice(0, 5))
      row.note('unreadable', column, problem.replace(/\.$/, ''));
    return powers;
  });
  const [typedTraits, typedPowers] = [
    typed.filter(isCarried),
    typed.filter((it) => !isCarried(it)),
  ];
  // A caster whose spells are not given has a reminder of them.
  const unlisted = spells.length > 0 || [...actions, ...typed].some(isHeading) ? [] : listed;
  const notIn = (list: readonly Power[]) => (it: Power) =>
    !list.some((own) => isCalled(own, it.name));
  const traits = [
    ...all.filter((it) => !isPower(it)),
    ...unlisted,
    ...conditionImmunities(row).filter(notIn(all)),
    ...actions.filter(({ on }) => on),
  ].filter(notIn(typedTraits));
  const powers = [...all.filter(isPower), ...actions.filter(({ on }) => !on), ...spells]
    .filter(notIn(typed))
    .map((power) => {
      const breath = listsSpecials && dragonBreath(power, body.name, body.size);
      if (breath)
        row.note('assumed', power.name, "its type and area are the SRD's for this colour and size");
      return breath || power;
    });
  const whole = {
    traits: [...traits.filter((it) => !isCarried(it)), ...traits.filter(isCarried), ...typedTraits],
    powers: [...powers, ...typedPowers],
  };
  if (Math.max(whole.traits.length, whole.powers.length) > MAX_POWERS)
    row.note('unused', 'Powers', `only the first ${MAX_POWERS} traits and powers are kept`);
  return { traits: whole.traits.slice(0, MAX_POWERS), powers: whole.powers.slice(0, MAX_POWERS) };
}
