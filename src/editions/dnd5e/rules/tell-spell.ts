import { makeDamage } from '../../../core/attack';
import { makeModifiers } from '../../../core/effects/notation';
import { type Story, storyOf } from '../../../core/story';
import { capitalized, counted, grouped, listed } from '../../../core/words';
import type { Affected, Saved, SpellCast, SpellLanded } from './event';
import {
  tellCheck,
  tellContest,
  tellEndured,
  tellFaces,
  tellHarm,
  tellScores,
  tellVerdict,
} from './tell-harm';
import { does, verb } from './wording';

export function tellSpellCast({ plan, terms, faces, rolled }: SpellCast): Story {
  const { caster, user, isLeader, power, way, isSpell, isTrait, toHit } = plan;
  const name = power.name || (isSpell ? 'a spell' : 'a special attack');
  const act = way?.isRepeat ? 'repeat' : isSpell ? 'cast' : 'use';
  const slot = way?.slot && way.slot !== power.level ? ` at level ${way.slot}` : '';
  const deed = isTrait
    ? `${name} of ${caster.name}`
    : `${isLeader ? `${user.name} ${act}s` : does(caster, act)} ${name}${slot}`;
  if (terms.length === 0) return storyOf(`${deed}.`);
  const dice = [`${makeDamage(terms)}: ${tellFaces(faces)} = ${rolled}`];
  return storyOf(toHit === null ? `${deed} for ${grouped(rolled)}.` : `${deed}.`, dice);
}

function tellTaking({
  before,
  rolled,
  struck,
  doubled,
  damageNotes,
  endured,
  damage,
}: SpellLanded): string {
  const expected = doubled ? 2 * rolled : rolled;
  const stopped = before.object?.hardness
    ? 'immunity or its damage threshold'
    : 'immunity or resistance';
  const why = struck === 0 ? stopped : struck < expected ? 'resistance' : 'vulnerability';
  return [
    ...damageNotes,
    doubled && rolled > 0 && 'doubled when alone',
    struck !== expected && why,
    ...tellEndured(endured, struck, damage).notes,
  ]
    .filter(Boolean)
    .join(', ');
}

export function tellSpellLanded(event: SpellLanded): Story {
  const { plan, before, save, contests, notes, faces, endured, struck, damage } = event;
  const harms = plan.power.damage !== undefined || damage > 0;
  const harm = tellHarm(event, tellTaking(event));
  const dice = [
    ...contests.map((contest) => `At ${before.name}: ${tellContest(contest)}`),
    ...(save && save.faces.length > 0 ? [`${before.name}: ${tellCheck(save)}`] : []),
    ...(faces.length > 0 ? [`${makeDamage(plan.terms)} each: ${tellFaces(faces)}`] : []),
    ...tellEndured(endured, struck, damage).dice,
  ];
  const saving =
    save && `${does(before, save.passed ? 'make' : 'fail')} the save ${tellVerdict(save)}`;
  if (contests.length > 0) {
    const hits = contests.filter(({ attack, defence }) => attack > defence).length;
    const aim = `${before.name} ${tellScores(contests, notes)}`;
    if (hits === 0) return storyOf(`It misses ${aim}.`, dice);
    const times = contests.length > 1 ? ` with ${hits} of ${contests.length}` : '';
    return storyOf(
      [`It hits ${aim}${times}${harms ? ` for ${harm}` : '.'}`, saving && `${saving}.`]
        .filter(Boolean)
        .join(' '),
      dice,
    );
  }
  if (!saving) return storyOf(`${does(before, 'take')} ${harm}`, dice);
  return storyOf(harms ? `${saving} and ${verb(before, 'take')} ${harm}` : `${saving}.`, dice);
}

/** "Orcs are restrained for 3 rounds." */
export function tellAffected({ unit, effect }: Affected): Story {
  const { states = [], rounds, ends, name } = effect;
  const terms = makeModifiers(effect);
  const conditions = terms.filter(
    (term) => states.some((state) => state === term) && !/ |advantage/.test(term),
  );
  const rest = listed(terms.filter((term) => !conditions.includes(term)));
  const what =
    conditions.length > 0
      ? `${does(unit, 'are', 'is')} ${listed(conditions)}${rest && ` (${rest})`}`
      : `${does(unit, 'are', 'is')} under ${name} (${rest})`;
  const time = rounds === null ? '' : ` for ${counted(rounds, 'round')}`;
  return storyOf(
    `${what}${time}${ends ? `${time && ', or'} until a ${capitalized(ends.save)} save at DC ${ends.dc}` : ''}.`,
  );
}

export const tellSaved = ({ unit, check, deeds, what }: Saved): Story =>
  storyOf(`${does(unit, deeds[check.passed ? 0 : 1])} ${what} ${tellVerdict(check)}.`, [
    `${unit.name}: ${tellCheck(check)}`,
  ]);
