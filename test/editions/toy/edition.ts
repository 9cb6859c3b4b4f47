// A third edition, as small as one can be: bands on hexes that hit for a d6.

import { amend, amendThisTurn } from '../../../src/core/amend';
import { emptyBattle, IDLE, isAfield, recruitOf, unitOf } from '../../../src/core/battle';
import { command, sharedCommands, text } from '../../../src/core/command';
import { remark } from '../../../src/core/play';
import { tellInitiative } from '../../../src/core/story';
import { begin, endTurn } from '../../../src/core/turns';
import { holderOf } from '../../../src/map/board';
import { HEXES } from '../../../src/map/grid';
import { hexDistance, hexesAround } from '../../../src/map/hexes';
import { mapRules } from '../../../src/map/map-rules';
import { chooseFoe } from '../../../src/tactics/open-field';

const copy = (value) => ({ ...value });

export const band = (name, side, hp) => ({
  ...recruitOf(name, side, 0),
  hp,
  fullHp: hp,
  origin: null,
  thisTurn: IDLE,
});

function changeHp(play, id, by) {
  const unit = amend(play, unitOf(play.battle, id));
  unit.hp = Math.max(0, Math.min(unit.fullHp, unit.hp + by));
  remark(play, `${unit.name} now at ${unit.hp}.`);
}

const map = mapRules({
  grid: HEXES,
  feet: 30,
  singleCell: true,
  leastMap: { width: 12, height: 8 },
  blocksOf: () => 1,
  strideOf: () => 1,
  blockSizeOf: () => 1,
  onShift: (play, unit) => remark(play, `${unit.name} step forward.`),
});

function act(simulation, unit) {
  const { battle } = simulation;
  const foe = chooseFoe(simulation, unit, (_, a, b) => (battle.map ? map.gapOf(a, b) : 1));
  if (!foe || unit.thisTurn.attacked) return;
  if (!battle.map || map.gapOf(unit, foe) === 1) {
    simulation.give({ kind: 'bonk', unit: unit.id, target: foe.id });
    return;
  }
  const [[from], [goal]] = [unit.place, foe.place];
  const to = hexesAround(from).find(
    (hex) => hexDistance(hex, goal) < hexDistance(from, goal) && !holderOf(battle, hex),
  );
  if (to) simulation.give({ kind: 'shift', unit: unit.id, dx: to.x - from.x, dy: to.y - from.y });
}

export const toy = {
  name: 'toy',
  commands: [...sharedCommands, command('bonk', { unit: text, target: text })],
  handlers: {
    begin,
    endTurn,
    damage: (play, { unit, amount }) => changeHp(play, unit, -amount),
    heal: (play, { unit, amount }) => changeHp(play, unit, amount),
    bonk(play, { unit, target }) {
      const by = amend(play, unitOf(play.battle, unit));
      amendThisTurn(play, by).attacked = true;
      changeHp(play, target, -play.dice.roll(6, { purpose: 'damage', by }));
    },
  },
  copier: { battle: copy, unit: copy, thisTurn: copy },
  idle: IDLE,
  onRoundStart: (play) => remark(play, `Bout ${play.battle.round}.`),
  onTurnStart(play, unit) {
    remark(play, `${unit.name} are up.`);
    return true;
  },
  newBattle: (seed) => emptyBattle('toy', seed),
  upkeep() {},
  tell: tellInitiative,
  standing: ({ hp, fullHp }) => ({
    ...{ hp, fullHp, alive: hp, members: fullHp, fallen: hp <= 0 },
    ...{ figures: '', states: [], mark: null, cr: null },
  }),
  headCounts: () => [1, 100],
  resized: (unit, members) => ({ ...unit, hp: members, fullHp: members }),
  rematch: ({ units }) => units.map(({ name, side, fullHp }) => band(name, side, fullHp)),
  survivors: ({ units }) =>
    units.filter(isAfield).map(({ name, side, hp }) => band(name, side, hp)),
  map,
  tactics: {
    actors: (battle) => battle.units.filter(({ id }) => id === battle.turn),
    act,
    stride: () => 30,
    halt: () => 30,
    alive: ({ hp }) => hp,
    isPc: () => false,
    work: { base: 500, aUnit: 50 },
  },
};
