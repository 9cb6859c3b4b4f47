import type { DamageTerm } from '../core/attack';
import { areAllies, unitOf } from '../core/battle';
import { forbid, put } from '../core/play';
import { refuse } from '../core/problem';
import type { Battle5e, Play5e, Unit5e } from './battle';
import type { CommandOf } from './command';
import { type Blow, countsUnits, damageTaken, hpAfter, isDoubled, requireDamage } from './damage';
import { releaseSurvivors, wound } from './harm';
import { checkMayFight, checkTarget } from './permission';
import { saveModifier } from './profile';
import { rollCheck, rollDamage } from './rolls';
import { frontOf, isInRanks, livingTroops } from './strength';

export interface SpellPlan extends Blow {
  readonly command: CommandOf<'spell'>;
  readonly caster: Unit5e;
  readonly term: DamageTerm;
}

export const hasCaster = (unit: Unit5e): boolean =>
  livingTroops(unit).some(({ creature, mount }) => creature.caster || mount?.creature.caster) ||
  unit.leaders.some((leader) => isInRanks(leader) && leader.creature.caster);

export function planSpell(battle: Battle5e, command: CommandOf<'spell'>): SpellPlan {
  const caster = unitOf(battle, command.unit);
  const term = requireDamage(command.damage, 'Damage');
  if (command.save && command.dc === undefined) refuse('Give the DC of the save.');
  return { command, caster, term, fromRegiment: !caster.lone, magical: true, takes: command.takes };
}

export const targetsOf = (
  battle: Battle5e,
  { target, others = [] }: CommandOf<'spell'>,
): Unit5e[] => [...new Set([target, ...others])].map((id) => unitOf(battle, id));

/** The modifier and DC of the one save that a target makes, with its front kind (B17). */
export function saveOf({ command }: SpellPlan, target: Unit5e) {
  const { save, dc = 0, modifier = 0 } = command;
  return save ? { dc, modifier: saveModifier(frontOf(target).creature, save) + modifier } : null;
}

export function afterSave({ command }: SpellPlan, rolled: number, saved: boolean): number {
  if (!saved) return rolled;
  return command.negates ? 0 : Math.floor(rolled / 2);
}

export function spellDamage(plan: SpellPlan, target: Unit5e, amount: number): number {
  const doubled = isDoubled(target, plan.fromRegiment);
  return damageTaken(amount, plan.term.type, frontOf(target).creature, plan, doubled);
}

export function cast(play: Play5e, command: CommandOf<'spell'>): void {
  const plan = planSpell(play.battle, command);
  const { caster, term } = plan;
  const targets = targetsOf(play.battle, command);
  checkMayFight(play, caster);
  for (const target of targets) checkTarget(caster, target);
  if (!hasCaster(caster)) forbid(play, 'B17', `There is no spellcaster in ${caster.name}.`);
  if (caster.deeds.cast) forbid(play, 'B17', `${caster.name} already cast a spell this turn.`);
  const saves = targets.map((target) => {
    const save = saveOf(plan, target);
    const roll = { purpose: 'save', by: target, against: caster } as const;
    return save && rollCheck(play.dice, roll, save.modifier, save.dc, command.edge);
  });
  const faces: number[] = [];
  const total = rollDamage(play.dice, term, { purpose: 'damage', by: caster }, 0, faces);
  play.events.push({ kind: 'spellCast', caster, spell: command, term, faces, rolled: total });
  let { dealt } = caster;
  targets.forEach((before, i) => {
    const save = saves[i] ?? null;
    const rolled = afterSave(plan, total, save?.passed ?? false);
    const damage = spellDamage(plan, before, rolled);
    const inUnits = countsUnits(before, play.battle.settings.everyCreature);
    const hp = hpAfter(before, before.hp, damage, inUnits);
    const after = wound(play, before, hp, !areAllies(caster, before));
    const doubled = isDoubled(before, plan.fromRegiment);
    play.events.push({
      kind: 'spellLanded',
      save,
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
  const declared = caster.deeds.declared && !targets.some(({ id }) => id === caster.engaged);
  put(play, {
    ...caster,
    dealt,
    deeds: { ...caster.deeds, declared, cast: play.battle.round > 0 },
  });
}
