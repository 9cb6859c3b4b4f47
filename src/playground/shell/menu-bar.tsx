import { flushSync } from 'preact/compat';
import { useState } from 'preact/hooks';

export interface Choice {
  readonly caption: string;
  readonly run?: () => void;
  /** Given for a choice that is on or off. */
  readonly checked?: boolean;
  /** Given for a menu. Null is a separator. */
  readonly items?: readonly (Choice | null)[];
}

/** Moves the focus to a sibling item, or into or out of a menu. */
function moveFocus(event: KeyboardEvent, isBar: boolean): void {
  const item = event.target instanceof HTMLElement ? event.target.parentElement : null;
  const siblings = [
    ...(item?.parentElement?.querySelectorAll<HTMLElement>(':scope > * > button') ?? []),
  ];
  const [back, on] = isBar ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
  const by = event.key === back ? -1 : event.key === on ? 1 : 0;
  const index = item ? siblings.findIndex((button) => item.contains(button)) : -1;
  const next =
    by !== 0
      ? siblings.at((index + by) % siblings.length)
      : event.key === 'ArrowLeft' || event.key === 'Escape'
        ? item?.parentElement?.previousElementSibling
        : event.key.startsWith('Arrow') && item?.querySelector(':scope > [role=menu] button');
  if (next instanceof HTMLElement) next.focus();
}

interface ItemsProps {
  readonly items: readonly (Choice | null)[];
  /** Closes the menus above. The bar has none. */
  readonly done?: () => void;
}

function Items({ items, done }: ItemsProps) {
  const [open, setOpen] = useState<Choice['caption'] | null>(null);
  const close = done ?? (() => setOpen(null));
  return items.map((item, index) => {
    if (!item) return <hr key={index} />;
    const { caption, checked, run } = item;
    const isOpen = open === caption;
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key === (done ? 'ArrowRight' : 'ArrowDown') && item.items) {
        // Drawn at once, so that the focus can go in.
        flushSync(() => setOpen(caption));
      }
      if (event.key === 'Escape') close();
      moveFocus(event, !done);
    };
    const onClick = () => {
      if (item.items) return setOpen(isOpen && !done ? null : caption);
      close();
      run?.();
    };
    return (
      <div key={caption} role="none" class="menu-entry">
        {!done && isOpen && <div class="menu-backdrop" onPointerDown={close} />}
        <button
          type="button"
          {...(checked === undefined
            ? { role: 'menuitem' }
            : { role: 'menuitemcheckbox', 'aria-checked': checked })}
          {...(item.items && { 'aria-haspopup': 'menu', 'aria-expanded': isOpen })}
          onClick={onClick}
          onKeyDown={onKeyDown}
          onPointerEnter={() => done && setOpen(caption)}
        >
          {caption}
        </button>
        {isOpen && item.items && (
          <div role="menu" aria-label={caption}>
            <Items items={item.items} done={close} />
          </div>
        )}
      </div>
    );
  });
}

export const MenuBar = ({ menus }: { readonly menus: readonly Choice[] }) => (
  <div role="menubar" class="menu-bar" aria-label="Menus">
    <Items items={menus} />
  </div>
);
