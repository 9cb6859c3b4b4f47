import { useEffect, useRef, useState } from 'preact/hooks';
import type { Battle, Unit } from '../../core/battle';
import { isAfield } from '../../core/battle';
import { makeChance, makeMargin } from '../../core/odds';
import type { Problem } from '../../core/problem';
import { grouped } from '../../core/words';
import { editionOf, standingOf } from '../../engine/edition';
import { type Balanced, balance } from '../../engine/forecast/balance';
import { submit } from '../battle/submit';
import { UnitField } from '../battle/unit-field';
import { uiOf } from '../edition-ui';
import { NumberField } from '../kit/fields';
import { Button, Form, Hint, Notice, Row } from '../kit/parts';
import { terms } from './terms';
import { useJob } from './use-job';

const EVEN = 50;

const ADVICE = {
  fewest: 'It can be no smaller. Strengthen the enemy, or withdraw a unit.',
  most: 'It can be no larger. Add another regiment, or weaken the enemy.',
};

function Answer(props: { battle: Battle; unit: Unit; found: Balanced; onApply: () => void }) {
  const { battle, unit, found } = props;
  const { members, hp, fullHp } = standingOf(unit, battle);
  const { growthCaveat } = uiOf(battle.rules);
  const isAsNow = found.members === members && hp === fullHp;
  return (
    <Notice>
      <p>
        <strong>
          {grouped(found.members)} {unit.name}
        </strong>{' '}
        give {unit.side} a win chance of {makeChance(found.chance)} {makeMargin(found)}.{' '}
        {found.limit && ADVICE[found.limit]}
      </p>
      {hp < fullHp && <Hint>That is at full strength: its losses would be made good.</Hint>}
      {growthCaveat && found.members > members && <Hint>{growthCaveat}</Hint>}
      {!isAsNow && (
        <Button onClick={props.onApply}>
          Change from {grouped(members)} to {grouped(found.members)}
        </Button>
      )}
    </Notice>
  );
}

export function Balance({ battle }: { readonly battle: Battle }) {
  const regiments = battle.units.filter(
    (unit) => isAfield(unit) && editionOf(battle).headCounts(unit, battle),
  );
  const [chosen, setChosen] = useState('');
  const [percent, setPercent] = useState<number | undefined>(EVEN);
  const [problem, setProblem] = useState<Problem | null>(null);
  const { progress, start, stop } = useJob<Balanced>();
  const trying = useRef(0);
  const unit = regiments.find(({ id }) => id === chosen) ?? regiments.at(-1);
  const agreed = terms.value;

  // An answer holds only for the question that was asked.
  useEffect(() => {
    stop('idle');
    setProblem(null);
  }, [battle, agreed, unit?.id, percent]);
  if (!unit) return null;

  const running = progress.state === 'running';
  const refusal = progress.state === 'refused' ? progress.problem : problem;
  const onTrial = (members: number) => {
    trying.current = members;
  };
  const wish = { unit: unit.id, chance: (percent ?? EVEN) / 100, terms: agreed, onTrial };
  const apply = (members: number) =>
    setProblem(submit({ commands: [{ kind: 'resize', unit: unit.id, members }] }));
  return (
    <section class="card" aria-label="Balance">
      <Form
        label="Find a head count"
        onSubmit={() => (running ? stop('idle') : start(balance(battle, wish)))}
      >
        <h3>How many would it take?</h3>
        <Row>
          <UnitField
            label="Regiment"
            battle={battle}
            among={regiments}
            value={unit.id}
            onChange={setChosen}
          />
          <NumberField
            label="To win (%)"
            narrow
            required
            value={percent}
            min={1}
            max={99}
            onChange={setPercent}
          />
        </Row>
        <Row middle>
          <p class="grow hint">
            {running && trying.current > 0 && `Trying ${grouped(trying.current)}…`}
          </p>
          <Button>{running ? 'Stop balancing' : 'Balance'}</Button>
        </Row>
        {progress.state === 'done' && (
          <Answer
            battle={battle}
            unit={unit}
            found={progress.result}
            onApply={() => apply(progress.result.members)}
          />
        )}
        {refusal && <Notice tone="error">{refusal.problem}</Notice>}
      </Form>
    </section>
  );
}
