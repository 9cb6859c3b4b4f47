import { useState } from 'preact/hooks';
import type { Battle } from '../../core/battle';
import { type MapSize, sidesOf } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { capitalized } from '../../core/words';
import { mapRulesOf } from '../../engine/edition';
import { AREA_SHAPES } from '../../map/areas';
import { present } from '../../map/board';
import { SHAPES } from '../../map/formation';
import { dispatch } from '../battle/dispatch';
import { draft } from '../battle/draft';
import { uiOf } from '../edition-ui';
import { Chips, NumberField } from '../kit/fields';
import { Button } from '../kit/parts';
import { startWork, work } from './blocks';
import { zoom } from './camera';
import { fitMap } from './input';
import { formAs } from './moves';
import { Key } from './parts';
import { MapSettings } from './settings';
import { acting, area, areaSpell, chooseArea } from './state';

interface Props {
  readonly battle: Battle;
  readonly map: MapSize;
}

const LONGEST_AREA = 500;

function AreaTools({ battle }: Props) {
  const { kind = 'none', feet = 20 } = area.value ?? {};
  const shapes = AREA_SHAPES.map((value) => ({ value, label: capitalized(value) }));
  return (
    <>
      <Chips
        label="The spell's area"
        value={kind}
        options={[{ value: 'none', label: 'One target' }, ...shapes]}
        onChange={(chosen) => chooseArea(chosen === 'none' ? null : { kind: chosen, feet })}
      />
      {kind !== 'none' && (
        <NumberField
          label={kind === 'burst' ? 'Radius (ft)' : 'Length (ft)'}
          value={feet}
          min={0}
          max={LONGEST_AREA}
          step={mapRulesOf(battle).feet}
          onChange={(size = 0) =>
            chooseArea({ kind, feet: Math.max(0, Math.min(LONGEST_AREA, size)) })
          }
        />
      )}
    </>
  );
}

function UnitTools({ id, blocks }: { readonly id: string; readonly blocks: number }) {
  return (
    <>
      {blocks > 1 && <span class="hint">Form a</span>}
      {blocks > 1 &&
        SHAPES.map((shape) => (
          <Button
            key={shape}
            look="quiet"
            label={`Form a ${shape}`}
            onClick={() => formAs(id, shape)}
          >
            {capitalized(shape)}
          </Button>
        ))}
      {blocks > 1 && (
        <Button look="quiet" title="Move one block at a time" onClick={() => startWork(id, null)}>
          Reshape
        </Button>
      )}
      <Button look="quiet" onClick={() => dispatch({ kind: 'place', unit: id, place: [] })}>
        Take off the map
      </Button>
    </>
  );
}

export function Toolbar(props: Props) {
  const [open, setOpen] = useState(false);
  const unit = present(props.battle, work.value?.id) ?? acting.value;
  const livery = unit && liveriesOf(props.battle)(unit.side);
  return (
    <div class="map-toolbar">
      {unit && livery && (
        <strong class="clip" style={{ color: livery.ink }}>
          {livery.mark} {unit.name}
        </strong>
      )}
      {unit && !work.value && areaSpell.value && <AreaTools {...props} />}
      {unit && !work.value && !areaSpell.value && (
        <UnitTools id={unit.id} blocks={unit.place.length} />
      )}
      <span class="grow" />
      <Button look="quiet" label="Zoom out" onClick={() => zoom(0.7)}>
        −
      </Button>
      <Button look="quiet" label="Zoom in" onClick={() => zoom(1 / 0.7)}>
        +
      </Button>
      <Button look="quiet" title="Show the whole map" onClick={fitMap}>
        Fit
      </Button>
      <Button look="quiet" pressed={open} onClick={() => setOpen(!open)}>
        Map settings
      </Button>
      {open && <MapSettings {...props} close={() => setOpen(false)} />}
    </div>
  );
}

function adviceFor(battle: Battle): string {
  const [unit, command] = [acting.value, draft.value];
  if (area.value) return 'Click to place the spell, then cast it.';
  if (battle.round === 0) return 'Drag the armies into place, then roll initiative.';
  if (!unit) return 'The acting unit is off the map, so type its facts in the panel.';
  return uiOf(battle.rules).map.advice(unit, command);
}

function hintFor(battle: Battle): string {
  if (work.value?.lost) return 'Keys: arrows pick a block, Space marks it, Enter saves.';
  if (work.value) return 'Keys: [ and ] pick a block, arrows move it, Enter saves.';
  const keys = 'Keys: arrows move, Shift+arrows aim, Enter confirms.';
  return `${adviceFor(battle)} Double-click a unit to act with it. ${keys}`;
}

export function Legend({ battle }: Props) {
  const liveryOf = liveriesOf(battle);
  const { Keys } = uiOf(battle.rules).map;
  return (
    <div class="map-legend hint">
      <p id="map-hint">{hintFor(battle)}</p>
      <p class="keys">
        {sidesOf(battle)
          .slice(0, 6)
          .map((side) => (
            <span key={side} class="clip" style={{ color: liveryOf(side).ink }}>
              {liveryOf(side).mark} {side}
            </span>
          ))}
        <Key look="reach">One move</Key>
        <Keys battle={battle} />
        <span>
          1 {mapRulesOf(battle).grid.cell} = {mapRulesOf(battle).feet} ft
        </span>
      </p>
    </div>
  );
}
