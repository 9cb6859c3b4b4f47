import fc from 'fast-check';
import { isAfield } from '../../src/core/battle';
import { isProblem } from '../../src/core/problem';
import { presetOf } from '../../src/editions/dnd35/rules/presets';
import { SPELLS_35 } from '../../src/editions/dnd35/rules/spells';
import { factorOf, fullHpOf, isRegiment, squaresOf } from '../../src/editions/dnd35/rules/unit';
import { perform } from '../../src/engine/order';
import {
  battle35,
  creature35,
  DWARF,
  HILL_GIANT,
  KOBOLD,
  melee,
  OGRE,
  ORC,
  TROLL,
  troop,
  WIZARD,
} from './battle35';

const AZER = creature35(
  'Azer',
  'Medium',
  11,
  23,
  [[melee('warhammer', 3, '1d8+1 plus 1d6 fire')]],
  {
    hitDice: 2,
    damageReduction: { amount: 2, except: 'magic' },
    resistances: [
      { type: 'fire', effect: 'immune', except: '' },
      { type: 'electricity', effect: 5, except: '' },
    ],
  },
);

const recruits = (side) =>
  fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .tuple(
          fc.constantFrom(ORC, DWARF, OGRE, TROLL, KOBOLD, AZER),
          fc.integer({ min: 4, max: 60 }),
        )
        .map(([creature, members]) => troop(creature, members, { side })),
    },
    fc.constant(troop(HILL_GIANT, 1, { side })),
    fc.constant(troop(WIZARD, 1, { side, role: 'pc' })),
  );

/** Two to six units on two sides, ready for a `join`. */
export const armies35 = fc
  .tuple(
    ...['Horde', 'Hold'].map((side) => fc.array(recruits(side), { minLength: 1, maxLength: 3 })),
  )
  .map((sides) => sides.flat());

/** A battle before initiative. */
export const battles35 = fc
  .tuple(armies35, fc.nat(1e6), fc.boolean(), fc.boolean())
  .map(([units, seed, daylight, chainCriticals]) => ({
    ...battle35(...units),
    seed,
    daylight,
    chainCriticals,
  }));

/** Numbers that `commandFor` turns into a command, whatever state the battle is in by then. */
export const choices35 = fc.array(fc.noBias(fc.nat(9999)), { minLength: 4, maxLength: 4 });

const pick = (items, n) => items[n % items.length];

function candidate(battle, [kind, who, whom, n]) {
  const standing = battle.units.filter(isAfield);
  if (standing.length === 0) return { kind: 'endTurn' };
  const actor = pick(standing, who);
  const enemies = standing.filter(({ side }) => side !== actor.side);
  const target = pick(enemies.length > 0 ? enemies : standing, whom);
  const [unit, id] = [actor.id, target.id];
  const upTo = (most) => 1 + (n % Math.max(1, Math.min(most, squaresOf(target))));
  const spell = (preset) => ({
    kind: 'spell',
    unit,
    name: preset.name,
    ...preset.terms(10),
    targets: [{ id, blocks: 1 + (n % 3), missiles: preset.missiles(7) ?? 1 }],
  });
  const under = [{ id, squares: upTo(factorOf(actor)) }];
  const attack = isRegiment(actor)
    ? { kind: 'melee', unit, targets: [{ id, squares: upTo(Math.min(8, squaresOf(actor))) }] }
    : { kind: 'strike', unit, target: id };
  const part = standing.find(({ origin }) => origin !== null);
  return pick(
    [
      attack,
      attack,
      attack,
      { kind: 'endTurn' },
      { kind: 'endTurn' },
      { kind: 'reach', unit, targets: [{ id }], opportunity: n % 2 === 0 },
      { kind: 'volley', unit, distance: 5 * (1 + (n % 30)), targets: under, landed: under },
      spell(
        presetOf(pick(n % 2 ? SPELLS_35.names() : ['Sleep', 'Fireball', 'Deep Slumber'], n >> 1)),
      ),
      {
        ...spell(presetOf('Magic Missile')),
        name: 'Web',
        form: 'area',
        effect: { ac: -2, rounds: 1 + (n % 2) },
      },
      { kind: 'damage', unit, amount: n % 2 ? n % 30 : Math.max(0, actor.hp - (n % 12)) },
      { kind: 'heal', unit, amount: n % 30 },
      { kind: 'setHp', unit, hp: n % (fullHpOf(actor) + 1) },
      { kind: 'tempHp', unit, amount: n % 12 },
      { kind: 'addEffect', unit, name: 'Cover', terms: `+4 AC, ${1 + (n % 3)} rounds` },
      { kind: 'endEffect', unit, name: actor.effects[0]?.name ?? 'Cover' },
      { kind: 'merge', unit: part?.id ?? unit, other: part?.origin ?? id },
      { kind: 'settings', daylight: !battle.daylight },
    ],
    kind,
  );
}

/** A command that this battle accepts with no overruling. */
export function commandFor(battle, choice) {
  const command = candidate(battle, choice);
  return isProblem(perform(battle, { commands: [command] })) ? { kind: 'endTurn' } : command;
}

/** Generated play: each step has the battle `before`, its `command`, and what `perform` gave. */
export const games35 = fc
  .tuple(battles35, fc.array(choices35, { minLength: 10, maxLength: 40 }))
  .map(([start, choices]) => {
    let before = start;
    return choices.map((choice) => {
      const command = commandFor(before, choice);
      const played = { before, command, ...perform(before, { commands: [command] }) };
      before = played.battle ?? before;
      return played;
    });
  });
