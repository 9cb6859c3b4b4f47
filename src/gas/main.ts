import { answer } from '../app/api';
import { onEdit } from './edit';
import { addMenu, MENU_FUNCTIONS } from './menu';
import { openWorkbook } from './workbook';

/** Each becomes a top-level function, which any cell or page can call, so there are few. */
export const ENTRY_POINTS = {
  onOpen: addMenu,
  onInstall: addMenu,
  onEdit,
  ...MENU_FUNCTIONS,
  /** All that the page asks of the server comes through here. */
  regimentsRequest: (request: unknown): string => answer(openWorkbook(), request),
};
