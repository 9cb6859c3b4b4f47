import type { ComponentChildren } from 'preact';
import { findUnit } from '../../../core/battle';
import { grouped } from '../../../core/words';
import { CheckField, NumberField, SelectField, TextField } from '../../../ui/kit/fields';
import { Button, Hint, Row } from '../../../ui/kit/parts';
import { reachOfCastings, type Spell } from '../rules/spell';
import { isFriendly } from '../rules/spell-power';
import { aliveOf } from '../rules/unit';
import type { FormProps } from './attack-forms';
import { CountField, LastingFields, RoundsField } from './fields';
import './forms.css';

const ENERGIES = ['acid', 'cold', 'electricity', 'fire', 'force', 'sonic'];

const SAVE_OPTIONS = [
  { value: '', label: 'None' },
  { value: 'fort', label: 'Fortitude' },
  { value: 'ref', label: 'Reflex' },
  { value: 'will', label: 'Will' },
  { value: 'str', label: 'Grapple check' },
] as const;

/** What a spell does. A preset fills these in. */
export function SpellTerms(props: FormProps<Spell> & { readonly difficulty?: ComponentChildren }) {
  const { draft, edit } = props;
  const { form, save, effect } = draft;
  const set = (fields: Partial<Spell>) => edit({ ...draft, ...fields });
  const harms = form === 'missile' || form === 'blast';
  return (
    <>
      {harms && (
        <Row>
          <TextField
            label="Damage dice"
            required
            value={draft.damage ?? ''}
            onChange={(damage) => set({ damage })}
          />
          <TextField
            label="Damage type"
            suggestions={ENERGIES}
            value={draft.damageType ?? ''}
            onChange={(damageType) => set({ damageType })}
          />
        </Row>
      )}
      {form === 'missile' && (
        <CheckField
          label="Needs a touch attack"
          value={draft.touch !== undefined}
          onChange={(on) => set({ touch: on ? 0 : undefined })}
        />
      )}
      {effect && (
        <LastingFields
          value={effect}
          timeless={draft.castings !== undefined}
          onChange={(changed) => set({ effect: changed })}
        />
      )}
      {!isFriendly(form) && (
        <Row>
          <SelectField
            label="Saving throw"
            value={save?.kind ?? ''}
            options={SAVE_OPTIONS}
            onChange={(kind) => set({ save: kind ? { dc: 15, ...save, kind } : undefined })}
          />
          {props.difficulty}
          {form === 'area' && (
            <NumberField
              label="HD limit"
              narrow
              min={1}
              max={100_000}
              placeholder="none"
              value={draft.hitDice}
              onChange={(hitDice) => set({ hitDice })}
            />
          )}
        </Row>
      )}
      {harms && save && (
        <CheckField
          label="A save stops all the damage"
          value={save.negates}
          onChange={(negates) => set({ save: { ...save, negates } })}
        />
      )}
    </>
  );
}

const VERDICTS = ['Roll it', 'Saved', 'Failed'] as const;

/** For a save that was settled at the table, or one that an immunity makes for it. */
export const Verdicts = ({ battle, draft, edit }: FormProps<Spell>) => (
  <>
    {draft.targets.map((target) => (
      <SelectField
        key={target.id}
        label={`Save of ${findUnit(battle, target.id)?.name ?? 'the target'}`}
        value={target.saved === undefined ? 'Roll it' : target.saved ? 'Saved' : 'Failed'}
        options={VERDICTS}
        onChange={(verdict) => {
          const saved = verdict === 'Roll it' ? undefined : verdict === 'Saved';
          const targets = draft.targets.map((each) =>
            each === target ? { ...each, saved } : each,
          );
          edit({ ...draft, targets });
        }}
      />
    ))}
  </>
);

type Casting = NonNullable<Spell['castings']>[number];

/** A17: the castings that a buff takes to reach every member. */
export function Castings({ battle, draft, edit }: FormProps<Spell>) {
  const { castings } = draft;
  const living = draft.targets.reduce((sum, { id }) => {
    const target = findUnit(battle, id);
    return sum + (target ? aliveOf(target) : 0);
  }, 0);
  const set = (changed: Casting[]) =>
    edit({ ...draft, castings: changed.length > 0 ? changed : undefined });
  const add = () => {
    const last = castings?.[castings.length - 1] ?? { creatures: 1, rounds: draft.effect?.rounds };
    set([...(castings ?? []), { ...last, times: 1 }]);
  };
  return (
    <>
      {castings?.map((casting, index) => {
        const change = (fields: Partial<Casting>) =>
          set(castings.map((each, at) => (at === index ? { ...each, ...fields } : each)));
        return (
          <div class="row castings" key={index}>
            <CountField
              label="Castings"
              value={casting.times ?? 1}
              onChange={(times) => change({ times })}
            />
            <CountField
              label="Creatures"
              value={casting.creatures}
              onChange={(creatures) => change({ creatures })}
            />
            <RoundsField value={casting.rounds} onChange={(rounds) => change({ rounds })} />
            <Button
              look="quiet"
              label={`Drop castings ${index + 1}`}
              onClick={() => set(castings.filter((_, at) => at !== index))}
            >
              ✕
            </Button>
          </div>
        );
      })}
      <Row middle>
        <div class="grow">
          <Hint>
            {castings
              ? `In all they reach ${grouped(Math.min(living, reachOfCastings(castings)))} of ${grouped(living)}.`
              : `One casting reaches all ${grouped(living)}.`}
          </Hint>
        </div>
        <Button look="quiet" onClick={add}>
          + Castings
        </Button>
      </Row>
    </>
  );
}
