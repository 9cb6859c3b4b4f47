import { isAfield } from '../../../core/battle';
import { isHelpful } from '../../../core/powers/power';
import { ActionForm } from '../../../ui/battle/action-form';
import { WayFields } from '../../../ui/battle/power-fields';
import { UnitField } from '../../../ui/battle/unit-field';
import { Disclosure } from '../../../ui/kit/parts';
import type { CommandOf } from '../rules/command';
import type { Way } from '../rules/powers';
import { mostTargets } from '../rules/spell';
import { type FormProps, OthersField, SpellModifiers, TargetField } from './fields';

type Spell = CommandOf<'spell'>;

/** A power of the unit's row, which needs only its targets. */
export function PowerForm(props: FormProps<Spell> & { readonly way: Way }) {
  const { battle, unit, draft, edit, propose, way } = props;
  const { power } = way;
  const helps = isHelpful(power);
  const most = mostTargets(power);
  const aim = (target: string) => propose({ ...draft, target });
  const change = (fields: Partial<Spell>) => edit({ ...draft, ...fields });
  const among = battle.units.filter(
    (other) => isAfield(other) || (power.healing && other.lone && !other.withdrawn),
  );
  return (
    <ActionForm
      command={draft}
      verb={power.level === undefined ? 'Use' : 'Cast'}
      disabled={!draft.target}
    >
      <WayFields battle={battle} unit={unit} way={way} onSlot={(slot) => change({ slot })} />
      {!helps && <TargetField battle={battle} unit={unit} value={draft.target} onChange={aim} />}
      {helps && (power.range !== 0 || power.area) && (
        <UnitField
          label="Target"
          battle={battle}
          among={among}
          value={draft.target}
          onChange={aim}
        />
      )}
      {most !== 1 && (
        <OthersField
          summary={most === null ? 'Others in the area' : `Other targets, up to ${most - 1}`}
          units={among.filter((other) => helps || other !== unit)}
          draft={draft}
          onChange={change}
        />
      )}
      {!helps && (
        <Disclosure summary="Advantage and modifiers">
          <SpellModifiers
            saves={power.save !== undefined}
            attacks={Boolean(power.attack) || power.toHit !== undefined}
            draft={draft}
            onChange={change}
          />
        </Disclosure>
      )}
    </ActionForm>
  );
}
