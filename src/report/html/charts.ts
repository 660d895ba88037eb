import { number, percent } from '../../io/text.js';
import type { TrendPoint } from '../../schema/baseline.js';
import { markup } from '../escape.js';
import type { RateRow } from '../rate-rows.js';

const at = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** A link to a view of the cases. The keys are those of `View` in client/address.ts. */
export const linkTo = (view: Record<string, string>, text: string): string =>
  `<a href="#${markup(new URLSearchParams(view).toString())}" dir="auto">${markup(text)}</a>`;

function plot({ measured, rates: { passRate, interval, baselineRate, floor } }: RateRow): string {
  if (!measured) return '';
  const [low = 0, high = 0] = interval ?? [];
  const label = `${percent(passRate ?? 0)}, with a 95% interval from ${percent(low)} to ${percent(high)}`;
  return `<svg class="plot" role="img" aria-label="${label}"><title>${label}</title>
<line class="axis" x1="0" x2="100%" y1="12" y2="12"/><line class="interval" x1="${at(low)}" x2="${at(high)}" y1="12" y2="12"/>
${floor ? `<line class="floor" x1="${at(floor)}" x2="${at(floor)}" y1="1" y2="23"/>` : ''}
${baselineRate === null ? '' : `<circle class="before" cx="${at(baselineRate)}" cy="12" r="8"/>`}<circle class="now" cx="${at(passRate ?? 0)}" cy="12" r="4.5"/></svg>`;
}

/** A table of rates, each drawn on a scale from 0 to 100% with its interval, baseline and floor. */
export function rateChart(title: string, rows: RateRow[]): string {
  if (!rows.length) return '';
  const body = rows.map(
    (row) =>
      `<tr><th scope="row">${row.view ? linkTo(row.view, row.name) : markup(row.name)} <span class="quiet">(${number(row.rates.cases)})</span></th><td class="wide">${plot(row)}</td>${[...row.cells, row.icon].map((cell, index) => `<td${index === 3 ? ' class="wide-only"' : ''}>${cell}</td>`).join('')}</tr>`,
  );
  const scale = '<th class="wide"><span class="scale"><span>0%</span><span>50%</span><span>100%</span></span></th>';
  return `<div class="scroll" tabindex="0" role="group" aria-label="${title}"><table class="rates"><thead><tr><th>${title}</th>${scale}<th>Baseline</th><th>This run</th><th>Change</th><th class="wide-only">Floor</th><td></td></tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}

export const legend = `<p class="legend quiet"><span><svg><line class="interval" x1="2" x2="22" y1="12" y2="12"/><circle class="now" cx="12" cy="12" r="4.5"/></svg>this run, with its 95% interval</span>
<span><svg><circle class="before" cx="12" cy="12" r="8"/></svg>baseline</span><span><svg><line class="floor" x1="12" x2="12" y1="1" y2="23"/></svg>floor</span></p>`;

export function trendChart(trend: TrendPoint[]): string {
  const first = trend[0];
  const last = trend.at(-1);
  if (!first || !last || first === last) return '';
  const lowest = Math.max(0, Math.floor(Math.min(...trend.map(({ passRate }) => passRate)) * 10 - 0.5) / 10);
  const x = (index: number) => (45 + (index * 540) / (trend.length - 1)).toFixed(1);
  const y = (rate: number) => (110 - (100 * (rate - lowest)) / (1 - lowest)).toFixed(1);
  const rule = (rate: number) =>
    `<line class="axis" x1="45" x2="585" y1="${y(rate)}" y2="${y(rate)}"/><text x="38" y="${y(rate)}" dy="4" text-anchor="end">${percent(rate)}</text>`;
  const dots = trend.map(
    ({ commit, date, passRate }, index) =>
      `<circle class="now" cx="${x(index)}" cy="${y(passRate)}" r="4"><title>${markup(`${date}, ${commit.slice(0, 7)}: ${percent(passRate)}`)}</title></circle>`,
  );
  return `<h2>The baseline over ${trend.length} commits</h2><svg class="trend" viewBox="0 0 600 135" role="img" aria-label="From ${percent(first.passRate)} to ${percent(last.passRate)}">${rule(1)}${rule(lowest)}
<polyline points="${trend.map(({ passRate }, index) => `${x(index)},${y(passRate)}`).join(' ')}"/>${dots.join('')}
<text x="45" y="130">${markup(first.date)}</text><text x="585" y="130" text-anchor="end">${markup(last.date)}</text></svg>`;
}
