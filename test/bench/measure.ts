/** One line of the benchmark's table. */
export interface Row {
  readonly work: string;
  readonly measured: string;
  /** The same work done by another library, or at another size, in the same run. */
  readonly beside?: string;
  readonly goal?: string;
  readonly met?: boolean;
}

interface Timing {
  /** Timed batches, of which the median counts. */
  readonly samples?: number;
  /** A quick piece of work is repeated until a batch takes about this long. */
  readonly batchMs?: number;
}

/** Keeps each result alive, so that the compiler cannot skip the work. */
export const kept: { result?: unknown } = {};

/** Time on the clock, or with BENCH_CPU=1 processor time, which a busy machine disturbs less. */
function now(): number {
  if (!process.env.BENCH_CPU) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const median = (values: readonly number[]): number =>
  [...values].sort((a, b) => a - b)[values.length >> 1];

function batchOf(work: () => unknown, batchMs: number): () => number {
  // Compiled afresh for each piece of work, or the call in this loop would cost more than a die.
  const loop = new Function(
    'work',
    'kept',
    'calls',
    `for (let i = 0; i < calls; i++) kept.result = work(); // ${Math.random()}`,
  );
  let calls = 1;
  const batch = () => {
    const start = now();
    loop(work, kept, calls);
    return (now() - start) / calls;
  };
  while (batch() * calls < batchMs) calls *= 2;
  return batch;
}

/** Milliseconds a call for each piece of work, warmed up first and then timed in turns. */
export function timeTogether(
  works: readonly (() => unknown)[],
  { samples = 5, batchMs = 30 }: Timing = {},
): number[] {
  const batches = works.map((work) => batchOf(work, batchMs));
  const turns = Array.from({ length: samples }, () => batches.map((batch) => batch()));
  return works.map((_, i) => median(turns.map((turn) => turn[i])));
}

export const time = (work: () => unknown, timing?: Timing): number =>
  timeTogether([work], timing)[0];

/** One call with no warming up, for work that is slow or that users only ever meet cold. */
export function timeOnce(work: () => unknown): number {
  const start = now();
  kept.result = work();
  return now() - start;
}

const rounded = (value: number) => Number(value.toPrecision(value < 10 ? 2 : 3)).toString();

export function duration(ms: number): string {
  if (ms >= 1000) return `${rounded(ms / 1000)} s`;
  if (ms >= 1) return `${rounded(ms)} ms`;
  return ms >= 0.001 ? `${rounded(ms * 1e3)} µs` : `${rounded(ms * 1e6)} ns`;
}

/** A row for work that has a time to beat. */
export const within = (work: string, ms: number, goalMs: number, beside?: string): Row => ({
  work,
  measured: duration(ms),
  beside,
  goal: duration(goalMs),
  met: ms <= goalMs,
});

/** A row for work that must be so many times faster than the fastest of its peers. */
export function against(
  work: string,
  ours: () => unknown,
  peers: Record<string, () => unknown>,
  goal: number,
): Row {
  const [ms, ...theirs] = timeTogether([ours, ...Object.values(peers)], { samples: 9 });
  return {
    work,
    measured: duration(ms),
    beside: Object.keys(peers)
      .map((peer, i) => `${rounded(theirs[i] / ms)}x ${peer}`)
      .join(', '),
    goal: `${goal}x`,
    met: Math.min(...theirs) / ms >= goal,
  };
}
