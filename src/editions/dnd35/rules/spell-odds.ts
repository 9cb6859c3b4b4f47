import {
  certain,
  type Distribution,
  distributionOf,
  mapped,
  mixture,
  repeated,
  sumOf,
} from '../../../core/dice/distribution';
import {
  barOf,
  type Casting,
  deathToll,
  rayOf,
  resistanceOf,
  saveOf,
  termDealt,
  totalDealt,
  type Victim,
} from './casting';
import { attackDistribution } from './hit-odds';
import { chanceOf } from './saves';
import { threatAgainst } from './strike';

function dealtIf(casting: Casting, victim: Victim, saved: boolean): Distribution {
  const { spell, power } = casting;
  const { unit, missiles = 1 } = victim;
  const deals = (times: number) => {
    const terms = (power.damage ?? []).map((term) =>
      mapped(repeated(distributionOf(term), times), (rolled) =>
        termDealt(casting, unit, term.type, rolled, saved),
      ),
    );
    return mapped(sumOf(terms), (total) => totalDealt(casting, victim, total));
  };
  if (spell.form === 'death') return saved ? deals(1) : certain(deathToll(casting, victim));
  if (spell.form === 'blast') return deals(1);
  const ray = rayOf(casting, victim);
  const critical = { threat: threatAgainst(unit, 20), multiplier: 2 };
  return repeated(ray ? attackDistribution(ray, critical, deals) : deals(1), missiles);
}

/** The chance that it gets as far as the save. A missile's own rays come after that. */
export function chanceToArrive(casting: Casting, victim: Victim): number {
  const { spell, power } = casting;
  if (barOf(casting, victim.unit)) return 0;
  const needed = (resistanceOf(casting, victim.unit)?.amount ?? 0) - (power.casterLevel ?? 0);
  const ray = (spell.form === 'death' || spell.form === 'hold') && rayOf(casting, victim);
  return Math.max(0, Math.min(1, (21 - needed) / 20)) * (ray ? chanceOf(ray.bonus, ray.ac) : 1);
}

export function chanceToSave(casting: Casting, victim: Victim): number {
  if (victim.saved !== undefined) return Number(victim.saved);
  const save = saveOf(casting, victim);
  return save ? chanceOf(save.bonus, save.dc) : 0;
}

export function spellDistribution(casting: Casting, victim: Victim): Distribution {
  const [arrives, saves] = [chanceToArrive(casting, victim), chanceToSave(casting, victim)];
  return mixture([
    [1 - arrives, certain(0)],
    [arrives * saves, dealtIf(casting, victim, true)],
    [arrives * (1 - saves), dealtIf(casting, victim, false)],
  ]);
}
