import { makeDamage } from '../core/attack';
import { type Story, storyOf, tellInitiative } from '../core/story';
import { counted, grouped, listed, signed } from '../core/words';
import type { Event5e, Healed, Marched, RoutTested, SidesRolled, SpellLanded } from './event';
import { unitsLeft } from './strength';
import { tellAttack } from './tell-attack';
import { tellCheck, tellFaces, tellHarm, tellStrength } from './tell-harm';
import { elapsedAt } from './turns';

// Lines are in the past tense, which reads the same for "Goblins", "The Watch" and "Ser Bryn".

function tellSpellLanded(event: SpellLanded): Story {
  const { before, save, rolled, damage, doubled } = event;
  const outcome =
    save && `${save.passed ? 'made' : 'failed'} the save (${save.total} v DC ${save.dc})`;
  const expected = doubled ? 2 * rolled : rolled;
  const why =
    damage === 0 ? 'immunity or resistance' : damage < expected ? 'resistance' : 'vulnerability';
  const notes = [doubled && rolled > 0 && 'doubled when alone', damage !== expected && why].filter(
    Boolean,
  );
  const took = `took ${tellHarm(event, notes.join(', '))}`;
  return storyOf(
    `${before.name} ${outcome ? `${outcome} and ${took}` : took}`,
    save ? [`${before.name}: ${tellCheck(save)}`] : [],
  );
}

function tellHealed({ before, after, inUnits }: Healed): Story {
  if (after.hp === before.hp) return storyOf(`${before.name} had nothing to regain.`);
  const gain = inUnits
    ? counted(unitsLeft(after) - unitsLeft(before), 'unit')
    : `${grouped(after.hp - before.hp)} hp`;
  return storyOf(`${before.name} regained ${gain}: ${tellStrength(before, after, inUnits)}.`);
}

function tellMarch({ unit, hexes, target }: Marched): Story {
  const far = counted(hexes, 'hex', 'hexes');
  const went =
    hexes === 0 ? 'stood fast' : `${unit.morale === 'routing' ? 'fled' : 'moved'} ${far}`;
  if (!target) return storyOf(`${unit.name} ${went}.`);
  const aim = unit.deeds.charging ? 'a charge' : 'an attack';
  return storyOf(`${unit.name} ${went} and declared ${aim} on ${target.name}.`);
}

function tellRoutTest({ unit, plan, check }: RoutTested): Story {
  const led = !unit.troops.some(({ creature }) => creature === plan.leader);
  const figures = `${check.total} v DC ${check.dc}${led ? `, led by ${plan.leader.name}` : ''}`;
  const enemies = counted(plan.adjacent, 'enemy regiment');
  return storyOf(`${unit.name} ${check.passed ? 'held firm' : 'broke and routed'} (${figures}).`, [
    `Charisma of ${plan.leader.name}: ${tellCheck(check)} (${enemies} adjacent)`,
  ]);
}

function tellSides({ rolls }: SidesRolled): Story {
  const totals = rolls.map(({ side, faces, modifier }) => `${side} ${(faces[0] ?? 0) + modifier}`);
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
      return storyOf(
        `${event.caster.name} cast ${event.spell.name?.trim() || 'a spell'} for ${grouped(event.rolled)}.`,
        [`${makeDamage([event.term])}: ${tellFaces(event.faces)} = ${event.rolled}`],
      );
    case 'spellLanded':
      return tellSpellLanded(event);
    case 'damaged':
      return storyOf(
        `${event.before.name} took ${tellHarm(event, event.doubled ? 'doubled when alone' : '')}`,
      );
    case 'healed':
      return tellHealed(event);
    case 'leftAlone':
      return storyOf(`${listed(event.names)} fought on alone.`);
    case 'marched':
      return tellMarch(event);
    case 'routTested':
      return tellRoutTest(event);
    case 'rallied':
      return storyOf(`${event.unit.name} rallied, with no enemy near.`);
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
