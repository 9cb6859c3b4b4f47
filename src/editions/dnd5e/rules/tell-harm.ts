import { beside, counted, grouped, signed } from '../../../core/words';
import type { Unit5e } from './battle';
import type { Check, Contest, Harm } from './event';
import { forcesTest } from './harm';
import type { Endured } from './hit';
import { unitsLeft } from './strength';

const FACES_SHOWN = 20;

/** "2→5, 3": a rerolled face leads to the one that replaced it. */
export function tellFaces(faces: readonly number[]): string {
  const shown = faces.slice(0, FACES_SHOWN).map((face) => (face < 0 ? `${-face}→` : `${face}, `));
  const text = shown.join('');
  return faces.length > FACES_SHOWN ? `${text}…` : text.slice(0, -2) || 'no dice';
}

export const tellCheck = ({ faces, modifier, total, dc }: Check): string =>
  `d20 ${tellFaces(faces)} ${signed(modifier)} = ${total} v DC ${dc}`;

/** "(14 v DC 13, Magic Resistance)". One that failed with no roll gives only the reason. */
export const tellVerdict = ({ faces, total, dc, notes = [] }: Check): string =>
  `(${[...(faces.length > 0 ? [`${total} v DC ${dc}`] : []), ...notes].join(', ')})`;

/** B21 */
export function tellEndured(endured: readonly Endured[], struck: number, damage: number) {
  const [first] = endured;
  return {
    notes: first && damage < struck ? [`${grouped(struck)} cut by ${first.trait.name}`] : [],
    dice: endured
      .slice(0, FACES_SHOWN)
      .flatMap(({ trait, check }) => (check ? `${trait.name}: ${tellCheck(check)}` : [])),
  };
}

export function tellContest(contest: Contest, edge = ''): string {
  const { attackFaces, modifier, attack, defenceFace, defence } = contest;
  const against = `d20 ${defenceFace} ${signed(defence - defenceFace)} = ${defence}`;
  return `d20 ${tellFaces(attackFaces)}${edge} ${signed(modifier)} = ${attack} v ${against}`;
}

/** "(14 v 13)" */
export function tellScores(contests: readonly Contest[], notes: readonly string[] = []): string {
  const scores = contests.map(({ attack, defence }) => `${attack} v ${defence}`);
  const tie = contests.some(({ attack, defence }) => attack === defence);
  return `(${[...scores, ...notes].join(', ')}${tie ? '; the defender wins ties' : ''})`;
}

/** "90 → 83", or with hit points "990 → 971 hp, 89 units left". */
export function tellStrength(before: Unit5e, after: Unit5e, inUnits: boolean): string {
  if (inUnits) return `${grouped(unitsLeft(before))} → ${grouped(unitsLeft(after))}`;
  const hp = `${grouped(before.hp)} → ${grouped(after.hp)} hp`;
  return before.lone || after.hp <= 0 ? hp : `${hp}, ${counted(unitsLeft(after), 'unit')} left`;
}

function tellFate({ before, after }: Harm): string {
  if (after.hp <= 0) return before.lone ? ', down' : ', wiped out';
  return after.morale === 'test due' && forcesTest(before, after.hp) ? ': a rout test is due' : '';
}

/** "6 damage = 6 units. Goblins 25 → 19.", with any remarks on the damage in brackets. */
export function tellHarm(harm: Harm, remarks: string): string {
  const { before, after, damage, inUnits } = harm;
  const aside = remarks && ` (${remarks})`;
  if (damage === 0) return `no damage${aside}.`;
  if (before.hp <= 0) return `${grouped(damage)} damage, with nobody left to lose.`;
  const lost = unitsLeft(before) - unitsLeft(after);
  const units = `${lost < damage ? 'the last ' : ''}${counted(lost, 'unit')}`;
  const toll =
    before.lone || lost === 0 ? '' : inUnits ? ` = ${units}` : `, felling ${counted(lost, 'unit')}`;
  const strength = tellStrength(before, after, inUnits);
  return `${grouped(damage)} damage${aside}${toll}. ${beside(before.name, strength, ' from ')}${tellFate(harm)}.`;
}
