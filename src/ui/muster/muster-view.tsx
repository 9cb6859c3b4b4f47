import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Creature } from '../../core/creature';
import { battle } from '../battle/store';
import {
  BestiaryView,
  CreaturePicker,
  hasBestiary,
  keepPicks,
  rereadPicks,
  SelectedRows,
  SpellProblems,
  selections,
} from '../bestiary';
import { Button, Disclosure, Hint, Stack } from '../kit/parts';

import { forgetMuster } from './enlist';
import { MusterMany } from './muster-many';
import { MusterOne } from './muster-one';
import { MusterPc } from './muster-pc';

const RETURNS = ['click', 'keyup'] as const;

/** Outlives a look at another page. */
const picked = signal<readonly Creature[] | 'pc'>([]);

function pick(choice: readonly Creature[] | 'pc'): void {
  picked.value = choice;
  keepPicks(choice === 'pc' ? [] : choice);
  if (choice === 'pc') selections.value++;
  forgetMuster();
}

export function MusterView() {
  useEffect(() => forgetMuster, []);
  useEffect(() => {
    void rereadPicks();
    // Not on focus, or a mended row would move the form between a click's press and release.
    for (const event of RETURNS) addEventListener(event, rereadPicks);
    return () => {
      for (const event of RETURNS) removeEventListener(event, rereadPicks);
    };
  }, []);

  const [first, ...others] = picked.value === 'pc' ? [] : picked.value;
  return (
    <Stack>
      <CreaturePicker edition={battle.value?.rules} onPick={(creature) => pick([creature])} />
      {hasBestiary.value === false && picked.value.length === 0 && (
        <Hint>To search your own creatures too, paste or import them into a tab.</Hint>
      )}
      <div class="muster-sources">
        <SelectedRows onPick={pick} />
        <Button look="quiet" onClick={() => pick('pc')}>
          Type in a PC
        </Button>
      </div>
      <SpellProblems />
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
