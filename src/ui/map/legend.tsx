import { type Battle, sidesOf } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { capitalized } from '../../core/words';
import { mapRulesOf } from '../../engine/edition';
import { isPresent } from '../../map/board';
import { GROUND_KINDS, GROUNDS } from '../../map/ground';
import { draft } from '../battle/draft';
import { uiOf } from '../edition-ui';
import { work } from './blocks';
import { EMBLEMS, EmblemIcon } from './emblems';
import { Swatch } from './land/symbols';
import { brush } from './paint/brush';
import { Key } from './parts';
import { acting, area, painting } from './state';

interface Props {
  readonly battle: Battle;
}

function adviceFor(battle: Battle): string {
  const [unit, command] = [acting.value, draft.value];
  if (area.value) return 'Click to place the spell, then cast it.';
  if (battle.round === 0) return 'Drag the armies into place, then roll initiative.';
  if (!unit) return 'The acting unit is off the map, so type its facts in the panel.';
  return uiOf(battle.rules).map.advice(unit, command);
}

function paintingHint(): string {
  const { ground, tool } = brush.value;
  const keys = 'Shift+drag pans. Keys: arrows move, Enter starts and ends a stroke.';
  if (tool === 'label') return `Click where the words go, or on a label to change it. ${keys}`;
  return `${capitalized(ground)}: ${GROUNDS[ground].says.toLowerCase()}. ${keys}`;
}

function hintFor(battle: Battle): string {
  if (painting.value) return paintingHint();
  if (work.value?.lost) return 'Keys: arrows pick a block, Space marks it, Enter saves.';
  if (work.value) return 'Keys: [ and ] pick a block, arrows move it, Enter saves.';
  const keys = 'Keys: arrows move, Shift+arrows aim, Enter confirms, [ and ] name each unit.';
  return `${adviceFor(battle)} Double-click a unit to act with it. ${keys}`;
}

/** The sides and the signs that are on this map, and no others. */
export function MapKey({ battle }: Props) {
  const [liveryOf, { grid, feet }] = [liveriesOf(battle), mapRulesOf(battle)];
  const fighters = battle.units.filter((unit) => isPresent(unit) && !unit.object);
  const emblems = new Set(fighters.map(uiOf(battle.rules).map.emblemOf));
  const grounds = GROUND_KINDS.filter(
    (kind) => kind !== 'open' && battle.terrain.some((row) => row.includes(GROUNDS[kind].sign)),
  );
  return (
    <>
      {sidesOf(battle)
        .slice(0, 6)
        .map((side) => (
          <span key={side} class="clip" style={{ color: liveryOf(side).ink }}>
            {liveryOf(side).mark} {side}
          </span>
        ))}
      {[...emblems].map((emblem) => (
        <span key={emblem}>
          <EmblemIcon emblem={emblem} /> {EMBLEMS[emblem].words}
        </span>
      ))}
      {grounds.map((kind) => (
        <span key={kind} title={GROUNDS[kind].says}>
          <Swatch kind={kind} /> {capitalized(kind)}
        </span>
      ))}
      <span>
        1 {grid.cell} = {feet} ft
      </span>
    </>
  );
}

export function Legend({ battle }: Props) {
  const { Keys } = uiOf(battle.rules).map;
  const hint = hintFor(battle);
  return (
    <div class="map-legend hint">
      <p id="map-hint" class="clip" title={hint}>
        {hint}
      </p>
      <p class="map-key">
        <MapKey battle={battle} />
        <Key look="reach">One move</Key>
        <Keys battle={battle} />
      </p>
    </div>
  );
}
