import { readFileSync } from 'node:fs';
import { LIBRARY_EDITIONS, openLibrary } from '../../src/bestiary/library';
import { readEntries } from '../../src/bestiary/read';
import { attempt, isProblem } from '../../src/core/problem';
import { serverOf } from '../../src/storage/edition';
import { checkedRecruit } from '../../src/storage/tab/fields';
import { openFile } from '../support/host';

const built = readFileSync('build/out/Code.js', 'utf8');

describe.each(LIBRARY_EDITIONS)('the %s library', (edition) => {
  const typed = readFileSync(`library/${edition}.tsv`, 'utf8').trimEnd().split(/\r?\n/);
  const entries = readEntries(openLibrary(edition, () => ({ month: 1, day: 1 })));

  test('unpacks to a creature for each line, each under a name of its own', () => {
    const names = entries.map(({ creature }) => creature.name);
    expect(names).toEqual(typed.slice(1).map((line) => line.split('\t')[0]));
    expect(new Set(names).size).toBe(names.length);
  });

  test('is understood whole, and quotes no sentences', () => {
    const faults = entries.flatMap(({ creature, notes }) =>
      notes
        .filter(({ kind }) => kind === 'unreadable' || kind === 'unused')
        .map(({ text }) => `${creature.name}: ${text}`),
    );
    expect(faults).toEqual([]);
    const abilities = entries.flatMap(({ creature }) => [...creature.traits, ...creature.powers]);
    expect(abilities.filter(({ words }) => words)).toEqual([]);
  });

  test('has creatures that can be mustered and saved as they stand', () => {
    const { recruits, layout } = serverOf(edition);
    const faults = entries.flatMap(({ creature }) => {
      const levy = { side: 'Host', creature, members: 1, pc: false, leaders: [] };
      const units = attempt(() => recruits(levy).own.map((unit) => checkedRecruit(layout, unit)));
      return isProblem(units) ? creature.name : [];
    });
    // Its AC is 0, which the reader takes for a slip. Muster asks for one.
    expect(faults).toEqual(edition === '3.5e' ? ['Genius Loci'] : []);
  });
});

test('a formula takes an edition in place of a bestiary, at no service call', () => {
  const file = openFile();
  expect(file.call('BESTIARY', '5e')).toHaveLength(354);
  expect(file.call('CREATURE', '3.5E', [['orc'], ['Hell Hound']], 'HP')).toEqual([[5], [22]]);
  expect(file.call('CREATURE', 3.5, 'Adult Red Dragon', 'Powers')).toContain(
    'Breath Weapon (12d10 fire, 50-ft cone, Ref DC 26 half, every 1d4 rounds)',
  );
  expect(file.call('CREATURE', '5e', 'Young Red Dragon', 'Powers')).toContain(
    'Fire Breath (16d6 fire, 30-ft cone, Dex DC 17 half, recharge 5-6)',
  );
  expect(file.calls.total).toBe(0);
  expect(() => file.call('BESTIARY', 'Monsters')).toThrow('or "3.5e" or "5e", not "Monsters"');
});

test('a formula that is given a range does not unpack the library', () => {
  // A long line may be broken anywhere in the packed text.
  const spoilt = built.replaceAll('\\\n', '').replace(/("5e":\[\d+,")[\w+/]{8}/, '$1////////');
  const file = openFile({ code: spoilt });
  const table = [
    ['Name', 'Edition', 'HP'],
    ['Orc', '5e', 99],
  ];
  expect(file.call('CREATURE', table, 'Orc', 'HP')).toBe(99);
  expect(() => file.call('CREATURE', '5e', 'Orc', 'HP')).toThrow();
});
