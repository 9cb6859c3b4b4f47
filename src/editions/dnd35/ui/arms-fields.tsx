import type { AttackKind } from '../../../core/attack';
import { capitalized } from '../../../core/words';
import { TextField } from '../../../ui/kit/fields';
import type { Arms, TypedWeapon } from './arms';
import './forms.css';

const EXAMPLES: Record<AttackKind, TypedWeapon> = {
  melee: { name: 'longsword', toHit: '+9/+4', damage: '1d8+3/19-20' },
  ranged: { name: 'longbow', toHit: '+7/+2', damage: '1d8/x3' },
};

function WeaponFields(props: {
  readonly kind: AttackKind;
  readonly value: TypedWeapon;
  readonly onChange: (weapon: TypedWeapon) => void;
}) {
  const { kind, value, onChange } = props;
  const field = (part: keyof TypedWeapon, label: string) => (
    <TextField
      label={label}
      placeholder={EXAMPLES[kind][part]}
      value={value[part]}
      onChange={(text) => onChange({ ...value, [part]: text })}
    />
  );
  return (
    <fieldset class="row typed-weapon" aria-label={`${capitalized(kind)} attack`}>
      {field('name', `${capitalized(kind)} weapon`)}
      {field('toHit', 'To hit')}
      {field('damage', 'Damage')}
    </fieldset>
  );
}

export const ArmsFields = (props: {
  readonly value: Arms;
  readonly onChange: (changed: Partial<Arms>) => void;
}) => (
  <>
    {(['melee', 'ranged'] as const).map((kind) => (
      <WeaponFields
        key={kind}
        kind={kind}
        value={props.value[kind]}
        onChange={(weapon) => props.onChange({ [kind]: weapon })}
      />
    ))}
  </>
);
