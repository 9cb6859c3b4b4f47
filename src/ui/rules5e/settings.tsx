import type { Battle5e } from '../../rules5e/battle';
import { CHOICES, SETTING_KEYS } from '../../rules5e/choices';
import { issue } from '../battle/issue';
import { SelectField } from '../kit/fields';

export const Settings = ({ battle }: { readonly battle: Battle5e }) => (
  <>
    {SETTING_KEYS.map((key) => {
      const { title, off, on, effect } = CHOICES[key];
      return (
        <SelectField
          key={key}
          label={key === 'bySides' ? title : `House rule: ${title.toLowerCase()}`}
          hint={`${on}: ${effect}`}
          value={battle.settings[key] ? on : off}
          options={[off, on]}
          onChange={(chosen) => issue({ kind: 'settings', [key]: chosen === on })}
        />
      );
    })}
  </>
);
