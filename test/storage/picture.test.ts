import { MAX_PICTURE_LENGTH } from '../../src/core/picture';
import { EDITIONS, startGame } from './support';

const jpeg = (length: number, fill = '+A/') => 'data:image/jpeg;base64,/9j/'.padEnd(length, fill);

test('a picture is kept whole, shared with a rematch, and cleared away with its last battle', () => {
  const game = startGame(EDITIONS[0]);
  const { file } = game;
  const tabs = () => file.tabs().filter(({ name }) => /picture/.test(name)).length;
  const picture = jpeg(MAX_PICTURE_LENGTH);
  const id = game.ask('setPicture', { picture }).picture;
  expect(file.request('readPicture', { id }).picture === picture).toBe(true);
  expect(file.activeTab().id).toBe(game.sheetId);

  const rematch = game.ask('nextBattle', { mode: 'rematch' });
  expect(rematch.picture).toBe(id);
  game.ask('setPicture', { picture: jpeg(100) });
  expect(tabs()).toBe(2);
  expect(file.request('setPicture', { sheetId: rematch.sheetId, picture: null }).picture).toBe(
    null,
  );
  expect(tabs()).toBe(1);
  expect(file.request('readPicture', { id }).problem).toMatch(/deleted or typed on/);
});

test('a picture adds no service call to an action', () => {
  const [bare, pictured] = [null, jpeg(100)].map((picture) => {
    const game = startGame(EDITIONS[0]);
    game.ask('setPicture', { picture });
    game.play({ kind: 'endTurn' });
    return game.file.calls.total;
  });
  expect(pictured).toBe(bare);
});

test('nothing but a small JPEG is kept, and no tab but a picture is ever removed', () => {
  const game = startGame(EDITIONS[0]);
  const before = game.file.tabs().length;
  for (const picture of [
    '',
    'map.png',
    'data:image/svg+xml,<svg/>',
    jpeg(MAX_PICTURE_LENGTH + 1),
  ]) {
    expect(game.ask('setPicture', { picture }).problem).toMatch(/not a picture/);
  }
  game.tab.type(game.setting('Picture Tab'), String(game.log.id));
  game.ask('setPicture', { picture: null });
  expect(game.file.tabs()).toHaveLength(before);
});
