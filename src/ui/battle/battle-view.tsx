import type { Battle, Unit } from '../../core/battle';
import { isFighter } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { grouped, listed } from '../../core/words';
import { mapRulesOf } from '../../engine/edition';
import { uiOf } from '../edition-ui';
import { AutoPlay } from '../forecast';
import { Button, Disclosure, Notice, Row, Stack } from '../kit/parts';
import { page } from '../page';
import { AddObject } from './add-object';
import { actor, chooseActor, draft, editDraft, proposeDraft } from './draft';
import { AloftField } from './ground-fields';
import { Log } from './log';
import { Stakes } from './objective';
import { useSuggestion } from './suggestion';
import { Tracker } from './tracker';
import { TurnBar } from './turn-bar';
import { Reminders, UnitCard } from './unit-card';
import { UnitField } from './unit-field';
import './battle.css';

interface Props {
  readonly battle: Battle;
}

export function BattleView({ battle }: Props) {
  const { Due } = uiOf(battle.rules);
  if (battle.units.length === 0) {
    return (
      <Notice>
        <p>Nobody has taken the field yet. Muster a regiment for each side.</p>
        <Button look="primary" onClick={() => page.go('Muster')}>
          Muster a regiment
        </Button>
      </Notice>
    );
  }
  return (
    <Stack>
      <TurnBar battle={battle} />
      <Stakes battle={battle} />
      {Due && <Due battle={battle} />}
      {actor.value && <ActionPanel battle={battle} unit={actor.value} />}
      <Tracker battle={battle} />
      {battle.map && (
        <Disclosure summary="Add a gate or other object">
          <AddObject battle={battle} />
        </Disclosure>
      )}
      <AutoPlay battle={battle} unit={actor.value} />
      <Log />
    </Stack>
  );
}

/** C2 */
function SoFar({ battle, unit }: Props & { readonly unit: Unit }) {
  const { moved, attacked, cast } = unit.thisTurn;
  const done = [
    moved > 0 && `moved ${grouped(moved * mapRulesOf(battle).feet)} ft`,
    attacked && 'attacked',
    cast && 'cast',
  ].filter((it) => it !== false);

  return <p class="hint so-far">{done.length > 0 && `Has ${listed(done)} this turn.`}</p>;
}

function ActionPanel({ battle, unit }: Props & { readonly unit: Unit }) {
  const suggestion = useSuggestion({ battle, unit });
  const { Actions } = uiOf(battle.rules);
  const able = battle.units.filter(isFighter);
  return (
    <section
      class="card stack action-panel"
      aria-label="Action"
      style={{ borderTopColor: liveriesOf(battle)(unit.side).ink }}
    >
      <Row middle>
        <UnitField
          label="Acting"
          battle={battle}
          among={able}
          value={unit.id}
          onChange={chooseActor}
        />
        {suggestion.button}
      </Row>
      {suggestion.answer}
      <SoFar battle={battle} unit={unit} />
      {battle.map && <AloftField unit={unit} />}
      <Actions
        battle={battle}
        unit={unit}
        draft={draft.value}
        edit={editDraft}
        propose={proposeDraft}
      />
      <Reminders battle={battle} unit={unit} />
      <UnitCard battle={battle} unit={unit} />
    </section>
  );
}
