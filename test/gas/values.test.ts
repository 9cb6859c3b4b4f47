import fc from 'fast-check';
import { asText } from '../../src/gas/values';
import { parseTyped } from '../../src/playground/host/typing';
import { done, EDITIONS, startGame } from '../storage/support';
import { openFile } from '../support/host';

const PICTURE = '=IMAGE("orc.png")';

test('pictures in a bestiary and in a battle are blanks, and are left where they are', () => {
  const [edition] = EDITIONS;
  const game = startGame(edition);
  const { file, tab } = game;
  const rows = [
    ['Portrait', 'Name', 'HP', 'AC', 'CR'],
    [PICTURE, 'Orc', 5, 13, PICTURE],
  ];
  const bestiary = file.addTab('Bestiary', rows, { typed: true });
  expect(String(bestiary.get('A2'))).toBe('CellImage');
  bestiary.type('A3', PICTURE);
  tab.insertColumns('C');
  tab.type('C4', PICTURE);
  tab.type(tab.cell('Orcs', 'Damage'), '5');
  expect(file.request('openFile').view.battle.units[0].hp).toBe(120);
  done(game.order(edition.attack('U1', 'U2')));
  expect(tab.formula('C4')).toBe(PICTURE);
  expect(JSON.stringify(file.request('listBestiaries'))).toContain('"Orc"');
  expect(file.evaluate('=BESTIARY(Bestiary!A1:E3)').map(([name]) => name)).toEqual(['Name', 'Orc']);
  expect(file.evaluate('=REGIMENT_CR(25, Bestiary!E2)')).toBe(6);
});

test.each(EDITIONS)('$rules plays even if plain-text cells keep an apostrophe', (edition) => {
  const file = openFile();
  file.host.book.keepsApostrophes = true;
  const game = startGame(edition, { file });
  const usual = startGame(edition);
  for (const each of [game, usual]) each.play(edition.attack('U1', 'U2'));
  expect(game.battle()).toEqual(usual.battle());
  file.menu('Self-check');
  expect(file.screen.panel.html.match(/^FAILED[^:]*/gm)).toEqual([
    'FAILED  Plain-text cells drop an apostrophe',
  ]);
});

test('only text that could be read as something else gets an apostrophe', () => {
  const bare =
    'U7|Orcs 2|Mayor|Écorcheurs 3|3.5e|5e|2d4+4|25 of 25|C4 E4|➤ ▲|██░|Орки|maul +4 (2d4/18-20)'.split(
      '|',
    );
  const marked = `=A1|+1 Guard|-x|'Tis|#N/A| a|a |12|1/2|1e3|5%|$5|(5)|5 pm|true|WAHR|ИСТИНА|May 5|5 mars|März 3|R$ 5|5 kr|5 мая|Mon 1/5/2020|2020-01-05T10:00`;
  expect(bare.filter((text) => asText(text) !== text)).toEqual([]);
  expect(marked.split('|').filter((text) => asText(text) !== `'${text}`)).toEqual([]);
});

test('any text comes back as it was written', () => {
  const unit = fc.constantFrom(..."0123 /-+=.,:%$'eEU", 'may', 'Sep', 'true', '\n');
  const locale = fc.constantFrom('en_US', 'en_GB', 'de_DE');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 6 }), locale, (text, where) => {
      expect(parseTyped(asText(text), where)).toEqual({ stored: text });
    }),
    { seed: 1, numRuns: 3000 },
  );
});
