import fc from 'fast-check';
import { findUnit, isFighter, unitOf } from '../../src/core/battle';
import { attempt, isProblem, orRefuse } from '../../src/core/problem';
import { hasActed } from '../../src/core/turns';
import { leastHpOf } from '../../src/editions/dnd35/rules/losses';
import { reachOf } from '../../src/editions/dnd35/rules/unit';
import { autoPlay } from '../../src/engine/auto-play';
import { boardOf, editionOf, mapRulesOf, soundBoardOf, standingOf } from '../../src/engine/edition';
import { perform, performOne } from '../../src/engine/order';
import { reportOf } from '../../src/engine/report';
import { hasEnemies } from '../../src/engine/simulate';
import { caughtUp } from '../../src/engine/step';
import { isPresent, takesRoom } from '../../src/map/board';
import { gapBetween, reachPaces } from '../../src/map/squares';
import { makePlace } from '../../src/storage/codecs/places';
import { readUnit, sourceOf, writeUnit } from '../../src/storage/tab/fields';
import { planOf } from '../../src/storage/tab/plan';
import { ordersFor, pageOf, withTargets } from '../../src/ui/edition-page';
import { cellsOf } from '../map/brute';
import { onWildGround } from '../map/ground';
import { EDITIONS, startGame } from '../storage/support';
import { deployed } from '../support/armies';
import { battles5e } from '../support/battles5e';
import { battles35 } from '../support/generate35';

// Play as a DM's: the panel, auto-play, the roster and typing in cells, in any order.

const choices = fc.array(fc.array(fc.noBias(fc.nat(9999)), { minLength: 3, maxLength: 3 }), {
  minLength: 40,
  maxLength: 60,
});
const pick = (items, n) => items[n % items.length];

/** Types in a unit's row, and reads it back as the next action would. */
function typed(battle, unit, header, value) {
  const { layout } = planOf(battle.rules);
  const cells = new Map(writeUnit(layout, unit)).set(header, value);
  const units = battle.units.map((it) => (it === unit ? readUnit(layout, sourceOf(cells)) : it));
  return caughtUp({ ...battle, units }, 'followEdits').battle;
}

function handEdit(battle, unit, n) {
  const hp = (n % (standingOf(unit, battle).fullHp + 40)) - 10;
  const strength = battle.rules === '5e' ? ['Left', `${hp} hp`] : ['HP', n % 2 ? hp : n % 12];
  const place = pick(battle.units, n).place;
  return pick(
    [
      strength,
      strength,
      ['Init', n % 25],
      ['Withdrawn', ''],
      ['Place', makePlace(place.slice(0, 1))],
    ],
    n >> 3,
  );
}

/** The commands of one click, or none. */
function clickFor(battle, [kind, who, n]) {
  const [unit, acting] = [pick(battle.units, who), findUnit(battle, battle.turn)];
  const auto = (stretch) =>
    hasEnemies(battle) && stretch.unit !== null
      ? orRefuse(autoPlay(battle, stretch)).order.commands
      : [];
  const orders = (command) => attempt(() => ordersFor(battle, command));
  const panel = () => {
    const fresh = acting && !acting.thisTurn.attacked && !acting.thisTurn.cast;
    const first = fresh && pageOf(battle).firstChoice(battle, acting);
    return first ? orders(withTargets(battle, first)) : [];
  };
  const clicks = [
    panel,
    panel,
    () => orders({ kind: 'endTurn' }),
    () => auto({ unit: battle.turn }),
    () => auto({ unit: battle.turn }),
    () => auto({ unit: unit.id }),
    () => auto('side'),
    () => auto('round'),
    () => [{ kind: 'delay' }],
    () => [{ kind: 'edit', unit: (n % 2 && battle.turn) || unit.id, initiative: n % 25 }],
    () => [{ kind: 'edit', unit: unit.id, withdrawn: !unit.withdrawn }],
    () => [
      {
        kind: 'join',
        units: editionOf(battle)
          .rematch(battle)
          .slice(0, 1)
          .map((it) => ({ ...it, place: [] })),
      },
    ],
    () => (battle.units.length > 3 ? [{ kind: 'remove', unit: unit.id }] : []),
    () => [
      { kind: 'damage', unit: unit.id, amount: n % 2 ? n % 40 : Math.max(1, unit.hp - (n % 12)) },
    ],
    () => [{ kind: 'heal', unit: unit.id, amount: n % 40 }],
    () =>
      orders({ kind: 'shift', unit: battle.turn ?? unit.id, dx: (n % 9) - 4, dy: (who % 5) - 2 }),
  ];
  const commands = pick(clicks, kind)();
  return isProblem(commands) ? [] : commands;
}

/** Follows the events of a round, apart from the engine's own lists. */
function referee(tally) {
  let [turns, actions, excused] = [[], [], new Set()];
  return (before, command, { battle, events }) => {
    const acting = findUnit(before, before.turn);
    const lowered =
      command.kind === 'endTurn' && acting?.initiative < before.count && !hasActed(acting);
    if (command.kind === 'delay' || lowered) turns = turns.filter((id) => id !== before.turn);
    for (const unit of before.units) if (unit.effects?.length > 0) excused.add(unit.id);
    for (const unit of battle.units)
      if (unit.origin && !findUnit(before, unit.id)) excused.add(unit.id);
    if (['volley', 'strike', 'spell', 'attack'].includes(command.kind) && !command.opportunity) {
      const action = `${command.unit}/${command.by}/${command.kind === 'spell' && battle.rules === '5e'}`;
      expect(actions).not.toContain(action);
      actions.push(action);
    }
    for (const event of events) {
      if (event.kind === 'round' || event.kind === 'roundBegan') {
        const owed = before.units.filter(
          ({ id }) => isFighter(unitOf(battle, id)) && !excused.has(id),
        );
        if (!before.phase) expect(turns).toEqual(expect.arrayContaining(owed.map(({ id }) => id)));
        [turns, actions, excused] = [[], [], new Set()];
        tally.rounds++;
      } else if (event.kind === 'turn' || (event.kind === 'turnBegan' && !event.phase)) {
        expect(turns).not.toContain(event.unit.id);
        turns.push(event.unit.id);
      } else if (battle.map) expectInReach(battle, command, event, tally);
    }
  };
}

function expectInReach(battle, command, event, tally) {
  const { attacker, target, manner } = event.salvo ?? event.plan ?? event;
  const close = manner
    ? manner !== 'volley'
    : !command.ranged && (event.plan || command.distance === undefined);
  if (!attacker || !close || command.opportunity || !attacker.place[0] || !target.place[0]) return;
  const { footprintOf, gapOf } = mapRulesOf(battle);
  tally.blows++;
  if (battle.rules === '5e') expect(gapOf(attacker, target)).toBeLessThanOrEqual(1);
  else {
    const gap = gapBetween(footprintOf(attacker), footprintOf(target), reachPaces);
    expect(gap).toBeLessThanOrEqual(
      manner === 'melee' ? Number(target.object !== null) : reachOf(attacker) / 5,
    );
  }
}

function expectClearGround(battle) {
  const { footprintOf, singleCell } = mapRulesOf(battle);
  const cells = battle.units
    .filter((unit) => isPresent(unit) && takesRoom(unit))
    .flatMap((unit) =>
      cellsOf(footprintOf(unit)).map((cell) => JSON.stringify([cell, singleCell || unit.side])),
    );
  expect(new Set(cells).size).toBe(cells.length);
}

const sum = (items, figure) => items.reduce((total, item) => total + figure(item), 0);
const headsIn = (battle) => sum(reportOf(battle), ({ survivors, losses }) => survivors + losses);
const lossesIn = (battle) => sum(reportOf(battle), ({ losses }) => losses);
const hpIn = ({ units }) => sum(units, ({ hp }) => hp);

test.each([
  ['3.5e', battles35],
  ['5e', battles5e],
])('generated %s play keeps every promise', (rules, battles) => {
  const tally = { rounds: 0, blows: 0 };
  const property = fc.property(battles, fc.noBias(fc.nat(9999)), choices, (start, seed, all) => {
    const field = [start, deployed(start), onWildGround(start, Math.floor(seed / 3))][seed % 3];
    let { battle } = perform(field, { commands: [{ kind: 'begin' }] });
    const follow = referee(tally);
    follow(
      { ...battle, units: [] },
      {},
      { battle, events: battle.phase ? [] : [{ kind: 'turn', unit: { id: battle.turn } }] },
    );
    for (const choice of all) {
      const heads = headsIn(battle);
      if (choice[0] % 7 === 0) {
        const unit = pick(battle.units, choice[1]);
        battle = typed(battle, unit, ...handEdit(battle, unit, choice[2]));
        expect(headsIn(battle)).toBe(heads);
        battle = soundBoardOf(battle).battle;
        continue;
      }
      const commands = clickFor(battle, choice);
      const done = perform(battle, { commands });
      if (isProblem(done)) continue;
      let before = battle;
      for (const command of commands) {
        const outcome = performOne(boardOf(before), command, (dice) => dice);
        follow(before, command, outcome);
        expectClearGround(outcome.battle);
        if (rules === '3.5e' && command.kind === 'damage') {
          const unit = unitOf(before, command.unit);
          expect(hpIn(before) - hpIn(outcome.battle)).toBe(
            Math.min(command.amount, unit.hp - leastHpOf(unit)),
          );
        }
        before = outcome.battle;
      }
      follow(before, {}, { battle: done.battle, events: [] });
      const kind = commands[0]?.kind;
      if (kind === 'remove') expect(lossesIn(done.battle)).toBeGreaterThanOrEqual(lossesIn(battle));
      else if (kind !== 'join') expect(headsIn(done.battle)).toBe(heads);
      expect(done.story.line).not.toMatch(/\d -?\d/);
      battle = done.battle;
    }
  });
  fc.assert(property, {
    seed: 13,
    numRuns: 54,
    endOnFailure: true,
  });
  expect(tally.rounds).toBeGreaterThan(80);
  expect(tally.blows).toBeGreaterThan(30);
});

test.each(EDITIONS)('the tab, the sidebar and the report agree in $rules', (edition) => {
  const property = fc.property(edition.generatedArmies, choices, (units, all) => {
    const game = startGame(edition, { units });
    for (const choice of all.slice(0, 12)) {
      const { battle } = game.view();
      const commands = clickFor(battle, choice.with(0, choice[0] % 2 ? 13 : choice[0]));
      if (commands.length > 0) game.order(...commands);
    }
    const { battle } = game.view();
    const [headers, ...rows] = game.tab.values().slice(2);
    let alive = 0;
    for (const unit of battle.units) {
      const { figures, members, ...standing } = standingOf(unit, battle);
      const shown = rows.find((row) => row[headers.indexOf('ID')] === unit.id)[
        headers.indexOf('Alive')
      ];
      if (members > 1) expect(figures.split(/ units| · /)[0]).toBe(shown);
      alive +=
        standing.alive + sum(editionOf(battle).heroesIn?.(unit) ?? [], ({ fallen }) => !fallen);
    }
    const gone = sum(battle.departed, ({ survivors }) => survivors);
    expect(sum(reportOf(battle), ({ survivors }) => survivors)).toBe(alive + gone);
  });
  fc.assert(property, { seed: 13, numRuns: 4 });
});
