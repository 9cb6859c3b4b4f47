export { BestiaryView } from './bestiary-view';
export { CreaturePicker } from './creature-picker';
export { arePicksInDoubt, asItStands, keepPicks, rereadPicks } from './picks';
export { SelectedRows } from './selected-rows';
export { withOwnSpells } from './spells';
export { SpellProblems } from './spells-tab';
export { hasBestiary, reloadBestiary, selections } from './store';
