import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { areAllies, findUnit } from '../../../core/battle';
import { termsOf } from '../../../core/effects/notation';
import { capitalized } from '../../../core/words';
import { ActionForm } from '../../../ui/battle/action-form';
import { CheckField, NumberField, SelectField, TextField } from '../../../ui/kit/fields';
import { Disclosure } from '../../../ui/kit/parts';
import { likelyTarget } from '../page/choices';
import { KINDS, presetSpell, usualLevel } from '../page/spell-choices';
import { type SpellForm as Form, SPELL_FORMS, type SpellTarget } from '../rules/command';
import { effectOf } from '../rules/effects';
import { PRESETS, presetOf } from '../rules/presets';
import type { Spell } from '../rules/spell';
import { factorOf, isRegiment } from '../rules/unit';
import type { FormProps } from './attack-forms';
import { CountField } from './fields';
import { Castings, SpellTerms, Verdicts } from './spell-terms';
import { TargetList } from './target-list';

/** Caster levels as last typed, by the caster's name, for their next drafts to start from. */
export const levels = signal<ReadonlyMap<string, number>>(new Map());

const SPELL_OPTIONS = [
  ...PRESETS.map(({ name }) => name),
  ...SPELL_FORMS.map((value) => ({ value, label: `Other: ${KINDS[value].label.toLowerCase()}` })),
];

/** What a preset comes to, in a line. */
function summaryOf({ name, damage, damageType, touch, save, hitDice, effect }: Spell): string {
  const terms = [
    damage && `${damage} ${damageType ?? ''}`.trim(),
    touch !== undefined && 'touch attack',
    effect && termsOf(effectOf(name, effect, null)).join(', '),
    hitDice && `up to ${hitDice} HD`,
    save && `${capitalized(save.kind)} ${damage && !save.negates ? 'half' : 'negates'}`,
  ];
  return capitalized(terms.filter(Boolean).join('; '));
}

function TargetFigure(
  props: FormProps<Spell> & {
    readonly target: SpellTarget;
    readonly changed: (fields: Partial<SpellTarget>) => SpellTarget[];
  },
) {
  const { battle, draft, edit, target, changed } = props;
  const set = (fields: Partial<SpellTarget>) => edit({ ...draft, targets: changed(fields) });
  if (draft.form === 'missile') {
    const label = draft.touch === undefined ? 'Missiles' : 'Rays';
    const { missiles = 1 } = target;
    return (
      <CountField label={label} max={100} value={missiles} onChange={(n) => set({ missiles: n })} />
    );
  }
  const victim = findUnit(battle, target.id);
  const inPart = draft.form === 'area' || target.blocks !== undefined;
  if (!inPart || !victim || !isRegiment(victim)) return null;
  return (
    <NumberField
      label="Blocks"
      narrow
      min={0}
      max={factorOf(victim)}
      placeholder="all"
      value={target.blocks}
      onChange={(blocks) => set({ blocks, at: undefined })}
    />
  );
}

export function SpellForm(props: FormProps<Spell>) {
  const { battle, unit, draft, edit, propose } = props;
  // A name being typed may pass through a preset's, as "Sleep Gas" does.
  const [naming, setNaming] = useState(false);
  const named = naming ? undefined : presetOf(draft.name);
  const preset = named?.terms(1).form === draft.form ? named : undefined;
  const typedLevel = levels.value.get(unit.name);

  /** A buff goes to friends and all else to enemies, so a change of kind may change the target. */
  function targetsFor(form: Form): SpellTarget[] {
    const friendly = form === 'buff';
    const kept = draft.targets.filter(({ id }) => {
      const target = findUnit(battle, id);
      return target && areAllies(target, unit) === friendly;
    });
    const troops = battle.units.find((each) => areAllies(each, unit) && factorOf(each) > 0);
    const usual = friendly ? (troops ?? unit) : likelyTarget(battle, unit);
    return (kept.length > 0 ? kept : [{ id: usual?.id ?? '' }]).map(({ id }) => ({ id }));
  }

  function choose(value: string): void {
    const form = SPELL_FORMS.find((each) => each === value);
    const chosen = presetOf(value);
    setNaming(form !== undefined);
    if (form) {
      const { terms } = KINDS[form];
      propose({
        kind: 'spell',
        unit: draft.unit,
        name: 'a spell',
        ...terms,
        targets: targetsFor(form),
      });
    } else if (chosen) {
      const level = typedLevel ?? usualLevel(chosen, unit);
      propose(presetSpell(draft.unit, chosen, level, targetsFor(chosen.terms(level).form)));
    }
  }

  const { save, touch } = draft;
  const difficulty = (
    <>
      {save && (
        <CountField
          label="Save DC"
          min={0}
          max={1000}
          value={save.dc}
          onChange={(dc) => edit({ ...draft, save: { ...save, dc } })}
        />
      )}
      {touch !== undefined && (
        <CountField
          label="To hit"
          min={-1000}
          max={1000}
          value={touch}
          onChange={(bonus) => edit({ ...draft, touch: bonus })}
        />
      )}
    </>
  );
  return (
    <ActionForm command={draft} verb="Cast">
      <div class="row spell-choice">
        <SelectField
          label="Spell"
          value={preset?.name ?? draft.form}
          options={SPELL_OPTIONS}
          onChange={choose}
        />
        {preset && (
          <CountField
            label="Level"
            max={40}
            value={draft.level ?? usualLevel(preset, unit)}
            onChange={(level) => {
              const whole = Math.max(1, Math.floor(level));
              levels.value = new Map(levels.value).set(unit.name, whole);
              edit({ ...presetSpell(draft.unit, preset, whole, draft.targets), save, touch });
            }}
          />
        )}
        {preset && difficulty}
        {!preset && (
          <TextField
            label="Name"
            required
            value={draft.name}
            onChange={(name) => edit({ ...draft, name })}
          />
        )}
      </div>
      <TargetList<SpellTarget>
        {...props}
        inclusive
        note={preset && summaryOf(draft)}
        targets={draft.targets}
        entryFor={({ id }, replaced) => ({ id, missiles: replaced?.missiles })}
        onChoose={(targets) => propose({ ...draft, targets })}
      >
        {(target, changed) => <TargetFigure {...props} target={target} changed={changed} />}
      </TargetList>
      {!preset && <SpellTerms {...props} difficulty={difficulty} />}
      {draft.form === 'buff' && <Castings {...props} />}
      <Disclosure summary="More about the spell">
        {preset && <SpellTerms {...props} />}
        {save && <Verdicts {...props} />}
        <CheckField
          label="The caster is not in the tracker"
          value={draft.unit === undefined}
          onChange={(absent) => edit({ ...draft, unit: absent ? undefined : unit.id })}
        />
      </Disclosure>
    </ActionForm>
  );
}
