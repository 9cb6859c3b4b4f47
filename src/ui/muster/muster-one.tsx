import { useMemo, useState } from 'preact/hooks';
import type { Creature } from '../../core/creature';
import { isProblem } from '../../core/problem';
import type { Figure } from '../edition';
import { uiOf } from '../editions';
import { TextField } from '../kit/fields';
import { Disclosure, Notice, Row, Stack } from '../kit/parts';
import { Enlist } from './enlist';
import { FigureField, type Figures, withFigures } from './figures';
import { musterSide, SideField } from './side-field';
import { StatBlockPreview } from './stat-block';

const ADJUSTABLE: readonly Figure[] = ['ac', 'hp'];

export function MusterOne({ creature: given }: { readonly creature: Creature }) {
  const { Muster, lacks } = uiOf(given.edition);
  const [figures, setFigures] = useState<Figures>({});
  const [name, setName] = useState('');
  const creature = useMemo(() => withFigures(given, figures), [given, figures]);
  const missing = lacks(given);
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
    <Stack>
      {missing.length > 0 && (
        <Notice>
          <p>The bestiary does not give this for {given.name}:</p>
          {missing.map(field)}
        </Notice>
      )}
      {lacks(creature).length === 0 && (
        <Muster creature={creature} side={musterSide()}>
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
              <SideField />
              {isProblem(mustered) ? (
                <Notice tone="warning">{mustered.problem}</Notice>
              ) : (
                <>
                  <Enlist rules={creature.edition} mustered={[named(mustered, name.trim())]} />
                  {mustered.block && <StatBlockPreview block={mustered.block} />}
                </>
              )}
            </>
          )}
        </Muster>
      )}
    </Stack>
  );
}

const named = <M extends { readonly unit: object }>(mustered: M, name: string): M =>
  name ? { ...mustered, unit: { ...mustered.unit, name } } : mustered;
