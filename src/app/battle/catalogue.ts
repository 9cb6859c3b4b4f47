// Finding a file's battles. Looking at a tab costs five service calls, so what was found is kept.

import * as v from 'valibot';
import type { Tab, Workbook } from '../../cells/workbook';
import { EDITION_NAMES } from '../../engine/edition';
import { glanceAt, linkOf, type Saved } from '../../storage/saved';
import { BATTLE_FIELDS } from '../../storage/tab/columns';
import { type Outline, settingsSource } from '../../storage/tab/outline';
import type { BattleSummary } from './view';

const KEY = 'Battles';
/** The newest battles are those in play, and are always looked at afresh. */
const FRESH = 5;
/** Google keeps 9 kB in a setting. */
const MAX_LENGTH = 9000;

/** A battle's tab, its rules, and the tabs that belong to it, the log first. */
const cardSchema = v.tupleWithRest([v.number(), v.nullable(v.picklist(EDITION_NAMES))], v.number());
const cardsSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(cardSchema)), []);
type Card = v.InferOutput<typeof cardSchema>;

const readCards = (workbook: Workbook): Card[] => v.parse(cardsSchema, workbook.recall(KEY));

function keepCards(workbook: Workbook, cards: readonly Card[]): void {
  let room = MAX_LENGTH;
  const text = JSON.stringify(
    cards.filter((card) => {
      room -= JSON.stringify(card).length + 1;
      return room > 0;
    }),
  );
  if (text !== (workbook.recall(KEY) ?? '[]')) workbook.remember(KEY, text);
}

function cardOf(tab: Tab, outline: Outline): Card {
  const { rules } = BATTLE_FIELDS;
  // A copy still names its original's tabs.
  const links = linkOf(outline, 'own') === tab.id ? (['log', 'players', 'map'] as const) : [];
  return [
    tab.id,
    rules.codec.parse(settingsSource(outline).cell(rules)) ?? null,
    ...links.flatMap((link) => linkOf(outline, link) ?? []),
  ];
}

export const isCatalogued = (workbook: Workbook, sheetId: number): boolean =>
  readCards(workbook).some(([id]) => id === sheetId);

/** Notes a new battle. */
export const catalogue = ({ workbook, tab, outline }: Saved): void =>
  keepCards(workbook, [
    ...readCards(workbook).filter(([id]) => id !== tab.id),
    cardOf(tab, outline),
  ]);

export interface Found {
  readonly summary: BattleSummary;
  readonly companions: readonly number[];
}

/** Any tab that the catalogue lacks is looked at, as are those `doubted`. */
export function findBattles(workbook: Workbook, doubted: readonly (number | undefined)[]): Found[] {
  const kept = readCards(workbook);
  const known = new Map(kept.map((card) => [card[0], card]));
  const logs = new Set(kept.flatMap(([, , log]) => (log === undefined ? [] : [log])));
  const tabs = workbook.tabs(new Set([...known.keys(), ...logs]));
  const afresh = [
    ...doubted,
    ...tabs
      .filter(({ id }) => known.has(id))
      .slice(-FRESH)
      .map(({ id }) => id),
  ];
  const cards: Card[] = [];
  const found = tabs.flatMap((tab) => {
    if (logs.has(tab.id) && !known.has(tab.id)) return [];
    let card = known.get(tab.id);
    if (!card || afresh.includes(tab.id) || afresh.includes(card[2] ?? -1)) {
      const outline = glanceAt(workbook, tab);
      card = outline ? cardOf(tab, outline) : undefined;
    }
    if (!card) return [];
    cards.push(card);
    const [sheetId, rules, ...companions] = card;
    for (const id of companions.slice(0, 1)) logs.add(id);
    return [{ summary: { sheetId, name: tab.name(), rules }, companions }];
  });
  if (cards.length > FRESH) keepCards(workbook, cards);
  return found;
}
