import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../core/limits';

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
  readonly hint?: string;
  /** Takes a small fixed width in a Row. */
  readonly narrow?: boolean;
  readonly required?: boolean;
  readonly disabled?: boolean;
}

/** Lays out a label, a control and a hint, and ties them together for screen readers. */
function Field(props: {
  readonly of: Omit<FieldProps<unknown>, 'value' | 'onChange'>;
  readonly children: (shared: {
    id: string;
    class: string;
    required?: boolean;
    disabled?: boolean;
    'aria-describedby'?: string;
  }) => ComponentChildren;
}) {
  const id = useId();
  const { label, hint, narrow, required, disabled } = props.of;
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div class={narrow ? 'field narrow' : 'field'}>
      <label for={id}>{label}</label>
      {props.children({ id, class: 'input', required, disabled, 'aria-describedby': hintId })}
      {hint && (
        <p id={hintId} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField(
  props: FieldProps<string> & {
    readonly placeholder?: string;
    readonly suggestions?: readonly string[];
    readonly maxLength?: number;
  },
) {
  const listId = useId();
  return (
    <Field of={props}>
      {(shared) => (
        <>
          <input
            {...shared}
            type="text"
            autocomplete="off"
            value={props.value}
            placeholder={props.placeholder}
            maxLength={props.maxLength ?? MAX_NAME_LENGTH}
            list={listId}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
          <datalist id={listId}>
            {props.suggestions?.map((text) => (
              <option key={text} value={text} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}

export function TextArea(
  props: Omit<FieldProps<string>, 'onChange'> & {
    /** Without it, the text is there to be copied. */
    readonly onChange?: (value: string) => void;
    readonly rows?: number;
    readonly placeholder?: string;
  },
) {
  return (
    <Field of={props}>
      {(shared) => (
        <textarea
          {...shared}
          rows={props.rows ?? 6}
          value={props.value}
          placeholder={props.placeholder}
          readOnly={!props.onChange}
          onFocus={(event) => props.onChange || event.currentTarget.select()}
          onInput={(event) => props.onChange?.(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** Blank is undefined. The browser holds back a form whose number is out of bounds. */
export function NumberField(
  props: Omit<FieldProps<number | undefined>, 'value'> & {
    readonly value: number | undefined | null;
    readonly min?: number;
    readonly max?: number;
    readonly step?: number | 'any';
    readonly placeholder?: string;
  },
) {
  // Half-typed text ("", "-", "1.") stays put, even if the owner turns a blank into a default.
  const [typing, setTyping] = useState<string | null>(null);
  const stillTyping =
    typing !== null && (typing === '' || Number(typing) === props.value) ? typing : null;
  return (
    <Field of={props}>
      {(shared) => (
        <input
          {...shared}
          type="number"
          value={stillTyping ?? props.value ?? ''}
          min={props.min}
          max={props.max}
          step={props.step}
          placeholder={props.placeholder}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={() => setTyping(null)}
          onInput={({ currentTarget: { value } }) => {
            setTyping(value);
            props.onChange(value === '' ? undefined : Number(value));
          }}
        />
      )}
    </Field>
  );
}

/** A bare value is its own label. */
export type Option<T extends string> = T | { readonly value: T; readonly label: string };

const spelled = <T extends string>(option: Option<T>) =>
  typeof option === 'string' ? { value: option, label: option } : option;

export function SelectField<T extends string>(
  props: FieldProps<T> & { readonly options: readonly Option<T>[] },
) {
  const options = props.options.map(spelled);
  return (
    <Field of={props}>
      {(shared) => (
        <select
          {...shared}
          value={props.value}
          onChange={({ currentTarget }) => {
            const chosen = options[currentTarget.selectedIndex];
            if (chosen) props.onChange(chosen.value);
          }}
        >
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices, all in view. The label is for screen readers. */
export function Chips<T extends string>(
  props: Pick<FieldProps<T>, 'label' | 'value' | 'onChange'> & {
    readonly options: readonly Option<T>[];
  },
) {
  const group = useId();
  return (
    <fieldset class="chips" aria-label={props.label}>
      {props.options.map(spelled).map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={group}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function CheckField(
  props: Omit<FieldProps<boolean>, 'value'> & { readonly value: boolean | undefined },
) {
  return (
    <div>
      <label class="check">
        <input
          type="checkbox"
          checked={props.value ?? false}
          disabled={props.disabled}
          onChange={(event) => props.onChange(event.currentTarget.checked)}
        />
        {props.label}
      </label>
      {props.hint && <p class="hint">{props.hint}</p>}
    </div>
  );
}
