import { creatureOf } from '../../../src/core/creature';
import { record, whole } from '../../../src/storage/codecs/codec';
import { THIS_TURN } from '../../../src/storage/codecs/figures';
import { field } from '../../../src/storage/codecs/layout';
import { band } from './edition';

export const toyServer = {
  name: 'toy',
  layout: {
    columns: {
      hp: field('Heads', whole(0), 'Those still standing.', { shown: true }),
      fullHp: field('At Start', whole(1), 'Those who came.'),
      thisTurn: field('This Turn', record(THIS_TURN), 'What they have done.'),
    },
    toRow: (unit) => unit,
    fromRow: (row, unit) => ({ ...unit, ...row, origin: null }),
    settings: {},
    toSettings: () => ({}),
    fromSettings: (_, battle) => battle,
    outputs: [],
  },
  formulas: [],
  oddsFormulas: [],
  recruits: ({ creature, side, members }) => ({
    own: [band(creature.name, side, members)],
    beside: [],
  }),
  levyOf: ({ name, side, fullHp }) => ({
    side,
    creature: creatureOf({ name, edition: 'toy' }),
    members: fullHp,
  }),
  statBlock: ({ name }) => ({ title: name, rating: '', subtitle: '', sections: [] }),
  starter: { text: 'Name|HP|AC|CR\n\nMob|1|10|0', credit: 'Our own.' },
  sample: (find) => ['Red', 'Blue'].map((side) => band(find('Mob').name, side, 20)),
};
