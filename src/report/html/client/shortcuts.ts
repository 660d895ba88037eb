import { useEffect } from 'preact/hooks';

/** Makes each key that an element names in `aria-keyshortcuts` click it. */
export function useShortcuts(): void {
  useEffect(() => {
    const follow = (event: KeyboardEvent) => {
      const isSelecting = event.shiftKey && event.key.startsWith('Arrow');
      if (event.target instanceof HTMLSelectElement || event.ctrlKey || event.metaKey || event.altKey || isSelecting)
        return;
      [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')]
        .find((link) => link.getAttribute('aria-keyshortcuts')?.toLowerCase() === event.key.toLowerCase())
        ?.click();
    };
    addEventListener('keydown', follow);
    return () => {
      removeEventListener('keydown', follow);
    };
  }, []);
}
