import { findUnit } from '../../../core/battle';
import { capitalized, signed } from '../../../core/words';
import { ActionForm } from '../../../ui/battle/action-form';
import { CheckField, NumberField, SelectField, TextField } from '../../../ui/kit/fields';
import { Disclosure, Hint, Row } from '../../../ui/kit/parts';
import { duellistsOf, weaponChoices } from '../page/choices';
import { isFlanking } from '../rules/advantage';
import type { CommandOf } from '../rules/command';
import type { Circumstance } from '../rules/does';
import { playedOf } from '../rules/kit';
import { rangeOf } from '../rules/march';
import { cancelsCharge } from '../rules/muster';
import { attackersOf, isCharging, joiningPc } from '../rules/plan';
import { EDGE, type FormProps, MODIFIER, OptionalField, TAKING, TargetField } from './fields';

type Attack = CommandOf<'attack'>;
type Props = FormProps<Attack>;

const kindOf = ({ ranged }: Attack) => (ranged ? 'ranged' : 'melee');

export function AttackForm(props: Props) {
  const { battle, unit, draft, edit, propose } = props;
  const charging = isCharging(unit, draft);
  const target = findUnit(battle, draft.target);
  const cancelled = charging && target && cancelsCharge(target);
  return (
    <ActionForm command={draft} disabled={!draft.target}>
      <Row>
        <TargetField
          battle={battle}
          unit={unit}
          value={draft.target}
          onChange={(target) => propose({ ...draft, target })}
        />
        {(draft.ranged || (draft.distance ?? 1) > 1) && (
          <NumberField
            label="Hexes away"
            narrow
            min={0}
            max={10_000}
            value={draft.distance}
            onChange={(distance) => edit({ ...draft, distance })}
          />
        )}
      </Row>
      {draft.ranged && <Range {...props} />}
      <Attackers {...props} />
      <Weapon {...props} />
      {!draft.ranged && (
        <CheckField
          label="Charging"
          value={charging}
          hint={cancelled ? "The target's reach weapons cancel the charge." : undefined}
          onChange={(charging) => edit({ ...draft, charging })}
        />
      )}
      <Circumstances {...props} />
      <Modifiers {...props} />
    </ActionForm>
  );
}

/** The facts that the attackers' own traits turn on. */
function Circumstances({ battle, unit, draft, edit }: Props) {
  const leader = draft.by === undefined ? undefined : unit.leaders[draft.by];
  const traits = (leader ? [leader.creature] : attackersOf(unit)).flatMap(playedOf);
  const target = findUnit(battle, draft.target);
  const field = (
    whens: readonly Circumstance[],
    words: string,
    value: boolean | undefined,
    set: (on: boolean) => Partial<Attack>,
  ) => {
    const trait = traits.find(({ does }) => does.when && whens.includes(does.when));
    return (
      trait && (
        <CheckField
          label={`${trait.name}: ${words}`}
          value={value}
          onChange={(on) => edit({ ...draft, ...set(on) })}
        />
      )
    );
  };
  const flanking = target && isFlanking({ battle, attacker: unit, target, command: draft });
  return (
    <>
      {field(['flanking', 'sneaking'], 'an ally is beside the target', flanking, (flanking) => ({
        flanking,
      }))}
      {field(['surprise'], 'the target is surprised', draft.surprise, (surprise) => ({ surprise }))}
      {!draft.ranged &&
        field(['reckless'], 'all out', !draft.cautious, (on) => ({ cautious: !on }))}
    </>
  );
}

function Range({ unit, draft }: Props) {
  const range = draft.by === undefined && rangeOf(unit, draft.weapon);
  if (!range || !Number.isFinite(range.normal)) return null;
  const long = range.long > range.normal ? `, or ${range.long} at a disadvantage` : '';
  return <Hint>{`Range in hexes: ${range.normal}${long}.`}</Hint>;
}

/** B15: a PC joins the regiment's attack, or makes their own. */
function Attackers({ unit, draft, edit }: Props) {
  const pc = joiningPc(unit);
  const duellists = duellistsOf(unit, kindOf(draft));
  if (!pc && duellists.length === 0) return null;
  const regiment = pc
    ? [
        {
          value: 'all',
          label: `Regiment with ${pc.creature.name} (${signed(pc.creature.proficiency)})`,
        },
        { value: 'troops', label: 'Regiment only' },
      ]
    : [{ value: 'all', label: 'Regiment' }];
  const separately = duellists.map((place) => ({
    value: String(place),
    label: `${unit.leaders[place]?.creature.name} separately`,
  }));
  return (
    <SelectField
      label="Who attacks"
      value={String(draft.by ?? (pc && draft.joined === false ? 'troops' : 'all'))}
      options={[...regiment, ...separately]}
      onChange={(who) => {
        const by = /\d/.test(who) ? Number(who) : undefined;
        edit({ ...draft, by, joined: who === 'troops' ? false : undefined, weapon: undefined });
      }}
    />
  );
}

function Weapon({ unit, draft, edit }: Props) {
  const leader = draft.by === undefined ? undefined : unit.leaders[draft.by];
  const names = weaponChoices(leader ? [leader.creature] : attackersOf(unit), kindOf(draft));
  if (names.length < 2) return null;
  return (
    <SelectField
      label="Weapon"
      value={draft.weapon ?? names[0] ?? ''}
      options={names.map((value) => ({ value, label: capitalized(value) }))}
      onChange={(weapon) => edit({ ...draft, weapon })}
    />
  );
}

function Modifiers({ draft, edit }: Props) {
  const { edge, modifier, defenceModifier, damageModifier, extraDamage, magical, takes } = draft;
  const set = [edge, modifier, defenceModifier, damageModifier, extraDamage, magical, takes];
  const inUse = set.filter(Boolean).length;
  const number = (key: 'modifier' | 'defenceModifier' | 'damageModifier', label: string) => (
    <NumberField
      {...MODIFIER}
      label={label}
      value={draft[key]}
      onChange={(value) => edit({ ...draft, [key]: value })}
    />
  );
  return (
    <Disclosure summary={`Advantage and modifiers${inUse > 0 ? ` (${inUse} set)` : ''}`}>
      <Row>
        <OptionalField
          {...EDGE}
          label="Attack roll"
          value={edge}
          onChange={(edge) => edit({ ...draft, edge })}
        />
        <TextField
          label="Extra damage"
          placeholder="1d6 fire"
          value={extraDamage ?? ''}
          onChange={(text) => edit({ ...draft, extraDamage: text || undefined })}
        />
      </Row>
      <Row>
        {number('modifier', 'Attack')}
        {number('defenceModifier', 'Defence')}
        {number('damageModifier', 'Damage')}
      </Row>
      <OptionalField {...TAKING} value={takes} onChange={(takes) => edit({ ...draft, takes })} />
      <CheckField
        label="Magic weapons"
        value={magical}
        onChange={(magical) => edit({ ...draft, magical })}
      />
    </Disclosure>
  );
}
