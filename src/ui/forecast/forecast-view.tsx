import { useEffect, useRef, useState } from 'preact/hooks';
import type { Battle } from '../../core/battle';
import { seededDice } from '../../core/dice/stream';
import { counted, grouped } from '../../core/words';
import { DEFAULT_BATTLES, fightUntil, forecastOf, type Job } from '../../engine/forecast/forecast';
import type { Tally } from '../../engine/forecast/tally';
import { hasEnemies, unarmedOf } from '../../engine/simulate';
import { SelectField } from '../kit/fields';
import { Button, Disclosure, Hint, Notice, Row, Stack } from '../kit/parts';
import { page } from '../page';
import { Balance } from './balance';
import './forecast.css';
import { ObjectiveField } from '../battle/objective';
import { Fates } from './fates';
import { Chances, Charts } from './outlook';
import { namesOf, TermsFields, terms } from './terms';
import { useJob } from './use-job';

const COUNTS = [DEFAULT_BATTLES, 10_000, 100_000].map((count) => ({
  value: String(count),
  label: grouped(count),
}));

interface Props {
  readonly battle: Battle;
}

export function ForecastView({ battle }: Props) {
  if (hasEnemies(battle)) return <Forecast battle={battle} />;
  return (
    <Notice>
      <p>A forecast needs two sides on the field.</p>
      <Button look="primary" onClick={() => page.go('Muster')}>
        Muster a regiment
      </Button>
    </Notice>
  );
}

/** Starts by itself, and again whenever the battle or a setting changes. */
function Forecast({ battle }: Props) {
  const [battles, setBattles] = useState(DEFAULT_BATTLES);
  const [runs, setRuns] = useState(0);
  const { progress, start, stop } = useJob<Tally>();
  const growing = useRef<Tally | null>(null);
  const agreed = terms.value;

  function* job(): Job<Tally> {
    const forecast = forecastOf(battle, seededDice(`${battle.seed}/forecast/${runs}`), agreed);
    growing.current = forecast.tally;
    return yield* fightUntil(forecast, battles);
  }
  useEffect(() => start(job()), [battle, agreed, battles, runs]);

  const unarmed = unarmedOf(battle);
  const running = progress.state === 'running';
  const tally = progress.state === 'refused' ? null : growing.current;
  const fought = tally?.rounds.length ?? 0;
  const status = progress.state === 'cancelled' ? 'Cancelled after' : 'From';
  return (
    <Stack>
      <h3>Who wins?</h3>
      {progress.state === 'refused' && <Notice tone="error">{progress.problem.problem}</Notice>}
      {tally && fought > 0 && <Chances battle={battle} tally={tally} />}
      <Row middle>
        {running && (
          <progress class="grow" aria-label="Battles fought" value={fought} max={battles} />
        )}
        <p class={running ? 'unseen' : 'grow hint'} role="status">
          {!running && tally && `${status} ${counted(fought, 'battle')}.`}
        </p>
        <Button onClick={() => (running ? stop('cancelled') : setRuns(runs + 1))}>
          {running ? 'Cancel' : 'Run again'}
        </Button>
      </Row>
      {tally && fought > 0 && <Fates battle={battle} tally={tally} />}
      <ObjectiveField battle={battle} />
      {unarmed.length > 0 && (
        <Hint>Only a target, having no attack to use: {namesOf(unarmed)}.</Hint>
      )}
      <Disclosure summary="Forecast settings">
        <SelectField
          label="Battles to fight"
          value={String(battles)}
          options={COUNTS}
          onChange={(count) => setBattles(Number(count))}
        />
        <TermsFields battle={battle} />
        <Hint>
          Units follow their orders, and the commander plays the rest, PCs too. The true chance is
          within the margin 19 times in 20.
        </Hint>
      </Disclosure>
      <Balance battle={battle} />
      {tally && <Charts battle={battle} tally={tally} />}
    </Stack>
  );
}
