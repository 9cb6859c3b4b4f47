import { computed, signal } from '@preact/signals';
import type { BattleView, LogLine } from '../../app/battle/view';
import { byId } from '../../core/battle';
import { isProblem, type Problem } from '../../core/problem';
import { type Answer, reconcile } from './reconcile';
import type { SidebarState, Surprise, Unsaved } from './state';
import { readableBattle } from './state';

// The one owner of the sidebar's state. Everything else reads it, or calls one of the changes below.

const state = signal<SidebarState>({
  view: null,
  unsaved: [],
  history: [],
  saved: new Set(),
  trouble: null,
  surprises: [],
  onErrand: false,
});

const part = <K extends keyof SidebarState>(key: K) => computed(() => state.value[key]);

export const view = part('view');
export const unsaved = part('unsaved');
export const history = part('history');
export const trouble = part('trouble');
export const surprises = part('surprises');
export const onErrand = part('onErrand');

export const latest = computed(() => history.value.at(-1) ?? null);

const savedBattle = computed(() => readableBattle(view.value));

/** The battle on screen: the saved one with every unsaved click applied. */
export const battle = computed(() =>
  unsaved.value.reduce((last, { after }) => after ?? last, savedBattle.value),
);

/** True while a click's result is unknown, so that nothing can be built on it. */
export const waiting = computed(() => unsaved.value.some(({ after }) => after === null));

export type Line = Pick<LogLine, 'story' | 'undone' | 'round'> & { readonly key: string };

/** The log on screen, oldest first. */
export const lines = computed((): Line[] => [
  ...(view.value?.log ?? []).map((line) => ({ ...line, key: line.requestId || `${line.id}` })),
  ...unsaved.value
    .filter(({ requestId }) => !view.value?.log.some((line) => line.requestId === requestId))
    .map(({ requestId, story, after }) => ({
      key: requestId,
      story,
      undone: false,
      round: (after ?? battle.value)?.round ?? 0,
    })),
]);

/** What the players may read of the clicks that stand, saved or not, oldest first. */
export const results = computed((): string[] => {
  const takenBack = unsaved.value.map(({ takesBack }) => takesBack);
  return lines.value
    .filter(({ key, undone }) => !undone && !takenBack.includes(key))
    .flatMap(({ story }) => story.results ?? []);
});

function change(next: (now: SidebarState) => Partial<SidebarState>): void {
  state.value = { ...state.peek(), ...next(state.peek()) };
}

/** All that play depends on, which a sort, a note or another name for the tab leaves alone. */
const playOf = ({ sheetId, log, battle }: BattleView): string =>
  JSON.stringify([
    sheetId,
    log.at(-1)?.id,
    isProblem(battle) ? battle : { ...battle, units: [...battle.units].sort(byId) },
  ]);

/** Takes in a view that a route other than `act` answered with. */
export const takeView = (next: BattleView | null): void =>
  change(({ view: last, surprises, history }) => ({
    view: next,
    trouble: null,
    surprises: next?.sheetId === last?.sheetId ? surprises : [],
    history: next && last && playOf(next) === playOf(last) ? history : [],
  }));

/** A quick next click must not sweep away a warning that nobody has had time to read. */
const READING_MS = 5000;

export const addClick = (click: Unsaved): void =>
  change(({ unsaved, history, surprises }) => ({
    unsaved: [...unsaved, click],
    history: click.action ? [...history, click.action] : history.slice(0, -1),
    surprises: surprises.filter(
      ({ since, conflict }) => since > Date.now() - READING_MS && !conflict,
    ),
  }));

/** Takes in the server's answer to the oldest unsaved clicks. */
export const takeAnswer = (answer: Answer): void => change((now) => reconcile(now, answer));

/** Gives up on what could not be saved. The next poll shows what the sheet really holds. */
export const discardUnsaved = (): void =>
  change(() => ({ unsaved: [], history: [], trouble: null }));

export const setTrouble = (trouble: Problem | null): void => change(() => ({ trouble }));

export const setOnErrand = (onErrand: boolean): void => change(() => ({ onErrand }));

export const surprise = (news: Omit<Surprise, 'since'>): void =>
  change(({ surprises }) => ({ surprises: [...surprises, { ...news, since: Date.now() }] }));

export const dismissSurprise = (gone: Surprise): void =>
  change(({ surprises }) => ({ surprises: surprises.filter((other) => other !== gone) }));
