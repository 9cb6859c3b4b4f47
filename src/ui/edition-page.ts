import type { Battle, Point } from '../core/battle';
import type { TypedRolls } from '../core/dice/physical';
import type { Odds } from '../core/odds';
import { ifFeasible } from '../core/odds';
import { lookUp } from '../editions/edition';
import type { Aim, EditionPage, MovePreview } from '../editions/edition-page';
import { PAGE_PARTS } from '../editions/page';
import type { Command } from '../engine/command';
import { soundBoardOf } from '../engine/edition';
import type { SpellArea } from '../map/areas';
import type { Board } from '../map/board';
import { present } from '../map/board';
import { isOn } from '../map/squares';

export const pageOf = ({ rules }: Pick<Battle, 'rules'>) =>
  lookUp<EditionPage<Battle, Command>>(PAGE_PARTS, rules);

/** Empty for a command that harms nobody or is half filled in. */
export const oddsOf = (battle: Battle, command: Command): Odds =>
  ifFeasible(() => pageOf(battle).odds(battle, command)) ?? [];

export const withFacts = (battle: Battle, command: Command): Command =>
  battle.map ? pageOf(battle).withFacts(soundBoardOf(battle), command) : command;

/** A fresh draft turned on whoever is within the unit's reach, and with its facts. */
export function withTargets(battle: Battle, command: Command): Command {
  if (!battle.map) return command;
  const [page, board] = [pageOf(battle), soundBoardOf(battle)];
  return page.withFacts(board, page.withTargets(board, command));
}

export const onGround = (battle: Battle, command: Command): Command =>
  battle.map ? pageOf(battle).onGround(soundBoardOf(battle), command) : command;

export function ordersFor(battle: Battle, command: Command, rolls: TypedRolls = {}): Command[] {
  const [page, board] = [pageOf(battle), soundBoardOf(battle)];
  return page.orders(board, page.onGround(board, command), rolls);
}

export function previewMove(board: Board, id: string, by: Point): MovePreview | null {
  const unit = present(board.battle, id);
  return unit && pageOf(board.battle).previewMove(board, unit, by);
}

export function aimAt(
  board: Board,
  id: string,
  draft: Command,
  area: SpellArea | null,
  spot: Point,
): Aim | null {
  const { battle, footprints } = board;
  const unit = present(battle, id);
  if (!unit || !battle.map || !isOn(footprints.rules.grid.cellAt(spot), battle.map)) return null;
  return pageOf(battle).aim(board, unit, draft, area, spot);
}
