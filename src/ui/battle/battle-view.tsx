import type { Battle, Unit } from '../../core/battle';
import { findUnit, isFighter } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { hasActed, nextInRound } from '../../core/turns';
import { grouped, listed } from '../../core/words';
import { editionOf, mapRulesOf } from '../../engine/edition';
import { victorOf } from '../../engine/report';
import { pageOf } from '../edition-page';
import { uiOf } from '../edition-ui';
import { AutoPlay } from '../forecast';
import { Button, Disclosure, Notice, Row, Stack } from '../kit/parts';
import { page } from '../page';
import { AddObject } from './add-object';
import { dispatch } from './dispatch';
import { actor, chooseActor, draft, editDraft, proposeDraft } from './draft';
import { AloftField } from './ground-fields';
import { Log } from './log';
import { Tracker } from './tracker';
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
      <Victory battle={battle} />
      {Due && <Due battle={battle} />}
      <ActionPanel battle={battle} />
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

function TurnBar({ battle }: Props) {
  const { headline, next } = pageOf(battle).turnBar(battle);
  const begun = battle.round > 0;
  const acting = findUnit(battle, battle.turn);
  const byUnits = acting && !editionOf(battle).phaseOf?.(battle);
  const behind = nextInRound(battle);
  return (
    <Row middle>
      <h3 class="grow headline">{headline}</h3>
      {byUnits && (
        <Button
          look="quiet"
          disabled={!behind || hasActed(acting)}
          title={behind ? `Wait until after ${behind.name}` : undefined}
          onClick={() => dispatch({ kind: 'delay' })}
        >
          Delay
        </Button>
      )}
      <Button
        look={begun ? undefined : 'primary'}
        shortcut="N"
        onClick={() => dispatch({ kind: begun ? 'endTurn' : 'begin' })}
      >
        {begun ? next : 'Roll initiative'}
      </Button>
    </Row>
  );
}

function Victory({ battle }: Props) {
  const victor = battle.round > 0 && victorOf(battle);
  if (!victor) return null;
  return (
    <Notice>
      <Row middle>
        <p class="grow">The field belongs to {victor}.</p>
        <Button onClick={() => page.go('Report')}>See the report</Button>
      </Row>
    </Notice>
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

function ActionPanel({ battle }: Props) {
  const unit = actor.value;
  if (!unit) return null;
  const { Actions } = uiOf(battle.rules);
  const able = battle.units.filter(isFighter);
  return (
    <section
      class="card stack action-panel"
      aria-label="Action"
      style={{ borderTopColor: liveriesOf(battle)(unit.side).ink }}
    >
      <UnitField
        label="Acting"
        battle={battle}
        among={able}
        value={unit.id}
        onChange={chooseActor}
      />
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
