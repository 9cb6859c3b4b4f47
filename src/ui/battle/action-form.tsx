import type { ComponentChildren } from 'preact';
import type { Command } from '../../engine/command';
import { Button, Form, Row } from '../kit/parts';
import { dispatch, physicalDice } from './dispatch';
import { GroundFields } from './ground-fields';
import { OddsLine } from './odds-line';

/** An action's fields, its odds, and the button that issues it. Enter in any field does too. */
export function ActionForm(props: {
  readonly command: Command;
  /** The words on the button. */
  readonly verb?: string;
  /** For an action that rolls nothing, or a second form on the page. */
  readonly plain?: boolean;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
}) {
  const { command, verb = 'Roll', plain } = props;
  return (
    <Form label={`${verb}: ${command.kind}`} onSubmit={() => dispatch(command)}>
      {props.children}
      <GroundFields command={command} />
      <Row middle>
        <Button look="primary" grow disabled={props.disabled}>
          {verb}
        </Button>
        {!plain && (
          <label class="check" title="Type what you roll at the table">
            <input
              type="checkbox"
              checked={physicalDice.value}
              onChange={(event) => {
                physicalDice.value = event.currentTarget.checked;
              }}
            />
            My own dice
          </label>
        )}
      </Row>
      {/* Below the button, which must not move as the odds change length. */}
      {!plain && <OddsLine command={command} />}
    </Form>
  );
}
