import type { ComponentChildren } from 'preact';
import { chooseWeapon } from '../../../core/attack';
import { counted, grouped, listed } from '../../../core/words';
import { present } from '../../../map/board';
import { FEET_A_SQUARE } from '../../../map/squares';
import { ActionForm } from '../../../ui/battle/action-form';
import { UnitField } from '../../../ui/battle/unit-field';
import { CheckField, TextField } from '../../../ui/kit/fields';
import { Disclosure, Hint, Notice, Row } from '../../../ui/kit/parts';
import { isWithin } from '../map/facts';
import { footprintOf, gapOf } from '../map/map-rules';
import { PLAIN_ATTACK, targetsIn, usualCover } from '../page/choices';
import type { Battle35, Unit35 } from '../rules/battle';
import type { CommandOf, Covered, Modifiers } from '../rules/command';
import { rangeBandsOf, rangePenaltyAt, scatterDiceAt } from '../rules/range';
import { attacksFor } from '../rules/regiment';
import { isRegiment, reachOf, sizeOf } from '../rules/unit';
import { CountField, ModifierField, WeaponField } from './fields';
import { TargetList } from './target-list';

export interface FormProps<C> {
  readonly battle: Battle35;
  readonly unit: Unit35;
  readonly draft: C;
  readonly edit: (command: C) => void;
  readonly propose: (command: C) => void;
}

type Attack = CommandOf<'melee' | 'reach' | 'volley' | 'strike'>;

/** The choice of weapon and the one-off modifiers, which most attacks leave alone. */
function Options<C extends Attack>(
  props: FormProps<C> & { readonly children?: ComponentChildren },
) {
  const { unit, draft, edit } = props;
  const { modifiers = {} } = draft;
  const modify = (fields: Modifiers) => edit({ ...draft, modifiers: { ...modifiers, ...fields } });
  const ranged = 'distance' in draft && draft.distance !== undefined;
  const inUse = Object.values(modifiers).filter(Boolean).length;
  const summary = [draft.weapon, inUse > 0 && counted(inUse, 'modifier')]
    .filter(Boolean)
    .join(', ');
  return (
    <Disclosure summary={`Weapon and modifiers${summary && `: ${summary}`}`}>
      <WeaponField
        routines={unit.base.routines}
        kind={ranged ? 'ranged' : 'melee'}
        value={draft.weapon}
        onChange={(weapon) => edit({ ...draft, weapon })}
      />
      <Row>
        <ModifierField
          label={isRegiment(unit) ? 'AP' : 'Attack'}
          value={modifiers.attack}
          onChange={(attack) => modify({ attack })}
        />
        <ModifierField label="Target's AC" value={modifiers.ac} onChange={(ac) => modify({ ac })} />
        <ModifierField
          label="Damage"
          value={modifiers.damage}
          onChange={(damage) => modify({ damage })}
        />
      </Row>
      <CheckField
        label="Gets past damage reduction"
        value={modifiers.bypass}
        onChange={(bypass) => modify({ bypass })}
      />
      {props.children}
    </Disclosure>
  );
}

/** Targets, each with the squares that are shared or hit. */
export function CoverList(props: {
  readonly battle: Battle35;
  readonly unit: Unit35;
  readonly kind: 'melee' | 'volley';
  readonly targets: readonly Covered[];
  readonly onChoose: (targets: Covered[]) => void;
  readonly onCount: (targets: Covered[]) => void;
  readonly scattered?: boolean;
  readonly note?: string;
}) {
  const { unit, kind, scattered } = props;
  return (
    <TargetList
      {...props}
      inclusive={scattered}
      mayBeEmpty={scattered}
      entryFor={(target, replaced) => {
        const usual = usualCover(kind, unit, target);
        if (props.targets.length === (replaced ? 1 : 0)) return usual;
        // Among several targets, the squares are shared out by hand.
        return { ...usual, squares: Math.min(usual.squares, replaced?.squares ?? 1) };
      }}
    >
      {({ squares }, changed) => (
        <CountField
          label="Squares"
          max={1_000_000}
          value={squares}
          onChange={(count) => props.onCount(changed({ squares: count }))}
        />
      )}
    </TargetList>
  );
}

export function MeleeForm(props: FormProps<CommandOf<'melee'>>) {
  const { unit, draft, edit, propose } = props;
  const hits = draft.targets.reduce(
    (sum, { squares }) => sum + (squares > 0 ? attacksFor(squares, sizeOf(unit)) : 0),
    0,
  );
  return (
    <ActionForm command={draft}>
      <CoverList
        {...props}
        kind="melee"
        note={hits > 0 ? counted(hits, 'automatic hit') : 'No squares shared yet'}
        targets={draft.targets}
        onChoose={(targets) => propose({ ...draft, targets })}
        onCount={(targets) => edit({ ...draft, targets })}
      />
      <Options {...props} />
    </ActionForm>
  );
}

/** On a map, the targets that stand too far off. The DM may roll all the same. */
function OutOfReach(
  props: Pick<FormProps<Attack>, 'battle' | 'unit'> & { readonly ids: readonly string[] },
) {
  const { battle, unit, ids } = props;
  if (!present(battle, unit.id)) return null;
  const far = ids
    .flatMap((id) => present(battle, id) ?? [])
    .filter((it) => !isWithin(footprintOf(unit), footprintOf(it), reachOf(unit) / FEET_A_SQUARE))
    .map((it) => `${it.name} (${gapOf(unit, it) * FEET_A_SQUARE} ft away)`);
  return far.length > 0 ? <Notice tone="warning">Out of reach: {listed(far)}.</Notice> : null;
}

export function ReachForm(props: FormProps<CommandOf<'reach'>>) {
  const { unit, draft, edit } = props;
  return (
    <ActionForm command={draft}>
      <TargetList
        {...props}
        targets={draft.targets}
        entryFor={({ id }) => ({ id })}
        onChoose={(targets) => edit({ ...draft, targets })}
      />
      {!draft.opportunity && <OutOfReach {...props} ids={draft.targets.map(({ id }) => id)} />}
      <CheckField
        label="Attack of opportunity"
        hint={`One hit at half damage on each enemy within ${reachOf(unit)} ft.`}
        value={draft.opportunity}
        onChange={(opportunity) => edit({ ...draft, opportunity })}
      />
      <Options {...props} />
    </ActionForm>
  );
}

function rangeHint(unit: Unit35, weapon: string | undefined, distance: number): string {
  const bands = rangeBandsOf(unit, weapon);
  if (!bands) return 'Its range is not known yet. Roll will ask.';
  if (distance > bands.longest) return `Out of range past ${grouped(bands.longest)} ft.`;
  const penalty = rangePenaltyAt(bands, distance);
  const range = penalty > 0 ? `-${penalty} for range` : `No penalty up to ${bands.increment} ft`;
  if (!isRegiment(unit)) return `${range}.`;
  const scatter = scatterDiceAt(bands, distance);
  const accuracy =
    scatter > 0
      ? `${counted(scatter, 'scatter die', 'scatter dice')}, which the odds leave out`
      : `accurate to ${grouped(Math.min(bands.accurate, bands.longest))} ft`;
  return `${range}; ${accuracy}.`;
}

function Distance<C extends CommandOf<'volley' | 'strike'>>({ unit, draft, edit }: FormProps<C>) {
  if (draft.distance === undefined) return null;
  return (
    <Row>
      <CountField
        label="Distance (ft)"
        min={0}
        max={100_000}
        value={draft.distance}
        onChange={(distance) => edit({ ...draft, distance })}
      />
      <div class="grow">
        <Hint>{rangeHint(unit, draft.weapon, draft.distance)}</Hint>
      </div>
    </Row>
  );
}

export function VolleyForm(props: FormProps<CommandOf<'volley'>>) {
  const { draft, edit, propose } = props;
  return (
    <ActionForm command={draft}>
      <CoverList
        {...props}
        kind="volley"
        targets={draft.targets}
        onChoose={(targets) => propose({ ...draft, targets })}
        onCount={(targets) => edit({ ...draft, targets })}
      />
      <Distance {...props} />
      <Options {...props} />
    </ActionForm>
  );
}

export function StrikeForm(props: FormProps<CommandOf<'strike'>>) {
  const { battle, unit, draft, edit, propose } = props;
  const { custom, distance } = draft;
  const kind = distance === undefined ? 'melee' : 'ranged';
  const armed = chooseWeapon(unit.base.routines, kind, draft.weapon);
  const attacks = armed?.routine.filter((attack) => attack.kind === kind).length ?? 0;
  return (
    <ActionForm command={draft}>
      <UnitField
        label="Target"
        battle={battle}
        value={draft.target}
        among={targetsIn(battle)}
        against={unit}
        onChange={(target) => propose({ ...draft, target })}
      />
      <Distance {...props} />
      {kind === 'melee' && <OutOfReach {...props} ids={[draft.target]} />}
      {custom && (
        <Row>
          <CountField
            label="To hit"
            min={-1000}
            max={1000}
            value={custom.bonus}
            onChange={(bonus) => edit({ ...draft, custom: { ...custom, bonus } })}
          />
          <TextField
            label="Damage dice"
            required
            value={custom.damage}
            onChange={(damage) => edit({ ...draft, custom: { ...custom, damage } })}
          />
        </Row>
      )}
      {!custom && attacks > 1 && (
        <CheckField
          label={`Full attack (${attacks} rolls)`}
          value={!draft.single}
          onChange={(full) => edit({ ...draft, single: !full })}
        />
      )}
      <Options {...props}>
        {armed && kind === 'melee' && (
          <CheckField
            label="Type another attack"
            value={custom !== undefined}
            onChange={(on) => edit({ ...draft, custom: on ? PLAIN_ATTACK : undefined })}
          />
        )}
      </Options>
    </ActionForm>
  );
}
