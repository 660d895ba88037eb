import { type JSX, render } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useView } from './address.js';
import { CaseList } from './case-list.js';
import { CasePage } from './case-page.js';
import { casesById, casesOf } from './data.js';
import { filterCases, prepareSearch } from './filter.js';
import { review } from './labels.js';
import { Review, ReviewInvitation } from './review.js';
import { Query } from './text.js';

// The entry of the script in report.html. It shows the list of cases, or one case in place of the whole overview.

function App(): JSX.Element {
  const [view, change] = useView();
  const { status, category, tag, bank, grade, cause, variant, text = '', sort } = view;
  const rows = useMemo(() => filterCases(view), [status, category, tag, bank, grade, cause, variant, text, sort]);
  const item = view.case
    ? (casesOf(variant).find(({ id }) => id === view.case) ?? casesById.get(view.case))
    : undefined;
  const lastOpen = useRef<string | undefined>(undefined);
  lastOpen.current = item?.id ?? lastOpen.current;
  const reviewing = review && view.review;
  document.body.classList.toggle('case-open', item !== undefined || Boolean(reviewing));
  if (reviewing) return <Review place={reviewing} />;
  return (
    <Query.Provider value={text.trim().toLowerCase()}>
      {!item && <ReviewInvitation />}
      {item ? (
        <CasePage key={item.id} item={item} view={view} rows={rows} />
      ) : (
        <CaseList view={view} rows={rows} change={change} cameFrom={lastOpen.current} />
      )}
    </Query.Provider>
  );
}

render(<App />, document.getElementById('app') ?? document.body);
setTimeout(prepareSearch);
