import type { TrialRecord } from '../../../schema/trial.js';
import type { PageCase } from '../page-case.js';
import { el } from './element.js';
import { trialView } from './trial-view.js';

// The entry of the script in report.html: the filters, the search and the grid of trials.

const PAGE = 100;
const part = (id: string) => document.getElementById(id) as HTMLElement;
const cases = JSON.parse(part('cases').textContent) as PageCase[];
const transcripts = new Map(
  (JSON.parse(part('transcripts').textContent) as TrialRecord[]).map((trial) => [`${trial.trial} ${trial.id}`, trial]),
);
const filters: Record<string, (item: PageCase) => boolean> = {
  All: () => true,
  Broke: ({ change }) => change === 'broke' || change === 'suspect',
  Failing: ({ trials }) => /f/i.test(trials),
  Flaky: ({ trials }) => /p/i.test(trials) && /f/i.test(trials),
  Fixed: ({ change }) => change === 'fixed',
  Errors: ({ trials }) => /e/i.test(trials),
};
const kinds: Record<string, string[]> = { p: ['pass', '✓'], f: ['fail', '✗'], e: ['error', '!'] };
const search = part('search') as HTMLInputElement;
const searchable = new Map<PageCase, string>();
let [filter, matching, shown] = ['All', cases, 0];

const joinText = (item: PageCase) => {
  const text =
    searchable.get(item) ??
    JSON.stringify([
      item,
      Array.from(item.trials, (_, index) => transcripts.get(`${index + 1} ${item.id}`)),
    ]).toLowerCase();
  searchable.set(item, text);
  return text;
};

const trialButton = (item: PageCase, letter: string, number: number) => {
  const [status, sign] = kinds[letter.toLowerCase()] ?? [];
  if (!status) return undefined;
  const button = el(
    'button',
    `trial ${status} ${letter === letter.toLowerCase() ? 'extra' : ''}`,
    el('span', '', sign),
  );
  button.ariaLabel = button.title = `${item.id}, trial ${number}: ${status}`;
  button.onclick = () => {
    document.querySelector('[aria-current]')?.removeAttribute('aria-current');
    button.ariaCurrent = 'true';
    part('detail').replaceChildren(el('div', '', trialView(item, number, transcripts.get(`${number} ${item.id}`))));
  };
  return button;
};

const showMore = () => {
  const rows = matching.slice(shown, (shown += PAGE)).map((item) => {
    const trials = Array.from(item.trials, (letter, index) => trialButton(item, letter, index + 1));
    return el(
      'tr',
      '',
      el('th', '', item.id),
      el('td', item.change, item.change),
      el('td', '', item.before ?? '–'),
      el('td', '', trials),
    );
  });
  part('grid').append(...rows);
  part('more').hidden = shown >= matching.length;
  part('count').textContent = `${Math.min(shown, matching.length)} of ${matching.length} shown`;
};

const buttons = Object.entries(filters).map(([name, test]) => {
  const button = el('button', '', `${name} ${cases.filter(test).length}`);
  button.onclick = () => {
    refresh(name);
  };
  return [name, button] as const;
});

function refresh(chosen = filter): void {
  filter = chosen;
  const query = JSON.stringify(search.value.trim().toLowerCase()).slice(1, -1);
  matching = cases.filter((item) => filters[filter]?.(item) && (!query || joinText(item).includes(query)));
  for (const [name, button] of buttons) button.ariaPressed = String(name === filter);
  shown = 0;
  part('grid').replaceChildren();
  part('detail').replaceChildren();
  showMore();
  const row = part('grid').firstElementChild;
  (row?.querySelector<HTMLElement>('.trial:not(.pass)') ?? row?.querySelector<HTMLElement>('.trial'))?.click();
}

part('grid').onkeydown = (event) => {
  const from = event.target as HTMLElement;
  const row = from.closest('tr');
  const moves: Record<string, Element | null | undefined> = {
    ArrowLeft: from.previousElementSibling,
    ArrowRight: from.nextElementSibling,
    ArrowUp: row?.previousElementSibling?.querySelector('.trial'),
    ArrowDown: row?.nextElementSibling?.querySelector('.trial'),
  };
  const to = moves[event.key];
  if (!(to instanceof HTMLElement)) return;
  event.preventDefault();
  to.focus();
  to.click();
};
part('filters').prepend(...buttons.map(([, button]) => button));
part('more').onclick = showMore;
search.oninput = () => {
  refresh();
};
refresh();
