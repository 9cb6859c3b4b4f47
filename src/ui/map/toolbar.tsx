import { useState } from 'preact/hooks';
import { type MapSize, sidesOf } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { capitalized } from '../../core/words';
import { AREA_SHAPES } from '../../engine/map/areas';
import { feetACell } from '../../engine/map/deploy';
import { present } from '../../engine/map/figures';
import { SHAPES } from '../../engine/map/formation';
import type { AnyBattle } from '../../engine/rules';
import { isRegiment } from '../../rules35/unit';
import { draft } from '../battle/draft';
import { issue } from '../battle/issue';
import { Chips, NumberField } from '../kit/fields';
import { Button } from '../kit/parts';
import { startWork, work } from './blocks';
import { zoom } from './camera';
import { fitMap } from './input';
import { formAs } from './moves';
import { MapSettings } from './settings';
import { acting, area, areaSpell, chooseArea } from './state';

interface Props {
  readonly battle: AnyBattle;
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
          step={feetACell(battle)}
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
      <Button look="quiet" onClick={() => issue({ kind: 'place', unit: id, place: [] })}>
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

function adviceFor(battle: AnyBattle): string {
  const [unit, command] = [acting.value, draft.value];
  if (area.value) return 'Click to place the spell, then cast it.';
  if (battle.round === 0) return 'Drag the armies into place, then roll initiative.';
  if (!unit) return 'The acting unit is off the map, so type its facts in the panel.';
  if (battle.rules === '5e') return 'Drag onto an enemy to charge, or click it to aim.';
  if (command?.kind === 'volley') return 'Drag onto an enemy, or click where the volley falls.';
  if ('base' in unit && isRegiment(unit)) return 'Drag onto an enemy, then end the turn to fight.';
  return 'Drag to move, and click an enemy to aim.';
}

function hintFor(battle: AnyBattle): string {
  if (work.value?.lost) return 'Keys: arrows pick a block, Space marks it, Enter saves.';
  if (work.value) return 'Keys: [ and ] pick a block, arrows move it, Enter saves.';
  const keys = 'Keys: arrows move, Shift+arrows aim, Enter confirms.';
  return `${adviceFor(battle)} Double-click a unit to act with it. ${keys}`;
}

const Key = ({ look, children }: { readonly look: string; readonly children: string }) => (
  <span>
    <i class={`swatch ${look}`} />
    {children}
  </span>
);

export function Legend({ battle }: Props) {
  const liveryOf = liveriesOf(battle);
  const hexes = battle.rules === '5e';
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
        {!hexes && <Key look="threat">Threatened</Key>}
        {!hexes && <Key look="melee">Shared</Key>}
        {hexes && battle.phase === 'move' && <Key look="space">Must declare an attack</Key>}
        {hexes && <Key look="leader">Within its leader's 4 hexes</Key>}
        <span>
          1 {hexes ? 'hex' : 'square'} = {feetACell(battle)} ft
        </span>
      </p>
    </div>
  );
}
