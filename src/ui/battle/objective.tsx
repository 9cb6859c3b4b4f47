import { useState } from 'preact/hooks';
import { type Battle, findUnit, isSameSide, isStanding, sidesOf } from '../../core/battle';
import { LONGEST_HOLD, makeObjective, type Objective } from '../../core/objective';
import { complaintOfObjective } from '../../engine/objective';
import { victoryOf } from '../../engine/report';
import { quarryOf } from '../../tactics/stakes';
import { NumberField, SelectField } from '../kit/fields';
import { Button, Disclosure, Form, Hint, Notice, Row } from '../kit/parts';
import { page } from '../page';
import { dispatch } from './dispatch';
import { UnitField } from './unit-field';

interface Props {
  readonly battle: Battle;
}

const USUAL_HOLD = 5;
const GOALS = [
  { value: 'hold', label: 'Holding out' },
  { value: 'destroy', label: 'Destroying' },
];

/** Who has won, or else what there is to play for. */
export function Stakes({ battle }: Props) {
  const victory = battle.round > 0 && victoryOf(battle);
  if (victory) {
    return (
      <Notice>
        <Row middle>
          <p class="grow">{victory}</p>
          <Button onClick={() => page.go('Report')}>See the report</Button>
        </Row>
      </Notice>
    );
  }
  const complaint = complaintOfObjective(battle);
  if (complaint) return <Notice tone="warning">{complaint}</Notice>;
  return battle.objective && <Hint>Objective for {makeObjective(battle.objective)}.</Hint>;
}

export function ObjectiveField({ battle }: Props) {
  if (sidesOf(battle).length < 2 && !battle.objective) return null;
  const written = battle.objective && makeObjective(battle.objective);
  return (
    <Disclosure summary={written ? `Objective for ${written}` : 'Objective'}>
      <ObjectiveForm key={written} battle={battle} />
    </Disclosure>
  );
}

function ObjectiveForm({ battle }: Props) {
  const { objective } = battle;
  const sides = sidesOf(battle);
  const [chosen, setChosen] = useState(objective?.side ?? '');
  const [goal, setGoal] = useState(objective && 'quarry' in objective ? 'destroy' : 'hold');
  const [rounds, setRounds] = useState<number | undefined>(
    objective && 'rounds' in objective ? objective.rounds : USUAL_HOLD,
  );
  const [id, setId] = useState(quarryOf(battle)[0]?.id ?? null);
  const side = sides.find((it) => isSameSide(it, chosen)) ?? sides[0] ?? '';
  const enemies = battle.units.filter((unit) => isStanding(unit) && !isSameSide(unit.side, side));
  const quarry = findUnit({ ...battle, units: enemies }, id) ?? enemies[0];
  const wanted =
    goal === 'hold' ? rounds && { side, rounds } : quarry && { side, quarry: quarry.name };
  const set = (objective: Objective | null) => dispatch({ kind: 'objective', objective });
  return (
    <Form label="Objective" onSubmit={() => wanted && set(wanted)}>
      <SelectField label="Side" value={side} options={sides} onChange={setChosen} />
      <Row>
        <SelectField label="Wins by" value={goal} options={GOALS} onChange={setGoal} />
        {goal === 'hold' ? (
          <NumberField
            label="Rounds"
            narrow
            required
            value={rounds}
            min={1}
            max={LONGEST_HOLD}
            onChange={setRounds}
          />
        ) : (
          <UnitField
            label="Unit"
            battle={battle}
            among={enemies}
            value={quarry?.id}
            onChange={setId}
          />
        )}
      </Row>
      <Hint>
        {goal === 'hold'
          ? 'It wins if any of it is on the field when that round ends.'
          : 'It wins when nothing is left of that unit. Give Attack orders to go for it.'}{' '}
        A side left alone on the field still wins.
      </Hint>
      <Row>
        <Button disabled={!wanted}>Set the objective</Button>
        {objective && (
          <Button look="quiet" onClick={() => set(null)}>
            Clear
          </Button>
        )}
      </Row>
    </Form>
  );
}
