import { stripComments } from '../../src/playground/host/script';
import { Interruption, openFile } from '../support/host';

/** A file whose script has `go`, in which `sheet` is the first tab. */
const withScript = (body: string, more = '', options = {}) =>
  openFile({
    code: `function go(input) { const sheet = SpreadsheetApp.getActiveSheet(); ${body} }\n${more}`,
    ...options,
  });

const run = (body: string) => withScript(body).run('go');

describe('the runtime', () => {
  test('each execution starts afresh', () => {
    const file = withScript(
      'return [++count, Array.marked, (Array.marked = true)]',
      'let count = 0;',
    );
    file.run('go');
    expect(file.run('go')).toEqual([1, undefined, true]);
  });

  test.each([
    ...'setTimeout fetch URL btoa TextEncoder crypto window performance process'.split(' '),
    ...'global structuredClone require Buffer [].at "".replaceAll Object.hasOwn'.split(' '),
  ])('there is no %s', (name) => {
    expect(run(`return typeof ${name}`)).toBe('undefined');
  });

  test("dates, arrays and errors are the script's own kind", () => {
    expect(
      run(`const rows = sheet.getRange('A1').setValue('1/2').getValues();
        try { sheet.getRange(0, 0) } catch (error) {
          return [rows[0] instanceof Array, rows[0][0] instanceof Date, error instanceof Error];
        }`),
    ).toEqual([true, true, true]);
  });

  test('only public top-level declarations can be called', () => {
    const file = withScript('', 'function own_() {}\nvar kept = () => {\nfunction inner() {}\n};');
    for (const name of ['own_', 'kept', 'inner', 'parseInt']) {
      expect(() => file.run(name)).toThrow(`Script function not found: ${name}`);
    }
  });

  test('a method that the host lacks fails the call, even if the script catches it', () => {
    expect(() => run('try { sheet.newChart() } catch {}')).toThrow('not implement Sheet.newChart');
  });

  test('help comes from the JSDoc above a declaration', () => {
    const code = `/**\n * Twice a\n * number.\n * @param {number} n The number.\n * @customfunction\n */
      function TWICE(n) { return n * 2 }\nfunction plain() {}`;
    const file = openFile({ code });
    expect(file.host.script.declarations).toEqual([
      {
        name: 'TWICE',
        isCustomFunction: true,
        description: 'Twice a number.',
        parameters: [{ name: 'n', help: 'The number.' }],
      },
      { name: 'plain', isCustomFunction: false, description: '', parameters: [] },
    ]);
    expect(file.call('twice', 4)).toBe(8);
  });

  test('comments are cut from a page without regard to backticks', () => {
    expect(stripComments('a//b<script>x("//kept", `http://lost`)\ny/* */()</script>')).toBe(
      'a//b<script>x("//kept", `http:\ny()</script>',
    );
  });
});

describe('authorization', () => {
  const acts = {
    menu: "SpreadsheetApp.getUi().createAddonMenu().addItem('Go', 'go').addToUi()",
    read: 'SpreadsheetApp.getActiveSheet().getLastRow()',
    properties: 'PropertiesService.getDocumentProperties()',
    write: "SpreadsheetApp.getActiveSheet().getRange('A1').setValue(1)",
    sidebar: 'SpreadsheetApp.getUi().showSidebar(HtmlService.createHtmlOutput())',
    otherFile: "SpreadsheetApp.openById('x')",
  };

  const allowed = (mode, scopes?) =>
    Object.keys(acts).filter((act) => {
      const file = openFile({ code: `function go() { ${acts[act]} }` });
      if (scopes) Object.assign(file.host.manifest, { oauthScopes: scopes });
      try {
        file.run('go', [], { mode });
        return true;
      } catch (error) {
        expect(error.message).toMatch(/permission|from this context/);
        return false;
      }
    });

  test.each([
    ['NONE', ['menu']],
    ['CUSTOM_FUNCTION', ['read', 'properties']],
    ['LIMITED', ['menu', 'read', 'properties', 'write']],
    ['FULL', ['menu', 'read', 'properties', 'write', 'sidebar']],
  ])('%s allows %j', (mode, expected) => {
    expect(allowed(mode)).toEqual(expected);
  });

  test("the manifest's scopes are enforced", () => {
    expect(allowed('FULL', [])).toEqual(['menu', 'properties']);
  });
});

describe('written text is read as typing', () => {
  const written = (text, options = {}, format = '') => {
    const prepare = format && `.setNumberFormat('${format}')`;
    const file = withScript(
      `sheet.getRange('A1')${prepare}.setValue(input)`,
      'function SECOND(a, b) { return b }',
      options,
    );
    file.run('go', [text]);
    return file.activeTab();
  };

  test.each([
    ['01234', 1234],
    ['+3', 3],
    ['1e3', 1000],
    ['50%', 0.5],
    ['1,000', 1000],
    ['true', true],
    ['+6/+1', 6],
    ['+1 longsword', '#ERROR!'],
    ["'1/2", '1/2'],
    ["''quoted", "'quoted"],
    ['2d4+4', '2d4+4'],
    ['2/30', '2/30'],
  ])('%s becomes %j', (text, value) => {
    expect(written(text).get('A1')).toBe(value);
  });

  test('1/2 is midnight in the zone of the file, on a day that depends on its locale', () => {
    const year = new Date().getFullYear();
    const dateIn = (locale, timeZone) => written('1/2', { locale, timeZone }).get('A1');
    expect(dateIn('en_US', 'America/New_York')).toEqual(new Date(`${year}-01-02T00:00-05:00`));
    expect(dateIn('en_GB', 'Asia/Tokyo')).toEqual(new Date(`${year}-02-01T00:00+09:00`));
  });

  test('a decimal-comma locale reads numbers and formulas its own way', () => {
    expect(written('0,5', { locale: 'de_DE' }).get('A1')).toBe(0.5);
    expect(written('=SECOND(1,2)', { locale: 'de_DE' }).get('A1')).toBe('#ERROR!');
    expect(written('=SECOND(1;2)', { locale: 'de_DE' }).get('A1')).toBe(2);
  });

  test('plain text format stops dates but not formulas, and turns numbers to text', () => {
    expect(written('1/2', {}, '@').get('A1')).toBe('1/2');
    expect(written('=1+1', {}, '@').formula('A1')).toBe('=1+1');
    expect(written(7, {}, '@').get('A1')).toBe('7');
  });
});

describe('limits', () => {
  test.each([
    ['sheet.getRange(1001, 1)', /outside the dimensions/],
    ['sheet.getRange(1, 1, 0, 1)', /at least 1/],
    ["sheet.getRange('A1:B2').setValues([[1, 2], [3]])", /columns in the data/],
    ['sheet.insertRowsAfter(1, 400000)', /10000000 cells/],
    ['sheet.setFrozenRows(1); sheet.deleteRows(2, 999)', /all non-frozen rows/],
    ["sheet.getRange('A1:B1').merge(); sheet.setFrozenColumns(1)", /part of a merged cell/],
    ["sheet.getParent().insertSheet('SHEET1')", /already exists/],
    ['sheet.getParent().deleteSheet(sheet)', /all the visible sheets/],
    ["sheet.getRange('A1').protect().getDescription(); sheet.clear()", /protected/],
    ["PropertiesService.getDocumentProperties().setProperty('k', 'x'.repeat(9217))", /too large/],
    ["CacheService.getDocumentCache().put('k', 'é'.repeat(60000))", /too large/],
    [
      `const rule = SpreadsheetApp.newDataValidation().requireValueInList(['a']);
      sheet.getRange('A1').setDataValidation(rule.setAllowInvalid(false).build()).setValue('b')`,
      /validation/,
    ],
  ])('%s throws', (body, message) => {
    expect(() => run(body)).toThrow(message);
  });

  test('an oversized cell throws at the flush, after a partial write', () => {
    const file = withScript(`sheet.getRange('A1:C1').setValues([[1, 'x'.repeat(50001), 3]]);
      try { SpreadsheetApp.flush() } catch (error) { return error.message }`);
    expect(file.run('go')).toMatch(/50000 characters/);
    expect(file.activeTab().values()).toEqual([[1]]);
  });
});

describe('executions that overlap or die', () => {
  const WRITES = `for (const n of [1, 2, 3, 4]) {
    sheet.getRange(1, n).setValue(n);
    if (n === 1) SpreadsheetApp.flush();
  }`;

  test('others see a write only after a flush', () => {
    const file = withScript(WRITES);
    const seen = new Set();
    file.run('go', [], { faults: { before: () => seen.add(file.activeTab().values().join()) } });
    expect([...seen]).toEqual(['', '1']);
    expect(file.activeTab().values()).toEqual([[1, 2, 3, 4]]);
    expect(file.calls).toMatchObject({ total: 10, reads: 0, writes: 4, flushes: 1 });
  });

  test.each([0, 1, 2])('a death cannot be caught, and lands %i held writes', (landing) => {
    const file = withScript(`try { ${WRITES} } catch {} sheet.getRange('E1').setValue('after')`);
    expect(() => file.run('go', [], { faults: { dieAtWrite: 3, landing } })).toThrow(Interruption);
    expect(file.activeTab().values()).toEqual([[1, 2, 3].slice(0, landing + 1)]);
  });

  test('the lock has one holder, and ends with the execution', () => {
    const file = withScript(
      'const got = LockService.getDocumentLock().tryLock(1); sheet.getName(); return got',
    );
    const rival: unknown[] = [];
    const before = (name) => name === 'Sheet.getName' && rival.push(file.run('go'));
    expect([file.run('go', [], { faults: { before } }), ...rival]).toEqual([true, false]);
    expect(file.run('go')).toBe(true);
    expect(file.run('go', [], { faults: { busyLock: true } })).toBe(false);
  });

  test('a lost reply has still written, and the wrong account has not', () => {
    const file = withScript(WRITES);
    expect(() => file.host.callFromPage('go', [], { severalAccounts: true })).toThrow(/DENIED/);
    expect(file.activeTab().get('A1')).toBe('');
    expect(() => file.host.callFromPage('go', [], { lostReply: true })).toThrow(Interruption);
    expect(file.activeTab().get('A1')).toBe(1);
  });
});

describe('formulas', () => {
  const code = `function SEEN(...args) { return JSON.stringify(args) }
    function ODD() { return [1, null, NaN, {}, '1/2'] }
    function BAD() { throw new Error('No orcs.') }`;

  test('arguments arrive as on Google', () => {
    const file = openFile({ code });
    file.addTab("Orc's", [[1, 'a']]).deleteRows(3, 998);
    expect(JSON.parse(String(file.evaluate("=SEEN(A1:A1, , C1, 'Orc''s'!A1:B, 10%)")))).toEqual([
      1,
      '',
      '',
      [
        [1, 'a'],
        ['', ''],
      ],
      0.1,
    ]);
  });

  test('results spill down a column unless something is in the way', () => {
    const tab = openFile({ code }).activeTab();
    tab.paste('A1', [
      ['=ODD()', '=ODD()', '=BAD()', '=NONE()'],
      ['', 'mine'],
    ]);
    expect(tab.values('A1:A5').flat()).toEqual([1, '', '#NUM!', '', '1/2']);
    expect(tab.values('B1:D1')).toEqual([['#REF!', '#ERROR!', '#NAME?']]);
  });
});

describe('hand edits', () => {
  test('typing fires onEdit, with values as text, and script writes do not', () => {
    const file = openFile({
      code: `function onEdit(e) {
        e.range.offset(0, 2, 1, 1).setValue(JSON.stringify([e.value, e.oldValue, String(e.authMode)]));
      }`,
    });
    const tab = file.addTab('Edits', [[5]]);
    tab.type('A1', '12');
    tab.paste('A2', [[1, 2]]);
    expect(tab.values()).toEqual([
      [12, '', '["12","5","LIMITED"]'],
      [1, 2, '[null,null,"LIMITED"]'],
    ]);
  });

  test('a row is appended under the last content, whatever the format there', () => {
    const file = withScript(`sheet.getRange('B2').setValue('last');
      sheet.getRange('A3:B3').setNumberFormat('@');
      sheet.appendRow(['007', "'007"]);`);
    file.run('go');
    expect(file.tab('Sheet1').values('A3:B3')).toEqual([['7', '007']]);
  });

  test('formats and merges move with sorted, inserted and deleted lines', () => {
    const file = withScript("sheet.getRange('A1').setNote('b'); sheet.getRange('A5:B6').merge()");
    const tab = file.addTab('Rows', [
      ['b', 1],
      ['', 2],
      ['a', 3],
    ]);
    file.run('go');
    tab.sort('A1:B3', 'A');
    tab.insertRows(1);
    tab.insertColumns('B');
    tab.deleteRows(6);
    expect(tab.values('A2:C4')).toEqual([
      ['a', '', 3],
      ['b', '', 1],
      ['', '', 2],
    ]);
    expect(tab.look('A3').note).toBe('b');
    expect(tab.sheet.merges).toEqual([{ row: 5, column: 0, rows: 1, columns: 3 }]);
  });

  test('a saved or copied workbook is whole and apart', () => {
    const file = withScript(
      "sheet.getRange('A:Z').setBackground('red').getCell(2, 2).setValue('1/2')",
    );
    file.run('go');
    const [loaded, copy] = [withScript('', '', { saved: file.save() }), file.copy()];
    expect(loaded.host.book).toEqual(file.host.book);
    file.activeTab().type('B2', 'changed');
    expect(copy.activeTab().get('B2')).toBeInstanceOf(Date);
  });
});
