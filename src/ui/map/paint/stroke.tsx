import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MapLabel } from '../../../core/battle';
import type { Grid } from '../../../map/grid';
import { TINTS } from '../../../map/ground-tints';
import { MAX_LABEL_LENGTH } from '../../../map/terrain';
import { TextField } from '../../kit/fields';
import { Button, Form, Row } from '../../kit/parts';
import { outlineOf } from '../paths';
import { abandonStroke, brush, labelling, wet, writeLabel } from './brush';

/** The stroke in hand, before it is saved. */
export function WetPaint({ grid }: { readonly grid: Grid }) {
  const [{ ground, tool }, label] = [brush.value, labelling.value];
  const fill = TINTS[ground].fill;
  return (
    <path
      class="wet"
      d={outlineOf(grid, label ? [label] : wet.value)}
      fill={tool === 'label' ? 'none' : fill}
    />
  );
}

export function LabelCard({ label }: { readonly label: MapLabel }) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.querySelector('input')?.select(), [label.x, label.y]);
  const type = (text: string) => {
    labelling.value = { ...label, text };
  };
  return (
    <div ref={card} class="map-card">
      <Form label="Label" onSubmit={() => writeLabel(label)}>
        <Row>
          <TextField
            label="Words, or blank to remove"
            value={label.text}
            maxLength={MAX_LABEL_LENGTH}
            onChange={type}
          />
          <Button look="primary">Write</Button>
          <Button look="quiet" onClick={abandonStroke}>
            Cancel
          </Button>
        </Row>
      </Form>
    </div>
  );
}
