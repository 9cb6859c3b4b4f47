import { useState } from 'preact/hooks';
import type { Creature } from '../../core/creature';
import { MAX_BATTLE_MEMBERS } from '../../core/limits';
import { isProblem } from '../../core/problem';
import { editionOf } from '../../engine/edition';
import { uiOf } from '../edition-ui';
import { NumberField } from '../kit/fields';
import { Hint } from '../kit/parts';
import { Enlist, MusterForm } from './enlist';
import { musterSide, SideField } from './side-field';

/** The rows selected in the bestiary, a head count each. One that cannot be mustered says why. */
export function MusterMany({
  creatures,
}: {
  readonly creatures: readonly [Creature, ...Creature[]];
}) {
  const [counts, setCounts] = useState<Readonly<Record<number, number | undefined>>>({});
  const rules = creatures[0].edition;
  const blank = editionOf({ rules }).newBattle(0);
  const results = creatures.map((creature, i) =>
    creature.edition === rules
      ? uiOf(rules).musterDefault(creature, counts[i], musterSide())
      : { problem: `It is a ${creature.edition} creature among ${rules} ones.` },
  );
  const mustered = results.flatMap((result) => (isProblem(result) ? [] : result));
  return (
    <MusterForm>
      {results.map((result, i) => (
        <NumberField
          key={creatures[i]}
          label={creatures[i]?.name ?? ''}
          value={counts[i]}
          min={1}
          max={MAX_BATTLE_MEMBERS}
          placeholder={
            isProblem(result) ? '' : `${editionOf({ rules }).standing(result.unit, blank).members}`
          }
          hint={isProblem(result) ? `Left out. ${result.problem}` : undefined}
          onChange={(count) => setCounts({ ...counts, [i]: count })}
        />
      ))}
      <SideField />
      {mustered.length > 0 ? (
        <Enlist rules={rules} mustered={mustered} />
      ) : (
        <Hint>
          None of these can be mustered as it stands. Search for one to fill in its figures.
        </Hint>
      )}
    </MusterForm>
  );
}
