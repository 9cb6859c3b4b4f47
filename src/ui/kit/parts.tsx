import type { ComponentChildren } from 'preact';
import './kit.css';

interface Parent {
  readonly children: ComponentChildren;
}

export const Stack = ({ children }: Parent) => <div class="stack">{children}</div>;

/** Side by side. Fields share the width; `middle` centres text beside buttons. */
export const Row = (props: Parent & { readonly middle?: boolean; readonly wrap?: boolean }) => (
  <div class={classes('row', props.middle && 'middle', props.wrap && 'wrap')}>{props.children}</div>
);

export const Hint = ({ children }: Parent) => <p class="hint">{children}</p>;

export const classes = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(' ');

export function Button(
  props: Parent & {
    /** Without it, the button submits its form. */
    readonly onClick?: () => void;
    readonly look?: 'primary' | 'quiet';
    readonly grow?: boolean;
    readonly disabled?: boolean;
    readonly pressed?: boolean;
    /** The spoken name, where the face is a symbol or says too little. */
    readonly label?: string;
    readonly title?: string;
    /** Presses the button together with Alt. */
    readonly shortcut?: string;
  },
) {
  const { onClick, shortcut, title } = props;
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={classes('button', props.look, props.grow && 'grow')}
      disabled={props.disabled}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-keyshortcuts={shortcut && `Alt+${shortcut}`}
      title={shortcut ? `${title ?? ''} (Alt+${shortcut})`.trim() : title}
      onClick={(event) => {
        // The second half of a double click would act twice.
        if (event.detail > 1) event.preventDefault();
        else onClick?.();
      }}
    >
      {props.children}
    </button>
  );
}

/** Forms in Google's frame really submit unless stopped. */
export const Form = (props: Parent & { readonly label: string; readonly onSubmit: () => void }) => (
  <form
    class="stack"
    aria-label={props.label}
    onSubmit={(event) => {
      event.preventDefault();
      props.onSubmit();
    }}
  >
    {props.children}
  </form>
);

export const Disclosure = (
  props: Parent & { readonly summary: string; readonly open?: boolean },
) => (
  <details open={props.open}>
    <summary>{props.summary}</summary>
    <div class="stack">{props.children}</div>
  </details>
);

export const Notice = (props: Parent & { readonly tone?: 'warning' | 'error' }) => (
  <div class={classes('notice stack', props.tone)} role={props.tone ? 'alert' : 'status'}>
    {props.children}
  </div>
);

/** A bar filled from 0 to 1. It repeats a figure that stands beside it, so it is not read out. */
export function Meter(props: {
  readonly value: number;
  readonly colour?: string;
  readonly mark?: number | null;
}) {
  const percent = (share: number) => `${100 * Math.max(0, Math.min(1, share))}%`;
  return (
    <span class="meter" aria-hidden="true">
      <span class="meter-fill" style={{ width: percent(props.value), background: props.colour }} />
      {typeof props.mark === 'number' && (
        <span class="meter-mark" style={{ left: percent(props.mark) }} />
      )}
    </span>
  );
}
