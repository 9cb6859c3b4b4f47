import { render } from 'preact';
import { App } from './app';
import { keepInStep } from './battle/file';
import { serveKeyboard } from './kit/keyboard';
import { takeOver } from './panels';

const root = document.getElementById('app');
if (root) {
  const { panel, battle } = root.dataset;
  render(<App wide={panel === 'map'} sheetId={battle ? Number(battle) : undefined} />, root);
  takeOver(panel === 'map' ? 'map' : 'sidebar');
  keepInStep();
  serveKeyboard(root);
}
