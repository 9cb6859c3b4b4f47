import { readFileSync } from 'node:fs';
import vm from 'node:vm';
import { menuItems } from '../../src/playground/host/ui';
import { openFile } from '../support/host';

const built = readFileSync('build/out/Code.js', 'utf8');
const CAPTIONS = [
  'Open sidebar',
  'Open battle map',
  'Add a sample battle (3.5e)',
  'Add a sample battle (5e)',
  'Add a sample siege (3.5e)',
  'Add a sample river crossing (5e)',
  'Add example formulas',
  'Self-check',
];

test.each(['NONE', 'LIMITED', 'FULL'] as const)('the menu appears under %s', (mode) => {
  const file = openFile();
  file.open(mode);
  expect(file.screen.menus.map(({ caption }) => caption)).toEqual(['Regiments']);
  expect(menuItems(file.screen.menus).map(({ caption }) => caption)).toEqual(CAPTIONS);
});

test('the sidebar and the map are one page, which is told which it is', () => {
  const file = openFile();
  const shown = () => [
    file.screen.panel.kind,
    /<div id="app" (.*?)>/.exec(file.screen.panel.html)[1],
  ];
  file.menu('Open battle map');
  expect(shown()).toEqual(['modeless', 'data-panel="map"']);
  file.menu('Open sidebar');
  expect(shown()).toEqual(['sidebar', 'data-panel="sidebar"']);
  file.request('openPanel', { panel: 'map', battle: 0 });
  expect(shown()).toEqual(['modeless', 'data-panel="map" data-battle="0"']);
  file.request('openPanel', { panel: 'sidebar', battle: 2_147_483_647 });
  expect(shown()).toEqual(['sidebar', 'data-panel="sidebar" data-battle="2147483647"']);
  expect(file.request('openPanel', { panel: 'map', battle: '"><b>' })).toHaveProperty('problem');
});

test("Google's comment stripping leaves the page as it was built", () => {
  const file = openFile();
  file.menu('Open sidebar');
  expect(file.screen.panel.html).toBe(vm.runInNewContext(`${built};RegimentsPage_()`));
});

test('a formula calls no service, unless it meets a date', () => {
  const file = openFile({ timeZone: 'Pacific/Auckland' });
  expect(file.call('REGIMENT_CR', 25, '1/2')).toBe(6);
  expect(file.calls.total).toBe(0);
  file.addTab('CRs', Array(500).fill(['1/2']), { typed: true });
  expect(file.evaluate('=REGIMENT_CR(25, CRs!A1:A500)')).toEqual(Array(500).fill([6]));
  expect(file.calls.total).toBe(3);
});

describe('the self-check', () => {
  const reportOf = (file) => {
    file.menu('Self-check');
    return /<textarea.*?>([\s\S]*)<\/textarea>/.exec(file.screen.panel.html)[1];
  };

  test.each(['en_US', 'de_DE'])('passes in %s and leaves the file as it was', (locale) => {
    const file = openFile({ locale });
    const notes = file.addTab('Regiments self-check', [['my secret plan']]);
    notes.select('A1');
    const report = reportOf(file);
    expect(report.split('\n').filter((line) => line.startsWith('FAILED'))).toEqual([]);
    expect(report).toMatch(/\d\d checks, none failed/);
    expect(report).not.toContain('secret');
    expect(file.tabs().map((tab) => tab.values())).toEqual([[['']], [['my secret plan']]]);
    expect(file.activeTab().id).toBe(notes.id);
    expect(file.host.book.properties).toEqual({});
  });

  test('reports a wrong answer and a throw, runs on, and still removes its tab', () => {
    const file = openFile({ code: `${built}\nREGIMENT_HP = () => 7; RegimentsPage_ = null;` });
    const report = reportOf(file);
    expect(report).toContain('2 failed');
    expect(report).toMatch(/FAILED +A range spills.*got \[7,/);
    expect(report).toMatch(/FAILED +The sidebar's page.*not a function/);
    expect(file.tabs()).toHaveLength(1);
  });
});

test('the map fits a laptop from the menu, and fills the window that asks for it', () => {
  const file = openFile();
  const sizeIn = (width, height) => {
    file.request('openPanel', { panel: 'map', windowSize: { width, height } });
    return [file.screen.panel.width, file.screen.panel.height];
  };
  file.menu('Open battle map');
  expect(file.screen.panel).toMatchObject({ width: 1200, height: 500 });
  expect([sizeIn(1366, 728), sizeIn(1920, 1040), sizeIn(0, 0)]).toEqual([
    [1246, 488],
    [1800, 800],
    [760, 400],
  ]);
});

describe.each(['script.container.ui', 'spreadsheets.currentonly'])('with %s unticked', (scope) => {
  const untick = (file) => file.host.unticked.add(`https://www.googleapis.com/auth/${scope}`);

  test.each(CAPTIONS)('%s asks for the rest before it does anything', (caption) => {
    const file = openFile();
    untick(file);
    expect(() => file.menu(caption)).toThrow('Authorization is required');
    expect(file.screen.alerts).toMatchObject([{ title: 'Authorization required' }]);
    expect(file.calls.total).toBe(1);
  });

  test('the triggers and functions work, and ask nothing', () => {
    const file = openFile();
    const tab = file.tab(file.request('makeSample').sheetId);
    untick(file);
    file.open('FULL');
    file.open();
    tab.type(tab.cell('Orcs', 'Damage'), '5');
    expect([tab.get(tab.cell('Orcs', 'HP')), file.call('REGIMENT_CR', 25)]).toEqual([120, 6]);
    expect(file.screen.alerts).toEqual([]);
  });
});
