export const MAX_UNITS = 500;
export const MAX_BATTLE_MEMBERS = 10_000;
export const MAX_FORMULA_MEMBERS = 1_000_000;
export const MAX_DICE = 1_000;
export const MAX_SIDES = 1_000;
/** Dice that one action may roll, so that no click runs into Google's time limit. */
export const MAX_ACTION_DICE = 2_000_000;
export const MAX_ACTION_COMMANDS = 5_000;
export const MAX_NAME_LENGTH = 200;
export const MAX_BESTIARY_ROWS = 50_000;
export const MAX_MAP_SIDE = 200;
export const MAX_MAP_BLOCKS = 500;
/** Waiting clicks that one request saves. */
export const MAX_CLICKS = 50;
