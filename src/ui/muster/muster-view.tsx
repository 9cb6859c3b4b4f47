import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Creature } from '../../core/creature';
import { battle } from '../battle/store';
import { BestiaryView, CreaturePicker, hasBestiary, SelectedRows } from '../bestiary';
import { Button, Disclosure, Notice, Stack } from '../kit/parts';
import { Samples } from '../samples';
import { forgetMuster } from './enlist';
import { MusterMany } from './muster-many';
import { MusterOne } from './muster-one';
import { MusterPc } from './muster-pc';

/** Outlives a look at another page. */
const picked = signal<readonly Creature[] | 'pc'>([]);

function pick(choice: readonly Creature[] | 'pc'): void {
  picked.value = choice;
  forgetMuster();
}

export function MusterView() {
  useEffect(() => forgetMuster, []);
  const [first, ...others] = picked.value === 'pc' ? [] : picked.value;
  return (
    <Stack>
      {hasBestiary.value === false && (
        <Notice>
          <p>This file has no bestiary. Paste or import your own into a tab, or start from ours.</p>
          <Samples />
        </Notice>
      )}
      <CreaturePicker edition={battle.value?.rules} onPick={(creature) => pick([creature])} />
      <div class="muster-sources">
        <SelectedRows onPick={pick} />
        <Button look="quiet" onClick={() => pick('pc')}>
          Type in a PC
        </Button>
      </div>
      {picked.value === 'pc' && <MusterPc />}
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
