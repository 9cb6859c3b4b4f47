import { computed, signal } from '@preact/signals';
import type { Listed, Listing } from '../../app/bestiary/listing';
import type { Entry } from '../../bestiary/read';
import { isProblem, type Problem } from '../../core/problem';
import { ask } from '../server';
import { type Candidate, candidatesOf, searchOver } from './search';

/** Null until the server has answered. */
export const listing = signal<Listing | null>(null);
export const listingTrouble = signal<Problem | null>(null);
export const hasBestiary = computed(() => listing.value && listing.value.shelves.length > 0);
/** The built-in creatures. Null until the server has answered. */
export const library = signal<readonly Listed[] | null>(null);
let isLibraryAskedFor = false;
const isRelisting = signal(false);
/** Whether the search has all that it is going to get. */
export const isListed = computed(
  () => listing.value !== null && library.value !== null && !isRelisting.value,
);
export const search = computed(() =>
  searchOver(listing.value ? candidatesOf(listing.value.shelves, library.value ?? []) : []),
);

/** Counts picks made without the search, after which a search field should not show its last one. */
export const selections = signal(0);

const fetched = new Map<string, Promise<Entry | Problem>>();
let isFresh = false;
/** The listing whose creatures can be given out without asking again. */
let vouched: Listing | null = null;
let requests = 0;

// Cells can only be edited while the sidebar is out of focus.
window.addEventListener('blur', () => {
  isFresh = false;
  vouched = null;
  fetched.clear();
});

/** Takes in a listing, unless a later one has been asked for meanwhile. */
export async function relist(request: Promise<Listing | Problem>): Promise<Listing | Problem> {
  const mine = ++requests;
  vouched = null;
  isFresh = true;
  isRelisting.value = true;
  const reply = await request;
  if (mine !== requests) return reply;
  fetched.clear();
  listingTrouble.value = isProblem(reply) ? reply : null;
  if (!isProblem(reply)) listing.value = reply;
  else isFresh = false;
  vouched = isFresh ? listing.value : null;
  isRelisting.value = false;
  return reply;
}

export async function reloadBestiary(): Promise<void> {
  await relist(ask('listBestiaries', {}));
}

async function loadLibrary(): Promise<void> {
  isLibraryAskedFor = true;
  const reply = await ask('listLibrary', {});
  isLibraryAskedFor = !isProblem(reply);
  if (isProblem(reply)) listingTrouble.value = reply;
  else library.value = reply;
}

export function refreshBestiary(): void {
  if (!isLibraryAskedFor) void loadLibrary();
  if (!isFresh) void reloadBestiary();
}

/** A whole creature: at once if it came with the listing or was asked for ahead. */
export function fetchCreature({ shelf, listed }: Candidate): Promise<Entry | Problem> {
  const [name, edition, , , , , row, headerRow] = listed;
  const isCurrent = shelf && vouched?.shelves.includes(shelf);
  const known = isCurrent && shelf.entries.find((entry) => entry.row === row);
  if (known) return Promise.resolve(known);
  const key = `${shelf?.tab ?? edition} ${row} ${name}`;
  const where = { row, headerRow, name, edition };
  const request =
    fetched.get(key) ??
    (shelf
      ? ask('fetchCreature', { ...where, tab: shelf.tab, tableEdition: shelf.edition })
      : ask('fetchFromLibrary', { name, edition })
    ).then((reply) => {
      if (isProblem(reply)) fetched.delete(key);
      return reply;
    });
  fetched.set(key, request);
  return request;
}
