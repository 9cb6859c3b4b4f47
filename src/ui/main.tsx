import { render } from 'preact';
import { App } from './app';
import { startPolling } from './battle/file';
import { listenForShortcuts } from './kit/parts';

const root = document.getElementById('app');
if (root) {
  const { panel, battle } = root.dataset;
  render(<App wide={panel === 'map'} sheetId={battle ? Number(battle) : undefined} />, root);
  startPolling();
  listenForShortcuts();
}
