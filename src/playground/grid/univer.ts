// All that we take from Univer. The build keeps this apart from our own code, and caches it.
import { UniverSheetsCorePreset } from '@univerjs/preset-sheets-core';
import coreWords from '@univerjs/preset-sheets-core/locales/en-US';
import { UniverSheetsDataValidationPreset } from '@univerjs/preset-sheets-data-validation';
import validationWords from '@univerjs/preset-sheets-data-validation/locales/en-US';
import { createUniver, LocaleType, mergeLocales } from '@univerjs/presets';
import '@univerjs/preset-sheets-core/lib/index.css';
import '@univerjs/preset-sheets-data-validation/lib/index.css';

export {
  ArrayValueObject,
  BaseFunction,
  type BaseValueObject,
  BooleanValueObject,
  CellAlertManagerService,
  DISABLE_AUTO_FOCUS_KEY,
  ErrorType,
  ErrorValueObject,
  FormulaDataModel,
  FunctionType,
  type FWorkbook,
  type FWorksheet,
  IFunctionService,
  INTERCEPTOR_POINT,
  NumberValueObject,
  RangeThemeInterceptorId,
  SheetInterceptorService,
  StringValueObject,
} from '@univerjs/preset-sheets-core';
export * from '@univerjs/presets';

export const startUniver = (container: HTMLElement, hiddenCommands: readonly string[]) =>
  createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: mergeLocales(coreWords, validationWords) },
    presets: [
      UniverSheetsCorePreset({
        container,
        ribbonType: 'simple',
        disableTextFormatAlert: true,
        disableTextFormatMark: true,
        footer: { sheetBar: true, statisticBar: true, menus: false, zoomSlider: true },
        sheets: { disableForceStringAlert: true, disableForceStringMark: true },
        menu: Object.fromEntries(hiddenCommands.map((id) => [id, { hidden: true }])),
      }),
      UniverSheetsDataValidationPreset({ showEditOnDropdown: false }),
    ],
  });
