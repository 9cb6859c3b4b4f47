import { useEffect, useRef, useState } from 'preact/hooks';
import { attempt, isProblem, type Problem } from '../../core/problem';
import type { Job } from '../../engine/forecast/forecast';

/** Short enough that a key or a click is never kept waiting for a frame. */
const SLICE_MS = 5;
const REPAINT_MS = 100;

export type Progress<T> =
  | { readonly state: 'idle' | 'running' | 'cancelled' }
  | { readonly state: 'done'; readonly result: T }
  | { readonly state: 'refused'; readonly problem: Problem };

export interface Runner<T> {
  readonly progress: Progress<T>;
  /** Drops any job that is under way. */
  start(job: Job<T>): void;
  stop(state: 'idle' | 'cancelled'): void;
}

function runSlice<T>(job: Job<T>): Progress<T> {
  const until = performance.now() + SLICE_MS;
  for (;;) {
    const next = job.next();
    if (next.done) return { state: 'done', result: next.value };
    if (performance.now() >= until) return { state: 'running' };
  }
}

/** Runs a job in slices between the page's own work, and redraws the component as it goes. */
export function useJob<T>(): Runner<T> {
  const [progress, setProgress] = useState<Progress<T>>({ state: 'idle' });
  const port = useRef<MessagePort | null>(null);
  const drop = () => {
    port.current?.close();
    port.current = null;
  };
  useEffect(() => drop, []);
  return {
    progress,
    start(job) {
      drop();
      // Unlike a timer, a message is not held back, even in a hidden tab.
      const { port1, port2 } = new MessageChannel();
      let painted = performance.now();
      port.current = port1;
      port1.onmessage = () => {
        if (port.current !== port1) return;
        const now = attempt(() => runSlice(job));
        if (isProblem(now) || now.state === 'done') {
          drop();
          setProgress(isProblem(now) ? { state: 'refused', problem: now } : now);
          return;
        }
        if (performance.now() - painted >= REPAINT_MS) {
          painted = performance.now();
          setProgress(now);
        }
        port2.postMessage(null);
      };
      setProgress({ state: 'running' });
      port2.postMessage(null);
    },
    stop(state) {
      drop();
      setProgress({ state });
    },
  };
}
