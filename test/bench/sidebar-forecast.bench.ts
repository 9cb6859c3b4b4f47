import { chromium } from 'playwright-core';
import { ensureBrowser } from '../support/browser-finder';
import { openFile } from '../support/host';
import { within } from './measure';
import { sidebarOf } from './page';

/** A click waits as long as a message does, so one is kept going round while the forecast runs. */
function watchForecast(button: HTMLElement) {
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  const times = { first: 0, whole: 0, longest: 0 };
  let last = start;
  return new Promise<typeof times>((resolve, reject) => {
    port1.onmessage = () => {
      const now = performance.now();
      times.longest = Math.max(times.longest, now - last);
      last = now;
      if (!document.querySelector('.chance')) times.first = now - start;
      const refusal = document.querySelector('.notice.error');
      if (refusal) reject(new Error(refusal.textContent));
      else if (document.querySelector('.chance') && !document.querySelector('progress'))
        resolve({ ...times, whole: now - start });
      else port2.postMessage(null);
    };
    button.click();
    port2.postMessage(null);
  });
}

export default async function rows() {
  const file = openFile();
  file.request('makeSample', { rules: '3.5e', onField: true });
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const page = await browser.newPage({ viewport: { width: 300, height: 800 } });
  await page.setContent(sidebarOf(file));
  const { first, whole, longest } = await page
    .getByRole('button', { name: 'Forecast', exact: true })
    .evaluate(watchForecast)
    .finally(() => browser.close());
  return [
    within("The siege sample's forecast in the sidebar: first figures", first, 1000),
    within('The same: 1,000 battles', whole, 10_000),
    within('The same: the longest that a click could wait', longest, 50),
  ];
}
