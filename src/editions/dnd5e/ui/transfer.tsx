import { useState } from 'preact/hooks';
import { isAfield } from '../../../core/battle';
import { dispatch } from '../../../ui/battle/dispatch';
import { SelectField } from '../../../ui/kit/fields';
import { Button, Disclosure, Form, Row } from '../../../ui/kit/parts';
import type { Battle5e, Unit5e } from '../rules/battle';
import { isInRanks } from '../rules/strength';
import { canTakeFrom } from '../rules/transfer';

const ALONE = 'alone';

interface Props {
  readonly battle: Battle5e;
  readonly unit: Unit5e;
}

/** Moves a leader or PC to another regiment, or out of the ranks. */
export function Transfers({ battle, unit }: Props) {
  const { lone, leaders } = unit;
  const heroes = lone
    ? [{ name: unit.name, leader: undefined }].filter(() => lone.pc || lone.leads)
    : leaders.flatMap((it, leader) => (isInRanks(it) ? { name: it.creature.name, leader } : []));
  const options = [
    ...battle.units
      .filter((to) => canTakeFrom(unit, to))
      .map(({ id, name }) => ({ value: id, label: name })),
    ...(lone ? [] : [{ value: ALONE, label: 'A row of their own' }]),
  ];
  if (!isAfield(unit) || heroes.length === 0 || options.length === 0) return null;
  return (
    <Disclosure summary={lone ? 'Join a regiment' : 'Move a leader or PC'}>
      {heroes.map((hero) => (
        <Transfer key={`${hero.leader}/${hero.name}`} {...hero} unit={unit.id} options={options} />
      ))}
    </Disclosure>
  );
}

function Transfer(props: {
  readonly unit: string;
  readonly name: string;
  readonly leader: number | undefined;
  readonly options: readonly { readonly value: string; readonly label: string }[];
}) {
  const { unit, name, leader, options } = props;
  const [chosen, choose] = useState('');
  const to = (options.find(({ value }) => value === chosen) ?? options[0])?.value ?? ALONE;
  const move = () =>
    dispatch({ kind: 'transfer', unit, leader, to: to === ALONE ? undefined : to });
  return (
    <Form label={`Move ${name}`} onSubmit={move}>
      <Row>
        <SelectField label={`${name} goes to`} value={to} options={options} onChange={choose} />
        <Button>Move</Button>
      </Row>
    </Form>
  );
}
