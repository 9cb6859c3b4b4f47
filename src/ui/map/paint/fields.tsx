import { FIELD_KINDS, FIELDS } from '../../../map/fields';
import { dispatch } from '../../battle/dispatch';
import { Button } from '../../kit/parts';

const READY_MADE = FIELD_KINDS.filter((kind) => kind !== 'rolled');

const roll = () =>
  dispatch({ kind: 'setField', field: 'rolled', seed: Math.floor(Math.random() * 1e9) });

/** Each takes the place of all that is painted, and is one undo. */
export const FieldChoices = () => (
  <>
    <fieldset class="ready-made">
      <legend class="hint">Start again from</legend>
      {READY_MADE.map((field) => (
        <Button key={field} look="quiet" onClick={() => dispatch({ kind: 'setField', field })}>
          {FIELDS[field].name}
        </Button>
      ))}
    </fieldset>
    <Button onClick={roll}>Roll a field</Button>
  </>
);
