import { findUnit } from '../../../core/battle';
import { counted } from '../../../core/words';
import { ActionForm } from '../../../ui/battle/action-form';
import { CheckField, NumberField, SelectField } from '../../../ui/kit/fields';
import { Hint, Row } from '../../../ui/kit/parts';
import { enemiesOf } from '../page/choices';
import type { CommandOf } from '../rules/command';
import { chargesBy, hexesLeft } from '../rules/march';
import { RALLY_RANGE } from '../rules/morale';
import { cancelsCharge } from '../rules/muster';
import type { FormProps } from './fields';

export function MoveForm({ battle, unit, draft, edit, propose }: FormProps<CommandOf<'march'>>) {
  const routing = unit.morale === 'routing';
  const target = findUnit(battle, draft.target ?? null);
  const enemies = enemiesOf(battle, unit).map(({ id, name }) => ({ value: id, label: name }));
  const charging = chargesBy(unit, target ?? null, draft);
  // The map says who is beside the unit at the end, and the target may be too far off.
  const closes = target && (draft.beside?.includes(target.id) ?? true);
  const verb = closes ? (draft.hexes > 0 ? 'Move and declare' : 'Declare') : 'Move';
  return (
    <ActionForm command={draft} plain verb={routing ? 'Flee' : verb}>
      <Row>
        <NumberField
          label="Hexes"
          narrow
          required
          min={0}
          max={10_000}
          value={draft.hexes}
          onChange={(hexes = 0) => edit({ ...draft, hexes })}
        />
        {!routing && (
          <SelectField
            label="To attack"
            value={draft.target ?? ''}
            options={[{ value: '', label: 'Nobody' }, ...enemies]}
            onChange={(id) =>
              propose({ kind: 'march', unit: unit.id, hexes: draft.hexes, target: id || undefined })
            }
          />
        )}
      </Row>
      <Hint>
        {counted(hexesLeft(unit), 'hex', 'hexes')} left this turn.
        {battle.phase && !routing && !target && ' With no attack, keep a hex from every enemy.'}
        {target && !closes && ` That is not enough to reach ${target.name}.`}
        {battle.map && !routing && !closes && ' Drag its counter to choose the hex.'}
      </Hint>
      {closes && (
        <CheckField
          label="Charging"
          value={charging}
          hint={
            charging && cancelsCharge(target)
              ? 'Its reach weapons will cancel the charge.'
              : undefined
          }
          onChange={(charging) => edit({ ...draft, charging })}
        />
      )}
      {routing && (
        <CheckField
          label={`No enemy is then within ${RALLY_RANGE} hexes: rally`}
          value={draft.clear}
          onChange={(clear) => edit({ ...draft, clear })}
        />
      )}
    </ActionForm>
  );
}
