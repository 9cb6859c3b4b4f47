import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { isProblem, type Problem } from '../../core/problem';
import { Notice } from './parts';

export interface Task {
  readonly busy: boolean;
  readonly problem: Problem | null;
  /** Awaits the work, and gives its result, or null once its Problem is on show. */
  run<T>(work: Promise<T | Problem>): Promise<T | null>;
}

const running = signal(0);

/** A moving line across the top of the page, for as long as any task runs. */
export const Working = () => running.value > 0 && <progress class="working" aria-label="Working" />;

/** The waiting and failed states of a button that calls the server. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, 'run'>>({ busy: false, problem: null });
  return {
    ...state,
    async run(work) {
      setState({ busy: true, problem: null });
      running.value++;
      const result = await work;
      running.value--;
      setState({ busy: false, problem: isProblem(result) ? result : null });
      return isProblem(result) ? null : result;
    },
  };
}

export const TaskProblem = ({ task }: { readonly task: Task }) =>
  task.problem && <Notice tone="error">{task.problem.problem}</Notice>;
