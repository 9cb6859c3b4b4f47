import { unitOf } from '../../../core/battle';
import { endEffect } from '../../../core/effects/lasting';
import type { Handlers } from '../../../core/play';
import { attack } from './attack';
import type { Play5e } from './battle';
import { damage, giveEffect, heal } from './by-hand';
import type { Command5e } from './command';
import { march } from './march';
import { fellLeader, rally, testRout } from './morale';
import { learn } from './powers';
import { merge, recruit } from './ranks';
import { changeSettings } from './settings';
import { cast } from './spell';
import { transfer } from './transfer';
import { begin5e, endTurn5e, passWithinSide } from './turns';

/** By sides, the turn points at the next unit once this one has acted. */
const inTurn =
  <C extends { readonly unit: string }>(act: (play: Play5e, command: C) => void) =>
  (play: Play5e, command: C) => {
    act(play, command);
    passWithinSide(play, command.unit);
  };

export const HANDLERS_5E: Handlers<Play5e, Command5e> = {
  begin: begin5e,
  endTurn: endTurn5e,
  attack: inTurn(attack),
  march: inTurn(march),
  spell: inTurn(cast),
  routTest: testRout,
  rally,
  leaderFalls: fellLeader,
  transfer,
  damage,
  heal,
  learn,
  recruit,
  merge,
  addEffect: giveEffect,
  endEffect: (play, { unit, name }) => endEffect(play, unitOf(play.battle, unit), name),
  settings: changeSettings,
};
