import { PlayersInside } from '../players/windows';
import { CaptionBox } from './caption';
import { Cards, Reserves } from './cards';
import { Field } from './field';
import { Legend } from './legend';
import { Palette } from './paint/palette';
import { NoMap } from './settings';
import { board, painting } from './state';
import { Toolbar, Zoom } from './toolbar';
import './map.css';

export const BattleMap = () => (
  <>
    <DmMap />
    <PlayersInside />
  </>
);

function DmMap() {
  const shown = board.value;
  if (!shown) return null;
  const { battle } = shown;
  const { map } = battle;
  if (!map) return <NoMap battle={battle} />;
  return (
    <>
      <Toolbar battle={battle} map={map} />
      <div class="map-body">
        {painting.value && <Palette />}
        <div class="map-stage">
          <Field board={shown} map={map} />
          <Zoom />
          <CaptionBox board={shown} />
          <Cards board={shown} />
        </div>
      </div>
      <Reserves battle={battle} />
      <Legend battle={battle} />
    </>
  );
}
