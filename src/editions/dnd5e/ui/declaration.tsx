import { useEffect, useRef } from 'preact/hooks';
import type { Shift } from '../../../map/command';
import { shifted } from '../../../map/squares';
import { dispatch } from '../../../ui/battle/dispatch';
import { Button } from '../../../ui/kit/parts';
import { Card } from '../../../ui/map/parts';
import { abandonMove, moving, undeclared } from '../../../ui/map/state';
import type { MovePreview } from '../../edition-page';
import { enemiesNear } from '../map/moves';
import type { Battle5e, Unit5e } from '../rules/battle';

function declare(target?: string): void {
  const shift = undeclared.value?.shift;
  abandonMove();
  if (shift) dispatch({ ...shift, target });
}

export function finishMove5e(
  battle: Battle5e,
  unit: Unit5e,
  shift: Shift,
  { target }: MovePreview,
) {
  const place = shifted(unit.place, shift.dx, shift.dy);
  const [hex] = place;
  const beside = hex && unit.morale === 'steady' ? enemiesNear(battle, unit, hex, 1) : [];
  if (battle.round === 0) dispatch({ kind: 'place', unit: unit.id, place });
  else if (target || beside.length <= (battle.phase ? 0 : 1)) {
    dispatch({ ...shift, target: target ?? beside[0]?.id });
  } else {
    moving.value = { id: unit.id, by: { x: shift.dx, y: shift.dy } };
    undeclared.value = { shift, beside };
  }
}

export function Declaration({ battle }: { readonly battle: Battle5e }) {
  const [box, waiting] = [useRef<HTMLDivElement>(null), undeclared.value];
  useEffect(() => box.current?.querySelector('button')?.focus(), [waiting]);
  if (!waiting) return null;
  const bySides = battle.phase !== null;
  const says = bySides ? 'Declare an attack, or keep a hex of space.' : 'Whom do they attack?';
  return (
    <div ref={box}>
      <Card says={says} urgent>
        {waiting.beside.map(({ id, name }) => (
          <Button key={id} look="primary" onClick={() => declare(id)}>
            Attack {name}
          </Button>
        ))}
        <Button look="quiet" onClick={() => declare()}>
          No attack
        </Button>
        <Button look="quiet" onClick={abandonMove}>
          Cancel
        </Button>
      </Card>
    </div>
  );
}
