/** A user's mistake, or a question for them, in a sentence that says what to do next. */
export interface Problem {
  readonly problem: string;
  /** The ruling that forbids the action. With one, the DM may overrule. */
  readonly rule?: string;
  /** The cell to fix, in A1 notation. */
  readonly cell?: string;
  /** A fact that the rules need before they can go on, such as what lies under a scatter. */
  readonly question?: Question;
}

export interface Question {
  readonly kind: string;
  readonly [detail: string]: string | number;
}

/** Carries a Problem out of deep code to the nearest `attempt`. Any other throw is a bug. */
export class Refusal extends Error {
  constructor(readonly refused: Problem) {
    super(refused.problem);
  }
}

export function refuse(problem: string, details?: Omit<Problem, 'problem'>): never {
  throw new Refusal({ problem, ...details });
}

export function attempt<T>(work: () => T): T | Problem {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error.refused;
    throw error;
  }
}

export function isProblem(value: unknown): value is Problem {
  return typeof value === 'object' && value !== null && 'problem' in value;
}

export function orRefuse<T>(result: T | Problem): T {
  if (isProblem(result)) throw new Refusal(result);
  return result;
}
