import { PowerButtons } from '../../../ui/battle/power-fields';
import { Chips } from '../../../ui/kit/fields';
import { Hint, Stack } from '../../../ui/kit/parts';
import type { ActionsProps } from '../../edition-ui';
import { page35 } from '../page';
import { draftFor, modeOf, modesOf } from '../page/choices';
import type { Battle35 } from '../rules/battle';
import type { Command35 } from '../rules/command';
import { isAction } from '../rules/command';
import { waysOf35 } from '../rules/powers';
import { MeleeForm, ReachForm, StrikeForm, VolleyForm } from './attack-forms';
import { levels, SpellForm } from './spell-form';

/** More buttons than this wait behind the Spell chip, so that Roll stays in view. */
const MOST_IN_VIEW = 4;

export function Actions(props: ActionsProps<Battle35, Command35>) {
  const { battle, unit, draft, propose } = props;
  if (!draft || !isAction(draft)) return <Hint>Out of the fight. Choose another unit.</Hint>;
  const mode = modeOf(draft);
  const modes = modesOf(unit);
  const ways = waysOf35(unit);
  const way = ways.find(
    ({ power, slot }) =>
      draft.kind === 'spell' && power.name === draft.power && slot === draft.slot,
  );
  const powers = new Set(ways.map(({ power }) => power.name)).size;
  return (
    <Stack>
      <Chips
        label="Action"
        value={mode}
        options={modes.includes(mode) ? modes : [...modes, mode]}
        onChange={(chosen) =>
          propose(draftFor(chosen, battle, unit, draft, levels.value.get(unit.name)))
        }
      />
      {(draft.kind === 'spell' || powers <= MOST_IN_VIEW) && (
        <PowerButtons
          battle={battle}
          unit={unit}
          target={page35.targetsOf(draft)[0]}
          chosen={way}
          onChoose={propose}
        />
      )}
      {draft.kind === 'melee' && <MeleeForm {...props} draft={draft} />}
      {draft.kind === 'reach' && <ReachForm {...props} draft={draft} />}
      {draft.kind === 'volley' && <VolleyForm {...props} draft={draft} />}
      {draft.kind === 'strike' && <StrikeForm {...props} draft={draft} />}
      {draft.kind === 'spell' && <SpellForm {...props} draft={draft} way={way} />}
    </Stack>
  );
}
