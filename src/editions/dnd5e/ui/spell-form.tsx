import { isAfield } from '../../../core/battle';
import { ABILITIES, type Ability } from '../../../core/creature';
import { capitalized } from '../../../core/words';
import { ActionForm } from '../../../ui/battle/action-form';
import {
  CheckField,
  NumberField,
  type Option,
  SelectField,
  TextField,
} from '../../../ui/kit/fields';
import { Disclosure, Row } from '../../../ui/kit/parts';
import type { CommandOf } from '../rules/command';
import { hasCaster, spellToHitOf } from '../rules/spell-plan';
import {
  CheckModifierFields,
  EDGE,
  type FormProps,
  MODIFIER,
  OptionalField,
  TAKING,
  TargetField,
  UnitTicks,
} from './fields';

type Spell = CommandOf<'spell'>;

/** What stands between a spell and its damage. */
type Test = Ability | 'attack' | 'none';

const TESTS: readonly Option<Test>[] = [
  ...ABILITIES.map((value) => ({ value, label: `${capitalized(value)} save` })),
  { value: 'attack', label: 'Attack roll' },
  { value: 'none', label: 'Always hits' },
];

/** SRD spells at their lowest level. */
const SPELLS: readonly { name: string; damage: string; test: Test; negates?: boolean }[] = [
  { name: 'Burning hands', damage: '3d6 fire', test: 'dex' },
  { name: 'Cone of cold', damage: '8d8 cold', test: 'con' },
  { name: 'Eldritch blast', damage: '1d10 force', test: 'attack' },
  { name: 'Fire bolt', damage: '1d10 fire', test: 'attack' },
  { name: 'Fireball', damage: '8d6 fire', test: 'dex' },
  { name: 'Guiding bolt', damage: '4d6 radiant', test: 'attack' },
  { name: 'Lightning bolt', damage: '8d6 lightning', test: 'dex' },
  { name: 'Magic missile', damage: '3d4+3 force', test: 'none' },
  { name: 'Sacred flame', damage: '1d8 radiant', test: 'dex', negates: true },
  { name: 'Shatter', damage: '3d8 thunder', test: 'con' },
  { name: 'Thunderwave', damage: '2d8 thunder', test: 'con' },
];

export function SpellForm({ battle, unit, draft, edit, propose }: FormProps<Spell>) {
  const change = (fields: Partial<Spell>) => edit({ ...draft, ...fields });

  const casts = hasCaster(unit);
  const tested = (test: Test): Partial<Spell> => {
    if (test !== 'attack') return { save: test === 'none' ? undefined : test, toHit: undefined };

    return { save: undefined, toHit: draft.toHit ?? spellToHitOf(battle, unit) };
  };
  const rename = (name: string) => {
    const known = SPELLS.find((spell) => spell.name.toLowerCase() === name.toLowerCase());
    const figures = known && {
      damage: known.damage,
      negates: known.negates,
      ...tested(known.test),
    };
    change({ ...figures, name });
  };
  const others = battle.units.filter(
    (other) => isAfield(other) && other !== unit && other.id !== draft.target,
  );
  const caught = others.filter(({ id }) => draft.others?.includes(id)).length;
  return (
    <ActionForm command={draft} verb={casts ? 'Cast' : 'Roll'} disabled={!draft.target}>
      <TargetField
        battle={battle}
        unit={unit}
        value={draft.target}
        onChange={(target) => propose({ ...draft, target })}
      />
      <Row>
        <TextField
          label={casts ? 'Spell' : 'Name'}
          placeholder={casts ? undefined : 'Fire breath'}
          value={draft.name ?? ''}
          suggestions={casts ? SPELLS.map(({ name }) => name) : []}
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
        <SelectField<Test>
          label="Save or attack"
          options={TESTS}
          value={draft.toHit === undefined ? (draft.save ?? 'none') : 'attack'}
          onChange={(test) => change(tested(test))}
        />
        {draft.toHit !== undefined && (
          <NumberField
            {...MODIFIER}
            label={battle.settings.printedToHit ? 'To hit' : 'Ability modifier'}
            value={draft.toHit}
            onChange={(toHit = 0) => change({ toHit })}
          />
        )}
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
        {draft.save && <CheckModifierFields label="Save" value={draft} onChange={change} />}
        {draft.toHit !== undefined && (
          <OptionalField
            {...EDGE}
            label="Attack roll"
            value={draft.edge}
            onChange={(edge) => change({ edge })}
          />
        )}
        <OptionalField {...TAKING} value={draft.takes} onChange={(takes) => change({ takes })} />
        {draft.save && (
          <CheckField
            label="A save avoids all the damage"
            value={draft.negates}
            onChange={(negates) => change({ negates })}
          />
        )}
      </Disclosure>
    </ActionForm>
  );
}
