import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Creature } from '../../../core/creature';
import { CreaturePicker } from '../../../ui/bestiary';
import { Button, Row } from '../../../ui/kit/parts';
import './forms.css';

/** One addition to a regiment, which can be taken out again. */
export const Part = (props: {
  readonly title: string;
  readonly onRemove: () => void;
  readonly children?: ComponentChildren;
}) => (
  <section class="card stack" aria-label={props.title}>
    <Row middle>
      <h3 class="grow">{props.title}</h3>
      <Button look="quiet" label={`Remove ${props.title}`} onClick={props.onRemove}>
        ✕
      </Button>
    </Row>
    {props.children}
  </section>
);

export type Addition = { readonly title: string } & (
  | { readonly onPick: (creature: Creature) => void }
  | { readonly onAdd: () => void }
);

/** A button for each addition. One that needs a creature opens the bestiary's search. */
export function Additions({ additions }: { readonly additions: readonly Addition[] }) {
  const [title, setTitle] = useState<string | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const shown = useRef(title);
  // The button that was pressed is gone, so the keyboard follows to the search and back.
  useLayoutEffect(() => {
    if (shown.current !== title)
      box.current?.querySelector<HTMLElement>('input, .additions button')?.focus();
    shown.current = title;
  }, [title]);
  const open = additions.find((addition) => addition.title === title);
  if (open && 'onPick' in open) {
    const pick = (creature: Creature) => {
      setTitle(null);
      open.onPick(creature);
    };
    return (
      <div ref={box}>
        {' '}
        <Part title={open.title} onRemove={() => setTitle(null)}>
          <CreaturePicker
            label={`Find the ${open.title.toLowerCase()}`}
            edition="5e"
            onPick={pick}
          />
        </Part>
      </div>
    );
  }
  return (
    <div ref={box} class="additions">
      {additions.map((addition) => (
        <Button
          key={addition.title}
          look="quiet"
          onClick={() => ('onAdd' in addition ? addition.onAdd() : setTitle(addition.title))}
        >
          + {addition.title}
        </Button>
      ))}
    </div>
  );
}
