// The powers in a unit's row.

import { amend } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { rollDice } from '../../../core/dice/roll';
import { effectOf, isCalled } from '../../../core/effects/effect';
import { putEffect } from '../../../core/effects/lasting';
import { memoBy } from '../../../core/memo';
import { forbid, remark } from '../../../core/play';
import {
  lastingName,
  lessonOf,
  type OpenWay,
  waysAmong,
  withPowers,
} from '../../../core/powers/kit';
import { makePower, readPowers } from '../../../core/powers/notation';
import { hasOutcome, isHelpful, MAX_POWERS, type Power } from '../../../core/powers/power';
import { powersIn } from '../../../core/powers/spells';
import { chosenWay, timesSpent, withSpent } from '../../../core/powers/uses';
import { counted } from '../../../core/words';
import { roundsOf } from './afflict';
import type { Unit35 } from './battle';
import type { CommandOf } from './command';
import type { Play35 } from './event';
import { dcOf, playedOf } from './kit';
import { ORDINARY_DC, ordinaryTouch } from './presets';
import { isFriendly, type Spell } from './spell-power';
import { SPELLS_35 } from './spells';
import { casterLevelOf } from './unit';
import { does } from './wording';

/** With the DC, the touch bonus and the caster level of their heading, or else an ordinary caster's. */
const powersOf = memoBy(
  (unit: Unit35) => unit.base,
  (unit): Power[] => {
    const casterLevel = casterLevelOf(unit);
    const usual = { dc: ORDINARY_DC, toHit: ordinaryTouch(casterLevel), casterLevel };
    return [
      ...playedOf(unit).flatMap(({ does, ...it }) =>
        does.used ? { ...it, dc: it.save || it.saveEnds ? dcOf(it, unit) : undefined } : [],
      ),
      ...powersIn(unit.base.powers, SPELLS_35, usual, (dc, level) => dc + level),
    ].filter(hasOutcome);
  },
);

export const waysOf35 = (unit: Unit35): OpenWay[] => waysAmong(powersOf(unit), unit);

/** Null for figures that were entered by hand. */
export const wayOf = (unit: Unit35, { power, slot }: Spell): OpenWay | null =>
  power === undefined ? null : chosenWay(waysOf35(unit), { power, slot }, unit.name);

/** A22: uses, slots and waits are counted as for one creature. */
export function spendWay(play: Play35, unit: Unit35, way: OpenWay): void {
  const { power, tally, left, isRepeat } = way;
  if (left === 0) {
    const why = power.wait || power.recharge ? 'yet to get back' : 'no use left of';
    forbid(play, 'A22', `${does(unit, 'have', 'has')} ${why} ${power.name}.`);
  }
  if (power.repeats && !isRepeat) {
    const lasting = { rounds: roundsOf(play, power, unit), heldBy: power.concentration && unit.id };
    putEffect(play, unit, effectOf(lastingName(way), lasting, play.battle.count));
  }
  if (left === null) return;
  const wait =
    power.wait && rollDice(play.dice, power.wait, { purpose: 'recharge', by: unit }).total;
  amend(play, unit).spent = withSpent(unit.spent, tally, wait ?? timesSpent(unit.spent, tally) + 1);
  if (wait) remark(play, `It is ready again in ${counted(wait, 'round')}.`);
}

function teach(play: Play35, unit: Unit35, powers: readonly Power[]): void {
  amend(play, unit).base = { ...unit.base, powers: withPowers(unit.base.powers, powers) };
}

export function learn(play: Play35, command: CommandOf<'learn'>): void {
  const unit = unitOf(play.battle, command.unit);
  teach(play, unit, lessonOf(play, unit, command.powers, SPELLS_35));
}

/** The name that the form opens on, which is not worth a button. */
export const UNNAMED = 'a spell';

/** Keeps figures that were entered by hand. A power of the row keeps its own, and its uses. */
export function remember(play: Play35, unit: Unit35, spell: Spell, cast: Power): void {
  const { powers } = unit.base;
  const old = powersOf(unit).find((it) => isCalled(it, cast.name));
  const isCounted = old && (old.uses ?? old.slots ?? old.wait ?? old.recharge);
  if (cast.name === UNNAMED || isCounted || powers.length >= MAX_POWERS) return;
  const missiles = spell.targets.reduce((sum, it) => sum + (it.missiles ?? 0), 0);
  const rounds = spell.castings?.[0]?.rounds;
  const power: Power = {
    ...cast,
    ...(spell.form === 'missile' && missiles > 1 && { missiles }),
    ...(rounds && { duration: { dice: { handfuls: [], bonus: rounds }, unit: 'round' } }),
    ...(!isFriendly(spell.form) && isHelpful(cast) && { only: ['enemies'] }),
  };
  // Only what will read back from its cell.
  teach(play, unit, readPowers(makePower(power)).powers.filter(hasOutcome));
}
