import type { EditionName } from '../creature';
import type { DiceExpression } from '../dice/notation';
import { memoBy, memoByText } from '../memo';
import { parsePowers } from './notation';
import { type Growth, hasOutcome, type Power, type Terms } from './power';

/** An edition's spells. A line is parsed only when its spell is asked for. */
export interface SpellTable {
  names(): string[];
  find(name: string): Power | undefined;
  /** Whether a spell or action of this name has no part in a battle, as Detect Magic has none. */
  isPeaceful(name: string): boolean;
}

/** "Cure Light Wounds, Mass" is "mass cure light wounds". */
export const spellKey = memoByText((name) =>
  name
    .toLowerCase()
    .replace(/['’]/g, '')
    .split(/[^a-z\d]+/)
    .filter(Boolean)
    .sort()
    .join(' '),
);

/** `lines` has a spell to a line, in the notation of powers. `peaceful` has names between commas. */
export function spellTable(lines: string, peaceful = ''): SpellTable {
  const nameOf = (line: string) => line.replace(/\(.*/, '').trim();
  const indexOf = memoByText((text) => {
    const entries = text.split(text === lines ? '\n' : ',').filter((line) => line.trim() !== '');
    return new Map(entries.map((line) => [spellKey(nameOf(line)), line]));
  });
  return {
    names: () => [...indexOf(lines).values()].map(nameOf),
    find: memoByText((name) => parsePowers(indexOf(lines).get(spellKey(name)) ?? '')[0]),
    isPeaceful: (name) => indexOf(peaceful).has(spellKey(name)),
  };
}

/** An entry such as "Spellcasting (caster level 9, DC 14, slots 4/3/3)", which heads a spell list. */
export const isHeading = (power: Power): boolean =>
  !hasOutcome(power) &&
  (power.slots !== undefined || /spellcasting|^spells$|spell-like|psionics/i.test(power.name));

/** A spell that is only named takes its figures from `find`. Any that it has of its own stand. */
export function spelledOut(power: Power, find: SpellTable['find']): Power {
  const spell = hasOutcome(power) || isHeading(power) ? undefined : find(power.name);
  return spell ? { ...spell, ...power, name: spell.name } : power;
}

/**
 * A creature's list without its headings. Each spell has its figures, and the DC, to-hit, caster
 * level and slots of the heading above it, or else the `usual` ones. `dcOf` adds what the spell's level does.
 */
export function powersIn(
  list: readonly Power[],
  spells: SpellTable,
  usual: Terms = {},
  dcOf = (dc: number, _level: number) => dc,
): Power[] {
  let heading = usual;
  return list.flatMap((entry) => {
    if (isHeading(entry)) {
      heading = { ...usual, ...entry };
      return [];
    }
    const power = spelledOut(entry, spells.find);
    const { dc, toHit, casterLevel, slots } = heading;
    const { level, uses, atWill, recharge, wait } = power;
    const lent: Terms = {
      ...((power.save ?? power.plusAbility ?? power.saveEnds) &&
        dc !== undefined && { dc: dcOf(dc, level ?? 0) }),
      ...(power.attack && toHit !== undefined && { toHit }),
      ...(level !== undefined && casterLevel !== undefined && { casterLevel }),
      ...(level && slots && !(uses ?? atWill ?? recharge ?? wait) && { slots }),
    };
    return { ...lent, ...power };
  });
}

export function added(dice: DiceExpression, by: DiceExpression, times: number): DiceExpression {
  const handfuls = [...dice.handfuls];
  for (const { count, sides } of by.handfuls) {
    const at = handfuls.findIndex((handful) => handful.sides === sides);
    handfuls[at < 0 ? handfuls.length : at] = {
      count: (handfuls[at]?.count ?? 0) + count * times,
      sides,
    };
  }
  return { handfuls, bonus: dice.bonus + by.bonus * times };
}

export const ZERO: DiceExpression = { handfuls: [], bonus: 0 };
const TIERS = [5, 11, 17];
const COUNTS = { missile: 'missiles', target: 'targets', ft: 'range', HD: 'hitDice' } as const;

function grownBy(power: Power, { what, by }: Growth, times: number): Terms {
  if (what === 'round' || what === 'minute') {
    return { duration: { dice: added(power.duration?.dice ?? ZERO, by, times), unit: what } };
  }
  if (what !== 'dice') return { [COUNTS[what]]: (power[COUNTS[what]] ?? 0) + by.bonus * times };
  const [first, ...rest] = power.damage ?? [];
  if (first) return { damage: [{ ...added(first, by, times), type: first.type }, ...rest] };
  const key = power.healing ? 'healing' : power.tempHp ? 'tempHp' : 'pool';
  return { [key]: added(power[key] ?? ZERO, by, times) };
}

/** By slot. A dragon has hundreds, and every plan of a spell looks through them. */
const scalingsOf = memoBy(
  (spell: Power) => spell,
  (): Power[] => [],
);

/** A spell's figures at its caster level, and from a slot of this level. */
export function scaled(spell: Power, slot = spell.level ?? 0): Power {
  if (!spell.growth) return spell;
  const scalings = scalingsOf(spell);
  scalings[slot] ??= grown(spell, slot);
  return scalings[slot];
}

function grown(spell: Power, slot: number): Power {
  const { growth = [], ...plain } = spell;
  const { level = 0, casterLevel = 1 } = spell;
  let power: Power = plain;
  for (const each of growth) {
    const { per, every, from = 0, to = Infinity } = each;
    const steps = {
      slot: slot - level,
      level: Math.min(casterLevel, to) - from,
      tier: TIERS.filter((tier) => casterLevel >= tier).length,
    };
    const times = Math.floor(steps[per] / every);
    if (times > 0) power = { ...power, ...grownBy(power, each, times) };
  }
  return power;
}

/** A row of the DM's Spells tab. With no edition, it is of both. */
export interface OwnSpell {
  readonly spell: Power;
  readonly edition: EditionName | null;
}

/** Writes the DM's own spells into a list that names them. */
export function withSpellsOf(
  powers: readonly Power[],
  spells: readonly OwnSpell[],
  rules: EditionName,
): Power[] {
  const own = spells.filter(({ edition }) => (edition ?? rules) === rules);
  const byName = new Map(own.map(({ spell }) => [spellKey(spell.name), spell]));
  return powers.map((power) => spelledOut(power, (name) => byName.get(spellKey(name))));
}
