import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  areAllies,
  type Battle,
  findUnit,
  isFighter,
  isSameSide,
  type Unit,
} from '../../core/battle';
import { liveriesOf } from '../../core/colours';
import { byInitiative } from '../../core/initiative';
import { conditionOf } from '../../core/standing';
import { tagsOf } from '../../core/tags';
import { grouped } from '../../core/words';
import { editionOf, standingOf } from '../../engine/edition';
import { headlineOf } from '../../engine/headline';
import { lastResults } from '../../engine/results';
import { seenByPlayers } from '../../engine/seen-by-players';
import { results, view } from '../battle/store';
import { MapKey } from '../map/legend';
import { scene } from '../map/state';
import { PlayersField } from './field';
import './players.css';

interface OrderProps {
  readonly battle: Battle;
  readonly acting: readonly string[];
  readonly isOurs: (unit: Unit) => boolean;
}

function Order({ battle, acting, isOurs }: OrderProps) {
  const list = useRef<HTMLOListElement>(null);
  const [liveryOf, tagOf] = [liveriesOf(battle), tagsOf(battle)];
  // Nobody is there to scroll a television.
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    list.current?.scrollTo({ top: row ? row.offsetTop - row.offsetHeight : 0 });
  }, [battle]);
  return (
    <ol ref={list} class="plain-list players-order" aria-label="Order of play">
      {battle.units
        .filter(isFighter)
        .sort(byInitiative)
        .map((unit) => {
          const [standing, { ink, mark }] = [standingOf(unit, battle), liveryOf(unit.side)];
          const fares = isOurs(unit) ? `${grouped(standing.hp)} hp` : conditionOf(standing);
          return (
            <li key={unit.id} aria-current={acting.includes(unit.id)}>
              <b style={{ background: ink }}>
                {mark}
                {tagOf(unit)}
              </b>
              <span class="grow clip">{unit.name}</span>
              <small class="clip">{[...new Set([fares, ...standing.states])].join(', ')}</small>
            </li>
          );
        })}
    </ol>
  );
}

/** The unit whose turn it is, or its whole side while sides take turns. */
function actingIn(battle: Battle): string[] {
  const up = findUnit(battle, battle.turn);
  const together = editionOf(battle).phaseOf?.(battle);
  return battle.units
    .filter((unit) => up && isFighter(unit) && (together ? areAllies(unit, up) : unit === up))
    .map(({ id }) => id);
}

/** It shows the battle that it was opened on, and never another that the DM looks at meanwhile. */
export function PlayersScreen({ sheetId }: { readonly sheetId: number }) {
  const [whole, shown] = [scene.value, view.value];
  if (!whole || shown?.sheetId !== sheetId) {
    return (
      <div class="players paused">
        <h1>Back in a moment</h1>
      </div>
    );
  }
  const battle = seenByPlayers(whole);
  const acting = actingIn(battle);
  const isOurs = ({ side }: Unit) => isSameSide(side, shown.players?.side ?? '');
  return (
    <div class="players">
      {battle.map && (
        <PlayersField battle={battle} map={battle.map} acting={acting} isOurs={isOurs} />
      )}
      <div class="players-side">
        <h1>{headlineOf(battle)}</h1>
        <Order battle={battle} acting={acting} isOurs={isOurs} />
        {battle.map && (
          <p class="map-key">
            <MapKey battle={battle} />
          </p>
        )}
      </div>
      <ol class="plain-list players-results" aria-label="Last results">
        {lastResults(whole, results.value).map((line, i) => (
          <li key={i}>{line}</li>
        ))}
      </ol>
    </div>
  );
}
