import { useState } from 'preact/hooks';
import type { Battle } from '../../core/battle';
import { sidesOf } from '../../core/battle';
import type { ObjectKind } from '../../core/objects';
import { OBJECT_KINDS, OBJECTS } from '../../core/objects';
import { capitalized } from '../../core/words';
import { mapRulesOf, soundBoardOf } from '../../engine/edition';
import { vacantPlot } from '../../map/clear-ground';
import { Chips, NumberField, SelectField } from '../kit/fields';
import { Button, Form, Hint, Row } from '../kit/parts';
import { dispatch } from './dispatch';

type Figure = 'hp' | 'ac' | 'hardness' | 'across' | 'down';

/** In squares. The square of it is within the limit on blocks. */
const LONGEST = 22;

/** T5. It appears on free ground near the middle, to be dragged into place. */
export function AddObject({ battle }: { readonly battle: Battle }) {
  const [kind, setKind] = useState<ObjectKind>('gate');
  const [typed, setTyped] = useState<Partial<Record<Figure, number>>>({});
  const [chosen, setSide] = useState<string>();
  const { objects, singleCell, feet, grid } = mapRulesOf(battle);
  if (!objects) return null;
  const sides = sidesOf(battle);
  const side = sides.find((it) => it === chosen) ?? sides[1] ?? sides[0] ?? 'Defenders';
  const cells = (length: number) => (singleCell ? 1 : Math.ceil(length / feet));
  const usual = {
    ...objects.usual[kind],
    across: cells(OBJECTS[kind].across),
    down: cells(OBJECTS[kind].down),
  };
  const shown = (figure: Figure) => typed[figure] ?? usual[figure];
  const field = (figure: Figure, label: string, min: number, max: number) => (
    <NumberField
      label={label}
      required
      min={min}
      max={max}
      value={shown(figure)}
      onChange={(value) => setTyped({ ...typed, [figure]: value })}
    />
  );
  const add = () => {
    const recruit = objects.recruit(
      { kind, hp: shown('hp'), ac: shown('ac'), hardness: shown('hardness') },
      side,
    );
    const place = vacantPlot(soundBoardOf(battle), {
      width: shown('across'),
      height: shown('down'),
    });
    dispatch({ kind: 'join', units: [{ ...recruit, place }] });
  };
  return (
    <Form label="Add an object" onSubmit={add}>
      <Chips
        label="Object"
        value={kind}
        options={OBJECT_KINDS.map((value) => ({ value, label: capitalized(value) }))}
        onChange={(next) => {
          setKind(next);
          setTyped({});
        }}
      />
      {sides.length > 1 && (
        <SelectField label="Held by" value={side} options={sides} onChange={setSide} />
      )}
      <Row>
        {field('hp', 'Hit points', 1, 100_000)}
        {field('ac', 'AC', 0, 100)}
        {field('hardness', objects.hardness, 0, 1000)}
      </Row>
      {!singleCell && (
        <Row>
          {field('across', `Across (${grid.cells})`, 1, LONGEST)}
          {field('down', `Down (${grid.cells})`, 1, LONGEST)}
        </Row>
      )}
      <Button>Add the {kind}</Button>
      <Hint>
        It appears near the middle of the map. Drag it into place: a gate makes its own gap in a
        wall.
      </Hint>
    </Form>
  );
}
