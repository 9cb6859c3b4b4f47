import { kind, optional, size, whole, yesNo } from '../../../app/formulas/arguments';
import { type Formula, formula } from '../../../app/formulas/formula';
import { parseFeet } from '../../../cells/figures';
import { refuse } from '../../../core/problem';
import {
  affordable,
  BUDGET,
  carrierCost,
  creatureCost,
  MAX_SEATS,
  mountSeats,
  roundedToFive,
} from '../rules/cost';

const HP = { least: 1, most: 1_000_000 };
const COST = { least: 0, most: 1_000_000 };

const speed = kind('number', 'a speed in feet such as 60, at most 10,000', (cell) => {
  const feet = parseFeet(cell);
  return feet !== null && Number.isInteger(feet) && feet <= 10_000 ? feet : null;
});

export const formulas5e: readonly Formula[] = [
  formula({
    name: 'REGIMENT_SIZE',
    help: 'The most units that a 5e regiment can have for its 1,000 hit points.',
    parameters: [
      whole('hp', 'The hit points of one creature.', HP),
      optional(yesNo('caster', 'Whether it casts spells, which doubles its cost.'), false),
      optional(whole('mount_cost', 'From MOUNT_COST. Above 0 means mounted.', COST), 0),
      optional(whole('riders', 'Riders on each mount.', { least: 1, most: MAX_SEATS }), 1),
      optional(
        whole('leaders_cost', 'Hit points of leaders and PCs, doubled for casters.', COST),
        0,
      ),
    ],
    example: [11],
    body(hp, caster, mountCost, riders, leadersCost) {
      if (riders > 1 && mountCost === 0) refuse('riders above 1 need a mount_cost above 0.');
      const cost = creatureCost(hp, caster) * riders + mountCost;
      const units = roundedToFive(affordable(cost, leadersCost), mountCost > 0);
      if (units > 0) return units;
      const left = Math.max(0, BUDGET - leadersCost);
      const fix =
        cost > BUDGET ? 'Lower hp, or field it as a lone creature.' : 'Lower leaders_cost.';
      return refuse(`One unit costs ${cost}, and the budget has only ${left}. ${fix}`);
    },
  }),
  formula({
    name: 'MOUNT_COST',
    help: 'What a mount adds to the cost of a 5e unit.',
    parameters: [
      whole('mount_hp', "The mount's hit points.", HP),
      optional(yesNo('fights', 'Whether the mount attacks.'), true),
      optional(speed('mount_speed', 'In feet. Needed if the mount does not fight.'), null, 'none'),
      optional(speed('rider_speed', 'In feet. Used if the mount does not fight.'), 30),
    ],
    example: [13, false, 60, 30],
    body(hp, fights, mountSpeed, riderSpeed) {
      if (fights) return hp;
      if (mountSpeed === null) refuse('mount_speed is needed for a mount that does not fight.');
      return carrierCost(mountSpeed, riderSpeed);
    },
  }),
  formula({
    name: 'MOUNT_SEATS',
    help: 'How many riders a 5e mount can seat. It seats none unless it is the larger.',
    parameters: [size('rider_size', "The rider's size."), size('mount_size', "The mount's size.")],
    example: ['Small', 'Large'],
    body: mountSeats,
  }),
];
