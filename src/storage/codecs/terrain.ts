import type { MapLabel, Terrain } from '../../core/battle';
import type { Structure } from '../../core/objects';
import { OBJECT_KINDS } from '../../core/objects';
import { refuse } from '../../core/problem';
import { clipped, listed } from '../../core/words';
import type { GroundKind } from '../../map/ground';
import { GROUND_KINDS } from '../../map/ground';
import { boxOf } from '../../map/squares';
import type { Plot } from '../../map/terrain';
import { MAX_LABEL_LENGTH, MAX_MAP_LABELS, painted, plotsOf, withinLimit } from '../../map/terrain';
import type { Codec } from './codec';
import { blankFor, choice, list, notation, record, whole } from './codec';
import { makePlace, parsePoint } from './places';

function makeRange({ left, top, right, bottom }: Plot): string {
  const [from, to] = [makePlace([{ x: left, y: top }]), makePlace([{ x: right, y: bottom }])];
  return from === to ? from : `${from}:${to}`;
}

/** "wood C4:F9 G5; wall K1:K30" */
function makeTerrain(terrain: Terrain): string {
  const plots = plotsOf(terrain);
  return GROUND_KINDS.flatMap((kind) => {
    const ranges = plots.filter(({ ground }) => ground === kind).map(makeRange);
    return ranges.length > 0 ? `${kind} ${ranges.join(' ')}` : [];
  }).join('; ');
}

/** A range, or else anything between the marks that people put in lists. */
const WORDS = /[a-z]{1,2}\d{1,3} ?[:-] ?[a-z]{1,2}\d+|[^\s:,;]+/gi;

function parseTerrain(text: string): Terrain {
  const plots: Plot[] = [];
  let ground: GroundKind | undefined;
  for (const word of text.match(WORDS) ?? []) {
    if (ground && /\d/.test(word)) {
      plots.push({
        ground,
        ...boxOf({ place: word.split(/ ?[:-] ?/).map(parsePoint), blockSize: 1 }),
      });
      continue;
    }
    ground =
      GROUND_KINDS.find((kind) => [kind, `${kind}s`].includes(word.toLowerCase())) ??
      refuse(
        `"${clipped(word, 20)}" is not a kind of ground. Type ${listed(GROUND_KINDS, 'or')}, then its places, such as wood C4:F9.`,
      );
  }
  return withinLimit(painted([], plots));
}

export const terrainCodec = notation('ground such as wood C4:F9', makeTerrain, parseTerrain);

const labelCodec = notation<MapLabel>(
  `a place and up to ${MAX_LABEL_LENGTH} characters, such as C4 North gate`,
  (label) => `${makePlace([label])} ${label.text}`,
  (typed) => {
    const [, name, text] = /^([a-z]+\d+):?\s+(.+)$/is.exec(typed) ?? [];
    return name && text && text.length <= MAX_LABEL_LENGTH ? { ...parsePoint(name), text } : null;
  },
);

const labels = list(labelCodec);

export const labelsCodec: Codec<readonly MapLabel[]> = {
  ...labels,
  parse(cell) {
    const read = labels.parse(cell);
    if (read && read.length > MAX_MAP_LABELS) refuse(`A map has at most ${MAX_MAP_LABELS} labels.`);
    return read;
  },
};

export const objectCodec = record<Structure>({
  kind: choice(OBJECT_KINDS),
  hardness: blankFor(whole(0, 1000), 0),
});
