import { parseNumber, parseYesNo } from '../../cells/figures';
import type { Attack } from '../../core/attack';
import type { Creature } from '../../core/creature';
import { isCalled } from '../../core/effects/effect';
import { memoByText } from '../../core/memo';
import { hasOutcome, MAX_POWERS, type Power, ridesOn, type Trait } from '../../core/powers/power';
import { isHeading } from '../../core/powers/spells';
import { hasActions } from '../actions';
import { habitsOf } from '../edition';
import type { Found, Row } from '../row';
import { anyOf } from '../text';
import { asAttack, legendaryActionsIn, powersAmong, type Timing } from './actions';
import { statesWarded } from './conditions';
import { dragonBreath } from './dragons';
import { withLineRiders } from './line-riders';
import { isSpellList, readSpellList } from './spell-lists';
import { traitsIn, typedIn } from './traits';

const CONDITION_IMMUNITIES = 'Condition Immunities';
/** Traits that may come from a column which BESTIARY has not, and so are written among its Powers. */
const CARRIED =
  /^(condition immunities|spell resistance|regeneration|fast healing|legendary actions|swarm)$/i;
const PASSIVE_WORDS = anyOf(
  /rend|rake|pounce|constrict|grab|trip|poison|disease|fever|paralysis|drain|charge/,
  /sneak attack|ferocity|mastery|aura|stench|presence|throes|burn|heat|distraction|attach/,
  /traits|throwing|critical|frenzy|lycanthropy|spawn|swallow whole|push|trample/,
);
/** Special attacks that happen by themselves, as traits do. */
const PASSIVE = new RegExp(`\\b(${PASSIVE_WORDS})\\b`, 'i');

export const isCarried = (trait: Trait): boolean =>
  trait.on !== undefined || CARRIED.test(trait.name);

/** A Powers column may have paragraphs too: "Gust (1/Day). It blows". */
const IN_SENTENCES = /^[^;"()]{1,60}(\([^()"]{0,60}\))?[.:] [A-Z]/;
const MAX_PROBLEMS = 5;
const wardedIn = memoByText(statesWarded);
const wardsAmong = memoByText((text) =>
  statesWarded((text.match(/\bimmun[^;.]{0,200}/gi) ?? []).join()),
);
const HEALS = /\b(regeneration|fast healing) \d+( \([^()]{0,60}\))?/gi;

function conditionImmunities(row: Row): Trait | null {
  const stated = wardedIn(`${row.text('conditionImmunities')} ${row.text('immunities')}`);
  const mentioned = wardsAmong(row.text('specialQualities'));
  if (stated.length + mentioned.length === 0) return null;
  return {
    name: CONDITION_IMMUNITIES,
    effect: { states: [...new Set([...stated, ...mentioned])] },
  };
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

const DWINDLES =
  /\bor [^.]{1,60} if the swarm (?:has half of its hit points or fewer|is bloodied)/i;

/** A 5e swarm's attack says that it weakens, which its trait plays. */
function dwindling(row: Row, traits: readonly Trait[]): Trait[] {
  const [clause] = DWINDLES.exec(`${row.text('actions')} ${row.text('attack')}`) ?? [];
  if (!clause) return [];
  row.keep(clause);
  const swarm = traits.find((it) => isCalled(it, 'Swarm'));
  return [{ name: 'Swarm', ...swarm, effect: { states: ['half damage'] } }];
}

const timingOf = ({ column: { header } }: Found): Timing =>
  /reaction/i.test(header) ? 'reaction' : /legendary/i.test(header) ? 'legendary' : 'quick';

/** The riders and powers among 5e's actions of every kind. */
function readActions(row: Row, attacks: readonly Attack[]): Power[] {
  const powers: Power[] = [];
  const add = (text: string, timing: Timing) => {
    for (const { power: read, texts } of text ? powersAmong(timing)(text) : []) {
      if (read.on && !attacks.some(({ name }) => ridesOn(read, name))) continue;
      const power = timing === 'action' ? read : asAttack(read, attacks, timing);
      if (hasOutcome(power) || isHeading(power)) for (const each of texts) row.keep(each);
      powers.push(power);
    }
  };
  add(row.passages(row.all('actions')), 'action');
  for (const { text } of row.all('attack')) if (hasActions(text)) add(text, 'action');
  const others = row.all('otherActions');
  for (const timing of new Set(others.map(timingOf))) {
    const text = row.passages(others.filter((it) => timingOf(it) === timing));
    if (timing === 'legendary') powers.push(...legendaryActionsIn(text));
    add(text, timing);
  }
  return powers;
}

function readSpellColumns(row: Row, isByClass: boolean): Power[] {
  return row.all('spells').flatMap(({ column: { header }, text }) => {
    if (parseYesNo(text) !== null || parseNumber(text) !== null) return [];
    const [, aside = '', body = ''] = /^(?:\(([^()]*)\))?:?\s*(.*)/s.exec(text) ?? [];
    const passage = { title: header, name: header.replace(/_/g, ' '), aside, body };
    return readSpellList(
      isSpellList(passage) ? passage : { ...passage, name: 'Spells' },
      isByClass,
    );
  });
}

/** Each ability once, since a list names it and a paragraph further down gives its figures. */
function readLists(texts: readonly string[], isByClass: boolean) {
  const byName = new Map<string, Power>();
  const spells: Power[] = [];
  for (const text of texts) {
    for (const { power, isSpell } of text ? traitsIn(text, isByClass) : []) {
      const key = power.on ? `${power.name} ${power.on}` : power.name.toLowerCase();
      const before = byName.get(key);
      if (isSpell) spells.push(power);
      else if (!before) byName.set(key, power);
      else byName.set(key, { ...power, ...before, ...(power.words && { words: power.words }) });
    }
  }
  return { abilities: [...byName.values()], spells };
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

function readTyped(row: Row): Power[] {
  return row.all('powers').flatMap(({ column, text }) => {
    if (IN_SENTENCES.test(text) && !hasActions(text))
      return powersAmong('action')(text).map(({ power }) => power);
    const { powers, problems } = typedIn(text);
    for (const problem of problems.slice(0, MAX_PROBLEMS))
      row.note('unreadable', column, problem.replace(/\.$/, ''));
    return powers;
  });
}

/** A trait and a rider may share a name, each with words of its own. */
const replaces = (own: Power, it: Power): boolean =>
  isCalled(own, it.name) && !(own.on && !it.on && own.words && it.words && own.words !== it.words);

/** What is typed takes the place of anything else of its name. */
const overlaid = (read: Power[], typed: Power[], names = typed): Power[] =>
  names.length === 0
    ? read
    : [...read.filter((it) => !names.some((own) => replaces(own, it))), ...typed];

function withinLimit(row: Row, label: string, list: Power[]): Power[] {
  if (list.length <= MAX_POWERS) return list;
  row.note('unused', label, `only the first ${MAX_POWERS} are kept`);
  return list.slice(0, MAX_POWERS);
}

type Body = Pick<Creature, 'name' | 'edition' | 'size' | 'attacks'>;

export function readTraitsAndPowers(
  row: Row,
  body: Body,
  prose: string,
): Pick<Creature, 'traits' | 'powers'> {
  const { listsSpecials } = habitsOf(body.edition);
  const special = row.text('specialAttacks');
  const lists = readLists(
    [special, row.text('specialQualities'), statedTraits(row), prose],
    listsSpecials,
  );
  const specials = traitsIn(special, listsSpecials);
  const [traits, carried, powers]: [Trait[], Trait[], Power[]] = [[], [], []];
  for (const it of withLineRiders(row, lists.abilities, body.attacks, listsSpecials)) {
    const breath = listsSpecials && dragonBreath(it, body.name, body.size);
    if (breath)
      row.note('assumed', it.name, "its type and area are the SRD's for this colour and size");
    if (
      isUsed(
        it,
        specials.some(({ power }) => power.name === it.name),
      )
    )
      powers.push(breath || it);
    else (isCarried(it) ? carried : traits).push(it);
  }
  const immunities = conditionImmunities(row);
  if (immunities && !carried.some((it) => isCalled(it, immunities.name))) carried.push(immunities);
  for (const it of readActions(row, body.attacks))
    (it.on || it.name === 'Legendary Actions' ? carried : powers).push(it);
  const typed = readTyped(row);
  const listed = [...lists.spells, ...readSpellColumns(row, listsSpecials)];
  if (listed.length > 0) {
    powers.push(...withoutEmptyLists(listed));
    // A caster whose spells are not given has a reminder of them.
    if (!powers.some(isHeading) && !typed.some(isHeading)) traits.push(...listed);
  }
  return {
    traits: withinLimit(
      row,
      'Traits',
      overlaid([...traits, ...overlaid(carried, dwindling(row, carried))], typed.filter(isCarried)),
    ),
    powers: withinLimit(
      row,
      'Powers',
      overlaid(
        powers,
        typed.filter((it) => !isCarried(it)),
        typed,
      ),
    ),
  };
}
