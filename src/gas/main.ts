// Each export becomes a top-level function, which any cell or page can call, so there are few.
import { addMenu } from './menu';
import { showPanel } from './panels';

export const onOpen = addMenu;
export const onInstall = addMenu;

export const regimentsOpenSidebar = (): void => showPanel('sidebar');
export const regimentsOpenMap = (): void => showPanel('map');
