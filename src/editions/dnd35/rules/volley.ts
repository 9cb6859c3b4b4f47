import { amend } from '../../../core/amend';
import type { Point } from '../../../core/battle';
import { areAllies } from '../../../core/battle';
import type { Roll } from '../../../core/dice/dice';
import { forbid, remark } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { counted } from '../../../core/words';
import {
  checkRoom,
  NO_MODIFIERS,
  regimentOf,
  requireDistinct,
  spend,
  squaresOfOneSide,
  targetOf,
  weaponOf,
} from './attack';
import type { Unit35 } from './battle';
import type { CommandOf, Covered } from './command';
import { inMeleeWith } from './contact';
import type { Play35 } from './event';
import { landSalvo, planSalvo, type Salvo, type SalvoAim } from './hit';
import { learnRange, rangePenaltyAt, requireInRange, scatterDiceAt } from './range';
import { factorOf } from './unit';
import { does, is } from './wording';

/** By the d8, less 1. North is up the map. */
export const COMPASS: readonly (Point & { readonly name: string })[] = [
  { name: 'north', x: 0, y: -1 },
  { name: 'north-east', x: 1, y: -1 },
  { name: 'east', x: 1, y: 0 },
  { name: 'south-east', x: 1, y: 1 },
  { name: 'south', x: 0, y: 1 },
  { name: 'south-west', x: -1, y: 1 },
  { name: 'west', x: -1, y: 0 },
  { name: 'north-west', x: -1, y: -1 },
];

export const makeScatter = (squares: number, direction: number): string =>
  `${counted(squares, 'square')} ${COMPASS[direction - 1]?.name}`;

/** A12, A13: all that is settled before any die is rolled. */
export function aimVolley(play: Play35, command: CommandOf<'volley'>) {
  const attacker = learnRange(play, regimentOf(play, command.unit), command);
  const armed = weaponOf(attacker, 'ranged', command.weapon);
  const foe = command.engaged === undefined ? inMeleeWith(play.battle, attacker) : undefined;
  if (command.engaged || foe) {
    const melee = `${is(attacker)} sharing squares with ${foe?.name ?? 'an enemy'}`;
    forbid(play, 'A12', `${melee}, and a regiment cannot shoot from a melee.`);
  }
  const bands = requireInRange(play, attacker, armed, command.distance);
  const aim: SalvoAim = {
    manner: 'volley',
    attacker,
    armed,
    modifiers: command.modifiers ?? NO_MODIFIERS,
    rangePenalty: rangePenaltyAt(bands, command.distance),
    vantage: command.vantage,
  };
  return { aim, scatterDice: scatterDiceAt(bands, command.distance) };
}

/** One hit for each occupied square. */
export function planVolley(play: Play35, aim: SalvoAim, under: readonly Covered[]): Salvo[] {
  requireDistinct(under);
  const factor = factorOf(aim.attacker);
  let covered = squaresOfOneSide(play.battle, under);
  for (const { squares } of under) covered = Math.max(covered, squares);
  if (covered > factor) {
    const most = counted(factor, 'square');
    forbid(play, 'A12', `At Factor ${factor}, a volley covers ${most}, not ${covered}.`);
  }
  return under
    .filter(({ squares }) => squares > 0)
    .map(({ id, squares }) => {
      const target = targetOf(play.battle, id);
      checkRoom(play, 'A12', target, squares);
      return planSalvo(play, aim, target, squares);
    });
}

function rollScatter(play: Play35, unit: Unit35, count: number) {
  const roll: Roll = { purpose: 'scatter', by: unit };
  const faces = Array.from({ length: count }, () => play.dice.roll(4, roll));
  const squares = faces.reduce((sum, face) => sum + face - 1, 0);
  const direction = squares > 0 ? play.dice.roll(8, { purpose: 'direction', by: unit }) : 0;
  play.events.push({ kind: 'scatter', unit, faces, squares, direction });
  return { squares, direction };
}

export function volley(play: Play35, command: CommandOf<'volley'>): void {
  const { aim, scatterDice } = aimVolley(play, command);
  const { attacker } = aim;
  let under = command.targets;
  if (scatterDice > 0) {
    const { squares, direction } = rollScatter(play, attacker, scatterDice);
    if (squares > 0) {
      under =
        command.landed ??
        refuse(`The volley scatters ${makeScatter(squares, direction)}. What lies under it now?`, {
          question: { kind: 'scatter', squares, direction },
        });
    }
  }
  const salvos = planVolley(play, aim, under);
  if (salvos.length === 0) remark(play, `${does(attacker, 'hit')} only empty ground.`);
  let dealt = 0;
  for (const salvo of salvos) {
    const taken = landSalvo(play, salvo);
    if (!areAllies(attacker, salvo.target)) dealt += taken;
  }
  const spent = amend(play, attacker);
  spent.dealt += dealt;
  spend(play, spent, 'attacked');
}
