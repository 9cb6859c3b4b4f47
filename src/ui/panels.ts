// Google lets the sidebar and the map be open together, so the older one closes itself.

import { effect, signal } from '@preact/signals';
import { isProblem, type Problem } from '../core/problem';
import { askWhenSaved } from './battle/queue';
import { unsaved } from './battle/store';

type Panel = 'sidebar' | 'map';

declare const google: { script: { host: { close(): void } } };

const replaced = signal(false);
const own = signal<Panel | null>(null);

const otherThan = (panel: Panel): Panel => (panel === 'map' ? 'sidebar' : 'map');
const newsOf = (panel: Panel) => `Regiments: the ${panel} is open`;

/** Any window may count and reach another's frames, whatever their origin. */
const framesIn = (parent: Window): Window[] =>
  Array.from({ length: parent.length }, (_, i) => parent[i]).flatMap((frame) =>
    frame ? [frame, ...framesIn(frame)] : [],
  );

/** Tells the other panel of this browser tab to go, and goes in its own turn once all is saved. */
export function takeOver(panel: Panel): void {
  own.value = panel;
  for (const frame of framesIn(top ?? window)) frame.postMessage(newsOf(panel), '*');
  addEventListener('message', (event) => {
    if (event.origin === origin && event.data === newsOf(otherThan(panel))) replaced.value = true;
  });
  effect(() => {
    if (replaced.value && unsaved.value.length === 0) google.script.host.close();
  });
}

export async function switchTo(panel: Panel, battle: number): Promise<Problem | null> {
  if (panel === own.value) return null;
  const windowSize = { width: Math.round(outerWidth), height: Math.round(outerHeight) };
  const reply = await askWhenSaved('openPanel', { panel, battle, windowSize });
  if (isProblem(reply)) return reply;
  replaced.value = true;
  return null;
}
