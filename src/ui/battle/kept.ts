// A panel can be closed at any moment, so its unsaved clicks are kept in the browser for the next.

import type { Click } from './state';

/** What one panel has yet to save. */
export interface Kept {
  readonly sheetId: number;
  readonly clicks: readonly { readonly click: Click; readonly line: string }[];
}

/** Null where the browser denies Google's frame its storage, or has no room. */
function withStorage<T>(work: (storage: Storage) => T): T | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

const prefixOf = (fileId: string): string => `Regiments unsaved ${fileId} `;

/** False if the browser would not have them. */
export function keep(fileId: string, panelId: string, kept: Kept | null): boolean {
  const key = prefixOf(fileId) + panelId;
  const stored = withStorage((storage) => {
    // First, so that a list which no longer fits leaves no older one in its place.
    storage.removeItem(key);
    if (kept) storage.setItem(key, JSON.stringify(kept));
    return true;
  });
  return stored ?? false;
}

/** What panels have left for this file, by panel. One that is still open loses nothing by it. */
export const keptFor = (fileId: string): (Kept & { readonly panelId: string })[] =>
  withStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(prefixOf(fileId)))
      .map((key) => ({
        ...JSON.parse(storage.getItem(key) ?? ''),
        panelId: key.slice(prefixOf(fileId).length),
      })),
  ) ?? [];
