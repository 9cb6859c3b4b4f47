import { cellAt } from '../host/area';
import type { Axis } from '../host/book';
import { conditionalLook, shiftedFormats } from '../host/conditions';
import { areaOf, formatsOf, plainOf } from './from-univer';
import { styleOf } from './styles';
import {
  type FWorksheet,
  INTERCEPTOR_POINT,
  type Injector,
  InterceptorEffectEnum,
  type IRange,
  RangeThemeInterceptorId,
  SheetInterceptorService,
} from './univer';

const NOTE_MARK = { color: '#1f1f1f', size: 6 };

/**
 * Draws note marks and conditional formats on the cells in view. Univer's own conditional formats
 * are worked out for every cell first, which takes many seconds for rules on whole columns.
 */
export function decorateCells(injector: Injector): void {
  injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    // Univer leaves out the interceptor with this id when it copies formats to a new row.
    id: RangeThemeInterceptorId,
    effect: InterceptorEffectEnum.Style,
    handler(given, { workbook, worksheet, row, col }, next) {
      let cell = given;
      const look = conditionalLook(formatsOf(worksheet), cellAt(row, col), (r, c) =>
        plainOf(worksheet.getCellRaw(r, c) || {}),
      );
      if (look) {
        cell = { ...cell, s: { ...workbook.getStyles().getStyleByCell(cell), ...styleOf(look) } };
      }
      if (cell?.custom?.note) cell = { ...cell, markers: { ...cell.markers, tr: NOTE_MARK } };
      return next(cell);
    },
  });
}

const SHIFTS: Record<string, [Axis, sign: number]> = {
  'sheet.mutation.insert-row': ['rows', 1],
  'sheet.mutation.remove-rows': ['rows', -1],
  'sheet.mutation.insert-col': ['columns', 1],
  'sheet.mutation.remove-col': ['columns', -1],
};

/** Keeps conditional formats on their cells, if this mutation inserts or deletes lines. */
export function followMutation(grid: FWorksheet, mutation: string, range: IRange): void {
  const [axis, sign = 0] = SHIFTS[mutation] ?? [];
  if (!axis) return;
  const area = areaOf(range);
  const shift = { axis, at: axis === 'rows' ? area.row : area.column, by: sign * area[axis] };
  const formats = shiftedFormats(formatsOf(grid.getSheet()), shift);
  grid.setCustomMetadata({ formats });
}
