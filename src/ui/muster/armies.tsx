import { makeArrival } from '../../core/arrival';
import { type Battle, isSameSide, sidesOf } from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { isAwaited, staysHidden } from '../../core/reinforcements';
import { counted, grouped } from '../../core/words';
import { editionOf } from '../../engine/edition';
import { Hint } from '../kit/parts';
import './armies.css';

/** More lines than this would bury the buttons. */
const MOST_LINES = 30;

/** Each side's units, a line each. */
export function Armies({ battle }: { readonly battle: Battle }) {
  const rules = editionOf(battle);
  const liveryOf = liveriesOf(battle);
  return (
    <>
      {sidesOf(battle).map((side) => {
        const { ink, mark } = liveryOf(side);
        const army = battle.units
          .filter((unit) => isSameSide(unit.side, side))
          .map((unit) => ({ unit, standing: rules.standing(unit, battle) }));
        const hp = army.reduce((sum, { standing }) => sum + Math.max(0, standing.hp), 0);
        return (
          <section key={side} class="army" aria-label={side} style={{ borderLeftColor: ink }}>
            <div class="army-line">
              <b class="clip" style={{ color: ink }}>
                {mark} {side}
              </b>
              <span class="hint">
                {counted(army.length, 'unit')} · {grouped(hp)} hp
              </span>
            </div>
            <ul class="plain-list">
              {army.slice(0, MOST_LINES).map(({ unit, standing }) => {
                const heroes = rules.heroesIn?.(unit) ?? [];
                const asides = [
                  heroes.length > 0 && `with ${heroes.map(({ name }) => name).join(', ')}`,
                  isAwaited(unit) && unit.arrival
                    ? `due in ${makeArrival({ ...unit.arrival, unseen: false })}`
                    : unit.withdrawn && 'withdrawn',
                  staysHidden(unit) && 'hidden',
                ].filter(Boolean);
                return (
                  <li key={unit.id} title={standing.figures}>
                    <div class="army-line">
                      <span class="clip">{unit.name}</span>
                      <span class="hint">
                        {standing.members > 1 && `×${grouped(standing.alive)} · `}
                        {grouped(standing.hp)} hp
                      </span>
                    </div>
                    {asides.length > 0 && <Hint>{asides.join(', ')}</Hint>}
                  </li>
                );
              })}
            </ul>
            {army.length > MOST_LINES && <Hint>and {grouped(army.length - MOST_LINES)} more</Hint>}
          </section>
        );
      })}
    </>
  );
}
