import { useState } from 'preact/hooks';
import { dispatch } from '../../../ui/battle/dispatch';
import { EffectTools } from '../../../ui/battle/effect-tools';
import { RanksTools } from '../../../ui/battle/ranks-tools';
import { NumberField } from '../../../ui/kit/fields';
import { Button, Disclosure, Form, Row } from '../../../ui/kit/parts';
import type { Battle35, Unit35 } from '../rules/battle';
import { leastHpOf } from '../rules/losses';
import { canMerge, takesRecruits } from '../rules/split';
import { fullHpOf } from '../rules/unit';

function SetFigure(props: {
  readonly label: string;
  readonly now: number;
  readonly min: number;
  readonly max: number;
  readonly onSet: (value: number) => boolean;
}) {
  const { label, now, min, max, onSet } = props;
  const [value, setValue] = useState<number>();
  return (
    <Form label={label} onSubmit={() => value !== undefined && onSet(value) && setValue(undefined)}>
      <Row>
        <NumberField {...{ label, min, max, value }} placeholder={`${now}`} onChange={setValue} />
        <Button label={`Set ${label.toLowerCase()}`}>Set</Button>
      </Row>
    </Form>
  );
}

export function UnitTools({ battle, unit }: { readonly battle: Battle35; readonly unit: Unit35 }) {
  const { id } = unit;
  return (
    <>
      <EffectTools
        effects={unit.effects}
        onAdd={(name, terms) => dispatch({ kind: 'addEffect', unit: id, name, terms })}
        onEnd={(name) => dispatch({ kind: 'endEffect', unit: id, name })}
      />
      {takesRecruits(unit) && (
        <RanksTools
          unit={unit}
          like={battle.units.filter((other) => canMerge(unit, other))}
          onRecruit={(members) => dispatch({ kind: 'recruit', unit: unit.id, members })}
          onMerge={(other) => dispatch({ kind: 'merge', unit: unit.id, other })}
        />
      )}
      <Disclosure summary="Set hp or temporary hp">
        <SetFigure
          label="Hit points"
          now={unit.hp}
          min={leastHpOf(unit)}
          max={fullHpOf(unit)}
          onSet={(hp) => dispatch({ kind: 'setHp', unit: id, hp })}
        />
        <SetFigure
          label="Temporary hp"
          now={unit.tempHp}
          min={0}
          max={1e9}
          onSet={(amount) => dispatch({ kind: 'tempHp', unit: id, amount })}
        />
      </Disclosure>
    </>
  );
}
