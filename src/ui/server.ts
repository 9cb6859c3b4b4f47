import type { InputOf, OutputOf, RouteName } from '../app/api';
import type { Problem } from '../core/problem';

interface Runner {
  withSuccessHandler(handler: (reply: string | null) => void): Runner;
  withFailureHandler(handler: (error: { message?: string } | null) => void): Runner;
  regimentsRequest(request: string): void;
}

declare const google: { script: { run: Runner } };

/** The server did not answer, so it may or may not have done what was asked. */
export interface Unanswered extends Problem {
  readonly unanswered: true;
}

export const isUnanswered = (problem: Problem): problem is Unanswered => 'unanswered' in problem;

const SEVERAL_ACCOUNTS = /PERMISSION_DENIED|Authori[sz]ation is required/i;
const NO_CONNECTION = /NetworkError|Connection failure|HTTP \d/i;

const ONE_ACCOUNT =
  'This can happen when a browser is signed in to several Google accounts. ' +
  'Open this file in a private window, or in a browser profile with one account.';

/** Until Google has answered once, the wrong account is the likeliest cause of any failure. */
let hasAnswered = false;

function explain(message: string): string {
  if (SEVERAL_ACCOUNTS.test(message)) return `Google refused the request. ${ONE_ACCOUNT}`;
  const fault =
    message === '' || NO_CONNECTION.test(message)
      ? 'Google cannot be reached. Check your connection, then try again.'
      : `Google could not finish: ${message.replace(/\.?$/, '.')}`;
  return hasAnswered ? fault : `${fault} ${ONE_ACCOUNT}`;
}

/** One round trip. Never rejects: every failure comes back as a Problem. */
export function ask<N extends RouteName>(
  route: N,
  input: InputOf<N>,
  patienceMs?: number,
): Promise<OutputOf<N> | Problem> {
  return new Promise((resolve) => {
    const fail = (message = '') => {
      const problem: Unanswered = { problem: explain(message), unanswered: true };
      resolve(problem);
    };
    if (patienceMs) setTimeout(fail, patienceMs);
    google.script.run
      .withSuccessHandler((reply) => {
        hasAnswered = true;
        if (reply === null) fail();
        else resolve(JSON.parse(reply));
      })
      .withFailureHandler((error) => fail(error?.message))
      .regimentsRequest(JSON.stringify([route, input]));
  });
}
