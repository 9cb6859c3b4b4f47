import { Chips } from '../../../ui/kit/fields';
import { Hint, Stack } from '../../../ui/kit/parts';
import type { ActionsProps } from '../../edition-ui';
import { draftFor, isAction, modeOf, modesOf } from '../page/choices';
import type { Battle5e } from '../rules/battle';
import type { Command5e } from '../rules/command';
import { hasCaster } from '../rules/spell-plan';
import { AttackForm } from './attack-form';
import { MoveForm } from './move-form';
import { SpellForm } from './spell-form';

export function Actions(props: ActionsProps<Battle5e, Command5e>) {
  const { battle, unit, draft, propose } = props;
  if (!draft || !isAction(draft)) return <Hint>Out of the fight. Choose another unit.</Hint>;
  return (
    <Stack>
      <Chips
        label="Action"
        value={modeOf(draft)}
        options={[...new Set([...modesOf(unit), modeOf(draft)])].map((value) => ({
          value,
          label: value === 'Spell' && !hasCaster(unit) ? 'Special' : value,
        }))}
        onChange={(mode) => propose(draftFor(mode, battle, unit, draft.target))}
      />
      {draft.kind === 'attack' && <AttackForm {...props} draft={draft} />}
      {draft.kind === 'spell' && <SpellForm {...props} draft={draft} />}
      {draft.kind === 'march' && <MoveForm {...props} draft={draft} />}
    </Stack>
  );
}
