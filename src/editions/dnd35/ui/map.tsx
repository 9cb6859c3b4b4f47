import type { MapSize, Point } from '../../../core/battle';
import { liveriesOf } from '../../../core/colours';
import { counted, listed } from '../../../core/words';
import { soundBoardOf } from '../../../engine/edition';
import { isPresent, present } from '../../../map/board';
import { without } from '../../../map/formation';
import { FEET_A_SQUARE, reachPaces, squaresOf, squaresWithin } from '../../../map/squares';
import { dispatch } from '../../../ui/battle/dispatch';
import { latest } from '../../../ui/battle/store';
import { submit } from '../../../ui/battle/submit';
import { Button } from '../../../ui/kit/parts';
import { Arrow, Card, Glyphs, Key } from '../../../ui/map/parts';
import { middleOn, outlineOf } from '../../../ui/map/paths';
import { area, placed } from '../../../ui/map/state';
import type { MapUi, RangeRing } from '../../edition-ui';
import { patternOf, scattered } from '../map/aiming';
import { squaresInReach } from '../map/crossings';
import { blowsOwed, threatOf } from '../map/facts';
import type { Board35 } from '../map/map-rules';
import { footprintOf, MAP_35 } from '../map/map-rules';
import { opportunities, reshapingOpportunities } from '../map/moves';
import type { Battle35, Unit35 } from '../rules/battle';
import type { Command35 } from '../rules/command';
import { rangeBandsOf, rangePenaltyAt } from '../rules/range';
import type { Spell } from '../rules/spell';
import { isFriendly } from '../rules/spell-power';
import { canAct, isHelpless, isRegiment, speedOf } from '../rules/unit';
import { emblemOf } from './emblem';
import { Opportunities, offerOpportunities } from './opportunities';

interface Props {
  readonly board: Board35;
}

function Ground({ board, map, id }: Props & { map: MapSize; id: string | undefined }) {
  const { battle } = board;
  const [liveryOf, unit] = [liveriesOf(battle), present(battle, id)];
  const speed = unit && canAct(unit) ? Math.floor(speedOf(unit) / FEET_A_SQUARE) : 0;
  const left = unit ? speed - unit.thisTurn.moved : 0;
  const reached = unit && left > 0 ? squaresInReach(board, unit, left) : [];
  return (
    <>
      <path class="reach" d={outlineOf(MAP_35.grid, reached)} />
      {battle.units
        .filter((other) => isPresent(other) && threatOf(other) > 0)
        .map((other) => {
          const footprint = footprintOf(other);
          const within = squaresWithin(footprint, threatOf(other), map, reachPaces);
          const d = outlineOf(MAP_35.grid, without(within, squaresOf(footprint)));
          const { ink } = liveryOf(other.side);
          return <path key={other.id} class="threat" d={d} fill={ink} stroke={ink} />;
        })}
    </>
  );
}

/** Where the last volley was meant to fall, and where it did. */
function Scatter({ board: { battle } }: Props) {
  const action = latest.value;
  const volley = action?.asked.find((command) => command.kind === 'volley');
  const scatter = action?.events.find((event) => event.kind === 'scatter');
  if (!action || !volley || !scatter?.squares) return null;
  const grid = MAP_35.grid;
  // The sidebar's history is all of the battle on screen.
  const meant = patternOf(soundBoardOf(action.origin as typeof battle), volley);
  const fell = scattered(meant, scatter.squares, scatter.direction);
  const middle = (place: Point[]) => middleOn(grid, { place, blockSize: 1 });
  return meant.length === 0 ? null : (
    <g class="scatter">
      <path class="meant" d={outlineOf(grid, meant)} />
      <path class="fell" d={outlineOf(grid, fell)} />
      <Glyphs at={fell.map(grid.centre)} glyph="↓" size={0.7} fill="#1f1f1f" />
      <Arrow from={middle(meant)} to={middle(fell)} look="" />
    </g>
  );
}

/** What ending the turn is about to do, and the way to overrule it. */
function Blows({ board }: Props) {
  const { battle } = board;
  const unit = present(battle, battle.turn);
  const owed = (unit ? blowsOwed(board, unit) : []).flatMap((blow) =>
    blow.targets.map((target) => {
      const how = 'squares' in target ? counted(target.squares, 'square') : 'in reach';
      return `${present(battle, target.id)?.name} (${how})`;
    }),
  );
  if (owed.length === 0) return null;
  const whom = owed.length > 3 ? counted(owed.length, 'enemy', 'enemies') : listed(owed);
  return (
    <Card says={`Ending the turn hits ${whom}.`}>
      <Button onClick={() => dispatch({ kind: 'endTurn' })}>Roll and end the turn</Button>
      <Button look="quiet" onClick={() => submit({ commands: [{ kind: 'endTurn' }] })}>
        End it with no hits
      </Button>
    </Card>
  );
}

/** Until an area is placed the map cannot say who else stands in it. */
function Unplaced({ battle, spell }: { readonly battle: Battle35; readonly spell: Spell }) {
  if (isFriendly(spell.form)) return null;
  const justCast = latest.value?.asked[0]?.kind === 'spell';
  if (!area.value || placed.value || justCast || battle.round === 0) return null;
  const names = spell.targets.flatMap(({ id }) => present(battle, id)?.name ?? []);
  if (names.length === 0) return null;
  return <Card says={`Click to place ${spell.name}, or it touches only ${listed(names)}.`} />;
}

function rangesOf(unit: Unit35, map: MapSize, weapon?: string): RangeRing[] {
  const bands = rangeBandsOf(unit, weapon);
  if (!bands) return [];
  const squares = squaresWithin(footprintOf(unit), Math.floor(bands.longest / FEET_A_SQUARE), map);
  return Array.from({ length: bands.longest / bands.increment }, (_, i) => {
    const feet = (i + 1) * bands.increment;
    const accurate = feet <= bands.accurate || !isRegiment(unit);
    const words = [
      `${feet} ft`,
      i > 0 && `−${rangePenaltyAt(bands, feet)}`,
      !accurate && 'scatters',
    ];
    const cells = squares.filter(({ away }) => away * FEET_A_SQUARE <= feet);
    return { cells, words: words.filter(Boolean).join(', '), accurate };
  });
}

export const MAP_UI_35: MapUi<Battle35, Command35> = {
  promise:
    'The map counts squares for you: melee, reach, volleys, scatter and the areas of spells.',
  advice(unit, draft) {
    if (draft?.kind === 'volley') return 'Drag onto an enemy, or click where the volley falls.';
    if (isRegiment(unit)) return 'Drag onto an enemy, then end the turn to fight.';
    return 'Drag to move, and click an enemy to aim.';
  },
  counterOf: (unit) => (isRegiment(unit) ? 'blocks' : 'token'),
  emblemOf,
  isShaken: isHelpless,
  rangesOf,
  finishMove(battle, unit, shift, { by }) {
    if (dispatch(shift))
      offerOpportunities(unit.name, opportunities(soundBoardOf(battle), unit, by));
  },
  onReshaped: (battle, unit, place) =>
    offerOpportunities(unit.name, reshapingOpportunities(soundBoardOf(battle), unit, place)),
  Ground,
  Marks: Scatter,
  Cards: ({ board, draft }) => (
    <>
      <Blows board={board} />
      {draft?.kind === 'spell' && <Unplaced battle={board.battle} spell={draft} />}
      <Opportunities />
    </>
  ),
  Keys: () => (
    <>
      <Key look="threat">Threatened</Key>
      <Key look="melee">Shared</Key>
    </>
  ),
};
