import { areAllies } from '../../../core/battle';
import { ABILITIES } from '../../../core/creature';
import { isOnSide } from '../../../core/powers/kit';
import { isHelpful } from '../../../core/powers/power';
import type { Member, PowerRules } from '../../../core/powers/rules';
import { choiceOf } from '../../../core/powers/uses';
import { capitalized, signed } from '../../../core/words';
import type { Battle5e, Unit5e } from './battle';
import type { CommandOf } from './command';
import { describeResistances, describeRoutine, line } from './describe';
import { unitsAround } from './nearness';
import { FEET_PER_HEX } from './plan';
import { waysOf5e } from './powers';
import { defenceModifier, type Profile, saveModifier } from './profile';
import { SPELLS_5E } from './spells';
import { isInRanks } from './strength';
import { TRAITS_5E } from './traits';

export function memberOf(creature: Profile, printed = true): Member {
  const { name, ac, hp, speed, routines, traits, powers } = creature;
  const saves = ABILITIES.map((it) => `${capitalized(it)} ${signed(saveModifier(creature, it))}`);
  const lines = [
    ...line(
      'Attacks',
      routines.map((routine) => describeRoutine(creature, routine, 1, printed)).join(' or '),
    ),
    ...line('Defence', `${signed(defenceModifier(ac))} (AC ${ac}), ${hp} hp, speed ${speed} ft.`),
    ...line('Saves', saves.join(', ')),
    ...line('Resistances', describeResistances(creature)),
  ];
  return { name, lines, traits, powers };
}

export const creaturesOf = ({ troops, leaders }: Unit5e): Profile[] => [
  ...troops.flatMap(({ creature, mount }) =>
    mount?.fights ? [creature, mount.creature] : [creature],
  ),
  ...leaders.filter(isInRanks).map(({ creature }) => creature),
];

export const POWERS_5E: PowerRules<Battle5e, CommandOf<'spell'>> = {
  traits: TRAITS_5E,
  spells: SPELLS_5E,
  membersOf: (unit, battle) =>
    creaturesOf(unit).map((creature) => memberOf(creature, battle.settings.printedToHit)),
  waysOf: (_, unit) => waysOf5e(unit),
  commandFor(battle, unit, way, targets) {
    const { area, range, only } = way.power;
    const helps = isHelpful(way.power);
    // A burst around its user has no need of aiming.
    const around =
      area?.kind === 'burst' && range === 0
        ? unitsAround(battle, unit, Math.max(1, Math.floor(area.feet / FEET_PER_HEX)))
        : [];
    const caught = around
      .filter((other) => isOnSide(only, unit, other) && (!helps || areAllies(unit, other)))
      .map(({ id }) => id);
    const [target = '', ...others] =
      caught.length > 0 ? [...(helps ? [unit.id] : []), ...caught] : targets;
    return {
      kind: 'spell',
      unit: unit.id,
      ...choiceOf(way),
      target,
      others,
      area,
      range: range === 5 ? FEET_PER_HEX : range || undefined,
    };
  },
};
