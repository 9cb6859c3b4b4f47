import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Creature } from '../../core/creature';
import { battle } from '../battle/store';
import {
  BestiaryView,
  CreaturePicker,
  hasBestiary,
  keepPicks,
  reloadBestiary,
  rereadPicks,
  SelectedRows,
  SpellProblems,
  selections,
} from '../bestiary';
import { Button, Disclosure, Notice, Stack } from '../kit/parts';
import { Samples } from '../samples';
import { forgetMuster } from './enlist';
import { MusterMany } from './muster-many';
import { MusterOne } from './muster-one';
import { MusterPc } from './muster-pc';

const LOOK_AGAIN_MS = 4000;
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
  // A sidebar hears of no import, so it looks for one for as long as it has nothing to offer.
  useEffect(() => {
    if (hasBestiary.value !== false) return;
    const timer = setInterval(
      () => document.hidden || document.hasFocus() || reloadBestiary(),
      LOOK_AGAIN_MS,
    );
    return () => clearInterval(timer);
  }, [hasBestiary.value]);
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
