import { useState } from 'preact/hooks';
import { areAllies, type Battle, isStanding, type Unit } from '../../core/battle';
import { isManual } from '../../engine/suggest';
import {
  complaintOfOrders,
  makeOrders,
  ORDERS,
  ORDERS_KINDS,
  type OrdersKind,
  parseOrders,
  takesName,
  unitsNamed,
} from '../../tactics/orders';
import { SelectField, TextField } from '../kit/fields';
import { Button, Disclosure, Form, Hint, Notice, Row } from '../kit/parts';
import { dispatch } from './dispatch';
import { UnitField } from './unit-field';

interface Props {
  readonly battle: Battle;
  readonly unit: Unit;
}

/** Folded away, since only a battle that plays itself needs it. */
export const OrdersField = ({ battle, unit }: Props) => (
  <Disclosure summary={unit.orders ? `Orders: ${unit.orders}` : 'Orders'}>
    <Choices key={unit.orders} battle={battle} unit={unit} />
  </Disclosure>
);

function Choices({ battle, unit }: Props) {
  const isPlayers = isManual(battle, { ...unit, orders: '' });
  const saved = isManual(battle, unit)
    ? { kind: 'manual' as const, name: '' }
    : parseOrders(unit.orders);
  // Orders that name something are given only once it has been chosen.
  const [kind, setKind] = useState<OrdersKind | ''>(saved?.kind ?? '');
  const name = saved?.kind === kind ? saved.name : '';
  const [place, setPlace] = useState(saved?.kind === 'go' ? saved.name : '');
  const give = (kind: OrdersKind, name = '') => {
    const orders = kind === 'best' && isPlayers ? 'Auto' : makeOrders({ kind, name });
    dispatch({ kind: 'edit', unit: unit.id, orders });
  };
  const among = (kind: OrdersKind) =>
    battle.units.filter(
      (other) =>
        other.id !== unit.id && isStanding(other) && areAllies(unit, other) === (kind === 'guard'),
    );
  const isOpen = (it: OrdersKind) =>
    it === kind || !takesName(it) || (it === 'go' ? battle.map !== null : among(it).length > 0);
  const options = ORDERS_KINDS.filter(isOpen).map((value) => ({
    value,
    label: `${ORDERS[value].written || "Commander's choice"}${takesName(value) ? '…' : ''}`,
  }));
  const complaint = complaintOfOrders(battle, unit);
  return (
    <>
      <SelectField
        label="When it plays itself"
        value={kind}
        options={kind ? options : [{ value: '', label: 'Choose…' }, ...options]}
        onChange={(chosen) => {
          if (chosen && !takesName(chosen)) give(chosen);
          setKind(chosen);
        }}
      />
      {kind && takesName(kind) && kind !== 'go' && (
        <UnitField
          label={kind === 'guard' ? 'Friend' : 'Enemy'}
          battle={battle}
          among={among(kind)}
          value={unitsNamed(battle, name)[0]?.id}
          onChange={(id) => give(kind, among(kind).find((it) => it.id === id)?.name)}
        />
      )}
      {kind === 'go' && (
        <Form label="Go to a place" onSubmit={() => give('go', place.trim())}>
          <Row>
            <TextField
              label="Place"
              value={place}
              required
              placeholder="A label, or C4"
              suggestions={battle.labels.map(({ text }) => text)}
              onChange={setPlace}
            />
            <Button>Give orders</Button>
          </Row>
        </Form>
      )}
      {kind && <Hint>{ORDERS[kind].says}.</Hint>}
      {complaint && <Notice tone="warning">{complaint}</Notice>}
    </>
  );
}
