import { useEffect, useState } from 'preact/hooks';

/** The whole state of the page. It stands in the address, so that a link opens the same view. */
export type View = Partial<
  Record<
    | 'status'
    | 'category'
    | 'tag'
    | 'bank'
    | 'grade'
    | 'cause'
    | 'variant'
    | 'text'
    | 'sort'
    | 'case'
    | 'trial'
    | 'besideCase'
    | 'beside'
    | 'review',
    string
  >
>;

const readAddress = (): View => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const toAddress = (view: View): string =>
  `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value)).toString() || 'status=all'}`;

/** The function changes the view without adding to the browser's history, as typing in a filter should. */
export function useView(): [View, (view: View) => void] {
  const [view, setView] = useState(readAddress);
  useEffect(() => {
    addEventListener('hashchange', () => {
      setView(readAddress());
    });
  }, []);
  return [
    view,
    (next) => {
      setView(next);
      history.replaceState(null, '', toAddress(next));
    },
  ];
}
