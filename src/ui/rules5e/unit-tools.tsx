import { withFacts } from '../../engine/map/facts';
import type { Battle5e, Unit5e } from '../../rules5e/battle';
import { isActive, isInRanks } from '../../rules5e/strength';
import { issue } from '../battle/issue';
import { Button, Hint, Row } from '../kit/parts';

export function UnitTools(props: { readonly battle: Battle5e; readonly unit: Unit5e }) {
  const { id, lone, morale, leaders } = props.unit;
  if (!isActive(props.unit) || lone) return null;
  const counts = props.battle.settings.everyCreature ? 'hit points' : 'units';
  return (
    <>
      <Hint>Damage and healing count {counts}.</Hint>
      <Row wrap>
        {morale === 'routing' && (
          <Button onClick={() => issue(withFacts(props.battle, { kind: 'rally', unit: id }))}>
            Rally
          </Button>
        )}
        {leaders.map(
          (leader, place) =>
            isInRanks(leader) && (
              <Button
                key={place}
                onClick={() => issue({ kind: 'leaderFalls', unit: id, leader: place })}
              >
                {leader.creature.name} falls
              </Button>
            ),
        )}
      </Row>
    </>
  );
}
