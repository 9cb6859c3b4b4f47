// What the DM does to a unit by hand. None of it rolls a die, since a Damage cell may issue it.

import { unitOf } from '../../../core/battle';
import { addEffect, endConcentration } from '../../../core/effects/lasting';
import { typedEffect } from '../../../core/effects/notation';
import { remark } from '../../../core/play';
import { concentrationDc, countOf, wake } from './afflict';
import { type Play5e, ROUNDS_A_MINUTE } from './battle';
import type { CommandOf } from './command';
import { idledBy } from './conditions';
import { countsUnits, hpAfter, isDoubled } from './damage';
import { releaseSurvivors, restore, wound } from './harm';

export function damage(play: Play5e, { unit, amount }: CommandOf<'damage'>): void {
  const before = unitOf(play.battle, unit);
  const inUnits = countsUnits(before, play.battle.settings.everyCreature);
  const doubled = isDoubled(before, false);
  const taken = doubled ? 2 * amount : amount;
  const after = wound(play, before, hpAfter(before, before.hp, taken, inUnits), true);
  play.events.push({ kind: 'damaged', before, after, damage: taken, doubled, inUnits });
  if (taken > 0) wake(play, after);
  const dc = concentrationDc(play, after, taken);
  if (dc !== null)
    remark(play, `${after.name} needs a Con save at DC ${dc} to keep concentrating.`);
  releaseSurvivors(play, after);
}

export const heal = (play: Play5e, { unit, amount }: CommandOf<'heal'>): void =>
  restore(play, unitOf(play.battle, unit), amount);

export function giveEffect(play: Play5e, { unit, name, terms }: CommandOf<'addEffect'>): void {
  addEffect(
    play,
    unitOf(play.battle, unit),
    typedEffect(name, terms, ROUNDS_A_MINUTE, countOf(play)),
  );
  if (idledBy(unitOf(play.battle, unit))) endConcentration(play, unit);
}
