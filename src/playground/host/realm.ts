/** A JavaScript world of its own, made for one execution and then thrown away. */
export interface Realm {
  readonly global: typeof globalThis;
  /** Evaluates the script with these globals and no others. Gives its top-level names. */
  load(services: Readonly<Record<string, unknown>>): Readonly<Record<string, unknown>>;
  dispose?(): void;
}

/** Removes the library methods that Google's V8 is not known to have. */
export function removeNewerMethods(global: Realm['global']): void {
  const newer: [object, string[]][] = [
    [
      global.Array.prototype,
      ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced'],
    ],
    [global.String.prototype, ['at', 'replaceAll']],
    [global.Object, ['hasOwn', 'groupBy']],
  ];
  for (const [owner, names] of newer) {
    for (const name of names) Reflect.deleteProperty(owner, name);
  }
}
