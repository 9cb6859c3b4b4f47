import { useState } from 'preact/hooks';
import { findUnit } from '../../../core/battle';
import { CheckField, NumberField } from '../../../ui/kit/fields';
import { Button, Form, Row } from '../../../ui/kit/parts';
import type { QuestionProps } from '../../edition-ui';
import type { Battle35 } from '../rules/battle';
import type { Command35, CommandOf } from '../rules/command';
import { CoverList } from './attack-forms';

type Asking<K extends Command35['kind']> = QuestionProps<Battle35, CommandOf<K>>;

function ScatterQuestion({ battle, command, answer }: Asking<'volley'>) {
  const [landed, setLanded] = useState(command.targets);
  const unit = findUnit(battle, command.unit);
  if (!unit) return null;
  return (
    <Form label="Under the volley" onSubmit={() => answer({ ...command, landed })}>
      <CoverList
        battle={battle}
        unit={unit}
        kind="volley"
        scattered
        targets={landed}
        onChoose={setLanded}
        onCount={setLanded}
      />
      <Row>
        <Button look="primary" grow>
          Roll damage
        </Button>
        <Button onClick={() => answer({ ...command, landed: [] })}>Empty ground</Button>
      </Row>
    </Form>
  );
}

function RangeQuestion({ command, question, answer }: Asking<'volley' | 'strike'>) {
  const [range, setRange] = useState<number>();
  const [thrown, setThrown] = useState(question.thrown === 1);
  return (
    <Form label="Range of the weapon" onSubmit={() => answer({ ...command, range, thrown })}>
      <NumberField
        label="Range increment (ft)"
        required
        min={1}
        max={10_000}
        value={range}
        onChange={setRange}
      />
      <CheckField label="Thrown (5 increments, not 10)" value={thrown} onChange={setThrown} />
      <Button look="primary">Remember it and roll</Button>
    </Form>
  );
}

export function Question(props: QuestionProps<Battle35, Command35>) {
  const { command, question } = props;
  if (command.kind === 'volley' && question.kind === 'scatter') {
    return <ScatterQuestion {...props} command={command} />;
  }
  const shoots = command.kind === 'volley' || command.kind === 'strike';
  return shoots && question.kind === 'range' ? (
    <RangeQuestion {...props} command={command} />
  ) : null;
}
