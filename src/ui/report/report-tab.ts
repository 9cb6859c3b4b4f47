import type { Printout } from '../../app/sheets/printout';
import { areaOf } from '../../cells/formats';
import type { Battle } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { makeCr } from '../../core/creature';
import { counted } from '../../core/words';
import { type SideReport, type Tally, victorOf } from '../../engine/report';
import { type Experience, shareOf, worthOf } from './experience';
import { FAINT_INK, tabName } from './printing';

const WIDTHS = [250, 80, 80, 80, 80, 80];
const HEADER = { fill: '#e8eaed', ink: '' };

interface Line {
  readonly cells: (string | number)[];
  /** A coloured line is bold too. */
  readonly band?: { readonly fill: string; readonly ink: string };
}

export function outcomeOf(battle: Battle): string {
  const victor = victorOf(battle);
  const when =
    battle.round > 0 ? `after ${counted(battle.round, 'round')}` : 'before the first round';
  return victor ? `Victory for ${victor} ${when}` : `Undecided ${when}`;
}

const figuresOf = ({ survivors, losses, dealt }: Tally) => [survivors, losses, dealt];

export function reportTab(
  name: string,
  battle: Battle,
  sides: readonly SideReport[],
  { worth, awards, method }: Experience,
): Printout {
  const liveryOf = liveriesOf(battle);
  const lines: Line[] = [
    { cells: [name] },
    { cells: [`${outcomeOf(battle)}, under the ${battle.rules} rules`] },
    { cells: [] },
    { cells: ['Unit', 'CR', 'Left', 'Lost', 'Dealt', 'Gives XP'], band: HEADER },
    ...sides.flatMap((side): Line[] => {
      const { mark, ink, wash } = liveryOf(side.name);
      return [
        {
          cells: [`${mark} ${side.name}`, '', ...figuresOf(side), worthOf(side, worth)],
          band: { fill: wash, ink },
        },
        ...side.units.map((unit) => ({
          cells: [
            unit.name,
            unit.cr === null ? '' : makeCr(unit.cr),
            ...figuresOf(unit),
            worth.get(unit.id) ?? '',
          ],
        })),
      ];
    }),
    { cells: [] },
    { cells: ['Experience', '', '', 'Earned', 'PCs', 'Each PC'], band: HEADER },
    ...awards.map((award) => ({
      cells: [award.side, '', '', award.total, ...(award.pcs ? [award.pcs, shareOf(award)] : [])],
    })),
    { cells: [method] },
  ];
  const colour = (key: 'fill' | 'ink') =>
    lines.map(({ band }) => WIDTHS.map(() => band?.[key] ?? ''));
  const inks = colour('ink');
  inks.at(-1)?.fill(FAINT_INK);
  const body = lines.length - 4;
  return {
    name: tabName(name, 'report'),
    rows: lines.map(({ cells }) => cells),
    styles: [
      { areas: [areaOf(0, 0)], size: 14 },
      {
        areas: lines.flatMap(({ band }, row) =>
          band || row === 0 ? areaOf(row, 0, 1, WIDTHS.length) : [],
        ),
        bold: true,
      },
      { areas: [areaOf(3, 0, body)], wrap: 'wrap' },
      { areas: [areaOf(3, 1, body, WIDTHS.length - 1)], align: 'right' },
      { areas: [areaOf(3, 2, body, WIDTHS.length - 2)], numberFormat: '#,##0' },
      { areas: [areaOf(lines.length - 1, 0)], size: 8 },
    ],
    colours: { fills: colour('fill'), inks },
    widths: WIDTHS,
  };
}
