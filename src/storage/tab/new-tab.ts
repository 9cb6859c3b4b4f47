import { addressOf, type PlainCell } from '../../cells/cell';
import {
  type Area,
  always,
  areaOf,
  type Condition,
  type Formats,
  widthsOf,
} from '../../cells/formats';
import type { Battle } from '../../core/battle';
import { LIVERIES } from '../../core/colours';
import { MAX_UNITS } from '../../core/limits';
import type { Field, Heading } from '../codecs/layout';
import {
  ALIVE,
  DAMAGE,
  FORMAT,
  HEALTH,
  INITIATIVE_STYLE,
  LINKS,
  NOW,
  TAG,
  UNIT_FIELDS,
} from './columns';
import { writeSettings } from './fields';
import type { PlainGrid } from './outline';
import { OUT_SIGN, TURN_SIGN, WARNING_SIGN } from './outputs';
import type { Plan } from './plan';

const HEADER_ROW = 2;
const FIRST_ROW = 3;
/** Every unit that fits, and gaps between them. */
export const BODY_ROWS = MAX_UNITS + 100;
export const USUAL_WIDTH = 100;

export const HEADER_STYLE = { bold: true, ink: '#ffffff', fill: '#3c4043' } as const;
export const MUTED_INK = '#5f6368';
export const DIMMED_INK = '#9aa0a6';

/**
 * The settings lie over the folded columns, so deleting an output loses none. The ID comes after
 * the fold, so a selection of what shows, to sort or copy, takes in the whole unit.
 */
function columnsOf({ shown, folded, settings }: Plan): (Heading | null)[] {
  const spare = Array<null>(Math.max(0, settings.length - folded.length)).fill(null);
  return [...shown, ...folded, ...spare, UNIT_FIELDS.id];
}

function topRows<T extends PlainCell>(plan: Plan, ...rows: ((heading: Heading) => T)[]) {
  const settings = columnsOf(plan).map((_, i) => plan.settings[i - plan.shown.length]);
  return rows.map((cell, row) =>
    (row === HEADER_ROW ? columnsOf(plan) : settings).map((heading) =>
      heading ? cell(heading) : '',
    ),
  );
}

/** The cells of a battle that has no units yet. */
export function newGrid(plan: Plan, battle: Battle): PlainGrid {
  const values = new Map(writeSettings(plan.layout, battle)).set(LINKS.format.header, FORMAT);
  const header = (heading: Heading) => heading.header;
  return topRows<PlainCell>(plan, header, (heading) => values.get(heading.header) ?? '', header);
}

/** Colours rows by the sign in column A. The name turns solid on its unit's turn. */
export function signConditions(all: Area, name: Area, tinted: readonly Area[]): Condition[] {
  const sign = `$${addressOf(all.row, 0)}`;
  return [
    { areas: [all], formula: `=${sign}="${OUT_SIGN}"`, ink: DIMMED_INK },
    ...LIVERIES.flatMap(({ ink, wash, mark }) => [
      { areas: [name], formula: `=${sign}="${TURN_SIGN} ${mark}"`, ink: '#ffffff', fill: ink },
      { areas: [name, ...tinted], formula: `=RIGHT(${sign})="${mark}"`, ink, fill: wash },
    ]),
  ];
}

const NARROW = 60;
const MIDDLING = 112;

/** Each run of one width is a service call, so columns take a few sizes, laid over the narrowest. */
function shownWidths({ shown }: Plan): Formats['widths'] {
  const sizes = shown.map(({ width = USUAL_WIDTH }) =>
    width < NARROW + 10 ? NARROW : Math.max(width, MIDDLING),
  );
  const wider = widthsOf(sizes).filter(({ pixels }) => pixels > NARROW);
  return [{ first: 0, count: shown.length, pixels: NARROW }, ...wider];
}

export function trackerFormats(plan: Plan): Formats {
  const columns = columnsOf(plan);
  const body = (heading: Heading) => areaOf(FIRST_ROW, columns.indexOf(heading), BODY_ROWS);
  const all = areaOf(FIRST_ROW, 0, BODY_ROWS, columns.length);
  const name = areaOf(FIRST_ROW, 0, BODY_ROWS, 2);
  const settings = (row: number) => areaOf(row, plan.shown.length, 1, plan.settings.length);
  const value = (field: Field) => areaOf(1, plan.shown.length + plan.settings.indexOf(field));
  const isText = ({ codec }: Field) => !codec.numeric;
  const figures = [
    NOW,
    DAMAGE,
    ALIVE,
    ...plan.layout.outputs,
    ...plan.fields.filter((field) => !isText(field)),
  ];
  const choices = (fields: readonly Field[], area: (field: Field) => Area) =>
    fields.flatMap((field) =>
      field.codec.options ? [{ area: area(field), options: field.codec.options }] : [],
    );
  const note = (heading: Heading) => heading.note;
  return {
    // Each property of a style is a service call, so none is named twice.
    styles: [
      { areas: [all, settings(0), settings(1)], wrap: 'clip' },
      { areas: [areaOf(0, 0), name], bold: true },
      { areas: [areaOf(0, 0)], size: 13 },
      { areas: [body(UNIT_FIELDS.initiative)], ...INITIATIVE_STYLE },
      {
        areas: [
          settings(0),
          settings(1),
          ...figures.map((heading) => ({ ...body(heading), row: HEADER_ROW })),
        ],
        align: 'center',
      },
      {
        areas: [
          ...plan.fields.filter(isText).map(body),
          ...plan.settings.filter(isText).map(value),
        ],
        numberFormat: '@',
      },
    ],
    paint: { row: 0, column: 0, notes: topRows(plan, note, () => '', note) },
    widths: shownWidths(plan),
    frozen: { rows: FIRST_ROW, columns: 2 },
    folded: { first: plan.shown.length, count: columns.length - 1 - plan.shown.length },
    conditions: [
      {
        areas: [areaOf(1, 0)],
        formula: `=LEFT($A$2)="${WARNING_SIGN}"`,
        ink: '#b3261e',
        bold: true,
      },
      ...signConditions({ ...all, columns: plan.shown.length }, name, [
        body(HEALTH),
        body(UNIT_FIELDS.side),
      ]),
      { areas: [body(DAMAGE)], formula: `=$${addressOf(FIRST_ROW, 0)}<>""`, fill: '#fff8e1' },
      always([areaOf(HEADER_ROW, 0, 1, columns.length)], HEADER_STYLE),
      always([areaOf(1, 0), settings(0), body(TAG), body(UNIT_FIELDS.id)], { ink: MUTED_INK }),
    ],
    choices: [
      ...choices(plan.fields, body),
      ...choices(Object.values(plan.layout.settings), value),
    ],
    tabColour: '#b3261e',
  };
}
