import type { Unit } from '../../../core/battle';
import { isAfield } from '../../../core/battle';
import { capitalized } from '../../../core/words';
import { UnitField } from '../../../ui/battle/unit-field';
import { CheckField, NumberField, SelectField } from '../../../ui/kit/fields';
import { Disclosure, Row } from '../../../ui/kit/parts';
import type { ActionsProps } from '../../edition-ui';
import type { Battle5e } from '../rules/battle';
import { type Command5e, type CommandOf, EDGES, TAKINGS } from '../rules/command';

// What several of the 5e forms share.

export type FormProps<C> = Omit<ActionsProps<Battle5e, Command5e>, 'draft'> & { readonly draft: C };

export const MODIFIER = { min: -1000, max: 1000, placeholder: '±0' } as const;

/** A choice that may be left unmade. */
export function OptionalField<T extends string>(props: {
  readonly label: string;
  readonly none: string;
  readonly options: readonly T[];
  readonly value: T | undefined;
  readonly onChange: (value: T | undefined) => void;
}) {
  const options = props.options.map((value) => ({ value, label: capitalized(value) }));
  return (
    <SelectField<T | ''>
      label={props.label}
      value={props.value ?? ''}
      options={[{ value: '', label: props.none }, ...options]}
      onChange={(value) => props.onChange(value || undefined)}
    />
  );
}

export const EDGE = { none: 'Straight', options: EDGES } as const;
export const TAKING = { label: 'Target is', none: 'As its row says', options: TAKINGS } as const;

type CheckModifiers = Pick<CommandOf<'routTest'>, 'edge' | 'modifier'>;

/** For a save or a rout test. */
export const CheckModifierFields = (props: {
  readonly label: string;
  readonly value: CheckModifiers;
  readonly onChange: (fields: CheckModifiers) => void;
}) => (
  <Row>
    <OptionalField
      {...EDGE}
      label={`${props.label} roll`}
      value={props.value.edge}
      onChange={(edge) => props.onChange({ edge })}
    />
    <NumberField
      {...MODIFIER}
      label={`${props.label} modifier`}
      value={props.value.modifier}
      onChange={(modifier) => props.onChange({ modifier })}
    />
  </Row>
);

export const TargetField = (props: {
  readonly battle: Battle5e;
  readonly unit: Unit;
  readonly value: string;
  readonly onChange: (id: string) => void;
}) => (
  <UnitField
    {...props}
    label="Target"
    among={props.battle.units.filter(isAfield)}
    against={props.unit}
  />
);

export const ReachField = (props: {
  readonly value: boolean;
  readonly onChange: (reach: boolean) => void;
}) => <CheckField {...props} label="Reach weapons, which cancel a charge" />;

/** A tick for each unit. */
export function UnitTicks(props: {
  readonly units: readonly { readonly id: string; readonly name: string }[];
  readonly value: readonly string[] | undefined;
  readonly onChange: (ids: string[]) => void;
}) {
  const { units, value = [], onChange } = props;
  return (
    <div>
      {units.map(({ id, name }) => (
        <CheckField
          key={id}
          label={name}
          value={value.includes(id)}
          onChange={(on) => onChange(on ? [...value, id] : value.filter((other) => other !== id))}
        />
      ))}
    </div>
  );
}

type Spell = CommandOf<'spell'>;

interface SpellProps {
  readonly draft: Spell;
  readonly onChange: (fields: Partial<Spell>) => void;
}

export function OthersField(
  props: SpellProps & { readonly summary: string; readonly units: readonly Unit[] },
) {
  const { draft, onChange } = props;
  const others = props.units.filter(({ id }) => id !== draft.target);
  const caught = others.filter(({ id }) => draft.others?.includes(id)).length;
  if (others.length === 0) return null;
  return (
    <Disclosure summary={`${props.summary}${caught > 0 ? ` (${caught})` : ''}`}>
      <UnitTicks units={others} value={draft.others} onChange={(others) => onChange({ others })} />
    </Disclosure>
  );
}

export const SpellModifiers = ({
  saves,
  attacks,
  draft,
  onChange,
}: SpellProps & { readonly saves: boolean; readonly attacks: boolean }) => (
  <>
    {saves && <CheckModifierFields label="Save" value={draft} onChange={onChange} />}
    {attacks && !saves && (
      <OptionalField
        {...EDGE}
        label="Attack roll"
        value={draft.edge}
        onChange={(edge) => onChange({ edge })}
      />
    )}
    <OptionalField {...TAKING} value={draft.takes} onChange={(takes) => onChange({ takes })} />
  </>
);
