// On Google, time is service calls, so these rows count them.
import { chromium } from 'playwright-core';
import { done, EDITIONS, type Game, startGame } from '../storage/support';
import { ensureBrowser } from '../support/browser-finder';
import { openFile } from '../support/host';
import { fileOfBattles } from '../support/host-battles';
import type { Row } from './measure';
import { sidebarOf } from './page';
import { budgeted, costOf } from './served';

const MINUTE = 60_000;

function makingRows({ rules }): Row[] {
  const file = openFile();
  file.menu(`Add a sample battle (${rules})`);
  const sample = budgeted(`First sample, to the sidebar, ${rules}`, file.calls, 100, 5);
  file.request('nextBattle', { sheetId: file.activeTab().id, mode: 'rematch', requestId: 'a' });
  const rematch = budgeted(`A rematch, ${rules}`, file.calls, 60, 3);
  file.request('createBattle', { name: 'Ford', rules, requestId: 'b' });
  return [sample, budgeted(`A new battle, ${rules}`, file.calls, 60, 3), rematch];
}

function playingRows(edition): Row[] {
  const { rules } = edition;
  const attack = (game: Game) => {
    done(game.act(game.orderRequest([edition.attack('U1', 'U2')])));
    return game.file.calls;
  };
  const start = startGame(edition);
  const plain = attack(start.copy());
  const typed = start.copy();
  typed.tab.type(typed.tab.cell('Guards', 'Damage'), '12');
  start.ask('setPlayersTab', { side: 'Town' });
  start.play({ kind: 'setMap', width: 40, height: 30 });
  start.ask('setMapTab', { on: true });
  const mirrored = attack(start);
  return [
    budgeted(`An attack, ${rules}`, plain, 32, 3),
    budgeted(`A Damage cell, ${rules}`, typed.file.calls, 32, 3),
    {
      work: `An attack with both players' tabs, ${rules}`,
      measured: costOf(mirrored),
      goal: '1 more flush',
      met: mirrored.flushes <= plain.flushes + 1,
    },
  ];
}

function openingRow(): Row {
  const file = fileOfBattles(100);
  file.request('openFile');
  const { calls } = file;
  file.host.book.properties = {};
  file.request('openFile');
  return {
    work: 'Opening a file of 100 battles',
    measured: `${calls.total} calls in all; ${costOf(calls)}`,
    beside: `${file.calls.total} the first time in a copied or older file`,
    goal: '400 in all',
    met: calls.total <= 400,
  };
}

async function pollingRow(): Promise<Row> {
  const { file, ...game } = startGame(EDITIONS[0]);
  const seen = file.request('openFile').view.stamp;
  const poll = file.request('viewBattle', { sheetId: game.sheetId, seen });
  const { calls } = file;
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const page = await browser.newPage();
  await page.clock.install();
  await page.setContent(sidebarOf(file, { viewBattle: poll }));
  await page.getByRole('button', { name: 'Roll', exact: true }).waitFor();
  await page.clock.runFor(10 * MINUTE);
  await page.evaluate('asked = 0');
  await page.clock.runFor(60 * MINUTE);
  const polls = Number(await page.evaluate('asked'));
  await browser.close();
  return {
    work: 'A sidebar after ten minutes with no change',
    measured: `${polls} polls an hour`,
    beside: `each: ${costOf(calls)}`,
    goal: '150',
    met: polls <= 150,
  };
}

export default async (): Promise<Row[]> => [
  ...EDITIONS.flatMap(makingRows),
  ...EDITIONS.flatMap(playingRows),
  openingRow(),
  await pollingRow(),
];
