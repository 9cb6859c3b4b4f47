import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Line, mountPage, type SharedLine } from '../bridge';
import type { Panel } from '../host/ui';
import './panel.css';

interface Props {
  readonly panel: Panel;
  readonly line: SharedLine;
  readonly title?: string;
}

/** The sidebar or dialog around a script's page. A dialog is dragged by its title. */
export function PanelView({ panel, line, title = panel.title }: Props) {
  const body = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: panel.width, height: panel.height, x: 0, y: 0 });
  const isSidebar = panel.kind === 'sidebar';
  const close = () => line.close(panel.id);

  useLayoutEffect(() => {
    setBox({ width: panel.width, height: panel.height, x: 0, y: 0 });
    if (!body.current) return;
    const resize: Line['resize'] = (size) => setBox((old) => ({ ...old, ...size }));
    const frame = mountPage(body.current, title, panel.html, { ...line, resize, close });
    return () => frame.remove();
  }, [panel, line]);

  const drag = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (isSidebar || event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setBox((old) => ({ ...old, x: old.x + event.movementX, y: old.y + event.movementY }));
  };

  return (
    <section
      class={`panel ${isSidebar ? 'panel-sidebar' : `panel-dialog panel-${panel.kind}`}`}
      aria-label={title}
      style={isSidebar ? {} : { marginLeft: `${box.x}px`, marginTop: `${box.y}px` }}
    >
      <div class="panel-bar">
        <span onPointerMove={drag}>{title}</span>
        <button type="button" aria-label={`Close ${title}`} onClick={close}>
          ✕
        </button>
      </div>
      <div
        ref={body}
        class="panel-body"
        style={isSidebar ? {} : { width: `${box.width}px`, height: `${box.height}px` }}
      />
    </section>
  );
}
