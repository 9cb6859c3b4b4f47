import { sideKey } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { byInitiative } from '../../core/turns';
import { grouped } from '../../core/words';
import { type AnyBattle, rulesOf } from '../../engine/rules';
import { areaOf, type Looks, widthsOf } from '../looks';
import { BODY_ROWS, HEADER_STYLE, signConditions } from './new-tab';
import { conditionWord, headlineOf, healthBar, signOf, statusOf } from './outputs';

const HEADERS = ['Now', 'Unit', 'How it fares'];

/** The order of play, with one side's numbers and a word for the rest. It fits a phone. */
export function playersGrid(battle: AnyBattle, side: string): string[][] {
  const rules = rulesOf(battle.rules);
  const liveryOf = liveriesOf(battle);
  const seen = [...battle.units].filter((unit) => !unit.hidden).sort(byInitiative);
  const rows = seen.map((unit) => {
    const standing = rules.standing(unit, battle);
    const hp = `${grouped(standing.hp)} of ${grouped(standing.fullHp)} hp`;
    const numbers = [healthBar(standing), `${statusOf(unit, standing)} · ${hp}`, standing.figures];
    const ours = sideKey(unit.side) === sideKey(side) && !standing.fallen;
    return [
      signOf(unit, standing, battle, liveryOf(unit.side)),
      unit.name,
      ours ? numbers.join('\n') : conditionWord(unit, standing),
    ];
  });
  const acting = seen.find(({ id }) => id === battle.turn);
  return [[headlineOf(battle, acting), '', ''], HEADERS, ...rows];
}

export function playersLooks(): Looks {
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
