import { signal } from '@preact/signals';
import { type Area, cellAt } from '../host/area';
import type { Sheet } from '../host/book';
import type { Host } from '../host/host';
import { decorateCells, followMutation } from './decorations';
import { forUniver } from './dialect';
import { registerFunctions } from './functions';
import { Mirror } from './mirror';
import type { Extras } from './to-univer';
import {
  CellAlertManagerService,
  DISABLE_AUTO_FOCUS_KEY,
  ErrorType,
  type FWorksheet,
  type ICellData,
  IContextService,
  type IRange,
  startUniver,
} from './univer';

/** The host's workbook has no place for what these would make, so a reload would lose it. */
const HIDDEN_COMMANDS = [
  'sheet.menu.data-validation',
  'sheet.menu.quick-date',
  'sheet.menu.quick-dropdown',
  'data-validation.command.insert-quick-rule',
  'sheets-formula-ui.operation.calculation-options',
  'sheets-formula-ui.calculation-options',
  'sheet.command.set-shrink-to-fit',
  'sheet.command.set-text-rotation',
  'sheet.command.add-range-protection-from-toolbar',
  'sheet.contextMenu.permission',
  'sheet.command.add-range-protection-from-sheet-bar',
  'sheet.command.view-sheet-permission-from-sheet-bar',
  'sheet.command.change-sheet-protection-from-sheet-bar',
  'sheet.command.delete-worksheet-protection-from-sheet-bar',
];

/** A cell's note or error, shown beside it. */
export interface Card {
  readonly kind: 'note' | 'error';
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

interface Listeners {
  /** The user changed the workbook. */
  changed(): void;
  /** The user changed these cells' values. */
  edited(gridId: string, area: Area, before: Sheet | undefined): void;
}

type CellChanges = Record<number, Record<number, ICellData | null>>;

interface Mutation {
  readonly subUnitId?: string;
  readonly cellValue?: CellChanges;
  readonly range?: IRange;
}

function editedArea(changes: CellChanges): Area | null {
  const box = { top: Infinity, left: Infinity, bottom: -1, right: -1 };
  for (const [row, line] of Object.entries(changes)) {
    for (const [column, cell] of Object.entries(line)) {
      if (cell && !('v' in cell || 'f' in cell || 'p' in cell)) continue;
      box.top = Math.min(box.top, Number(row));
      box.left = Math.min(box.left, Number(column));
      box.bottom = Math.max(box.bottom, Number(row));
      box.right = Math.max(box.right, Number(column));
    }
  }
  const { top, left, bottom, right } = box;
  return bottom < 0
    ? null
    : { row: top, column: left, rows: bottom - top + 1, columns: right - left + 1 };
}

/** The spreadsheet on screen. */
export class Grid {
  readonly card = signal<Card | null>(null);
  readonly mirror: Mirror;
  readonly api;
  /** What each formula last threw, by its sheet and text, which outlast a change of place. */
  private readonly errors = new Map<string, string>();
  private lastEdited: Area | null = null;

  constructor(
    private readonly container: HTMLElement,
    host: () => Host,
    listeners: Listeners,
  ) {
    const { univer, univerAPI: api } = startUniver(container, HIDDEN_COMMANDS);
    const injector = univer.__getInjector();
    this.api = api;
    this.mirror = new Mirror(api, host().book);
    const { mirror } = this;

    registerFunctions(api, injector, host, {
      threw: (gridId, row, column, text) => {
        const formula = mirror.workbook
          .getSheetBySheetId(gridId)
          ?.getRange(row, column)
          .getFormula();
        this.errors.set(gridId + formula, text);
      },
      spills: (gridId, area) => setTimeout(() => this.makeRoom(gridId, area)),
    });

    decorateCells(injector);

    api.addEvent(api.Event.BeforeCommandExecute, ({ params }) => {
      const { subUnitId = '', cellValue }: Mutation = params ?? {};
      const sheet = cellValue && mirror.sheetOf(subUnitId);
      if (!sheet) return;
      for (const cell of Object.values(cellValue).flatMap((line) => Object.values(line))) {
        if (cell?.f) cell.f = forUniver(cell.f, host().book, sheet);
      }
    });

    api.addEvent(api.Event.CommandExecuted, ({ id, params, options }) => {
      const isSpill = id === 'formula.mutation.set-array-formula-data';
      if (mirror.pushing || !(isSpill || id.startsWith('sheet.mutation.'))) return;
      if (id.endsWith('auto-height') || id.endsWith('mark-dirty')) return;
      const { subUnitId, cellValue, range }: Mutation = params ?? {};
      const grid = subUnitId && mirror.workbook.getSheetBySheetId(subUnitId);
      if (grid && range) followMutation(grid, id, range);
      mirror.touch(subUnitId);
      listeners.changed();
      const area = cellValue && !options?.onlyLocal && editedArea(cellValue);
      if (!area || !subUnitId) return;
      this.lastEdited = area;
      listeners.edited(subUnitId, area, mirror.sheetOf(subUnitId));
    });

    // Univer takes the keyboard whenever its cells change, even from someone typing in the panel.
    const leaveFocus = (leave: boolean) => () =>
      injector.get(IContextService).setContextValue(DISABLE_AUTO_FOCUS_KEY, leave);
    addEventListener('blur', leaveFocus(true));
    container.addEventListener('pointerdown', leaveFocus(false), { capture: true });
    container.addEventListener('keydown', leaveFocus(false), { capture: true });

    const fitRows = () => setTimeout(() => mirror.fitActiveSheet());
    api.addEvent(api.Event.LifeCycleChanged, fitRows);
    api.addEvent(api.Event.WorkbookCreated, fitRows);
    api.addEvent(api.Event.ActiveSheetChanged, () => {
      fitRows();
      this.card.value = null;
      listeners.changed();
    });

    api.addEvent(api.Event.CellHover, ({ worksheet, row, column }) => {
      this.showCard(worksheet, cellAt(row, column));
      // Univer's own alert knows only the kind of an error.
      if (this.card.value) queueMicrotask(() => injector.get(CellAlertManagerService).clearAlert());
    });
    api.addEvent(api.Event.SelectionChanged, ({ worksheet, selections: [first] }) => {
      if (first) this.showCard(worksheet, cellAt(first.startRow, first.startColumn), 'error');
    });
    api.getFormula().calculationResultApplied(() => {
      if (this.lastEdited)
        this.showCard(mirror.workbook.getActiveSheet(), this.lastEdited, 'error');
      this.lastEdited = null;
    });
    const hideCard = () => {
      this.card.value = null;
    };
    api.addEvent(api.Event.Scroll, hideCard);
    api.addEvent(api.Event.SheetEditStarted, hideCard);
    container.addEventListener('pointerleave', hideCard);
  }

  /** Sheets adds rows and columns for a result that runs off the tab. Univer shows an error. */
  private makeRoom(gridId: string, { row, column, rows, columns }: Area): void {
    const grid = this.mirror.workbook.getSheetBySheetId(gridId);
    if (!grid || (row + rows <= grid.getMaxRows() && column + columns <= grid.getMaxColumns()))
      return;
    grid.setRowCount(Math.max(grid.getMaxRows(), row + rows));
    grid.setColumnCount(Math.max(grid.getMaxColumns(), column + columns));
    this.api.getFormula().executeCalculation();
  }

  /** Where a cell of the sheet in view is in the window. */
  rectOf({ row, column }: Area): DOMRect {
    const grid = this.mirror.workbook.getActiveSheet();
    const canvas = this.container.querySelector('canvas[id^="univer-sheet-main-canvas"]');
    const origin = canvas?.getBoundingClientRect() ?? new DOMRect();
    const cell = grid.getRange(row, column).getCellRect();
    const scroll = grid.getSkeleton();
    const [scrollX, scrollY] = scroll ? [scroll.scrollX, scroll.scrollY] : [0, 0];
    const zoom = grid.getZoom();
    return new DOMRect(
      origin.x + (cell.x - (column < grid.getFrozenColumns() ? 0 : scrollX)) * zoom,
      origin.y + (cell.y - (row < grid.getFrozenRows() ? 0 : scrollY)) * zoom,
      cell.width * zoom,
      cell.height * zoom,
    );
  }

  private showCard(grid: FWorksheet, area: Area, only?: 'error'): void {
    const cell = grid.getSheet().getCellRaw(area.row, area.column) || {};
    const formula = cell.v === ErrorType.ERROR && grid.getRange(area.row, area.column).getFormula();
    const error = formula && this.errors.get(grid.getSheetId() + formula);
    const { note }: Extras = cell.custom || {};
    const text = error || (only ? undefined : note);
    const { right, top } = text ? this.rectOf(area) : new DOMRect();
    this.card.value = text ? { kind: error ? 'error' : 'note', text, x: right, y: top } : null;
  }
}
