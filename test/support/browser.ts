export { openPanel, type PanelApp } from './browser-panel';
export { eventually } from './browser-session';
