import { isBlank } from '../../cells/cell';
import type { Rated } from '../../core/afterwards';
import { makeArrival, parseArrival } from '../../core/arrival';
import type { Battle, Departed, Point, SideColour, UnitBasics } from '../../core/battle';
import { MODES } from '../../core/battle';
import { COLOURS } from '../../core/colours';
import { LONGEST_HOLD, makeObjective, parseObjective } from '../../core/objective';
import { listed } from '../../core/words';
import { EDITION_NAMES } from '../../engine/edition';
import {
  type Codec,
  choice,
  decimal,
  list,
  notation,
  optional,
  orElse,
  record,
  text,
  whole,
  yesNo,
} from '../codecs/codec';
import { type Fields, field, type Heading } from '../codecs/layout';
import { makeMapSize, makePlace, parseMapSize, parsePlace } from '../codecs/places';
import { labelsCodec, objectCodec, terrainCodec } from '../codecs/terrain';

/** Raise it when an older release would misread a battle tab or its log. */
export const FORMAT = 2;

const name: Codec<string> = {
  ...text,
  expects: 'a name',
  parse: (cell) => (isBlank(cell) ? undefined : String(cell)),
};

const unitId = notation<string>(
  'an ID such as U7, or blank to be given one',
  (id) => id,
  (cell) => /^U\d{1,9}$/.exec(cell.trim().toUpperCase())?.[0],
);

const tally = orElse(whole(0, Number.MAX_SAFE_INTEGER), 0);

const rated = notation<Rated>(
  'a number of foes and their rating, such as 12 of CR 0.5',
  ({ count, cr }) => `${count} of CR ${cr}`,
  (typed) => {
    const [, count, cr] = /^(\d+(?:\.\d+)?) of CR (\d+(?:\.\d+)?)$/.exec(typed) ?? [];
    return count ? { cr: Number(cr), count: Number(count) } : null;
  },
);

const departed = record<Departed>(
  {
    name: text,
    side: text,
    survivors: tally,
    losses: tally,
    dealt: tally,
    overcome: list(rated, ','),
  },
  '|',
);

const sideColour = notation<SideColour>(
  `a side and its colour, such as Raiders: red. The colours are ${listed(COLOURS)}`,
  ({ side, colour }) => `${side}: ${colour}`,
  (typed) => {
    const [, side, word = ''] = /^(.+): ?(\w+)$/s.exec(typed) ?? [];
    const colour = COLOURS.find((it) => it === word.toLowerCase());
    return side && colour ? { side, colour } : null;
  },
);

export const UNIT_FIELDS: Fields<UnitBasics> = {
  name: field('Unit', name, 'To add a unit, copy a whole row and clear its ID.', { width: 176 }),
  side: field('Side', name, 'Units with the same side are allies.', { width: 100 }),
  initiative: field(
    'Init',
    optional(decimal()),
    'Initiative. Decimals, which are not shown, settle ties. The order of the rows does not matter.',
    { width: 52 },
  ),
  initiativeBonus: field('Init Bonus', orElse(whole(), 0), 'Added to the initiative roll.'),
  withdrawn: field('Withdrawn', yesNo, 'Yes for a unit that has left the field.'),
  hidden: field('Hidden', yesNo, "Yes to leave the unit off the players' tabs."),
  place: field(
    'Place',
    notation<readonly Point[]>('a list of places such as C4 E4', makePlace, parsePlace),
    "On the map: each block's top left square, or one hex.",
  ),
  object: field(
    'Object',
    optional(objectCodec),
    'Such as "kind: gate, hardness: 5". Blank for creatures.',
    { since: 2 },
  ),
  modes: field('Movement', list(choice(MODES), ','), 'Besides walking: fly, swim or both.', {
    since: 2,
  }),
  aloft: field('Aloft', yesNo, 'Yes for a flyer that is in the air.', { since: 2 }),
  arrival: field(
    'Arrives',
    optional(notation('a round and an edge, such as "4 from east"', makeArrival, parseArrival)),
    'Such as "4 from east". Until that round the unit is off the field, and hidden.',
    { since: 2 },
  ),
  orders: field('Orders', text, 'What you mean the unit to do.', { since: 2 }),
  dealt: field('Dealt', tally, 'Damage dealt so far, for the report.'),
  acts: field('Acts', tally, "Actions so far, which decide the unit's next dice."),
  id: field('ID', unitId, 'How the log knows the unit. Clear it in a pasted row.', { width: 48 }),
};

export const BATTLE_FIELDS: Fields<Omit<Battle, 'units'>> = {
  rules: field('Rules', choice(EDITION_NAMES), 'Fixed when the battle is made.'),
  round: field('Round', tally, '0 until initiative is rolled.'),
  turn: field('Turn', optional(unitId), 'The ID of the unit whose turn it is.'),
  count: field(
    'Count',
    optional(decimal()),
    'The initiative count that the round has come down to.',
  ),
  hadTurn: field(
    'Had Turn',
    list(unitId, ','),
    'The IDs of those who have had their turn in this round.',
    { since: 2 },
  ),
  map: field(
    'Map',
    optional({
      expects: 'a size such as 40 x 30',
      make: makeMapSize,
      parse: (cell) => parseMapSize(String(cell)),
    }),
    'Width x height, or blank for no map.',
  ),
  terrain: field(
    'Terrain',
    terrainCodec,
    'Each kind of ground and its places, such as "wood C4:F9 G5; wall K1:K30". Later ones cover earlier ones.',
    { since: 2 },
  ),
  labels: field('Labels', labelsCodec, 'Words on the map, such as "C4 North gate; F9 Ford".', {
    since: 2,
  }),
  objective: field(
    'Objective',
    optional(
      notation(
        `like "Town: hold for 6 rounds" (up to ${LONGEST_HOLD}) or "Horde: destroy Gate"`,
        makeObjective,
        parseObjective,
      ),
    ),
    'How a side wins, such as "Town: hold for 6 rounds" or "Horde: destroy Gate".',
    { since: 2 },
  ),
  seed: field('Seed', whole(0, Number.MAX_SAFE_INTEGER), 'Another number gives other dice.'),
  acts: field('Battle Acts', tally, 'Actions that belong to no one unit.'),
  mapActs: field('Map Acts', tally, 'Changes to the map.'),
  lastId: field('Last ID', tally, "The number in the newest unit's ID."),
  colours: field(
    'Colours',
    list(sideColour),
    'The colours that sides keep from battle to battle.',
    { since: 2 },
  ),
  departed: field(
    'Removed',
    list(departed),
    'What the report keeps of removed units. Safe to clear.',
    { since: 2 },
  ),
};

const tabId = optional(whole(0, Number.MAX_SAFE_INTEGER));

/** Settings that tie the tab to others. They are no part of the battle, so undo leaves them. */
export const LINKS = {
  format: field('Format', whole(1), 'Which releases of Regiments can play this battle.'),
  own: field('Tab ID', tabId, "This tab's ID. A copy has another, and so gets its own log."),
  log: field('Log ID', tabId, "The ID of this battle's log tab."),
  players: field('Players Tab', tabId, "The ID of the players' tab, if there is one."),
  side: field('Players Side', text, "The side whose numbers the players' tab shows."),
  map: field('Map Tab', tabId, 'The ID of the painted map tab, if there is one.'),
  picture: field('Picture Tab', tabId, "The ID of the tab that holds the map's picture.", {
    since: 2,
  }),
  behind: field('Tabs Behind', text, "Why a players' tab is out of date, if one is.", { since: 2 }),
  names: field('Name Check', text, 'Notices a sort that moves names without their figures.', {
    since: 2,
  }),
};

export const DAMAGE = field(
  'Damage',
  { ...whole(), expects: 'a whole number, such as 12 for damage or -5 to heal' },
  'Type 12 to deal damage, or -5 to heal. It is applied by the rules, logged and cleared.',
  { width: 68 },
);

const output = (header: string, note: string, width: number): Heading => ({ header, note, width });

export const NOW = output('Now', "➤ marks whose turn it is, then comes the side's sign.", 44);
export const HEALTH = output('Health', 'What is left. A line marks where morale is tested.', 112);
export const ALIVE = output('Alive', 'Creatures still standing.', 84);
export const STATUS = output('Status', 'Condition, and anything that affects the unit.', 160);
export const TAG = output(
  'Tag',
  'Repeats the ID, so that a sort of only some columns is noticed.',
  44,
);

/** Only in a tab whose later columns had to go beyond the DM's own. */
export const END_TAG = output('End Tag', TAG.note, 60);

/** Roll-offs are kept as decimals, which would crowd the column. */
export const INITIATIVE_STYLE = { numberFormat: '0' } as const;
