import type { Creature } from '../../../core/creature';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { asItStands } from '../../../ui/bestiary';
import { CheckField, NumberField } from '../../../ui/kit/fields';
import { Row } from '../../../ui/kit/parts';
import { FigureField, type Figures, withFigures } from '../../../ui/muster/figures';
import { type MountPlan, seatsOf, type TroopPlan } from '../rules/budget';
import { lacking5e } from '../rules/profile';
import { Part } from './parts';

/** A creature from the bestiary, with the figures that it lacked. */
interface Picked {
  readonly creature: Creature;
  readonly figures: Figures;
}

type MountDraft = Picked & Omit<MountPlan, 'creature'>;

export interface TroopDraft extends Picked {
  readonly count?: number;
  readonly mount?: MountDraft;
}

const completed = ({ creature, figures }: Picked): Creature =>
  withFigures(asItStands(creature), figures);

export const planOfTroop = (troop: TroopDraft): TroopPlan => ({
  creature: completed(troop),
  count: troop.count,
  mount: troop.mount && { ...troop.mount, creature: completed(troop.mount) },
});

function Lacking<P extends Picked>(props: {
  readonly of: P;
  readonly mounted: boolean;
  readonly onChange: (picked: P) => void;
}) {
  const { of, mounted, onChange } = props;
  return (
    <>
      {lacking5e(asItStands(of.creature), mounted).map((figure) => (
        <FigureField
          key={figure}
          figure={figure}
          creature={of.creature}
          figures={of.figures}
          onChange={(figures) => onChange({ ...of, figures })}
        />
      ))}
    </>
  );
}

export function TroopFields(props: {
  readonly troop: TroopDraft;
  /** How many there are if no number is typed. */
  readonly filled: number | undefined;
  readonly onChange: (troop: TroopDraft) => void;
}) {
  const { troop, filled, onChange } = props;
  const { mount } = troop;
  const setMount = (mount: MountDraft | undefined) => onChange({ ...troop, mount });
  return (
    <>
      <NumberField
        label="Units"
        min={1}
        max={MAX_BATTLE_MEMBERS}
        placeholder={filled === undefined ? 'The most allowed' : `${filled}, the most allowed`}
        value={troop.count}
        onChange={(count) => onChange({ ...troop, count })}
      />
      <Lacking of={troop} mounted={mount !== undefined} onChange={onChange} />
      {mount && (
        <Part title={`Mount: ${mount.creature.name}`} onRemove={() => setMount(undefined)}>
          <Lacking of={mount} mounted onChange={setMount} />
          <MountFields
            mount={mount}
            seats={seatsOf(completed(troop), completed(mount))}
            onChange={setMount}
          />
        </Part>
      )}
    </>
  );
}

function MountFields(props: {
  readonly mount: MountDraft;
  readonly seats: number;
  readonly onChange: (mount: MountDraft) => void;
}) {
  const { mount, seats, onChange } = props;
  return (
    <>
      <Row>
        <NumberField
          label={`Riders (seats ${seats})`}
          min={1}
          max={seats}
          placeholder="1"
          value={mount.riders}
          onChange={(riders) => onChange({ ...mount, riders })}
        />
        <NumberField
          label="Cost"
          min={0}
          max={1000}
          placeholder="By the rules"
          value={mount.cost}
          onChange={(cost) => onChange({ ...mount, cost })}
        />
      </Row>
      <CheckField
        label="The mount fights"
        value={mount.fights ?? true}
        onChange={(fights) => onChange({ ...mount, fights })}
      />
    </>
  );
}
