import type { Workbook } from '../../cells/workbook';
import { isPicture } from '../../core/picture';
import { refuse } from '../../core/problem';
import { addCompanion, link } from '../../storage/companions';
import { loadLocked } from '../../storage/locked';
import { migrate } from '../../storage/migrate';
import { pictureIn, pictureTab, writePicture } from '../../storage/picture';
import { glanceAt, linkOf, requireTab } from '../../storage/saved';
import { note, notedBy } from '../once';
import { finish, whileLocked } from './act';
import { findBattles } from './catalogue';
import type { BattleView } from './view';

/** Notes the tabs that a try which is cut short may leave with no battle, for the next to take up. */
const LOOSE = 'Pictures';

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
    const ids = new Set([linkOf(locked.outline, 'picture'), ...notedBy(workbook, LOOSE)]);
    const earlier = [...ids].flatMap((id) => pictureTab(workbook, id) ?? []);
    const kept = picture && earlier.find((tab) => pictureIn(tab) === picture);
    const tab = picture === null ? null : kept || addCompanion(locked, 'picture');
    const olds = earlier.filter(({ id }) => id !== tab?.id);
    note(workbook, LOOSE, ...[...olds, tab].flatMap((each) => each?.id ?? []));
    if (tab && picture && !kept) writePicture(tab, picture);
    workbook.flush();
    const linked = link(locked, { picture: tab?.id ?? null });
    for (const old of olds) if (!isInUse(workbook, old.id)) old.remove();
    note(workbook, LOOSE);
    return finish(linked);
  });
}
