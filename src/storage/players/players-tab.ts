import { areaOf, type Formats, widthsOf } from '../../cells/formats';
import type { Battle } from '../../core/battle';
import { areAllies, findUnit, isAfield, sideKey } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { byInitiative } from '../../core/initiative';
import { grouped } from '../../core/words';
import { editionOf } from '../../engine/edition';
import { BODY_ROWS, HEADER_STYLE, signConditions } from '../tab/new-tab';
import { conditionWord, headlineOf, healthBar, signOf, statusOf } from '../tab/outputs';

const HEADERS = ['Now', 'Unit', 'How it fares'];

/**
 * The battle without its hidden units. A turn that nobody had would give one away, so the players
 * see it as the next unit's, or still as the last one's at the end of the round.
 */
export function seenByPlayers<B extends Battle>(whole: B): B {
  const units = whole.units.filter(({ hidden }) => !hidden);
  const acting = findUnit(whole, whole.turn);
  if (!acting?.hidden) return { ...whole, units };
  const bySides = editionOf(whole).phaseOf?.(whole);
  const able = units
    .filter(isAfield)
    .filter((unit) => !bySides || areAllies(unit, acting))
    .sort(byInitiative);
  const next = able.find((unit) => byInitiative(acting, unit) < 0) ?? able.pop();
  return { ...whole, units, turn: next?.id ?? null };
}

/** The order of play, with one side's numbers and a word for the rest. It fits a phone. */
export function playersGrid(whole: Battle, side: string): string[][] {
  const battle = seenByPlayers(whole);
  const rules = editionOf(battle);
  const liveryOf = liveriesOf(battle);
  const seen = [...battle.units].sort(byInitiative);
  const rows = seen.map((unit) => {
    const standing = rules.standing(unit, battle);
    const hp = `${grouped(standing.hp)} of ${grouped(standing.fullHp)} hp`;
    const numbers = [healthBar(standing), `${statusOf(unit, standing)} · ${hp}`, standing.figures];
    const ours = sideKey(unit.side) === sideKey(side) && standing.alive > 0;
    return [
      signOf(unit, standing, battle, liveryOf(unit.side)),
      unit.name,
      ours ? numbers.join('\n') : conditionWord(unit, standing),
    ];
  });
  const acting = seen.find(({ id }) => id === battle.turn);
  return [[headlineOf(battle, acting), '', ''], HEADERS, ...rows];
}

export function playersFormats(): Formats {
  const body = (column: number, columns: number) => areaOf(2, column, BODY_ROWS, columns);
  return {
    styles: [
      { areas: [areaOf(0, 0)], bold: true, size: 13, vertical: 'middle' },
      { areas: [areaOf(1, 0, 1, HEADERS.length)], ...HEADER_STYLE },
      { areas: [body(0, HEADERS.length)], wrap: 'wrap', vertical: 'middle' },
      { areas: [body(0, 2)], bold: true },
      { areas: [areaOf(1, 0, BODY_ROWS + 1)], align: 'center' },
    ],
    widths: widthsOf([40, 116, 196]),
    heights: [{ first: 0, count: 1, pixels: 30 }],
    frozen: { rows: 2, columns: 0 },
    conditions: signConditions(body(0, HEADERS.length), body(0, 2), [body(2, 1)]),
    tabColour: '#146c2e',
  };
}
