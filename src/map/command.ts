import * as v from 'valibot';
import { command, text, whole } from '../core/command';
import { MAX_MAP_BLOCKS, MAX_MAP_SIDE } from '../core/limits';

export const MIN_MAP_SIDE = 4;

const side = whole(MIN_MAP_SIDE, MAX_MAP_SIDE);
const index = whole(0, MAX_MAP_SIDE - 1);
const offset = whole(-MAX_MAP_SIDE, MAX_MAP_SIDE);

export const mapCommands = [
  /** Makes the map and deploys the armies on it, or resizes the one that there is. */
  command('setMap', { width: side, height: side }),
  command('removeMap', {}),
  /** Deploys one unit with its side, or every army afresh. */
  command('deploy', { unit: v.optional(text) }),
  /** Puts each block somewhere. An empty place is off the map. */
  command('place', {
    unit: text,
    place: v.pipe(v.array(v.strictObject({ x: index, y: index })), v.maxLength(MAX_MAP_BLOCKS)),
  }),
  /** Moves a formation whole. On hexes it comes with a `march`, which may close with a target. */
  command('shift', { unit: text, dx: offset, dy: offset, target: v.optional(text) }),
] as const;

export type MapCommand = v.InferOutput<(typeof mapCommands)[number]>;

const KINDS: ReadonlySet<string> = new Set(mapCommands.map(({ entries }) => entries.kind.literal));

export const isMapCommand = (command: { kind: string }): command is MapCommand =>
  KINDS.has(command.kind);

export type Shift = Extract<MapCommand, { kind: 'shift' }>;
