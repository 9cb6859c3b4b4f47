import { type Attack, type AttackKind, chooseWeapon, type DamageTerm } from '../../../core/attack';
import { unitOf } from '../../../core/battle';
import { requireDamage } from '../../../core/damage-notation';
import { physicalTypeOf } from '../../../core/defences';
import { isIn } from '../../../core/effects/effect';
import { memoBy } from '../../../core/memo';
import { refuse } from '../../../core/problem';
import { isSo } from '../../../core/vantage';
import { type Extras, extrasOf, isPlain, type Scene } from './advantage';
import type { Battle5e, Leader, Troop, Unit5e } from './battle';
import { seatsOf } from './budget';
import type { CommandOf, Edge } from './command';
import type { Blow } from './damage';
import { cancelsCharge } from './muster';
import { attackModifier, type Profile } from './profile';
import { isInRanks, livingOf } from './strength';

export const FEET_PER_HEX = 10;

/** So many opposed rolls, all alike. */
export interface Strike {
  readonly by: Profile;
  readonly attack: Attack;
  readonly rolls: number;
  readonly modifier: number;
  readonly edge: Edge | undefined;
  /** The charge's bonus: 0, 2 or 4. Faces up to half of it are rerolled (B11). */
  readonly charge: number;
  /** A term for each type of damage, with every bonus in it. */
  readonly damage: readonly DamageTerm[];
  readonly range: RangeBand;
  /** Null where no trait or effect bears on it. */
  readonly extras: Extras | null;
  /** In place of `damage` on the creature's first hit of the turn, if a trait adds to that (B19). */
  readonly firstDamage: readonly DamageTerm[] | null;
  /** It begins a creature's turn. */
  readonly opens: boolean;
}

/** All of an attack but its dice, so that rolling it and its exact odds cannot disagree. */
export interface AttackPlan extends Blow {
  readonly command: CommandOf<'attack'>;
  readonly attacker: Unit5e;
  readonly target: Unit5e;
  /** The leader or PC who attacks separately, and the PC who joins the regiment's attack. */
  readonly separate: Leader | null;
  readonly joined: Leader | null;
  readonly charge: 'none' | 'made' | 'cancelled' | 'uphill';
  readonly strikes: readonly Strike[];
  /** A trait or an effect bears on one of them. */
  readonly hasExtras: boolean;
  readonly everyCreature: boolean;
}

export type RangeBand = 'normal' | 'long' | 'out';

/** B16. A weapon whose range is unknown reaches anything. */
function bandOf({ kind, range, longRange }: Attack, hexes: number): RangeBand {
  if (kind === 'melee') return hexes > 1 ? 'out' : 'normal';
  if (range === null || hexes <= 1 || hexes * FEET_PER_HEX <= range) return 'normal';
  return hexes * FEET_PER_HEX <= (longRange ?? range) ? 'long' : 'out';
}

/** B11: the bonus is doubled on a mount with a free seat. */
export const chargeBonus = ({ creature, mount }: Troop): number =>
  mount && mount.riders < seatsOf(creature, mount.creature) ? 4 : 2;

/** B15: the PC with the best proficiency, of those who have not attacked separately. */
export function joiningPc({ leaders, thisTurn }: Unit5e): Leader | null {
  let best: Leader | null = null;
  for (const leader of leaders) {
    if (!leader.pc || !isInRanks(leader) || thisTurn.separate.includes(leaders.indexOf(leader)))
      continue;
    if (!best || leader.creature.proficiency > best.creature.proficiency) best = leader;
  }
  return best;
}

export function isCharging({ thisTurn, engaged }: Unit5e, command: CommandOf<'attack'>): boolean {
  if (command.ranged) return false;
  const spent =
    command.by === undefined ? thisTurn.attacked : thisTurn.separate.includes(command.by);
  return command.charging ?? (thisTurn.charging && engaged === command.target && !spent);
}

export function leaderAt(unit: Unit5e, place: number): Leader {
  const leader = unit.leaders[place];
  if (!leader || !isInRanks(leader)) {
    refuse(`${leader?.creature.name ?? 'That leader'} is no longer with ${unit.name}.`);
  }
  return leader;
}

/** Calls `visit` for each sort of creature that attacks with the unit, with how many there are. */
export function eachAttacker(
  unit: Unit5e,
  everyCreature: boolean,
  visit: (creature: Profile, count: number, charge: number) => void,
): void {
  for (const troop of unit.troops) {
    const living = livingOf(unit, troop);
    if (living === 0) continue;
    const units = everyCreature ? living : 1;
    const charge = chargeBonus(troop);
    visit(troop.creature, units * (troop.mount?.riders ?? 1), charge);
    if (troop.mount?.fights) visit(troop.mount.creature, units, charge);
  }
  for (const leader of unit.leaders) {
    const separate = unit.thisTurn.separate.includes(unit.leaders.indexOf(leader));
    if (!leader.pc && isInRanks(leader) && !separate) visit(leader.creature, 1, 2);
  }
}

export function attackersOf(unit: Unit5e): Profile[] {
  const creatures: Profile[] = [];
  eachAttacker(unit, false, (creature) => creatures.push(creature));
  return creatures;
}

/** The routine with the named weapon, or the usual one for a creature that lacks it. */
export const routineOf = ({ routines }: Profile, kind: AttackKind, weapon?: string) =>
  (chooseWeapon(routines, kind, weapon) ?? chooseWeapon(routines, kind))?.routine ?? [];

/** Damage of one type is summed before resistance halves it. The bonus and untyped extras go to the first term. */
function addedTo(
  damage: readonly DamageTerm[],
  bonus: number,
  extra: readonly DamageTerm[],
): readonly DamageTerm[] {
  if (bonus === 0 && extra.length === 0) return damage;
  const terms = damage.map(({ handfuls, bonus: own, type }, i) => ({
    handfuls,
    bonus: i === 0 ? own + bonus : own,
    type,
  }));
  for (const term of extra) {
    const same = term.type ? terms.find(({ type }) => type === term.type) : terms[0];
    if (same) {
      same.handfuls = [...same.handfuls, ...term.handfuls];
      same.bonus += term.bonus;
    } else terms.push({ ...term });
  }
  return terms;
}

/** An attack's own damage, a term for each type. A weapon that prints no type has its usual one. */
const printedDamage = memoBy(
  (attack: Attack) => attack,
  ({ name, damage: [weapon, ...rest] }) =>
    addedTo([{ ...weapon, type: weapon.type || physicalTypeOf(name) }], 0, rest),
);

const NO_EXTRA: readonly DamageTerm[] = [];

/** Long range gives disadvantage, which advantage cancels. */
const atLongRange = (edge: Edge | undefined): Edge | undefined =>
  edge === 'advantage' ? undefined : 'disadvantage';

/** The slowed make one attack, and the hasted one more. */
function routineFor(unit: Unit5e, routine: readonly Attack[], kind: AttackKind): readonly Attack[] {
  if (unit.effects.length === 0) return routine;
  const first = routine.filter((attack) => attack.kind === kind).slice(0, 1);
  return [...(isIn(unit, 'slowed') ? first : routine), ...(isIn(unit, 'hasted') ? first : [])];
}

const isFar = ({ kind }: Attack, range: RangeBand): boolean =>
  kind === 'ranged' && range !== 'normal';

/** The strike with all that traits and effects add. `edge` is the DM's own. */
function withExtras(strike: Strike, scene: Scene, edge: Edge | undefined): Strike {
  const { by, attack, rolls, charge, range, opens } = strike;
  const extras = extrasOf(scene, by, attack, [
    { edge, name: '' },
    { edge: isFar(attack, range) ? 'disadvantage' : undefined, name: '' },
  ]);
  const plus = (terms: readonly DamageTerm[]) => addedTo(strike.damage, extras.damage, terms);
  const once = extras.once.flatMap(({ damage = [] }) => damage);
  return {
    by,
    attack,
    rolls,
    modifier: strike.modifier + extras.attack,
    edge: extras.edge,
    charge,
    damage: plus(extras.each),
    range,
    extras,
    firstDamage: once.length > 0 ? plus([...extras.each, ...once]) : null,
    opens,
  };
}

/** Under the house rule each creature has its own first hit, so each makes its whole routine in turn. */
function oneByOne(routine: Strike[]): Strike[] {
  if (!routine.some(({ firstDamage }) => firstDamage)) return routine;
  const single = routine.map((strike) => ({ ...strike, rolls: 1 }));
  return Array<Strike[]>(routine[0]?.rolls ?? 0)
    .fill(single)
    .flat();
}

/** B12, T2 */
function chargeOn(command: CommandOf<'attack'>, target: Unit5e): AttackPlan['charge'] {
  if (cancelsCharge(target)) return 'cancelled';
  return isSo(command, target, 'above') ? 'uphill' : 'made';
}

export function planAttack(battle: Battle5e, command: CommandOf<'attack'>): AttackPlan {
  const attacker = unitOf(battle, command.unit);
  const target = unitOf(battle, command.target);
  const { everyCreature, printedToHit } = battle.settings;
  const { by, distance = 1, extraDamage } = command;
  const kind = command.ranged ? 'ranged' : 'melee';
  const separate = by === undefined ? null : leaderAt(attacker, by);
  const joined = separate || command.joined === false ? null : joiningPc(attacker);
  const charging = isCharging(attacker, command);
  const charge = charging ? chargeOn(command, target) : 'none';
  const extra = extraDamage?.trim() ? requireDamage(extraDamage, 'Extra damage').damage : NO_EXTRA;
  const shared = (command.modifier ?? 0) + (joined?.creature.proficiency ?? 0);
  const strikes: Strike[] = [];
  let hasExtras = false;
  const add = (creature: Profile, rolls: number, chargeBonus: number) => {
    const bonus = charge === 'made' ? chargeBonus : 0;
    const from = strikes.length;
    for (const attack of routineFor(attacker, routineOf(creature, kind, command.weapon), kind)) {
      if (attack.kind !== kind) continue;
      const range = bandOf(attack, distance);
      strikes.push({
        by: creature,
        attack,
        rolls,
        modifier: attackModifier(creature, attack, printedToHit) + shared + bonus,
        edge: isFar(attack, range) ? atLongRange(command.edge) : command.edge,
        charge: bonus,
        damage: addedTo(printedDamage(attack), bonus + (command.damageModifier ?? 0), extra),
        range,
        extras: null,
        firstDamage: null,
        opens: strikes.length === from,
      });
    }
    if (isPlain(creature, attacker, target)) return;
    hasExtras = true;
    const scene = { battle, attacker, target, command, charges: charge === 'made' };
    const routine = strikes.splice(from).map((strike) => withExtras(strike, scene, command.edge));
    for (const strike of everyCreature ? oneByOne(routine) : routine) strikes.push(strike);
  };
  if (separate) add(separate.creature, 1, 2);
  else eachAttacker(attacker, everyCreature, add);
  return {
    command,
    attacker,
    target,
    separate,
    joined,
    charge,
    strikes: distance > 1 ? withinRange(strikes) : strikes,
    hasExtras,
    everyCreature,
    fromRegiment: !separate && !attacker.lone,
    magical: command.magical ?? false,
    takes: command.takes,
  };
}

/** Those out of range hold back. If all are, they stay in the plan for the DM to overrule. */
function withinRange(strikes: Strike[]): Strike[] {
  const near = strikes.filter(({ range }) => range !== 'out');
  return near.length > 0 ? near : strikes;
}
