import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { areAllies, findUnit } from '../../../core/battle';
import { makeTerms } from '../../../core/powers/terms';
import type { Usable } from '../../../core/powers/uses';
import { attempt, isProblem } from '../../../core/problem';
import { capitalized } from '../../../core/words';
import { ActionForm } from '../../../ui/battle/action-form';
import { dispatch } from '../../../ui/battle/dispatch';
import { NewPower, WayFields } from '../../../ui/battle/power-fields';
import { CheckField, NumberField, SelectField, TextField } from '../../../ui/kit/fields';
import { Button, Disclosure } from '../../../ui/kit/parts';
import { likelyTarget } from '../page/choices';
import { KINDS, presetSpell, usualLevel } from '../page/spell-choices';
import type { SpellForm as Form, SpellTarget } from '../rules/command';
import { UNNAMED } from '../rules/powers';
import { presetOf } from '../rules/presets';
import type { Spell } from '../rules/spell';
import { isFriendly, powerOf } from '../rules/spell-power';
import { SPELLS_35 } from '../rules/spells';
import { casterLevelOf, factorOf, isCaster, isRegiment, squaresOf } from '../rules/unit';
import type { FormProps } from './attack-forms';
import { CountField } from './fields';
import { Castings, SpellTerms, Verdicts } from './spell-terms';
import { TargetList } from './target-list';

/** Caster levels as last typed, by the caster's name, for their next drafts to start from. */
export const levels = signal<ReadonlyMap<string, number>>(new Map());

const OTHERS = Object.entries(KINDS).map(([value, { label, terms }]) => ({
  value,
  label: `Other: ${label.toLowerCase()}`,
  terms,
}));

const spellOptions = () => [...OTHERS, ...SPELLS_35.names().sort()];

/** What a preset comes to, in a line. The DC and the touch bonus have fields of their own. */
function summaryOf(spell: Spell): string {
  const power = attempt(() => powerOf(spell));
  if (isProblem(power)) return '';
  const { damage, healing, tempHp, slays, attack, hitDice, save, onSave, effect, duration } = power;
  return capitalized(
    makeTerms({
      damage,
      healing,
      tempHp,
      slays,
      attack,
      hitDice,
      save,
      onSave,
      effect,
      duration,
    }).join(', '),
  );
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
  if (draft.form === 'blast' && battle.capAreas && victim && isRegiment(victim)) {
    return (
      <NumberField
        label="Squares"
        narrow
        min={0}
        max={squaresOf(victim)}
        placeholder="all"
        value={target.squares}
        onChange={(squares) => set({ squares })}
      />
    );
  }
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

export function SpellForm(props: FormProps<Spell> & { readonly way: Usable | undefined }) {
  const { battle, unit, draft, edit, propose, way } = props;
  // A name being typed may pass through a preset's, as "Sleep Gas" does.
  const [naming, setNaming] = useState(false);
  const named = naming ? undefined : presetOf(draft.name);
  const preset = !way && named?.terms(draft.level ?? 1).form === draft.form ? named : undefined;
  const isListed = Boolean(way ?? preset);
  const typedLevel = levels.value.get(unit.name);

  /** A buff goes to friends and all else to enemies, so a change of kind may change the target. */
  function targetsFor(form: Form): SpellTarget[] {
    const friendly = isFriendly(form);
    const kept = draft.targets.filter(({ id }) => {
      const target = findUnit(battle, id);
      return target && areAllies(target, unit) === friendly;
    });
    const troops = battle.units.find((each) => areAllies(each, unit) && factorOf(each) > 0);
    const usual = friendly ? (troops ?? unit) : likelyTarget(battle, unit);
    return (kept.length > 0 ? kept : [{ id: usual?.id ?? '' }]).map(({ id }) => ({ id }));
  }

  function choose(value: string): void {
    const { terms } = OTHERS.find((each) => each.value === value) ?? {};
    const chosen = presetOf(value);
    setNaming(terms !== undefined);
    if (terms) {
      propose({
        kind: 'spell',
        unit: draft.unit,
        name: UNNAMED,
        // A monster's own is more often a breath, which spell resistance does not stop.
        level:
          unit.role === 'pc' || isCaster(unit) ? (typedLevel ?? casterLevelOf(unit)) : undefined,
        ...terms,
        targets: targetsFor(terms.form),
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
    <>
      <ActionForm command={draft} verb={way && draft.level === undefined ? 'Use' : 'Cast'}>
        {way && (
          <WayFields
            battle={battle}
            unit={unit}
            way={way}
            onSlot={(slot) => edit({ ...draft, slot })}
          />
        )}
        {!way && (
          <div class="row spell-choice">
            <SelectField
              label="Spell"
              value={preset?.name ?? draft.form}
              options={spellOptions()}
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
        )}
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
        {!isListed && <SpellTerms {...props} difficulty={difficulty} />}
        {draft.form === 'buff' && <Castings {...props} />}
        <Disclosure summary="More about the spell">
          {isListed && <SpellTerms {...props} difficulty={way && difficulty} />}
          {!isListed && (
            <NumberField
              label="Caster level"
              min={1}
              max={40}
              placeholder="None: it passes spell resistance"
              value={draft.level}
              onChange={(level) => edit({ ...draft, level })}
            />
          )}
          {save && <Verdicts {...props} />}
          {!way && (
            <CheckField
              label="The caster is not in the tracker"
              value={draft.unit === undefined}
              onChange={(absent) => edit({ ...draft, unit: absent ? undefined : unit.id })}
            />
          )}
        </Disclosure>
      </ActionForm>
      {way && (
        <Button look="quiet" onClick={() => choose('Fireball')}>
          Another spell
        </Button>
      )}
      <NewPower
        rules={battle.rules}
        onAdd={(powers) => dispatch({ kind: 'learn', unit: unit.id, powers })}
      />
    </>
  );
}
