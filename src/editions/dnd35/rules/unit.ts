import { isAfield, isStanding } from '../../../core/battle';
import { isIn } from '../../../core/effects/effect';
import { SIZES, type Size, sizeStep } from '../../../core/size';
import type { Battle35, Unit35 } from './battle';
import { burdenOf } from './conditions';
import { aliveAt, BLOCK_MEMBERS, factorAt, regimentReach, spaceOf } from './regiment';

// A unit's figures as they stand now, after losses and effects.

export const isRegiment = (unit: Unit35): boolean => unit.role === 'regiment';

export const fullHpOf = (unit: Unit35): number => unit.members * unit.base.hp;

export const blockHpOf = (unit: Unit35): number => BLOCK_MEMBERS * unit.base.hp;

/** 0 for a lone creature. */
export const factorOf = (unit: Unit35): number =>
  isRegiment(unit) ? factorAt(unit.members, unit.base.hp, unit.hp) : 0;

export const PC_DEAD_AT = -10;

/** A PC who is down still lives. */
export const aliveOf = (unit: Unit35): number =>
  unit.role === 'pc'
    ? Number(unit.hp > PC_DEAD_AT)
    : Math.min(unit.members, aliveAt(unit.base.hp, unit.hp));

export const isDisabled = (unit: Unit35): boolean => unit.role === 'pc' && unit.hp === 0;

/** The lone creatures that a regiment broke up into. */
export const survivorsOf = ({ units }: Battle35, { id }: Unit35): Unit35[] =>
  units.filter((other) => other.origin === id && !isRegiment(other));

const MAGES = /^mage\b|\b(wizard|sorcere(r|ss)|(war|arch)mage|witch|evoker|necromancer)\b/i;

/** One who fights with spells by choice. A monster with a spell list is as likely to bite. */
export const isCaster = (unit: Unit35): boolean =>
  MAGES.test(unit.base.creature) ||
  (unit.role === 'pc' && unit.base.routines.length === 0 && unit.base.powers.length > 0);

/** Hit Dice stand in for a level that nobody has typed. */
export const casterLevelOf = ({ base }: Unit35): number =>
  Math.max(1, Math.min(20, Math.floor(base.hitDice ?? 1)));

export const isHelpless = (unit: Unit35): boolean => burdenOf(unit).idledBy !== undefined;

export const canAct = (unit: Unit35): boolean => isAfield(unit) && !isHelpless(unit);

export function sizeOf(unit: Unit35): Size {
  const { size } = unit.base;
  return isIn(unit, 'enlarged') ? (SIZES[SIZES.indexOf(size) + 1] ?? size) : size;
}

/** Squares along one side of a block (A6), or of a lone creature. */
export const blockSizeOf = (unit: Unit35): number =>
  spaceOf(sizeOf(unit)) * (isRegiment(unit) ? 2 : 1);

/** Its blocks, or 1 for a lone creature. 0 once fallen. */
export const piecesOf = (unit: Unit35): number =>
  isRegiment(unit) ? factorOf(unit) : Number(isStanding(unit));

export const squaresOf = (unit: Unit35): number =>
  unit.object && unit.place.length > 0
    ? unit.place.length
    : piecesOf(unit) * blockSizeOf(unit) ** 2;

/** Haste adds this, or doubles a lower speed. */
const HASTE = 30;

export function speedOf(unit: Unit35): number {
  const { speed } = unit.base;
  if (unit.effects.length === 0 && !isDisabled(unit)) return speed;
  const burden = burdenOf(unit);
  const feet = speed + burden.speed + (isIn(unit, 'hasted') ? Math.min(HASTE, speed) : 0);
  const pace = burden.pace * (isDisabled(unit) ? 0.5 : 1);
  return Math.max(0, pace === 1 ? feet : Math.floor((feet * pace) / 5) * 5);
}

/** How far it threatens, in feet. */
export function reachOf(unit: Unit35): number {
  const { reach, size } = unit.base;
  const grown = isIn(unit, 'enlarged') && sizeStep(size) >= 0 ? reach + 5 : reach;
  return isRegiment(unit) ? regimentReach(grown) : grown;
}

export const acOf = (unit: Unit35, touch = false): number =>
  (touch ? unit.base.touchAc : unit.base.ac) + burdenOf(unit).ac;
