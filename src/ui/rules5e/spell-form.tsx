import { ABILITIES } from '../../core/creature';
import type { CommandOf } from '../../rules5e/command';
import { isActive } from '../../rules5e/strength';
import { ActionForm } from '../battle/action-form';
import { CheckField, NumberField, TextField } from '../kit/fields';
import { Disclosure, Row } from '../kit/parts';
import {
  CheckModifierFields,
  type FormProps,
  OptionalField,
  TAKING,
  TargetField,
  UnitTicks,
} from './fields';

type Spell = CommandOf<'spell'>;

/** SRD spells at their lowest level. */
const SPELLS: readonly Pick<Spell, 'name' | 'damage' | 'save' | 'negates'>[] = [
  { name: 'Burning hands', damage: '3d6 fire', save: 'dex' },
  { name: 'Cone of cold', damage: '8d8 cold', save: 'con' },
  { name: 'Fireball', damage: '8d6 fire', save: 'dex' },
  { name: 'Lightning bolt', damage: '8d6 lightning', save: 'dex' },
  { name: 'Magic missile', damage: '3d4+3 force', save: undefined },
  { name: 'Sacred flame', damage: '1d8 radiant', save: 'dex', negates: true },
  { name: 'Shatter', damage: '3d8 thunder', save: 'con' },
  { name: 'Thunderwave', damage: '2d8 thunder', save: 'con' },
];

export function SpellForm({ battle, unit, draft, edit, propose }: FormProps<Spell>) {
  const change = (fields: Partial<Spell>) => edit({ ...draft, ...fields });
  const rename = (name: string) => {
    const known = SPELLS.find((spell) => spell.name?.toLowerCase() === name.toLowerCase());
    change(known ? { negates: false, ...known, name } : { name });
  };
  const others = battle.units.filter(
    (other) => isActive(other) && other !== unit && other.id !== draft.target,
  );
  const caught = others.filter(({ id }) => draft.others?.includes(id)).length;
  return (
    <ActionForm command={draft} verb="Cast" disabled={!draft.target}>
      <TargetField
        battle={battle}
        unit={unit}
        value={draft.target}
        onChange={(target) => propose({ ...draft, target })}
      />
      <Row>
        <TextField
          label="Spell"
          value={draft.name ?? ''}
          suggestions={SPELLS.flatMap(({ name }) => name ?? [])}
          onChange={rename}
        />
        <TextField
          label="Damage"
          required
          placeholder="8d6 fire"
          value={draft.damage}
          onChange={(damage) => change({ damage })}
        />
      </Row>
      <Row>
        <OptionalField
          label="Save"
          none="None"
          options={ABILITIES}
          value={draft.save}
          onChange={(save) => change({ save })}
        />
        {draft.save && (
          <NumberField
            label="DC"
            required
            min={0}
            max={100}
            value={draft.dc}
            onChange={(dc) => change({ dc })}
          />
        )}
      </Row>
      {others.length > 0 && (
        <Disclosure summary={`Others in the area${caught > 0 ? ` (${caught})` : ''}`}>
          <UnitTicks
            units={others}
            value={draft.others}
            onChange={(others) => change({ others })}
          />
        </Disclosure>
      )}
      <Disclosure summary="Advantage and modifiers">
        <CheckModifierFields label="Save" value={draft} onChange={change} />
        <OptionalField {...TAKING} value={draft.takes} onChange={(takes) => change({ takes })} />
        <CheckField
          label="A save avoids all the damage"
          value={draft.negates}
          onChange={(negates) => change({ negates })}
        />
      </Disclosure>
    </ActionForm>
  );
}
