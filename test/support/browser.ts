export { openPanel, type PanelApp } from './browser-panel';
export { openPlayground, type PlaygroundApp } from './browser-playground';
export { eventually } from './browser-session';
