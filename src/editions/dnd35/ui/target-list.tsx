import type { ComponentChildren } from 'preact';
import { UnitField } from '../../../ui/battle/unit-field';
import { Button, Hint, Row } from '../../../ui/kit/parts';
import { likelyTarget, targetsIn } from '../page/choices';
import type { Battle35, Unit35 } from '../rules/battle';
import './forms.css';

/** One target or several, each with its own figures beside it. */
export function TargetList<T extends { readonly id: string }>(props: {
  readonly battle: Battle35;
  readonly unit: Unit35;
  readonly targets: readonly T[];
  /** The entry for a newly chosen unit. */
  readonly entryFor: (target: Unit35, replaced?: T) => T;
  readonly onChoose: (targets: T[]) => void;
  /** The acting unit can be chosen too, as for a spell or a stray volley. */
  readonly inclusive?: boolean;
  readonly mayBeEmpty?: boolean;
  /** A few words that share a line with the button, to keep Roll in view on a laptop. */
  readonly note?: string;
  readonly children?: (target: T, changed: (fields: Partial<T>) => T[]) => ComponentChildren;
}) {
  const { battle, unit, targets, entryFor, onChoose } = props;
  const next = likelyTarget(battle, unit, targets);
  const swap = (index: number, entry: T) => targets.map((old, at) => (at === index ? entry : old));
  const free = (target: T) =>
    targetsIn(battle).filter(
      ({ id }) => id === target.id || !targets.some((each) => each.id === id),
    );
  return (
    <>
      {targets.map((target, index) => (
        <Row key={index}>
          <UnitField
            label={index === 0 ? 'Target' : `Target ${index + 1}`}
            battle={battle}
            value={target.id}
            among={free(target)}
            against={props.inclusive ? { ...unit, id: '' } : unit}
            onChange={(id) => {
              const chosen = battle.units.find((each) => each.id === id);
              if (chosen) onChoose(swap(index, entryFor(chosen, target)));
            }}
          />
          {props.children?.(target, (fields) => swap(index, { ...target, ...fields }))}
          {(targets.length > 1 || props.mayBeEmpty) && (
            <Button
              look="quiet"
              label={`Drop target ${index + 1}`}
              onClick={() => onChoose(targets.filter((each) => each !== target))}
            >
              ✕
            </Button>
          )}
        </Row>
      ))}
      {(next || props.note) && (
        <div class="row middle more-targets">
          {next && (
            <Button look="quiet" onClick={() => onChoose([...targets, entryFor(next)])}>
              {targets.length > 0 ? '+ Another target' : '+ A target'}
            </Button>
          )}
          {props.note && <Hint>{props.note}</Hint>}
        </div>
      )}
    </>
  );
}
