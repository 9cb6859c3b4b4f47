import fc from 'fast-check';
import { effectOf } from '../../src/core/effects/effect';
import { experienceFor } from '../../src/editions/dnd5e/rules/experience';
import { lone5e, muster5e } from '../../src/editions/dnd5e/rules/muster';
import { hpOfUnits } from '../../src/editions/dnd5e/rules/strength';
import { RECKONING_35 } from '../../src/editions/dnd35/page/reckoning';
import { standingOf } from '../../src/engine/edition';
import { reportOf } from '../../src/engine/report';
import { marchingOn } from '../../src/engine/sequel';
import { experienceIn, partyLevelOf } from '../../src/ui/report/experience';
import { fight, troops } from '../editions/dnd5e/play';
import { battle35, DWARF, OGRE, ORC, play35, troop, WIZARD } from '../support/battle35';
import { battleOf5e, battles5e } from '../support/battles5e';
import * as fifth from '../support/creatures5e';

const respite = (recover, rest = false) => ({ recover, rest });
const strengths = (battle, ...terms) =>
  marchingOn(battle, ...terms).map((unit) => {
    const { alive, members } = standingOf(unit, { ...battle, units: [] });
    return `${unit.name} ${alive}/${members} ${unit.hp}`;
  });
const damage = (unit, amount) => ({ kind: 'damage', unit, amount });

describe('marching on', () => {
  const curse = effectOf('Curse', { attack: -2, rounds: 9 }, 14);
  const worn = {
    effects: [curse, effectOf('Bless', { attack: 1, heldBy: 'U2' }, null)],
    spent: [{ name: 'Breath', times: 1 }],
  };

  test.each([
    ['3.5e', battle35(troop(ORC, 25, worn))],
    ['5e', battleOf5e([{ ...troops('Horde', fifth.orc), ...worn }])],
  ])('in %s keeps uses and unheld effects, unless they rest', (_, battle) => {
    expect(marchingOn(battle)).toMatchObject([
      { effects: [{ ...curse, count: null }], spent: worn.spent },
    ]);
    expect(marchingOn(battle, respite(0, true))).toMatchObject([{ effects: [], spent: [] }]);
  });

  test('in 3.5e heals by rest, and gets back a share of the casualties', () => {
    const battle = battle35(
      troop(ORC, 25, { hp: 72 }),
      troop(DWARF, 8, { hp: 0 }),
      troop(OGRE, 1, { hp: 0 }),
      troop(WIZARD, 1, { role: 'pc', hp: -4 }),
    );
    expect(strengths(battle, respite(0, true))).toEqual(['Orcs 15/15 75', 'Wizard 1/1 24']);
    expect(strengths(battle, respite(55))).toEqual([
      'Orcs 20/20 97',
      'Dwarves 4/4 24',
      'Wizard 1/1 -4',
    ]);
    expect(strengths(battle, respite(25), ['dwarf '])).toEqual(['Dwarf 1/1 6', 'Dwarf 1/1 6']);
    expect(strengths(battle, respite(100), ['Ogre'])).toEqual(['Ogre 1/1 29']);
  });

  test('re-forms a broken 3.5e regiment around those who outlived it', () => {
    const { battle } = play35(battle35(troop(ORC, 22)), damage('U1', 103));
    expect(strengths(battle)).toEqual(['Orc 1/1 5', 'Orc 2 1/1 2']);
    expect(strengths(battle, respite(50))).toEqual(['Orcs 12/12 57']);
  });

  test('in 5e recovers each kind, and a rest brings a fallen PC round', () => {
    const { guard, mage, knight, fighter, wizard } = fifth;
    const kinds = [
      { creature: guard, count: 10 },
      { creature: mage, count: 4 },
    ];
    const mixed = muster5e({ troops: kinds, name: 'Watch' }, 'Town');
    const led = troops('Town', guard, { count: 9, leaders: [wizard, { creature: knight }] });
    const battle = battleOf5e([
      { ...mixed, hp: hpOfUnits(mixed, 2) },
      { ...lone5e(fighter, 'Town'), hp: 0 },
      { ...led, hp: 0, leaders: led.leaders.map((leader) => ({ ...leader, hp: 0 })) },
    ]);
    expect(strengths(battle, respite(50))).toEqual(['Watch 8/8 175', 'Guards 4/4 44']);
    expect(strengths(battle, respite(0, true))).toEqual([
      'Watch 2/2 80',
      'Bryn 1/1 44',
      `${wizard.creature.name} 1/1 32`,
    ]);
  });

  test('in 5e gives back everyone, whole, after a rest and a full recovery', () => {
    fc.assert(
      fc.property(battles5e, fc.nat(100), fc.nat(100), (fresh, left, recover) => {
        const units = fresh.units.map((it) => ({ ...it, hp: Math.floor((it.hp * left) / 100) }));
        const battle = { ...fresh, units };
        expect(strengths(battle, respite(100, true))).toEqual(strengths(fresh));
        // However the wounds lay, they fell nobody on the road.
        for (const line of strengths(battle, respite(recover))) expect(line).toMatch(/ (\d+)\/\1 /);
      }),
      { seed: 19, numRuns: 60 },
    );
  });
});

describe('experience', () => {
  const awardsIn = (battle, level = 1) =>
    Object.fromEntries(
      experienceIn(battle, reportOf(battle), level).awards.map((it) => [it.side, it.total]),
    );

  test.each([
    [1, [300, 600, 900, 1350, 1800, 2700, 3600, 5400, 7200, 10_800]],
    [4, [300, 600, 800, 1200, 1600, 2400, 3200, 4800, 6400, 9600]],
    [5, [300, 500, 750, 1000, 1500, 2250, 3000, 4500, 6000, 9000]],
    [7, [263, 350, 525, 700, 1050, 1400, 2100, 3150, 4200, 6300]],
    [10, [0, 0, 250, 375, 500, 750, 1000, 1500, 2000, 3000]],
  ])('in 3.5e at level %i is the usual table', (level, awards) => {
    const worked = awards.map((_, i) => Math.round(RECKONING_35.experienceFor(i + 1, level)));
    expect(worked).toEqual(awards);
  });

  test('in 5e is that of the challenge rating', () => {
    expect([0, 1 / 8, 1 / 2, 2, 9, 20, 30].map(experienceFor)).toEqual([
      10, 25, 100, 450, 5000, 25_000, 155_000,
    ]);
  });

  test('for a 3.5e regiment is its share, whether it breaks up, withdraws or is removed', () => {
    const fresh = battle35(troop(ORC, 25), troop(WIZARD, 1, { role: 'pc' }));
    const earned = (...commands) =>
      awardsIn(
        commands.reduce((battle, command) => play35(battle, command).battle, fresh),
        6,
      );
    const withdraw = { kind: 'edit', unit: 'U1', withdrawn: true };
    expect(partyLevelOf(fresh)).toBe(7);
    expect(earned(damage('U1', 50))).toEqual({ Orc: 0, Wizard: 720 });
    expect(earned(damage('U1', 50), { kind: 'remove', unit: 'U1' }).Wizard).toBe(720);
    expect(earned(damage('U1', 115), damage('U3', 5)).Wizard).toBe(1728);
    expect(earned(damage('U1', 115), damage('U3', 5), { kind: 'remove', unit: 'U3' }).Wizard).toBe(
      1728,
    );
    expect(earned(damage('U1', 50), withdraw).Wizard).toBe(1800);
    expect(earned(withdraw).Wizard).toBe(0);
  });

  test('in 5e counts riders, fighting mounts and leaders, and all of a rout', () => {
    const { goblin, worg, guard, ogre, fighter } = fifth;
    const plan = { count: 10, left: 6, mount: { creature: worg, riders: 2 } };
    const riders = troops('Horde', goblin, { ...plan, leaders: [{ creature: ogre }] });
    const town = troops('Town', guard, { left: 83, count: 85, leaders: [fighter] });
    expect(awardsIn(fight([riders, town]).battle)).toEqual({ Horde: 50, Town: 4 * 200 });
    expect(awardsIn(fight([{ ...riders, morale: 'routing' }, town]).battle).Town).toBe(2450);
  });
});
