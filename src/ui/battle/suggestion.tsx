import type { Battle, Unit } from '../../core/battle';
import { isProblem, type Problem } from '../../core/problem';
import { soundBoardOf } from '../../engine/edition';
import { hasEnemies } from '../../engine/simulate';
import { type Suggestion, suggest } from '../../engine/suggest';
import { pageOf, previewMove } from '../edition-page';
import { uiOf } from '../edition-ui';
import { terms } from '../forecast/terms';
import { Button, Hint, Notice, Row } from '../kit/parts';
import { editDraft } from './draft';
import { useMomentary } from './momentary';
import { latest } from './store';
import { submit } from './submit';

interface Props {
  readonly battle: Battle;
  readonly unit: Unit;
}

/** A bare shift goes as a drag would, so that the DM hears of what it provokes. */
function dragOf({ battle, unit }: Props, { moves: [shift, ...others] }: Suggestion) {
  if (shift?.kind !== 'shift' || others.length > 0) return null;
  const preview = previewMove(soundBoardOf(battle), unit.id, { x: shift.dx, y: shift.dy });
  return preview && { shift, preview };
}

function makeMoves({ battle, unit }: Props, suggestion: Suggestion): Problem | null {
  const drag = dragOf({ battle, unit }, suggestion);
  if (!drag) return submit({ commands: suggestion.moves }, { asked: [] });
  uiOf(battle.rules).map.finishMove(battle, unit, drag.shift, drag.preview);
  return null;
}

/** The Suggest button, and the commander's answer to go beneath it. */
export function useSuggestion(props: Props) {
  const { battle, unit } = props;
  const [held, hold] = useMomentary<{ id: string; answer: Suggestion | Problem }>();
  const answer = held?.id === unit.id ? held.answer : null;

  function offer(answer: Suggestion | Problem): void {
    hold({ id: unit.id, answer });
    if (isProblem(answer) || answer.moves.length > 0 || !answer.action) return;
    // Anything else, such as a rout test, has its own place on the page.
    if (pageOf(battle).targetsOf(answer.action).length > 0) editDraft(answer.action);
  }
  function move(suggestion: Suggestion): void {
    const before = latest.value;
    const problem = makeMoves(props, suggestion);
    if (problem || latest.value !== before) offer(problem ?? { ...suggestion, moves: [] });
  }

  return {
    button: hasEnemies(battle) && (
      <Button
        look="quiet"
        title="Fill in what the commander would do. Nothing is rolled."
        onClick={() => offer(suggest(battle, unit.id, terms.value))}
      >
        Suggest
      </Button>
    ),
    answer: isProblem(answer) ? (
      <Notice tone="warning">{answer.problem}</Notice>
    ) : (
      answer && (
        <Notice>
          <Row middle>
            <p class="grow reason">{answer.reason}</p>
            {answer.moves.length > 0 && (
              <Button onClick={() => move(answer)}>{answer.action ? 'Move first' : 'Move'}</Button>
            )}
          </Row>
          {dragOf(props, answer)?.preview.warnings.map((warning) => (
            <Hint key={warning}>{warning}.</Hint>
          ))}
        </Notice>
      )
    ),
  };
}
