import { type Battle, sideKey } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { makeChance } from '../../core/odds';
import type { Fate } from '../../engine/forecast/fates';
import type { Tally } from '../../engine/forecast/tally';
import { Disclosure } from '../kit/parts';

/** The PCs' danger is in view. The list of every unit may be long, so it is folded. */
export function Fates({ battle, tally }: { readonly battle: Battle; readonly tally: Tally }) {
  const liveryOf = liveriesOf(battle);
  const bySide = tally.sides.flatMap(({ name }) =>
    tally.fates.filter(({ side }) => sideKey(side) === sideKey(name)),
  );
  const pcs = bySide.filter(({ pc }) => pc);
  const list = (label: string, fates: readonly Fate[], count: 'survived' | 'fell') => (
    <ul class="plain-list fates" aria-label={label}>
      {fates.map((fate) => (
        <li key={`${fate.id}/${fate.name}`}>
          <span role="img" aria-label={`${fate.side}:`} style={{ color: liveryOf(fate.side).ink }}>
            {liveryOf(fate.side).mark}
          </span>
          <span class="grow clip" title={fate.name}>
            {fate.name}
          </span>
          <b>{makeChance(fate[count] / tally.rounds.length)}</b>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {pcs.length > 0 && (
        <>
          <h3>Chance that a PC falls</h3>
          {list('Chances to fall', pcs, 'fell')}
        </>
      )}
      <Disclosure summary="Each unit's chance to survive">
        {list('Chances to survive', bySide, 'survived')}
      </Disclosure>
    </>
  );
}
