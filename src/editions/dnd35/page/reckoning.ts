import { chooseWeapon } from '../../../core/attack';
import { grouped } from '../../../core/words';
import type { Reckoning } from '../../edition-page';
import type { Battle35 } from '../rules/battle';
import { attackLine } from '../rules/stat-block';
import { blockHpOf, factorOf, isRegiment } from '../rules/unit';

const A_LEVEL = 300;

/** The usual table of awards as a formula, which carries on past the table's right-hand edge. */
function experienceFor(cr: number, partyLevel: number): number {
  const level = Math.max(3, partyLevel);
  const above = Math.max(1, Math.floor(cr)) - level;
  if (above <= -8) return 0;
  const halfStep = above > 0 && level !== 4 ? 3 / 2 : 4 / 3;
  const award = A_LEVEL * level * 2 ** Math.floor(above / 2) * (above % 2 === 0 ? 1 : halfStep);
  return cr <= 1 ? cr * Math.min(A_LEVEL, award) : award;
}

export const RECKONING_35: Reckoning<Battle35> = {
  experienceFor,
  goesByLevel: true,
  method: (level) =>
    `For a party of level ${level}. A regiment gives the XP of its starting CR, times the share of it that fell or was driven off.`,
  pcsIn: ({ role, base }) => (role === 'pc' ? [base.hitDice] : []),
  linesOf(unit) {
    if (!isRegiment(unit)) return [];
    const kinds = (['melee', 'ranged'] as const).filter((it) =>
      chooseWeapon(unit.base.routines, it),
    );
    const attacks = kinds.map((kind) => attackLine(unit.base, kind, factorOf(unit)).text);
    return [{ label: 'Attacks', text: attacks.join(', or ') || 'None' }];
  },
  boxesOf(unit) {
    if (!isRegiment(unit)) return null;
    const [count, each] = [factorOf(unit), blockHpOf(unit)];
    const next = unit.hp - (count - 1) * each;
    const first = next === each ? '' : `, the first with ${grouped(next)}`;
    return { label: `Blocks of ${grouped(each)} hp${first}`, count };
  },
};
