// A pure function's own table of answers. It cannot go stale, since each depends on its key alone.

const MOST_TEXTS = 1000;

export function memoByText<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let answer = known.get(text);
    if (answer === undefined && !known.has(text)) {
      if (known.size >= MOST_TEXTS) known.clear();
      answer = work(text);
      known.set(text, answer);
    }
    return answer as T;
  };
}

/** `keyOf` gives the readonly part of the input that decides the answer. */
export function memoBy<I, T extends object | null>(
  keyOf: (input: I) => object,
  work: (input: I) => T,
): (input: I) => T {
  const known = new WeakMap<object, T>();
  return (input) => {
    const key = keyOf(input);
    let answer = known.get(key);
    if (answer === undefined) {
      answer = work(input);
      known.set(key, answer);
    }
    return answer;
  };
}
