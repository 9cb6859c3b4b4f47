import { addressOf } from '../../src/cells/cell';
import { MAX_ACTION_COMMANDS, MAX_UNITS } from '../../src/core/limits';
import { openFile } from '../support/host';
import { army, contentOf, damage, done, EDITIONS, performed, startGame } from './support';

const NAMES = [
  '=IMPORTXML("http://example.com","//a")',
  '+1 Guard',
  '-5',
  '1/2',
  '007',
  'TRUE',
  '50%',
  "'quoted",
  "''",
  '<img onerror=alert(1)>',
  ' a; b, c | d \\ ',
  '#REF!',
  '__proto__',
  'Drachen 🐉',
];

describe.each(EDITIONS)('safety in $rules', (edition) => {
  const blow = edition.attack('U1', 'U2');

  test.each(['en_US', 'de_DE'])("users' text stays text in %s", (locale) => {
    const units = NAMES.map((name) => ({ ...edition.armies[2], name, side: name }));
    const game = startGame(edition, { units, file: openFile({ locale, warm: true }) });
    const named = NAMES.map((name) => ({ name, side: name }));
    expect(game.battle().units).toMatchObject(named);
    game.ask('setPlayersTab', { side: NAMES[0] });
    NAMES.forEach((name, i) => {
      const { story } = game.play(damage(`U${i + 1}`, 1));
      expect(story.line).toContain(name);
      expect(game.view().log.at(-1)).toMatchObject({ actor: name, story });
      game.play({ kind: 'remove', unit: `U${i + 1}` });
      done(game.undo());
    });
    expect(game.battle().units).toMatchObject(named);
    const players = game.file.tab('Ford players').values();
    expect(
      players
        .slice(2, 2 + NAMES.length)
        .map(([, name]) => name)
        .sort(),
    ).toEqual([...NAMES].sort());
    for (const tab of game.file.tabs()) {
      const formulas = tab
        .values()
        .flatMap((row, r) => row.map((_, c) => tab.formula(addressOf(r, c))));
      expect(formulas.filter(Boolean)).toEqual([]);
    }
  });

  test(`${MAX_UNITS} units fit, even in one log row, and one more is refused`, () => {
    const game = startGame(edition, { units: army(edition, MAX_UNITS) });
    const before = contentOf(game.tab);
    const { refusal } = game.order({ kind: 'join', units: army(edition, 1) });
    expect(refusal.problem).toMatch(/at most 500 units/);
    expect(contentOf(game.tab)).toBe(before);

    const row = game.tab.values().at(-1);
    game.tab.paste(`A${MAX_UNITS + 4}`, [row.with(-1, '')]);
    expect(game.view().warnings[0].problem).toMatch(/at most 500 units/);

    expect(game.log.get(game.log.cell('done', 'Patch Cells'))).toBeGreaterThan(1);
    expect(done(game.undo()).view.battle.units).toHaveLength(1);
  });

  test('a story too long for a cell is cut short, and the action is whole', () => {
    const game = startGame(edition);
    const commands = Array(MAX_ACTION_COMMANDS).fill(damage('U3', 0)).with(0, damage('U3', 9));
    const expected = performed(game.battle(), ...commands);
    const { view } = game.play(...commands);
    expect(view.log[1].story.line).toMatch(/… and [\d,]+ more characters\.$/);
    expect(game.battle()).toEqual(expected);
    done(game.undo());
    expect(game.unit('Giant').hp).toBe(5000);
    expect(game.order(...commands, blow).problem).toMatch(/at most 5,000 commands/);
  });

  test('a recruit is checked before it is saved', () => {
    const game = startGame(edition);
    const [orcs] = edition.armies;
    const huge =
      'troops' in orcs ? { troops: [{ ...orcs.troops[0], count: 10_001 }] } : { members: 10_001 };
    const foreign = EDITIONS.find((other) => other !== edition).armies[0];
    const refusals = [
      { ...orcs, ...huge },
      foreign,
      { name: 'Orcs', side: 'Horde' },
      { ...orcs, initiativeBonus: 'x' },
    ].map((unit) => game.order({ kind: 'join', units: [unit] }).refusal.problem);
    expect(refusals).toEqual([
      expect.stringMatching(/^Orcs cannot join.*10,000/),
      expect.stringMatching(/^Orcs cannot join.*rules/),
      expect.stringMatching(/^Orcs cannot join/),
      expect.stringMatching(/^Orcs cannot join.*Init Bonus/),
    ]);
    expect(game.view().log).toHaveLength(1);
  });

  test('dice past the limit are refused in a typed cell', () => {
    const game = startGame(edition);
    const cell = game.tab.cell('Orcs', 'Attacks');
    game.tab.type(cell, String(game.tab.get(cell)).replace(/\d+d\d+/, '1001d6'));
    expect(game.view().battle).toMatchObject({ cell, problem: expect.stringContaining('1,000') });
  });

  test('a malformed request changes nothing', () => {
    const game = startGame(edition);
    const before = game.file.save();
    const good = game.orderRequest([blow]);
    const ordering = (...commands) => ({ ...good, action: { type: 'order', order: { commands } } });
    const foreign = EDITIONS.find((other) => other !== edition).attack('U1', 'U2');
    for (const request of [
      {},
      { ...good, requestId: '' },
      { ...good, action: { type: 'win' } },
      { ...good, sheetId: -1 },
      ordering(),
      ordering(null),
      ordering(foreign),
      ordering(damage('U3', -1)),
      ordering({ ...blow, extra: 1 }),
    ]) {
      const reply = game.act(request);
      expect((reply.refusal ?? reply).problem).toMatch(/is not valid/);
    }
    expect(game.act({ ...good, sheetId: 0 }).problem).toMatch(/no battle settings/);
    expect(game.act({ ...good, sheetId: 12345 }).problem).toMatch(/has been deleted/);
    game.file.run('onEdit', ['from a page']);
    expect(game.file.save()).toBe(before);
  });

  test('a busy lock is answered, and the same request then applies once', () => {
    const game = startGame(edition);
    const request = game.orderRequest([damage('U3', 5)]);
    expect(game.act(request, { busyLock: true })).toEqual({ outcome: 'busy' });
    expect(game.ask('setMapTab', { on: true }, { busyLock: true }).problem).toMatch(/try again/);
    expect(done(game.act(request))).toEqual(game.act(request));
    expect(game.unit('Giant').hp).toBe(4995);
  });

  test.each([
    ['a cell', (game) => game.tab.protect(game.tab.cell('Guards', edition.strength))],
    ['an output', (game) => game.tab.protect(game.tab.cell('Guards', 'Alive'))],
    ['the tab', (game) => game.tab.protect()],
    ['the log', (game) => game.log.protect()],
  ])('protecting %s is explained, and leaves the battle as it was', (_, protect) => {
    const game = startGame(edition);
    const before = contentOf(game.tab);
    const request = game.orderRequest([blow]);
    const lift = protect(game);
    expect(game.act(request).refusal.problem).toMatch(/is protected.*Protect sheets and ranges/);
    expect(contentOf(game.tab)).toBe(before);
    lift();
    expect(done(game.act(request)).view.log).toHaveLength(2);
  });
});
