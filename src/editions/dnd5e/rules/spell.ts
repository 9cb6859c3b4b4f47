import { amend, amendThisTurn } from '../../../core/amend';
import type { Damage } from '../../../core/attack';
import { areAllies, unitOf } from '../../../core/battle';
import type { Ability } from '../../../core/creature';
import { requireDamage } from '../../../core/damage-notation';
import type { Dice } from '../../../core/dice/dice';
import { forbid } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { checkVantage } from '../../../core/vantage';
import type { Battle5e, Play5e, Unit5e } from './battle';
import type { CommandOf } from './command';
import { type Blow, countsUnits, damageTaken, hpAfter, isDoubled } from './damage';
import type { Contest } from './event';
import { coverOf, overThreshold, tellCover } from './ground';
import { releaseSurvivors, wound } from './harm';
import { checkMayFight, checkTarget } from './permission';
import { attackersOf } from './plan';
import { abilityModifier, defenceModifier, saveModifier } from './profile';
import { rollCheck, rollD20, rollDamage } from './rolls';
import { frontOf, isInRanks, livingTroops } from './strength';

export interface SpellPlan extends Blow {
  readonly command: CommandOf<'spell'>;
  readonly caster: Unit5e;
  readonly damage: Damage;
}

export const hasCaster = (unit: Unit5e): boolean =>
  livingTroops(unit).some(({ creature, mount }) => creature.caster || mount?.creature.caster) ||
  unit.leaders.some((leader) => isInRanks(leader) && leader.creature.caster);

/** The modifier behind a unit's spells, and its proficiency. Breath weapons go by Constitution. */
function spellcraftOf(unit: Unit5e): { modifier: number; proficiency: number } {
  const members = [
    ...attackersOf(unit),
    ...unit.leaders.filter(isInRanks).map((it) => it.creature),
  ];
  const casters = members.filter(({ caster }) => caster);
  const abilities: Ability[] = casters.length > 0 ? ['int', 'wis', 'cha'] : ['con'];
  const crafts = (casters.length > 0 ? casters : attackersOf(unit)).map((creature) => ({
    modifier: Math.max(...abilities.map((ability) => abilityModifier(creature, ability))),
    proficiency: creature.proficiency,
  }));
  crafts.sort((a, b) => b.modifier + b.proficiency - a.modifier - a.proficiency);
  return crafts[0] ?? { modifier: 0, proficiency: 2 };
}

export function spellDcOf(unit: Unit5e): number {
  const { modifier, proficiency } = spellcraftOf(unit);
  return 8 + modifier + proficiency;
}

/** B8 */
export function spellToHitOf({ settings }: Battle5e, unit: Unit5e): number {
  const { modifier, proficiency } = spellcraftOf(unit);
  return modifier + (settings.printedToHit ? proficiency : 0);
}

export function planSpell(battle: Battle5e, command: CommandOf<'spell'>): SpellPlan {
  const caster = unitOf(battle, command.unit);
  const { damage } = requireDamage(command.damage, 'Damage');
  if (command.save && command.dc === undefined) refuse('Give the DC of the save.');
  return {
    command,
    caster,
    damage,
    fromRegiment: !caster.lone,
    magical: true,
    takes: command.takes,
  };
}

export const targetsOf = (
  battle: Battle5e,
  { target, others = [] }: CommandOf<'spell'>,
): Unit5e[] => [...new Set([target, ...others])].map((id) => unitOf(battle, id));

/** The modifier and DC of the one save that a target makes, with its front kind (B17). */
export function saveOf({ command }: SpellPlan, target: Unit5e) {
  const { save, dc = 0, modifier = 0, toHit } = command;
  // T5: an object makes no save.
  if (!save || toHit !== undefined || target.object) return null;
  const cover = save === 'dex' ? coverOf(command, target) : 0;
  return { dc, modifier: saveModifier(frontOf(target).creature, save) + modifier + cover };
}

export const defenceOf = (command: CommandOf<'spell'>, target: Unit5e): number =>
  defenceModifier(frontOf(target).creature.ac + coverOf(command, target));

export function afterSave({ command }: SpellPlan, rolled: number, saved: boolean): number {
  if (!saved) return rolled;
  return command.negates ? 0 : Math.floor(rolled / 2);
}

/** What a target takes of so much damage of one type. */
export function spellDamage(plan: SpellPlan, target: Unit5e, type: string, amount: number): number {
  const doubled = isDoubled(target, plan.fromRegiment);
  return damageTaken(amount, type, frontOf(target).creature, plan, doubled);
}

function rollToHit(dice: Dice, { caster, command }: SpellPlan, target: Unit5e): Contest | null {
  if (command.toHit === undefined) return null;
  const attackFaces: number[] = [];
  const roll = { purpose: 'attack', by: caster, against: target } as const;
  const attack = rollD20(dice, roll, command.edge, 0, attackFaces) + command.toHit;
  const defenceFace = dice.roll(20, { purpose: 'defence', by: target, against: caster });
  const defence = defenceFace + defenceOf(command, target);
  return { attackFaces, attack, defenceFace, defence };
}

const misses = (contest: Contest | null): boolean => !!contest && contest.attack <= contest.defence;

/** A spell or, from a unit with no caster, a breath weapon or the like. */
export function cast(play: Play5e, command: CommandOf<'spell'>): void {
  const plan = planSpell(play.battle, command);
  const { caster } = plan;
  const targets = targetsOf(play.battle, command);
  checkMayFight(play, caster);
  for (const target of targets) {
    checkTarget(caster, target);
    checkVantage(play, command, target);
  }
  if (caster.thisTurn.cast) {
    const what = hasCaster(caster) ? 'cast a spell' : 'used a special attack';
    forbid(play, 'B17', `${caster.name} already ${what} this turn.`);
  }
  const saves = targets.map((target) => {
    const save = saveOf(plan, target);
    const roll = { purpose: 'save', by: target, against: caster } as const;
    return save && rollCheck(play.dice, roll, save.modifier, save.dc, command.edge);
  });
  const faces: number[] = [];
  const contests = targets.map((target) => rollToHit(play.dice, plan, target));
  const roll = { purpose: 'damage', by: caster } as const;
  const terms = (contests.every(misses) ? [] : plan.damage).map((term) => ({
    type: term.type,
    total: rollDamage(play.dice, term, roll, 0, faces),
  }));
  const total = terms.reduce((sum, term) => sum + term.total, 0);
  play.events.push({
    kind: 'spellCast',
    caster,
    spell: command,
    damage: plan.damage,
    faces,
    rolled: total,
  });
  let dealt = 0;
  targets.forEach((before, i) => {
    const save = saves[i] ?? null;
    const contest = contests[i] ?? null;
    let [rolled, damage] = [0, 0];
    for (const term of misses(contest) ? [] : terms) {
      const amount = afterSave(plan, term.total, save?.passed ?? false);
      rolled += amount;
      damage += spellDamage(plan, before, term.type, amount);
    }
    damage = overThreshold(before, damage);
    if (contest || (save && command.save === 'dex'))
      tellCover(play, command, before, contest ? 'AC' : 'to save');
    const inUnits = countsUnits(before, play.battle.settings.everyCreature);
    const hp = hpAfter(before, before.hp, damage, inUnits);
    const after = wound(play, before, hp, !areAllies(caster, before));
    const doubled = isDoubled(before, plan.fromRegiment);
    play.events.push({
      kind: 'spellLanded',
      spell: command,
      save,
      contest,
      rolled,
      before,
      after,
      damage,
      doubled,
      inUnits,
    });
    releaseSurvivors(play, after);
    dealt += before.hp - hp;
  });
  const spent = amend(play, caster);
  spent.dealt += dealt;
  const done = amendThisTurn(play, spent);
  done.cast = play.battle.round > 0;
  if (targets.some(({ id }) => id === caster.engaged)) done.declared = false;
}
