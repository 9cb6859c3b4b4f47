import type { Power } from '../../core/powers/power';
import type { Size } from '../../core/size';
import { termsFrom } from './figures';

/** 3.5e prints only the dice and the DC of a true dragon's breath. Its colour and size give the rest. */
const BREATHS: Readonly<Record<string, readonly [type: string, shape: string]>> = {
  black: ['acid', 'line'],
  blue: ['electricity', 'line'],
  green: ['acid', 'cone'],
  red: ['fire', 'cone'],
  white: ['cold', 'cone'],
  brass: ['fire', 'line'],
  bronze: ['electricity', 'line'],
  copper: ['acid', 'line'],
  gold: ['fire', 'cone'],
  silver: ['cold', 'cone'],
};
const COLOUR = new RegExp(`\\b(?:${Object.keys(BREATHS).join('|')})\\b`);
/** A line is twice as long. */
const CONES: Readonly<Partial<Record<Size, number>>> = {
  Tiny: 15,
  Small: 20,
  Medium: 30,
  Large: 40,
  Huge: 50,
  Gargantuan: 60,
  Colossal: 70,
};

/** The whole breath, or null if this is no true dragon's or lacks nothing. */
export function dragonBreath(power: Power, dragon: string, size: Size | null): Power | null {
  const [dice] = power.damage ?? [];
  if (!dice || power.area || !/^breath/i.test(power.name) || !/dragon|wyrm/i.test(dragon))
    return null;
  const [type, shape] = BREATHS[COLOUR.exec(dragon.toLowerCase())?.[0] ?? ''] ?? [];
  const feet = size && CONES[size];
  if (!type || !feet) return null;
  const area = `${shape === 'line' ? 2 * feet : feet}-ft ${shape}`;
  return {
    ...termsFrom([area, 'ref half', 'every 1d4 rounds']),
    ...power,
    damage: [{ ...dice, type: dice.type || type }],
  };
}
