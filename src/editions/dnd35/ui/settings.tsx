import { dispatch } from '../../../ui/battle/dispatch';
import { CheckField } from '../../../ui/kit/fields';
import type { Battle35 } from '../rules/battle';

export const Settings = ({ battle }: { readonly battle: Battle35 }) => (
  <>
    <CheckField
      label="Daylight"
      hint="Orcs, kobolds and others who are sensitive to light attack at -1."
      value={battle.daylight}
      onChange={(daylight) => dispatch({ kind: 'settings', daylight })}
    />
    <CheckField
      label="House rule: criticals chain"
      hint="A bonus die at its maximum earns another, so a hit has no ceiling."
      value={battle.chainCriticals}
      onChange={(chainCriticals) => dispatch({ kind: 'settings', chainCriticals })}
    />
    <CheckField
      label="House rule: areas kill only those they cover"
      hint="A fireball that clips three elves takes three elves' hit points at most."
      value={battle.capAreas}
      onChange={(capAreas) => dispatch({ kind: 'settings', capAreas })}
    />
  </>
);
