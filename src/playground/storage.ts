// The Cache API holds far more than localStorage's 5 MB, which one bestiary can fill.
const STORE = 'regiments';
const KEY = 'workbook';

export async function readKept(): Promise<string | undefined> {
  const store = await caches.open(STORE);
  return (await store.match(KEY))?.text();
}

export async function keep(text: string): Promise<void> {
  const store = await caches.open(STORE);
  await store.put(KEY, new Response(text));
}

/** Every workbook here has the same ID, so one must not get the unsaved clicks of another. */
export const forgetClicks = (): void => localStorage.clear();

export function forgetKept(): Promise<boolean> {
  forgetClicks();
  return caches.delete(STORE);
}

/** Resolves once no other browser tab has the workbook open, as each would save over the other. */
export const becomeOnlyTab = (whileWaiting: () => void): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(whileWaiting, 1000);
    navigator.locks.request(STORE, () => {
      clearTimeout(timer);
      resolve();
      return new Promise(() => undefined);
    });
  });
