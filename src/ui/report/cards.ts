import type { Printout } from '../../app/sheets/printout';
import { areaOf } from '../../cells/formats';
import { type Battle, byId, isSameSide, isStanding, type Unit } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { playedLines } from '../../core/powers/card';
import type { StatLine } from '../../core/stat-block';
import { capitalized, clipped, grouped, signed } from '../../core/words';
import type { Boxes } from '../../editions/edition-page';
import { editionOf, standingOf } from '../../engine/edition';
import { pageOf } from '../edition-page';
import { FAINT_INK, tabName } from './printing';

/** Two cards and the gap between them fit across an A4 or Letter page. */
const WIDTHS = [320, 12, 320];
/** Name, strength, figures and boxes, and then a gap. */
const CARD_ROWS = 4;
const MOST_BOXES = 150;
const MOST_HP_BOXES = 50;
const MOST_LETTERS = 10_000;

/** In fives. Too many are counted by 5, 10, 50 and so on to a box. */
function makeBoxes({ label, count, last }: Boxes, most = MOST_BOXES): string {
  let each = 1;
  while (count > most * each) each *= String(each).startsWith('1') ? 5 : 2;
  const boxes = Math.ceil(count / each);
  const rings = each === 1 ? Math.min(boxes, last?.count ?? 0) : 0;
  const marks = '☐'.repeat(boxes - rings) + '◯'.repeat(rings);
  const scale = each > 1 ? `, ${grouped(each)} to a box` : '';
  const key = rings > 0 ? ` (with only ◯ left, ${last?.means})` : '';
  return `${label}${scale}${key}:${boxes > 10 || rings > 0 ? '\n' : ' '}${marks.replace(/.{5}(?=.)/g, '$&  ')}`;
}

const makeLine = ({ label, text }: StatLine): string => `${label}: ${text}`;

/** Its attacks, defences, traits and powers, for each sort of creature in it. */
function figuresOf(battle: Battle, unit: Unit): string[] {
  const { powers } = editionOf(battle);
  const own = pageOf(battle).reckoning.linesOf(unit);
  const isOwn = (label: string) => own.some((line) => line.label === label);
  const members = powers?.membersOf(unit, battle).flatMap((member, _, all) => {
    const lines = [...member.lines, ...playedLines(powers, member)];
    return [
      ...(all.length > 1 ? [`▸ ${member.name}`] : []),
      ...lines.filter(({ label }) => !isOwn(label)).map(makeLine),
    ];
  });
  return [...own.map(makeLine), ...(members ?? [])];
}

function boxesOf(battle: Battle, unit: Unit): string[] {
  const own = pageOf(battle).reckoning.boxesOf(unit);
  const ways = editionOf(battle).powers?.waysOf(battle, unit) ?? [];
  const uses = new Map(ways.flatMap(({ tally, left }) => (left === null ? [] : [[tally, left]])));
  return [
    own ? makeBoxes(own) : makeBoxes({ label: 'Hit points', count: unit.hp }, MOST_HP_BOXES),
    ...Array.from(uses, ([tally, count]) => {
      const label = capitalized(tally);
      return count > 0 ? makeBoxes({ label, count }) : `${label}: spent`;
    }),
  ];
}

function cardOf(battle: Battle, unit: Unit): string[] {
  const { hp, fullHp, figures, states } = standingOf(unit, battle);
  const strength = [
    figures,
    `${grouped(hp)} of ${grouped(fullHp)} hp`,
    `Init\u00a0${signed(unit.initiativeBonus)}`,
    ...states,
    ...(unit.hidden ? ['Hidden'] : []),
  ];
  return [
    unit.name,
    strength.filter(Boolean).join(' · '),
    figuresOf(battle, unit).join('\n'),
    boxesOf(battle, unit).join('\n'),
  ].map((text) => clipped(text, MOST_LETTERS));
}

export const unitsWithCards = ({ units }: Battle, side: string): Unit[] =>
  units.filter((it) => isSameSide(it.side, side) && isStanding(it) && !it.object).sort(byId);

/** A card for each of a side's units that is standing, two abreast. */
export function cardsTab(name: string, battle: Battle, side: string): Printout {
  const { ink, wash, mark } = liveriesOf(battle)(side);
  const when = battle.round > 0 ? `round ${battle.round}` : 'before the battle';
  const rows = [[`${mark} ${side}: ${name}, ${when}`]];
  const cards = unitsWithCards(battle, side).map((unit, i) => {
    const [top, column] = [1 + Math.floor(i / 2) * (CARD_ROWS + 1), 2 * (i % 2)];
    while (rows.length <= top + CARD_ROWS) rows.push(WIDTHS.map(() => ''));
    for (const [row, text] of cardOf(battle, unit).entries())
      rows[top + row]?.splice(column, 1, text);
    return areaOf(top, column, CARD_ROWS);
  });
  const part = (row: number) => cards.map((card) => areaOf(card.row + row, card.column));
  return {
    name: tabName(side, 'cards'),
    rows,
    styles: [
      { areas: [areaOf(0, 0)], ink: FAINT_INK },
      { areas: cards, size: 9, wrap: 'wrap', vertical: 'top', border: { edges: 'box', ink } },
      { areas: part(0), size: 11, ink, fill: wash },
      { areas: [...part(0), ...part(1)], bold: true },
    ],
    widths: WIDTHS,
  };
}
