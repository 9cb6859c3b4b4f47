import { useEffect } from 'preact/hooks';
import { battle } from '../battle/store';
import {
  BestiaryView,
  CreaturePicker,
  hasBestiary,
  reloadBestiary,
  rereadPicks,
  SelectedRows,
  SpellProblems,
} from '../bestiary';
import { Button, Disclosure, Hint, Stack } from '../kit/parts';
import { ArmyList } from './army-list';
import { forgetMuster } from './enlist';
import { MusterMany } from './muster-many';
import { MusterOne } from './muster-one';
import { MusterPc } from './muster-pc';
import { pick, picked } from './picked';
import { SoFar } from './so-far';

const LOOK_AGAIN_MS = 4000;
/** A DM who is content with the library should not be polled for ever. */
const MOST_LOOKS = 75;
const RETURNS = ['click', 'keyup'] as const;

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

  // A sidebar hears of no import, so for a while it looks for one.
  useEffect(() => {
    if (hasBestiary.value !== false) return;
    let looks = 0;
    const timer = setInterval(() => {
      if (!document.hidden && !document.hasFocus() && looks++ < MOST_LOOKS) void reloadBestiary();
    }, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [hasBestiary.value]);
  const [first, ...others] = typeof picked.value === 'string' ? [] : picked.value;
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
        <Button look="quiet" onClick={() => pick('list')}>
          Use an army list
        </Button>
      </div>
      <SpellProblems />
      {picked.value === 'list' && <ArmyList />}
      {picked.value === 'pc' && <MusterPc />}
      {first && others.length === 0 && <MusterOne key={picked.value} creature={first} />}
      {first && others.length > 0 && (
        <MusterMany key={picked.value} creatures={[first, ...others]} />
      )}
      {battle.value && <SoFar battle={battle.value} />}
      <Disclosure summary="Check or add to the bestiary">
        <BestiaryView />
      </Disclosure>
    </Stack>
  );
}
