import { reportOf } from '../../../src/engine/report';
import { cardsTab } from '../../../src/ui/report/cards';
import { experienceIn } from '../../../src/ui/report/experience';
import { reportTab } from '../../../src/ui/report/report-tab';
import { army, damage, EDITIONS, startGame } from '../../storage/support';
import { battleOf5e } from '../../support/battles5e';
import { openFile } from '../../support/host';

const reportFor = (battle) => {
  const sides = reportOf(battle);
  return reportTab('Ford', battle, sides, experienceIn(battle, sides, 1));
};

function written(printout, file = openFile()) {
  const { tab } = file.request('writePrintout', printout);
  return { tab: file.tab(tab), calls: file.calls.paid };
}

const BOXES = {
  '3.5e': 'Blocks of 20 hp, the first with 15: ☐☐☐☐☐  ☐',
  '5e': `Units (with only ◯ left, test for rout):\n${'☐☐☐☐☐  '.repeat(6)}☐☐☐☐◯  ${'◯◯◯◯◯  '.repeat(3)}◯◯◯◯◯`,
};

describe.each(EDITIONS)('in $rules', (edition) => {
  const game = startGame(edition);
  game.play(damage('U1', 10), { kind: 'edit', unit: 'U1', name: '=1/2' });
  const battle = game.battle();

  test('the report tab has each unit, as text, and the experience of its losses', () => {
    const { tab } = written(reportFor(battle));
    const [lost, xp] = edition.rules === '5e' ? [10, 1000] : [2, 216];
    expect(tab.name).toBe('Ford report');
    expect(tab.formula(tab.find('=1/2'))).toBeFalsy();
    expect(['Lost', 'Gives XP'].map((it) => tab.get(tab.cell('=1/2', it)))).toEqual([lost, xp]);
    expect(tab.values()).toContainEqual(['Town', '', '', xp, '', '']);
  });

  test("a removed unit's experience is saved with the battle", () => {
    const after = game.copy();
    after.play({ kind: 'remove', unit: 'U1' });
    const earned = (it) => reportFor(it).rows.find(([side]) => side === 'Town');
    expect(earned(after.battle())).toEqual(earned(battle));
  });

  test("cards are of one side's units as they stand, with a box for each loss to come", () => {
    const { tab } = written(cardsTab('Ford', battle, 'Horde'));
    expect(tab.values('A2:C2')).toEqual([['=1/2', '', 'Giant']]);
    expect(tab.get('A4')).toMatch(/2d4\+4, 14 Armor Piercing|Greataxe/);
    expect(tab.get('A5')).toBe(BOXES[edition.rules]);
    expect(tab.get('C5')).toMatch(/^Hit points, 100 to a box:\n(☐{5} *){10}$/);
    expect(JSON.stringify(tab.values())).not.toContain('Guards');
  });

  test('300 units take as many calls as 3', () => {
    const units = army(edition, 300).map((unit, i) => ({ ...unit, id: `U${i + 1}` }));
    for (const layOut of [reportFor, (it) => cardsTab('Ford', it, 'Horde')]) {
      const few = written(layOut(battle)).calls;
      expect(few).toBeLessThanOrEqual(30);
      expect(written(layOut({ ...battle, units })).calls).toBe(few);
    }
  });

  test('the survivors of one side march on, rested, under a name that stays text', () => {
    const respite = { rest: true, recover: 50 };
    const terms = { mode: 'survivors', name: '=Day 2', sides: ['Horde'], respite };
    const next = game.copy().ask('nextBattle', terms);
    expect(next.name).toBe('=Day 2');
    expect(next.battle.units.map(({ hp }) => hp)).toEqual([
      edition.rules === '5e' ? 900 : 120,
      5000,
    ]);
    expect(game.ask('nextBattle', { ...terms, sides: [] }).problem).toMatch(/No unit is left/);
  });
});

test('a request that is sent again writes one tab, and a new request spares the old tab', () => {
  const file = openFile();
  const printout = reportFor(battleOf5e([]));
  const names = ['a', 'a', 'b'].map(
    (requestId) => written({ ...printout, requestId }, file).tab.name,
  );
  expect(names).toEqual(['Ford report', 'Ford report', 'Ford report 2']);
});
