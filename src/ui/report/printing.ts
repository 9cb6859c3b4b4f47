export const FAINT_INK = '#5f6368';

/** Short enough that Google's limit on a tab's name never cuts off what it is. */
export const tabName = (owner: string, what: string): string => `${owner.slice(0, 70)} ${what}`;
