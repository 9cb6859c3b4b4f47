import { useEffect, useRef, useState } from 'preact/hooks';
import { areAllies } from '../../../core/battle';
import { MAX_UNITS } from '../../../core/limits';
import { listed, signed } from '../../../core/words';
import { ActionForm } from '../../../ui/battle/action-form';
import { latest } from '../../../ui/battle/store';
import { withFacts } from '../../../ui/edition-page';
import { NumberField } from '../../../ui/kit/fields';
import { Disclosure, Hint } from '../../../ui/kit/parts';
import type { Battle5e, Unit5e } from '../rules/battle';
import type { CommandOf } from '../rules/command';
import { LEADER_RANGE, leadersOf, planRoutTest, testsDue } from '../rules/morale';
import { CheckModifierFields, UnitTicks } from './fields';

/** After the click that raised a test, Enter rolls the test. It would otherwise attack again. */
function useKeyboard(due: string | undefined) {
  const box = useRef<HTMLElement>(null);
  const opener = useRef<Element | null>(null);
  useEffect(() => {
    const { activeElement } = document;
    const roll = box.current?.querySelector<HTMLElement>('button[type=submit]');
    if (!roll) {
      const dropped = activeElement instanceof HTMLElement && activeElement.tabIndex < 0;
      if (dropped && opener.current instanceof HTMLElement) opener.current.focus();
      opener.current = null;
      return;
    }
    // One that another editor raised must not take the keyboard from what is being typed.
    const ours = latest.peek()?.events.some((event) => 'after' in event && event.after.id === due);
    if (!ours && !opener.current) return;
    opener.current ??= activeElement;
    roll.focus();
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [due]);
  return box;
}

/** Raises each rout test as it falls due, one at a time. */
export function RoutTests({ battle }: { readonly battle: Battle5e }) {
  const [unit, ...waiting] = testsDue(battle);
  const box = useKeyboard(unit?.id);
  if (!unit) return null;
  return (
    <section ref={box} class="notice warning stack" aria-label="Rout test">
      <h3>Rout test: {unit.name}</h3>
      <RoutTestForm key={unit.id} battle={battle} unit={unit} />
      {waiting.length > 0 && <Hint>{waiting.length} more to follow.</Hint>}
    </section>
  );
}

type Test = CommandOf<'routTest'>;

function RoutTestForm({ battle, unit }: { readonly battle: Battle5e; readonly unit: Unit5e }) {
  const [typed, setTyped] = useState<Partial<Test>>({});
  const change = (fields: Partial<Test>) => setTyped({ ...typed, ...fields });
  const due: Test = { kind: 'routTest', unit: unit.id };
  const mapped = withFacts(battle, due);
  const test: Test = { ...(mapped.kind === 'routTest' ? mapped : due), ...typed };
  const { adjacent, dc, leader, modifier } = planRoutTest(battle, test);
  const leaders = battle.units
    .filter((other) => other !== unit && areAllies(unit, other) && leadersOf(other).length > 0)
    .map((other) => ({
      id: other.id,
      name: `${listed(leadersOf(other).map(({ name }) => name))} within ${LEADER_RANGE} hexes`,
    }));
  return (
    <ActionForm command={test} verb="Roll the test">
      <p>
        Charisma <b>{signed(modifier)}</b> ({leader.name}) against <b>DC {dc}</b>
      </p>
      <NumberField
        label="Enemy regiments adjacent"
        min={0}
        max={MAX_UNITS}
        value={adjacent}
        onChange={(adjacent = 0) => change({ adjacent })}
      />
      {leaders.length > 0 && (
        <UnitTicks units={leaders} value={test.nearby} onChange={(nearby) => change({ nearby })} />
      )}
      <Disclosure summary="Advantage and modifiers">
        <CheckModifierFields label="Test" value={test} onChange={change} />
      </Disclosure>
    </ActionForm>
  );
}
