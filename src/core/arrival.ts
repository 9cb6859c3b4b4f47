export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

export const LAST_ARRIVAL = 999;

/** When and where a reinforcement takes the field. It is kept afterwards, for a rematch. */
export interface Arrival {
  readonly round: number;
  /** Null is its own side's edge. */
  readonly from: Edge | null;
  /** It stays hidden once it has come. */
  readonly unseen: boolean;
  readonly arrived: boolean;
}

/** "round 4, from east" */
export const makeArrival = ({ round, from, unseen, arrived }: Arrival): string =>
  [`round ${round}`, from && `from ${from}`, unseen && 'unseen', arrived && 'arrived']
    .filter(Boolean)
    .join(', ');

const FILLER = /^(in|on|at|the|of|round|rd|r|turn|from|edge|arrives?|st|nd|th)$/;

/** Also reads "4", "R4 E" and "from the north", which is in round 1. */
export function parseArrival(text: string): Arrival | null {
  const words = text.toLowerCase().match(/-?\d+(\.\d+)?|[^\s\d,.;:()]+/g) ?? [];
  let [round, from]: [number | null, Edge | null] = [null, null];
  for (const word of words) {
    const edge = EDGES.find((it) => [it, it[0], `${it}ern`].includes(word));
    if (edge && !from) from = edge;
    else if (/^[1-9]\d*$/.test(word) && !round) round = Number(word);
    else if (!FILLER.test(word) && word !== 'unseen' && word !== 'arrived') return null;
  }
  if ((!round && !from) || (round ?? 1) > LAST_ARRIVAL) return null;
  const says = (word: string) => words.some((it) => it === word);
  return { round: round ?? 1, from, unseen: says('unseen'), arrived: says('arrived') };
}
