import { useState } from 'preact/hooks';
import type { Battle, Unit } from '../../core/battle';
import { findUnit } from '../../core/battle';
import { isProblem } from '../../core/problem';
import { hasActed } from '../../core/turns';
import { autoPlay, type Stretch } from '../../engine/auto-play';
import { hasEnemies } from '../../engine/simulate';
import { submit } from '../battle/submit';
import { Button, Disclosure, Hint, Notice } from '../kit/parts';
import './forecast.css';
import { TermsFields, terms } from './terms';

export const CUT_SHORT = {
  stalemate: 'Auto-play stopped, since nobody has been hurt for many rounds.',
  full: 'That is as much as one action holds. Click again to go on.',
};

const NOTES = {
  ...CUT_SHORT,
  idle: 'Nobody could attack. Those out of reach are taken to have moved closer.',
  spent: 'That unit has done all that it can in this round.',
};

export function AutoPlay(props: { readonly battle: Battle; readonly unit: Unit | null }) {
  const { battle, unit } = props;
  const [message, setMessage] = useState<string | null>(null);
  if (!hasEnemies(battle)) return null;

  function play(stretch: Stretch): string | null {
    const played = autoPlay(battle, stretch, terms.value);
    if (isProblem(played)) return played.problem;
    const { order, cutShort } = played;
    // With no map a 3.5e advance leaves no trace, which would look as if nothing had happened.
    const spent = typeof stretch === 'object' && unit !== null && hasActed(unit);
    const note = cutShort ?? (spent || order.commands.some((it) => 'unit' in it) ? null : 'idle');
    if (order.commands.length === 0) return spent ? NOTES.spent : NOTES.idle;
    // Each command followed from the dice before it, so there is nothing to repeat or reroll.
    return submit(order, { asked: [] })?.problem ?? (note && NOTES[note]);
  }
  const choice = (stretch: Stretch, words: string, title: string) => (
    <Button title={title} onClick={() => setMessage(play(stretch))}>
      {words}
    </Button>
  );
  const up = findUnit(battle, battle.turn);
  return (
    <Disclosure summary="Auto-play">
      <div class="spans">
        {up && unit && choice({ unit: unit.id }, 'This unit', `The turn of ${unit.name}`)}
        {up && choice('side', 'This side', `${up.side}, until another side is up`)}
        {choice('round', 'This round', 'Until the next round begins')}
        {choice('battle', 'To the end', 'Until a side has won')}
      </div>
      {message && <Notice tone="warning">{message}</Notice>}
      <Hint>
        Units follow their orders, which are in their drawers. One undo takes it all back.
      </Hint>
      <TermsFields battle={battle} />
    </Disclosure>
  );
}
