import { useId } from 'preact/hooks';
import { type Battle, isAfield, isStanding, type Unit } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import type { ObjectKind } from '../../core/objects';
import { mapRulesOf } from '../../engine/edition';
import { squaresOf } from '../../map/squares';
import { classes } from '../kit/parts';
import { outlineOf } from './paths';

const TIMBER = { fill: '#b98a4e', joints: 'M.125 0v1M.375 0v1M.625 0v1M.875 0v1' };

/** What each is made of: a colour, and the lines across one cell of it. */
const MATERIALS: Readonly<Record<ObjectKind, typeof TIMBER>> = {
  gate: { fill: '#96662f', joints: 'M0 0l1 1M1 0 0 1M0 0h1' },
  tower: { fill: '#aaa397', joints: 'M0 .25h1M0 .75h1M.25 .25v.5M.75 0v.25M.75 .75v.25' },
  bridge: TIMBER,
  wagon: TIMBER,
};

function Structure({ battle, unit, kind }: { battle: Battle; unit: Unit; kind: ObjectKind }) {
  const [id, { grid, footprintOf }] = [useId(), mapRulesOf(battle)];
  const [{ fill, joints }, { ink }] = [MATERIALS[kind], liveriesOf(battle)(unit.side)];
  const d = outlineOf(grid, squaresOf(footprintOf(unit)));
  if (!isAfield(unit)) {
    return (
      <path class={classes('object', isStanding(unit) ? 'open' : 'ruined')} d={d} stroke={ink} />
    );
  }
  return (
    <g class={classes('counter', unit.hidden && 'hidden')}>
      <pattern id={id} width="1" height="1" patternUnits="userSpaceOnUse">
        <rect width="1" height="1" fill={fill} />
        <path d={joints} stroke="#0007" stroke-width=".05" />
      </pattern>
      <path class="object" d={d} fill={`url(#${id})`} stroke={ink} />
    </g>
  );
}

/** Gates, towers and the like. One that is open or destroyed leaves its outline. */
export const Objects = ({ battle, units }: { battle: Battle; units: readonly Unit[] }) => (
  <g>
    {units.map(
      (unit) =>
        unit.object && (
          <Structure key={unit.id} battle={battle} unit={unit} kind={unit.object.kind} />
        ),
    )}
  </g>
);
