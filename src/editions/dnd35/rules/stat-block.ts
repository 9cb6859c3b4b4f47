import { type AttackKind, chooseWeapon } from '../../../core/attack';
import { ABILITIES, type Creature, makeCr, SAVES_35 } from '../../../core/creature';
import { MAX_FORMULA_MEMBERS } from '../../../core/limits';
import { playedLines } from '../../../core/powers/card';
import type { StatBlock, StatLine } from '../../../core/stat-block';
import { capitalized, counted, grouped, signed, troopName } from '../../../core/words';
import type { Base35 } from './battle';
import { describeDefences } from './defence';
import { extraAttacksOf } from './hit';
import { baseOf, initiativeOf, type Primaries, requireRegiment } from './muster';
import { memberOf, POWERS_35 } from './power-rules';
import {
  armorPiercing,
  BLOCK_MEMBERS,
  crIncrease,
  EXTRA_ATTACK_DAMAGE,
  EXTRA_ATTACK_PIERCING,
  regimentCr,
  regimentReach,
  spaceOf,
  startingFactor,
} from './regiment';
import { rangeOf } from './weapons';
import { makeTotalDamage } from './wording';

const NONE = '—';

const line = (label: string, text: string | undefined, note?: string): StatLine => ({
  label,
  text: text || NONE,
  ...(note ? { note } : {}),
});

const parts = (between: string, ...items: readonly (string | false | null | undefined)[]): string =>
  items.filter(Boolean).join(between);

const figure = (value: number | null | undefined): string =>
  value === null || value === undefined ? NONE : signed(value);

export function attackLine(base: Base35, kind: AttackKind, factor: number): StatLine {
  const label = capitalized(kind);
  const armed = chooseWeapon(base.routines, kind);
  if (!armed) return line(label, NONE);
  const { name, bonus, damage, touch } = armed.attack;
  const extras = extraAttacksOf(armed);
  const range = kind === 'ranged' ? rangeOf(armed.attack) : null;
  const figures = parts(
    ', ',
    makeTotalDamage(damage, EXTRA_ATTACK_DAMAGE * extras),
    `${bonus === null ? 'unknown' : armorPiercing(bonus, extras)} Armor Piercing`,
    touch && 'touch',
    range && `${range.increment} ft. range increment`,
    range?.thrown && 'thrown',
  );
  const note = parts(
    ' ',
    bonus === null
      ? `The bestiary gives no attack bonus for ${name}.`
      : `Armor Piercing is 10 plus the attack bonus (${name} ${signed(bonus)}). ` +
          "The template's samples leave out the 10 that its own rule adds (A1).",
    extras > 0 &&
      `With ${counted(extras, 'more attack')} in the routine, it gains ` +
        `${EXTRA_ATTACK_PIERCING * extras} and the damage ${EXTRA_ATTACK_DAMAGE * extras} (A10).`,
    kind === 'ranged' && !range && 'The range is not known, so the sidebar will ask for it.',
  );
  const squares = factor === 1 ? '1 5 ft. square' : `${grouped(factor)} adjacent 5 ft. squares`;
  const manner = kind === 'melee' ? 'Sharing a square' : `${squares} using ${name.toLowerCase()}`;
  return line(label, `${manner} (${figures})`, note);
}

function ratingOf(cr: number | null, members: number): Pick<StatBlock, 'rating' | 'ratingNote'> {
  const factor = startingFactor(members);
  const increase = `${signed(crIncrease(factor))} for Factor ${grouped(factor)}`;
  if (cr === null) {
    return { rating: `CR ${NONE}`, ratingNote: `The base CR is not known. Add ${increase} (A2).` };
  }
  return {
    rating: `CR ${regimentCr(members, cr)}`,
    ratingNote:
      `Base CR ${makeCr(cr)}${Number.isInteger(cr) ? '' : ', rounded up'}, ${increase} (A2). ` +
      "The template's samples print 6, 9 and 18 for 25, 100 and 500 orcs, which no one rounding " +
      'gives; rounding up gives 6, 10 and 19.',
  };
}

/** "Often chaotic evil" as "CE". Anything less plain is left out. */
function alignmentOf(text = ''): string {
  if (/^\s*([LNC][GNE]|N)\s*$/.test(text)) return text.trim();
  const [, order, morals] =
    /^(?:always|usually|often)? ?(lawful|chaotic|neutral)(?: (good|evil|neutral))?\s*(?:\(|$)/i.exec(
      text,
    ) ?? [];
  if (!order || (!morals && !/neutral/i.test(order))) return '';
  return (order.charAt(0) + (morals?.charAt(0) ?? '')).toUpperCase();
}

function sensesOf({ prose }: Creature): string {
  const found = (text = '', pattern: RegExp) => (text.match(pattern) ?? []).join(', ');
  const senses =
    prose.senses ??
    found(
      prose.specialQualities,
      /(darkvision|blinds(ight|ense)|tremorsense) \d+ ft\.?|low-light vision|\bscent\b/gi,
    );
  const skills = /listen|spot/i.test(senses) ? '' : found(prose.skills, /(listen|spot) [+-]\d+/gi);
  return capitalized(parts('; ', senses, skills));
}

function defencesOf(creature: Creature, base: Base35, members: number): StatLine[] {
  const { touchAc, flatFootedAc, prose, saves } = creature;
  const ac = parts(
    ', ',
    String(base.ac),
    touchAc !== null && `touch ${touchAc}`,
    flatFootedAc !== null && `flat-footed ${flatFootedAc}`,
  );
  const { hitDice } = base;
  const wards = describeDefences(base);
  return [
    line('AC', parts(' ', ac, prose.armor && `(${prose.armor})`)),
    line('hp', parts(' ', `${members * base.hp}`, hitDice !== null && `(${makeCr(hitDice)} HD)`)),
    ...(wards ? [line('Defenses', wards)] : []),
    line('Fort/Ref/Will', SAVES_35.map((save) => figure(saves[save])).join('/')),
  ];
}

function speedOf({ speed, prose }: Creature): string | undefined {
  if (prose.speeds || speed === null) return prose.speeds;
  return `${speed} ft. (${counted(Math.floor(speed / 5), 'square')})`;
}

function templateOf(base: Base35, members: number): StatLine[] {
  const factor = startingFactor(members);
  const blockHp = BLOCK_MEMBERS * base.hp;
  const firstHp = blockHp + (members % BLOCK_MEMBERS) * base.hp;
  const first = factor > 1 && firstHp > blockHp && `the first to fall has ${grouped(firstHp)} hp`;
  const blocks = `${counted(factor, 'block')} of ${grouped(factor > 1 ? blockHp : firstHp)} hp`;
  const dazzled = `${troopName(base.creature)} take -1 to Armor Piercing in bright sun or a daylight spell.`;
  return [
    line('Regiment Blocks', parts('; ', blocks, first)),
    line('Regiment Factor', `${grouped(factor)}, less 1 for each block lost`),
    line(
      'Opposing Armor Penalty (Ex)',
      "Each hit loses 1 damage for each point by which the target's AC exceeds the Armor Piercing.",
    ),
    line(
      'Regiment Critical (Ex)',
      'A damage die at its maximum earns one bonus roll, which is added unless it shows a 1.',
    ),
    ...(base.lightSensitive ? [line('Light Sensitivity (Ex)', dazzled)] : []),
  ];
}

export function statBlock35(creature: Creature, members: number, primaries?: Primaries): StatBlock {
  const base = baseOf(creature, primaries);
  requireRegiment(creature.name, base.size, members, MAX_FORMULA_MEMBERS);
  const { prose, abilities } = creature;
  const factor = startingFactor(members);
  const space = `${grouped(factor)} ${10 * spaceOf(base.size)} ft. square${factor > 1 ? 's' : ''}`;
  const scores = ABILITIES.map((name) => `${capitalized(name)} ${abilities[name] ?? NONE}`);
  return {
    title: `${creature.name.replace(/,? 1st-level warrior$/i, '')} Regiment (${members})`,
    ...ratingOf(base.cr, members),
    subtitle: parts(' ', alignmentOf(prose.alignment), base.size, prose.type),
    sections: [
      [
        line('Init/Senses', `${signed(initiativeOf(creature))}/${sensesOf(creature) || NONE}`),
        line('Languages', prose.languages),
      ],
      defencesOf(creature, base, members),
      [
        line('Speed', speedOf(creature)),
        attackLine(base, 'melee', factor),
        attackLine(base, 'ranged', factor),
        line('Space/Reach', `${space}/${regimentReach(base.reach)} ft.`),
        line('Base Atk/Grp', `${figure(creature.baseAttack)}/${figure(creature.grapple)}`),
        line('Special Actions', prose.specialAttacks),
      ],
      [
        line('Abilities', Object.keys(abilities).length > 0 ? scores.join(', ') : NONE),
        line('SQ', prose.specialQualities),
        line('Feats', prose.feats),
        line('Skills', prose.skills),
        line('Advancement', NONE),
      ],
      [...templateOf(base, members), ...playedLines(POWERS_35, memberOf(base))],
    ],
  };
}
