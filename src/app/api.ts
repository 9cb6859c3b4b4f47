import * as v from 'valibot';
import type { Workbook } from '../cells/workbook';
import { attempt, refuse } from '../core/problem';
import { armyRoutes } from './armies/routes';
import { battleRoutes } from './battle/routes';
import { bestiaryRoutes } from './bestiary/routes';
import { checked, type Route } from './route';
import { sheetRoutes } from './sheets/routes';

const routes = { ...armyRoutes, ...battleRoutes, ...bestiaryRoutes, ...sheetRoutes };

export const ROUTE_NAMES = Object.keys(routes);

export type RouteName = keyof typeof routes;
export type InputOf<N extends RouteName> = Parameters<(typeof routes)[N]['run']>[1];
export type OutputOf<N extends RouteName> = ReturnType<(typeof routes)[N]['run']>;

const envelope = v.pipe(v.string(), v.parseJson(), v.tuple([v.string(), v.unknown()]));

/** Answers `[route, input]`. One JSON string goes each way, since Google mangles richer values. */
export function answer(workbook: Workbook, request: unknown): string {
  const reply = attempt(() => {
    const [name, input] = checked(envelope, request);
    const found = new Map<string, Route<unknown, unknown>>(Object.entries(routes)).get(name);
    if (!found) refuse('The sidebar is out of date. Close it and open it again from the menu.');
    return found.run(workbook, input);
  });
  return JSON.stringify(reply ?? null);
}
