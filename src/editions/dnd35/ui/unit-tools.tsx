import { useState } from 'preact/hooks';
import { describeEffect } from '../../../core/effects/notation';
import { dispatch } from '../../../ui/battle/dispatch';
import { RanksTools } from '../../../ui/battle/ranks-tools';
import { NumberField, TextField } from '../../../ui/kit/fields';
import { Button, Disclosure, Form, Row } from '../../../ui/kit/parts';
import type { Battle35, Unit35 } from '../rules/battle';
import type { Lasting } from '../rules/command';
import { leastHpOf } from '../rules/losses';
import { canMerge, takesRecruits } from '../rules/split';
import { fullHpOf } from '../rules/unit';
import { LastingFields } from './fields';

function NewEffect({ unit }: { readonly unit: Unit35 }) {
  const [name, setName] = useState('');
  const [effect, setEffect] = useState<Lasting>({});
  function add(): void {
    if (!dispatch({ kind: 'addEffect', unit: unit.id, name: name.trim() || 'Modifier', effect }))
      return;
    setName('');
    setEffect({});
  }
  return (
    <Form label="New lasting modifier" onSubmit={add}>
      <TextField
        label="Modifier's name"
        placeholder="Such as Cover"
        value={name}
        onChange={setName}
      />
      <LastingFields value={effect} onChange={setEffect} />
      <Button>Add modifier</Button>
    </Form>
  );
}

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
      {unit.effects.map((effect) => (
        <Row middle key={effect.name}>
          <span class="grow">{describeEffect(effect)}</span>
          <Button
            look="quiet"
            label={`End ${effect.name}`}
            onClick={() => dispatch({ kind: 'endEffect', unit: id, name: effect.name })}
          >
            End
          </Button>
        </Row>
      ))}
      {takesRecruits(unit) && (
        <RanksTools
          unit={unit}
          like={battle.units.filter((other) => canMerge(unit, other))}
          onRecruit={(members) => dispatch({ kind: 'recruit', unit: unit.id, members })}
          onMerge={(other) => dispatch({ kind: 'merge', unit: unit.id, other })}
        />
      )}
      <Disclosure summary="Add a lasting modifier">
        <NewEffect unit={unit} />
      </Disclosure>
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
