import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted, listed } from '../../core/words';
import { blowsOwed } from '../../engine/map/facts35';
import { isAfield, present } from '../../engine/map/figures';
import { marchTo, shiftTo } from '../../engine/map/moves5e';
import type { AnyBattle } from '../../engine/rules';
import { issue } from '../battle/issue';
import { latest } from '../battle/store';
import { submit } from '../battle/submit';
import { Button } from '../kit/parts';
import { finishWork, flaw, losses, startWork, work } from './blocks';
import { suggestedFlight } from './marks';
import { abandonMove, declare, offers, settleOffer, undeclared } from './moves';
import { area, areaSpell, placed } from './state';

interface Props {
  readonly battle: AnyBattle;
}

const Card = (props: { says: string; urgent?: boolean; children?: ComponentChildren }) => (
  <div class={props.urgent ? 'map-card urgent' : 'map-card'}>
    <p role="status">{props.says}</p>
    {props.children}
  </div>
);

function Declaration({ battle }: Props) {
  const [box, waiting] = [useRef<HTMLDivElement>(null), undeclared.value];
  useEffect(() => box.current?.querySelector('button')?.focus(), [waiting]);
  if (!waiting) return null;
  const bySides = battle.rules === '5e' && battle.phase !== null;
  const says = bySides ? 'Declare an attack, or keep a hex of space.' : 'Whom do they attack?';
  return (
    <div ref={box}>
      <Card says={says} urgent>
        {waiting.beside.map(({ id, name }) => (
          <Button key={id} look="primary" onClick={() => declare(id)}>
            Attack {name}
          </Button>
        ))}
        <Button look="quiet" onClick={() => declare()}>
          No attack
        </Button>
        <Button look="quiet" onClick={abandonMove}>
          Cancel
        </Button>
      </Card>
    </div>
  );
}

function Opportunities() {
  const now = offers.value;
  return (
    <>
      {now?.left.map((offer) => (
        <Card
          key={offer.enemy.id}
          says={`${now.name} left a square threatened by ${offer.enemy.name}.`}
          urgent
        >
          <Button look="primary" onClick={() => settleOffer(offer, true)}>
            Attack of opportunity
          </Button>
          <Button look="quiet" onClick={() => settleOffer(offer, false)}>
            Pass
          </Button>
        </Card>
      ))}
    </>
  );
}

function Losses({ battle }: Props) {
  const losers = [...losses.value].flatMap(([id, lost]) => {
    const unit = present(battle, id);
    return unit ? [{ unit, lost }] : [];
  });
  return losers.length === 0 ? null : (
    <Card says="Choose other blocks to lose:">
      {losers.slice(0, 4).map(({ unit, lost }) => (
        <Button key={unit.id} look="quiet" onClick={() => startWork(unit.id, lost)}>
          {unit.name} ({counted(lost.length, 'block')})
        </Button>
      ))}
    </Card>
  );
}

function FlightCard({ battle }: Props) {
  const way = suggestedFlight(battle);
  if (!way || battle.rules !== '5e') return null;
  const { unit, halt } = way;
  const end = marchTo(battle, unit, halt).clear ? 'to safety, and a rally' : 'from the enemy';
  return (
    <Card says={`${unit.name}: routing, ${counted(halt.cost, 'hex', 'hexes')} ${end}.`} urgent>
      <Button look="primary" onClick={() => issue(shiftTo(unit, halt))}>
        Flee this way
      </Button>
    </Card>
  );
}

/** What ending the turn is about to do, and the way to overrule it. */
function Blows({ battle }: Props) {
  const unit = battle.rules === '3.5e' && present(battle, battle.turn);
  const owed = (unit ? blowsOwed(battle, unit) : []).flatMap((blow) =>
    blow.targets.map((target) => {
      const how = 'squares' in target ? counted(target.squares, 'square') : 'in reach';
      return `${present(battle, target.id)?.name} (${how})`;
    }),
  );
  if (owed.length === 0) return null;
  const whom = owed.length > 3 ? counted(owed.length, 'enemy', 'enemies') : listed(owed);
  return (
    <Card says={`Ending the turn hits ${whom}.`}>
      <Button onClick={() => issue({ kind: 'endTurn' })}>Roll and end the turn</Button>
      <Button look="quiet" onClick={() => submit({ commands: [{ kind: 'endTurn' }] })}>
        End it with no hits
      </Button>
    </Card>
  );
}

/** Until an area is placed the map cannot say who else stands in it. */
function Unplaced({ battle }: Props) {
  const spell = areaSpell.value;
  if (!spell || !('form' in spell) || spell.form === 'buff') return null;
  const justCast = latest.value?.asked[0]?.kind === 'spell';
  if (!area.value || placed.value || justCast || battle.round === 0) return null;
  const names = spell.targets.flatMap(({ id }) => present(battle, id)?.name ?? []);
  if (names.length === 0) return null;
  return <Card says={`Click to place ${spell.name}, or it touches only ${listed(names)}.`} />;
}

function WorkCard() {
  const lost = work.value?.lost;
  const usual = lost ? 'Click a block to lose it or bring it back.' : 'Drag each block into place.';
  const cancel = () => {
    work.value = null;
  };
  return (
    <Card says={flaw.value ?? usual} urgent={flaw.value !== null}>
      <Button look="primary" disabled={flaw.value !== null} onClick={finishWork}>
        Done
      </Button>
      <Button look="quiet" onClick={cancel}>
        Cancel
      </Button>
    </Card>
  );
}

/** The questions and offers that the map raises, over its foot. */
export const Cards = ({ battle }: Props) => (
  <div class="map-cards">
    {work.value ? (
      <WorkCard />
    ) : (
      <>
        <Losses battle={battle} />
        <Blows battle={battle} />
        <Unplaced battle={battle} />
        <FlightCard battle={battle} />
        <Opportunities />
        <Declaration battle={battle} />
      </>
    )}
  </div>
);

export function Reserves({ battle }: Props) {
  const reserves = [...battle.units].filter((unit) => unit.place.length === 0 && isAfield(unit));
  return reserves.length === 0 ? null : (
    <div class="map-reserves">
      <span class="hint">Off the map:</span>
      {reserves.map(({ id, name }) => (
        <Button key={id} look="quiet" onClick={() => issue({ kind: 'deploy', unit: id })}>
          Deploy {name}
        </Button>
      ))}
    </div>
  );
}
