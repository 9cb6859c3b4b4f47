import type { MapSize, Point } from '../../../core/battle';
import { counted } from '../../../core/words';
import { enemiesOf, present } from '../../../map/board';
import { hexesWithin } from '../../../map/hexes';
import { dispatch } from '../../../ui/battle/dispatch';
import { Button } from '../../../ui/kit/parts';
import { Arrow, Card, Key } from '../../../ui/map/parts';
import { middleOn, outlineOf } from '../../../ui/map/paths';
import { acting } from '../../../ui/map/state';
import type { MapUi, RangeRing } from '../../edition-ui';
import type { Board5e } from '../map/map-rules';
import { footprintOf, MAP_5E } from '../map/map-rules';
import { flight, haltsOf, marchTo, shiftTo } from '../map/moves';
import type { Battle5e, Unit5e } from '../rules/battle';
import type { Command5e } from '../rules/command';
import { hexesLeft, rangeOf } from '../rules/march';
import { LEADER_RANGE, leadersOf } from '../rules/morale';
import { Declaration, finishMove5e } from './declaration';
import { emblemOf } from './emblem';

interface Props {
  readonly board: Board5e;
}

const { grid } = MAP_5E;

function Ground({ board, map, id }: Props & { map: MapSize; id: string | undefined }) {
  const { battle } = board;
  const unit = present(battle, id);
  if (!unit) return null;
  const near = (units: readonly { place: readonly Point[] }[], hexes: number) =>
    units.flatMap(({ place }) => place.flatMap((hex) => hexesWithin(hex, hexes, map)));
  const distinct = (hexes: Point[]) => [
    ...new Map(hexes.map((it) => [`${it.x} ${it.y}`, it])).values(),
  ];
  const moves = battle.phase !== 'combat' || unit.morale === 'routing';
  const spaced = battle.phase === 'move' ? near(enemiesOf(battle, unit), 1) : [];
  const led = near(leadersOf(unit).length > 0 ? [unit] : [], LEADER_RANGE);
  return (
    <>
      <path class="reach" d={outlineOf(grid, moves ? haltsOf(board, unit) : [])} />
      <path class="space" d={outlineOf(grid, distinct(spaced))} />
      <path class="leader" d={outlineOf(grid, led)} />
    </>
  );
}

function suggestedFlight(board: Board5e) {
  const unit = present(board.battle, acting.value?.id);
  const halt = unit && unit.morale === 'routing' && hexesLeft(unit) > 0 && flight(board, unit);
  return halt && halt.cost > 0 ? { unit, halt } : null;
}

function Flight({ board }: Props) {
  const way = suggestedFlight(board);
  if (!way) return null;
  return (
    <>
      <path class="flight" d={outlineOf(grid, [way.halt])} />
      <Arrow
        from={middleOn(grid, footprintOf(way.unit))}
        to={grid.centre(way.halt)}
        look="flight"
      />
    </>
  );
}

function FlightCard({ board }: Props) {
  const way = suggestedFlight(board);
  if (!way) return null;
  const { unit, halt } = way;
  const end = marchTo(board.battle, unit, halt).clear ? 'to safety, and a rally' : 'from the enemy';
  return (
    <Card says={`${unit.name}: routing, ${counted(halt.cost, 'hex', 'hexes')} ${end}.`} urgent>
      <Button look="primary" onClick={() => dispatch(shiftTo(unit, halt))}>
        Flee this way
      </Button>
    </Card>
  );
}

function rangesOf(unit: Unit5e, map: MapSize, weapon?: string): RangeRing[] {
  const { normal = Infinity, long = Infinity } = rangeOf(unit, weapon) ?? {};
  const within = (hexes: number) => unit.place.flatMap((hex) => hexesWithin(hex, hexes, map));
  const near = { cells: within(normal), words: 'range', accurate: true };
  return long > normal
    ? [near, { cells: within(long), words: 'long range', accurate: false }]
    : [near];
}

export const MAP_UI_5E: MapUi<Battle5e, Command5e> = {
  promise:
    'The map counts hexes for you: charges, range, the rout DC, leaders nearby and rallying.',
  advice: () => 'Drag onto an enemy to charge, or click it to aim.',
  counterOf: ({ lone }) => (lone ? 'token' : 'tile'),
  emblemOf,
  isShaken: ({ morale }) => morale === 'routing',
  rangesOf,
  finishMove: finishMove5e,
  Ground,
  Marks: Flight,
  Cards: ({ board }) => (
    <>
      <FlightCard board={board} />
      <Declaration battle={board.battle} />
    </>
  ),
  Keys: ({ battle }) => (
    <>
      {battle.phase === 'move' && <Key look="space">Must declare an attack</Key>}
      <Key look="leader">Within its leader's 4 hexes</Key>
    </>
  ),
};
