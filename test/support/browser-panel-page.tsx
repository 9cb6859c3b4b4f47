// The page of `openPanel`: a sidebar or dialog alone, whose script runs in the test's process.
import { render } from 'preact';
import { PanelView } from '../../src/playground/shell/panel';

const line = {
  bare: location.search.includes('bare'),
  close: (id) => globalThis.panelClosed(id),
  async call(name, args) {
    const { result, error } = await globalThis.callScript(name, args);
    if (error !== undefined) throw new Error(error);
    return result;
  },
};

/** Each panel as it first came, since one that is replaced by its copy would load again. */
const known = [];

globalThis.showPanels = (panels) => {
  for (const panel of panels) known[panel.id] ??= panel;
  const views = panels.map(({ id }) => <PanelView key={id} panel={known[id]} line={line} />);
  render(views, document.body);
};
