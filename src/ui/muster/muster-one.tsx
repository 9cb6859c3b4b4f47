import { useMemo, useRef, useState } from 'preact/hooks';
import type { Battle } from '../../core/battle';
import type { Creature } from '../../core/creature';
import { isProblem, type Problem } from '../../core/problem';
import type { Figure, Mustered } from '../../editions/edition-ui';
import { asItStands } from '../bestiary';
import { uiOf } from '../edition-ui';
import { TextField } from '../kit/fields';
import { Disclosure, Notice, Row } from '../kit/parts';
import { MusterForm } from './enlist';
import { FigureField, type Figures, withFigures } from './figures';
import { Recruit } from './recruit';
import { musterSide } from './side-field';

const ADJUSTABLE: readonly Figure[] = ['ac', 'hp'];

const UNFINISHED: Problem = { problem: 'Fill in the figures above.' };

export function MusterOne({ creature: picked }: { readonly creature: Creature }) {
  const given = asItStands(picked);
  const { Muster, lacks } = uiOf(given.edition);
  const [figures, setFigures] = useState<Figures>({});
  const [name, setName] = useState('');
  const creature = useMemo(() => withFigures(given, figures), [given, figures]);
  const missing = lacks(given);
  // While a figure is retyped, the form below keeps its values and the creature as it last was.
  const whole = useRef<Creature | null>(null);
  if (lacks(creature).length === 0) whole.current = creature;
  const field = (figure: Figure) => (
    <FigureField
      key={figure}
      figure={figure}
      creature={given}
      figures={figures}
      onChange={setFigures}
    />
  );
  return (
    <MusterForm>
      {missing.length > 0 && (
        <Notice>
          <p>The bestiary does not give this for {given.name}:</p>
          {missing.map(field)}
        </Notice>
      )}
      {whole.current && (
        <Muster creature={whole.current} side={musterSide()}>
          {(mustered) => (
            <>
              <Disclosure summary="Name, AC and hit points">
                <TextField
                  label="Name"
                  value={name}
                  placeholder={isProblem(mustered) ? '' : mustered.unit.name}
                  onChange={setName}
                />
                <Row>{ADJUSTABLE.filter((figure) => !missing.includes(figure)).map(field)}</Row>
              </Disclosure>
              <Recruit
                rules={creature.edition}
                mustered={whole.current === creature ? named(mustered, name.trim()) : UNFINISHED}
              />
            </>
          )}
        </Muster>
      )}
    </MusterForm>
  );
}

function named(mustered: Mustered<Battle> | Problem, name: string) {
  if (!name || isProblem(mustered)) return mustered;
  const { unit, block } = mustered;
  const title = `${name}: ${block?.title}`;
  return { ...mustered, unit: { ...unit, name }, block: block && { ...block, title } };
}
