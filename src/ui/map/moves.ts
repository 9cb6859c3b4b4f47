import type { Point } from '../../core/battle';
import { mapRulesOf } from '../../engine/edition';
import { present } from '../../map/board';
import { nearestClearPlace } from '../../map/clear-ground';
import type { Shift } from '../../map/command';
import { facingOf } from '../../map/deploy';
import { formUp, middleOf, type Shape, without } from '../../map/formation';
import { boxOf } from '../../map/squares';
import { dispatch } from '../battle/dispatch';
import { uiOf } from '../edition-ui';
import { abandonMove, board, move, scene } from './state';

export function finishMove(): void {
  const [battle, preview] = [scene.value, move.value];
  abandonMove();
  if (!battle || !preview || preview.blocked) return;
  const { id, by } = preview;
  if (by.x === 0 && by.y === 0 && !preview.target) return;
  const shift: Shift = { kind: 'shift', unit: id, dx: by.x, dy: by.y };
  const unit = present(battle, id);
  if (unit) uiOf(battle.rules).map.finishMove(battle, unit, shift, preview);
}

export function reshape(id: string, place: readonly Point[]): void {
  const battle = scene.value;
  const unit = battle && present(battle, id);
  if (!unit || without(place, unit.place).length === 0) return;
  if (dispatch({ kind: 'place', unit: id, place: [...place] })) {
    uiOf(battle.rules).map.onReshaped?.(battle, unit, place);
  }
}

/** Forms a regiment up where it stands, facing the nearest enemy. */
export function formAs(id: string, shape: Shape): void {
  const shown = board.value;
  const unit = shown && present(shown.battle, id);
  if (!shown?.battle.map || !unit) return;
  const { battle } = shown;
  const { footprintOf, nearestEnemy, blockSizeOf } = mapRulesOf(battle);
  const middle = middleOf(boxOf(footprintOf(unit)));
  const enemy = nearestEnemy(battle, unit);
  const { x, y } = enemy ? middleOf(boxOf(footprintOf(enemy))) : middle;
  const [dx, dy] = [x - middle.x, y - middle.y];
  const toward =
    Math.abs(dx) >= Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) };
  const facing = dx || dy ? toward : facingOf(battle, unit);
  const blocks = { count: unit.place.length, blockSize: blockSizeOf(unit) };
  const place = formUp(blocks, shape, middle, facing, shown.battle.map);
  reshape(id, nearestClearPlace(shown, unit, { place, blockSize: blocks.blockSize }));
}
