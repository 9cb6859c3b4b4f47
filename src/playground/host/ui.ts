import { fail } from './book';
import { type Execution, enumeration } from './execution';
import { stripComments } from './script';

type Ui = GoogleAppsScript.Base.Ui;
type GoogleMenu = GoogleAppsScript.Base.Menu;
type HtmlOutput = GoogleAppsScript.HTML.HtmlOutput;

export interface Menu {
  readonly caption: string;
  /** Null is a separator. */
  readonly items: readonly (MenuItem | Menu | null)[];
}

export interface MenuItem {
  readonly caption: string;
  readonly functionName: string;
}

export interface Panel {
  readonly id: number;
  readonly kind: 'sidebar' | 'modeless' | 'modal';
  readonly title: string;
  readonly html: string;
  readonly width: number;
  readonly height: number;
}

export interface Message {
  readonly title: string;
  readonly text: string;
}

/** What the script has put in front of the user. */
export class Screen {
  /** An add-on menu sits in one named Extensions. */
  menus: readonly Menu[] = [];
  /** A sidebar and a dialog can be open together. The newer comes last. */
  panels: readonly Panel[] = [];
  readonly toasts: Message[] = [];
  readonly alerts: Message[] = [];
  private opened = 0;

  /** The one opened last. */
  get panel(): Panel | null {
    return this.panels.at(-1) ?? null;
  }

  open(panel: Omit<Panel, 'id'>): void {
    const isSidebar = ({ kind }: Pick<Panel, 'kind'>) => kind === 'sidebar';
    const others = this.panels.filter((each) => isSidebar(each) !== isSidebar(panel));
    this.panels = [...others, { ...panel, id: ++this.opened }];
  }

  close(id: number): void {
    this.panels = this.panels.filter((each) => each.id !== id);
  }
}

export const menuItems = (menus: Menu['items']): MenuItem[] =>
  menus.flatMap((item) => (!item ? [] : 'items' in item ? menuItems(item.items) : [item]));

const SIDEBAR_WIDTH = 300;
/** An add-on menu takes the project's title, and nobody who pastes a script need give it one. */
const ADD_ON_TITLE = 'Untitled project';
const Button = enumeration<Ui['Button']>('CLOSE', 'OK', 'CANCEL', 'YES', 'NO');
const ButtonSet = enumeration<Ui['ButtonSet']>('OK', 'OK_CANCEL', 'YES_NO', 'YES_NO_CANCEL');

const menus = new WeakMap<GoogleMenu, Menu>();
const outputs = new WeakMap<HtmlOutput, Omit<Panel, 'id' | 'kind'>>();

function menuBuilder(run: Execution, caption: string, parent?: string): GoogleMenu {
  const items: Menu['items'][number][] = [];
  const add = (item: Menu['items'][number]) => {
    items.push(item);
    return self;
  };
  const self: GoogleMenu = run.service<GoogleMenu>('Menu', {
    addItem: (text, functionName) => add({ caption: text, functionName }),
    addSeparator: () => add(null),
    addSubMenu: (menu) => add(menus.get(menu) ?? fail('Invalid argument: menu')),
    addToUi() {
      const { screen } = run.world;
      const menu = parent ? { caption: parent, items: [{ caption, items }] } : { caption, items };
      screen.menus = [...screen.menus.filter((each) => each.caption !== menu.caption), menu];
    },
  });
  menus.set(self, { caption, items });
  return self;
}

export function ui(run: Execution): Ui {
  if (run.mode === 'CUSTOM_FUNCTION') fail('Cannot call SpreadsheetApp.getUi() from this context.');
  const show = (kind: Panel['kind'], output: HtmlOutput, title?: string) => {
    run.allow(['FULL'], 'script.container.ui');
    const page = outputs.get(output) ?? fail('Invalid argument: userInterface');
    run.world.screen.open({
      kind,
      title: title ?? page.title,
      html: stripComments(page.html),
      width: kind === 'sidebar' ? SIDEBAR_WIDTH : page.width,
      height: page.height,
    });
  };
  return run.service<Ui>('Ui', {
    Button,
    ButtonSet,
    createMenu: (caption) => menuBuilder(run, caption),
    createAddonMenu: () => menuBuilder(run, ADD_ON_TITLE, 'Extensions'),
    showSidebar: (output) => show('sidebar', output),
    showModelessDialog: (output, title) => show('modeless', output, title),
    showModalDialog: (output, title) => show('modal', output, title),
    alert(first: string, second?: unknown, third?: unknown) {
      run.allow(['LIMITED', 'FULL']);
      const titled = typeof second === 'string';
      if (((titled ? third : second) ?? ButtonSet.OK) !== ButtonSet.OK) {
        run.lacks('an alert with a choice of buttons');
      }
      run.flush();
      run.releaseLocks();
      run.world.screen.alerts.push({ title: titled ? first : '', text: titled ? second : first });
      return Button.OK;
    },
  });
}

function htmlOutput(run: Execution, html: string): HtmlOutput {
  const page = { html, title: '', width: 500, height: 300 };
  const change = (changes: Partial<typeof page>) => {
    Object.assign(page, changes);
    return self;
  };
  const self: HtmlOutput = run.service<HtmlOutput>('HtmlOutput', {
    getContent: () => page.html,
    setContent: (content) => change({ html: content }),
    append: (content) => change({ html: page.html + content }),
    appendUntrusted: (text) =>
      change({ html: page.html + text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`) }),
    setTitle: (title) => change({ title }),
    setWidth: (width) => change({ width }),
    setHeight: (height) => change({ height }),
  });
  outputs.set(self, page);
  return self;
}

export const htmlService = (run: Execution) =>
  run.service<GoogleAppsScript.HTML.HtmlService>('HtmlService', {
    createHtmlOutput: (html: unknown = '') =>
      typeof html === 'string' ? htmlOutput(run, html) : run.lacks('HTML from a blob'),
    createHtmlOutputFromFile: (name) =>
      htmlOutput(
        run,
        run.world.pages[name.replace(/\.html$/, '')] ??
          fail(`No HTML file named ${name} was found.`),
      ),
  });
