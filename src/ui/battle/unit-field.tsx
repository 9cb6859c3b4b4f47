import { areAllies, type Battle, type Unit, type UnitIn } from '../../core/battle';
import { byInitiative } from '../../core/initiative';
import { SelectField } from '../kit/fields';

export function UnitField<B extends Battle>(props: {
  readonly label: string;
  readonly battle: B;
  readonly value: string | undefined;
  readonly onChange: (id: string) => void;
  /** Who can be chosen. Everyone who has not withdrawn, if left out. */
  readonly among?: readonly UnitIn<B>[];
  /** This unit's enemies come first, and its allies are marked. */
  readonly against?: Unit;
}) {
  const { battle, against, value = '' } = props;
  const isAlly = (unit: Unit) => against !== undefined && areAllies(unit, against);
  const options = [...(props.among ?? battle.units.filter((unit) => !unit.withdrawn))]
    .filter((unit) => unit.id !== against?.id)
    .sort((a, b) => Number(isAlly(a)) - Number(isAlly(b)) || byInitiative(a, b))
    .map((unit) => ({ value: unit.id, label: isAlly(unit) ? `${unit.name} (ally)` : unit.name }));
  if (!options.some((option) => option.value === value)) {
    const absent = battle.units.find((unit) => unit.id === value);
    options.unshift({ value, label: absent?.name ?? 'Choose…' });
  }
  return (
    <SelectField label={props.label} value={value} options={options} onChange={props.onChange} />
  );
}
