import type { AnyBattle } from '../../engine/rules';
import { CaptionBox } from './caption';
import { Cards, Reserves } from './cards';
import { Field } from './field';
import { NoMap } from './settings';
import { scene } from './state';
import { Legend, Toolbar } from './toolbar';
import './map.css';

export function BattleMap(props: { readonly battle: AnyBattle }) {
  const battle = scene.value ?? props.battle;
  const { map } = battle;
  if (!map) return <NoMap battle={battle} />;
  return (
    <>
      <Toolbar battle={battle} map={map} />
      <div class="map-stage">
        <Field battle={battle} map={map} />
        <CaptionBox battle={battle} />
        <Cards battle={battle} />
      </div>
      <Reserves battle={battle} />
      <Legend battle={battle} map={map} />
    </>
  );
}
