/** Lets Alt and a letter press the button that has it as its shortcut. */
function listenForShortcuts(): void {
  document.addEventListener('keydown', (event) => {
    // Held down, Enter would act again and again.
    const inProse = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === 'Enter' && !inProse) event.preventDefault();
    const letter = /^Key([A-Z])$/.exec(event.code)?.[1];
    if (!letter || !event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
    const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="Alt+${letter}"]`);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}

/**
 * A control that is removed or disabled drops the keyboard. It goes to whatever held the control,
 * and back to the control if that is enabled again.
 */
function keepFocus(root: HTMLElement): void {
  let trail: HTMLElement[] = [];
  let keeper: HTMLElement | undefined;
  root.addEventListener('focusin', (event) => {
    if (event.target === keeper) return;
    trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  root.addEventListener('pointerdown', () => {
    if (!trail[0]?.matches(':hover')) trail = [];
  });
  const usable = (node: HTMLElement) => node.isConnected && !node.matches(':disabled');
  new MutationObserver(() => {
    const active = document.activeElement;
    const lost = active === document.body || active === keeper || active?.matches(':disabled');
    const heir = lost && document.hasFocus() && trail.find(usable);
    if (!heir || heir === active) return;
    keeper?.removeAttribute('tabindex');
    keeper = heir === trail[0] || heir.hasAttribute('tabindex') ? undefined : heir;
    keeper?.setAttribute('tabindex', '-1');
    heir.focus({ preventScroll: true });
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}

export function serveKeyboard(root: HTMLElement): void {
  listenForShortcuts();
  keepFocus(root);
}
