import * as v from 'valibot';
import { command, text, whole } from '../core/command';
import { MAX_MAP_BLOCKS, MAX_MAP_SIDE } from '../core/limits';
import { FIELD_KINDS } from './fields';
import { GROUND_KINDS } from './ground';
import { MAX_STROKE_POINTS, MAX_STROKE_WIDTH, TOOLS } from './strokes';
import { MAX_LABEL_LENGTH } from './terrain';

export const MIN_MAP_SIDE = 4;

const side = whole(MIN_MAP_SIDE, MAX_MAP_SIDE);
const index = whole(0, MAX_MAP_SIDE - 1);
const offset = whole(-MAX_MAP_SIDE, MAX_MAP_SIDE);
const point = v.strictObject({ x: index, y: index });
const place = v.pipe(v.array(point), v.maxLength(MAX_MAP_BLOCKS));

export const mapCommands = [
  /** Makes the map and deploys the armies on it, or resizes the one that there is. */
  command('setMap', { width: side, height: side }),
  command('removeMap', {}),
  /** Deploys one unit with its side, or every army afresh. */
  command('deploy', { unit: v.optional(text) }),
  /** Puts each block somewhere. An empty place is off the map. */
  command('place', { unit: text, place }),
  /** Moves a formation whole. On hexes it comes with a `march`, which may close with a target. */
  command('shift', {
    unit: text,
    dx: offset,
    dy: offset,
    target: v.optional(text),
    /** From the map, over terrain: where the blocks end, the cells that it costs, or that there is no way. */
    place: v.optional(v.pipe(place, v.minLength(1))),
    cost: v.optional(whole(0, 1e6)),
    barred: v.optional(v.boolean()),
  }),
  /** Replaces the terrain, the labels and the objects on the map. */
  command('setField', { field: v.picklist(FIELD_KINDS), seed: v.optional(whole(0, 1e9)) }),
  /** One `Stroke`, and so one undo. */
  command('paint', {
    ground: v.picklist(GROUND_KINDS),
    tool: v.picklist(TOOLS),
    points: v.pipe(v.array(point), v.minLength(1), v.maxLength(MAX_STROKE_POINTS)),
    width: v.optional(whole(1, MAX_STROKE_WIDTH)),
  }),
  /** Writes on a cell, in place of any label there. Blank text removes it. */
  command('label', { at: point, text: v.pipe(v.string(), v.maxLength(MAX_LABEL_LENGTH)) }),
] as const;

export type MapCommand = v.InferOutput<(typeof mapCommands)[number]>;

const KINDS: ReadonlySet<string> = new Set(mapCommands.map(({ entries }) => entries.kind.literal));

export const isMapCommand = (command: { kind: string }): command is MapCommand =>
  KINDS.has(command.kind);

export type Shift = Extract<MapCommand, { kind: 'shift' }>;
