import type { Battle35 } from '../../rules35/battle';
import { issue } from '../battle/issue';
import { CheckField } from '../kit/fields';

export const Settings = ({ battle }: { readonly battle: Battle35 }) => (
  <>
    <CheckField
      label="Daylight"
      hint="Orcs, kobolds and others who are sensitive to light attack at -1."
      value={battle.daylight}
      onChange={(daylight) => issue({ kind: 'settings', daylight })}
    />
    <CheckField
      label="House rule: criticals chain"
      hint="A bonus die at its maximum earns another, so a hit has no ceiling."
      value={battle.chainCriticals}
      onChange={(chainCriticals) => issue({ kind: 'settings', chainCriticals })}
    />
  </>
);
