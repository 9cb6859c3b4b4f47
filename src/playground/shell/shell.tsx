import type { Signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Card } from '../grid/grid';
import type { Message } from '../host/ui';
import type { Playground } from '../playground';
import { MenuBar } from './menu-bar';
import { menusOf } from './menus';
import { PanelView } from './panel';
import './shell.css';

const TOAST_TIME = 6000;
const CARD_WIDTH = 280;
const SAVING = {
  saved: 'Saved in this browser',
  saving: 'Saving…',
  failed: 'Not saved: the browser refused. Use File > Download.',
};

type AppProps = { readonly app: Playground };
type MessageProps = { readonly message: Signal<Message | null> };

function Toast({ message }: MessageProps) {
  const shown = message.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      message.value = null;
    }, TOAST_TIME);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="status">
      {shown && (
        <p class="toast">
          {shown.title && <strong>{shown.title}</strong>}
          {shown.text}
        </p>
      )}
    </div>
  );
}

function Alert({ message }: MessageProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const shown = message.value;
  useEffect(() => dialog.current?.showModal(), [shown]);
  const dismiss = () => {
    message.value = null;
  };
  return (
    shown && (
      <dialog ref={dialog} class="alert" aria-label={shown.title || 'Message'} onClose={dismiss}>
        {shown.title && <h2>{shown.title}</h2>}
        <p>{shown.text}</p>
        <button type="button" class="pill" onClick={dismiss}>
          OK
        </button>
      </dialog>
    )
  );
}

function CellCard({ card }: { readonly card: Signal<Card | null> }) {
  if (!card.value) return null;
  const { kind, text, x, y } = card.value;
  const left = Math.min(x + 2, innerWidth - CARD_WIDTH);
  return (
    <p role="tooltip" class={`card card-${kind}`} style={{ left: `${left}px`, top: `${y}px` }}>
      {kind === 'error' && <strong>Error</strong>}
      {text}
    </p>
  );
}

export const Header = ({ app }: AppProps) => (
  <>
    <img src="icon.svg" alt="" width="36" height="36" />
    <div class="file">
      <div class="file-name">
        <h1>{app.name.value}</h1>
        <span class={`saving saving-${app.saving.value}`}>{SAVING[app.saving.value]}</span>
      </div>
      <MenuBar menus={menusOf(app)} />
    </div>
    <a class="pill" href="install.html" target="_blank" rel="noopener">
      Install in Google Sheets
    </a>
  </>
);

/** All that lies beside or over the grid. */
export const Panels = ({ app }: AppProps) => (
  <>
    {app.secondPanels.value.map((panel) => (
      <PanelView key={-panel.id} panel={panel} line={app.secondLine} title="Second editor" />
    ))}
    {app.panels.value.map((panel) => (
      <PanelView key={panel.id} panel={panel} line={app.line} />
    ))}
    <CellCard card={app.grid.card} />
    <Toast message={app.toast} />
    <Alert message={app.alert} />
  </>
);
