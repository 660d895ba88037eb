export const style = `
:root { color-scheme: light dark; --page: #fff; --panel: #f5f6f8; --ink: #1c2128; --quiet: #59626e; --line: #d5d9df; --accent: #0b5cc4; --pass: #17753a; --fail: #c21f2e; --error: #8a5a00; --on: #fff; }
@media (prefers-color-scheme: dark) { :root { --page: #0f1319; --panel: #191f27; --ink: #e4e8ee; --quiet: #9aa4b1; --line: #333b46; --accent: #6cb0ff; --pass: #52c06b; --fail: #ff7b78; --error: #e0ac3c; --on: #0f1319; } }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 24px; max-width: 1320px; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 24px; margin: 0 0 8px; } h2 { font-size: 18px; margin: 28px 0 8px; } h3 { font-size: 16px; margin: 0 0 4px; }
h4 { font-size: 12px; margin: 16px 0 4px; color: var(--quiet); text-transform: uppercase; letter-spacing: 0.05em; }
p { margin: 4px 0; } ul.findings { list-style: none; padding: 0; margin: 8px 0; }
code, pre { font: 13px/1.45 ui-monospace, monospace; } code { background: var(--panel); padding: 1px 4px; border-radius: 4px; }
pre { margin: 2px 0; padding: 8px; white-space: pre-wrap; background: var(--page); border: 1px solid var(--line); border-radius: 6px; max-height: 340px; overflow: auto; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.quiet, dt, thead { color: var(--quiet); } .pass { color: var(--pass); } .fail, .broke { color: var(--fail); } .error, .suspect, .flaky { color: var(--error); } .fixed { color: var(--pass); }
.scroll { overflow-x: auto; } table { border-collapse: collapse; width: 100%; } th, td { padding: 5px 10px; border-bottom: 1px solid var(--line); text-align: left; font-weight: 400; }
thead { font-size: 13px; overflow-wrap: normal; } .rates { margin-top: 12px; } .rates td, .rates thead th + th { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.rates tbody th { min-width: 120px; } .wide { width: 48%; min-width: 160px; } .scale { display: flex; justify-content: space-between; }
.plot { display: block; width: 100%; height: 24px; overflow: visible; } .axis { stroke: var(--line); } .now { fill: var(--accent); }
.interval { stroke: var(--accent); stroke-width: 6; stroke-linecap: round; opacity: 0.35; } .before { fill: none; stroke: var(--ink); stroke-width: 1.5; } .floor { stroke: var(--fail); stroke-width: 2; stroke-dasharray: 3 2; }
.legend { font-size: 13px; } .legend svg { margin-right: 4px; width: 26px; height: 24px; vertical-align: middle; } .legend span { white-space: nowrap; margin-right: 16px; }
.trend { max-width: 640px; } .trend text { fill: var(--quiet); font-size: 11px; } .trend polyline { fill: none; stroke: var(--accent); stroke-width: 2; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 16px; margin: 8px 0; } dd { margin: 0; }
button, input { font: inherit; color: inherit; background: var(--page); border: 1px solid var(--line); border-radius: 6px; padding: 3px 10px; } button { cursor: pointer; }
#filters { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; margin-bottom: 8px; } #filters input { flex: 1; min-width: 180px; }
#filters [aria-pressed="true"] { background: var(--accent); color: var(--on); border-color: var(--accent); } #more { margin-top: 8px; }
#browser { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 20px; align-items: start; }
#grid td { white-space: nowrap; } #grid td:last-child { white-space: normal; width: 34%; } #grid tr:has([aria-current]) { background: var(--panel); }
.trial { width: 22px; height: 22px; margin: 1px; padding: 0; font-size: 12px; line-height: 1; border: 1px solid currentColor; background: currentColor; }
.trial span { color: var(--on); } .trial.extra { background: none; } .trial.extra span { color: inherit; } .trial[aria-current] { box-shadow: 0 0 0 2px var(--page), 0 0 0 4px var(--ink); }
#detail { position: sticky; top: 12px; max-height: calc(100vh - 24px); overflow: auto; padding: 16px; background: var(--panel); border-radius: 8px; } #detail:empty { display: none; }
.paths td, .paths th { width: 50%; font-family: ui-monospace, monospace; font-size: 13px; padding: 2px 8px; } mark { background: var(--fail); color: var(--on); padding: 0 4px; border-radius: 4px; }
summary { cursor: pointer; } #detail summary { font: 13px/1.7 ui-monospace, monospace; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
@media (max-width: 860px) { body { padding: 12px; } #browser { display: block; } #detail { position: static; max-height: none; margin-top: 12px; } }
`;
