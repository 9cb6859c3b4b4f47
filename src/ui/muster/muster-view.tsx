import { signal } from '@preact/signals';
import type { Creature } from '../../core/creature';
import { battle } from '../battle/store';
import { BestiaryView, CreaturePicker, hasBestiary, SelectedRows } from '../bestiary';
import { Disclosure, Notice, Stack } from '../kit/parts';
import { Samples } from '../samples';
import { MusterMany } from './muster-many';
import { MusterOne } from './muster-one';

/** Outlives a look at another page. */
const picked = signal<{ readonly creatures: readonly Creature[] }>({ creatures: [] });

function pick(creatures: readonly Creature[]): void {
  picked.value = { creatures };
}

export function MusterView() {
  const [first, ...others] = picked.value.creatures;
  return (
    <Stack>
      {hasBestiary.value === false && (
        <Notice>
          <p>This file has no bestiary. Paste or import your own into a tab, or start from ours.</p>
          <Samples />
        </Notice>
      )}
      <CreaturePicker edition={battle.value?.rules} onPick={(creature) => pick([creature])} />
      <SelectedRows onPick={pick} />
      {first && others.length === 0 && <MusterOne key={picked.value} creature={first} />}
      {first && others.length > 0 && (
        <MusterMany key={picked.value} creatures={[first, ...others]} />
      )}
      <Disclosure summary="Check or add to the bestiary">
        <BestiaryView />
      </Disclosure>
    </Stack>
  );
}
