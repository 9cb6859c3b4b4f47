// Short names for Google's types. An alias of their namespace would be code, and fail to run.
export type BorderStyle = GoogleAppsScript.Spreadsheet.BorderStyle;
export type CellImage = GoogleAppsScript.Spreadsheet.CellImage;
export type CellImageBuilder = GoogleAppsScript.Spreadsheet.CellImageBuilder;
export type ConditionalFormatRule = GoogleAppsScript.Spreadsheet.ConditionalFormatRule;
export type ConditionalFormatRuleBuilder =
  GoogleAppsScript.Spreadsheet.ConditionalFormatRuleBuilder;
export type DataValidation = GoogleAppsScript.Spreadsheet.DataValidation;
export type DataValidationBuilder = GoogleAppsScript.Spreadsheet.DataValidationBuilder;
export type Protection = GoogleAppsScript.Spreadsheet.Protection;
export type Range = GoogleAppsScript.Spreadsheet.Range;
export type RangeList = GoogleAppsScript.Spreadsheet.RangeList;
export type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
export type Spreadsheet = GoogleAppsScript.Spreadsheet.Spreadsheet;
export type SpreadsheetApp = GoogleAppsScript.Spreadsheet.SpreadsheetApp;
export type WrapStrategy = GoogleAppsScript.Spreadsheet.WrapStrategy;
