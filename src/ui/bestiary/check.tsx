import { useState } from 'preact/hooks';
import type { Check, Finding } from '../../app/bestiary/check';
import { counted, grouped } from '../../core/words';
import { Button, Hint, Row } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { ask } from '../server';
import { CellLink } from './notes';

const KINDS: readonly (readonly [Finding['kind'], string])[] = [
  ['unreadable', 'Unreadable, so left blank'],
  ['missing', 'Missing'],
  ['assumed', 'Assumed'],
  ['unused', 'Not counted, so yours to judge'],
];
const CELLS_AT_FIRST = 3;

function FindingItem({ tab, finding }: { readonly tab: number; readonly finding: Finding }) {
  const [isWhole, setWhole] = useState(false);
  const cells = isWhole ? finding.cells : finding.cells.slice(0, CELLS_AT_FIRST);
  const more = finding.count - cells.length;
  return (
    <li>
      <p>{finding.text}</p>
      <div class="cell-links">
        {cells.map(({ name, cell }) => (
          <CellLink key={cell} tab={tab} cell={cell} text={`${name} (${cell})`} />
        ))}
        {more > 0 && (
          <button type="button" class="cell-link" disabled={isWhole} onClick={() => setWhole(true)}>
            and {grouped(more)} more
          </button>
        )}
      </div>
    </li>
  );
}

export function CheckBestiary({ tab }: { readonly tab: number }) {
  const task = useTask();
  const [check, setCheck] = useState<Check | null>(null);
  const run = async () => setCheck(await task.run(ask('checkBestiary', { tab })));
  const verdict =
    check &&
    `${counted(check.creatures, 'creature')} read, ${check.noted > 0 ? `${grouped(check.noted)} with notes` : 'with no problems'}.`;
  return (
    <>
      <Row>
        <Button onClick={() => task.busy || run()}>Check bestiary</Button>
      </Row>
      <TaskProblem task={task} />
      <p role="status" class={task.busy || check ? undefined : 'unseen'}>
        {task.busy ? 'Checking every row…' : verdict}
      </p>
      {KINDS.map(([kind, heading]) => {
        const findings = check?.findings.filter((finding) => finding.kind === kind) ?? [];
        return (
          findings.length > 0 && (
            <section key={kind}>
              <h3>{heading}</h3>
              <ul class="plain-list findings">
                {findings.map((finding) => (
                  <FindingItem key={finding.text} tab={tab} finding={finding} />
                ))}
              </ul>
            </section>
          )
        );
      })}
      {check && check.unlisted > 0 && (
        <Hint>There are {grouped(check.unlisted)} more. The BESTIARY function shows them all.</Hint>
      )}
    </>
  );
}
