// The page of `openPanel`: a sidebar or dialog alone, whose script runs in the test's process.
import { render } from 'preact';
import { PanelView } from '../../src/playground/shell/panel';

const line = {
  bare: location.search.includes('bare'),
  close: () => globalThis.panelClosed(),
  async call(name, args) {
    const { result, error } = await globalThis.callScript(name, args);
    if (error !== undefined) throw new Error(error);
    return result;
  },
};

globalThis.showPanel = (panel) =>
  render(panel && <PanelView panel={panel} line={line} />, document.body);
