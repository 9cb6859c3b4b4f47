import { makeDamage } from '../../../core/attack';
import { isAfield } from '../../../core/battle';
import { ABILITIES, type Ability } from '../../../core/creature';
import { added, scaled, ZERO } from '../../../core/powers/spells';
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
import { abilityOf } from '../rules/saves';
import { hasCaster, spellToHitOf } from '../rules/spell-plan';
import { SPELLS_5E } from '../rules/spells';
import { type FormProps, MODIFIER, OthersField, SpellModifiers, TargetField } from './fields';

type Spell = CommandOf<'spell'>;

/** What stands between a spell and its damage. */
type Test = Ability | 'attack' | 'none';

const TESTS: readonly Option<Test>[] = [
  ...ABILITIES.map((value) => ({ value, label: `${capitalized(value)} save` })),
  { value: 'attack', label: 'Attack roll' },
  { value: 'none', label: 'Always hits' },
];

/** Figures entered by hand. The unit's row remembers them. */
export function SpellForm({ battle, unit, draft, edit, propose }: FormProps<Spell>) {
  const change = (fields: Partial<Spell>) => edit({ ...draft, ...fields });

  const casts = hasCaster(unit);
  const tested = (test: Test): Partial<Spell> => {
    if (test !== 'attack') return { save: test === 'none' ? undefined : test, toHit: undefined };

    return { save: undefined, toHit: draft.toHit ?? spellToHitOf(battle, unit) };
  };
  const rename = (name: string) => {
    const known = SPELLS_5E.find(name);
    const spell = known?.damage && scaled(known);
    if (!spell?.damage) return change({ name });
    const { missiles = 1, save, attack, onSave, area, range } = spell;
    const damage = makeDamage(
      spell.damage.map((term) => ({ ...added(ZERO, term, missiles), type: term.type })),
    );
    const test = attack ? 'attack' : save ? abilityOf(save) : 'none';
    change({ name, damage, negates: save && !onSave, area, range, ...tested(test) });
  };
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
          suggestions={
            casts ? SPELLS_5E.names().filter((name) => SPELLS_5E.find(name)?.damage) : []
          }
          onChange={rename}
        />
        <TextField
          label="Damage"
          required
          placeholder="8d6 fire"
          value={draft.damage ?? ''}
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
      <OthersField
        summary="Others in the area"
        units={battle.units.filter((other) => isAfield(other) && other !== unit)}
        draft={draft}
        onChange={change}
      />
      <Disclosure summary="Advantage and modifiers">
        <SpellModifiers
          saves={draft.save !== undefined}
          attacks={draft.toHit !== undefined}
          draft={draft}
          onChange={change}
        />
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
