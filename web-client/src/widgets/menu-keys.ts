/** Gives a menu the focus for as long as it is open. */
export function takeFocus(menu: HTMLElement): () => void {
  const before = document.activeElement;
  menu.querySelector('button')?.focus();
  return () => (before as HTMLElement | null)?.focus({ preventScroll: true });
}

export function menuKeys(close: () => void) {
  return (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    if (event.key === 'Escape' || event.key === 'Tab') close();
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const index = buttons.findIndex((button) => button === document.activeElement);
    buttons.at((index + by) % buttons.length)?.focus();
  };
}
