import { findCreature } from '../../bestiary/find';
import { openBestiary } from '../../bestiary/table';
import type { Workbook } from '../../cells/workbook';
import type { Battle } from '../../core/battle';
import type { Creature, EditionName } from '../../core/creature';
import type { FieldSample } from '../../editions/edition-server';
import type { Command } from '../../engine/command';
import { editionOf } from '../../engine/edition';
import { parsePlace } from '../../storage/codecs/places';
import { serverOf } from '../../storage/edition';
import { whileLocked } from '../battle/act';
import { createBattle } from '../battle/create';
import type { BattleView } from '../battle/view';
import { starterRows, starterTab } from './starter';

/** With these dice the orcs win initiative, which makes the simplest first turn. */
const SEED = 3;

export interface Sample {
  readonly rules: EditionName;
  /** The edition's sample on terrain, if it has one, in place of the plain one. */
  readonly onField?: boolean;
  readonly requestId?: string;
}

function addSample(workbook: Workbook, { rules, onField, requestId }: Sample): BattleView {
  // From our own rows, since the DM may have changed those in the file.
  const bestiary = openBestiary(starterRows(rules), workbook.calendar);
  const find = (name: string) => findCreature(bestiary, name).creature;
  const { sample, fieldSample } = serverOf(rules);
  const scene = onField ? fieldSample : undefined;
  // First, so that the battle is the tab left in front.
  starterTab(workbook, rules);
  return createBattle(workbook, {
    name: `Sample ${scene ? editionOf({ rules }).map.sample : 'battle'} ${rules}`,
    rules,
    seed: SEED,
    requestId,
    commands: scene
      ? sceneOf(scene, find)
      : [{ kind: 'join', units: sample(find) }, { kind: 'begin' }],
  });
}

function sceneOf(
  { map, field, armies }: FieldSample<Battle>,
  find: (name: string) => Creature,
): Command[] {
  const units = armies(find).map(([unit, place]) => ({ ...unit, place: parsePlace(place) }));
  // A field that is laid before initiative deploys the armies afresh.
  return [
    { kind: 'setMap', ...map },
    { kind: 'join', units },
    { kind: 'begin' },
    { kind: 'setField', field },
  ];
}

/** Adds a battle that is ready for its first roll, and its starter bestiary if the file lacks it. */
export const makeSample = (workbook: Workbook, sample: Sample): BattleView =>
  whileLocked(workbook, () => addSample(workbook, sample));
