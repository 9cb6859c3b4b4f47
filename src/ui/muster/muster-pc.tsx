import { useEffect, useState } from 'preact/hooks';
import type { EditionName } from '../../core/creature';
import { EDITION_NAMES, FIRST_EDITION } from '../../engine/edition';
import { battle } from '../battle/store';
import { uiOf } from '../edition-ui';
import { Chips } from '../kit/fields';
import { MusterForm } from './enlist';
import { Recruit } from './recruit';
import { musterSide } from './side-field';

/** A PC from a character sheet, who has no bestiary row. */
export function MusterPc() {
  const [chosen, choose] = useState<EditionName>(FIRST_EDITION);
  // Each PC starts on a blank sheet, or the last one's saves would pass to the next unseen.
  const [sheets, setSheets] = useState(0);
  const rules = battle.value?.rules ?? chosen;
  // So that the sheet outlasts a half-typed cell, which leaves the battle unreadable for a moment.
  useEffect(() => choose(rules), [rules]);
  const { TypedPc } = uiOf(rules);
  return (
    <MusterForm typed onJoined={() => setSheets(sheets + 1)}>
      {!battle.value && (
        <Chips label="Rules" value={chosen} options={EDITION_NAMES} onChange={choose} />
      )}
      <TypedPc key={sheets} side={musterSide()}>
        {(mustered) => <Recruit rules={rules} mustered={mustered} />}
      </TypedPc>
    </MusterForm>
  );
}
