import type { ValuesOf } from '../../../storage/codecs/layout';
import type { EditionServer } from '../../edition-server';
import type { Battle5e } from '../rules/battle';
import { statBlock5e } from '../rules/stat-block';
import { ARMY_5E } from './army';
import { type columns, layout5e, type settings } from './columns';
import { formulas5e } from './formulas';
import { oddsFormulas5e } from './odds-formulas';
import { levyOf5e, recruits5e } from './recruits';
import { RIVER_CROSSING, sample5e } from './sample';
import { STARTER_5E } from './starter';

export const server5e: EditionServer<
  Battle5e,
  ValuesOf<typeof columns>,
  ValuesOf<typeof settings>
> = {
  name: '5e',
  layout: layout5e,
  formulas: formulas5e,
  oddsFormulas: oddsFormulas5e,
  recruits: recruits5e,
  levyOf: levyOf5e,
  army: ARMY_5E,
  statBlock: statBlock5e,
  starter: {
    text: STARTER_5E,
    credit:
      'Abridged from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0 ' +
      '(creativecommons.org/licenses/by/4.0).',
  },
  sample: sample5e,
  fieldSample: RIVER_CROSSING,
};
