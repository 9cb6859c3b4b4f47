import { type Story, storyOf, tellInitiative } from '../../../core/story';
import { beside, counted, grouped, listed, signed } from '../../../core/words';
import type { Event5e, Healed, Marched, RoutTested, SidesRolled } from './event';
import { unitsLeft } from './strength';
import { tellAttack } from './tell-attack';
import { tellCheck, tellHarm, tellStrength } from './tell-harm';
import { tellAffected, tellSaved, tellSpellCast, tellSpellLanded } from './tell-spell';
import { elapsedAt } from './turns';
import { does, verb } from './wording';

function tellHealed({ before, after, inUnits, cause }: Healed): Story {
  if (after.hp === before.hp) return storyOf(`${does(before, 'have', 'has')} nothing to regain.`);
  const gain = inUnits
    ? counted(unitsLeft(after) - unitsLeft(before), 'unit')
    : `${grouped(after.hp - before.hp)} hp`;
  return storyOf(
    `${does(before, 'regain')} ${gain}${cause && ` by ${cause}`}: ${tellStrength(before, after, inUnits)}.`,
  );
}

function tellMarch({ unit, hexes, target }: Marched): Story {
  const far = counted(hexes, 'hex', 'hexes');
  const went =
    hexes === 0
      ? `${does(unit, 'stand')} fast`
      : `${does(unit, unit.morale === 'routing' ? 'flee' : 'move')} ${far}`;
  if (!target) return storyOf(`${went}.`);
  const aim = unit.thisTurn.charging ? 'a charge' : 'an attack';
  return storyOf(`${went} and ${verb(unit, 'declare')} ${aim} on ${target.name}.`);
}

function tellRoutTest({ unit, plan, check }: RoutTested): Story {
  const led = !unit.troops.some(({ creature }) => creature === plan.leader);
  const figures = [
    `${check.total} v DC ${check.dc}`,
    ...plan.notes,
    ...(led ? [`led by ${plan.leader.name}`] : []),
  ].join(', ');
  const enemies = counted(plan.adjacent, 'enemy regiment');
  const outcome = check.passed
    ? `${does(unit, 'hold')} firm`
    : `${does(unit, 'break')} and ${verb(unit, 'rout')}`;
  return storyOf(`${outcome} (${figures}).`, [
    `Charisma of ${plan.leader.name}: ${tellCheck(check)} (${enemies} adjacent)`,
  ]);
}

function tellSides({ rolls }: SidesRolled): Story {
  const totals = rolls.map(({ side, faces, modifier }) =>
    beside(side, `${(faces[0] ?? 0) + modifier}`, ' on '),
  );
  return storyOf(
    `Leaders' initiative: ${totals.join(', ')}.`,
    rolls.map(({ side, leader, modifier, faces: [face, ...more] }) => {
      const ties = more.length > 0 ? `, tie rolled off with ${more.join(', ')}` : '';
      return `${leader} for ${side}: d20 ${face} ${signed(modifier)}${ties}`;
    }),
  );
}

export function tell5e(event: Event5e): Story {
  switch (event.kind) {
    case 'initiative':
      return tellInitiative(event);
    case 'attacked':
      return tellAttack(event);
    case 'spellCast':
      return tellSpellCast(event);
    case 'spellLanded':
      return tellSpellLanded(event);
    case 'damaged':
      return storyOf(
        `${does(event.before, 'take')} ${tellHarm(event, event.doubled ? 'doubled when alone' : '')}`,
      );
    case 'healed':
      return tellHealed(event);
    case 'affected':
      return tellAffected(event);
    case 'saved':
      return tellSaved(event);
    case 'leftAlone':
      return storyOf(
        `${listed(event.names)} ${event.names.length > 1 ? 'fight' : 'fights'} on alone.`,
      );
    case 'marched':
      return tellMarch(event);
    case 'routTested':
      return tellRoutTest(event);
    case 'rallied':
      return storyOf(`${does(event.unit, 'rally', 'rallies')}, with no enemy near.`);
    case 'sidesRolled':
      return tellSides(event);
    case 'roundBegan':
      return storyOf(
        event.round > 1 ? `Round ${event.round}, ${elapsedAt(event.round)} in.` : 'Round 1.',
      );
    case 'turnBegan': {
      const { unit, phase } = event;
      if (!phase)
        return storyOf(`${unit.name} to act${unit.morale === 'routing' ? ', routing' : ''}.`);
      return storyOf(`${unit.side} to ${phase === 'move' ? 'move' : 'fight'}.`);
    }
  }
}
