import { useState } from 'preact/hooks';
import { EDITIONS, type Edition } from '../../core/creature';
import { battle } from '../battle/store';
import { uiOf } from '../editions';
import { Chips } from '../kit/fields';
import { Stack } from '../kit/parts';
import { Recruit } from './recruit';
import { musterSide } from './side-field';

/** A PC from a character sheet, who has no bestiary row. */
export function MusterPc() {
  const [chosen, choose] = useState<Edition>('3.5e');
  const rules = battle.value?.rules ?? chosen;
  const { TypedPc } = uiOf(rules);
  return (
    <Stack>
      {!battle.value && <Chips label="Rules" value={chosen} options={EDITIONS} onChange={choose} />}
      <TypedPc side={musterSide()}>
        {(mustered) => <Recruit rules={rules} mustered={mustered} />}
      </TypedPc>
    </Stack>
  );
}
