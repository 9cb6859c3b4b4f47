import type { Battle, Unit } from '../../core/battle';
import { findUnit, MODES } from '../../core/battle';
import type { GroundFact } from '../../core/vantage';
import { barOf, isSo } from '../../core/vantage';
import type { Command } from '../../engine/command';
import { pageOf } from '../edition-page';
import { CheckField } from '../kit/fields';
import { Notice, Row } from '../kit/parts';
import { dispatch } from './dispatch';
import { draft, editDraft } from './draft';
import { battle } from './store';

const LABELS: Partial<Record<GroundFact, string>> = {
  cover: 'In cover',
  below: 'On lower ground',
  above: 'On higher ground',
};

/** What the map says of the ground under each target of the panel's action, for the DM to overrule. */
export function GroundFields({ command }: { readonly command: Command }) {
  const now = battle.value;
  if (!now || command !== draft.value || !('vantage' in command) || !command.vantage) return null;
  const { vantage } = command;
  const page = pageOf(now);
  const targets = page.targetsOf(command).flatMap((id) => findUnit(now, id ?? null) ?? []);
  const tick = ({ id }: Unit, fact: GroundFact, on: boolean) => {
    const others = vantage.filter((it) => it.id !== id || it.fact !== fact);
    editDraft({ ...command, vantage: on ? [...others, { id, fact }] : others });
  };
  const bars = targets.flatMap((target) => barOf(command, target)?.why ?? []);
  const grounded = now.terrain.length > 0 ? targets.filter(({ object }) => !object) : [];
  return (
    <>
      {grounded.map((target) => (
        <Row key={target.id} wrap middle>
          {page.groundChoices(command).map((fact, i) => (
            <CheckField
              key={fact}
              label={`${targets.length > 1 && i === 0 ? `${target.name}: ` : ''}${LABELS[fact]}`}
              value={isSo(command, target, fact)}
              onChange={(on) => tick(target, fact, on)}
            />
          ))}
        </Row>
      ))}
      {bars.length > 0 && <Notice tone="warning">{bars.join(' ')}</Notice>}
    </>
  );
}

/** T6 */
export const AloftField = ({ unit: { id, modes, aloft } }: { readonly unit: Unit }) =>
  aloft || modes.includes('fly') ? (
    <CheckField
      label="Aloft"
      value={aloft}
      onChange={(on) => dispatch({ kind: 'edit', unit: id, aloft: on })}
    />
  ) : null;

const ABLE = { fly: 'Can fly', swim: 'Can swim' };

/** They matter only on a map. */
export function ModeFields({ battle, unit }: { readonly battle: Battle; readonly unit: Unit }) {
  if (!battle.map || unit.object) return null;
  return (
    <Row wrap middle>
      {MODES.map((mode) => (
        <CheckField
          key={mode}
          label={ABLE[mode]}
          value={unit.modes.includes(mode)}
          onChange={(on) => {
            const modes = MODES.filter((it) => (it === mode ? on : unit.modes.includes(it)));
            dispatch({ kind: 'edit', unit: unit.id, modes });
          }}
        />
      ))}
      <AloftField unit={unit} />
    </Row>
  );
}
