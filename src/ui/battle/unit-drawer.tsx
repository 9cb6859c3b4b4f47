import { useState } from 'preact/hooks';
import type { Battle, Unit } from '../../core/battle';
import { sidesOf } from '../../core/battle';
import { shownInitiative } from '../../core/initiative';
import { isAwaited, staysHidden } from '../../core/reinforcements';
import { isGate } from '../../map/board';
import { uiOf } from '../edition-ui';
import { CheckField, NumberField, TextField } from '../kit/fields';
import { Button, Disclosure, Form, Row } from '../kit/parts';
import { dispatch } from './dispatch';
import { chooseActor } from './draft';
import { ModeFields } from './ground-fields';
import { OrdersField } from './orders-field';
import { UnitCard } from './unit-card';

interface Props {
  readonly battle: Battle;
  readonly unit: Unit;
}

/** What can be done to a unit, as opposed to by it. */
export function UnitDrawer({ battle, unit }: Props) {
  const { UnitTools } = uiOf(battle.rules);
  const { id, withdrawn, object } = unit;
  const hidden = staysHidden(unit);
  const [leave, come] = isGate(unit) ? ['Open', 'Shut'] : ['Withdraw', 'Return'];
  return (
    <div class="drawer stack">
      <Wounds unit={unit} />
      {UnitTools && !object && <UnitTools battle={battle} unit={unit} />}
      {!object && <UnitCard battle={battle} unit={unit} />}
      {!object && <OrdersField battle={battle} unit={unit} />}
      <Disclosure summary="Name, side and initiative">
        <Details key={`${unit.name}/${unit.side}/${unit.initiative}`} battle={battle} unit={unit} />
      </Disclosure>
      <ModeFields battle={battle} unit={unit} />
      <CheckField
        label="Hidden from the players"
        value={hidden}
        onChange={() => dispatch({ kind: 'edit', unit: id, hidden: !hidden })}
      />
      <Row>
        {!object && (
          <Button look="quiet" onClick={() => chooseActor(id)}>
            Act now
          </Button>
        )}
        <Button
          look="quiet"
          onClick={() => dispatch({ kind: 'edit', unit: id, withdrawn: !withdrawn })}
        >
          {isAwaited(unit) ? 'Arrive now' : withdrawn ? come : leave}
        </Button>
        <Button look="quiet" onClick={() => dispatch({ kind: 'remove', unit: id })}>
          Remove
        </Button>
      </Row>
    </div>
  );
}

function Wounds({ unit }: { readonly unit: Unit }) {
  const [amount, setAmount] = useState<number>();
  // As in the Damage column, a minus sign heals.
  const apply = (heal: boolean) => {
    if (!amount) return;
    const kind = heal || amount < 0 ? 'heal' : 'damage';
    if (dispatch({ kind, unit: unit.id, amount: Math.round(Math.abs(amount)) }))
      setAmount(undefined);
  };
  return (
    <Form label={`Damage or heal ${unit.name}`} onSubmit={() => apply(false)}>
      <Row>
        <NumberField label="Amount" value={amount} min={-1e9} max={1e9} onChange={setAmount} />
        <Button disabled={!amount}>Damage</Button>
        <Button disabled={!amount} onClick={() => apply(true)}>
          Heal
        </Button>
      </Row>
    </Form>
  );
}

function Details({ battle, unit }: Props) {
  const [name, setName] = useState(unit.name);
  const [side, setSide] = useState(unit.side);
  const [initiative, setInitiative] = useState(shownInitiative(unit) ?? undefined);
  const change = () =>
    dispatch({
      kind: 'edit',
      unit: unit.id,
      name: name.trim() || unit.name,
      side: side.trim() || unit.side,
      // Left as it was shown, it keeps its roll-off.
      initiative: initiative === shownInitiative(unit) ? undefined : initiative,
    });
  return (
    <Form label={`Edit ${unit.name}`} onSubmit={change}>
      <TextField label="Name" value={name} required onChange={setName} />
      <Row>
        <TextField
          label="Side"
          value={side}
          required
          suggestions={sidesOf(battle)}
          onChange={setSide}
        />
        <NumberField
          label="Initiative"
          narrow
          value={initiative}
          min={-1000}
          max={1000}
          step="any"
          onChange={setInitiative}
        />
      </Row>
      <Button>Change</Button>
    </Form>
  );
}
