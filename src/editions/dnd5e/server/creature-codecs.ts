// How the creatures inside a 5e unit are written in cells.

import { typed } from '../../../cells/figures';
import { ABILITIES, type Abilities } from '../../../core/creature';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { SIZES } from '../../../core/size';
import { capitalized, signed } from '../../../core/words';
import {
  type Codec,
  choice,
  list,
  notation,
  optional,
  orElse,
  record,
  text,
  type ValueOf,
  whole,
  yesNo,
} from '../../../storage/codecs/codec';
import { attacksCodec, crCodec, resistancesCodec } from '../../../storage/codecs/figures';
import { powersCodec } from '../../../storage/codecs/powers';
import type { Leader, Mount, Troop, Unit5e } from '../rules/battle';
import { MAX_SEATS } from '../rules/cost';
import { abilityModifier, type Profile, proficiencyFor, USUAL_SPEED } from '../rules/profile';

function parseScores(line: string): Abilities | null {
  const scores: Record<string, number> = {};
  for (const part of typed(line).toLowerCase().split(/[,;]/)) {
    const [, word, figure] = /^([a-z]{3})[a-z]*:? ?([+-]?\d{1,4})$/.exec(part.trim()) ?? [];
    const ability = ABILITIES.find((each) => each === word);
    if (ability) scores[ability] = Number(figure) + 0;
    else if (part.trim() !== '') return null;
  }
  return scores;
}

const scores = (example: string, make: (figure: number) => string): Codec<Abilities> =>
  notation(
    `like "${example}", or blank`,
    (figures) =>
      ABILITIES.flatMap((ability) => {
        const figure = figures[ability];
        return figure === undefined ? [] : `${capitalized(ability)} ${make(figure)}`;
      }).join(', '),
    parseScores,
  );

/** A creature's figures. They are columns for the front kind, and parts of one cell for any other. */
export const FIGURES = {
  name: text,
  size: optional(choice(SIZES)),
  hp: whole(1, 1_000_000),
  ac: whole(-1000, 1000),
  speed: orElse(whole(0, 100_000), USUAL_SPEED),
  attacks: attacksCodec,
  resistances: resistancesCodec,
  abilities: scores('Str 13, Int 10, Cha 8', String),
  saves: scores('Con +4, Wis +2', signed),
  cr: optional(crCodec),
  proficiency: optional(whole(0, 1000)),
  initiative: optional(whole(-1000, 1000)),
  caster: yesNo,
  type: text,
  traits: powersCodec,
  powers: powersCodec,
};

type Figures = { readonly [K in keyof typeof FIGURES]: ValueOf<(typeof FIGURES)[K]> };

/** Figures that follow from others are left blank, so that editing the others moves them. */
export function figuresOf({ routines, proficiency, initiative, ...profile }: Profile): Figures {
  return {
    ...profile,
    attacks: routines,
    proficiency: proficiency === proficiencyFor(profile.cr) ? null : proficiency,
    initiative: initiative === abilityModifier(profile, 'dex') ? null : initiative,
  };
}

export function profileFrom(figures: Figures, unnamed: string): Profile {
  const { name, size, hp, ac, speed, cr, abilities, saves, attacks, resistances, caster } = figures;
  return {
    name: name || unnamed,
    size,
    hp,
    ac,
    speed,
    cr,
    proficiency: figures.proficiency ?? proficiencyFor(cr),
    initiative: figures.initiative ?? abilityModifier(figures, 'dex'),
    abilities,
    saves,
    routines: attacks,
    resistances,
    caster,
    type: figures.type,
    traits: figures.traits,
    powers: figures.powers,
  };
}

/** A value that is kept in a cell as another. */
export const via = <T, Kept>(
  codec: Codec<Kept>,
  keep: (value: T) => Kept,
  restore: (kept: Kept) => T,
) =>
  ({
    get expects() {
      return codec.expects;
    },
    make: (value) => codec.make(keep(value)),
    parse(cell) {
      const kept = codec.parse(cell);
      return kept === undefined ? undefined : restore(kept);
    },
  }) satisfies Codec<T>;

const { name, ...REST } = FIGURES;

export const mountCodec = via(
  record<Figures & Omit<Mount, 'creature'>>(
    { name, riders: orElse(whole(1, MAX_SEATS), 1), fights: yesNo, ...REST },
    '|',
  ),
  ({ creature, ...mount }: Mount) => ({ ...figuresOf(creature), ...mount }),
  (kept) => ({ creature: profileFrom(kept, 'Mount'), fights: kept.fights, riders: kept.riders }),
);

export const rearCodec = via(
  record<Figures & { units: number }>({ name, units: whole(1, MAX_BATTLE_MEMBERS), ...REST }, '|'),
  ({ creature, count }: Omit<Troop, 'mount'>) => ({ ...figuresOf(creature), units: count }),
  (kept) => ({ creature: profileFrom(kept, 'Rear rank'), count: kept.units }),
);

type Role = NonNullable<Unit5e['lone']>;
export const ROLES = ['creature', 'leader', 'PC', 'PC leader'] as const;
type RoleWord = (typeof ROLES)[number];

export function roleWord({ pc, leads }: Role): RoleWord {
  if (pc) return leads ? 'PC leader' : 'PC';
  return leads ? 'leader' : 'creature';
}

export const roleFrom = (word: RoleWord): Role => ({
  pc: word.startsWith('PC'),
  leads: word.endsWith('leader'),
});

const leaderCodec = via(
  record<Figures & { role: RoleWord; hpLeft: number | null; alone: boolean }>(
    {
      name,
      role: orElse(choice(ROLES), 'leader'),
      hpLeft: optional(whole(0, 1_000_000)),
      alone: yesNo,
      ...REST,
    },
    '|',
  ),
  (leader: Leader) => ({
    ...figuresOf(leader.creature),
    role: roleWord(leader),
    hpLeft: leader.hp === leader.creature.hp ? null : leader.hp,
    alone: leader.alone,
  }),
  (kept) => ({
    creature: profileFrom(kept, 'Leader'),
    hp: kept.hpLeft ?? kept.hp,
    ...roleFrom(kept.role),
    alone: kept.alone,
  }),
);

export const leadersCodec = list(leaderCodec);
