import type { Area } from '../host/area';
import type { Value } from '../host/cells';
import { instantOf, isDateFormat } from '../host/dates';
import { plainResult, type Result } from '../host/formula';
import type { Host } from '../host/host';
import { sizeOf } from '../host/import';
import type { Declaration } from '../host/script';
import {
  ArrayValueObject,
  BaseFunction,
  type BaseValueObject,
  BooleanValueObject,
  ErrorType,
  ErrorValueObject,
  type FUniver,
  FunctionType,
  IFunctionService,
  type Injector,
  type Nullable,
  NumberValueObject,
  StringValueObject,
} from './univer';

const KEPT_RESULTS = 200;

function argumentOf(object: BaseValueObject, timeZone: string): Result {
  const cellOf = (cell: Nullable<BaseValueObject>): Value => {
    if (!cell || cell.isNull()) return '';
    const value = cell.getValue();
    const isDate = typeof value === 'number' && isDateFormat(cell.getPattern());
    return isDate ? new Date(instantOf(value, timeZone)) : value;
  };
  if (!(object instanceof ArrayValueObject)) return cellOf(object);
  const grid = Array.from({ length: object.getRowCount() }, (_, row) =>
    Array.from({ length: object.getColumnCount() }, (_, column) => cellOf(object.get(row, column))),
  );
  return grid.length === 1 && grid[0]?.length === 1 ? (grid[0][0] ?? '') : grid;
}

function objectOf(result: Result, host: Host): BaseValueObject {
  if (Array.isArray(result)) {
    const rows = result.map((row) => row.map((value) => objectOf(value, host)));
    return ArrayValueObject.create({
      calculateValueList: rows,
      rowCount: rows.length,
      columnCount: rows[0]?.length ?? 0,
      unitId: '',
      sheetId: '',
      row: -1,
      column: -1,
    });
  }
  const plain = plainResult(host.book, result);
  if (typeof plain === 'boolean') return BooleanValueObject.create(plain);
  return typeof plain === 'number'
    ? NumberValueObject.create(plain)
    : StringValueObject.create(plain);
}

/** Hears of the formula at a place. */
export interface FormulaListener {
  /** Univer keeps only the kind of an error. */
  threw(sheetId: string, row: number, column: number, text: string): void;
  spills(sheetId: string, area: Area): void;
}

/** Univer's own custom functions get blanks as 0 and turn a returned "1/4" into a date. */
class ScriptFunction extends BaseFunction {
  override minParams = 0;
  override maxParams = 255;
  /** As in Sheets, a result is kept while its arguments are the same. */
  private readonly results = new Map<string, Result>();

  constructor(
    name: string,
    private readonly host: () => Host,
    private readonly listener: FormulaListener,
  ) {
    super(name);
  }

  override calculate(...objects: BaseValueObject[]): BaseValueObject {
    const host = this.host();
    try {
      const args = objects.map((object) => argumentOf(object, host.book.timeZone));
      const key = JSON.stringify(args);
      const result = this.results.get(key) ?? host.customFunction(String(this.name), args);
      if (this.results.size >= KEPT_RESULTS) this.results.clear();
      this.results.set(key, result);
      if (Array.isArray(result)) {
        this.listener.spills(this.subUnitId || '', {
          row: this.row,
          column: this.column,
          ...sizeOf(result),
        });
      }
      return objectOf(result, host);
    } catch (error) {
      const text = error instanceof Error ? error.message : String(error);
      this.listener.threw(this.subUnitId || '', this.row, this.column, text);
      return ErrorValueObject.create(ErrorType.ERROR);
    }
  }
}

const helpOf = ({ name, description, parameters }: Declaration) => ({
  functionName: name,
  functionType: FunctionType.User,
  abstract: description,
  description,
  functionParameter: parameters.map(({ name: parameter, help }) => ({
    name: parameter,
    detail: help,
    example: parameter,
    require: 1,
    repeat: 0,
  })),
});

export function registerFunctions(
  api: FUniver,
  injector: Injector,
  host: () => Host,
  listener: FormulaListener,
): void {
  for (const declaration of host().script.declarations) {
    const name = declaration.name.toUpperCase();
    // Only the facade can add to autocomplete. Its stand-in is replaced on the next line.
    if (declaration.isCustomFunction) {
      api.getFormula().registerFunction(name, () => '', { description: helpOf(declaration) });
    }
    injector.get(IFunctionService).registerExecutors(new ScriptFunction(name, host, listener));
  }
}
