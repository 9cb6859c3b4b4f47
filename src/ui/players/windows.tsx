import { signal } from '@preact/signals';
import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { view } from '../battle/store';
import { Button } from '../kit/parts';
import { PlayersScreen } from './screen';

// The second window has no script. This page draws in it, so it follows each click at once.

const BLANK =
  '<!doctype html><html lang="en"><title>Regiments: for the players</title><body><main></main>';

let second: Window | null = null;

/** The battle that is shown inside the dialog, and whether that is for want of a window. */
const inside = signal<{ readonly sheetId: number; readonly blocked: boolean } | null>(null);

export function showHere(blocked = false): void {
  inside.value = view.value && { sheetId: view.value.sheetId, blocked };
}

function openSecond(): Window | null {
  const opened = window.open('', '', 'popup,width=1280,height=720');
  if (!opened) return null;
  opened.document.write(BLANK);
  opened.document.close();
  opened.document.head.append(
    ...[...document.querySelectorAll('style')].map((it) => it.cloneNode(true)),
  );
  const root = opened.document.querySelector('main');
  opened.addEventListener('pagehide', () => {
    if (root) render(null, root);
    // Reloading would leave it blank.
    opened.close();
  });
  // Left open, it would go on showing a unit that the DM has since hidden.
  addEventListener('pagehide', () => opened.close());
  return opened;
}

export function showThePlayers(): void {
  if (!second || second.closed) second = openSecond();
  const root = second?.document.querySelector('main');
  if (!root) showHere(true);
  else if (view.value) render(<PlayersScreen sheetId={view.value.sheetId} />, root);
  second?.focus();
}

/** Covers the whole dialog, since the panel beside the map lists hidden units. */
export function PlayersInside() {
  const [dialog, shown] = [useRef<HTMLDialogElement>(null), inside.value];
  useLayoutEffect(() => dialog.current?.showModal(), [shown]);
  const close = () => {
    inside.value = null;
  };
  return (
    shown && (
      <dialog ref={dialog} class="players-inside" aria-label="For the players" onClose={close}>
        <PlayersScreen sheetId={shown.sheetId} />
        <div class="row middle players-way-out">
          {shown.blocked && <p>The browser blocked a second window. Allow pop-ups to have one.</p>}
          <Button onClick={close}>Back to the DM's map</Button>
        </div>
      </dialog>
    )
  );
}
