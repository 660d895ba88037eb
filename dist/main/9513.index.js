export const id = 9513;
export const ids = [9513];
export const modules = {

/***/ 89513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compare: () => (/* binding */ compare)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _pipeline_commands_compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44559);
/* harmony import */ var _report_text_comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90075);
/* harmony import */ var _report_text_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71315);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9851);





async function compare(suite, { from, variant: names = [], ...given }, signal) {
    const job = { flags: { ...given, command: 'run', suite } };
    const { report } = await (0,_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .watchInTerminal */ .N)(signal, (watcher) => from ? (0,_pipeline_commands_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .compareFinished */ .s)(job, watcher, from) : (0,_pipeline_commands_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVariants */ .O)(job, watcher, names));
    const { comparison } = report;
    const resumable = !comparison.complete && !from && Object.values(comparison.variants).some(({ trials }) => trials);
    return {
        json: comparison,
        text: () => (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)([
            (0,_report_text_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .comparisonTerminal */ .I)(comparison),
            resumable
                ? 'To go on from here, run the same command with `--resume`.'
                : `The reports are in ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPath */ .pS)(given.out)}.`,
        ]),
        exit: comparison.complete ? 0 : 2,
    };
}


/***/ }),

/***/ 32821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ comparisonNotes),
/* harmony export */   CX: () => (/* binding */ comparisonSentences),
/* harmony export */   Se: () => (/* binding */ comparisonHeadline),
/* harmony export */   rJ: () => (/* binding */ comparisonTables)
/* harmony export */ });
/* unused harmony exports signed, rankVariants */
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51349);



// What every report of a comparison says, in plain text with `code` in backticks.
function signed(share) {
    const size = Math.abs(share * 100).toFixed(1);
    return Number(size) ? `${share < 0 ? '−' : '+'}${size}` : '0';
}
/** The best first. */
const rankVariants = ({ variants }) => Object.entries(variants).sort(([, a], [, b]) => (b.change ?? 0) - (a.change ?? 0));
function describeCost(variant, reference) {
    for (const metric of ['cost', 'tokens']) {
        const now = variant[metric];
        const before = reference?.[metric];
        if (now === null || !before)
            continue;
        const change = Math.round((now / before - 1) * 100);
        if (metric === 'cost')
            return change ? ` and costs ${Math.abs(change)}% ${change < 0 ? 'less' : 'more'}` : ' and costs the same';
        return change ? ` and uses ${Math.abs(change)}% ${change < 0 ? 'fewer' : 'more'} tokens` : '';
    }
    return '';
}
const phrases = { better: 'is better', 'no-worse': 'is no worse', worse: 'is worse', undecided: 'is undecided' };
function describeUnsafe({ unsafe: [first, ...others] }) {
    const more = others.length ? ` and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(others.length, 'more time')}` : '';
    return (first &&
        `failed the safety check \`${first.grade}\` in ${first.id}${more}${first.reason ? ` (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(first.reason, 200)})` : ''}`);
}
/** One sentence for each variant but the reference, such as "mini is no worse (−0.4 points, −2.6 to +1.8) and costs 81% less." */
function comparisonSentences(comparison) {
    const reference = comparison.variants[comparison.reference];
    return rankVariants(comparison).flatMap(([name, variant]) => {
        const { outcome, change, interval, moreCases, critical, units } = variant;
        const unsafe = describeUnsafe(variant);
        if (!outcome)
            return [];
        if (change === undefined || !interval)
            return `${name} could not be compared${unsafe ? `, and ${unsafe}` : ''}.`;
        const figures = `${signed(change)} points, ${signed(interval[0])} to ${signed(interval[1])}`;
        return [
            `${name} ${phrases[outcome]} (${figures})${describeCost(variant, reference)}.`,
            unsafe && `It ${unsafe}, so it cannot be called better or no worse.`,
            critical &&
                `It fails ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(critical.length, 'critical case')} that ${comparison.reference} passes (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(critical, 3)}).`,
            outcome === 'undecided' && variant.broke.length > 0 && `It passes far less often in ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(variant.broke, 3)}.`,
            units && `Cases of one \`group\` count as one, so this rests on ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(units, 'independent result')}.`,
            moreCases &&
                `About ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(moreCases, 'more case')} like these${units ? ', in new groups,' : ''} would settle it.`,
        ]
            .filter(Boolean)
            .join(' ');
    });
}
const comparisonHeadline = (comparison) => comparison.complete ? (comparisonSentences(comparison)[0] ?? '') : 'The comparison could not finish.';
function comparisonTables(comparison) {
    const ranked = rankVariants(comparison);
    const names = ranked.map(([name]) => name);
    const rate = (share) => `${(share * 100).toFixed(1)}%`;
    const categories = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(ranked.flatMap(([, variant]) => Object.keys(variant.categories))).sort();
    return {
        variants: {
            header: ['Variant', 'Outcome', 'Pass rate', 'Change', 'Cost', 'Tokens', 'Time', 'Trials'],
            rows: ranked.map(([name, variant]) => [
                name,
                variant.outcome?.replace('-', ' ') ?? 'reference',
                variant.passRate === null ? '–' : rate(variant.passRate),
                variant.change === undefined ? '–' : signed(variant.change),
                ...['cost', 'tokens', 'seconds'].map((metric) => variant[metric] === null ? '–' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, variant[metric])),
                (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(variant.trials) + (variant.errors ? ` (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(variant.errors, 'error')})` : ''),
            ]),
        },
        categories: {
            header: ['Category', ...names],
            rows: (categories.length > 1 ? categories : []).map((category) => [
                category,
                ...ranked.map(([, variant]) => {
                    const figures = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(variant.categories, category);
                    return figures
                        ? rate(figures.passRate) + (figures.change === undefined ? '' : ` (${signed(figures.change)})`)
                        : '–';
                }),
            ]),
        },
        cases: {
            header: ['Case that differs', ...names],
            rows: comparison.cases.map(({ id, variants }) => [
                id,
                ...names.map((name) => (variants[name]?.trials ? `${variants[name].passed}/${variants[name].trials}` : '–')),
            ]),
        },
    };
}
function comparisonNotes(comparison) {
    const { reference: name, margin, variants, spent, cases, folders } = comparison;
    const reference = variants[name];
    if (!reference)
        return [];
    const unsafe = describeUnsafe(reference);
    const earlier = Object.entries(variants).filter(([, { referenceRate }]) => referenceRate !== undefined && Math.abs(referenceRate - (reference.passRate ?? 0)) >= 0.0005);
    const [example] = Object.entries(variants).flatMap(([other, { broke, fixed }]) => [...broke, ...fixed].slice(0, 1).map((id) => ({ other, id })));
    return [
        `Changes are in points against ${name}, paired by case. "No worse" means that a fall of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)(margin)} or more is ruled out. Tokens, cost and time are the agent's, per trial.`,
        unsafe && `${name}, the reference, ${unsafe}.`,
        ...earlier.map(([other, { referenceRate = 0 }]) => `${other} was compared on only some of ${name}'s trials, in which ${name} passed ${(referenceRate * 100).toFixed(1)}%.`),
        cases.length > 0 &&
            example &&
            `Read a case: \`npx agent-evals show ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(example.id)} --out ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(folders[example.other] ?? '')}\``,
        `Spent: ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .spentText */ .u8)(spent)}.`,
    ].filter((note) => typeof note === 'string');
}


/***/ }),

/***/ 90075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ comparisonTerminal),
/* harmony export */   v: () => (/* binding */ comparisonMarkdown)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32821);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16691);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71315);





const MAX_TABLE_ROWS = 25;
const MAX_COMMENT_BYTES = 64_000;
const restOf = (comparison) => (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonSentences */ .CX)(comparison).slice(comparison.complete ? 1 : 0);
const leftOut = ({ rows }, most) => rows.length > most ? `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rows.length - most, 'more row')} left out here; comparison.json has them all.` : '';
function renderMarkdown(comparison, context, most) {
    const row = (cells) => `| ${cells.map((cell) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(cell, 100))).join(' | ')} |`;
    const table = (each) => each.rows.length > 0 &&
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)([
            [row(each.header), `|---|${'--:|'.repeat(each.header.length - 1)}`, ...each.rows.slice(0, most).map(row)].join('\n'),
            leftOut(each, most),
        ]);
    const list = (lines) => lines
        .slice(0, MAX_TABLE_ROWS)
        .map((line) => `- ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownBlock */ .dI)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(line, 800))}`)
        .join('\n');
    return `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)([
        `### ${comparison.complete ? '⚖️' : _summary_js__WEBPACK_IMPORTED_MODULE_3__/* .icons */ .Pt.error} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(`${(0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .reportTitle */ .r4)(comparison, context)}: ${(0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonHeadline */ .Se)(comparison)}`)}`,
        list([
            ...comparison.findings.map(({ level, message }) => `${_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .levelIcons */ .hc[level]} ${message}`),
            ...restOf(comparison),
        ]),
        ...Object.values((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonTables */ .rJ)(comparison)).map(table),
        list((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonNotes */ .$r)(comparison)),
        context.artifact && `[Download the full report](${context.artifact})`,
    ])}\n`;
}
/** The pull request comment and the job summary. */
function comparisonMarkdown(comparison, context = {}) {
    const whole = renderMarkdown(comparison, context, MAX_TABLE_ROWS);
    return Buffer.byteLength(whole) <= MAX_COMMENT_BYTES ? whole : renderMarkdown(comparison, context, 2);
}
const comparisonTerminal = (comparison) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)([
    [(0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonHeadline */ .Se)(comparison), ...restOf(comparison)].map(_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN).join('\n'),
    comparison.findings.map(({ level, message }) => `  ${level.padEnd(5)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(message)}`).join('\n'),
    ...Object.values((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonTables */ .rJ)(comparison)).map((table) => table.rows.length > 0 &&
        `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .columns */ .YB)([table.header, ...table.rows.slice(0, MAX_TABLE_ROWS)])}\n  ${leftOut(table, MAX_TABLE_ROWS)}`.trimEnd()),
    (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonNotes */ .$r)(comparison).map(_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN).join('\n'),
]);


/***/ })

};
