import { contentOf, damage, EDITIONS, startGame } from './support';

const [edition] = EDITIONS;

test('the cells have landed before the entry is marked done', () => {
  const game = startGame(edition);
  const [hp, request] = [game.tab.cell('Giant', 'HP'), game.orderRequest([damage('U3', 10)])];
  const status = game.log.values()[0].indexOf('Status');
  const seen = new Set();
  const before = () =>
    seen.add(`${game.tab.get(hp)} ${game.log.values()[2]?.[status] ?? 'unlogged'}`);
  game.act(request, { before });
  expect([...seen]).toEqual(['5000 unlogged', '5000 pending', '4990 pending', '4990 done']);
});

test('an undo that would leave the battle unreadable is refused, and writes nothing', () => {
  const game = startGame(edition);
  game.play({ kind: 'resize', unit: 'U1', members: 8 });
  // The head count that the undo brings back is too many for one creature.
  game.tab.type(game.tab.cell('Orcs', 'Members'), '1');
  game.tab.type(game.tab.cell('Orcs', 'Kind'), 'lone');
  const before = contentOf(game.tab) + contentOf(game.log);
  expect(game.undo({ anyway: true }).refusal.problem).toMatch(
    /^That would leave the battle unreadable. Members/,
  );
  expect(contentOf(game.tab) + contentOf(game.log)).toBe(before);
});
