import { dispatch } from '../../../ui/battle/dispatch';
import { SelectField } from '../../../ui/kit/fields';
import type { Battle5e } from '../rules/battle';
import { CHOICES, SETTING_KEYS } from '../rules/house-rules';

export const Settings = ({ battle }: { readonly battle: Battle5e }) => (
  <>
    {SETTING_KEYS.map((key) => {
      const { title, off, on, effect } = CHOICES[key];
      return (
        <SelectField
          key={key}
          label={
            key === 'bySides' || key === 'daylight' ? title : `House rule: ${title.toLowerCase()}`
          }
          hint={`${on}: ${effect}`}
          value={battle.settings[key] ? on : off}
          options={[off, on]}
          onChange={(chosen) => dispatch({ kind: 'settings', [key]: chosen === on })}
        />
      );
    })}
  </>
);
