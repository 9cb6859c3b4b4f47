import { amend, amendThisTurn } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { rollDice } from '../../../core/dice/roll';
import { effectOf, isCalled } from '../../../core/effects/effect';
import { dropEffects, endConcentration, putEffect } from '../../../core/effects/lasting';
import { forbid } from '../../../core/play';
import { lastingName } from '../../../core/powers/kit';
import { hasOutcome, isHelpful, type Power } from '../../../core/powers/power';
import { tallyOf, timesSpent, withSpent } from '../../../core/powers/uses';
import { checkVantage } from '../../../core/vantage';
import { counted } from '../../../core/words';
import { countOf } from './afflict';
import type { Play5e } from './battle';
import type { CommandOf } from './command';
import { land } from './landing';
import { checkActive, checkMayFight, checkPresent, checkTarget } from './permission';
import { LEGENDARY, teach, type Way } from './powers';
import { planSpell, type SpellPlan } from './spell-plan';
import { SPELLS_5E } from './spells';

/** Null is as many as its area holds. Figures entered by hand take as many as the DM ticks. */
export const mostTargets = ({ area, targets, missiles }: Power): number | null =>
  targets ?? missiles ?? (area ? null : 1);

function checkSpell(play: Play5e, plan: SpellPlan): void {
  const { caster, targets, power, way, isSpell } = plan;
  checkMayFight(play, caster);
  for (const target of targets) {
    // The fallen can be healed, but a regiment that is wiped out stays so.
    const isRaised = power.healing && target.lone && !target.withdrawn;
    if (!isHelpful(power)) checkTarget(caster, target);
    else if (!isRaised) checkActive(target);
    checkPresent(play, target);
    checkVantage(play, plan.given, target);
  }
  if (caster.thisTurn.cast && !power.quick) {
    forbid(
      play,
      'B17',
      `${caster.name} already ${isSpell ? 'cast a spell' : 'used a special attack'} this turn.`,
    );
  }
  if (!way) return;
  if (way.left === 0) {
    const why = way.slot
      ? `No level ${way.slot} slot is left for ${power.name}`
      : power.legendary
        ? `${power.name} is spent until the turn of ${caster.name} starts`
        : `${power.name} is spent`;
    forbid(play, 'B24', `${why}${power.recharge ? ' until it recharges' : ''}.`);
  }
  const most = mostTargets(power);
  if (most !== null && targets.length > most) {
    forbid(
      play,
      'B24',
      `${power.name} takes at most ${counted(most, 'target')}, not ${targets.length}.`,
    );
  }
}

function spend(play: Play5e, { caster }: SpellPlan, { power, tally, left, owner }: Way): void {
  if (left === null) return;
  const spender = amend(play, caster);
  if (power.legendary) {
    const pool = tallyOf(LEGENDARY, owner);
    spender.spent = withSpent(
      spender.spent,
      pool,
      timesSpent(spender.spent, pool) + power.legendary,
    );
    if (!(power.uses ?? power.recharge ?? power.wait ?? power.slots)) return;
  }
  const times = power.wait
    ? rollDice(play.dice, power.wait, { purpose: 'recharge', by: caster }).total
    : timesSpent(spender.spent, tally) + 1;
  spender.spent = withSpent(spender.spent, tally, times);
}

/** The terms that the form does not ask for. */
const KEPT = ['level', 'area', 'range', 'uses', 'atWill', 'recharge', 'words'];

/** Figures entered by hand become a button. A spell that the row only names keeps its own, and its slots. */
function remember(play: Play5e, { caster, user, power, isSpell }: SpellPlan): void {
  const name = power.name || (isSpell ? 'Spell' : 'Special attack');
  const known = user.powers.find((it) => isCalled(it, name));
  const spell = SPELLS_5E.find(name);
  if (known && spell && !hasOutcome(known)) return;
  const kept = Object.entries(known ?? {}).filter(([key]) => KEPT.includes(key));
  const fresh = !known && isSpell && ({ level: spell?.level ?? 1, atWill: true } as const);
  teach(play, unitOf(play.battle, caster.id), [
    { ...fresh, ...Object.fromEntries(kept), ...power, name },
  ]);
}

/** A spell, a breath weapon or the like. */
export function cast(play: Play5e, command: CommandOf<'spell'>): void {
  const asked = planSpell(play.battle, command);
  const { caster, power, way } = asked;
  checkSpell(play, asked);
  if (way) spend(play, asked, way);
  if (power.concentration && !way?.isRepeat) endConcentration(play, caster.id);
  // What the old spell kept up may have been on this one's targets.
  const plan = { ...asked, targets: asked.targets.map(({ id }) => unitOf(play.battle, id)) };
  const { rounds } = land(play, plan);
  if (!isHelpful(power)) {
    dropEffects(
      play,
      unitOf(play.battle, caster.id),
      ({ states = [] }) => states.includes('until it attacks') && states.includes('invisible'),
    );
  }
  if (way && power.repeats && !way.isRepeat) {
    putEffect(
      play,
      caster,
      effectOf(
        lastingName(way),
        { rounds, heldBy: power.concentration && caster.id },
        countOf(play),
      ),
    );
  }
  if (!way) remember(play, plan);
  const done = amendThisTurn(play, amend(play, caster));
  if (!power.quick) done.cast = play.battle.round > 0;
  if (plan.targets.some(({ id }) => id === caster.engaged)) done.declared = false;
}
