import { computed, signal } from '@preact/signals';
import type { Point } from '../../core/battle';
import { boxOf, shifted } from '../../core/squares';
import type { Shift } from '../../engine/map/command';
import { facingOf } from '../../engine/map/deploy';
import { footprintOf, nearestEnemy, present, sideOf } from '../../engine/map/figures';
import { formUp, middleOf, type Shape, without } from '../../engine/map/formation';
import { enemiesNear } from '../../engine/map/moves5e';
import { type Opportunity, opportunities, reshapingOpportunities } from '../../engine/map/moves35';
import type { Battle5e, Unit5e } from '../../rules5e/battle';
import { issue } from '../battle/issue';
import { type Deed, deeds, latest } from '../battle/store';
import type { MovePreview } from './preview';
import { move, moving, scene } from './state';
import { travelOf } from './travel';

const provoked = signal<{ by: Deed; name: string; left: readonly Opportunity[] } | null>(null);

/** The attacks of opportunity on offer, until the move is undone or the turn ends. */
export const offers = computed(() => {
  const now = provoked.value;
  const stands = now && deeds.value.includes(now.by) && now.by.before.turn === scene.value?.turn;
  return stands && now.by.before.round === scene.value?.round ? now : null;
});

export function settleOffer(offer: Opportunity, taken: boolean): void {
  const now = provoked.value;
  if (now) provoked.value = { ...now, left: now.left.filter((it) => it !== offer) };
  if (taken) issue(offer.attack);
}

function offer(name: string, left: readonly Opportunity[]): void {
  if (latest.value) provoked.value = { by: latest.value, name, left };
}

/** A 5e move that ends beside enemies, and waits to hear which of them it attacks. */
export const undeclared = signal<{ shift: Shift; beside: readonly Unit5e[] } | null>(null);

export function declare(target?: string): void {
  const shift = undeclared.value?.shift;
  abandonMove();
  if (shift) issue({ ...shift, target });
}

export function abandonMove(): void {
  moving.value = null;
  undeclared.value = null;
}

function finishOnHexes(battle: Battle5e, unit: Unit5e, shift: Shift, { target }: MovePreview) {
  const place = shifted(unit.place, shift.dx, shift.dy);
  const [hex] = place;
  const beside = hex && unit.morale === 'steady' ? enemiesNear(battle, unit, hex, 1) : [];
  if (battle.round === 0) issue({ kind: 'place', unit: unit.id, place });
  else if (target || beside.length <= (battle.phase ? 0 : 1)) {
    issue({ ...shift, target: target ?? beside[0]?.id });
  } else {
    moving.value = { id: unit.id, by: { x: shift.dx, y: shift.dy } };
    undeclared.value = { shift, beside };
  }
}

export function finishMove(): void {
  const [battle, preview] = [scene.value, move.value];
  abandonMove();
  if (!battle || !preview || preview.blocked) return;
  const { id, by } = preview;
  if (by.x === 0 && by.y === 0 && !preview.target) return;
  const shift: Shift = { kind: 'shift', unit: id, dx: by.x, dy: by.y };
  if (battle.rules === '5e') {
    const unit = present(battle, id);
    if (unit) finishOnHexes(battle, unit, shift, preview);
    return;
  }
  const unit = present(battle, id);
  const travelled = travelOf(battle, id);
  if (unit && issue(shift)) offer(unit.name, opportunities(battle, unit, by, travelled));
}

export function reshape(id: string, place: readonly Point[]): void {
  const battle = scene.value;
  const unit = battle?.rules === '3.5e' && present(battle, id);
  if (!unit || without(place, unit.place).length === 0) return;
  if (issue({ kind: 'place', unit: id, place: [...place] })) {
    offer(unit.name, reshapingOpportunities(battle, unit, place));
  }
}

/** Forms a regiment up where it stands, facing the nearest enemy. */
export function formAs(id: string, shape: Shape): void {
  const battle = scene.value;
  const unit = battle && present(battle, id);
  if (!battle?.map || !unit) return;
  const middle = middleOf(boxOf(footprintOf(unit)));
  const enemy = nearestEnemy(battle, unit);
  const { x, y } = enemy ? middleOf(boxOf(footprintOf(enemy))) : middle;
  const [dx, dy] = [x - middle.x, y - middle.y];
  const toward =
    Math.abs(dx) >= Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) };
  const facing = dx || dy ? toward : facingOf(battle, unit);
  const blocks = { count: unit.place.length, side: sideOf(unit) };
  reshape(id, formUp(blocks, shape, middle, facing, battle.map));
}
