// Each export becomes a top-level function, which any cell or page can call, so there are few.
import { answer } from '../app/api';
import { addMenu } from './menu';
import { showPanel } from './panels';
import { showSelfCheck } from './self-check';
import { openWorkbook } from './workbook';

export { onEdit } from './edit';

export const onOpen = addMenu;
export const onInstall = addMenu;

export const regimentsOpenSidebar = (): void => showPanel('sidebar');
export const regimentsOpenMap = (): void => showPanel('map');
export const regimentsSelfCheck = showSelfCheck;

/** All that the page asks of the server comes through here. */
export const regimentsRequest = (request: unknown): string => answer(openWorkbook(), request);
