import { type Battle, findUnit } from '../../core/battle';
import { isProblem } from '../../core/problem';
import { hasActed, nextInRound } from '../../core/turns';
import { autoPlay } from '../../engine/auto-play';
import { editionOf } from '../../engine/edition';
import { victorOf } from '../../engine/report';
import { hasEnemies, tacticsOf } from '../../engine/simulate';
import { isManual } from '../../engine/suggest';
import { ordersFor, pageOf } from '../edition-page';
import { CUT_SHORT } from '../forecast/auto-play';
import { terms } from '../forecast/terms';
import { Button, Notice, Row } from '../kit/parts';
import { dispatch } from './dispatch';
import { chooseActor } from './draft';
import { useMomentary } from './momentary';
import { battle as latestBattle } from './store';
import { submit } from './submit';

/** Gives whatever the DM must be told. */
function playUntilPlayer(battle: Battle): string | null {
  const ending = (now: Battle) => ordersFor(now, { kind: 'endTurn' });
  const played = autoPlay(battle, { ending }, terms.value);
  if (isProblem(played)) return played.problem;
  const { order, cutShort } = played;
  const refusal = submit(order, { asked: [] });
  if (refusal) return refusal.problem;
  // By sides, the turn may be held by one of the players' allies.
  const now = latestBattle.value ?? battle;
  const player = tacticsOf(now)
    .actors(now)
    .find((unit) => isManual(now, unit));
  if (player) chooseActor(player.id);
  return cutShort && CUT_SHORT[cutShort];
}

export function TurnBar({ battle }: { readonly battle: Battle }) {
  const [message, setMessage] = useMomentary<string>();
  const { headline, next } = pageOf(battle).turnBar(battle);
  const begun = battle.round > 0;
  const acting = findUnit(battle, battle.turn);
  const byUnits = acting && !editionOf(battle).phaseOf?.(battle);
  const behind = nextInRound(battle);
  // A battle without players keeps to one row.
  const hasPlayers = begun && battle.units.some((unit) => isManual(battle, unit));
  return (
    <>
      <div class={hasPlayers ? 'turn-bar with-players' : 'turn-bar'}>
        <Row middle>
          <h3 class="grow headline">{headline}</h3>
          {byUnits && (
            <Button
              look="quiet"
              disabled={!behind || hasActed(acting)}
              title={behind ? `Wait until after ${behind.name}` : undefined}
              onClick={() => dispatch({ kind: 'delay' })}
            >
              Delay
            </Button>
          )}
        </Row>
        {hasPlayers && (
          <Button
            look="quiet"
            shortcut="P"
            title="Ends a player's turn, and plays everyone else's by their orders"
            disabled={!hasEnemies(battle) || victorOf(battle) !== null}
            onClick={() => setMessage(playUntilPlayer(battle))}
          >
            Play until a player's turn
          </Button>
        )}
        <Button
          look={begun ? undefined : 'primary'}
          shortcut="N"
          onClick={() => dispatch({ kind: begun ? 'endTurn' : 'begin' })}
        >
          {begun ? next : 'Roll initiative'}
        </Button>
      </div>
      {message && <Notice tone="warning">{message}</Notice>}
    </>
  );
}
