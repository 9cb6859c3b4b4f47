import { useState } from 'preact/hooks';
import { CONDITIONS, type Effect } from '../../core/effects/effect';
import { describeEffect } from '../../core/effects/notation';
import { capitalized } from '../../core/words';
import { TextField } from '../kit/fields';
import { Button, Disclosure, Form, Row } from '../kit/parts';

/** A unit's effects, and a form for another. `onAdd` gets terms for `withTerms`, and says whether it took them. */
export function EffectTools(props: {
  readonly effects: readonly Effect[];
  /** Those that the edition plays. */
  readonly conditions?: readonly string[];
  readonly onAdd: (name: string, terms: string) => boolean;
  readonly onEnd: (name: string) => void;
}) {
  const { effects, conditions = CONDITIONS } = props;
  const [name, setName] = useState('');
  const [terms, setTerms] = useState('');
  const add = () => {
    // A condition needs only its name.
    const state = CONDITIONS.find((it) => it === name.trim().toLowerCase());
    if (!props.onAdd(name, [state, terms].filter(Boolean).join(', '))) return;
    setName('');
    setTerms('');
  };
  return (
    <>
      {effects.map((effect) => (
        <Row key={effect.name} middle>
          <p class="grow">{describeEffect(effect)}</p>
          <Button
            look="quiet"
            label={`End ${effect.name}`}
            onClick={() => props.onEnd(effect.name)}
          >
            End
          </Button>
        </Row>
      ))}
      <Disclosure summary="Add a condition or effect">
        <Form label="Add an effect" onSubmit={add}>
          <TextField
            label="Condition or name"
            value={name}
            suggestions={conditions.map(capitalized)}
            onChange={setName}
          />
          <TextField
            label="Terms"
            placeholder="+2 AC, advantage, half speed, 3 rounds"
            value={terms}
            onChange={setTerms}
          />
          <Button disabled={name.trim() === ''}>Add effect</Button>
        </Form>
      </Disclosure>
    </>
  );
}
