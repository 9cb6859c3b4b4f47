import { coloursAfter, liveriesOf } from '../../src/core/colours';
import { at, saveField, squareField } from '../map/field';
import { ORC, troop } from '../support/battle35';
import { openFile } from '../support/host';

const sides = (...names) =>
  squareField(...names.map((side, i) => at(`C${3 * i + 1}`, troop(ORC, 4, { side }))));
const worn = (battle) => battle.units.map(({ side }) => liveriesOf(battle)(side).colour).join(' ');

test('the survivors keep their colour when the first side is wiped out', () => {
  const file = openFile();
  const { sheetId } = saveField(file, sides('Horde', 'Hold: East; West'), {
    kind: 'damage',
    unit: 'U1',
    amount: 99,
  });
  expect(worn(file.request('nextBattle', { sheetId, mode: 'survivors' }).battle)).toBe('blue');
});

test('a new battle keeps the colours in whatever order its sides join, and a typed one counts', () => {
  const file = openFile();
  const colours = coloursAfter(sides('Horde', 'Hold', 'Elves'));
  const commands = [{ kind: 'join', units: sides('elves', 'Giants', 'Horde').units }];
  const { sheetId, battle } = file.request('createBattle', {
    name: 'Next',
    rules: '3.5e',
    colours,
    commands,
  });
  expect(worn(battle)).toBe('green blue red');
  expect(coloursAfter(battle)).toContainEqual({ side: 'Hold', colour: 'blue' });

  const tab = file.tab(sheetId);
  tab.type(tab.find('Colours').replace(/\d+/, '2'), 'Giants: Teal; Horde: teal');
  expect(worn(file.request('viewBattle', { sheetId }).battle)).toBe('red teal blue');
});

test('a seventh side wears the first colour again', () => {
  expect(worn(sides(...'ABCDEFG'))).toBe('red blue green purple brown teal red');
});
