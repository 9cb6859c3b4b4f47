import { amend } from './amend';
import { type Battle, byId, type Unit } from './battle';
import type { Play } from './play';

export interface InitiativeRolled {
  readonly kind: 'initiative';
  readonly rolls: readonly { readonly unit: Unit; readonly face: number }[];
}

/** An object has no initiative to roll (T5). */
export const isUnrolled = ({ initiative, object }: Unit): boolean =>
  initiative === null && object === null;

/** Rolls for every unit that has no initiative yet, and rolls off the ties that this makes. */
export function rollInitiative<B extends Battle, E>(play: Play<B, E | InitiativeRolled>): void {
  const waiting = play.battle.units.filter(isUnrolled).sort(byId);
  const rolls = waiting.map((unit) => {
    const face = play.dice.roll(20, { purpose: 'initiative', by: unit });
    const rolled = amend<Battle>(play, unit);
    rolled.initiative = face + unit.initiativeBonus;
    return { unit: rolled, face };
  });

  const contested = play.battle.round === 0 ? play.battle.units : rolls.map(({ unit }) => unit);
  const counts = [...new Set(contested.map((unit) => unit.initiative ?? 0))].sort((a, b) => b - a);
  for (const count of counts) rollOff(play, count, 100);
  if (rolls.length === 0) return;
  const rolledOff = new Map(play.battle.units.map((unit) => [unit.id, unit]));
  play.events.push({
    kind: 'initiative',
    rolls: rolls.map(({ unit, face }) => ({ unit: rolledOff.get(unit.id) ?? unit, face })),
  });
}

/** Past this, decimals run out of precision and the ID decides. */
const FINEST_ROLL_OFF = 1e12;

function rollOff<B extends Battle, E>(play: Play<B, E>, count: number, scale: number): void {
  const tied = play.battle.units.filter((unit) => unit.initiative === count);
  if (tied.length < 2 || scale > FINEST_ROLL_OFF) return;
  const counts = new Set<number>();
  for (const unit of tied.sort(byId)) {
    const face = play.dice.roll(20, { purpose: 'roll-off', by: unit });
    const initiative = Math.round(count * scale + face) / scale;
    counts.add(initiative);
    amend<Battle>(play, unit).initiative = initiative;
  }
  for (const next of counts) rollOff(play, next, scale * 100);
}

const UNROLLED = -1e9;

export const byInitiative = (a: Unit, b: Unit): number =>
  (b.initiative ?? UNROLLED) - (a.initiative ?? UNROLLED) || byId(a, b);

/** Without the decimals that settle ties. */
export const shownInitiative = ({ initiative }: Unit): number | null =>
  initiative === null ? null : Math.floor(initiative);
