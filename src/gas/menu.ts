import { whileLocked } from '../app/battle/act';
import { examplesTab } from '../app/sheets/examples';
import { makeSample } from '../app/sheets/sample';
import type { Workbook } from '../cells/workbook';
import { attempt, isProblem } from '../core/problem';
import { EDITION_NAMES, editionOf } from '../engine/edition';
import { showPanel } from './panels';
import { showSelfCheck } from './self-check';
import { openWorkbook } from './workbook';

interface Item {
  readonly caption: string;
  /** A menu item can only name a top-level function. */
  readonly name: string;
  /** Shown while a slow item works. */
  readonly notice?: string;
  run(workbook: Workbook): void;
}

const GROUPS: readonly (readonly Item[])[] = [
  [
    { caption: 'Open sidebar', name: 'regimentsOpenSidebar', run: () => showPanel('sidebar') },
    { caption: 'Open battle map', name: 'regimentsOpenMap', run: () => showPanel('map') },
  ],
  [
    ...EDITION_NAMES.map(
      (rules): Item => ({
        caption: `Add a sample battle (${rules})`,
        name: `regimentsAddSample${rules.replace(/\W/g, '')}`,
        notice: 'Adding the sample…',
        run: (workbook) =>
          showPanel('sidebar', { battle: makeSample(workbook, { rules }).sheetId }),
      }),
    ),
    ...EDITION_NAMES.flatMap((rules): Item[] => {
      const { sample } = editionOf({ rules }).map;
      const run = (workbook: Workbook) =>
        showPanel('map', { battle: makeSample(workbook, { rules, onField: true }).sheetId });
      const name = `regimentsAddField${rules.replace(/\W/g, '')}`;
      return sample
        ? [
            {
              caption: `Add a sample ${sample} (${rules})`,
              name,
              notice: 'Adding the sample…',
              run,
            },
          ]
        : [];
    }),
    {
      caption: 'Add example formulas',
      name: 'regimentsAddFormulas',
      notice: 'Adding the examples…',
      run: (workbook) => whileLocked(workbook, () => examplesTab(workbook)).show(),
    },
    {
      caption: 'Self-check',
      name: 'regimentsSelfCheck',
      notice: 'Checking, which may take a minute…',
      run: showSelfCheck,
    },
  ],
];

/** Fixed, and reads nothing: an add-on not yet used in a file may do no more than this. */
export function addMenu(): void {
  // An add-on menu would take the project's title, which for a pasted script is "Untitled project".
  const menu = SpreadsheetApp.getUi().createMenu('Regiments');
  GROUPS.forEach((items, i) => {
    if (i > 0) menu.addSeparator();
    for (const { caption, name } of items) menu.addItem(caption, name);
  });
  menu.addToUi();
}

const NOTICE_SECONDS = 10;

function choose({ notice, run }: Item): void {
  // Consent can be given in part. This asks for the rest, which no trigger may do.
  ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL);
  if (notice) SpreadsheetApp.getActive().toast(notice, 'Regiments', NOTICE_SECONDS);
  const outcome = attempt(() => run(openWorkbook()));
  if (isProblem(outcome)) SpreadsheetApp.getUi().alert(outcome.problem);
}

export const MENU_FUNCTIONS = Object.fromEntries(
  GROUPS.flat().map((item) => [item.name, () => choose(item)]),
);
