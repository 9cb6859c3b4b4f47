import { answer } from '../app/api';
import { onEdit } from './edit';
import { addMenu, SAMPLE_FUNCTIONS } from './menu';
import { showPanel } from './panels';
import { showSelfCheck } from './self-check';
import { openWorkbook } from './workbook';

/** Each becomes a top-level function, which any cell or page can call, so there are few. */
export const ENTRY_POINTS = {
  onOpen: addMenu,
  onInstall: addMenu,
  onEdit,
  regimentsOpenSidebar: (): void => showPanel('sidebar'),
  regimentsOpenMap: (): void => showPanel('map'),
  ...SAMPLE_FUNCTIONS,
  regimentsSelfCheck: showSelfCheck,
  /** All that the page asks of the server comes through here. */
  regimentsRequest: (request: unknown): string => answer(openWorkbook(), request),
};
