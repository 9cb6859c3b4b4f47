import type { BattleView } from '../../app/battle/view';
import type { Battle } from '../../core/battle';
import { sidesOf } from '../../core/battle';
import { showBattle } from '../battle/file';
import { askWhenSaved } from '../battle/queue';
import { SelectField } from '../kit/fields';
import { Disclosure, Hint } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';

export function PlayersTab({
  battle,
  view,
}: {
  readonly battle: Battle;
  readonly view: BattleView;
}) {
  const task = useTask();
  const side = view.players?.side ?? '';
  const sides = [...new Set([...sidesOf(battle), side])].filter(Boolean);
  const choose = async (chosen: string) => {
    const request = { sheetId: view.sheetId, side: chosen || null };
    const changed = await task.run(askWhenSaved('setPlayersTab', request));
    if (changed) showBattle(changed);
  };
  return (
    <section class="card stack">
      <h3>Players' tab</h3>
      <SelectField
        label="The players' side"
        value={side}
        options={[{ value: '', label: "No players' tab" }, ...sides]}
        disabled={task.busy}
        hint="Shows the order, their own numbers and one word for each enemy. Hidden units are left out."
        onChange={choose}
      />
      <TaskProblem task={task} />
      <Hint>Anyone who can open this file can see every tab, hidden ones too.</Hint>
      <Disclosure summary="Share that tab alone" open={side !== ''}>
        <ol class="steps">
          <li>Choose File › Share › Publish to web.</li>
          <li>Change “Entire document” to the players' tab, and publish.</li>
          <li>Send the players that link, not the file. Google refreshes it every few minutes.</li>
        </ol>
      </Disclosure>
    </section>
  );
}
