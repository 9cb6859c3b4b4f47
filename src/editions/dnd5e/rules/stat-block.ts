import { type Creature, makeCr } from '../../../core/creature';
import { playedLines } from '../../../core/powers/card';
import type { StatBlock, StatLine } from '../../../core/stat-block';
import { capitalized, counted, grouped, signed } from '../../../core/words';
import { arithmeticOf, spendingOf } from './arithmetic';
import { DEFAULT_SETTINGS, type Leader, type Settings5e, type Troop, type Unit5e } from './battle';
import { budgetOf, type RegimentPlan } from './budget';
import { describeResistances, describeRoutine, line } from './describe';
import { isFearless } from './harm';
import { hexesOf, speedOf } from './march';
import { bestLeader, charismaOf } from './morale';
import { muster5e } from './muster';
import { chargeBonus, eachAttacker } from './plan';
import { creaturesOf, memberOf, POWERS_5E } from './power-rules';
import { defenceModifier, type Profile } from './profile';
import { fullHp, routLine, startingUnits, unitHp } from './strength';

/** A figure for each kind, named when there are two. */
const byKind = ({ troops }: Unit5e, figure: (troop: Troop) => string): string =>
  troops
    .map((troop) => {
      const text = figure(troop);
      return text && troops.length > 1 ? `${troop.creature.name}: ${text}` : text;
    })
    .filter(Boolean)
    .join('; ');

function describeTroop({ creature, count, mount }: Troop): string {
  if (!mount) return `${grouped(count)} × ${creature.name}`;
  const riders = mount.riders > 1 ? `${mount.riders} × ${creature.name}` : creature.name;
  return `${grouped(count)} × ${mount.creature.name}, each carrying ${riders}`;
}

function describeLeader({ creature, pc, leads }: Leader): string {
  const role = pc
    ? `PC${leads ? ' and leader' : ''}, adds ${signed(creature.proficiency)}`
    : 'leader';
  return `${creature.name} (${role}; ${creature.hp} hp, AC ${creature.ac})`;
}

function attackLines(unit: Unit5e, { everyCreature, printedToHit }: Settings5e): StatLine[] {
  const attackers: [Profile, number][] = [];
  eachAttacker(unit, everyCreature, (creature, count) => attackers.push([creature, count]));
  const note = printedToHit
    ? undefined
    : 'An attack adds the ability modifier alone, so it is lower than the printed to-hit (B8).';
  return (['melee', 'ranged'] as const).flatMap((kind) =>
    attackers.flatMap(([creature, count]) => {
      const choices = creature.routines.flatMap((routine) => {
        const [first, ...rest] = routine.filter((attack) => attack.kind === kind);
        return first ? describeRoutine(creature, [first, ...rest], count, printedToHit) : [];
      });
      const label = capitalized(kind) + (attackers.length > 1 ? ` (${creature.name})` : '');
      return line(label, [...new Set(choices)].join(' or '), note);
    }),
  );
}

function describeRout(unit: Unit5e): string {
  if (isFearless(unit)) return 'Never, since they cannot be frightened';
  if (routLine(unit) === 0) return 'Too few to rout';
  const leader = bestLeader(unit);
  const test = `Charisma ${signed(charismaOf(leader))} (${leader.name})`;
  return `At ${counted(routLine(unit), 'unit')} or fewer: ${test} against DC 10 + adjacent enemy regiments`;
}

/** The block of a planned regiment, under a battle's house rules. */
export function regimentBlock(plan: RegimentPlan, settings = DEFAULT_SETTINGS): StatBlock {
  const unit = muster5e(plan, '', settings.hardCap);
  const budget = budgetOf(plan, settings.hardCap);
  const { creature, mount } = unit.troops[0];
  const kind = [creature.size, plan.troops[0].creature.prose.type].filter(Boolean).join(' ');
  const cr = creature.cr === null ? '' : `CR ${makeCr(creature.cr)} each`;
  const defence = ({ creature: { ac } }: Troop) => `${signed(defenceModifier(ac))} (AC ${ac})`;
  const charge = (troop: Troop) =>
    `${signed(chargeBonus(troop))} to attack and damage, rerolling ${chargeBonus(troop) > 2 ? '1s and 2s' : '1s'}`;
  const sections = [
    [
      ...line('Units', unit.troops.map(describeTroop).join(', in front of ')),
      ...line('Leaders', unit.leaders.map(describeLeader).join('; ')),
      ...line('Budget', spendingOf(budget), arithmeticOf(budget).join('\n')),
    ],
    [
      ...line('Defence', byKind(unit, defence), 'Rolled on a d20 against each attack (B9).'),
      ...line(
        'Hit Points',
        `${grouped(fullHp(unit))} (${byKind(unit, (troop) => `${grouped(unitHp(troop))} a unit`)})`,
        settings.everyCreature ? undefined : 'Each point of damage removes a whole unit (B1).',
      ),
      ...line(
        'Resistances',
        byKind(unit, ({ creature }) => describeResistances(creature)),
      ),
      ...line(
        'Speed',
        `${counted(hexesOf(unit), 'hex', 'hexes')} (${speedOf(unit)} ft.${speedOf(unit, true) > speedOf(unit) ? ', doubled' : ''})`,
      ),
      ...line('Initiative', signed(unit.initiativeBonus)),
    ],
    [
      ...attackLines(unit, settings),
      ...line('Charge', byKind(unit, charge)),
      ...line('Reach', unit.reach ? "Cancels an enemy's charge" : ''),
      ...line(
        'Spells',
        byKind(unit, ({ creature: { caster } }) => (caster ? 'One casting a turn' : '')),
      ),
      ...creaturesOf(unit).flatMap((each, _, all) =>
        playedLines(POWERS_5E, memberOf(each), all.length > 1 ? each.name : ''),
      ),
    ],
    [...line('Rout', describeRout(unit)), ...line('Notes', budget.notes.join(' '))],
  ];
  return {
    title: unit.name,
    rating: counted(startingUnits(unit), 'unit'),
    subtitle: [mount ? 'Mounted regiment' : 'Foot regiment', kind, cr].filter(Boolean).join(', '),
    sections,
  };
}

/** So many of one creature on foot, or the most allowed. */
export const statBlock5e = (creature: Creature, members?: number): StatBlock =>
  regimentBlock({ troops: [{ creature, count: members }] });
