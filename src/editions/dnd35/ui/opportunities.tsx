import { computed, signal } from '@preact/signals';
import { dispatch } from '../../../ui/battle/dispatch';
import type { PastAction } from '../../../ui/battle/state';
import { history, latest } from '../../../ui/battle/store';
import { Button } from '../../../ui/kit/parts';
import { Card } from '../../../ui/map/parts';
import { scene } from '../../../ui/map/state';
import type { Opportunity } from '../map/moves';

const provoked = signal<{ by: PastAction; name: string; left: readonly Opportunity[] } | null>(
  null,
);

/** The attacks of opportunity on offer, until the move is undone or the turn ends. */
const offers = computed(() => {
  const now = provoked.value;
  const stands = now && history.value.includes(now.by) && now.by.before.turn === scene.value?.turn;
  return stands && now.by.before.round === scene.value?.round ? now : null;
});

function answerOffer(offer: Opportunity, taken: boolean): void {
  const now = provoked.value;
  if (now) provoked.value = { ...now, left: now.left.filter((it) => it !== offer) };
  if (taken) dispatch(offer.attack);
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
          <Button look="primary" onClick={() => answerOffer(offer, true)}>
            Attack of opportunity
          </Button>
          <Button look="quiet" onClick={() => answerOffer(offer, false)}>
            Pass
          </Button>
        </Card>
      ))}
    </>
  );
}
