import type { DamageTerm } from '../../../core/attack';
import { areAllies } from '../../../core/battle';
import { isIn } from '../../../core/effects/effect';
import { termsOf } from '../../../core/effects/notation';
import { type Story, storyOf, tellInitiative } from '../../../core/story';
import { beside, capitalized, counted, grouped, listed, signed } from '../../../core/words';
import type { Unit35 } from './battle';
import { makeScreen, makeWard, type Ward } from './defence';
import type { Event35, EventOf, RolledHit } from './event';
import type { Salvo } from './hit';
import { breaksUpAt } from './regiment';
import type { Swing } from './strike';
import { aliveOf, factorOf, fullHpOf, isRegiment, PC_DEAD_AT } from './unit';
import { makeScatter } from './volley';
import { does, hitTimes, makeFaces, makeTotalDamage, verb } from './wording';

export function tell35(event: Event35): Story {
  switch (event.kind) {
    case 'initiative':
      return tellInitiative(event);
    case 'round':
      return storyOf(`Round ${event.round}.`);
    case 'turn':
      return storyOf(`${event.unit.name} to act.`);
    case 'hits':
      return tellHits(event);
    case 'swings':
      return tellSwings(event);
    case 'scatter':
      return tellScatter(event);
    case 'wounded':
      return storyOf(tellWound(event));
    case 'healed':
      return storyOf(tellHealing(event));
    case 'split':
      return storyOf(event.parts.map((part) => tellSplit(event.parent, part)).join(' '));
    case 'brokeUp': {
      const left = event.parts.map(({ name, hp }) => `${name} (${grouped(hp)} hp)`);
      return storyOf(`${does(event.parent, 'break')} up, leaving ${listed(left)}.`);
    }
    case 'told':
      return storyOf(event.line, event.dice);
  }
}

const wardsOf = (damage: readonly DamageTerm[], wards: readonly Ward[]): string[] =>
  damage.flatMap(({ type }, index) => {
    const ward = wards[index] ?? null;
    return ward === null ? [] : [makeWard(type, ward)];
  });

/** The traits that bore on a hit. */
const notesOf = ({ named, screen }: Pick<Salvo, 'named' | 'screen'>): string[] => [
  ...named.map((name) => `with ${name}`),
  ...(screen ? [makeScreen(screen)] : []),
];

const MANNERS = {
  melee: '',
  reach: ' at reach',
  opportunity: ' with an attack of opportunity',
  volley: ' with a volley',
};

function tellHits({ salvo, total, rolled }: EventOf<'hits'>): Story {
  const { attacker, target, hits, manner, penalty, reduction } = salvo;
  const each = hits > 1 ? ' each' : '';
  const wards = wardsOf(salvo.damage, salvo.wards);
  const workings = [
    makeTotalDamage(salvo.damage, salvo.extraDamage) + (salvo.halved ? ' halved' : ''),
    `AP ${salvo.piercing} v AC ${salvo.ac}${penalty > 0 ? `: -${penalty}${each}` : ''}`,
    ...(reduction > 0 ? [`${target.object ? 'hardness' : 'DR'} ${reduction}${each}`] : []),
    ...wards,
    ...notesOf(salvo),
  ];
  const whom = areAllies(attacker, target) ? `their own side's ${target.name}` : target.name;
  const struck = salvo.halved ? whom : hitTimes(whom, hits);
  const blow = `${does(attacker, 'hit')} ${struck}${MANNERS[manner]} for ${grouped(total)}`;
  const why =
    total === 0 && !salvo.screen ? ` ${whyNothing(target, penalty, reduction, wards)}` : '';
  const dice = rolled.map((hit, index) => `Hit ${index + 1}: ${tellHit(salvo, hit)}`);
  if (hits > rolled.length) {
    const rest = total - rolled.reduce((sum, { damage }) => sum + damage, 0);
    dice.push(`${counted(hits - rolled.length, 'more hit')}: ${grouped(rest)}`);
  }
  return storyOf(`${blow} (${workings.join(', ')}).${why}`, dice);
}

function whyNothing(
  target: Unit35,
  penalty: number,
  reduction: number,
  wards: readonly string[],
): string {
  const causes = [
    ...(penalty > 0 ? ['armor'] : []),
    ...(reduction > 0 ? [target.object ? 'hardness' : 'damage reduction'] : []),
    ...(wards.length > 0
      ? [wards.every((ward) => /resistan/.test(ward)) ? 'resistance' : 'immunity']
      : []),
  ];
  if (causes.length === 0) return 'The dice are too low to do any harm.';
  return `${capitalized(listed(causes))} ${causes.length > 1 ? 'stop' : 'stops'} it all.`;
}

function tellHit(salvo: Salvo, { faces, damage }: RolledHit): string {
  const flat = salvo.damage.reduce((sum, { bonus }) => sum + bonus, salvo.extraDamage);
  const steps = [
    makeFaces(faces),
    flat !== 0 && signed(flat),
    salvo.halved && 'halved',
    salvo.penalty > 0 && `-${salvo.penalty} armor`,
    salvo.reduction > 0 && `-${salvo.reduction} DR`,
    ...wardsOf(salvo.damage, salvo.wards),
    salvo.screen && makeScreen(salvo.screen),
  ];
  return `${steps.filter(Boolean).join(' ')} = ${damage}`.trim();
}

function tellSwing({ plan, face, confirmation, times, faces, damage }: Swing): string {
  const { weapon, bonus, ac, reduction } = plan;
  const needed = face === 0 ? 'no roll' : `d20 ${face} ${signed(bonus)} v AC ${ac}`;
  const roll = `${capitalized(weapon.name)}: ${needed}`;
  if (times === 0) return `${roll}, miss`;
  const threat =
    confirmation === null
      ? 'hit'
      : `threat, d20 ${confirmation}: ${times > 1 ? `critical ×${times}` : 'hit'}`;
  const dice = `${makeTotalDamage(weapon.damage, plan.extraDamage)} ${makeFaces(faces)}`.trim();
  const less = [
    ...(reduction > 0 ? [`-${reduction} DR`] : []),
    ...wardsOf(weapon.damage, plan.wards),
  ];
  return `${roll}, ${threat}; ${[dice, ...less].join(' ')} = ${damage}`;
}

function tellSwings({ attacker, target, swings }: EventOf<'swings'>): Story {
  const landed = swings.filter(({ times }) => times > 0);
  const total = landed.reduce((sum, { damage }) => sum + damage, 0);
  const rolls = swings.map(({ face, plan }) =>
    face === 1 || face === 20 ? `natural ${face}` : String(face + plan.bonus),
  );
  const armor = [...new Set(swings.map(({ plan }) => plan.ac))].join('/');
  const criticals = landed.filter(({ times }) => times > 1).length;
  const critical = criticals > 1 ? `, ${criticals} criticals` : ', a critical'.repeat(criticals);
  const rolled = swings.some(({ face }) => face > 0);
  const notes = new Set(landed.flatMap(({ plan }) => notesOf(plan)));
  const test = rolled ? `${listed(rolls)} v AC ${armor}${critical}` : 'no roll needed';
  const workings = `(${[test, ...notes].join(', ')})`;
  const dice = swings.map(tellSwing);
  const [first] = landed;
  if (!first) return storyOf(`${attacker.name} misses ${target.name} ${workings}.`, dice);
  const struck = swings.length > 1 ? hitTimes(target.name, landed.length) : target.name;
  const { reduction, weapon, wards } = first.plan;
  const why =
    total === 0 && !first.plan.screen
      ? ` ${whyNothing(target, 0, reduction, wardsOf(weapon.damage, wards))}`
      : '';
  const blow = `${attacker.name} hits ${struck} for ${grouped(total)}`;
  return storyOf(`${blow} ${workings}.${why}`, dice);
}

function tellScatter({ faces, squares, direction }: EventOf<'scatter'>): Story {
  const dice = `Scatter: ${makeFaces(faces)} -${faces.length} = ${squares}`;
  if (squares === 0) return storyOf('The volley stays on target.', [dice]);
  const line = `The volley scatters ${makeScatter(squares, direction)}.`;
  return storyOf(line, [dice, `Direction: d8 ${direction}`]);
}

const change = (before: Unit35, after: Unit35): string =>
  `${grouped(before.hp)} → ${grouped(after.hp)}`;

function fateOf(unit: Unit35): string {
  if (isRegiment(unit) || unit.object) return 'destroyed';
  if (unit.role !== 'pc') return 'falls';
  if (unit.hp === 0) return 'disabled';
  return unit.hp <= PC_DEAD_AT ? 'dead' : 'dying';
}

function tellWound({ before, after, amount, plain }: EventOf<'wounded' | 'healed'>): string {
  const absorbed = before.tempHp - after.tempHp;
  const lost = factorOf(before) - factorOf(after);
  const stands = after.hp > 0 && !breaksUpAt(after.base.hp, after.hp);
  const consequences = [
    plain
      ? `${does(before, 'take')} ${grouped(amount)}: ${change(before, after)}`
      : beside(before.name, change(before, after), ' from '),
    absorbed > 0 && `${grouped(absorbed)} off temporary hp`,
    lost > 0 && stands && `${verb(before, 'lose')} ${counted(lost, 'block')}`,
    after.hp <= 0 && after.hp < before.hp && fateOf(after),
    after.hp > 0 &&
      isIn(before, 'asleep') &&
      !isIn(after, 'asleep') &&
      `${verb(before, 'wake')} up`,
  ];
  return `${consequences.filter(Boolean).join(', ')}.`;
}

function tellHealing({ before, after, amount, by }: EventOf<'wounded' | 'healed'>): string {
  const gained = after.hp - before.hp;
  const line = `${does(before, 'heal')} ${grouped(gained)}${by ? ` by ${by}` : ''}: ${change(before, after)}`;
  if (gained === amount) return `${line}.`;
  if (after.hp >= fullHpOf(after)) return `${line}, at full strength.`;
  if (isIn(after, 'no healing')) return `${line}. It cannot be healed now.`;
  if (after.hp <= 0) return `${line}. Healing cannot bring back the dead.`;
  return `${line}. Healing stops at the top of the block, as lost blocks stay lost (A18).`;
}

function tellSplit(parent: Unit35, part: Unit35): string {
  const left = aliveOf(parent) - part.members;
  const rest = `${grouped(left)} ${left === 1 ? 'stays' : 'stay'} (${grouped(parent.hp - part.hp)} hp)`;
  const terms = [`${grouped(part.hp)} hp`, ...part.effects.slice(-1).flatMap(termsOf)];
  return `${grouped(part.members)} split off as ${part.name} (${terms.join(', ')}); ${rest}.`;
}
