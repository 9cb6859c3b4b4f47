import { computed, signal } from '@preact/signals';
import { dispatch } from '../../../ui/battle/dispatch';
import type { PastAction } from '../../../ui/battle/state';
import { history, latest } from '../../../ui/battle/store';
import { Button } from '../../../ui/kit/parts';
import { Card } from '../../../ui/map/parts';
import { scene } from '../../../ui/map/state';
import type { Opportunity } from '../map/moves';

interface Offers {
  /** The move that gave them. */
  readonly by: PastAction;
  readonly name: string;
  readonly left: readonly Opportunity[];
}

const provoked = signal<Offers | null>(null);

/** Whether the attack stands among the actions since the move. If it is undone, it is on offer again. */
const isTaken = ({ attack }: Opportunity, since: readonly PastAction[]): boolean =>
  since.some(({ asked }) => asked.includes(attack));

/** The attacks of opportunity on offer, until the move is undone or the turn ends. */
const offers = computed((): Offers | null => {
  const [now, battle] = [provoked.value, scene.value];
  const at = now ? history.value.indexOf(now.by) : -1;
  if (!now || at < 0 || now.by.before.turn !== battle?.turn || now.by.before.round !== battle.round)
    return null;
  return { ...now, left: now.left.filter((offer) => !isTaken(offer, history.value.slice(at))) };
});

function pass(offer: Opportunity): void {
  const now = provoked.value;
  if (now) provoked.value = { ...now, left: now.left.filter((it) => it !== offer) };
}

export function offerOpportunities(name: string, left: readonly Opportunity[]): void {
  if (latest.value) provoked.value = { by: latest.value, name, left };
}

export function Opportunities() {
  const now = offers.value;
  return (
    <>
      {now?.left.map((offer) => (
        <Card
          key={offer.enemy.id}
          says={`${now.name} left a square threatened by ${offer.enemy.name}.`}
          urgent
        >
          <Button look="primary" onClick={() => dispatch(offer.attack)}>
            Attack of opportunity
          </Button>
          <Button look="quiet" onClick={() => pass(offer)}>
            Pass
          </Button>
        </Card>
      ))}
    </>
  );
}
