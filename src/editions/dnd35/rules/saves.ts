import { modifierOf, type SaveKind } from '../../../core/creature';
import type { Purpose } from '../../../core/dice/dice';
import { sizeStep } from '../../../core/size';
import { capitalized, signed } from '../../../core/words';
import type { Unit35 } from './battle';
import { burdenOf } from './conditions';
import type { Play35 } from './event';
import { sizeOf } from './unit';
import { does } from './wording';

/** A 1 always fails and a 20 always succeeds, for attacks and saves alike. */
export const succeeds = (face: number, bonus: number, needed: number): boolean =>
  face === 20 || (face > 1 && face + bonus >= needed);

/** The chance that a d20 of at least `least` succeeds. */
export function chanceOf(bonus: number, needed: number, least = 1): number {
  let faces = 0;
  for (let face = least; face <= 20; face++) faces += Number(succeeds(face, bonus, needed));
  return faces / 20;
}

/** A power may have been written for the other edition. */
const KIN = { con: 'fort', dex: 'ref', int: 'will', wis: 'will', cha: 'will' } as const;

export const kindOf = (save: SaveKind) =>
  save in KIN ? KIN[save as keyof typeof KIN] : (save as Exclude<SaveKind, keyof typeof KIN>);

/** "Str" is a grapple check, or against a trip the same without the base attack bonus (A21). */
export function saveBonusOf(unit: Unit35, save: SaveKind, isTrip = false): number {
  const [{ base }, kind, burden] = [unit, kindOf(save), burdenOf(unit)];
  if (kind !== 'str') return base.saves[kind] + burden.saves + (kind === 'ref' ? burden.ref : 0);
  const might = modifierOf(base.strength ?? 10) + 4 * sizeStep(sizeOf(unit));
  return might + (isTrip ? 0 : base.baseAttack);
}

export interface Save {
  readonly kind: SaveKind;
  readonly bonus: number;
  readonly dc: number;
  /** For a check that is none of the saves. */
  readonly label?: string;
}

export const savesOrFails = (unit: Unit35, saved: boolean): string =>
  saved ? does(unit, 'save') : `${does(unit, 'fail')} to save`;

/** Says how a d20 fared. `against` names a trait or an effect. */
export function tellSave(play: Play35, unit: Unit35, save: Save, face: number, against = '') {
  const { kind, bonus, dc, label = capitalized(kindOf(kind)) } = save;
  const saved = succeeds(face, bonus, dc);
  const total = face === 1 || face === 20 ? `natural ${face}` : face + bonus;
  const workings = `(${label} ${total} v DC ${dc})`;
  play.events.push({
    kind: 'told',
    line: `${savesOrFails(unit, saved)}${against && ` against ${against}`} ${workings}.`,
    dice: [`${unit.name}: d20 ${face} ${signed(bonus)}`],
  });
  return saved;
}

export const rollSave = (play: Play35, unit: Unit35, save: Save, purpose: Purpose, against = '') =>
  tellSave(play, unit, save, play.dice.roll(20, { purpose, by: unit }), against);
