// What the editions' forms for a power share.

import { useEffect, useState } from 'preact/hooks';
import type { Battle, Unit } from '../../core/battle';
import { areAllies } from '../../core/battle';
import type { EditionName } from '../../core/creature';
import { makePowers, POWER_EXAMPLE, parsePowers } from '../../core/powers/notation';
import { isHelpful } from '../../core/powers/power';
import { makeTerms } from '../../core/powers/terms';
import { tallyOf, type Usable, usualWay } from '../../core/powers/uses';
import { attempt, isProblem } from '../../core/problem';
import { capitalized } from '../../core/words';
import type { Command } from '../../engine/command';
import { editionOf } from '../../engine/edition';
import { rereadSpells, withOwnSpells } from '../bestiary/spells';
import { SpellProblems } from '../bestiary/spells-tab';
import { oddsOf } from '../edition-page';
import { SelectField, TextArea } from '../kit/fields';
import { Button, Disclosure, Form, Hint } from '../kit/parts';
import './powers.css';

interface Props {
  readonly battle: Battle;
  readonly unit: Unit;
}

const keyOf = ({ owner, power }: Usable): string => `${owner}/${power.name}`;

const waysOf = ({ battle, unit }: Props) => editionOf(battle).powers?.waysOf(battle, unit) ?? [];

function usesOf({ left, slot, power }: Usable): string {
  if (left === null) return 'at will';
  if (left === 0) return power.recharge || power.wait ? 'recharging' : 'spent';
  if (slot) return `${left} × L${slot}`;
  return power.recharge || power.wait ? 'ready' : `${left} left`;
}

/** A button for each power, with its uses and its average against the unit of the ID `target`. */
export function PowerButtons<C>(
  props: Props & {
    readonly target: string | undefined;
    readonly chosen: Usable | undefined;
    readonly onChoose: (command: C) => void;
  },
) {
  const { battle, unit, target, chosen } = props;
  const all = waysOf(props);
  const ways = [...new Set(all.map(keyOf))].flatMap(
    (key) => usualWay(all.filter((way) => keyOf(way) === key)) ?? [],
  );
  const aimed = battle.units.find(({ id }) => id === target);
  const foe =
    aimed && !areAllies(aimed, unit)
      ? aimed
      : battle.units.find((it) => it.hp > 0 && !it.withdrawn && !areAllies(it, unit));
  const commandFor = (way: Usable): Command | undefined => {
    const at = isHelpful(way.power) ? unit : foe;
    return editionOf(battle).powers?.commandFor(battle, unit, way, at ? [at.id] : []);
  };
  const [averages, setAverages] = useState<Readonly<Record<string, string>>>({});
  // Worked out after the paint, like the odds under a form.
  useEffect(() => {
    const averageOf = (way: Usable) => {
      const command = commandFor(way);
      const [odds] = command ? oddsOf(battle, command) : [];
      if (odds?.expected) return `avg ${odds.expected.toFixed(1)}`;
      const chance = odds?.chances[0]?.chance;
      return chance === undefined ? '' : `${Math.round(100 * chance)}%`;
    };
    setAverages(Object.fromEntries(ways.map((way) => [keyOf(way), averageOf(way)])));
  }, [battle, unit.id, foe?.id]);
  if (ways.length === 0) return null;
  const isShared = new Set(ways.map(({ owner }) => owner)).size > 1;
  return (
    <fieldset class="powers" aria-label="Powers">
      {ways.map((way) => (
        <Button
          key={keyOf(way)}
          pressed={chosen !== undefined && keyOf(chosen) === keyOf(way)}
          title={`${tallyOf(way.power.name, way.owner)}: ${makeTerms(way.power).join(', ')}`}
          onClick={() => props.onChoose(commandFor(way) as C)}
        >
          <span class={way.left === 0 ? 'spent' : undefined}>{capitalized(way.power.name)}</span>
          <span class="hint">
            {[usesOf(way), averages[keyOf(way)], isShared && way.owner].filter(Boolean).join(' · ')}
          </span>
        </Button>
      ))}
    </fieldset>
  );
}

/** The chosen power's figures, and the slots that it could be cast from. */
export function WayFields(
  props: Props & { readonly way: Usable; readonly onSlot: (slot: number) => void },
) {
  const { way } = props;
  const { slots: _, casterLevel: __, ...shown } = way.power;
  const slots = waysOf(props).filter((other) => keyOf(other) === keyOf(way) && other.slot);
  return (
    <>
      <Hint>
        <b>{capitalized(way.power.name)}:</b> {makeTerms(shown).join(', ')}
      </Hint>
      {slots.length > 1 && (
        <SelectField
          label="Slot"
          value={String(way.slot)}
          options={slots.map(({ slot, left }) => ({
            value: String(slot),
            label: `Level ${slot}, ${left} left`,
          }))}
          onChange={(slot) => props.onSlot(Number(slot))}
        />
      )}
    </>
  );
}

export const SpellListField = (props: {
  readonly label?: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
}) => (
  <TextArea
    label={props.label ?? 'Spells and powers'}
    rows={2}
    placeholder="Fireball, Shield of Faith"
    hint={`Spells by name, or figures: ${POWER_EXAMPLE}`}
    value={props.value}
    onChange={props.onChange}
  />
);

/** `onAdd` is given the powers in their notation, and says whether it took them. */
export function NewPower(props: {
  readonly rules: EditionName;
  readonly onAdd: (text: string) => boolean;
}) {
  const [text, setText] = useState('');
  const add = async () => {
    await rereadSpells();
    // What cannot be read goes on as it was typed, for the rules to refuse.
    const written = attempt(() => makePowers(withOwnSpells(parsePowers(text), props.rules)));
    if (props.onAdd(isProblem(written) ? text : written)) setText('');
  };
  return (
    <Disclosure summary="Add a spell or power to its row">
      <Form label="Add a power" onSubmit={add}>
        <SpellListField value={text} onChange={setText} />
        <SpellProblems />
        <Button disabled={text.trim() === ''}>Add</Button>
      </Form>
    </Disclosure>
  );
}
