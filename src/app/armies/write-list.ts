import type { PlainCell } from '../../cells/cell';
import { areaOf, widthsOf } from '../../cells/formats';
import type { Rectangle, Workbook } from '../../cells/workbook';
import { type Battle, byId, isStanding, type Unit } from '../../core/battle';
import { isAwaited, staysHidden } from '../../core/reinforcements';
import { capitalized } from '../../core/words';
import type { Kind } from '../../editions/levy';
import { editionOf } from '../../engine/edition';
import { serverOf } from '../../storage/edition';
import { addTabOnce } from '../once';
import { HEADING_BAND } from '../sheets/own-tab';
import { finderOf, sourcesIn } from './lookup';
import { namerOf, writeParty } from './party';

const COLUMNS = {
  Side: 'Blank is the side above.',
  Creature: 'A name from a bestiary or the Party tab, or an object such as Gate.',
  Members: 'How many, or PC. In 5e, blank is as many as the budget allows.',
  Name: 'Blank names the unit after its creature.',
  Mount: '5e: such as Warhorse, or Camel (not fighting).',
  Riders: '5e: how many sit on each mount.',
  'Second Kind': 'Such as 10 Scouts.',
  Leader: 'Such as Knight; Aria (PC).',
  Wounds: 'Hit points already lost, or a share such as 25%.',
  Hidden: "Yes to leave the unit off the players' views.",
  Arrives: 'The round in which it takes the field.',
  From: 'North, east, south or west.',
  Orders: 'Such as Hold, Shoot or Attack Red Hand.',
};
const HEADERS = Object.keys(COLUMNS);

/** Needs the lock. */
export function addListTab(workbook: Workbook, name: string, rows: Rectangle, requestId?: string) {
  const tab = addTabOnce(workbook, requestId, name, [HEADERS, ...rows]);
  tab.format({
    styles: [
      { areas: [areaOf(0, 0, rows.length + 100, HEADERS.length)], align: 'left' },
      { areas: [areaOf(0, 0, 1, HEADERS.length)], ...HEADING_BAND },
    ],
    paint: { row: 0, column: 0, notes: [Object.values(COLUMNS)] },
    widths: widthsOf([100, 170, 76, 140, 140, 64, 130, 130, 64, 64, 64, 64, 240]),
    frozen: { rows: 1, columns: 0 },
  });
  tab.show();
  return { tab: tab.id, name: tab.name() };
}

/** The battle's units as they stand, or else as they first stood. The Party tab gains any stranger. */
export function listRows(workbook: Workbook, battle: Battle, fresh: boolean): Rectangle {
  const rules = editionOf(battle);
  const find = finderOf(sourcesIn(workbook).sources, battle.rules);
  const { nameOf, strangers } = namerOf(find, workbook.calendar);
  const heroOf = (kind: Pick<Kind, 'creature' | 'pc'>) => nameOf(kind) + (kind.pc ? ' (PC)' : '');
  const mountOf = (mount: NonNullable<Kind['mount']>, riders = 1) => {
    const asides = [riders > 1 && `${riders} riders`, !mount.fights && 'not fighting'].filter(
      Boolean,
    );
    return nameOf(mount) + (asides.length > 0 ? ` (${asides.join(', ')})` : '');
  };
  const rowOf = (unit: Unit): PlainCell[] => {
    const { mount, second, leaders = [], ...levy } = serverOf(battle.rules).levyOf(unit);
    const arrival = isAwaited(unit) ? unit.arrival : null;
    const rear = second?.mount ? ` on ${mountOf(second.mount, second.mount.riders)}` : '';
    return [
      unit.side,
      unit.object ? capitalized(unit.object.kind) : nameOf(levy),
      levy.pc ? 'PC' : (levy.members ?? ''),
      unit.name,
      mount ? mountOf(mount) : '',
      mount?.riders ?? '',
      second ? `${second.members} ${nameOf(second)}${rear}` : '',
      leaders.map(heroOf).join('; '),
      rules.standing(unit, battle).fullHp - Math.max(1, unit.hp) || '',
      staysHidden(unit) ? 'yes' : '',
      arrival?.round ?? '',
      arrival?.from ?? '',
      unit.orders,
    ];
  };
  const units = fresh ? rules.rematch(battle) : battle.units.filter(isStanding).sort(byId);
  const rows = units.map(rowOf);
  writeParty(workbook, [...strangers.values()]);
  return rows;
}
