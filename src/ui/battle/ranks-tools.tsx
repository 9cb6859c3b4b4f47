import { useState } from 'preact/hooks';
import type { Unit } from '../../core/battle';
import { MAX_BATTLE_MEMBERS } from '../../core/limits';
import { NumberField } from '../kit/fields';
import { Button, Disclosure, Form, Row } from '../kit/parts';

/** The ways for a regiment to grow. */
export function RanksTools(props: {
  readonly unit: Unit;
  /** The regiments that it could merge with. */
  readonly like: readonly Unit[];
  /** False if the command was refused. */
  readonly onRecruit: (members: number) => boolean;
  readonly onMerge: (other: string) => void;
}) {
  const { unit, like, onRecruit, onMerge } = props;
  const [members, setMembers] = useState<number>();
  const hasSplit = like.some(({ id, origin }) => origin === unit.id || id === unit.origin);
  return (
    <Disclosure
      summary={like.length > 0 ? 'Take recruits or merge' : 'Take recruits'}
      open={hasSplit}
    >
      <Form
        label={`Recruits for ${unit.name}`}
        onSubmit={() => members && onRecruit(members) && setMembers(undefined)}
      >
        <Row>
          <NumberField
            label="Recruits"
            value={members}
            min={1}
            max={MAX_BATTLE_MEMBERS}
            onChange={setMembers}
          />
          <Button disabled={!members}>Add recruits</Button>
        </Row>
      </Form>
      {like.map(({ id, name }) => (
        <Button key={id} onClick={() => onMerge(id)}>
          Merge with {name}
        </Button>
      ))}
    </Disclosure>
  );
}
