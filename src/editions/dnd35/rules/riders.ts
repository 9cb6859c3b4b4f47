// A21: what follows an attacker's hits. Damage that allows no save is part of each hit instead.

import type { Attack } from '../../../core/attack';
import { unitOf } from '../../../core/battle';
import {
  certain,
  type Distribution,
  distributionOf,
  mapped,
  mixture,
  sumOf,
} from '../../../core/dice/distribution';
import { rollDice } from '../../../core/dice/roll';
import { isOpenTo } from '../../../core/effects/effect';
import { remark } from '../../../core/play';
import { isTouchedBy } from '../../../core/powers/kit';
import { ridesOn } from '../../../core/powers/power';
import { grouped } from '../../../core/words';
import { afflict, effectFrom, immunityTo, roundsOf, scorch } from './afflict';
import type { Unit35 } from './battle';
import { reductionOf, throughWard, wardOf } from './defence';
import type { Play35 } from './event';
import { dcOf, type Played, playedOf } from './kit';
import { wound } from './losses';
import { type Save, saveBonusOf, succeeds, tellSave } from './saves';
import { isRegiment } from './unit';
import { is, makeRoll } from './wording';

export interface Rider {
  readonly trait: Played;
  /** The hits that it needs, from the attacks that carry it. */
  readonly needs: number;
  readonly save: Save | null;
  readonly damage: NonNullable<Played['damage']>;
  readonly reduction: number;
  /** Whether its effect can take hold, and if not, any immunity that is to thank. */
  readonly afflicts: boolean;
  readonly immunity: string | null;
}

export const isPartOfHit = ({ on, damage, save, does }: Played): boolean =>
  Boolean(on && damage && !save && !does.afterHits);

const NONE: readonly Rider[] = [];

/** The riders that these attacks carry, and that could do anything to this target. */
export function ridersOf(
  attacker: Unit35,
  target: Unit35,
  attacks: readonly Attack[],
): readonly Rider[] {
  const traits = playedOf(attacker);
  if (traits.length === 0 || target.object) return NONE;
  return traits.flatMap((trait): Rider | [] => {
    const { save, effect, does, on } = trait;
    const weapon = attacks.find(
      ({ name, kind }) => ridesOn(trait, name) && (on !== 'hit' || kind === 'melee'),
    );
    if (!weapon || !isTouchedBy(trait, target.base) || !isOpenTo(trait.only, target)) return [];
    if ((does.afterHits && isRegiment(attacker)) || (save === 'str' && isRegiment(target)))
      return [];
    const immunity = isRegiment(target) ? null : immunityTo(target, effect);
    const damage = isPartOfHit(trait) ? [] : (trait.damage ?? []);
    const afflicts = effect !== undefined && !isRegiment(target) && !immunity;
    const [first] = damage;
    if (!first && !afflicts && !immunity) return [];
    const bonus = save && saveBonusOf(target, save, effect?.states?.[0] === 'prone');
    return {
      trait,
      needs: does.afterHits ?? 1,
      save: save ? { kind: save, bonus: bonus ?? 0, dc: dcOf(trait, attacker) } : null,
      damage,
      reduction: first ? reductionOf(attacker, target, { ...weapon, damage: [first] }, {}) : 0,
      afflicts,
      immunity,
    };
  });
}

export const isDue = ({ trait, needs }: Rider, hits: readonly Attack[]): boolean =>
  hits.filter(({ name }) => ridesOn(trait, name)).length >= needs;

function termDealt(rider: Rider, target: Unit35, index: number, rolled: number, saved: boolean) {
  const { onSave } = rider.trait;
  if (saved && !onSave) return 0;
  const whole = saved && onSave === 'half' ? Math.floor(rolled / 2) : rolled;
  const warded = throughWard(whole, wardOf(target, rider.damage[index]?.type ?? ''));
  return Math.max(0, warded - (index === 0 ? rider.reduction : 0));
}

const isSaved = ({ save }: Rider, face: number): boolean =>
  save !== null && succeeds(face, save.bonus, save.dc);

/** What these riders deal, over the faces of the one d20 that is saved with. */
export function riderDistribution(riders: readonly Rider[], target: Unit35): Distribution {
  const harmful = riders.filter(({ damage }) => damage.length > 0);
  if (harmful.length === 0) return certain(0);
  const dealtOn = (face: number) =>
    harmful.flatMap((rider) =>
      rider.damage.map((term, index) =>
        mapped(distributionOf(term), (it) =>
          termDealt(rider, target, index, it, isSaved(rider, face)),
        ),
      ),
    );
  return mixture(Array.from({ length: 20 }, (_, i) => [1, sumOf(dealtOn(i + 1))] as const));
}

function harm(play: Play35, by: Unit35, unit: Unit35, rider: Rider, saved: boolean): number {
  const { trait, damage } = rider;
  if (damage.length === 0 || (saved && !trait.onSave)) return 0;
  const dice: string[] = [];
  const dealt = damage.reduce((sum, term, index) => {
    const roll = rollDice(play.dice, term, { purpose: 'rider', by, against: unit });
    dice.push(`${trait.name}: ${makeRoll(term, roll)}`);
    return sum + termDealt(rider, unit, index, roll.total, saved);
  }, 0);
  play.events.push({ kind: 'told', line: `${trait.name} deals ${grouped(dealt)}.`, dice });
  const taken = wound(play, unit, dealt);
  if (dealt > 0) scorch(play, unit, damage);
  return taken;
}

/** Gives the hit points taken. */
export function landRiders(play: Play35, by: Unit35, id: string, riders: readonly Rider[]): number {
  let [face, taken] = [0, 0];
  for (const rider of riders) {
    const { trait, save, afflicts, immunity, damage } = rider;
    const unit = unitOf(play.battle, id);
    if (unit.hp <= 0 && (unit.role !== 'pc' || damage.length === 0)) continue;
    if (immunity) remark(play, () => `${is(unit)} immune to ${immunity}.`);
    if (!afflicts && damage.length === 0) continue;
    if (save) face ||= play.dice.roll(20, { purpose: 'save against a hit', by: unit, against: by });
    const saved = save !== null && tellSave(play, unit, save, face, trait.name);
    taken += harm(play, by, unit, rider, saved);
    if (saved || !afflicts || unitOf(play.battle, id).hp <= 0) continue;
    if (!save) remark(play, `${trait.name}:`);
    const power = { ...trait, dc: dcOf(trait, by) };
    afflict(play, unit, effectFrom(play, power, by, roundsOf(play, trait, by)));
  }
  return taken;
}
