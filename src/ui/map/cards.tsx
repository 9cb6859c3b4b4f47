import type { Battle } from '../../core/battle';
import { isAfield } from '../../core/battle';
import { counted } from '../../core/words';
import type { Board } from '../../map/board';
import { present } from '../../map/board';
import { dispatch } from '../battle/dispatch';
import { draft } from '../battle/draft';
import { uiOf } from '../edition-ui';
import { Button } from '../kit/parts';
import { finishWork, flaw, losses, startWork, work } from './blocks';
import { labelling } from './paint/brush';
import { LabelCard } from './paint/stroke';
import { Card } from './parts';
import { painting } from './state';

interface Props {
  readonly battle: Battle;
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
export function Cards({ board }: { readonly board: Board }) {
  const { Cards: Offers } = uiOf(board.battle.rules).map;
  if (painting.value) {
    return <div class="map-cards">{labelling.value && <LabelCard label={labelling.value} />}</div>;
  }
  return (
    <div class="map-cards">
      {work.value ? (
        <WorkCard />
      ) : (
        <>
          <Losses battle={board.battle} />
          <Offers board={board} draft={draft.value} />
        </>
      )}
    </div>
  );
}

export function Reserves({ battle }: Props) {
  const reserves = [...battle.units].filter((unit) => unit.place.length === 0 && isAfield(unit));
  return reserves.length === 0 ? null : (
    <div class="map-reserves">
      <span class="hint">Off the map:</span>
      {reserves.map(({ id, name }) => (
        <Button key={id} look="quiet" onClick={() => dispatch({ kind: 'deploy', unit: id })}>
          Deploy {name}
        </Button>
      ))}
    </div>
  );
}
