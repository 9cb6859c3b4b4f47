import { isAfield } from '../../../core/battle';
import { dispatch } from '../../../ui/battle/dispatch';
import { EffectTools } from '../../../ui/battle/effect-tools';
import { RanksTools } from '../../../ui/battle/ranks-tools';
import { withFacts } from '../../../ui/edition-page';
import { Button, Hint, Row } from '../../../ui/kit/parts';
import type { Battle5e, Unit5e } from '../rules/battle';
import { CONDITIONS_5E } from '../rules/conditions';
import { canMerge, takesRecruits } from '../rules/ranks';
import { isInRanks } from '../rules/strength';
import { Transfers } from './transfer';

interface Props {
  readonly battle: Battle5e;
  readonly unit: Unit5e;
}

export function UnitTools({ battle, unit }: Props) {
  return (
    <>
      <RegimentTools battle={battle} unit={unit} />
      {takesRecruits(unit) && (
        <RanksTools
          unit={unit}
          like={battle.units.filter((other) => canMerge(unit, other))}
          onRecruit={(members) => dispatch({ kind: 'recruit', unit: unit.id, members })}
          onMerge={(other) => dispatch({ kind: 'merge', unit: unit.id, other })}
        />
      )}
      <Transfers battle={battle} unit={unit} />
      <EffectTools
        effects={unit.effects}
        conditions={CONDITIONS_5E}
        onAdd={(name, terms) => dispatch({ kind: 'addEffect', unit: unit.id, name, terms })}
        onEnd={(name) => dispatch({ kind: 'endEffect', unit: unit.id, name })}
      />
    </>
  );
}

function RegimentTools(props: Props) {
  const { id, lone, morale, leaders } = props.unit;
  if (!isAfield(props.unit) || lone) return null;
  const counts = props.battle.settings.everyCreature ? 'hit points' : 'units';
  return (
    <>
      <Hint>Damage and healing count {counts}.</Hint>
      <Row wrap>
        {morale === 'routing' && (
          <Button onClick={() => dispatch(withFacts(props.battle, { kind: 'rally', unit: id }))}>
            Rally
          </Button>
        )}
        {leaders.map(
          (leader, place) =>
            isInRanks(leader) && (
              <Button
                key={place}
                onClick={() => dispatch({ kind: 'leaderFalls', unit: id, leader: place })}
              >
                {leader.creature.name} falls
              </Button>
            ),
        )}
      </Row>
    </>
  );
}
