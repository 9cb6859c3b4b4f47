import { attempt, isProblem } from '../../../core/problem';
import { dispatch } from '../../../ui/battle/dispatch';
import { NewPower, PowerButtons } from '../../../ui/battle/power-fields';
import { Chips } from '../../../ui/kit/fields';
import { Button, Hint, Stack } from '../../../ui/kit/parts';
import type { ActionsProps } from '../../edition-ui';
import { draftFor, isAction, modeOf, modesOf, typedSpell } from '../page/choices';
import type { Battle5e } from '../rules/battle';
import type { Command5e } from '../rules/command';
import { waysOf5e } from '../rules/powers';
import { hasCaster, wayOf } from '../rules/spell-plan';
import { AttackForm } from './attack-form';
import { MoveForm } from './move-form';
import { PowerForm } from './power-form';
import { SpellForm } from './spell-form';

/** More buttons than this wait behind the Spell chip, so that Roll stays in view. */
const MOST_IN_VIEW = 4;

export function Actions(props: ActionsProps<Battle5e, Command5e>) {
  const { battle, unit, draft, propose } = props;
  if (!draft || !isAction(draft)) return <Hint>Out of the fight. Choose another unit.</Hint>;
  const found = draft.kind === 'spell' ? attempt(() => wayOf(unit, draft)) : null;
  const way = isProblem(found) ? null : found;
  const powers = new Set(waysOf5e(unit).map(({ power }) => power.name)).size;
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
      {(draft.kind === 'spell' || powers <= MOST_IN_VIEW) && (
        <PowerButtons
          battle={battle}
          unit={unit}
          target={draft.target}
          chosen={way ?? undefined}
          onChoose={propose}
        />
      )}
      {draft.kind === 'attack' && <AttackForm {...props} draft={draft} />}
      {draft.kind === 'spell' && (
        <>
          {way ? (
            <PowerForm {...props} draft={draft} way={way} />
          ) : (
            <SpellForm {...props} draft={draft} />
          )}
          <NewPower
            rules={battle.rules}
            onAdd={(powers) => dispatch({ kind: 'learn', unit: unit.id, powers })}
          />
          {way && (
            <Button look="quiet" onClick={() => propose(typedSpell(battle, unit, draft.target))}>
              Enter other figures
            </Button>
          )}
        </>
      )}
      {draft.kind === 'march' && <MoveForm {...props} draft={draft} />}
    </Stack>
  );
}
