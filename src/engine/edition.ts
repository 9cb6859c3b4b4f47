import type { Editing } from '../core/amend';
import type { Battle, Unit } from '../core/battle';
import type { Standing } from '../core/standing';
import { EDITIONS } from '../editions';
import type { Edition } from '../editions/edition';
import { lookUp } from '../editions/edition';
import type { Board } from '../map/board';
import { footprintCacheOf } from '../map/footprint-cache';
import type { MapRules } from '../map/map-rules';
import { repairPlaces } from '../map/repair-formations';

type Parts<T> = T extends Edition<infer _B, infer C, infer E> ? { command: C; event: E } : never;

export type EditionCommand = Parts<(typeof EDITIONS)[number]>['command'];
export type EditionEvent = Parts<(typeof EDITIONS)[number]>['event'];
export type AnyEdition = Edition<Battle, EditionCommand, EditionEvent>;

export const EDITION_NAMES = EDITIONS.map(({ name }) => name);
export const FIRST_EDITION = EDITIONS[0].name;

export const editionOf = ({ rules }: Pick<Battle, 'rules'>) => lookUp<AnyEdition>(EDITIONS, rules);

export const mapRulesOf = (battle: Battle): MapRules => editionOf(battle).map;

/** Measures afresh. Whoever looks at a battle again and again keeps the `footprints`. */
export const boardOf = <B extends Battle>(battle: B): Board<B> => ({
  battle,
  footprints: footprintCacheOf(mapRulesOf(battle)),
});

/** A board on which hand edits have already reshaped the formations. */
export function soundBoardOf<B extends Battle>(battle: B): Board<B> {
  const editing = { ...boardOf(battle), rules: editionOf(battle) };
  repairPlaces(editing, battle);
  return { battle: editing.battle, footprints: editing.footprints };
}

export const standingOf = (unit: Unit, battle: Battle): Standing =>
  editionOf(battle).standing(unit, battle);

/** The battle after some amendments that are no command. */
export function amended<B extends Battle>(battle: B, change: (editing: Editing) => void): B {
  const editing = { battle, rules: editionOf(battle) };
  change(editing);
  return editing.battle;
}
