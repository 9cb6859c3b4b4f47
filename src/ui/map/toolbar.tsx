import { useState } from 'preact/hooks';
import type { Battle, MapSize } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { capitalized } from '../../core/words';
import { mapRulesOf } from '../../engine/edition';
import { AREA_SHAPES } from '../../map/areas';
import { present } from '../../map/board';
import { SHAPES } from '../../map/formation';
import { dispatch } from '../battle/dispatch';
import { Chips, NumberField } from '../kit/fields';
import { Button } from '../kit/parts';
import { showThePlayers } from '../players/windows';
import { startWork, work } from './blocks';
import { zoom } from './camera';
import { armiesOf, wholeOf } from './framing';
import { Icon, type IconName } from './icons';
import { letGo } from './mouse';
import { formAs } from './moves';
import { MapSettings } from './settings';
import { acting, area, areaSpell, chooseArea, painting } from './state';
import { frameMap } from './view';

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
      {blocks > 1 &&
        SHAPES.map((shape) => (
          <Button
            key={shape}
            look="quiet"
            label={`Form a ${shape}`}
            title={`Form a ${shape}`}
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

/** Its words give way to its icon in a narrow window. */
const Tool = (props: { icon: IconName; words: string; pressed?: boolean; onClick: () => void }) => (
  <Button
    look="quiet"
    label={props.words}
    title={props.words}
    pressed={props.pressed}
    onClick={props.onClick}
  >
    <Icon name={props.icon} />
    <span class="tool-words">{props.words}</span>
  </Button>
);

function togglePainting(): void {
  letGo();
  work.value = null;
  painting.value = !painting.value;
}

const PaintingBar = () => (
  <>
    <strong>Painting the terrain</strong>
    <span class="grow" />
    <Button look="quiet" onClick={togglePainting}>
      Done
    </Button>
  </>
);

export function Toolbar(props: Props) {
  const [open, setOpen] = useState(false);
  const unit = !painting.value && (present(props.battle, work.value?.id) ?? acting.value);
  const livery = unit && liveriesOf(props.battle)(unit.side);
  return (
    <div class="map-toolbar">
      <div class="unit-tools">
        {painting.value && <PaintingBar />}
        {unit && livery && (
          <strong class="clip" style={{ color: livery.ink }}>
            {livery.mark} {unit.name}
          </strong>
        )}
        {unit && !work.value && areaSpell.value && <AreaTools {...props} />}
        {unit && !work.value && !areaSpell.value && (
          <UnitTools id={unit.id} blocks={unit.place.length} />
        )}
      </div>
      <Tool icon="terrain" words="Terrain" pressed={painting.value} onClick={togglePainting} />
      <Tool icon="screen" words="Show the players" onClick={showThePlayers} />
      <Tool icon="settings" words="Map settings" pressed={open} onClick={() => setOpen(!open)} />
      {open && <MapSettings {...props} close={() => setOpen(false)} />}
    </div>
  );
}

export const Zoom = () => (
  <div class="map-zoom">
    <Tool icon="in" words="Zoom in" onClick={() => zoom(1 / 0.7)} />
    <Tool icon="out" words="Zoom out" onClick={() => zoom(0.7)} />
    <Tool icon="armies" words="Close in on the armies" onClick={() => frameMap(armiesOf)} />
    <Tool icon="whole" words="Fit" onClick={() => frameMap(wholeOf)} />
  </div>
);
