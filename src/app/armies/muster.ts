import type { ArmyList, ArmyRow, BadRow, ListColumn } from '../../bestiary/army-list';
import type { Bestiary } from '../../bestiary/table';
import type { Battle, Unit } from '../../core/battle';
import { type EditionName, isPc } from '../../core/creature';
import { OBJECT_KINDS } from '../../core/objects';
import { attempt, isProblem, orRefuse, refuse } from '../../core/problem';
import { grouped } from '../../core/words';
import { type Kind, type Levy, several } from '../../editions/levy';
import { EDITION_NAMES, editionOf, FIRST_EDITION } from '../../engine/edition';
import { serverOf } from '../../storage/edition';
import { type Find, finderOf, type Sources } from './lookup';

/** A row of a list, and the units that it makes. */
export interface MusteredRow {
  readonly row: number;
  readonly side: string;
  readonly recruits: readonly Unit[];
}

export interface MusteredList {
  readonly rules: EditionName;
  readonly rows: readonly (MusteredRow | BadRow)[];
}

const COUNTED = /^(\d{1,7}) ?[x×]? (.+)$|^(.+?) (?:[x×] ?(\d{1,7})|\((\d{1,7})\))$/i;

/** Reads "Scout", "20 Scouts", "Scout x20", "Scouts on Ponies" and "Aria (PC)". A whole name wins. */
function kindOf(text: string, find: Find): Kind {
  const whole = find(text);
  if (!isProblem(whole)) return { creature: whole, members: null, pc: isPc(whole) };
  const [, hero] = /^(.+?) ?\(pc\)$/i.exec(text) ?? [];
  if (hero) return { ...kindOf(hero, find), pc: true };
  const [, before, after, name = after, times, bracketed] = COUNTED.exec(text) ?? [];
  const members = Number(before ?? times ?? bracketed);
  if (name && members > 0) return { ...kindOf(name, find), members };
  const [, rider, mount] = /^(.+?) (?:mounted on|on|riding) (.+)$/i.exec(text) ?? [];
  return rider && mount
    ? { ...kindOf(rider, find), mount: mountOf(mount, find) }
    : orRefuse<never>(whole);
}

/** "Warhorse", or "Mammoth (3 riders, not fighting)". */
function mountOf(text: string, find: Find): NonNullable<Kind['mount']> {
  const [, name = text, aside = ''] =
    /^(.+?) ?\(([^()]*(?:rider|fight)[^()]*)\)$/i.exec(text) ?? [];
  const riders = Number(/\d+/.exec(aside)?.[0] ?? 1);
  return { creature: orRefuse(find(name)), riders, fights: !/\bno[nt]\b/i.test(aside) };
}

/** A name may hold a comma or an "and", so those part leaders only where it must be so. */
const leadersOf = (text: string, find: Find): Kind[] =>
  text
    .split(/ ?[;+] ?/)
    .flatMap((part) =>
      isProblem(attempt(() => kindOf(part, find))) ? part.split(/,? (?:and|&) |, ?/) : part,
    )
    .filter(Boolean)
    .map((name) => kindOf(name, find))
    .flatMap((kind) => several(kind.members ?? 1, () => kind));

/** Points whatever `work` refuses at one of the row's cells. */
function at<T>(row: ArmyRow, column: ListColumn, work: () => T): T {
  const result = attempt(work);
  return isProblem(result) ? refuse(result.problem, { cell: row.cell(column) }) : result;
}

function levyOf(row: ArmyRow, find: Find): Levy {
  const { side, members, riders } = row;
  const kind = at(row, 'creature', () => kindOf(row.creature, find));
  const mount = row.mount ? at(row, 'mount', () => mountOf(row.mount, find)) : kind.mount;
  if (!mount && (riders ?? 1) > 1)
    refuse('Riders is how many sit on each mount. Name the mount.', { cell: row.cell('mount') });
  return {
    ...kind,
    side,
    members: members === 'pc' ? 1 : (members ?? kind.members),
    pc: kind.pc || members === 'pc',
    mount: mount && { ...mount, riders: riders ?? mount.riders },
    second: row.second ? at(row, 'second', () => kindOf(row.second, find)) : undefined,
    leaders: at(row, 'leader', () => leadersOf(row.leader, find)),
  };
}

/** A gate, a tower or the like, unless the bestiary has a creature of that name. */
function objectsOf({ side, creature, members }: ArmyRow, find: Find, rules: EditionName) {
  const { objects } = editionOf({ rules }).map;
  const kind = OBJECT_KINDS.find((it) => it === creature.toLowerCase().replace(/s$/, ''));
  if (!objects || !kind || !isProblem(find(creature))) return null;
  const recruit = objects.recruit({ kind, ...objects.usual[kind] }, side);
  return { own: several(Number(members) || 1, () => recruit), beside: [] };
}

function wounded(unit: Unit, row: ArmyRow): Unit {
  const lost = row.wounds < 1 ? Math.floor(row.wounds * unit.hp) : row.wounds;
  if (lost < unit.hp) return { ...unit, hp: unit.hp - lost };
  const why = `Wounds must be less than the ${grouped(unit.hp)} hit points of ${unit.name}.`;
  return refuse(why, { cell: row.cell('wounds') });
}

function recruitsOf(row: ArmyRow, find: Find, rules: EditionName, battle?: Battle): Unit[] {
  const { hidden, arrival, orders } = row;
  const { own, beside } =
    objectsOf(row, find, rules) ?? serverOf(rules).recruits(levyOf(row, find), battle);
  const named = own.map((unit) => ({ ...wounded(unit, row), name: row.name || unit.name }));
  return [...named, ...beside].map((unit) => ({ ...unit, hidden, arrival, orders }));
}

export interface Occasion extends Omit<Sources, 'bestiaries'> {
  /** The battle to be joined, or else the rules if the DM has chosen them. */
  readonly battle?: Battle;
  readonly rules?: EditionName;
  /** The edition that wins a tie. */
  readonly likely?: EditionName;
}

/** The one in which the DM's own bestiaries have the most of the list's creatures, and then the library. */
function editionFor({ rows }: ArmyList, sources: Sources, likely = FIRST_EDITION): EditionName {
  let editions = [...new Set([likely, ...EDITION_NAMES])];
  for (const within of [{ bestiaries: sources.bestiaries }, sources]) {
    const misses: number[] = [];
    for (const rules of editions) {
      const find = finderOf(within, rules);
      const missed = rows.filter(
        (row) => !isProblem(row) && isProblem(attempt(() => levyOf(row, find))),
      );
      if (missed.length === 0) return rules;
      misses.push(missed.length);
    }
    editions = editions.filter((_, i) => misses[i] === Math.min(...misses));
    if (editions.length === 1 || !sources.library) break;
  }
  return editions[0] ?? likely;
}

/** Each row's recruits, or its problem. */
export function musterList(
  list: ArmyList,
  bestiaries: readonly Bestiary[],
  { battle, likely, ...occasion }: Occasion = {},
): MusteredList {
  const sources = { ...occasion, bestiaries };
  const rules = battle?.rules ?? occasion.rules ?? editionFor(list, sources, likely);
  const find = finderOf(sources, rules);
  return {
    rules,
    rows: list.rows.map((row) => {
      if (isProblem(row)) return row;
      const recruits = attempt(() => recruitsOf(row, find, rules, battle));
      return isProblem(recruits)
        ? { problem: recruits.problem, cell: recruits.cell ?? row.cell('members'), row: row.row }
        : { row: row.row, side: row.side, recruits };
    }),
  };
}

/** For a formula whose answer would be wrong without every row. */
export const everyRow = ({ rows }: MusteredList, parameter: string): MusteredRow[] =>
  rows.map((row) =>
    isProblem(row) ? refuse(`${parameter}, row ${row.row}: ${row.problem}`) : row,
  );
