import { type Attack, eachAttack } from '../../core/attack';
import type { Creature } from '../../core/creature';
import { SIZES, type Size } from '../../core/size';
import type { Figure } from '../../editions/edition-ui';
import { NumberField, SelectField } from '../kit/fields';

/** What the DM typed in place of the bestiary's figures, for this muster alone. */
export type Figures = { readonly size?: Size } & {
  readonly [F in Exclude<Figure, 'size'>]?: number;
};

export function withFigures(creature: Creature, figures: Figures): Creature {
  const { size, hp, ac, speed, cr, attackBonus = null } = figures;
  const armed = (attack: Attack): Attack => ({ ...attack, bonus: attack.bonus ?? attackBonus });
  // Other armor leaves touch AC alone, and moves the flat-footed figure with it.
  const armor = ac === undefined || creature.ac === null ? 0 : ac - creature.ac;
  return {
    ...creature,
    size: size ?? creature.size,
    hp: hp ?? creature.hp,
    ac: ac ?? creature.ac,
    flatFootedAc: creature.flatFootedAc === null ? null : creature.flatFootedAc + armor,
    speed: speed ?? creature.speed,
    cr: cr ?? creature.cr,
    attacks: creature.attacks.map(armed),
    routines: eachAttack(creature.routines, armed),
    prose: armor === 0 ? creature.prose : { ...creature.prose, armor: undefined },
  };
}

const NUMBERS = {
  hp: { label: 'Hit points of one', min: 1, max: 100_000 },
  ac: { label: 'AC', min: 0, max: 100 },
  speed: { label: 'Speed in feet', min: 0, max: 1000 },
  cr: { label: 'CR', min: 0, max: 100, step: 'any' },
  attackBonus: { label: 'Attack bonus', min: -20, max: 100 },
} as const;

export function FigureField(props: {
  readonly figure: Figure;
  readonly creature: Creature;
  readonly figures: Figures;
  readonly onChange: (figures: Figures) => void;
}) {
  const { figure, creature, figures, onChange } = props;
  if (figure === 'size') {
    return (
      <SelectField<Size | ''>
        label="Size"
        value={figures.size ?? creature.size ?? ''}
        options={[{ value: '', label: 'Choose…' }, ...SIZES]}
        onChange={(size) => onChange({ ...figures, size: size || undefined })}
      />
    );
  }
  return (
    <NumberField
      {...NUMBERS[figure]}
      value={figures[figure]}
      placeholder={figure === 'attackBonus' ? '' : String(creature[figure] ?? '')}
      onChange={(value) => onChange({ ...figures, [figure]: value })}
    />
  );
}
