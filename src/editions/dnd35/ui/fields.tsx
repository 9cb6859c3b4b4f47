import { type AttackKind, makeDamage, type Routine, weaponsOf } from '../../../core/attack';
import { capitalized, signed } from '../../../core/words';
import { NumberField, SelectField } from '../../../ui/kit/fields';
import { Row } from '../../../ui/kit/parts';
import type { Lasting } from '../rules/command';
import { STATES } from '../rules/conditions';

// Fields that several of the 3.5e forms share.

interface Editing<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export const ModifierField = (props: Editing<number | undefined> & { readonly label: string }) => (
  <NumberField {...props} min={-1000} max={1000} placeholder="±0" />
);

/** A whole number that the command cannot do without. */
export const CountField = (
  props: Editing<number> & { readonly label: string; readonly min?: number; readonly max?: number },
) => {
  const { min = 1, max = 10_000, onChange } = props;
  return (
    <NumberField
      {...props}
      narrow
      required
      min={min}
      max={max}
      onChange={(n) => onChange(n ?? min)}
    />
  );
};

export const RoundsField = (props: Editing<number | undefined>) => (
  <NumberField {...props} label="Rounds" narrow min={1} max={1_000_000} placeholder="∞" />
);

/** Shown only where there is a choice. */
export function WeaponField(
  props: Editing<string | undefined> & {
    readonly label?: string;
    readonly routines: readonly Routine[];
    readonly kind: AttackKind;
  },
) {
  const options = weaponsOf(props.routines, props.kind).map(({ name, bonus, damage }) => ({
    value: name,
    label: `${capitalized(name)} ${bonus === null ? '' : signed(bonus)} (${makeDamage(damage)})`,
  }));
  const [primary, other] = options;
  if (!primary || !other) return null;
  return (
    <SelectField
      label={props.label ?? 'Weapon'}
      value={props.value ?? primary.value}
      options={options}
      onChange={props.onChange}
    />
  );
}

const STATE_OPTIONS = [
  { value: '', label: 'None' },
  ...STATES.map((value) => ({ value, label: capitalized(value) })),
] as const;

/** What an effect does and, unless its castings say, for how long. */
export function LastingFields(props: Editing<Lasting> & { readonly timeless?: boolean }) {
  const { value, onChange } = props;
  const bonus = (key: 'attack' | 'ac' | 'damage' | 'saves', label: string) => (
    <ModifierField
      label={label}
      value={value[key]}
      onChange={(n) => onChange({ ...value, [key]: n })}
    />
  );
  return (
    <>
      <Row>
        {bonus('attack', 'Attack')}
        {bonus('ac', 'AC')}
        {bonus('damage', 'Damage')}
        {bonus('saves', 'Saves')}
      </Row>
      <Row>
        <SelectField
          label="Condition"
          value={value.state ?? ''}
          options={STATE_OPTIONS}
          onChange={(state) => onChange({ ...value, state: state || undefined })}
        />
        {!props.timeless && (
          <RoundsField value={value.rounds} onChange={(rounds) => onChange({ ...value, rounds })} />
        )}
      </Row>
    </>
  );
}
