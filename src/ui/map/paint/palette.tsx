import type { ComponentChildren } from 'preact';
import { capitalized } from '../../../core/words';
import { GROUND_KINDS, GROUNDS } from '../../../map/ground';
import { MAX_STROKE_WIDTH, TOOLS } from '../../../map/strokes';
import { CheckField } from '../../kit/fields';
import { Icon } from '../icons';
import { Swatch } from '../land/symbols';
import { brush, changeBrush } from './brush';
import { FieldChoices } from './fields';
import { PictureField } from './picture-field';
import './palette.css';

function Choice(props: {
  readonly group: string;
  readonly name: string;
  readonly title: string;
  readonly checked: boolean;
  readonly choose: () => void;
  readonly children: ComponentChildren;
}) {
  const { group, name, title, checked, choose } = props;
  return (
    <label title={title}>
      <input
        type="radio"
        name={group}
        aria-label={capitalized(name)}
        checked={checked}
        onChange={choose}
      />
      {props.children}
    </label>
  );
}

function Width() {
  const { width } = brush.value;
  return (
    <label class="row middle brush-width">
      Width
      <input
        type="range"
        class="grow"
        min={1}
        max={MAX_STROKE_WIDTH}
        value={width}
        onInput={(event) => changeBrush({ width: Number(event.currentTarget.value) })}
      />
      <span aria-hidden="true">{width}</span>
    </label>
  );
}

export function Palette() {
  const { ground, tool, hollow } = brush.value;
  const hasWidth = tool === 'brush' || tool === 'line' || (tool === 'rectangle' && hollow);
  return (
    <section class="palette stack" aria-label="Terrain">
      <fieldset class="chips grounds" aria-label="Ground">
        {GROUND_KINDS.map((kind) => (
          <Choice
            key={kind}
            group="ground"
            name={kind}
            title={GROUNDS[kind].says}
            checked={kind === ground && tool !== 'label'}
            choose={() => changeBrush({ ground: kind, tool: tool === 'label' ? 'brush' : tool })}
          >
            <Swatch kind={kind} /> {capitalized(kind)}
          </Choice>
        ))}
      </fieldset>
      <fieldset class="chips tools" aria-label="Tool">
        {[...TOOLS, 'label' as const].map((name) => (
          <Choice
            key={name}
            group="tool"
            name={name}
            title={capitalized(name)}
            checked={name === tool}
            choose={() => changeBrush({ tool: name })}
          >
            <Icon name={name} />
          </Choice>
        ))}
      </fieldset>
      {tool === 'rectangle' && (
        <CheckField
          label="Outline only"
          value={hollow}
          onChange={(on) => changeBrush({ hollow: on })}
        />
      )}
      {hasWidth && <Width />}
      <hr />
      <FieldChoices />
      <PictureField />
    </section>
  );
}
