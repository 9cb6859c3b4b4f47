import type { ValuesOf } from '../../../storage/codecs/layout';
import type { EditionServer } from '../../edition-server';
import type { Battle35 } from '../rules/battle';
import { USUAL_MEMBERS } from '../rules/regiment';
import { statBlock35 } from '../rules/stat-block';
import { ARMY_35 } from './army';
import { type columns, layout35, type settings } from './columns';
import { formulas35 } from './formulas';
import { oddsFormulas35 } from './odds-formulas';
import { levyOf35, recruits35 } from './recruits';
import { SIEGE, sample35 } from './sample';
import { STARTER_35 } from './starter';

export const server35: EditionServer<
  Battle35,
  ValuesOf<typeof columns>,
  ValuesOf<typeof settings>
> = {
  name: '3.5e',
  layout: layout35,
  formulas: formulas35,
  oddsFormulas: oddsFormulas35,
  recruits: recruits35,
  levyOf: levyOf35,
  army: ARMY_35,
  statBlock: (creature, members = USUAL_MEMBERS) => statBlock35(creature, members),
  starter: {
    text: STARTER_35,
    credit:
      'Open Game Content from the System Reference Document, © 2000-2003 Wizards of the Coast, ' +
      'under the Open Game License 1.0a.',
  },
  sample: sample35,
  fieldSample: SIEGE,
};
