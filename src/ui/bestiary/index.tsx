export { BestiaryView } from './bestiary-view';
export { CreaturePicker } from './creature-picker';
export { SelectedRows } from './selected-rows';
export { hasBestiary, reloadBestiary } from './store';
