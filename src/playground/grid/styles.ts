import type { Border, Look } from '../host/book';
import {
  BorderStyleTypes,
  HorizontalAlign,
  type IBorderStyleData,
  type IStyleData,
  type Nullable,
  VerticalAlign,
  WrapStrategy,
} from './univer';

type Names<T> = Readonly<Record<string, T>>;

const HORIZONTAL: Names<HorizontalAlign> = {
  left: HorizontalAlign.LEFT,
  center: HorizontalAlign.CENTER,
  right: HorizontalAlign.RIGHT,
};
const VERTICAL: Names<VerticalAlign> = {
  top: VerticalAlign.TOP,
  middle: VerticalAlign.MIDDLE,
  bottom: VerticalAlign.BOTTOM,
};
const WRAPS: Names<WrapStrategy> = {
  WRAP: WrapStrategy.WRAP,
  CLIP: WrapStrategy.CLIP,
  OVERFLOW: WrapStrategy.OVERFLOW,
};
const BORDERS: Names<BorderStyleTypes> = {
  SOLID: BorderStyleTypes.THIN,
  SOLID_MEDIUM: BorderStyleTypes.MEDIUM,
  SOLID_THICK: BorderStyleTypes.THICK,
  DOTTED: BorderStyleTypes.DOTTED,
  DASHED: BorderStyleTypes.DASHED,
  DOUBLE: BorderStyleTypes.DOUBLE,
};

const nameOf = <T>(names: Names<T>, value: unknown) =>
  Object.keys(names).find((name) => names[name] === value);

const withoutBlanks = <T extends object>(object: T): Partial<T> =>
  // Dropping keys leaves a part of the same type, which fromEntries cannot tell.
  Object.fromEntries(Object.entries(object).filter(([, v]) => v !== undefined)) as Partial<T>;

export function styleOf(look: Look): IStyleData {
  const colour = (rgb?: string) => (rgb ? { rgb } : undefined);
  const edge = (border?: Border) =>
    border && { s: BORDERS[border.style] ?? BorderStyleTypes.THIN, cl: { rgb: border.colour } };
  const { top, left, bottom, right } = look;
  const borders = withoutBlanks({ t: edge(top), l: edge(left), b: edge(bottom), r: edge(right) });
  return withoutBlanks<IStyleData>({
    bg: colour(look.background),
    cl: colour(look.fontColor),
    bl: look.fontWeight === 'bold' ? 1 : undefined,
    it: look.fontStyle === 'italic' ? 1 : undefined,
    ul: look.fontLine === 'underline' ? { s: 1 } : undefined,
    st: look.fontLine === 'line-through' ? { s: 1 } : undefined,
    fs: look.fontSize,
    ff: look.fontFamily,
    ht: HORIZONTAL[look.horizontal ?? ''],
    vt: VERTICAL[look.vertical ?? ''],
    tb: WRAPS[look.wrap ?? ''],
    n: look.numberFormat ? { pattern: look.numberFormat } : undefined,
    bd: top || left || bottom || right ? borders : undefined,
  });
}

export function lookOf(style: IStyleData): Look {
  const edge = (border: Nullable<IBorderStyleData>) =>
    border
      ? { style: nameOf(BORDERS, border.s) ?? 'SOLID', colour: border.cl.rgb || '#000000' }
      : undefined;
  const borders = style.bd || {};
  return withoutBlanks<Look>({
    background: style.bg?.rgb || undefined,
    fontColor: style.cl?.rgb || undefined,
    fontWeight: style.bl ? 'bold' : undefined,
    fontStyle: style.it ? 'italic' : undefined,
    fontLine: style.st?.s ? 'line-through' : style.ul?.s ? 'underline' : undefined,
    fontSize: style.fs,
    fontFamily: style.ff || undefined,
    horizontal: nameOf(HORIZONTAL, style.ht),
    vertical: nameOf(VERTICAL, style.vt),
    wrap: nameOf(WRAPS, style.tb),
    numberFormat: style.n?.pattern || undefined,
    top: edge(borders.t),
    left: edge(borders.l),
    bottom: edge(borders.b),
    right: edge(borders.r),
  });
}
