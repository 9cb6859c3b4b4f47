import type { Battle } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { makeChance, makeMargin, roundedShares } from '../../core/odds';
import { type Estimate, outlookOf, type Tally } from '../../engine/forecast/tally';
import { Meter } from '../kit/parts';
import { Histogram } from './histogram';

interface Props {
  readonly battle: Battle;
  readonly tally: Tally;
}

function Chance(props: { name: string; mark: string; colour: string; estimate: Estimate }) {
  const { name, mark, colour, estimate } = props;
  return (
    <li>
      <div class="chance">
        <span class="grow clip" title={name}>
          <span aria-hidden="true" style={{ color: colour }}>
            {mark}{' '}
          </span>
          {name}
        </span>
        <strong>{makeChance(estimate.chance)}</strong>
        <span class="hint">{makeMargin(estimate)}</span>
      </div>
      <Meter value={estimate.chance} colour={colour} />
    </li>
  );
}

export function Chances({ battle, tally }: Props) {
  const liveryOf = liveriesOf(battle);
  const { sides, draws } = outlookOf(tally);
  const shares = roundedShares([...sides, draws].map(({ chance }) => chance));
  const rounded = (estimate: Estimate, i: number) => ({ ...estimate, chance: shares[i] ?? 0 });
  return (
    <ul class="plain-list stack" aria-label="Win chances">
      {sides.map((side, i) => {
        const { ink, mark } = liveryOf(side.name);
        return (
          <Chance
            key={side.name}
            name={side.name}
            mark={mark}
            colour={ink}
            estimate={rounded(side, i)}
          />
        );
      })}
      {draws.chance > 0 && (
        <Chance name="Draw" mark="=" colour="var(--edge)" estimate={rounded(draws, sides.length)} />
      )}
    </ul>
  );
}

export function Charts({ battle, tally }: Props) {
  const won = outlookOf(tally).draws.chance > 0 ? 'it wins or draws' : 'it wins';
  const when = battle.objective ? 'it has any' : won;
  const liveryOf = liveriesOf(battle);
  return (
    <>
      {tally.sides.map(({ name, survivors }) => (
        <Histogram
          key={name}
          title={`${name}: survivors when ${when}`}
          values={survivors.filter((count) => count > 0)}
          colour={liveryOf(name).ink}
        />
      ))}
      <Histogram
        title={battle.round > 0 ? 'Rounds left, with this one' : 'Length in rounds'}
        values={tally.rounds}
      />
    </>
  );
}
