// Each export becomes a top-level function, which any cell or page can call, so there are few.
import { answer } from '../app/api';
import { addMenu, addSample } from './menu';
import { showPanel } from './panels';
import { showSelfCheck } from './self-check';
import { openWorkbook } from './workbook';

export { onEdit } from './edit';

export const onOpen = addMenu;
export const onInstall = addMenu;

export const regimentsOpenSidebar = (): void => showPanel('sidebar');
export const regimentsOpenMap = (): void => showPanel('map');
export const regimentsAddSample35 = (): void => addSample('3.5e');
export const regimentsAddSample5e = (): void => addSample('5e');
export const regimentsSelfCheck = showSelfCheck;

/** All that the page asks of the server comes through here. */
export const regimentsRequest = (request: unknown): string => answer(openWorkbook(), request);
