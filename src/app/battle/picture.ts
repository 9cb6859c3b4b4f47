import type { Workbook } from '../../cells/workbook';
import { isPicture } from '../../core/picture';
import { refuse } from '../../core/problem';
import { link } from '../../storage/companions';
import { loadLocked } from '../../storage/locked';
import { migrate } from '../../storage/migrate';
import { addPictureTab, pictureTab } from '../../storage/picture';
import { glanceAt, linkOf, requireTab } from '../../storage/saved';
import { finish, whileLocked } from './act';
import { findBattles } from './catalogue';
import type { BattleView } from './view';

const isInUse = (workbook: Workbook, picture: number): boolean =>
  findBattles(workbook, []).some(({ summary }) => {
    const outline = glanceAt(workbook, requireTab(workbook, summary.sheetId));
    return outline !== null && linkOf(outline, 'picture') === picture;
  });

/** Lays a picture under the map, or none. The old one's tab goes once no battle has it. */
export function setPicture(
  workbook: Workbook,
  sheetId: number,
  picture: string | null,
): BattleView {
  if (picture !== null && !isPicture(picture)) refuse('That is not a picture that a map can keep.');
  return whileLocked(workbook, () => {
    const locked = migrate(loadLocked(workbook, sheetId));
    const old = pictureTab(workbook, linkOf(locked.outline, 'picture'));
    const linked = link(locked, {
      picture: picture === null ? null : addPictureTab(locked, picture).id,
    });
    if (old && !isInUse(workbook, old.id)) old.remove();
    return finish(linked);
  });
}
