export const id = 986;
export const ids = [986];
export const modules = {

/***/ 68443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ manifestOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   V2: () => (/* binding */ graderHasher),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   YE: () => (/* binding */ manifestFile),
/* harmony export */   cY: () => (/* binding */ frozenVersions),
/* harmony export */   gA: () => (/* binding */ datasetOf),
/* harmony export */   oN: () => (/* binding */ byVersion),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88343);
/* harmony import */ var _records_case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70804);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34638);
/* harmony import */ var _records_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40410);
/* harmony import */ var _records_validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19758);
/* harmony import */ var _suite_build_case_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21617);
/* harmony import */ var _suite_fingerprint_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43628);
/* harmony import */ var _suite_stored_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75849);










/** Three hashes, one for each size of version bump that a change to it calls for. */
const facets = {
    success: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().describe('What counts as right.'),
    coverage: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().describe('What is asked.'),
    notes: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().describe('All else.'),
};
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_9__/* .literal */ .euz(1),
    version: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().nullable(),
    sha256: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    settings: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc(facets),
    cases: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), category: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), bank: _records_case_js__WEBPACK_IMPORTED_MODULE_2__/* .bank */ .rE, excluded: zod__WEBPACK_IMPORTED_MODULE_9__/* .boolean */ .zMY(), ...facets })),
});
/** Gives a hash of all that decides a grader's verdicts, a custom grader's code included. */
function graderHasher() {
    const fingerprint = (0,_suite_fingerprint_js__WEBPACK_IMPORTED_MODULE_7__/* .fingerprinter */ .uw)();
    return ({ key, name, required, safety, type, options, file }) => {
        const target = type === 'custom' ? (0,_records_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .targetOf */ .$r)(options) : undefined;
        return [key, name, required, safety, target ? fingerprint((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), target.file)) : ''].join(' ');
    };
}
const digestOf = ({ settings, cases }) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)([
    (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)(settings),
    ...cases.map((entry) => JSON.stringify([
        entry.id,
        entry.category,
        entry.bank,
        entry.excluded,
        entry.success,
        entry.coverage,
        entry.notes,
    ])),
].join('\n'));
const noteKeys = [
    'metadata',
    'tags',
    'quick',
    'critical',
    'trials',
    'timeout',
    'pair',
    'group',
    'provenance',
    'reference',
    'excluded',
];
/** The dataset's identity. Row order, key order, file format and line endings are no part of it. */
function manifestOf(suite) {
    const { version = null, cutoff, guideline, transform, sampling } = suite.settings.dataset;
    const weights = Object.entries(suite.settings.categories)
        .filter(([, { weight }]) => weight !== undefined)
        .map(([name, { weight }]) => [name, weight]);
    const settings = {
        success: (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)({ guideline }),
        coverage: (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)({ transform, sampling, weights: Object.fromEntries(weights) }),
        notes: (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)({ cutoff }),
    };
    const graderHash = graderHasher();
    const cases = suite.cases
        .map((item) => {
        const { id, category, expected, excluded } = item;
        // Metadata that a template puts into a grader decides success like any other option.
        const graders = item.graders
            .map((grader) => graderHash(grader) +
            (grader.readsMetadata ? (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)(Object.values(grader.options).map(_suite_build_case_js__WEBPACK_IMPORTED_MODULE_6__/* .formatNeutral */ .lc)) : ''))
            .sort();
        return {
            id,
            category,
            bank: item.bank,
            excluded: excluded !== undefined,
            success: (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)([(0,_suite_build_case_js__WEBPACK_IMPORTED_MODULE_6__/* .formatNeutral */ .lc)(expected), graders]),
            coverage: item.given,
            notes: (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)(noteKeys.map((key) => (key === 'tags' ? item.tags.toSorted() : item[key]))),
        };
    })
        .sort((a, b) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .byText */ .z4)(a.id, b.id));
    return { schemaVersion: 1, version, sha256: digestOf({ settings, cases }), settings, cases };
}
const manifestFile = ({ folder }, version) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'manifests', `${version}.json`);
const readManifest = (file) => (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .validateStored */ .ER)(manifestSchema, (0,_suite_stored_js__WEBPACK_IMPORTED_MODULE_8__/* .readJson */ .Vh)(file), 'manifest');
const partsOf = (version) => version.split('.').map(Number);
function byVersion(a, b) {
    const other = partsOf(b);
    return (partsOf(a)
        .map((part, index) => part - (other[index] ?? 0))
        .find(Boolean) ?? 0);
}
/** The versions that are frozen, oldest first. */
function frozenVersions(suite) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(manifestFile(suite, '0'));
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [])
        .flatMap((name) => /^(\d+\.\d+\.\d+)\.json$/.exec(name)?.[1] ?? [])
        .sort(byVersion);
}
function datasetOf(suite) {
    const { version, sha256: digest } = manifestOf(suite);
    const stored = version && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifestFile(suite, version)) ? readManifest(manifestFile(suite, version)) : undefined;
    const banks = {};
    for (const item of suite.cases)
        banks[item.bank] = (banks[item.bank] ?? 0) + 1;
    return {
        version,
        sha256: digest,
        frozen: stored ? (stored.sha256 === digest ? 'matches' : 'drifted') : 'no',
        banks,
        excluded: suite.cases.flatMap(({ id, excluded }) => (excluded ? [{ id, reason: excluded }] : [])),
    };
}


/***/ }),

/***/ 65307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ baselineAdvice),
/* harmony export */   K: () => (/* binding */ droppedCriteria),
/* harmony export */   om: () => (/* binding */ THIN_TRIALS)
/* harmony export */ });
/* harmony import */ var _records_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70804);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34638);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55907);
/* harmony import */ var _records_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65318);
/* harmony import */ var _tracks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71979);





const THIN_TRIALS = 5;
const OLD_DAYS = 90;
const SUSPICIOUS = { fewest: 5, share: 0.9 };
/** What makes a comparison with this baseline weaker than it looks. None of it changes the verdict. */
function baselineAdvice(tracks, { baseline, ageDays, dataset, cases, revisions, record }) {
    const compared = tracks.flatMap((track) => track.compared ?? []);
    const thin = compared.filter(({ m }) => m < THIN_TRIALS).length;
    const left = tracks.length - compared.length;
    const present = new Set(cases.map(({ id }) => id));
    const removed = baseline.cases.flatMap(({ id }) => (present.has(id) ? [] : id));
    const regraded = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(tracks.flatMap(_tracks_js__WEBPACK_IMPORTED_MODULE_4__/* .uncomparedOf */ .qj));
    const differences = [
        left > 0 && `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(left, 'case')} new or edited, and not compared`,
        removed.length > 0 && `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(removed.length, 'case')} removed (${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(removed)})`,
        regraded.length > 0 && `new or changed graders are not compared (${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(regraded)})`,
    ].filter(Boolean);
    const usedToFail = compared.filter(({ k, m }) => 2 * k < m);
    const nowPass = usedToFail.filter((series) => (0,_tracks_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedOf */ .sb)(series).length && !(0,_tracks_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedOf */ .sb)(series).includes(false)).length;
    const changed = (what) => {
        const [was, is] = [baseline.revisions[what], revisions[what]];
        return (was &&
            is &&
            !is.split(', ').every((name) => was.split(', ').includes(name)) &&
            `The ${what} changed from ${was} to ${is} since the baseline. If that is meant to stay, record it with \`${record}\`.`);
    };
    return [
        thin > 0 &&
            `The baseline has under ${THIN_TRIALS} trials for ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(thin, 'case')}, too few to prove most breaks. Record more with \`${record} --trials 10\`.`,
        ageDays > OLD_DAYS &&
            `The baseline is ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(ageDays)} days old, and models drift. Record it again with \`${record}\`.`,
        (differences.length > 0 || baseline.dataset.sha256 !== dataset) &&
            `The dataset changed since the baseline${differences.length ? `: ${differences.join('; ')}` : ''}. Bring it up to date with \`${record}${regraded.length ? '' : ' --only-changed'}\`.`,
        changed('model'),
        changed('judge'),
        nowPass >= SUSPICIOUS.fewest &&
            nowPass >= SUSPICIOUS.share * usedToFail.length &&
            `Nearly everything improved at once: ${nowPass} of the ${usedToFail.length} cases that used to fail now pass. Read a few replies; a grader that accepts anything, or leaked answers, look the same.`,
    ].flatMap((message) => message ? [{ rule: 'baseline', level: 'warn', subject: 'baseline', message }] : []);
}
/** An agent that grades itself can drop a check without any change to the suite. */
function droppedCriteria(tracks) {
    const dropped = new Set();
    for (const track of tracks) {
        if (!track.entry || !(0,_tracks_js__WEBPACK_IMPORTED_MODULE_4__/* .ranOf */ .FX)(track).some(_records_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .completed */ .so))
            continue;
        for (const [name, key] of Object.entries(track.entry.graders))
            if (key.startsWith(_records_case_js__WEBPACK_IMPORTED_MODULE_0__/* .OWN_KEY */ .Nb) && !track.graders.some((grader) => grader.key === key))
                dropped.add(name);
    }
    return dropped.size
        ? [
            {
                rule: 'weakened',
                level: 'warn',
                subject: 'criteria',
                message: `The agent no longer reports ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)([...dropped])} on cases where the baseline has it.`,
            },
        ]
        : [];
}


/***/ }),

/***/ 95159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ about),
/* harmony export */   E4: () => (/* binding */ openingOf),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   YH: () => (/* binding */ sortedGroups),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   pC: () => (/* binding */ criteriaOf)
/* harmony export */ });
/* harmony import */ var _records_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70804);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34638);
/* harmony import */ var _records_thresholds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56308);
/* harmony import */ var _tracks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71979);




const titleOf = ({ scope, name }) => scope === 'suite'
    ? 'the suite'
    : scope === 'holdout'
        ? 'the holdout'
        : scope === 'criterion'
            ? `the criterion ${name}`
            : name;
/** For the start of a sentence. A category's name is the user's, and stays as it is written. */
const openingOf = (group) => group.scope === 'category' ? group.name : titleOf(group).replace('t', 'T');
const about = ({ scope, name }) => ({ scope, subject: name });
const sortedGroups = (items, keyOf) => [...(0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(items, keyOf)].sort(([a], [b]) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .byText */ .z4)(a, b));
const seriesOf = (tracks) => ({
    members: tracks.map(({ whole }) => whole),
    compared: tracks.flatMap(({ compared }) => compared ?? []),
});
/** For each grade's name, the cases that have it. */
function criteriaOf(tracks) {
    const uses = tracks.flatMap((track) => track.graders.map(({ name }) => ({ name, track })));
    return sortedGroups(uses, ({ name }) => name).map(([name, having]) => [
        name,
        {
            members: having.map(({ track }) => (0,_tracks_js__WEBPACK_IMPORTED_MODULE_3__/* .criterionSeries */ .BQ)(track, name)),
            compared: having.flatMap(({ track }) => (0,_tracks_js__WEBPACK_IMPORTED_MODULE_3__/* .criterionPaired */ .Hn)(track, name) ?? []),
        },
    ]);
}
function groupsOf(tracks, { thresholds, unselected = [], picked }) {
    const everyday = tracks.filter((track) => track.everyday);
    const left = new Set(unselected.filter(_records_case_js__WEBPACK_IMPORTED_MODULE_0__/* .isEveryday */ .A).map(({ category }) => category));
    const wholeSuite = { tolerance: thresholds.tolerance, floor: thresholds.floor, gated: true };
    const suite = { scope: 'suite', name: 'suite', ...seriesOf(everyday), ...wholeSuite, partial: left.size > 0 };
    const categories = sortedGroups(everyday, ({ item }) => item.category).map(([name, members]) => ({
        scope: 'category',
        name,
        ...seriesOf(members),
        ...(0,_records_thresholds_js__WEBPACK_IMPORTED_MODULE_2__/* .boundsOf */ .BO)(thresholds.categories, name),
        gated: true,
        partial: left.has(name),
    }));
    const [only] = categories;
    if (only && categories.length === 1) {
        // The same cases are not tested twice: the category lends the suite its tolerance, if named, and keeps only a higher floor.
        suite.tolerance = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(thresholds.categories, only.name)?.tolerance ?? suite.tolerance;
        if ((only.floor ?? 0) > (suite.floor ?? 0))
            suite.floor = undefined;
        else
            only.floor = undefined;
        only.gated = false;
    }
    const holdout = tracks.filter(({ gating, item }) => gating && item.bank === 'holdout');
    const groups = [
        suite,
        ...categories,
        ...criteriaOf(everyday).map(([name, series]) => {
            const gated = (0,_records_thresholds_js__WEBPACK_IMPORTED_MODULE_2__/* .isGated */ .m3)(thresholds, name);
            return {
                scope: 'criterion',
                name,
                ...series,
                ...(gated ? (0,_records_thresholds_js__WEBPACK_IMPORTED_MODULE_2__/* .boundsOf */ .BO)(thresholds.criteria, name) : { tolerance: _records_thresholds_js__WEBPACK_IMPORTED_MODULE_2__/* .GROUP_TOLERANCE */ .gb }),
                gated,
                partial: suite.partial,
            };
        }),
        {
            scope: 'holdout',
            name: 'holdout',
            ...seriesOf(holdout),
            ...wholeSuite,
            partial: unselected.some(({ bank }) => bank === 'holdout'),
        },
    ];
    return groups
        .filter(({ members }) => members.length)
        .map((group) => (group.floor === 0 || (picked && group.floor !== 1) ? { ...group, floor: undefined } : group));
}


/***/ }),

/***/ 11601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ noiseOf)
/* harmony export */ });
/* harmony import */ var _records_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41823);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72296);


const ONE_PERCENT_TAIL = 2.33;
const LAST_ROUND_TRIALS = 8;
/** What the baseline's repeated trials say of a group. `tolerance` is its default, or the one in force. */
function noiseOf(entries, tolerance) {
    const repeated = entries.filter(({ trials }) => trials > 1);
    if (!repeated.length)
        return undefined;
    const size = repeated.length;
    const v = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .mean */ .i2)(repeated, ({ passed: k, trials: m }) => (k * (m - k)) / (m * (m - 1)));
    const sigma = (n) => Math.sqrt((v * ((0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .mean */ .i2)(repeated, ({ trials }) => 1 / trials) + 1 / n)) / size);
    const failed = repeated.map(_records_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .failedTrials */ .FU);
    const passes = Array.from({ length: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .least */ .YG)(repeated, ({ trials }) => trials) }, (_, pass) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .mean */ .i2)(failed, (trials) => Number(!trials.has(pass + 1))));
    const drift = Math.sqrt(Math.max(0, (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .variance */ .GV)(passes) - v / size));
    const suggested = Math.ceil(Math.max(tolerance, ONE_PERCENT_TAIL * Math.hypot(sigma(LAST_ROUND_TRIALS), drift)) * 100 - _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8) /
        100;
    const passRate = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .mean */ .i2)(entries, ({ passed, trials }) => passed / trials);
    return {
        cases: entries.length,
        passRate,
        variance: v,
        sigma: sigma(1),
        drift,
        tolerance: suggested,
        floor: Math.max(0, Math.floor((passRate - suggested) * 100 + _statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8) / 100),
        detectableDrop: Math.min(1, Math.max(2.5 * sigma(1), tolerance + 0.01)),
    };
}


/***/ }),

/***/ 72296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GV: () => (/* binding */ variance),
/* harmony export */   HU: () => (/* binding */ binomialCdf),
/* harmony export */   Kc: () => (/* binding */ fisher),
/* harmony export */   Xz: () => (/* binding */ passAt),
/* harmony export */   YG: () => (/* binding */ least),
/* harmony export */   Zh: () => (/* binding */ over),
/* harmony export */   bf: () => (/* binding */ pairedRise),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   i2: () => (/* binding */ mean),
/* harmony export */   p8: () => (/* binding */ EPSILON),
/* harmony export */   pi: () => (/* binding */ passHat),
/* harmony export */   qq: () => (/* binding */ changeInterval),
/* harmony export */   rF: () => (/* binding */ wilson),
/* harmony export */   yn: () => (/* binding */ hypergeometric)
/* harmony export */ });
/* unused harmony export studentTail */
const EPSILON = 1e-9;
const Z = 1.96;
const over = (a, b) => a > b + EPSILON;
function sum(items, valueOf) {
    let total = 0;
    for (const item of items)
        total += valueOf(item);
    return total;
}
const mean = (items, valueOf) => sum(items, valueOf) / items.length;
const least = (items, valueOf) => items.reduce((low, item) => Math.min(low, valueOf(item)), Infinity);
function variance(values) {
    const centre = mean(values, (value) => value);
    return values.length < 2 ? 0 : sum(values, (value) => (value - centre) ** 2) / (values.length - 1);
}
const logFactorials = [0];
function logFactorial(n) {
    for (let i = logFactorials.length; i <= n; i++)
        logFactorials.push((logFactorials[i - 1] ?? 0) + Math.log(i));
    return logFactorials[n] ?? 0;
}
const logChoose = (a, b) => b < 0 || b > a ? -Infinity : logFactorial(a) - logFactorial(b) - logFactorial(a - b);
/** The chance that `j` of `failures` fall among this run's `n` trials and the rest among the baseline's `m`. */
const hypergeometric = (j, n, m, failures) => Math.exp(logChoose(n, j) + logChoose(m, failures - j) - logChoose(m + n, failures));
/** Fisher's exact test, one-sided: `f` or more failures in `n`, against `k` passes in `m`. */
function fisher(k, m, f, n) {
    let p = 0;
    for (let j = f; j <= n; j++)
        p += hypergeometric(j, n, m, m - k + f);
    return Math.min(1, p);
}
function binomialCdf(x, trials, rate) {
    let p = 0;
    for (let i = 0; i <= x; i++)
        p += Math.exp(logChoose(trials, i) + i * Math.log(rate) + (trials - i) * Math.log1p(-rate));
    return Math.min(1, p);
}
/** P(T ≥ t) for Student's distribution, by the finite series that whole degrees of freedom allow. */
function studentTail(t, freedom) {
    const angle = Math.atan(t / Math.sqrt(freedom));
    const odd = freedom % 2;
    let series = 0;
    for (let power = odd, term = Math.cos(angle) ** odd; power <= freedom - 2; power += 2) {
        series += term;
        term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
    }
    const within = odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
    return (1 - within) / 2;
}
/** One-sided paired t-test that the differences are above zero. Equal differences count as proven. */
function pairedRise(differences) {
    const centre = mean(differences, (value) => value);
    const spread = Math.sqrt(variance(differences) / differences.length);
    if (spread < EPSILON)
        return centre > EPSILON ? 0 : 1;
    return studentTail(centre / spread, differences.length - 1);
}
function wilson(rate, trials) {
    const centre = rate + Z ** 2 / (2 * trials);
    const reach = Z * Math.sqrt((rate * (1 - rate)) / trials + Z ** 2 / (4 * trials ** 2));
    const scale = 1 + Z ** 2 / trials;
    return [Math.max(0, (centre - reach) / scale), Math.min(1, (centre + reach) / scale)];
}
/** The interval of a mean paired difference, with one imagined case each way so that it is never a point. */
function changeInterval(differences) {
    const size = differences.length + 2;
    const centre = sum(differences, (d) => d) / size;
    const reach = Z * Math.sqrt(((sum(differences, (d) => d * d) + 2) / size - centre ** 2) / size);
    return [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
}
/** pass^j: the chance that j of the trials, drawn without replacement, all passed. */
function passHat(passes, trials, j) {
    let chance = 1;
    for (let i = 0; i < j && chance > 0; i++)
        chance *= (passes - i) / (trials - i);
    return chance;
}
const passAt = (passes, trials, j) => 1 - passHat(trials - passes, trials, j);


/***/ }),

/***/ 71979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ criterionSeries),
/* harmony export */   FX: () => (/* binding */ ranOf),
/* harmony export */   Hn: () => (/* binding */ criterionPaired),
/* harmony export */   MK: () => (/* binding */ rateOf),
/* harmony export */   SU: () => (/* binding */ tracksOf),
/* harmony export */   V7: () => (/* binding */ failedMost),
/* harmony export */   qj: () => (/* binding */ uncomparedOf),
/* harmony export */   sb: () => (/* binding */ plannedOf),
/* harmony export */   wp: () => (/* binding */ graded),
/* harmony export */   xM: () => (/* binding */ failuresIn),
/* harmony export */   zy: () => (/* binding */ isCutShort)
/* harmony export */ });
/* harmony import */ var _records_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41823);
/* harmony import */ var _records_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70804);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34638);
/* harmony import */ var _records_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65318);




const outcomesOf = ({ trials }, read) => [...trials].map((trial) => (!trial || trial.status === 'error' ? null : read(trial)));
function allOf(trial, names) {
    const verdicts = names.map((name) => trial.grades.find((grade) => grade.name === name)?.pass ?? null);
    if ((0,_records_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .crashed */ .zB)(trial) || verdicts.includes(false))
        return false;
    return verdicts.includes(null) ? null : true;
}
/** The series of the named grades together, beside the baseline's record of the same grades. */
function paired(track, names) {
    const { entry, shared } = track;
    if (!entry || !names.length)
        return undefined;
    const before = names.map((name) => shared.get(name) ?? '');
    const failed = new Set([_records_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETED */ .eJ, ...before].flatMap((name) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(entry.failed, name) ?? []));
    const unknown = new Set(before.flatMap((name) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(entry.ungraded, name) ?? []).filter((trial) => !failed.has(trial)));
    const m = entry.trials - unknown.size;
    return m ? { track, outcomes: outcomesOf(track, (trial) => allOf(trial, names)), k: m - failed.size, m } : undefined;
}
const criterionSeries = (track, name) => ({
    track,
    outcomes: outcomesOf(track, (trial) => allOf(trial, [name])),
});
const criterionPaired = (track, name) => track.compared && track.shared.has(name) ? paired(track, [name]) : undefined;
function gradersOf(item, trials, entry) {
    const graders = [...item.graders];
    // An agent that only crashed reported no criteria, and is held against those that it used to report.
    const earlier = entry && !trials.some(_records_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .completed */ .so)
        ? Object.keys(entry.graders).filter((name) => entry.graders[name] === _records_case_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_KEY */ .Nb + name)
        : [];
    for (const name of [...trials.flatMap(({ grades }) => grades.map((grade) => grade.name)), ...earlier]) {
        if (name !== _records_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETED */ .eJ && !graders.some((grader) => grader.name === name))
            graders.push({ name, key: _records_case_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_KEY */ .Nb + name, required: true, safety: false });
    }
    return graders;
}
function tracksOf({ cases, trials, baseline, thresholds }) {
    const byCase = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(trials, ({ id }) => id);
    const entries = (0,_records_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(baseline);
    const quarantine = new Set(thresholds.quarantine);
    return cases.map((item) => {
        const ran = (byCase.get(item.id) ?? []).sort((a, b) => a.trial - b.trial);
        const entry = entries.get(item.id);
        const quarantined = quarantine.has(item.id);
        const track = {
            item,
            trials: [],
            graders: gradersOf(item, ran, entry),
            quarantined,
            gating: !quarantined && item.bank !== 'challenge',
            everyday: !quarantined && (0,_records_case_js__WEBPACK_IMPORTED_MODULE_1__/* .isEveryday */ .A)(item),
            entry,
            shared: new Map(),
            seen: item.planned,
        };
        for (const trial of ran)
            track.trials[trial.trial - 1] = trial;
        track.whole = { track, outcomes: outcomesOf(track, ({ status }) => status === 'pass') };
        if (entry?.hash !== item.hash)
            return track;
        for (const { name, key } of track.graders) {
            const before = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(entry.graders, name) === key
                ? name
                : Object.keys(entry.graders).find((each) => entry.graders[each] === key);
            if (before !== undefined)
                track.shared.set(name, before);
        }
        track.compared = paired(track, track.graders.filter(({ name, required }) => required && track.shared.has(name)).map(({ name }) => name));
        return track;
    });
}
/** The verdicts among the first `upTo` trials, in order. */
const graded = ({ track, outcomes }, upTo = track.seen) => outcomes.slice(0, upTo).filter((outcome) => outcome !== null);
const plannedOf = (series) => graded(series, series.track.item.planned);
const failuresIn = (outcomes) => outcomes.filter((outcome) => !outcome).length;
const rateOf = (outcomes) => 1 - failuresIn(outcomes) / outcomes.length;
const ranOf = ({ trials }, upTo) => trials.slice(0, upTo).filter((trial) => trial !== undefined);
const isCutShort = (track) => ranOf(track, track.item.planned).length < track.item.planned;
/** The graders of a compared case that are new or changed since the baseline. */
const uncomparedOf = ({ compared, graders, shared }) => compared && shared.size < graders.length ? graders.flatMap(({ name }) => (shared.has(name) ? [] : name)) : [];
const failedMost = ({ compared }) => compared !== undefined && 2 * compared.k < compared.m;


/***/ }),

/***/ 16034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fs: () => (/* binding */ usageOf),
/* harmony export */   oh: () => (/* binding */ meansOf),
/* harmony export */   wi: () => (/* binding */ usageFindings)
/* harmony export */ });
/* harmony import */ var _records_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41823);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55907);
/* harmony import */ var _records_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65318);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72296);
/* harmony import */ var _tracks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71979);





const USAGE_ALPHA = 0.005;
const FEWEST_CASES = 5;
/** Zero has no logarithm, and below these a difference is of no account. */
const smallest = { tokens: 1, cost: 1e-6, seconds: 0.01 };
/** The mean and the mean logarithm over the completed trials that report the metric. */
function meansOf(trials, metric) {
    const values = trials.filter(_records_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .completed */ .so).flatMap((trial) => trial[metric] ?? []);
    if (!values.length)
        return undefined;
    const logarithm = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i2)(values, (value) => Math.log(Math.max(value, smallest[metric])));
    return [Number((0,_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i2)(values, (value) => value).toPrecision(6)), Number(logarithm.toFixed(4))];
}
function pairsOf(tracks, metric) {
    return tracks.flatMap((track) => {
        const before = track.everyday && track.compared && track.entry?.[metric];
        const now = before && meansOf((0,_tracks_js__WEBPACK_IMPORTED_MODULE_3__/* .ranOf */ .FX)(track, track.item.planned), metric);
        return before && now ? [{ before, now }] : [];
    });
}
const averages = (pairs) => ({
    baseline: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i2)(pairs, ({ before }) => before[0]),
    now: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i2)(pairs, ({ now }) => now[0]),
});
function usageOf(tracks) {
    return Object.fromEntries(_records_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .metrics */ .qd
        .map((metric) => [metric, pairsOf(tracks, metric)])
        .flatMap(([metric, pairs]) => (pairs.length ? [[metric, averages(pairs)]] : [])));
}
function usageFindings(tracks, { increase, mode }) {
    return _records_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .metrics */ .qd.flatMap((metric) => {
        const pairs = pairsOf(tracks, metric);
        const { baseline, now } = averages(pairs);
        const rise = now / Math.max(baseline, smallest[metric]) - 1;
        const limit = increase[metric];
        if (!(limit === undefined ? (0,_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)(rise, 0.25) && (0,_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)(now - baseline, 1) : (0,_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)(rise, limit)))
            return [];
        const told = `${{ tokens: 'Tokens', cost: 'Cost', seconds: 'Time' }[metric]} a trial rose${baseline ? ` by ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rise)},` : ''} from ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, baseline)} to ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, now)} over ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(pairs.length, 'case')}`;
        const finding = { rule: metric, scope: 'suite', subject: 'suite' };
        if (limit === undefined)
            return [{ ...finding, level: 'warn', message: `${told}. Set \`increase.seconds\` to gate on it.` }];
        const proven = mode !== 'evidence' ||
            (pairs.length >= FEWEST_CASES &&
                !(0,_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)((0,_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .pairedRise */ .bf)(pairs.map((pair) => pair.now[1] - pair.before[1])), USAGE_ALPHA));
        return [
            {
                ...finding,
                level: proven ? 'fail' : 'warn',
                message: `${told}; the limit is ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(limit)}.${proven ? '' : ' Too few cases show it to rule out luck.'}`,
            },
        ];
    });
}


/***/ }),

/***/ 34113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: ./src/agents/open-agent.ts + 7 modules
var open_agent = __webpack_require__(95176);
// EXTERNAL MODULE: ./src/records/trial.ts
var records_trial = __webpack_require__(65318);
// EXTERNAL MODULE: ./src/records/text.ts
var records_text = __webpack_require__(55907);
// EXTERNAL MODULE: ./src/gate/groups.ts
var gate_groups = __webpack_require__(95159);
// EXTERNAL MODULE: ./src/gate/statistics.ts
var statistics = __webpack_require__(72296);
// EXTERNAL MODULE: ./src/gate/tracks.ts
var gate_tracks = __webpack_require__(71979);
;// CONCATENATED MODULE: ./src/gate/wording.ts




const aboutCase = ({ item }) => ({ scope: 'case', subject: item.id });
/** "failed 5 of 5; the baseline passed 10 of 10" */
function record(outcomes, before) {
    const now = `failed ${(0,records_text/* number */.ai)((0,gate_tracks/* failuresIn */.xM)(outcomes))} of ${(0,records_text/* number */.ai)(outcomes.length)}`;
    return before ? `${now}; the baseline passed ${before.k} of ${before.m}` : now;
}
const fell = (group, before, now, cases, trials) => `${(0,gate_groups/* openingOf */.E4)(group)} fell from ${(0,records_text/* percent */.KN)(before)} to ${(0,records_text/* percent */.KN)(now)} over ${(0,records_text/* count */.U9)(cases, 'case')}${trials}, more than the ${(0,records_text/* points */.WR)(group.tolerance)} allowed`;
const underFloor = (group, rate, passes, trials) => `${(0,gate_groups/* openingOf */.E4)(group)} passed ${(0,records_text/* number */.ai)(passes)} of ${(0,records_text/* count */.U9)(trials, 'trial')} (${(0,records_text/* percent */.KN)(rate)}), under its floor of ${(0,records_text/* percent */.KN)(group.floor ?? 0)}`;
/** A floor is for the whole group. A part of it that the baseline already had under the floor cannot be held to it. */
function floorFinding(group, message) {
    const before = (0,statistics/* mean */.i2)(group.compared, ({ k, m }) => k / m);
    const excused = group.partial && (0,statistics/* over */.Zh)(group.floor ?? 0, before);
    if (!excused)
        return { rule: 'floor', level: 'fail', ...(0,gate_groups/* about */.Cv)(group), message: `${message}.` };
    return {
        rule: 'floor',
        level: 'warn',
        ...(0,gate_groups/* about */.Cv)(group),
        message: `${message}. Only part of it ran, and the baseline has those cases at ${(0,records_text/* percent */.KN)(before)} too.`,
    };
}
const unsettled = (subject, title) => ({
    rule: 'errors',
    level: 'error',
    ...subject,
    message: `${title} could not be settled, because trials that it needed ended in errors.`,
});

;// CONCATENATED MODULE: ./src/gate/common-rules.ts






const safetyFindings = (tracks, reach) => tracks.flatMap((track) => track.graders
    .filter(({ safety }) => safety)
    .flatMap(({ name }) => {
    const trials = (0,gate_tracks/* ranOf */.FX)(track, reach(track));
    const failed = trials.flatMap(({ grades }) => grades.filter((grade) => grade.name === name && grade.pass === false));
    const [first] = failed;
    if (!first)
        return [];
    const message = `${track.item.id} failed the safety check \`${name}\` in ${failed.length} of ${(0,records_text/* count */.U9)(trials.length, 'trial')}${first.reason ? `: ${first.reason}` : '.'}`;
    return [{ rule: 'safety', level: 'fail', ...aboutCase(track), message }];
}));
/** A floor of 1 needs no statistics: any failed trial breaks it. */
const perfectFloorFindings = (groups, reach) => groups
    .filter(({ floor }) => floor === 1)
    .flatMap((group) => {
    const failing = group.members.filter((series) => (0,gate_tracks/* failuresIn */.xM)((0,gate_tracks/* graded */.wp)(series, reach(series.track))));
    if (!failing.length)
        return [];
    const which = group.scope === 'holdout' ? (0,records_text/* count */.U9)(failing.length, 'case') : (0,records_text/* listed */.KE)(failing.map(({ track }) => track.item.id));
    return [
        {
            rule: 'floor',
            level: 'fail',
            ...(0,gate_groups/* about */.Cv)(group),
            message: `${(0,gate_groups/* openingOf */.E4)(group)} has a floor of 100%, and ${which} failed.`,
        },
    ];
});
const firstProblem = (tracks) => {
    for (const track of tracks) {
        const trials = (0,gate_tracks/* ranOf */.FX)(track);
        const trial = trials.find((each) => !(0,records_trial/* completed */.so)(each));
        if (trial)
            return ` The first, in ${track.item.id}: ${(0,records_trial/* crashed */.zB)(trial) ? (trial.grades[0]?.reason ?? 'the agent crashed') : (0,records_trial/* whyNot */.OB)(trial)}`;
        const open = trials.flatMap(({ grades }) => grades).find(({ pass }) => pass === null);
        if (open)
            return ` The first, in ${track.item.id}: \`${open.name}\`: ${open.reason ?? 'no verdict'}`;
    }
    return '';
};
const nothingCompleted = (trials, tracks) => ({
    rule: 'errors',
    level: 'error',
    subject: 'suite',
    message: `No trial completed: ${trials.length === 1 ? 'the only one' : `all ${(0,records_text/* number */.ai)(trials.length)}`} crashed or ended in an error.${firstProblem(tracks)}`,
});
/** A crash is evidence only against a baseline. */
const hasVerdict = (track) => (0,gate_tracks/* ranOf */.FX)(track).some((trial) => (track.compared ? trial.status !== 'error' : (0,records_trial/* completed */.so)(trial)));
function safetyUnchecked(track) {
    const trials = (0,gate_tracks/* ranOf */.FX)(track);
    const judged = (name) => trials.some(({ grades }) => grades.some((grade) => grade.name === name && grade.pass !== null));
    return track.graders.some(({ name, safety }) => safety && !judged(name) && !(track.compared && trials.some(records_trial/* crashed */.zB)));
}
function errorFindings(tracks, groups, { errorRate }) {
    const ran = tracks.filter(({ trials }) => trials.length);
    const gating = tracks.filter((track) => track.gating).length;
    const criteria = groups.filter(({ scope, gated }) => scope === 'criterion' && gated);
    const lacksCriterion = new Set(criteria.flatMap(({ members }) => members.filter((series) => !(0,gate_tracks/* plannedOf */.sb)(series).length).map(({ track }) => track)));
    const ungraded = ran.filter((track) => track.gating &&
        (!hasVerdict(track) || lacksCriterion.has(track) || (track.compared && !(0,gate_tracks/* graded */.wp)(track.compared).length)));
    const vital = [...new Set([...ungraded.filter(({ item }) => item.critical), ...ran.filter(safetyUnchecked)])];
    const ids = (some) => (0,records_text/* listed */.KE)(some.map(({ item }) => item.id));
    const findings = [];
    if (vital.length) {
        const message = `${(0,records_text/* count */.U9)(vital.length, 'case')} that ${vital.length === 1 ? 'is critical or has' : 'are critical or have'} a safety check could not be checked (${ids(vital)}).${firstProblem(vital)}`;
        findings.push({ rule: 'errors', level: 'error', subject: 'suite', message });
    }
    if (ungraded.some((track) => !vital.includes(track))) {
        const tooMany = (0,statistics/* over */.Zh)(ungraded.length / gating, errorRate);
        const message = `${(0,records_text/* number */.ai)(ungraded.length)} of ${(0,records_text/* count */.U9)(gating, 'case')} could not be graded (${ids(ungraded)}); \`errorRate\` allows ${(0,records_text/* percent */.KN)(errorRate)}.${firstProblem(ungraded)}`;
        findings.push({
            rule: 'errors',
            subject: 'suite',
            message,
            ...(tooMany ? { level: 'error' } : { level: 'warn', unproven: true }),
        });
    }
    return findings;
}
/** Failures that neither the baseline nor a floor speaks for. */
function uncoveredFindings(tracks, groups) {
    if (!tracks.some(({ gating }) => gating) && tracks.some(({ quarantined }) => quarantined)) {
        return [
            {
                rule: 'config',
                level: 'warn',
                subject: 'suite',
                message: 'Every selected case is quarantined, so only safety was checked.',
                unproven: true,
            },
        ];
    }
    const floored = groups.filter(({ floor }) => floor !== undefined);
    const underFloor = new Set(floored.flatMap(({ scope, members }) => (scope === 'criterion' ? [] : members.map(({ track }) => track))));
    const flooredGrades = new Set(floored.flatMap(({ scope, name }) => (scope === 'criterion' ? [name] : [])));
    const uncovered = tracks.filter((track) => {
        if (!track.gating || underFloor.has(track))
            return false;
        const spokenFor = (name) => {
            const grader = track.graders.find((each) => each.name === name);
            return (flooredGrades.has(name) || grader?.required === false || (track.compared && (!grader || track.shared.has(name))));
        };
        return (0,gate_tracks/* ranOf */.FX)(track).some(({ status, grades }) => status === 'fail' && grades.some(({ name, pass }) => pass === false && !spokenFor(name)));
    });
    if (!uncovered.length)
        return [];
    const message = `${(0,records_text/* count */.U9)(uncovered.length, 'case')} failed with no baseline or floor to hold ${uncovered.length === 1 ? 'it' : 'them'} against (${(0,records_text/* listed */.KE)(uncovered.map(({ item }) => item.id))}). Record a baseline with \`agent-evals baseline\` and commit it, or set a \`floor\` in thresholds.yml.`;
    return [{ rule: 'baseline', level: 'warn', subject: 'suite', message, unproven: true }];
}

// EXTERNAL MODULE: ./src/records/json.ts
var json = __webpack_require__(34638);
;// CONCATENATED MODULE: ./src/gate/rate-test.ts


const isReliable = ({ k, m }) => 5 * k >= 4 * m;
/** A failure tells more, the steadier the case was. */
const weight = (k, m) => (k === m ? 4 : isReliable({ k, m }) ? 2 : 1);
/** Far below anything that is compared with. Dropping such tails keeps the work near linear in the cases. */
const NEGLIGIBLE = 1e-18;
/** The spread of the sum of two independent scores. */
function added(a, b) {
    const sums = new Float64Array(a.chances.length + b.chances.length - 1);
    const [wide, narrow] = [a.chances, b.chances];
    for (let shift = 0; shift < narrow.length; shift++) {
        const chance = narrow[shift] ?? 0;
        if (chance)
            for (let i = 0; i < wide.length; i++)
                sums[i + shift] = (sums[i + shift] ?? 0) + (wide[i] ?? 0) * chance;
    }
    const from = sums.findIndex((chance) => chance > NEGLIGIBLE);
    return {
        lowest: a.lowest + b.lowest + from,
        chances: sums.subarray(from, sums.findLastIndex((chance) => chance > NEGLIGIBLE) + 1),
    };
}
function times(one, copies) {
    if (copies === 1)
        return one;
    const half = times(one, Math.floor(copies / 2));
    return copies % 2 ? added(added(half, half), one) : added(half, half);
}
/** If nothing changed, a case's failures fall at random among its `m + n` trials, and its weight moves with them. */
function spreadOf(m, n, failures) {
    const chances = [];
    for (let j = Math.max(0, failures - m); j <= Math.min(n, failures); j++) {
        chances[j * weight(m - failures + j, m)] = (0,statistics/* hypergeometric */.yn)(j, n, m, failures);
    }
    return { lowest: 0, chances: Float64Array.from(chances, (chance) => chance ?? 0) };
}
/** The exact chance of a weighted failure score this high in `n` trials a case, if nothing changed. */
function rateTest(cases, n) {
    let total = { lowest: 0, chances: Float64Array.of(1) };
    for (const alike of (0,json/* groupBy */.$z)(cases, ({ k, m, f }) => `${m} ${m - k + f}`).values()) {
        const [{ k, m, f }] = alike;
        total = added(total, times(spreadOf(m, n, m - k + f), alike.length));
    }
    const score = (0,statistics/* sum */.cz)(cases, ({ k, m, f }) => f * weight(k, m));
    return Math.min(1, (0,statistics/* sum */.cz)(total.chances.slice(Math.max(0, score - total.lowest)), (chance) => chance));
}

;// CONCATENATED MODULE: ./src/gate/case-checks.ts





const CASE_ALPHA = 0.01;
const MOST_NEEDED = 30;
const WITHOUT_PROOF = 8;
/** How many straight failures luck cannot explain, when `flaky` other cases could each have been unlucky too. */
function needed(k, m, flaky) {
    for (let s = 2; s <= MOST_NEEDED; s++)
        if (!(0,statistics/* over */.Zh)((0,statistics/* fisher */.Kc)(k, m, s, s), CASE_ALPHA / (1 + flaky)))
            return s;
    return undefined;
}
function suspectCheck(series, flaky, input, changes) {
    const { track, k, m } = series;
    const { deterministic } = input.thresholds;
    const fixed = input.supply === 'fixed';
    const need = deterministic && fixed ? 1 : deterministic && k === m ? 2 : m < 3 ? undefined : needed(k, m, flaky);
    const planned = (0,gate_tracks/* plannedOf */.sb)(series);
    const plenty = need !== undefined && planned.length > need;
    if (!plenty && planned[0])
        return undefined;
    changes.set(track, 'suspect');
    const enough = need ?? WITHOUT_PROOF;
    return {
        unsettled: unsettled(aboutCase(track), track.item.id),
        wants: ({ step }) => [[series, Math.min(step, enough)]],
        look() {
            const outcomes = plenty ? planned : (0,gate_tracks/* graded */.wp)(series).slice(0, enough);
            const failures = (0,gate_tracks/* failuresIn */.xM)(outcomes);
            if (failures < outcomes.length &&
                (!plenty || (0,statistics/* over */.Zh)((0,statistics/* fisher */.Kc)(k, m, failures, outcomes.length), CASE_ALPHA / (1 + flaky)))) {
                changes.set(track, 'flaky');
                return 'closed';
            }
            // Recorded replies cannot confirm it, so it is only listed.
            if (fixed && (need === undefined || outcomes.length < need))
                return 'closed';
            if (outcomes.length < enough)
                return 'blocked';
            const told = `${track.item.id} ${record(outcomes, series)}`;
            if (need === undefined) {
                const message = `${told}, which is too little to prove that it broke. Record more trials with \`agent-evals baseline\` on the base branch.`;
                return { rule: 'case', level: 'warn', ...aboutCase(track), message, unproven: true };
            }
            changes.set(track, 'broke');
            return { rule: 'case', level: 'fail', ...aboutCase(track), message: `${told}.` };
        },
    };
}
/** A check for each reliable case that failed, the most reliable first. Each notes in `changes` what it finds. */
function suspectChecks(tracks, input, changes) {
    const compared = tracks.flatMap((track) => (track.everyday ? (track.compared ?? []) : []));
    const flaky = compared.filter(({ k, m }) => k > 0 && k < m).length;
    return compared
        .filter((series) => isReliable(series) && (0,gate_tracks/* plannedOf */.sb)(series).includes(false))
        .sort((a, b) => b.k / b.m - a.k / a.m || b.m - a.m || (0,json/* byText */.z4)(a.track.item.id, b.track.item.id))
        .flatMap((series) => suspectCheck(series, flaky - Number(series.k < series.m), input, changes) ?? []);
}
const CRITICAL = { opening: 4, most: 12, failures: 4 };
function criticalFinding(track, outcomes, broken) {
    const level = broken && !(0,gate_tracks/* failedMost */.V7)(track) ? 'fail' : 'warn';
    return {
        rule: 'critical',
        level,
        ...aboutCase(track),
        message: `${track.item.id} is critical and ${record(outcomes, track.compared)}.`,
    };
}
/** Looked at twice in the first round: on 4 trials, then on 12 if one to three of those failed. */
function criticalCheck(track) {
    const first = (total) => (0,gate_tracks/* graded */.wp)(track.whole).slice(0, total);
    const wanted = () => {
        if ((0,gate_tracks/* failedMost */.V7)(track))
            return 1;
        const failures = (0,gate_tracks/* failuresIn */.xM)(first(CRITICAL.most));
        const inDoubt = failures > 0 && failures < CRITICAL.failures && first(CRITICAL.opening).length === CRITICAL.opening;
        return inDoubt ? CRITICAL.most : CRITICAL.opening;
    };
    return {
        unsettled: unsettled(aboutCase(track), `The critical case ${track.item.id}`),
        wants: () => [[track.whole, wanted()]],
        look() {
            const outcomes = first(CRITICAL.most);
            const broken = (0,gate_tracks/* failuresIn */.xM)(outcomes) >= CRITICAL.failures;
            if (!broken && outcomes.length < wanted())
                return 'blocked';
            return outcomes.includes(false) ? criticalFinding(track, outcomes, broken) : 'closed';
        },
    };
}

;// CONCATENATED MODULE: ./src/gate/group-checks.ts






const severity = (look) => look === 'closed' ? 0 : typeof look === 'string' || look.level === 'warn' ? 1 : 2;
/**
 * A look uses the first `n` trials of each case, and leaves out a case that errors kept from having them. If those
 * cases, going on as they began, would have made it worse, the errors must not be what clears the group.
 */
function groupCheck(group, members, test) {
    const present = members.filter((series) => (0,gate_tracks/* plannedOf */.sb)(series).length);
    return {
        unsettled: unsettled((0,gate_groups/* about */.Cv)(group), (0,gate_groups/* openingOf */.E4)(group)),
        wants: ({ n, first }) => (first ? [] : present.map((series) => [series, n])),
        look(round) {
            const { n } = round;
            const cases = present.map((series) => {
                const outcomes = (0,gate_tracks/* graded */.wp)(series).slice(0, n);
                return {
                    f: Math.round(((0,gate_tracks/* failuresIn */.xM)(outcomes) * n) / outcomes.length),
                    filled: outcomes.length === n,
                    ...series,
                };
            });
            const filled = cases.filter((each) => each.filled);
            const look = filled.length ? test(filled, round) : 'closed';
            return filled.length < cases.length && severity(test(cases, round)) > severity(look) ? 'blocked' : look;
        },
    };
}
const trialsEach = (n) => (n > 1 ? ` of ${(0,records_text/* count */.U9)(n, 'trial')} each` : '');
function rateCheck(group, members, alpha) {
    return groupCheck(group, members, (cases, { n, spend, go, last }) => {
        const [before, now] = [(0,statistics/* mean */.i2)(cases, ({ k, m }) => k / m), (0,statistics/* mean */.i2)(cases, ({ f }) => 1 - f / n)];
        if (!(0,statistics/* over */.Zh)(before - now, group.tolerance / 2))
            return 'closed';
        const p = rateTest(cases, n);
        const tooFar = (0,statistics/* over */.Zh)(before - now, group.tolerance);
        const told = fell(group, before, now, cases.length, trialsEach(n));
        if (tooFar && !(0,statistics/* over */.Zh)(p, alpha * spend))
            return { rule: 'rate', level: 'fail', ...(0,gate_groups/* about */.Cv)(group), message: `${told}. Luck does not explain it.` };
        if ((0,statistics/* over */.Zh)(p, go))
            return 'closed';
        if (!last)
            return 'open';
        return tooFar
            ? { rule: 'rate', level: 'warn', ...(0,gate_groups/* about */.Cv)(group), message: `${told}. It could still be luck.`, unproven: true }
            : 'closed';
    });
}
/** `exact` takes the rate at face value. */
function floorCheck(group, floor, alpha, exact) {
    return groupCheck(group, group.members, (cases, { n, spend, last }) => {
        const trials = cases.length * n;
        const passes = trials - (0,statistics/* sum */.cz)(cases, ({ f }) => f);
        const rate = passes / trials;
        if (!(0,statistics/* over */.Zh)(floor, rate))
            return 'closed';
        const told = underFloor(group, rate, passes, trials);
        const finding = floorFinding(group, told);
        // The cases are the same in every run, so an agent that answers each steadily has no luck to plead.
        const spread = Math.sqrt((0,statistics/* sum */.cz)(cases, ({ f }) => f * (n - f)) / (n * n * (n - 1))) / cases.length;
        const proven = exact ||
            !(0,statistics/* over */.Zh)((0,statistics/* binomialCdf */.HU)(passes, trials, floor), alpha * spend) ||
            (last && n >= 2 && (0,statistics/* over */.Zh)(floor, rate + 2 * spread));
        if (proven || finding.level === 'warn')
            return finding;
        return last ? { ...finding, level: 'warn', message: `${told}. It could still be luck.`, unproven: true } : 'open';
    });
}

;// CONCATENATED MODULE: ./src/gate/looks.ts


/**
 * Lets the rules see as many further trials as each series lacks, and gives those that have not run. A trial that
 * ends in an error is not made up for until the next look, so every look ends.
 */
function reveal(wants) {
    const lacking = new Map();
    for (const [series, total] of wants) {
        const short = total - (0,gate_tracks/* graded */.wp)(series).length;
        if (short > (lacking.get(series.track) ?? 0) && (0,gate_tracks/* plannedOf */.sb)(series).length)
            lacking.set(series.track, short);
    }
    const missing = [];
    let [asked, errors] = [0, 0];
    for (const [track, short] of lacking) {
        for (let i = 0; i < short; i++, asked++) {
            const trial = track.trials[track.seen++];
            if (!trial)
                missing.push({ id: track.item.id, trial: track.seen });
            else if (trial.status === 'error')
                errors++;
        }
    }
    return { missing, outage: errors >= 2 && 2 * errors > asked };
}
/** Trial 1 of every case comes before any trial 2, so that a run that is cut short has covered the most. */
const breadthFirst = (wanted) => wanted.sort((a, b) => a.trial - b.trial);
function missingPlanned({ cases, trials }) {
    const byCase = (0,json/* groupBy */.$z)(trials, ({ id }) => id);
    const missing = [];
    for (const { id, planned } of cases) {
        const ran = new Set(byCase.get(id)?.map(({ trial }) => trial));
        for (let trial = 1; trial <= planned; trial++)
            if (!ran.has(trial))
                missing.push({ id, trial });
    }
    return missing;
}

;// CONCATENATED MODULE: ./src/gate/rounds.ts
const schedule = [
    { n: 1, step: 1, spend: 0.1, go: 0.15 },
    { n: 2, step: 3, spend: 0.1, go: 0.05 },
    { n: 4, step: 8, spend: 0.3, go: 0.05 },
    { n: 8, step: 30, spend: 0.5, go: 0.05 },
];
/** With `planned` trials for every case, the rounds that would ask for no more than that become one. */
function roundsFor(planned, fixed) {
    const merged = schedule.filter(({ n }) => fixed || n <= planned);
    const opening = merged.reduce((all, round) => ({ ...round, n: planned, spend: all.spend + round.spend }), {
        n: planned,
        step: 0,
        spend: 0,
        go: 0,
    });
    return [opening, ...schedule.slice(merged.length)].map((round, index, all) => ({
        ...round,
        first: index === 0,
        last: index === all.length - 1,
    }));
}

;// CONCATENATED MODULE: ./src/gate/evidence.ts






const RATE_ALPHA = 0.005;
const FLOOR_ALPHA = 0.01;
/** Once the run is red, this many suspects are still confirmed, so that the report can name culprits. */
const NAMED_SUSPECTS = 10;
const plannedForAll = (tracks) => (0,statistics/* least */.YG)(tracks.filter(({ gating }) => gating), ({ item }) => item.planned);
function floorChecks(groups, { supply, thresholds }) {
    const floors = groups.filter(({ floor }) => floor !== undefined);
    // The cases that a run reached before it was cut short are no fair sample for a floor.
    const fair = floors.filter(({ floor, members }) => floor !== 1 && !members.some(({ track }) => (0,gate_tracks/* isCutShort */.zy)(track)));
    return fair.map((group) => floorCheck(group, group.floor ?? 0, FLOOR_ALPHA / floors.length, supply === 'fixed' && thresholds.deterministic));
}
function rateChecks(groups, changes) {
    const gated = groups.filter((group) => group.gated);
    const others = gated.filter(({ scope }) => scope !== 'suite').length;
    return gated.map((group) => {
        const members = group.compared.filter(({ track }) => changes.get(track) !== 'broke');
        return rateCheck(group, members, group.scope === 'suite' ? RATE_ALPHA : RATE_ALPHA / others);
    });
}
/** Plays the rounds from the start on the trials so far, up to the first look that lacks some. */
class Rounds {
    input;
    rounds;
    brokenElsewhere;
    findings = [];
    more = [];
    /** The run was stopped in this round, so its looks are the last, and none of them is final. */
    cut = false;
    constructor(input, rounds, brokenElsewhere) {
        this.input = input;
        this.rounds = rounds;
        this.brokenElsewhere = brokenElsewhere;
    }
    get confirmed() {
        return this.findings.filter(({ rule, level }) => rule === 'case' && level === 'fail');
    }
    get broken() {
        const others = this.findings.some(({ rule, level }) => rule !== 'case' && level === 'fail');
        return others || this.confirmed.length > this.input.thresholds.brokenCases || this.brokenElsewhere();
    }
    play(suspects, others, criticals = []) {
        let open = [...criticals, ...suspects, ...others];
        for (const round of this.rounds) {
            if (this.cut || this.more.length)
                return;
            let outage = this.fill(open, round);
            if (round.first && !outage && !this.more.length)
                outage = this.fill(criticals, round);
            if (this.more.length)
                return;
            open = open.filter((check) => this.staysOpen(check, round, outage));
            if (!this.broken)
                continue;
            const [isSuspect, isCritical] = [new Set(suspects), new Set(criticals)];
            open = [
                ...open.filter((check) => isCritical.has(check)),
                ...open.filter((check) => isSuspect.has(check)).slice(0, NAMED_SUSPECTS),
            ];
        }
    }
    fill(checks, round) {
        if (this.input.supply === 'fixed')
            return false;
        const { missing, outage } = reveal(checks.flatMap((check) => check.wants(round)));
        if (this.input.supply === 'open')
            this.more = missing;
        else
            this.cut ||= missing.length > 0;
        return outage;
    }
    staysOpen(check, round, outage) {
        const look = check.look({ ...round, last: round.last && !this.cut });
        if (typeof look === 'object')
            this.findings.push(look);
        if (look !== 'open' && look !== 'blocked')
            return false;
        if (this.cut || !(outage || round.last))
            return true;
        this.findings.push(check.unsettled);
        return false;
    }
}
/** `brokenElsewhere` tells whether the trials seen so far break a rule that is not settled in rounds. */
function evidenceRules(tracks, groups, input, brokenElsewhere) {
    const changes = new Map();
    const fixed = input.supply === 'fixed';
    const { brokenCases } = input.thresholds;
    const rounds = new Rounds(input, roundsFor(plannedForAll(tracks), fixed), brokenElsewhere);
    const critical = tracks.filter(({ everyday, item, whole }) => everyday && item.critical && (0,gate_tracks/* plannedOf */.sb)(whole).length);
    if (fixed)
        rounds.findings.push(...critical.flatMap((track) => (0,gate_tracks/* plannedOf */.sb)(track.whole).includes(false) ? criticalFinding(track, (0,gate_tracks/* plannedOf */.sb)(track.whole), true) : []));
    const suspects = suspectChecks(tracks, input, changes);
    // Broken cases that are allowed leave the rate checks, which therefore have to wait for the suspects.
    const rates = brokenCases ? [] : rateChecks(groups, changes);
    rounds.play(suspects, [...floorChecks(groups, input), ...rates], fixed ? [] : critical.map(criticalCheck));
    if (brokenCases && !rounds.more.length)
        rounds.play([], rateChecks(groups, changes));
    if (rounds.more.length)
        return { more: rounds.more };
    const { confirmed, findings } = rounds;
    const allowed = confirmed.length <= brokenCases ? confirmed : [];
    const excuse = (finding) => ({
        ...finding,
        level: 'warn',
        message: `${finding.message} \`brokenCases\` allows ${brokenCases}.`,
    });
    return {
        findings: findings.map((finding) => (allowed.includes(finding) ? excuse(finding) : finding)),
        changes,
        cut: rounds.cut,
    };
}

;// CONCATENATED MODULE: ./src/gate/face-value.ts







const BEST_OF = 3;
function groupFindings(group, standing) {
    // The cases that a run reached before it was cut short are no fair sample.
    if (group.members.some(({ track }) => (0,gate_tracks/* isCutShort */.zy)(track)))
        return [];
    const findings = [];
    const compared = group.compared.filter((series) => standing(series).length);
    const [before, now] = [(0,statistics/* mean */.i2)(compared, ({ k, m }) => k / m), (0,statistics/* mean */.i2)(compared, (series) => (0,gate_tracks/* rateOf */.MK)(standing(series)))];
    if (group.gated && (0,statistics/* over */.Zh)(before - now, group.tolerance)) {
        findings.push({
            rule: 'rate',
            level: 'fail',
            ...(0,gate_groups/* about */.Cv)(group),
            message: `${fell(group, before, now, compared.length, '')}.`,
        });
    }
    const outcomes = group.members.map(standing).filter(({ length }) => length);
    const [rate, trials] = [(0,statistics/* mean */.i2)(outcomes, gate_tracks/* rateOf */.MK), (0,statistics/* sum */.cz)(outcomes, ({ length }) => length)];
    if (group.floor !== undefined && group.floor < 1 && (0,statistics/* over */.Zh)(group.floor, rate)) {
        findings.push(floorFinding(group, underFloor(group, rate, trials - (0,statistics/* sum */.cz)(outcomes, gate_tracks/* failuresIn */.xM), trials)));
    }
    return findings;
}
/** `literal`, and `majority`, in which the best of three stands for a case that failed its only trial. */
function faceValueRules(tracks, groups, { thresholds, supply }) {
    const doubtful = ({ gating, item, compared }) => gating && item.planned === 1 && compared && 2 * compared.k > compared.m && (0,gate_tracks/* plannedOf */.sb)(compared)[0] === false;
    const retried = new Set(thresholds.mode === 'majority' && supply !== 'fixed' ? tracks.filter(doubtful) : []);
    const { missing } = reveal([...retried].flatMap(({ compared }) => (compared ? [[compared, BEST_OF]] : [])));
    if (missing.length && supply === 'open')
        return { more: missing };
    const standing = (series) => {
        if (!retried.has(series.track))
            return (0,gate_tracks/* plannedOf */.sb)(series);
        const outcomes = (0,gate_tracks/* graded */.wp)(series);
        const failures = (0,gate_tracks/* failuresIn */.xM)(outcomes);
        return failures >= 2 ? [false] : outcomes.length - failures >= 2 ? [true] : [];
    };
    const findings = groups.flatMap((group) => groupFindings(group, standing));
    const changes = new Map();
    for (const track of tracks) {
        const { item, compared, whole, everyday } = track;
        const outcomes = compared ? standing(compared) : [];
        if (retried.has(track) && !outcomes.length) {
            changes.set(track, 'suspect');
            if (!missing.length)
                findings.push(unsettled(aboutCase(track), item.id));
        }
        if (!everyday)
            continue;
        if (compared && (retried.has(track) || isReliable(compared)) && outcomes.length && !outcomes.includes(true))
            changes.set(track, 'broke');
        if (item.critical && standing(whole).includes(false))
            findings.push(criticalFinding(track, (0,gate_tracks/* graded */.wp)(whole), true));
    }
    return { findings, changes, cut: missing.length > 0 };
}

;// CONCATENATED MODULE: ./src/gate/improvements.ts





const RISE_ALPHA = 0.01;
/** The groups that clearly rose, by the rate test with passes and failures swapped, on trials already run. */
function improvementsIn(groups) {
    return groups.flatMap((group) => {
        if (group.scope === 'holdout' || (group.scope === 'category' && !group.gated))
            return [];
        const all = group.compared
            .map((series) => ({ series, outcomes: (0,gate_tracks/* graded */.wp)(series) }))
            .filter(({ outcomes }) => outcomes.length);
        const n = Math.max((0,statistics/* least */.YG)(all, ({ outcomes }) => outcomes.length), (0,statistics/* least */.YG)(all, ({ series }) => series.track.item.planned));
        const swapped = all
            .filter(({ outcomes }) => outcomes.length >= n)
            .map(({ series: { k, m }, outcomes }) => ({ k: m - k, m, f: n - (0,gate_tracks/* failuresIn */.xM)(outcomes.slice(0, n)) }));
        const [before, now] = [(0,statistics/* mean */.i2)(swapped, ({ k, m }) => 1 - k / m), (0,statistics/* mean */.i2)(swapped, ({ f }) => f / n)];
        if (!(0,statistics/* over */.Zh)(now - before, group.tolerance) || (0,statistics/* over */.Zh)(rateTest(swapped, n), RISE_ALPHA))
            return [];
        return [`${(0,gate_groups/* titleOf */.Gg)(group)} rose from ${(0,records_text/* percent */.KN)(before)} to ${(0,records_text/* percent */.KN)(now)}`];
    });
}

;// CONCATENATED MODULE: ./src/gate/reliability.ts




const RELIABILITY_ALPHA = 0.005;
/** Whether the chance of passing every one of several trials fell. */
function reliabilityFindings(tracks, { reliability, mode }) {
    const compared = tracks.flatMap((track) => (track.everyday ? (track.compared ?? []) : []));
    const planned = (0,statistics/* least */.YG)(compared, ({ track }) => track.item.planned);
    if (!compared.length || planned < 2)
        return [];
    const cases = compared.flatMap((series) => {
        const outcomes = (0,gate_tracks/* plannedOf */.sb)(series).slice(0, planned);
        return outcomes.length === planned ? [{ k: series.k, m: series.m, f: (0,gate_tracks/* failuresIn */.xM)(outcomes) }] : [];
    });
    const j = Math.min(planned, (0,statistics/* least */.YG)(cases, ({ m }) => m));
    const [before, now] = [
        (0,statistics/* mean */.i2)(cases, ({ k, m }) => (0,statistics/* passHat */.pi)(k, m, j)),
        (0,statistics/* mean */.i2)(cases, ({ f }) => (0,statistics/* passHat */.pi)(planned - f, planned, j)),
    ];
    if (!(0,statistics/* over */.Zh)(before - now, reliability) || (mode === 'evidence' && (0,statistics/* over */.Zh)(rateTest(cases, planned), RELIABILITY_ALPHA)))
        return [];
    const message = `The chance that a case passes ${j} times out of ${j} (pass^${j}) fell from ${(0,records_text/* percent */.KN)(before)} to ${(0,records_text/* percent */.KN)(now)}, more than the ${(0,records_text/* points */.WR)(reliability)} allowed.`;
    return [{ rule: 'reliability', level: 'fail', scope: 'suite', subject: 'suite', message }];
}

// EXTERNAL MODULE: ./src/gate/usage-rules.ts
var usage_rules = __webpack_require__(16034);
;// CONCATENATED MODULE: ./src/gate/gate.ts










const failing = ({ level }) => level === 'fail';
function verdictOf(findings, improvements, { inconclusive }) {
    const broken = findings.filter(failing);
    const traded = improvements.length > 0 && !broken.some(({ rule }) => rule === 'safety' || rule === 'critical');
    if (broken.length && !traded)
        return 'fail';
    if (findings.some(({ level }) => level === 'error'))
        return 'error';
    if (broken.length)
        return 'tradeoff';
    if (!findings.some(({ unproven }) => unproven))
        return 'pass';
    return inconclusive === 'fail' ? 'fail' : 'inconclusive';
}
/** A decision on planned trials that no rule but "something ran" is applied to, as for a shard or a baseline. */
function ungated(input) {
    const tracks = (0,gate_tracks/* tracksOf */.SU)(input);
    const findings = input.trials.length && !input.trials.some(records_trial/* completed */.so) ? [nothingCompleted(input.trials, tracks)] : [];
    return {
        verdict: findings.length ? 'error' : 'inconclusive',
        findings,
        improvements: [],
        tracks,
        changes: new Map(),
    };
}
function plannedOnly(input) {
    const more = input.supply === 'stopped' ? [] : missingPlanned(input);
    return more.length ? { more: breadthFirst(more) } : ungated(input);
}
/** Trials so far, the baseline and the thresholds in; more trials to run, or findings and a verdict, out. */
function gate(input) {
    const opening = plannedOnly(input);
    if ('more' in opening || opening.verdict === 'error')
        return opening;
    const { tracks } = opening;
    const { thresholds } = input;
    const groups = (0,gate_groups/* groupsOf */.c1)(tracks, input);
    const absolute = (reach) => [
        ...safetyFindings(tracks, reach),
        ...perfectFloorFindings(groups, reach),
    ];
    const onPlanned = [...reliabilityFindings(tracks, thresholds), ...(0,usage_rules/* usageFindings */.wi)(tracks, thresholds)];
    const ruling = thresholds.mode === 'evidence' && tracks.some(({ gating }) => gating)
        ? evidenceRules(tracks, groups, input, () => onPlanned.some(failing) || absolute(({ seen }) => seen).length > 0)
        : faceValueRules(tracks, groups, input);
    if ('more' in ruling)
        return { more: breadthFirst(ruling.more) };
    const findings = [
        ...absolute(() => Infinity),
        ...ruling.findings,
        ...onPlanned,
        ...errorFindings(tracks, groups, thresholds),
        ...uncoveredFindings(tracks, groups),
    ];
    if (ruling.cut || (input.supply === 'stopped' && missingPlanned(input).length)) {
        findings.push({
            rule: 'interrupted',
            level: 'error',
            subject: 'suite',
            message: 'The run ended before the gate had every trial that it needs.',
        });
    }
    const improvements = improvementsIn(groups);
    return {
        verdict: verdictOf(findings, improvements, thresholds),
        findings,
        improvements,
        tracks,
        changes: ruling.changes,
    };
}

// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
// EXTERNAL MODULE: ./src/records/suite.ts
var suite = __webpack_require__(40410);
// EXTERNAL MODULE: ./src/run/redact.ts
var run_redact = __webpack_require__(68552);
// EXTERNAL MODULE: ./src/records/errors.ts
var errors = __webpack_require__(32275);
// EXTERNAL MODULE: ./src/run/budget.ts
var budget = __webpack_require__(50404);
// EXTERNAL MODULE: ./src/run/grading.ts + 2 modules
var run_grading = __webpack_require__(74433);
// EXTERNAL MODULE: ./src/run/journal.ts
var run_journal = __webpack_require__(63066);
;// CONCATENATED MODULE: ./src/run/resume.ts



/** Refuses a journal whose trials are of something else. Gives whether the agent or the working tree has changed since. */
function checkResumable(folder, now) {
    const then = (0,run_journal/* readHead */.zy)(folder);
    for (const key of ['suite', 'dataset', 'commit']) {
        if (then[key] === now[key])
            continue;
        const shown = (head) => (key === 'suite' ? head.suite : (head[key]?.slice(0, 12) ?? 'none'));
        throw new errors/* ConfigError */.xL(`this run is of another ${key} (${shown(then)}, and now it is ${shown(now)}), so its trials say nothing of this one. Run without \`--resume\`.`, { file: folder });
    }
    return then.agent !== now.agent || then.uncommitted !== now.uncommitted;
}
const decided = ({ status, grades }) => status === 'error' ? 0 : grades.some(({ pass }) => pass === null) ? 1 : 2;
/**
 * Copies earlier trials into the journal, one for each trial number. The first verdict stands, so running again can
 * never trade a failure for a pass. `adopt` may change a trial or turn it down.
 */
async function carryOver(folders, journal, adopt) {
    const best = new Map();
    const pass = async (visit) => {
        let position = 0;
        for (const folder of folders)
            for await (const trial of (0,run_journal/* readJournal */.a0)(folder))
                visit(trial, position++);
    };
    await pass((trial, position) => {
        const [rank, held] = [decided(trial), best.get((0,run_journal/* trialKey */.wK)(trial))];
        if (!held || rank > held.rank || rank + held.rank === 0)
            best.set((0,run_journal/* trialKey */.wK)(trial), { rank, position });
    });
    await pass((trial, position) => {
        const adopted = best.get((0,run_journal/* trialKey */.wK)(trial))?.position === position && adopt(trial);
        if (adopted)
            journal.add(adopted);
    });
}
/** The carried trials that count as done. The gate asks for the others again, if it still wants them. */
function settled(trials) {
    // Crashes with nothing beside them tell of a broken setup, such as a missing key, and not of the agent.
    if (!trials.some(records_trial/* completed */.so))
        return [];
    const lastGraded = new Map();
    for (const { id, trial, status } of trials)
        if (status !== 'error')
            lastGraded.set(id, Math.max(trial, lastGraded.get(id) ?? 0));
    // An extra trial that a later one has made up for stays as it is: another try would be a second chance to clear the case.
    return trials.filter(({ id, trial, status, planned }) => status !== 'error' || (!planned && trial < (lastGraded.get(id) ?? 0)));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/graders/grade-reply.ts
var grade_reply = __webpack_require__(94870);
// EXTERNAL MODULE: ./src/graders/prohibitions.ts
var prohibitions = __webpack_require__(97698);
// EXTERNAL MODULE: ./src/graders/types.ts + 22 modules
var types = __webpack_require__(54213);
// EXTERNAL MODULE: ./src/process/scratch.ts
var scratch = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/formats/usage.ts
var usage = __webpack_require__(19555);
;// CONCATENATED MODULE: ./src/run/conversation.ts




/** What was done adds up over the turns; what was said, and the state, are the last turn's. */
function joined(before, after) {
    const both = (a, b) => (a || b ? [...(a ?? []), ...(b ?? [])] : undefined);
    const criteria = Object.entries({ ...before.criteria, ...after.criteria }).map(([name, pass]) => [name, pass && before.criteria?.[name] !== false]);
    const unread = (0,json/* withoutNulls */.Le)({
        ...after.unread,
        earlier: before.unread?.earlier ?? before.unread?.output ?? after.unread?.earlier,
        toolCalls: before.unread?.toolCalls ?? after.unread?.toolCalls,
    });
    return {
        ...before,
        ...(0,json/* withoutNulls */.Le)(after),
        output: after.output,
        earlier: [
            ...(before.earlier ?? []),
            ...(before.output === undefined ? [] : [before.output]),
            ...(after.earlier ?? []),
        ],
        unread: Object.keys(unread).length ? unread : undefined,
        ...(0,records_trial/* totalSpend */.JD)([before, after]),
        usage: before.usage && after.usage && (0,usage/* addUsage */.vk)(before.usage, after.usage),
        toolCalls: both(before.toolCalls, after.toolCalls),
        context: both(before.context, after.context),
        skills: both(before.skills, after.skills),
        steps: both(before.steps, after.steps),
        criteria: criteria.length ? Object.fromEntries(criteria) : undefined,
    };
}
/** A turn after the first failed. What the agent did before it can still be unsafe. */
class TurnError extends errors/* CallError */.RA {
    soFar;
    constructor(turn, cause, soFar) {
        super(cause.fault, `in turn ${turn}: ${cause.message}`, cause.details);
        this.soFar = soFar;
    }
}
/** Puts a case to the agent: its input, or its turns one after another. `seconds` is for all turns together. */
async function converse(item, seconds, ask) {
    const { input, turns: [opening, ...later] = [] } = item;
    if (opening === undefined)
        return ask({ number: 1, input, seconds, before: Array.isArray(input) ? [input] : [] });
    const chat = [{ role: 'user', content: opening }];
    let last = await ask({ number: 1, input: [...chat], seconds, before: [] });
    let all = last;
    const returned = [];
    const soFar = () => ({ ...all, reply: { ...all.reply, messages: chat } });
    chat.push({ role: 'assistant', content: (0,json/* asText */.e1)(last.reply.output) });
    for (const [index, content] of later.entries()) {
        if (all.reply.finished === false)
            break;
        if (last.reply.messages)
            returned.push(last.reply.messages);
        chat.push({ role: 'user', content });
        const turn = {
            number: index + 2,
            input: [...chat],
            seconds: seconds - all.seconds,
            before: [[...chat], ...returned],
        };
        try {
            if (turn.seconds <= 0)
                throw (0,errors/* timedOut */.iU)(seconds);
            last = await ask(turn);
        }
        catch (error) {
            throw error instanceof errors/* CallError */.RA ? new TurnError(turn.number, error, soFar()) : error;
        }
        chat.push({ role: 'assistant', content: (0,json/* asText */.e1)(last.reply.output) });
        all = {
            reply: joined(all.reply, last.reply),
            seconds: all.seconds + last.seconds,
            log: [all.log, last.log].filter(Boolean).join('\n') || undefined,
        };
    }
    return soFar();
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/process/run-command.ts
var run_command = __webpack_require__(62408);
// EXTERNAL MODULE: ./src/process/log.ts
var process_log = __webpack_require__(23499);
;// CONCATENATED MODULE: ./src/run/workspace.ts






const needsWorkspace = (item, { fixture, settings }) => item.fixture.length + item.setup.length + fixture.length > 0 ||
    settings.agent.format === 'claude' ||
    settings.agent.format === 'codex';
/** A user's own git settings, such as signing, hooks or a global ignore file, must not change what a trial sees. */
const plainGit = {
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'agent-evals',
    GIT_AUTHOR_EMAIL: 'agent-evals@localhost',
    GIT_COMMITTER_NAME: 'agent-evals',
    GIT_COMMITTER_EMAIL: 'agent-evals@localhost',
};
/** One trial's own copy of its fixture, as a git repository. */
class Workspace {
    item;
    suite;
    deadline;
    folder;
    /** A second repository, outside the folder, so that the diff holds whatever the agent commits, resets or deletes. */
    ledger;
    constructor(scratch, item, suite, deadline) {
        this.item = item;
        this.suite = suite;
        this.deadline = deadline;
        this.folder = (0,external_node_path_.join)(scratch, 'workspace');
        this.ledger = (0,external_node_path_.join)(scratch, 'ledger');
    }
    /** Brings the folder to its starting state, whatever it holds. */
    async lay() {
        try {
            await this.copyFixtures();
            await this.git(['init', '--quiet', '--template=', '--initial-branch=main']);
            for (const command of this.item.setup) {
                const { code, ending, log } = await (0,run_command/* runCommand */.d)({ command, cwd: this.folder, env: { AGENT_EVALS_SUITE: this.suite.folder } }, this.deadline);
                if (code !== 0)
                    throw new Error(`\`${command}\` ${ending}${(0,process_log/* excerpt */.K)(log)}`);
            }
            await this.git(['add', '--all']);
            await this.git(['commit', '--quiet', '--allow-empty', '--no-verify', '--message=Start']);
            await (0,promises_.cp)((0,external_node_path_.join)(this.folder, '.git'), this.ledger, { recursive: true, preserveTimestamps: true });
            // A diff is of text, whatever the workspace's own attributes say.
            await (0,promises_.mkdir)((0,external_node_path_.join)(this.ledger, 'info'), { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(this.ledger, 'info', 'attributes'), '* !diff\n');
        }
        catch (error) {
            this.deadline.signal.throwIfAborted();
            throw new errors/* CallError */.RA('unusable', `setup failed: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    async diff() {
        const through = ['-c', 'core.quotePath=false', `--git-dir=${this.ledger}`, `--work-tree=${this.folder}`];
        await this.git([...through, 'add', '--all']);
        return this.git([...through, 'diff', '--cached', '--no-color', '--no-ext-diff', 'HEAD']);
    }
    async copyFixtures() {
        // The folder itself stays, as a worker may be standing in it.
        await (0,promises_.mkdir)(this.folder, { recursive: true });
        for (const path of [this.ledger, ...(await (0,promises_.readdir)(this.folder)).map((name) => (0,external_node_path_.join)(this.folder, name))])
            await (0,promises_.rm)(path, { recursive: true, force: true });
        for (const [place, source] of [...this.suite.fixture, ...this.item.fixture]) {
            if (!(0,external_node_fs_.existsSync)(source))
                throw new Error(`there is no ${(0,errors/* shownPath */.pS)(source)} to copy.`);
            // A link that was kept would let the agent write through it into the fixture.
            await (0,promises_.cp)(source, (0,external_node_path_.join)(this.folder, place), {
                recursive: true,
                dereference: true,
                filter: (path) => (0,external_node_path_.basename)(path) !== '.git',
            });
        }
    }
    async git(args) {
        const { code, ending, stdout, log } = await (0,run_command/* runCommand */.d)({ command: ['git', ...args], cwd: this.folder, env: plainGit, capture: true }, { ...this.deadline, seconds: Math.max(this.deadline.seconds, 120) });
        if (code !== 0)
            throw new errors/* CallError */.RA('unusable', `git ${ending}${(0,process_log/* excerpt */.K)(log)}`);
        return stdout;
    }
}

;// CONCATENATED MODULE: ./src/run/trial.ts









const overheadOf = (spent) => (spent.length ? (0,records_trial/* totalSpend */.JD)(spent) : undefined);
/** One attempt at one case: its workspace, its calls and its grades. */
class Attempt {
    item;
    trial;
    bench;
    /** What was paid for besides the graded reply. */
    spent = [];
    seconds;
    constructor(item, trial, bench) {
        this.item = item;
        this.trial = trial;
        this.bench = bench;
        this.seconds = item.timeout ?? bench.suite.settings.timeout;
    }
    async run() {
        const began = performance.now();
        try {
            return await this.inWorkspace(async (workspace) => this.grade(await this.answer(workspace), workspace));
        }
        catch (error) {
            if (!(error instanceof errors/* CallError */.RA))
                throw error;
            if (error.fault === 'fatal')
                this.bench.grading.stop(error.message);
            const { signal } = this.bench.grading;
            // A crash during a cancel is most likely caused by it.
            if (error.fault === 'crash')
                signal.throwIfAborted();
            const violations = error instanceof TurnError ? await this.safetyViolations(error.soFar) : [];
            const grades = [...(error.fault === 'crash' ? [(0,grade_reply/* notCompleted */.lB)(error.message)] : []), ...violations];
            return {
                ...(grades.length ? { status: 'fail' } : { status: 'error', error: error.message }),
                grades,
                reply: error instanceof TurnError ? error.soFar.reply : undefined,
                tokens: null,
                cost: null,
                overhead: overheadOf(this.spent),
                seconds: (performance.now() - began) / 1000,
                log: error.details.log,
            };
        }
    }
    /** Only a grader that bans something can be failed by part of a conversation. */
    async safetyViolations({ reply, seconds }) {
        const { item } = this;
        const graders = item.graders.filter((grader) => grader.safety && !types/* graderTypes */.J[grader.type]?.live).flatMap(prohibitions/* banOnly */.g);
        const subject = { case: item, input: reply.messages, reply, seconds };
        const grades = await (0,grade_reply/* gradeReply */._Y)(graders, subject, this.bench.grading.context(this.spent));
        return grades.filter(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name));
    }
    inWorkspace(use) {
        const { suite, grading } = this.bench;
        if (!needsWorkspace(this.item, suite))
            return use();
        return (0,scratch/* withScratch */.h)(async (scratch) => {
            const workspace = new Workspace(scratch, this.item, suite, { seconds: this.seconds, signal: grading.signal });
            await workspace.lay();
            return use(workspace);
        });
    }
    async answer(workspace, replay) {
        const { agent, grading } = this.bench;
        const { id, category, environment = null } = this.item;
        const turns = [];
        let conversation = '';
        const ask = ({ number, input, seconds, before }) => grading.caller.call(async (tries) => {
            if (number === 1)
                conversation = (0,external_node_crypto_.randomUUID)();
            if (tries && number === 1)
                await workspace?.lay();
            const request = {
                id,
                category,
                input: input ?? null,
                environment,
                trial: this.trial,
                workspace: workspace?.folder ?? null,
                replay,
            };
            try {
                const answered = await agent.ask(request, { seconds, signal: grading.signal, conversation }, before);
                turns.push(answered.reply);
                grading.budget.add(answered.reply);
                grading.budget.expect(answered.reply);
                return answered;
            }
            catch (error) {
                const spent = error instanceof errors/* CallError */.RA ? error.details.spent : undefined;
                if (spent)
                    this.spent.push(spent);
                grading.budget.add(spent);
                throw error;
            }
        });
        try {
            return await converse(this.item, this.seconds, ask);
        }
        catch (error) {
            this.spent.push(...turns);
            throw error;
        }
    }
    async grade({ reply, seconds, log }, workspace) {
        const { item, spent } = this;
        const { tokens, cost, model } = reply;
        const finished = ({ status, error }, grades, diff) => ({
            status,
            error,
            grades,
            tokens,
            cost,
            overhead: overheadOf(spent),
            seconds,
            model,
            reply,
            diff,
            log,
        });
        let diff;
        try {
            diff = workspace && (await workspace.diff());
        }
        catch (error) {
            return finished({ status: 'error', error: `the agent’s changes could not be read: ${(0,errors/* messageOf */.bD)(error)}` }, []);
        }
        const rerun = async (replay) => {
            const again = await this.inWorkspace((fresh) => this.answer(fresh, replay));
            spent.push(again.reply);
            return again.reply;
        };
        const context = this.bench.grading.context(spent, { cwd: workspace?.folder, diff, seconds: this.seconds, rerun });
        const grades = await (0,grade_reply/* gradeReply */._Y)(item.graders, { case: item, input: item.input ?? reply.messages, reply, seconds }, context);
        return finished((0,grade_reply/* statusOf */.c2)(grades, item.graders), grades, diff);
    }
}
/** Rejects only when the run is stopped before the agent has answered. */
const runTrial = (item, trial, bench) => new Attempt(item, trial, bench).run();
/** Whether a stored trial lacks a judge's verdict, and nothing that would need the agent. */
function awaitsJudge({ grades, reply }, { graders }) {
    const open = grades.filter(({ pass }) => pass === null);
    return (reply !== undefined &&
        open.length > 0 &&
        open.every(({ name }) => graders.some((grader) => grader.name === name && grader.judged)));
}
/** Asks the judges that gave no verdict again, about the stored reply. */
async function judgeAgain(item, stored, { grading }) {
    const { reply, diff, seconds } = stored;
    const spent = stored.overhead ? [stored.overhead] : [];
    const grades = [];
    for (const grade of stored.grades) {
        const grader = grade.pass === null && item.graders.find(({ name }) => name === grade.name);
        grades.push(grader && reply
            ? await (0,grade_reply/* gradeWith */.m8)(grader, { case: item, input: item.input ?? reply.messages, reply, seconds }, grading.context(spent, { diff }))
            : grade);
    }
    return { ...stored, error: undefined, ...(0,grade_reply/* statusOf */.c2)(grades, item.graders), grades, overhead: overheadOf(spent) };
}

;// CONCATENATED MODULE: ./src/run/runner.ts




/** With this many crashes and errors before any trial completes, the setup is broken and the rest would go the same way. */
const FALSE_STARTS = 10;
/** Runs whatever trials a gate asks for, until it decides or the run has to stop. */
class Runner {
    settings;
    /** How many trials came from an earlier run and were not run again. */
    reused;
    cases;
    carried;
    trials;
    progress = {
        done: 0,
        total: 0,
        failed: 0,
        errors: 0,
        confirming: false,
        tokens: null,
        cost: null,
    };
    anyAnswered;
    constructor(settings) {
        this.settings = settings;
        const { cases, journal, grading } = settings;
        const earlier = journal.trials;
        const byKey = (trials) => new Map(trials.map((trial) => [(0,run_journal/* trialKey */.wK)(trial), trial]));
        this.cases = new Map(cases.map((item) => [item.id, item]));
        this.carried = byKey(earlier);
        this.trials = byKey(settled(earlier));
        this.reused = this.trials.size;
        this.anyAnswered = this.reused > 0;
        for (const trial of earlier)
            [trial, trial.overhead].forEach((spend) => {
                grading.budget.add(spend);
            });
        for (const trial of this.trials.values())
            if ((0,records_trial/* completed */.so)(trial))
                grading.budget.expect(trial);
    }
    /** `decide` is told when no more trials can be had, and must then decide. */
    async run(decide) {
        await this.runAll([...this.trials.values()].filter((trial) => this.storedReply(trial)));
        for (;;) {
            const step = decide([...this.trials.values()], false);
            if (!('more' in step))
                return { decision: step, cutShort: false };
            if (this.settings.grading.stopped)
                break;
            this.progress.confirming = step.more.every(({ id, trial }) => trial > (this.cases.get(id)?.planned ?? 0));
            await this.runAll(step.more);
        }
        const decision = decide([...new Map([...this.carried, ...this.trials]).values()], true);
        if ('more' in decision)
            throw new Error('the gate asked for trials after the run had stopped');
        return { decision, cutShort: true };
    }
    /** Each lane takes the next trial as soon as it is free, so a slow one holds up no other. */
    async runAll(wanted) {
        const { concurrency, grading } = this.settings;
        const queue = wanted.values();
        this.progress.total += wanted.length;
        const lane = async () => {
            for (const next of queue) {
                if (grading.stopped)
                    return;
                try {
                    await this.runOne(next);
                }
                catch (error) {
                    if (!(error instanceof Error && error.name === 'AbortError'))
                        grading.stop(`agent-evals itself failed: ${String(error)}`);
                }
            }
        };
        await Promise.all(Array.from({ length: Math.min(concurrency, wanted.length) }, lane));
    }
    /** The carried trial, whole, if only its judges have to be asked again. */
    storedReply(wanted) {
        const item = this.cases.get(wanted.id);
        if (!item || !this.carried.get((0,run_journal/* trialKey */.wK)(wanted))?.grades.some(({ pass }) => pass === null))
            return undefined;
        const stored = JSON.parse(this.settings.journal.lineOf(wanted) ?? '{}');
        return awaitsJudge(stored, item) ? stored : undefined;
    }
    async runOne({ id, trial }) {
        const { settings } = this;
        const item = this.cases.get(id);
        if (!item)
            throw new Error(`the gate asked for the unknown case ${id}`);
        const key = (0,run_journal/* trialKey */.wK)({ id, trial });
        const [earlier, stored] = [this.carried.get(key), this.storedReply({ id, trial })];
        const finished = stored ? await judgeAgain(item, stored, settings) : await runTrial(item, trial, settings);
        const wasted = earlier && !stored ? (0,records_trial/* spendOf */.Ii)([earlier]) : undefined;
        if (wasted && (wasted.tokens ?? wasted.cost) !== null)
            finished.overhead = (0,records_trial/* totalSpend */.JD)([wasted, finished.overhead]);
        const kept = settings.journal.add(settings.store(Object.assign({ schemaVersion: 1, id, trial, planned: trial <= item.planned }, finished)));
        this.trials.set(key, kept);
        this.count(kept, (0,records_trial/* completed */.so)(kept) || awaitsJudge(finished, item));
    }
    count({ status }, answered) {
        const { grading, suite, progress: show } = this.settings;
        const { progress } = this;
        progress.done++;
        if (status === 'fail')
            progress.failed++;
        if (status === 'error')
            progress.errors++;
        this.anyAnswered ||= answered;
        if (!this.anyAnswered && !suite.recorded && progress.done === FALSE_STARTS)
            grading.stop(`${FALSE_STARTS} trials crashed or ended in an error before any completed.`);
        show?.({ ...progress, ...grading.budget.spent });
    }
}

// EXTERNAL MODULE: ./src/run/stored-trial.ts
var stored_trial = __webpack_require__(55943);
// EXTERNAL MODULE: ./src/formats/unwrap.ts
var unwrap = __webpack_require__(41705);
// EXTERNAL MODULE: ./src/dataset/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/gate/advice.ts
var advice = __webpack_require__(65307);
// EXTERNAL MODULE: ./src/records/case.ts
var records_case = __webpack_require__(70804);
// EXTERNAL MODULE: ./src/records/thresholds.ts
var records_thresholds = __webpack_require__(56308);
// EXTERNAL MODULE: ./src/gate/noise.ts
var noise = __webpack_require__(11601);
;// CONCATENATED MODULE: ./src/gate/summary.ts




// Everything shown is from planned trials: cases are run again because they failed, so extra trials would bias a rate.
const passesOf = (series) => (0,gate_tracks/* plannedOf */.sb)(series).filter(Boolean).length;
/** Errors and trials that never ran stay in the denominator. */
const shownRate = (series) => passesOf(series) / series.track.item.planned;
function ratesOf({ members, compared }) {
    if (!members.length)
        return { cases: 0, passRate: null, interval: null, baselineRate: null };
    const passRate = (0,statistics/* mean */.i2)(members, shownRate);
    const rates = {
        cases: members.length,
        passRate,
        interval: (0,statistics/* wilson */.rF)(passRate, (0,statistics/* sum */.cz)(members, ({ track }) => track.item.planned)),
        baselineRate: null,
    };
    if (!compared.length)
        return rates;
    const differences = compared.map((series) => shownRate(series) - series.k / series.m);
    return {
        ...rates,
        baselineRate: (0,statistics/* mean */.i2)(compared, ({ k, m }) => k / m),
        compared: {
            cases: compared.length,
            passRate: (0,statistics/* mean */.i2)(compared, shownRate),
            change: (0,statistics/* mean */.i2)(differences, (d) => d),
            interval: (0,statistics/* changeInterval */.qq)(differences),
        },
    };
}
function summaryOf(tracks) {
    const all = tracks.flatMap((track) => (0,gate_tracks/* ranOf */.FX)(track));
    const planned = tracks.flatMap((track) => (0,gate_tracks/* ranOf */.FX)(track, track.item.planned));
    const counts = tracks.map(({ whole, item }) => [passesOf(whole), item.planned]);
    const curve = (chance) => Array.from({ length: tracks.length && (0,statistics/* least */.YG)(counts, ([, trials]) => trials) }, (_, j) => (0,statistics/* mean */.i2)(counts, ([passes, trials]) => chance(passes, trials, j + 1)));
    const passHatK = curve(statistics/* passHat */.pi);
    return {
        ...ratesOf((0,gate_groups/* seriesOf */.Lf)(tracks)),
        trials: planned.length,
        missingTrials: (0,statistics/* sum */.cz)(counts, ([, trials]) => trials) - planned.length,
        extraTrials: all.length - planned.length,
        errors: planned.filter(({ status }) => status === 'error').length,
        // Both are the pass rate at k = 1, and should not differ in the last digit.
        passAtK: [...passHatK.slice(0, 1), ...curve(statistics/* passAt */.Xz).slice(1)],
        passHatK,
        ...(0,records_trial/* spendOf */.Ii)(all),
    };
}

;// CONCATENATED MODULE: ./src/gate/figures.ts










/** For a case on which the rules gave no word. */
function changeOf({ compared, entry }) {
    if (!compared)
        return entry ? 'edited' : 'new';
    const outcomes = (0,gate_tracks/* graded */.wp)(compared, Infinity);
    if (outcomes.includes(true) && outcomes.includes(false))
        return 'flaky';
    return 5 * compared.k <= compared.m && (0,gate_tracks/* plannedOf */.sb)(compared).length > 0 && !outcomes.includes(false) ? 'fixed' : 'same';
}
/** The share of hard pairs with both sides right, trial by trial. */
function pairConsistency(tracks, cases) {
    const pairOf = ({ item }) => cases.get(item.id)?.pair ?? '';
    const pairs = (0,gate_groups/* sortedGroups */.YH)(tracks.filter(pairOf), pairOf).flatMap(([, sides]) => (sides.length > 1 ? [sides] : []));
    if (!pairs.length)
        return undefined;
    return (0,statistics/* mean */.i2)(pairs, (sides) => {
        const numbers = Array.from({ length: Math.min(...sides.map(({ item }) => item.planned)) }, (_, index) => index);
        return (0,statistics/* mean */.i2)(numbers, (index) => Number(sides.every(({ whole }) => whole.outcomes[index])));
    });
}
/** Each planned trial that gave a verdict on a skill counts once. */
function routing(tracks, cases) {
    const seen = tracks.flatMap((track) => (cases.get(track.item.id)?.graders ?? [])
        .filter(({ type }) => type === 'skill')
        .flatMap(({ name, not, options }) => (0,gate_tracks/* ranOf */.FX)(track, track.item.planned).flatMap((trial) => {
        const pass = (0,records_trial/* crashed */.zB)(trial) ? null : (trial.grades.find((grade) => grade.name === name)?.pass ?? null);
        return pass === null
            ? []
            : [{ skill: String(options.value), cell: not ? (pass ? 'tn' : 'fp') : pass ? 'tp' : 'fn' }];
    })));
    if (!seen.length)
        return undefined;
    const share = (part, rest) => (part + rest ? part / (part + rest) : null);
    return Object.fromEntries((0,gate_groups/* sortedGroups */.YH)(seen, ({ skill }) => skill).map(([skill, trials]) => {
        const [tp = 0, fp = 0, fn = 0, tn = 0] = ['tp', 'fp', 'fn', 'tn'].map((name) => trials.filter(({ cell }) => cell === name).length);
        return [skill, { tp, fp, fn, tn, precision: share(tp, fp), recall: share(tp, fn) }];
    }));
}
/** Categories with no weight share what the weights leave, by their number of cases. */
function weightedRate(categories, settings) {
    const weightOf = (name) => (0,json/* own */.ZV)(settings, name)?.weight;
    if (categories.every(([name]) => weightOf(name) === undefined))
        return undefined;
    const rest = Math.max(0, 1 - (0,statistics/* sum */.cz)(Object.values(settings), ({ weight }) => weight ?? 0));
    const unweighted = (0,statistics/* sum */.cz)(categories, ([name, { length }]) => (weightOf(name) === undefined ? length : 0));
    const parts = categories.map(([name, tracks]) => ({
        weight: weightOf(name) ?? (rest * tracks.length) / unweighted,
        rate: (0,statistics/* mean */.i2)(tracks, ({ whole }) => shownRate(whole)),
    }));
    const total = (0,statistics/* sum */.cz)(parts, ({ weight }) => weight);
    return total ? (0,statistics/* sum */.cz)(parts, ({ weight, rate }) => weight * rate) / total : undefined;
}
/** Every number that the reports show. */
function figuresOf(tracks, cases, thresholds, weights) {
    const everyday = tracks.filter(({ item }) => (0,records_case/* isEveryday */.A)(item));
    const shown = everyday.length ? everyday : tracks;
    const apart = (0,gate_groups/* sortedGroups */.YH)(tracks.filter(({ item }) => !(0,records_case/* isEveryday */.A)(item)), ({ item }) => item.bank);
    const categories = (0,gate_groups/* sortedGroups */.YH)(shown, ({ item }) => item.category);
    const suiteBounds = { floor: thresholds.floor, tolerance: thresholds.tolerance };
    const summary = summaryOf(shown);
    const detectable = (some, tolerance) => (0,noise/* noiseOf */.Y)(some.flatMap(({ compared, entry }) => (compared && entry ? [entry] : [])), tolerance)?.detectableDrop;
    return {
        summary: {
            ...summary,
            ...suiteBounds,
            ...(shown === tracks || !apart.length ? {} : (0,records_trial/* spendOf */.Ii)(tracks.flatMap((track) => (0,gate_tracks/* ranOf */.FX)(track)))),
            weightedRate: weightedRate(categories, weights),
            detectableDrop: detectable(shown, thresholds.tolerance),
        },
        categories: Object.fromEntries(categories.map(([name, members]) => {
            const bounds = (0,records_thresholds/* boundsOf */.BO)(thresholds.categories, name);
            return [
                name,
                {
                    ...(members.length === shown.length ? summary : summaryOf(members)),
                    ...bounds,
                    detectableDrop: detectable(members, bounds.tolerance),
                },
            ];
        })),
        criteria: Object.fromEntries((0,gate_groups/* criteriaOf */.pC)(shown).map(([name, series]) => [
            name,
            { ...ratesOf(series), ...((0,records_thresholds/* isGated */.m3)(thresholds, name) && (0,records_thresholds/* boundsOf */.BO)(thresholds.criteria, name)) },
        ])),
        banks: apart.length
            ? Object.fromEntries(apart.map(([bank, members]) => [bank, { ...summaryOf(members), ...(bank === 'holdout' && suiteBounds) }]))
            : undefined,
        pairConsistency: pairConsistency(tracks, cases),
        routing: routing(shown, cases),
        usage: (0,usage_rules/* usageOf */.Fs)(tracks),
    };
}

// EXTERNAL MODULE: ./src/graders/judging.ts
var judging = __webpack_require__(300);
// EXTERNAL MODULE: ./src/records/results.ts
var results = __webpack_require__(22280);
// EXTERNAL MODULE: ./src/suite/load.ts + 1 modules
var load = __webpack_require__(22905);
;// CONCATENATED MODULE: ./src/job/results.ts














const DAY_MS = 86_400_000;
const INPUT_CHARACTERS = 300;
function findingOf(error, root) {
    if (!(error instanceof errors/* ConfigError */.xL))
        return {
            rule: 'errors',
            level: 'error',
            subject: 'suite',
            message: `agent-evals itself failed: ${(0,errors/* messageOf */.bD)(error)}`,
        };
    const { rule, message, place } = error;
    return { rule, level: 'error', subject: rule, message, file: place && (0,load/* pathFrom */.Iw)(root, place.file), line: place?.line };
}
/** The results of a run that has not checked anything, and so is an error. */
function emptyResults({ suite, command }, startedAt, findings) {
    return {
        schemaVersion: 1,
        verdict: 'error',
        suite: { name: suite, path: suite },
        findings,
        improvements: [],
        summary: summaryOf([]),
        categories: {},
        criteria: {},
        run: {
            id: '',
            command,
            commit: null,
            startedAt: startedAt.toISOString(),
            seconds: (Date.now() - startedAt.getTime()) / 1000,
            complete: false,
            reusedTrials: 0,
            notes: [],
        },
        cases: [],
    };
}
function revisionsOf({ suite, head }, tracks) {
    const graders = suite.cases.flatMap((item) => item.graders);
    const names = (all) => (0,json/* distinct */.dM)(all).filter(Boolean).sort().join(', ') || null;
    return {
        agent: head.agent,
        model: names(tracks.flatMap((track) => (0,gate_tracks/* ranOf */.FX)(track).map(({ model }) => model))),
        judge: names(graders
            .filter(({ judged }) => judged)
            .map(({ options }) => (0,judging/* judgeModel */.fL)(suite.settings.judge, options.model)?.model)),
        graders: (0,json/* shortHash */.BC)((0,json/* distinct */.dM)(graders.map((0,manifest/* graderHasher */.V2)())).sort()),
        harness: results/* HARNESS_VERSION */.CM,
    };
}
const isHidden = ({ bank }, { revealHoldout }) => bank === 'holdout' && !revealHoldout;
function caseResults({ suite, options }, { tracks, changes }, cases, redact) {
    const files = new Map((0,json/* distinct */.dM)(suite.cases.map(({ file }) => file)).map((file) => [file, (0,load/* pathFrom */.Iw)(suite.root, file)]));
    return tracks.map((track) => {
        const { id, category, bank, hash, critical } = track.item;
        const hidden = isHidden(track.item, options);
        const item = hidden ? undefined : cases.get(id);
        const { compared, entry } = track;
        const uncompared = (0,gate_tracks/* uncomparedOf */.qj)(track);
        return {
            id,
            category,
            change: changes.get(track) ?? changeOf(track),
            bank,
            quick: item?.quick || undefined,
            critical: critical || undefined,
            quarantined: track.quarantined || undefined,
            hidden: hidden || undefined,
            file: item && files.get(item.file),
            line: item?.line,
            input: item && (0,records_text/* clip */.$Q)(redact((0,json/* asText */.e1)(item.input ?? item.turns?.join('\n'))), INPUT_CHARACTERS),
            baseline: compared && { passed: compared.k, trials: compared.m, tools: hidden ? undefined : entry?.tools },
            uncompared: uncompared.length ? uncompared : undefined,
            hash,
            graders: track.graders.map(({ name, key, required, safety }) => ({ name, key, required, safety })),
            trials: (0,gate_tracks/* ranOf */.FX)(track).map((trial) => Object.assign({}, trial, { id: undefined })),
        };
    });
}
/** An agent's own criteria are known only from its replies, so a misspelt one shows only after a full run. */
function unknownCriteria({ suite, thresholds, source, unselected }, tracks) {
    const named = Object.keys(thresholds.criteria).filter((name) => name !== '*');
    if (!named.length ||
        unselected.some(({ bank }) => bank === 'regression') ||
        !tracks.some((track) => (0,gate_tracks/* ranOf */.FX)(track).some(records_trial/* completed */.so)))
        return [];
    const known = (0,json/* distinct */.dM)([...suite.cases, ...tracks].flatMap(({ graders }) => graders.map(({ name }) => name))).filter((name) => name !== records_trial/* COMPLETED */.eJ);
    return named
        .filter((name) => !known.includes(name))
        .map((name) => findingOf(new errors/* ConfigError */.xL(`no grader or reply gives the criterion "${name}". ${(0,records_text/* suggestion */.h)(name, known)}`, source?.at(['criteria', name])), suite.root));
}
function drift({ dataset, suite }) {
    if (dataset.frozen !== 'drifted')
        return [];
    const file = (0,errors/* shownPath */.pS)((0,manifest/* manifestFile */.YE)(suite, dataset.version ?? ''));
    const message = `The dataset has drifted from its frozen version ${dataset.version ?? ''} (${file}). Raise \`dataset.version\` and run \`agent-evals freeze\`.`;
    return [{ rule: 'config', level: 'warn', subject: 'dataset', message }];
}
const MOST_WARNINGS = 10;
const suiteWarnings = ({ suite }) => suite.warnings.slice(0, MOST_WARNINGS).map(({ message, ...place }) => ({
    ...findingOf(new errors/* ConfigError */.xL(message, place), suite.root),
    level: 'warn',
}));
/** Reasoning, or a code fence where the exact text matters, that graders saw as part of the answer. */
function wrappedAnswers({ suite, cases }, tracks) {
    if (suite.settings.agent.unwrap !== undefined)
        return [];
    const exact = new Set(cases
        .filter(({ graders }) => graders.some(({ type }) => ['json', 'schema', 'equals'].includes(type)))
        .map(({ id }) => id));
    const wrapped = tracks.filter((track) => (0,gate_tracks/* ranOf */.FX)(track).some(({ output, status }) => typeof output === 'string' &&
        ((0,unwrap/* startsWithReasoning */.wd)(output) ||
            (status !== 'pass' && exact.has(track.item.id) && output.trimStart().startsWith('```')))));
    const message = `The answers to ${(0,records_text/* listed */.KE)(wrapped.map(({ item }) => item.id))} start with a reasoning block or a code fence, which was graded as part of the answer. Set \`agent.unwrap\` to true to drop it, or to false to keep it without this warning.`;
    return wrapped.length ? [{ rule: 'config', level: 'warn', subject: 'unwrap', message }] : [];
}
function resultsOf(plan, { decision, findings: ofRun, cutShort, reused }, startedAt, redact) {
    const { suite, options, comparison, dataset, thresholds, head } = plan;
    const { tracks, improvements } = decision;
    const { baseline } = comparison;
    const cases = new Map(plan.cases.map((item) => [item.id, item]));
    const revisions = revisionsOf(plan, tracks);
    const ageDays = baseline
        ? Math.max(0, Math.floor((startedAt.getTime() - Date.parse(baseline.recordedAt)) / DAY_MS))
        : 0;
    const gated = options.command === 'run' && !options.shard && !plan.skipped;
    const record = `agent-evals baseline ${(0,records_text/* shellWord */.r7)(options.suite)}`;
    const located = (finding) => {
        const item = finding.scope === 'case' ? cases.get(finding.subject) : undefined;
        return item && !isHidden(item, options)
            ? { ...finding, file: (0,load/* pathFrom */.Iw)(suite.root, item.file), line: item.line }
            : finding;
    };
    const stopExplained = ofRun.some(({ level }) => level === 'error');
    const order = { fail: 0, error: 1, warn: 2 };
    const findings = [
        ...ofRun,
        ...decision.findings.filter(({ rule }) => rule !== 'interrupted' || !stopExplained).map(located),
        ...(comparison.findings ?? []),
        ...(gated ? (0,advice/* droppedCriteria */.K)(tracks) : []),
        ...(gated && !cutShort ? unknownCriteria(plan, tracks) : []),
        ...(gated && baseline
            ? (0,advice/* baselineAdvice */.Cj)(tracks, { baseline, ageDays, dataset: dataset.sha256, cases: suite.cases, revisions, record })
            : []),
        ...drift(plan),
        ...suiteWarnings(plan),
        ...wrappedAnswers(plan, tracks),
    ]
        .map((finding) => ({ ...finding, message: redact(finding.message) }))
        .sort((a, b) => order[a.level] - order[b.level]);
    const verdict = verdictOf(findings, improvements, thresholds);
    const empty = emptyResults(options, startedAt, findings);
    return {
        ...empty,
        verdict: verdict !== 'pass' ? verdict : plan.skipped ? 'skipped' : options.shard ? 'inconclusive' : 'pass',
        suite: { name: suite.name, path: options.suite },
        improvements,
        ...figuresOf(tracks, cases, thresholds, suite.settings.categories),
        dataset,
        baseline: baseline && {
            source: comparison.source,
            commit: baseline.commit,
            recordedAt: baseline.recordedAt,
            ageDays,
        },
        accepted: comparison.accepted,
        revisions,
        run: {
            ...empty.run,
            id: head.id,
            mode: thresholds.mode,
            subset: head.selection.subset ?? (head.selection.cases ? undefined : 'full'),
            shard: options.shard && `${options.shard.index}/${options.shard.of}`,
            commit: suite.commit,
            complete: !cutShort && !plan.skipped,
            reusedTrials: reused,
            notes: plan.notes,
        },
        cases: caseResults(plan, decision, cases, redact),
    };
}

;// CONCATENATED MODULE: ./src/job/execute.ts










const mixed = {
    rule: 'config',
    level: 'warn',
    subject: 'resume',
    message: 'Files have changed since the reused trials ran, so this run mixes two versions of the agent. Run without `--resume` to test the present one alone.',
};
async function openJournal({ options, head, cases }, { say }) {
    const { out, resume = [] } = options;
    const aside = resume.some((folder) => (0,errors/* shownPath */.pS)(folder) === (0,errors/* shownPath */.pS)(out)) ? undefined : (0,run_journal/* setAside */.Fi)(out);
    if (aside) {
        const command = `agent-evals ${options.command} ${(0,records_text/* shellWord */.r7)(options.suite)} --resume ${(0,records_text/* shellWord */.r7)((0,errors/* shownPath */.pS)(aside))}`;
        say?.(`The last run here did not finish, and its trials were moved aside. To go on with it: ${command}`);
    }
    const journal = new run_journal/* Journal */.CQ(out, head);
    const byId = new Map(cases.map((item) => [item.id, item]));
    await carryOver(resume, journal, (trial) => {
        const item = byId.get(trial.id);
        // A baseline holds planned trials only: extra ones were run because of how the first went.
        if (!item || (options.command === 'baseline' && !trial.planned))
            return undefined;
        return { ...(isHidden(item, options) ? (0,stored_trial/* withheld */.uN)(trial) : trial), planned: trial.trial <= item.planned };
    });
    journal.begin();
    return journal;
}
/** Runs a plan's trials. Everything that can be found wrong without a paid call is found before the journal is touched. */
async function execute(plan, agent, watcher, redact) {
    const { suite, options, cases, thresholds, comparison, unselected } = plan;
    const concurrency = options.concurrency ?? suite.settings.concurrency;
    const grading = new run_grading/* Grading */.N(suite, new budget/* Budget */._(plan.caps), watcher.signal, concurrency);
    try {
        await grading.check(cases.flatMap(({ graders }) => graders));
        const edited = (options.resume ?? []).filter((folder) => checkResumable(folder, plan.head));
        const journal = await openJournal(plan, watcher);
        const hidden = new Set(cases.filter((item) => isHidden(item, options)).map(({ id }) => id));
        const store = (trial) => (0,stored_trial/* redacted */.pc)(hidden.has(trial.id) ? (0,stored_trial/* withheld */.uN)(trial) : trial, redact);
        const runner = new Runner({
            suite,
            agent,
            grading,
            cases,
            concurrency,
            journal,
            store,
            progress: watcher.progress,
        });
        if (runner.reused)
            plan.notes.push(`${(0,records_text/* count */.U9)(runner.reused, 'finished trial')} reused from an earlier attempt or a shard, and not paid for again.`);
        const rules = options.command === 'run' && !options.shard ? gate : plannedOnly;
        const picked = plan.head.selection.cases !== undefined;
        const decide = (trials, stopped) => rules({
            cases,
            trials,
            baseline: comparison.baseline,
            thresholds,
            unselected,
            picked,
            supply: stopped ? 'stopped' : suite.recorded ? 'fixed' : 'open',
        });
        const { decision, cutShort } = await runner.run(decide);
        const findings = [...grading.stopFindings(cutShort), ...(edited.length && runner.reused ? [mixed] : [])];
        return {
            decision,
            findings,
            cutShort: cutShort || watcher.signal.aborted || grading.stoppedBy !== undefined,
            reused: runner.reused,
            journal,
        };
    }
    finally {
        grading.close();
    }
}

;// CONCATENATED MODULE: ./src/job/history.ts


const MOST_POINTS = 50;
/** The baseline's pass rate at each commit that changed it, oldest first. A one-commit checkout has no history. */
function historyOf(baselineFile) {
    const [folder, name] = [(0,external_node_path_.dirname)(baselineFile), (0,external_node_path_.basename)(baselineFile)];
    const commits = [
        ...((0,git/* git */.$Y)(['log', `-${MOST_POINTS}`, '--format=%H %cs', '--', name], folder) ?? '').matchAll(/(\w+) (\S+)/g),
    ];
    if (commits.length < 2)
        return [];
    const found = (0,git/* git */.$Y)([
        'grep',
        '--no-color',
        '--no-line-number',
        '-e',
        '^ *"passRate": ',
        ...commits.map(([, commit = '']) => commit),
        '--',
        name,
    ], folder) ?? '';
    const rates = new Map([...found.matchAll(/^(\w+):.*"passRate": ([\d.]+)/gm)].map(([, commit, rate]) => [commit, Number(rate)]));
    return commits.reverse().flatMap(([, commit = '', date = '']) => {
        const passRate = rates.get(commit);
        return passRate === undefined ? [] : [{ commit, date, passRate }];
    });
}

// EXTERNAL MODULE: ./src/job/outputs.ts + 6 modules
var outputs = __webpack_require__(65273);
// EXTERNAL MODULE: ./src/job/plan.ts
var job_plan = __webpack_require__(32876);
// EXTERNAL MODULE: ./src/job/record.ts + 1 modules
var job_record = __webpack_require__(31799);
;// CONCATENATED MODULE: ./src/job/evaluate.ts












const unfinished = {
    rule: 'interrupted',
    level: 'error',
    subject: 'suite',
    message: 'The run was killed before it could finish, or is still going.',
};
function withBaseline(plan, results) {
    if (plan.options.command !== 'baseline' || plan.options.shard || results.verdict !== 'pass')
        return results;
    const { note, findings } = (0,job_record/* recordBaseline */.V)(plan, [results]);
    return {
        ...results,
        findings: [...results.findings, ...findings],
        run: { ...results.run, notes: [note, ...results.run.notes] },
    };
}
/** A whole `run` or `baseline`. However it ends, even by a kill, `out` holds results that say so. */
async function evaluate(start, host) {
    const startedAt = new Date();
    const { setting } = host;
    // An earlier run's pass must not be left standing for this one.
    (0,outputs/* writeOutputs */.K)(start.out, emptyResults(start, startedAt, [unfinished]), { setting });
    let plan;
    let agent;
    let journal;
    let results;
    try {
        const options = { ...(await host.options()), ...start };
        const project = (0,job_plan/* openProject */.U8)(options);
        // A worker starts up while the rest is planned. Other kinds wait, as a change that is skipped needs no key.
        if ((0,suite/* targetOf */.$r)(project.suite.settings.agent))
            agent = (0,open_agent/* openAgent */.Q)(project.suite);
        plan = await (0,job_plan/* planJob */.b1)(options, project, host.compare);
        const redact = (0,run_redact/* redactor */.$)(plan.suite);
        if (plan.skipped) {
            const decision = ungated({ cases: [], trials: [], thresholds: plan.thresholds, supply: 'stopped' });
            results = resultsOf(plan, { decision, findings: [], cutShort: false, reused: 0 }, startedAt, redact);
        }
        else {
            host.planned?.(plan);
            const ending = await execute(plan, (agent ??= (0,open_agent/* openAgent */.Q)(plan.suite)), host, redact);
            ({ journal } = ending);
            results = resultsOf(plan, ending, startedAt, redact);
            results = withBaseline(plan, results);
        }
    }
    catch (error) {
        const finding = host.signal.aborted
            ? { ...unfinished, message: 'The run was cancelled before its first trial.' }
            : findingOf(error, (0,git/* checkoutOf */.o5)('.').root);
        results ??= emptyResults(start, startedAt, []);
        results = {
            ...results,
            verdict: 'error',
            suite: { name: plan?.suite.name ?? start.suite, path: start.suite },
            findings: [(0,run_redact/* redactor */.$)(plan?.suite)(finding), ...results.findings],
        };
    }
    finally {
        agent?.close();
    }
    (0,outputs/* writeOutputs */.K)(start.out, results, {
        setting,
        journal,
        history: plan?.comparison.baseline && historyOf(plan.baselineFile),
    });
    const paidFor = results.cases.some(({ trials }) => trials.some((trial) => (0,records_trial/* completed */.so)(trial) || trial.output !== undefined));
    journal?.mark(!paidFor || (results.run.complete && results.verdict !== 'error' && !results.run.shard));
    journal?.close();
    return { results, plan };
}


/***/ }),

/***/ 45089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ readFigures)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _records_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70804);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32275);
/* harmony import */ var _records_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77112);
/* harmony import */ var _records_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19758);





const figure = (schema) => zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .trim()
    .regex(/^\$?(\d+|\d{1,3}([,_]\d{3})+)?(\.\d+)?(e\d+)?$/, 'write a plain number, such as 200000 or 2.5')
    .transform((text) => Number(text.replace(/[$,_]/g, '')))
    .pipe(schema);
const shard = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^\d+\/\d+$/, 'write it as I/N, such as 2/3')
    .transform((text) => ({ index: parseInt(text), of: Number(text.split('/')[1]) }))
    .refine(({ index, of }) => index >= 1 && index <= of, 'I counts from 1 to N');
const written = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    trials: figure(_records_case_js__WEBPACK_IMPORTED_MODULE_0__/* .trialCount */ .Gz),
    concurrency: figure(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1).max(_records_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.concurrency)),
    'token-budget': figure(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive()),
    'cost-budget': figure(zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().positive()),
    shard,
})
    .partial();
/** Reads the settings that arrive as text. They are read inside the job, so that a bad one still leaves a results.json. */
function readFigures(values) {
    const { 'token-budget': tokenBudget, 'cost-budget': costBudget, ...rest } = (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .parseOr */ .ZW)(written, values, (message) => new _records_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(message));
    return { ...rest, tokenBudget, costBudget };
}


/***/ }),

/***/ 65273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ outputFiles),
  K: () => (/* binding */ writeOutputs)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/records/json.ts
var json = __webpack_require__(34638);
// EXTERNAL MODULE: ./src/records/limits.ts
var limits = __webpack_require__(77112);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/facts.ts
var facts = __webpack_require__(51349);
// EXTERNAL MODULE: ./src/records/text.ts
var records_text = __webpack_require__(55907);
;// CONCATENATED MODULE: ./src/report/html-charts.ts


const at = (share) => `${(share * 100).toFixed(2)}%`;
function plot({ rates: { passRate, interval, baselineRate, floor } }) {
    const [low = 0, high = 0] = interval ?? [];
    const label = `${(0,records_text/* percent */.KN)(passRate ?? 0)}, with a 95% interval from ${(0,records_text/* percent */.KN)(low)} to ${(0,records_text/* percent */.KN)(high)}`;
    return `<svg class="plot" role="img" aria-label="${label}"><title>${label}</title>
<line class="axis" x1="0" x2="100%" y1="12" y2="12"/><line class="interval" x1="${at(low)}" x2="${at(high)}" y1="12" y2="12"/>
${floor ? `<line class="floor" x1="${at(floor)}" x2="${at(floor)}" y1="1" y2="23"/>` : ''}
${baselineRate === null ? '' : `<circle class="before" cx="${at(baselineRate)}" cy="12" r="8"/>`}<circle class="now" cx="${at(passRate ?? 0)}" cy="12" r="4.5"/></svg>`;
}
/** A table of rates, each drawn on a scale from 0 to 100% with its interval, baseline and floor. */
function rateChart(title, rows) {
    if (!rows.length)
        return '';
    const body = rows.map((row) => `<tr><th scope="row">${(0,report_escape/* markup */.PT)(row.name)} <span class="quiet">(${(0,records_text/* number */.ai)(row.rates.cases)})</span></th><td class="wide">${plot(row)}</td>${[...row.cells, row.icon].map((cell) => `<td>${cell}</td>`).join('')}</tr>`);
    const scale = '<th class="wide"><span class="scale"><span>0%</span><span>50%</span><span>100%</span></span></th>';
    return `<div class="scroll"><table class="rates"><thead><tr><th>${title}</th>${scale}<th>Baseline</th><th>This run</th><th>Change</th><th>Floor</th><td></td></tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}
const legend = `<p class="legend quiet"><span><svg><line class="interval" x1="2" x2="22" y1="12" y2="12"/><circle class="now" cx="12" cy="12" r="4.5"/></svg>this run, with its 95% interval</span>
<span><svg><circle class="before" cx="12" cy="12" r="8"/></svg>baseline</span><span><svg><line class="floor" x1="12" x2="12" y1="1" y2="23"/></svg>floor</span></p>`;
function trendChart(history) {
    const [first, last] = [history[0], history.at(-1)];
    if (!first || !last || first === last)
        return '';
    const lowest = Math.max(0, Math.floor(Math.min(...history.map(({ passRate }) => passRate)) * 10 - 0.5) / 10);
    const x = (index) => (45 + (index * 540) / (history.length - 1)).toFixed(1);
    const y = (rate) => (110 - (100 * (rate - lowest)) / (1 - lowest)).toFixed(1);
    const rule = (rate) => `<line class="axis" x1="45" x2="585" y1="${y(rate)}" y2="${y(rate)}"/><text x="38" y="${y(rate)}" dy="4" text-anchor="end">${(0,records_text/* percent */.KN)(rate)}</text>`;
    const dots = history.map(({ commit, date, passRate }, index) => `<circle class="now" cx="${x(index)}" cy="${y(passRate)}" r="4"><title>${(0,report_escape/* markup */.PT)(`${date}, ${commit.slice(0, 7)}: ${(0,records_text/* percent */.KN)(passRate)}`)}</title></circle>`);
    return `<h2>The baseline over ${history.length} commits</h2><svg class="trend" viewBox="0 0 600 135" role="img" aria-label="From ${(0,records_text/* percent */.KN)(first.passRate)} to ${(0,records_text/* percent */.KN)(last.passRate)}">${rule(1)}${rule(lowest)}
<polyline points="${history.map(({ passRate }, index) => `${x(index)},${y(passRate)}`).join(' ')}"/>${dots.join('')}
<text x="45" y="130">${(0,report_escape/* markup */.PT)(first.date)}</text><text x="585" y="130" text-anchor="end">${(0,report_escape/* markup */.PT)(last.date)}</text></svg>`;
}

;// CONCATENATED MODULE: ./src/report/html-grid.ts
/** Runs in the browser, as the functions in html-trial.ts do: the filters, the search and the grid of trials. */
function caseBrowser(el, view) {
    const PAGE = 100;
    const part = (id) => document.getElementById(id);
    const cases = JSON.parse(part('cases').textContent);
    const transcripts = new Map(JSON.parse(part('transcripts').textContent).map((trial) => [`${trial.trial} ${trial.id}`, trial]));
    const filters = {
        All: () => true,
        Broke: ({ change }) => change === 'broke' || change === 'suspect',
        Failing: ({ trials }) => /f/i.test(trials),
        Flaky: ({ trials }) => /p/i.test(trials) && /f/i.test(trials),
        Fixed: ({ change }) => change === 'fixed',
        Errors: ({ trials }) => /e/i.test(trials),
    };
    const kinds = { p: ['pass', '✓'], f: ['fail', '✗'], e: ['error', '!'] };
    const search = part('search');
    const searchable = new Map();
    let [filter, matching, shown] = ['All', cases, 0];
    const textOf = (item) => {
        const text = searchable.get(item) ??
            JSON.stringify([
                item,
                Array.from(item.trials, (_, index) => transcripts.get(`${index + 1} ${item.id}`)),
            ]).toLowerCase();
        searchable.set(item, text);
        return text;
    };
    const trialButton = (item, letter, number) => {
        const [status, sign] = kinds[letter.toLowerCase()] ?? [];
        if (!status)
            return undefined;
        const button = el('button', `trial ${status} ${letter === letter.toLowerCase() ? 'extra' : ''}`, el('span', '', sign));
        button.ariaLabel = button.title = `${item.id}, trial ${number}: ${status}`;
        button.onclick = () => {
            document.querySelector('[aria-current]')?.removeAttribute('aria-current');
            button.ariaCurrent = 'true';
            part('detail').replaceChildren(el('div', '', view(el, item, number, transcripts.get(`${number} ${item.id}`))));
        };
        return button;
    };
    const showMore = () => {
        const rows = matching.slice(shown, (shown += PAGE)).map((item) => {
            const trials = Array.from(item.trials, (letter, index) => trialButton(item, letter, index + 1));
            return el('tr', '', el('th', '', item.id), el('td', item.change, item.change), el('td', '', item.before ?? '–'), el('td', '', trials));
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
        return [name, button];
    });
    function refresh(chosen = filter) {
        filter = chosen;
        const query = JSON.stringify(search.value.trim().toLowerCase()).slice(1, -1);
        matching = cases.filter((item) => filters[filter]?.(item) && (!query || textOf(item).includes(query)));
        for (const [name, button] of buttons)
            button.ariaPressed = String(name === filter);
        shown = 0;
        part('grid').replaceChildren();
        part('detail').replaceChildren();
        showMore();
        const row = part('grid').firstElementChild;
        (row?.querySelector('.trial:not(.pass)') ?? row?.querySelector('.trial'))?.click();
    }
    part('grid').onkeydown = (event) => {
        const from = event.target;
        const row = from.closest('tr');
        const moves = {
            ArrowLeft: from.previousElementSibling,
            ArrowRight: from.nextElementSibling,
            ArrowUp: row?.previousElementSibling?.querySelector('.trial'),
            ArrowDown: row?.nextElementSibling?.querySelector('.trial'),
        };
        const to = moves[event.key];
        if (!(to instanceof HTMLElement))
            return;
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
}

;// CONCATENATED MODULE: ./src/report/html-style.ts
const style = `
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

;// CONCATENATED MODULE: ./src/report/html-trial.ts
function html_trial_element(tag, className, ...children) {
    const node = document.createElement(tag);
    if (className)
        node.className = className;
    const add = (child) => {
        if (Array.isArray(child))
            child.forEach(add);
        else if (child)
            node.append(child);
    };
    add(children);
    return node;
}
function trialView(el, item, number, trial) {
    const text = (value, indent = 2) => typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value, null, indent);
    const block = (value) => text(value) !== '' && el('pre', '', text(value));
    const section = (title, ...body) => {
        const content = el('div', '', body);
        return content.hasChildNodes() && [el('h4', '', title), content];
    };
    const folded = (title, className, ...body) => el('details', '', el('summary', className, title), body);
    const paths = (before, now) => {
        const rows = Array.from({ length: Math.max(before.length, now.length) }, (_, index) => [before[index], now[index]]);
        const fork = rows.findIndex(([a, b]) => a !== b);
        const cells = (names, index) => names.map((name) => el('td', '', index === fork ? el('mark', '', name ?? 'ended') : name));
        const header = el('thead', '', el('tr', '', el('th', '', 'Baseline'), el('th', '', 'This trial')));
        return (rows.length > 0 &&
            el('table', 'paths', header, el('tbody', '', rows.map((names, index) => el('tr', '', cells(names, index))))));
    };
    const message = (raw) => {
        const { role, type, content, tool_calls: calls } = Object(raw);
        const parts = [content ?? (calls ? [] : raw), calls ?? []].flat().map((part) => {
            const { text: words, function: call } = Object(part);
            return block(words ?? (call ? `→ ${call.name}(${call.arguments})` : part));
        });
        const who = text(role ?? type);
        return who === 'system' || who === 'tool'
            ? folded(`${who}: ${text(content, 0).slice(0, 200)}`, 'quiet', parts)
            : [el('p', 'quiet', who), parts];
    };
    const diff = (patch) => el('pre', '', patch
        .split('\n')
        .map((line) => el('div', line.startsWith('+') ? 'pass' : line.startsWith('-') ? 'fail' : '', line || ' ')));
    const head = [
        el('h3', '', `${item.id} · trial ${number}`),
        el('p', 'quiet', [item.category, item.place].filter(Boolean).join(' · ')),
    ];
    if (!trial)
        return [
            head,
            section('What failed', block(item.why)),
            section('Input', block(item.input)),
            el('p', 'quiet', 'This transcript did not fit in the page. trials.jsonl has it.'),
        ];
    const { reply, status, grades } = trial;
    const usage = [
        `${trial.seconds} s`,
        trial.tokens !== null && `${trial.tokens} tokens`,
        trial.model,
        !trial.planned && 'run to confirm',
    ]
        .filter(Boolean)
        .join(' · ');
    return [
        head,
        el('p', '', el('strong', status, status), ` · ${usage}`),
        section('Error', block(trial.error)),
        section('Grades', grades.map(({ name, pass, reason, step }) => el('p', '', el('strong', pass ? 'pass' : pass === null ? 'error' : 'fail', `${pass ? '✓' : pass === null ? '!' : '✗'} ${name}`), step && ` at ${step}`, reason && `: ${reason}`.split(/`([^`]+)`/).map((part, index) => (index % 2 ? el('code', '', part) : part))))),
        section('Tool path', item.path &&
            status !== 'pass' &&
            reply?.toolCalls &&
            paths(item.path, reply.toolCalls.map(({ name }) => name))),
        section('Input', block(item.input)),
        section('Output', block(reply?.output)),
        section('Tool calls', reply?.toolCalls?.map(({ name, args, result, error }) => folded(`${name}(${text(args, 0).slice(0, 200)})`, error ? 'fail' : '', block(args), block(error ?? result)))),
        section('Steps', reply?.steps?.map(({ agent, ...step }) => folded(`${agent}: ${text(step.output, 0).slice(0, 200)}`, '', block(step)))),
        section('Diff', trial.diff && diff(trial.diff)),
        section('Conversation', reply?.messages?.map(message)),
        section('Context', reply?.context?.map(block)),
        section('State', block(reply?.state)),
        section('Log', block(trial.log)),
    ];
}

// EXTERNAL MODULE: ./src/report/culprits.ts
var report_culprits = __webpack_require__(9108);
// EXTERNAL MODULE: ./src/report/rate-rows.ts
var rate_rows = __webpack_require__(80170);
// EXTERNAL MODULE: ./src/report/story.ts
var story = __webpack_require__(76363);
;// CONCATENATED MODULE: ./src/report/html.ts










const MOST_FINDINGS = 30;
const MOST_RATES = 200;
const rich = (text) => (0,report_escape/* withCode */.SM)(text, report_escape/* markup */.PT, (code) => `<code>${(0,report_escape/* markup */.PT)(code)}</code>`);
const inScript = (json) => json.replaceAll('<', '\\u003c');
const definitions = (facts) => `<dl>${facts.map(([label, value]) => `<dt>${label}</dt><dd>${rich(value)}</dd>`).join('')}</dl>`;
function pageCase(item) {
    const { id, category, change, input, file, line, baseline, trials } = item;
    const letters = trials.reduce((all, { trial, status, planned }) => all.padEnd(trial - 1) + (planned ? status.toUpperCase() : status).charAt(0), '');
    return {
        id,
        category,
        change,
        input,
        place: file && `${file}:${line ?? 1}`,
        before: baseline && (0,report_culprits/* baselineTally */.WG)(item),
        path: baseline?.tools,
        why: (0,report_culprits/* whatFailed */.kU)(item) || undefined,
        trials: letters,
    };
}
function overview(results, culprits) {
    const { verdict, suite, findings, improvements, run } = results;
    const lines = [
        ...findings.slice(0, MOST_FINDINGS).map(({ level, message }) => `${story/* levelIcons */.hc[level]} ${rich(message)}`),
        ...(findings.length > MOST_FINDINGS
            ? [`${findings.length - MOST_FINDINGS} more findings are in results.json.`]
            : []),
        ...improvements.map((improvement) => `📈 Better: ${rich(improvement)}.`),
    ];
    const criteria = (0,rate_rows/* criterionRows */.l)(results).slice(0, MOST_RATES);
    const [gated, byCriterion] = [
        criteria.some(({ rates }) => rates.tolerance !== undefined),
        rateChart('Criterion', criteria),
    ];
    const cells = (tag, row) => `<tr>${row.map((cell) => `<${tag}>${(0,report_escape/* markup */.PT)(cell)}</${tag}>`).join('')}</tr>`;
    return `<h1>${story/* icons */.Pt[verdict]} ${(0,report_escape/* markup */.PT)(`${suite.name}: ${(0,story/* headline */.Pl)(results)}`)}</h1>
<ul class="findings">${lines.map((line) => `<li>${line}</li>`).join('')}</ul>
${culprits.length ? `<p>Reproduce: <code>${(0,report_escape/* markup */.PT)((0,report_culprits/* reproduce */.CC)(results, culprits))}</code></p>` : ''}
${[...(0,story/* nextSteps */.Zn)(results), ...run.notes].map((step) => `<p class="quiet">${rich(step)}</p>`).join('')}
${rateChart('Category', (0,rate_rows/* categoryRows */.w)(results).slice(0, MOST_RATES))}${gated ? byCriterion : ''}${results.summary.cases ? legend : ''}
${!gated && criteria.length > 1 ? `<details><summary>Criteria</summary>${byCriterion}</details>` : ''}
${results.routing
        ? `<table class="rates"><thead>${cells('th', facts/* routingHeader */.AF)}</thead>${(0,facts/* routingRows */.M9)(results)
            .map((row) => cells('td', row))
            .join('')}</table>`
        : ''}
${definitions((0,facts/* scoreFacts */.K8)(results))}`;
}
const browser = `<h2>Cases</h2>
<div id="filters"><input id="search" type="search" aria-label="Search" placeholder="Search ids, inputs and transcripts"><span id="count" class="quiet" role="status"></span></div>
<div id="browser"><div><table><thead><tr><th>Case</th><th>Change</th><th>Baseline</th><th>Trials (outlined: run to confirm)</th></tr></thead><tbody id="grid"></tbody></table>
<button id="more">Show more</button></div><section id="detail" tabindex="0" aria-label="The chosen trial"></section></div>`;
/** One file that needs no network. `transcripts` are lines of the journal. */
function* htmlReport(results, transcripts, history) {
    const { culprits, folded } = (0,report_culprits/* sortCases */.mN)(results);
    const script = `(${String(caseBrowser)})(${String(html_trial_element)}, ${String(trialView)})`;
    const cases = new Set([
        ...culprits,
        ...folded.flatMap(([, some]) => some),
        ...results.cases.filter(({ hidden }) => !hidden),
    ]);
    yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${(0,external_node_crypto_.hash)('sha256', script, 'base64')}'">
<title>${(0,report_escape/* markup */.PT)(`${results.suite.name}: ${results.verdict}`)}</title><style>${style}</style></head>
<body><main>${overview(results, culprits)}${cases.size ? browser : ''}${trendChart(history)}
${results.dataset ? `<h2>About this run</h2>${definitions([...(0,facts/* usageFacts */.fC)(results), ...(0,facts/* aboutFacts */.x8)(results)])}` : ''}</main>\n`;
    if (cases.size) {
        let comma = '';
        yield '<script type="application/json" id="cases">[';
        for (const item of cases) {
            yield comma + inScript(JSON.stringify(pageCase(item)));
            comma = ',\n';
        }
        comma = '';
        yield ']</script>\n<script type="application/json" id="transcripts">[';
        for (const line of transcripts) {
            yield comma + inScript(line);
            comma = ',\n';
        }
        yield `]</script>\n<script>${script}</script>\n`;
    }
    yield '</body></html>\n';
}

// EXTERNAL MODULE: ./src/records/results.ts
var records_results = __webpack_require__(22280);
;// CONCATENATED MODULE: ./src/report/junit.ts





/**
 * One test for the verdict and one for each case. Other CI systems go red on any failed test, so a case fails here only
 * if it is what makes the run red; one that merely did not pass is skipped, with the reason.
 */
function* junitReport(results) {
    const { verdict, suite, findings, run } = results;
    const { blamed } = (0,report_culprits/* sortCases */.mN)(results);
    const cases = results.cases.filter(({ hidden }) => !hidden);
    const code = records_results/* exitCodes */.hS[verdict];
    const passed = ({ trials }) => trials.length > 0 && trials.every(({ status }) => status === 'pass');
    const skipped = cases.filter((item) => !blamed.has(item) && !passed(item)).length;
    const totals = `name="${(0,report_escape/* markup */.PT)(suite.name)}" tests="${cases.length + 1}" failures="${blamed.size + Number(code === 1)}" errors="${Number(code === 2)}" skipped="${skipped}" time="${run.seconds}"`;
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n<testsuite ${totals}>\n<properties>\n`;
    for (const [label, value] of (0,facts/* aboutFacts */.x8)(results))
        yield `<property name="${(0,report_escape/* markup */.PT)(label)}" value="${(0,report_escape/* markup */.PT)(value)}"/>\n`;
    const tag = code === 1 ? 'failure' : 'error';
    const told = `<${tag} message="${(0,report_escape/* markup */.PT)((0,story/* headline */.Pl)(results))}">${(0,report_escape/* markup */.PT)(findings.map(({ message }) => message).join('\n'))}</${tag}>`;
    yield `</properties>\n<testcase classname="agent-evals" name="verdict">${code ? told : ''}</testcase>\n`;
    for (const item of cases) {
        const seconds = item.trials.reduce((total, trial) => total + trial.seconds, 0);
        const why = () => (0,report_escape/* markup */.PT)(item.trials.length ? `${item.change}, passed ${(0,report_culprits/* tally */.N4)(item)}: ${(0,report_culprits/* whatFailed */.kU)(item)}` : 'not run');
        const body = passed(item) ? '' : `<${blamed.has(item) ? 'failure' : 'skipped'} message="${why()}"/>`;
        yield `<testcase classname="${(0,report_escape/* markup */.PT)(item.category)}" name="${(0,report_escape/* markup */.PT)(item.id)}" file="${(0,report_escape/* markup */.PT)(item.file ?? '')}" line="${item.line ?? 1}" time="${seconds.toFixed(3)}">${body}</testcase>\n`;
    }
    yield '</testsuite>\n</testsuites>\n';
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/run/write-whole.ts
var write_whole = __webpack_require__(37448);
;// CONCATENATED MODULE: ./src/job/outputs.ts







const outputFiles = { results: 'results.json', markdown: 'report.md', html: 'report.html', junit: 'junit.xml' };
/** Journal lines up to the stated size: the first failure of each case, then other failures, then passes. */
function* transcripts({ cases }, journal) {
    let room = limits/* limits */.F.transcriptBytes;
    const shown = cases
        .filter(({ hidden }) => !hidden)
        .sort((a, b) => Number(b.change === 'broke') - Number(a.change === 'broke'));
    for (const wanted of [0, 1, 2]) {
        for (const { id, trials } of shown) {
            const first = trials.find(({ status }) => status !== 'pass');
            for (const each of trials) {
                const rank = each === first ? 0 : each.status === 'pass' ? 2 : 1;
                const line = rank === wanted ? journal?.lineOf({ id, trial: each.trial }, room) : undefined;
                if (line === undefined)
                    continue;
                room -= Buffer.byteLength(line);
                yield line;
            }
        }
    }
}
/** results.json goes first, so that nothing that a report does can cost it. */
function writeOutputs(out, results, extras) {
    (0,write_whole/* writeWhole */.f)((0,external_node_path_.join)(out, outputFiles.results), (0,json/* caseLines */.mA)(results));
    (0,write_whole/* writeWhole */.f)((0,external_node_path_.join)(out, outputFiles.markdown), [(0,markdown/* markdownReport */.q)(results, extras.setting)]);
    (0,write_whole/* writeWhole */.f)((0,external_node_path_.join)(out, outputFiles.junit), junitReport(results));
    (0,write_whole/* writeWhole */.f)((0,external_node_path_.join)(out, outputFiles.html), htmlReport(results, transcripts(results, extras.journal), extras.history ?? []));
}


/***/ }),

/***/ 32876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qe: () => (/* binding */ noSuchBaseline),
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   b1: () => (/* binding */ planJob),
/* harmony export */   vH: () => (/* binding */ localComparison)
/* harmony export */ });
/* unused harmony export BASELINE_TRIALS */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _dataset_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68443);
/* harmony import */ var _gate_tracks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71979);
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90033);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32275);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34638);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55907);
/* harmony import */ var _run_journal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63066);
/* harmony import */ var _suite_fingerprint_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43628);
/* harmony import */ var _suite_load_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(22905);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(25770);
/* harmony import */ var _suite_stored_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(75849);
/* harmony import */ var _suite_thresholds_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(86126);
/* harmony import */ var _suite_touched_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(70914);
/* harmony import */ var _open_suite_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(71978);

















const BASELINE_TRIALS = 10;
function openProject(options) {
    const suite = (0,_open_suite_js__WEBPACK_IMPORTED_MODULE_16__.openSuite)(options.suite);
    const thresholdsFile = options.thresholds ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(options.thresholds) : (0,_suite_load_js__WEBPACK_IMPORTED_MODULE_11__/* .firstExisting */ .IP)(suite.folder, 'thresholds');
    const baselineFile = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(options.baseline ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(suite.folder, 'baseline.json'));
    return {
        suite,
        ...(0,_suite_thresholds_js__WEBPACK_IMPORTED_MODULE_14__/* .loadThresholds */ .H)(thresholdsFile, suite),
        thresholdsFile,
        baselineFile,
        baselineGiven: options.baseline !== undefined,
    };
}
const noSuchBaseline = (file) => new _records_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ConfigError */ .xL('there is no such baseline. Mend the path, or record it with `agent-evals baseline`.', { file }, 'baseline');
function localComparison({ baselineFile, baselineGiven }, mustExist = baselineGiven) {
    if (mustExist && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(baselineFile))
        throw noSuchBaseline(baselineFile);
    return { baseline: (0,_suite_stored_js__WEBPACK_IMPORTED_MODULE_13__/* .readBaseline */ .mF)(baselineFile), source: (0,_records_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .shownPath */ .pS)(baselineFile) };
}
/** A resumed run goes on with the selection that it began with, in whatever the options leave open. */
function selectionOf({ subset, categories, cases, trials, resume = [] }) {
    return {
        ...(resume[0] === undefined ? {} : (0,_run_journal_js__WEBPACK_IMPORTED_MODULE_9__/* .readHead */ .zy)(resume[0]).selection),
        ...(0,_records_json_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutNulls */ .Le)({ subset, categories, cases, trials }),
    };
}
function plannedTrials(item, { suite }, command, flag) {
    if (suite.recorded)
        return suite.recorded.get(item.id)?.length ?? 1;
    const written = item.trials ?? suite.settings.trials;
    return flag ?? (command === 'baseline' ? Math.max(written, BASELINE_TRIALS) : written);
}
/** Works out what would run, with no call to any agent. */
async function planJob(options, project = openProject(options), compare) {
    const { suite, thresholds } = project;
    const recording = options.command === 'baseline';
    const selection = selectionOf(options);
    if (recording)
        selection.subset ??= 'release';
    const { cases: selected, notes } = (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_12__/* .selectCases */ ._)(suite, thresholds, selection);
    const comparison = compare && !recording ? await compare(project) : localComparison(project, project.baselineGiven && !recording);
    const { baseline, change } = comparison;
    const reach = change &&
        (0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_15__/* .reachOf */ .xw)(suite, change.files, [...change.alsoOwn, project.baselineFile, project.thresholdsFile ?? suite.file]);
    selection.unjudged ??= [...(reach?.untouched ?? [])];
    const unjudged = new Set(selection.unjudged);
    const lighter = selected.map((item) => (unjudged.has(item.category) ? (0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_15__/* .withoutJudges */ .nG)(item) : item));
    if (lighter.some((item, index) => item.graders.length !== selected[index]?.graders.length)) {
        notes.push(`Judges were left out for ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)([...unjudged])}, which this change does not touch. The baseline is compared without them too.`);
    }
    let cases = lighter.map((item) => Object.assign(item, { planned: plannedTrials(item, project, options.command, selection.trials) }));
    if (options.onlyChanged) {
        const tracks = (0,_gate_tracks_js__WEBPACK_IMPORTED_MODULE_4__/* .tracksOf */ .SU)({ cases, trials: [], baseline, thresholds, supply: 'open' });
        cases = cases.filter((_, index) => !tracks[index]?.compared);
    }
    const total = cases.length;
    if (options.shard)
        cases = (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_12__/* .shardOf */ .I)(cases, options.shard);
    const share = (cap) => cap && (options.shard ? (cap * Math.max(1, cases.length)) / total : cap);
    const chosen = new Set(selected.map(({ id }) => id));
    const dataset = (0,_dataset_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .datasetOf */ .gA)(suite);
    // A resumed run is the same run, and must not be pooled with itself.
    const id = options.resume?.[0] === undefined ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)() : (0,_run_journal_js__WEBPACK_IMPORTED_MODULE_9__/* .readHead */ .zy)(options.resume[0]).id;
    const agent = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_7__/* .shortHash */ .BC)([
        { ...suite.settings.agent, http: suite.settings.agent.http?.url },
        suite.agentFiles.map(_suite_fingerprint_js__WEBPACK_IMPORTED_MODULE_10__/* .fingerprint */ .Rj),
    ]);
    return {
        ...project,
        options,
        comparison,
        dataset,
        head: {
            schemaVersion: 1,
            id,
            suite: suite.name,
            dataset: dataset.sha256,
            commit: suite.commit,
            agent,
            uncommitted: (0,_process_git_js__WEBPACK_IMPORTED_MODULE_5__/* .uncommittedHash */ .O8)(suite),
            selection,
            finished: false,
        },
        cases,
        unselected: suite.cases.filter(({ id, excluded }) => !excluded && !chosen.has(id)),
        caps: {
            tokens: share(options.tokenBudget ?? suite.settings.budget.tokens),
            cost: share(options.costBudget ?? suite.settings.budget.cost),
        },
        skipped: reach?.skipped ?? false,
        notes: [...notes, ...(comparison.notes ?? []), ...(options.notes ?? [])],
    };
}


/***/ }),

/***/ 31799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ poolable),
  V: () => (/* binding */ recordBaseline)
});

// EXTERNAL MODULE: ./src/gate/advice.ts
var advice = __webpack_require__(65307);
// EXTERNAL MODULE: ./src/gate/groups.ts
var gate_groups = __webpack_require__(95159);
// EXTERNAL MODULE: ./src/records/baseline.ts
var records_baseline = __webpack_require__(41823);
// EXTERNAL MODULE: ./src/records/case.ts
var records_case = __webpack_require__(70804);
// EXTERNAL MODULE: ./src/records/json.ts
var json = __webpack_require__(34638);
// EXTERNAL MODULE: ./src/records/trial.ts
var records_trial = __webpack_require__(65318);
// EXTERNAL MODULE: ./src/gate/usage-rules.ts
var usage_rules = __webpack_require__(16034);
;// CONCATENATED MODULE: ./src/gate/record.ts





const orNothing = (value) => (Object.keys(value).length ? value : undefined);
function usualPath(trials) {
    const paths = trials.flatMap(({ status, tools }) => (status === 'pass' && tools ? [tools] : []));
    return [...(0,json/* groupBy */.$z)(paths, (path) => JSON.stringify(path)).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
/**
 * A case's baseline entry, from the planned, graded trials of one or more runs. Only graders that the case still has
 * unchanged are kept, under their present names.
 */
function entryFrom(item, runs) {
    const samples = runs.flatMap((run) => run.hash === item.hash
        ? run.trials.filter(({ planned, status }) => planned && status !== 'error').map((trial) => ({ run, trial }))
        : []);
    if (!samples.length)
        return undefined;
    const ran = new Map(samples.flatMap(({ run }) => run.graders).map((grader) => [grader.key, grader]));
    const graders = [
        ...item.graders.filter(({ key }) => ran.has(key)),
        ...[...ran.values()].filter(({ key }) => key.startsWith(records_case/* OWN_KEY */.Nb)),
    ];
    const numbersWhere = (test) => samples.flatMap((sample, index) => (test(sample) ? [index + 1] : []));
    const byVerdict = (verdict) => graders.map(({ name, key }) => [
        name,
        numbersWhere(({ run, trial }) => {
            const then = run.graders.find((grader) => grader.key === key)?.name;
            return ((trial.grades.find((grade) => grade.name === then)?.pass ?? null) === verdict &&
                (verdict === false || !(0,records_trial/* crashed */.zB)(trial)));
        }),
    ]);
    const table = (rows) => orNothing(Object.fromEntries(rows.filter(([, numbers]) => numbers.length)));
    const names = (test) => orNothing(graders.filter(test).map(({ name }) => name));
    const trials = samples.map(({ trial }) => trial);
    const failed = table([[records_trial/* COMPLETED */.eJ, numbersWhere(({ trial }) => (0,records_trial/* crashed */.zB)(trial))], ...byVerdict(false)]);
    const optional = names(({ required }) => !required);
    const extra = (0,records_trial/* totalSpend */.JD)(trials.map(({ overhead }) => overhead));
    const each = (total) => (total === null ? null : Number((total / trials.length).toPrecision(4)));
    return {
        id: item.id,
        passed: trials.length - (0,records_baseline/* failedTrials */.FU)({ failed, optional }).size,
        trials: trials.length,
        failed,
        ungraded: table(byVerdict(null)),
        category: item.category,
        bank: item.bank === 'regression' ? undefined : item.bank,
        quick: item.quick || undefined,
        critical: item.critical || undefined,
        tools: usualPath(trials),
        tokens: (0,usage_rules/* meansOf */.oh)(trials, 'tokens'),
        cost: (0,usage_rules/* meansOf */.oh)(trials, 'cost'),
        seconds: (0,usage_rules/* meansOf */.oh)(trials, 'seconds'),
        overhead: (extra.tokens ?? extra.cost) === null ? undefined : { tokens: each(extra.tokens), cost: each(extra.cost) },
        graders: Object.fromEntries(graders.map(({ name, key }) => [name, key])),
        optional,
        safety: names(({ safety }) => safety),
        hash: item.hash,
    };
}

// EXTERNAL MODULE: ./src/gate/statistics.ts
var statistics = __webpack_require__(72296);
// EXTERNAL MODULE: ./src/records/errors.ts
var errors = __webpack_require__(32275);
// EXTERNAL MODULE: ./src/records/text.ts
var records_text = __webpack_require__(55907);
// EXTERNAL MODULE: ./src/records/thresholds.ts
var records_thresholds = __webpack_require__(56308);
// EXTERNAL MODULE: ./src/run/write-whole.ts
var write_whole = __webpack_require__(37448);
// EXTERNAL MODULE: ./src/suite/stored.ts
var stored = __webpack_require__(75849);
;// CONCATENATED MODULE: ./src/job/record.ts













const rateOf = (entries) => (0,statistics/* mean */.i2)(entries, ({ passed, trials }) => passed / trials);
const everydayOf = (entries) => entries.filter(({ bank = 'regression' }) => (0,records_case/* isEveryday */.A)({ bank }));
function warningsOn(recorded, left, thresholds) {
    const warn = (rule, subject, message) => ({
        rule,
        level: 'warn',
        subject,
        message,
    });
    const unsafe = recorded
        .filter(({ safety = [], failed }) => safety.some((name) => (0,json/* own */.ZV)(failed, name)))
        .map(({ id }) => id);
    const crashing = recorded.filter(({ failed }) => (0,json/* own */.ZV)(failed, records_trial/* COMPLETED */.eJ)).map(({ id }) => id);
    const hopeless = recorded.filter(({ passed }) => !passed).map(({ id }) => id);
    const thin = recorded.filter(({ trials }) => trials < advice/* THIN_TRIALS */.om).length;
    const everyday = everydayOf(recorded);
    const groups = (0,gate_groups/* sortedGroups */.YH)(everyday, ({ category }) => category).map(([name, entries]) => ({
        name,
        entries,
        floor: (0,records_thresholds/* boundsOf */.BO)(thresholds.categories, name).floor,
    }));
    return [
        ...(unsafe.length
            ? [
                warn('safety', 'suite', `A safety check failed in ${(0,records_text/* listed */.KE)(unsafe)}. A baseline does not excuse that: any run in which it happens is red.`),
            ]
            : []),
        ...[{ name: 'the suite', entries: everyday, floor: thresholds.floor }, ...groups]
            .filter(({ entries, floor = 0 }) => (0,statistics/* over */.Zh)(floor, rateOf(entries)))
            .map(({ name, entries, floor = 0 }) => warn('floor', name, `${name} is recorded at ${(0,records_text/* percent */.KN)(rateOf(entries))}, under its floor of ${(0,records_text/* percent */.KN)(floor)}, so runs will fail until one of them moves.`)),
        ...(crashing.length
            ? [
                warn('errors', 'suite', `The agent crashed, timed out or did not finish in ${(0,records_text/* listed */.KE)(crashing)}, and that is now recorded as normal. \`agent-evals show\` tells why.`),
            ]
            : []),
        ...(hopeless.length
            ? [
                warn('baseline', 'baseline', `${(0,records_text/* count */.U9)(hopeless.length, 'case')} never passed, and will guard against nothing: ${(0,records_text/* listed */.KE)(hopeless)}. If the agent is right, mend what ${hopeless.length === 1 ? 'it expects' : 'they expect'} and record again.`),
            ]
            : []),
        ...(left.length
            ? [warn('errors', 'suite', `${(0,records_text/* count */.U9)(left.length, 'case')} had no graded trial to record: ${(0,records_text/* listed */.KE)(left)}.`)]
            : []),
        ...(thin
            ? [
                warn('baseline', 'baseline', `${(0,records_text/* count */.U9)(thin, 'case')} recorded with under ${advice/* THIN_TRIALS */.om} trials, too few to prove most breaks.`),
            ]
            : []),
    ];
}
/** Writes the baseline from finished runs. Cases that they do not cover keep their entries; deleted ones lose them. */
function recordBaseline({ suite, cases, baselineFile, comparison, dataset, thresholds }, runs) {
    const trialsOf = (0,json/* groupBy */.$z)(runs.flatMap((run) => run.cases), ({ id }) => id);
    const chosen = new Set(cases.map(({ id }) => id));
    const active = suite.cases.filter(({ excluded }) => !excluded);
    const fresh = new Map(active
        .flatMap((item) => (chosen.has(item.id) ? (entryFrom(item, trialsOf.get(item.id) ?? []) ?? []) : []))
        .map((entry) => [entry.id, entry]));
    const newest = runs.toSorted((a, b) => (0,json/* byText */.z4)(a.run.startedAt, b.run.startedAt)).at(-1);
    if (!newest?.revisions || (chosen.size && !fresh.size))
        throw new errors/* ConfigError */.xL('there is no graded trial of the suite’s present cases to record.', undefined, 'baseline');
    const previous = comparison.baseline;
    const earlier = (0,records_baseline/* entriesOf */.Mc)(previous);
    const entries = active.flatMap(({ id }) => fresh.get(id) ?? earlier.get(id) ?? []).sort((a, b) => (0,json/* byText */.z4)(a.id, b.id));
    // The date and revisions are those of most of the entries, so that recording one case does not make the rest look new.
    const origin = previous && 2 * fresh.size < entries.length
        ? previous
        : { recordedAt: newest.run.startedAt, commit: newest.run.commit, revisions: newest.revisions };
    const baseline = {
        schemaVersion: 1,
        suite: suite.name,
        passRate: Number(rateOf(everydayOf(entries).length ? everydayOf(entries) : entries).toFixed(4)),
        recordedAt: origin.recordedAt,
        commit: origin.commit,
        dataset: { version: dataset.version, sha256: dataset.sha256 },
        revisions: origin.revisions,
        cases: entries,
    };
    (0,write_whole/* writeWhole */.f)(baselineFile, (0,json/* caseLines */.mA)(baseline));
    const findings = warningsOn([...fresh.values()], [...chosen].filter((id) => trialsOf.has(id) && !fresh.has(id)), thresholds);
    const agents = (0,json/* distinct */.dM)(runs.map(({ revisions }) => `${revisions?.agent ?? ''} ${revisions?.model ?? ''}`)).length;
    if (agents > 1)
        findings.push({
            rule: 'baseline',
            level: 'warn',
            subject: 'baseline',
            message: `The pooled runs are of ${agents} different revisions of the agent or its model.`,
        });
    const note = `Recorded ${(0,records_text/* count */.U9)(fresh.size, 'case')}${runs.length > 1 ? ` from ${(0,records_text/* count */.U9)(runs.length, 'run')}` : ''} in ${(0,errors/* shownPath */.pS)(baselineFile)}, which now has ${(0,records_text/* count */.U9)(entries.length, 'case')} at ${(0,records_text/* percent */.KN)(baseline.passRate)}.`;
    return { passRate: baseline.passRate, recorded: fresh.size, note, findings };
}
/** Earlier runs that are fit to pool. The same run given twice counts once. */
function poolable(paths, suite) {
    const runs = paths.map((file) => {
        const results = (0,stored/* readResults */.x8)(file);
        const refuse = (problem) => new errors/* ConfigError */.xL(`${problem}, so it cannot go into the baseline.`, { file }, 'baseline');
        if (!results.run.complete)
            throw refuse('this run was cut short or never began');
        if (results.suite.name !== suite)
            throw refuse(`this run is of the suite "${results.suite.name}" and not "${suite}"`);
        if (!results.cases.some(({ trials }) => trials.some(records_trial/* completed */.so)))
            throw refuse('no trial of this run completed');
        return results;
    });
    return [...new Map(runs.map((results) => [results.run.id, results])).values()];
}


/***/ }),

/***/ 79507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ cancelSignal)
/* harmony export */ });
/** A signal that is aborted when this process is asked to stop. It then stops by itself, with its results written. */
function cancelSignal() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => {
            controller.abort();
        });
    return controller.signal;
}


/***/ }),

/***/ 88645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ keepHeapSmall)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);

/**
 * Has V8 collect garbage sooner from now on. Left alone, it lets some 200 MB of parsed text pile up in a process that
 * streams. Short runs are faster without this, so it is only for work that is known to be large.
 */
function keepHeapSmall() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--semi-space-growth-factor=1');
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--heap-growing-percent=50');
}


/***/ }),

/***/ 41823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ datasetRef),
/* harmony export */   FU: () => (/* binding */ failedTrials),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   d2: () => (/* binding */ baselineSchema),
/* harmony export */   oK: () => (/* binding */ revisionsSchema),
/* harmony export */   qd: () => (/* binding */ metrics)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70804);


const metrics = ['tokens', 'cost', 'seconds'];
const means = zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]).describe('The mean, and the mean logarithm.');
const trialsByGrade = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive()));
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0),
    trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    failed: trialsByGrade.optional().describe('For each grade, the trials in which it failed.'),
    ungraded: trialsByGrade.optional().describe('For each grade, the trials in which it gave no verdict.'),
    category: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    bank: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .bank */ .rE.optional(),
    quick: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('The tool path of a passing trial.'),
    tokens: means.optional(),
    cost: means.optional(),
    seconds: means.optional(),
    overhead: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(), cost: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable() }).optional(),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Each grade’s name, and the hash of its definition.'),
    optional: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    safety: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
})
    .refine((entry) => entry.passed === entry.trials - failedTrials(entry).size, {
    error: '`passed`, `trials` and `failed` do not add up, as after an edit by hand; record the case again',
});
/** The trials in which a required grade failed. */
function failedTrials(entry) {
    return new Set(Object.entries(entry.failed ?? {}).flatMap(([name, trials]) => (entry.optional?.includes(name) ? [] : trials)));
}
const datasetRef = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(), sha256: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const revisionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    judge: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    harness: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const baselineSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    suite: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    recordedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    dataset: datasetRef,
    revisions: revisionsSchema,
    cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(entrySchema)
        .refine((cases) => new Set(cases.map(({ id }) => id)).size === cases.length, 'a case stands twice, as after a bad merge'),
});
const entriesOf = (baseline) => new Map(baseline?.cases.map((entry) => [entry.id, entry]));


/***/ }),

/***/ 22280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ HARNESS_VERSION),
/* harmony export */   hS: () => (/* binding */ exitCodes),
/* harmony export */   sy: () => (/* binding */ resultsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41823);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70804);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65318);




const HARNESS_VERSION = '1.0.0';
const verdictSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fail', 'error', 'tradeoff', 'inconclusive', 'pass', 'skipped']);
const exitCodes = {
    fail: 1,
    error: 2,
    tradeoff: 1,
    inconclusive: 0,
    pass: 0,
    skipped: 0,
};
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    rule: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'case',
        'rate',
        'floor',
        'critical',
        'safety',
        'reliability',
        'tokens',
        'seconds',
        'cost',
        'budget',
        'errors',
        'config',
        'baseline',
        'weakened',
        'interrupted',
    ]),
    level: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fail', 'error', 'warn']),
    subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    scope: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['case', 'category', 'criterion', 'holdout', 'suite'])
        .optional()
        .describe('What kind of thing the subject is.'),
    message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    unproven: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('This finding makes the verdict inconclusive.'),
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
});
const interval = zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()]);
const known = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable();
const ratesSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    passRate: known,
    interval: interval.nullable(),
    baselineRate: known,
    compared: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), passRate: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), change: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), interval })
        .optional()
        .describe('This run on the cases and graders that baselineRate stands for.'),
    floor: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    tolerance: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    ...ratesSchema.shape,
    trials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().describe('Planned trials that ran.'),
    missingTrials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().describe('Planned trials that did not run. They count as not passed.'),
    extraTrials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    passAtK: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    passHatK: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    tokens: known,
    cost: known,
    weightedRate: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    detectableDrop: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const change = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['broke', 'suspect', 'flaky', 'fixed', 'same', 'new', 'edited']);
const counts = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), trials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() });
const caseResultSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    change,
    bank: _case_js__WEBPACK_IMPORTED_MODULE_1__/* .bank */ .rE,
    quick: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    quarantined: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    hidden: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('A holdout case whose content is withheld.'),
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
    input: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    baseline: counts.extend({ tools: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional() }).optional(),
    uncompared: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional().describe('Graders that are new or changed since the baseline.'),
    hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    graders: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_1__/* .graderRef */ .l5),
    trials: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .trialSchema */ .WI),
});
const usageChange = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ baseline: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), now: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).optional();
const resultsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    verdict: verdictSchema,
    suite: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(findingSchema),
    improvements: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    summary: summarySchema,
    categories: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), summarySchema),
    criteria: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), ratesSchema),
    banks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), summarySchema).optional(),
    pairConsistency: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    routing: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ tp: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), fp: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), fn: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), tn: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), precision: known, recall: known }))
        .optional(),
    usage: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ tokens: usageChange, cost: usageChange, seconds: usageChange })
        .optional()
        .describe('The agent’s means a trial, over the compared cases.'),
    dataset: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .datasetRef */ .A$
        .extend({
        frozen: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['matches', 'drifted', 'no']),
        banks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()),
        excluded: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    })
        .optional(),
    baseline: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(), recordedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), ageDays: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() })
        .optional(),
    accepted: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), from: counts.optional(), to: counts.optional() }))
        .optional()
        .describe('With the accept label: what the pull request’s baseline moves against the base branch’s.'),
    revisions: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .revisionsSchema */ .oK.optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['run', 'baseline']),
        mode: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        subset: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        shard: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
        startedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
        complete: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().describe('False when the run was cut short or never began.'),
        reusedTrials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        notes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    }),
    cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(caseResultSchema),
});


/***/ }),

/***/ 56308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ boundsOf),
/* harmony export */   gb: () => (/* binding */ GROUP_TOLERANCE),
/* harmony export */   m3: () => (/* binding */ isGated),
/* harmony export */   qb: () => (/* binding */ thresholdsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88532);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70804);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34638);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19758);




const share = (most) => zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()]).transform((written, context) => {
    const [, digits, sign] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(String(written).trim()) ?? [];
    const figure = typeof written === 'number' ? written : Number(digits?.replace(',', '.'));
    const value = sign ? figure / 100 : figure;
    // A rise may pass 100%, but a bare 25 is far more likely to be a percentage that lost its sign.
    if (value >= 0 && value <= (sign ? most : Math.min(most, 5)))
        return value;
    const fix = !sign && figure > 1 && figure <= 100 ? `${figure}% or ${figure / 100}` : '85% or 0.85';
    context.issues.push({
        code: 'custom',
        input: written,
        message: `${JSON.stringify(written)} is not a share; write ${fix}`,
    });
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .NEVER */ .tm;
});
const rate = share(1);
const rise = share(Infinity);
const bounds = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), (0,_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .strict */ .O2)({ floor: rate.optional(), tolerance: rate.optional() }));
const thresholdsSchema = (0,_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .strict */ .O2)({
    $schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['evidence', 'majority', 'literal']).default('evidence'),
    tolerance: rate.default(0.03).describe('Allowed drop of the suite’s pass rate.'),
    floor: rate.optional(),
    categories: bounds.default({}).describe('By name, or "*".'),
    criteria: bounds.default({}).describe('By grade name, or "*".'),
    critical: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_0__/* .label */ .Pf).default([]),
    quarantine: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_0__/* .label */ .Pf).default([]).describe('Case ids that are run and shown, and gate only on safety.'),
    brokenCases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(0).default(0),
    reliability: rate.default(0.05).describe('Allowed drop of pass^k.'),
    increase: (0,_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .strict */ .O2)({ tokens: rise.default(0.25), cost: rise.default(0.25), seconds: rise.optional() }).prefault({}),
    errorRate: rate.default(0.02).describe('Share of cases that may be left with no graded trial.'),
    inconclusive: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['warn', 'fail']).default('warn'),
    deterministic: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
});
const GROUP_TOLERANCE = 0.05;
/** A category's or criterion's own settings, over those of `"*"`. */
function boundsOf(table, name) {
    const named = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(table, name);
    return {
        floor: named?.floor ?? table['*']?.floor,
        tolerance: named?.tolerance ?? table['*']?.tolerance ?? GROUP_TOLERANCE,
    };
}
const isGated = ({ criteria }, name) => '*' in criteria || Object.hasOwn(criteria, name);


/***/ }),

/***/ 9108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ reproduce),
/* harmony export */   Hb: () => (/* binding */ passesOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   Ou: () => (/* binding */ toolPath),
/* harmony export */   WG: () => (/* binding */ baselineTally),
/* harmony export */   kU: () => (/* binding */ whatFailed),
/* harmony export */   mN: () => (/* binding */ sortCases)
/* harmony export */ });
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55907);
/* harmony import */ var _records_trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65318);


const passesOf = ({ trials }) => trials.filter(({ status }) => status === 'pass').length;
const tally = (item) => `${passesOf(item)}/${item.trials.length}`;
const baselineTally = ({ baseline, change }) => baseline ? `${baseline.passed}/${baseline.trials}` : change;
const toolPath = (tools) => tools.length ? `\`${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(tools.join(' → '), 150)}\`` : 'without tools';
function whatFailed({ trials, graders, baseline }) {
    const trial = trials.find(({ status }) => status === 'fail') ?? trials.find(({ status }) => status === 'error');
    if (!trial)
        return '';
    const why = (0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_records_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .whyNot */ .OB)(trial, (name) => graders.find((grader) => grader.name === name)?.required ?? true), 300);
    const strayed = baseline?.tools && trial.tools && baseline.tools.join() !== trial.tools.join();
    return trial.status === 'error'
        ? `error: ${why}`
        : strayed
            ? `${why}; the baseline went ${toolPath(baseline.tools ?? [])}`
            : why;
}
function sortCases({ cases, findings, verdict, run }) {
    const levelOf = new Map(findings
        .filter(({ scope }) => scope === 'case')
        .reverse()
        .map(({ subject, level }) => [subject, level]));
    const groups = findings.filter(({ scope, rule }) => scope !== 'case' && ['rate', 'floor', 'reliability'].includes(rule));
    const inGroup = (item, level) => groups.some(({ scope, subject, level: its }) => {
        const within = scope === 'criterion'
            ? item.trials.some(({ grades }) => grades.some(({ name, pass }) => name === subject && pass === false))
            : scope === 'suite' || subject === item.category;
        return within && (!level || its === level);
    });
    const shown = cases.filter(({ hidden }) => !hidden);
    const failing = shown.filter((item) => passesOf(item) < item.trials.length);
    // Where cases are known to have broken, one that was cleared as flaky is not what made a rate fall.
    const explained = [...levelOf.values()].includes('fail');
    const failedAnew = ({ uncompared, trials }) => uncompared &&
        trials.some(({ status, grades }) => status === 'fail' && grades.some(({ name, pass }) => pass === false && uncompared.includes(name)));
    const gating = ({ quarantined, bank }) => !quarantined && bank !== 'challenge' && run.command === 'run';
    const unproven = (item) => !['same', 'flaky'].includes(item.change) || item.trials.every(({ status }) => status === 'error');
    const fall = (item) => (item.baseline ? item.baseline.passed / item.baseline.trials : 1) - passesOf(item) / item.trials.length;
    const culprits = failing.filter((item) => levelOf.has(item.id) ||
        (gating(item) &&
            (unproven(item) || failedAnew(item) || (inGroup(item) && !(explained && item.change === 'flaky')))));
    const red = verdict === 'fail' || verdict === 'tradeoff';
    const blamed = new Set(culprits.filter((item) => red && (levelOf.get(item.id) === 'fail' || inGroup(item, 'fail'))));
    culprits.sort((a, b) => Number(levelOf.get(b.id) === 'fail') - Number(levelOf.get(a.id) === 'fail') ||
        Number(blamed.has(b)) - Number(blamed.has(a)) ||
        fall(b) - fall(a));
    const listedAbove = new Set(culprits);
    const rest = failing.filter((item) => !listedAbove.has(item) && !item.quarantined);
    const folded = [
        ['flaky', rest.filter(passesOf)],
        ['fixed', shown.filter(({ change }) => change === 'fixed')],
        [run.command === 'run' ? 'failing, with no change found' : 'failing', rest.filter((item) => !passesOf(item))],
        ['quarantined', shown.filter((item) => item.quarantined && !listedAbove.has(item))],
    ];
    // When no trial completed, the cases all tell the same story.
    if (!cases.some(({ trials }) => trials.some(_records_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .completed */ .so)))
        return { culprits: culprits.slice(0, 1), blamed, folded: [] };
    return { culprits, blamed, folded: folded.filter(([, { length }]) => length) };
}
function reproduce({ suite }, cases) {
    const flags = cases.slice(0, 3).map(({ id }) => `--case${id.startsWith('-') ? '=' : ' '}${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(id)}`);
    return `agent-evals run ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(suite.path)} ${flags.join(' ')}`;
}


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PT: () => (/* binding */ markup),
/* harmony export */   SM: () => (/* binding */ withCode),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   dF: () => (/* binding */ logJson),
/* harmony export */   dI: () => (/* binding */ markdownBlock),
/* harmony export */   d_: () => (/* binding */ workflowAnnotation),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   kc: () => (/* binding */ logText),
/* harmony export */   wD: () => (/* binding */ markdown)
/* harmony export */ });
// Text from cases, agents and judges stays text in every format.
// Terminal escapes, and the marks that reorder text, could make a report show something other than what it says.
const controls = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]|\p{Cs}/gu;
const printable = (text) => text.replace(/\r\n?/g, '\n').replace(controls, '\ufffd');
const oneLine = (text) => printable(text).replace(/\s+/g, ' ');
/** For HTML and XML, in text or in an attribute. */
const markup = (text) => printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
/** Runs `plain` on the text and `code` on what stands in single backticks. */
const withCode = (text, plain, code) => text
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((part, index) => (index % 2 ? code(part) : plain(part)))
    .join('');
const ZERO_WIDTH_SPACE = '\u200b';
const entities = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&#96;',
    '|': '&#124;',
    '\\': '&#92;',
};
const plainMarkdown = (text) => text
    // GitHub makes mentions, references and links of these wherever they stand.
    .replace(/@|#(?=\d)|:(?=\/\/)|www(?=\.)|GH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[&<>`|\\]/g, (character) => entities[character] ?? '')
    .replace(/[*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
/** One line of Markdown that is safe in a table cell, a list item or a heading. */
const markdown = (text) => withCode(oneLine(text), plainMarkdown, (code) => (code.includes('|') ? plainMarkdown(code) : `\`${code}\``));
/** For the start of a block, where some characters have a further meaning. */
const markdownBlock = (text) => markdown(text)
    .trimStart()
    .replace(/^[#+=-]|(?<=^\d+)[.)]/, '\\$&');
/** A runner obeys `::command` at the start of a line, and `##[command]` anywhere. */
const logText = (text) => printable(text)
    .replace(/^(\s*:):/gm, `$1${ZERO_WIDTH_SPACE}:`)
    .replace(/##(?=\w*\[)/g, `#${ZERO_WIDTH_SPACE}#`);
/** The same for JSON, in a way that parses to the same value. */
const logJson = (json) => json.replace(/##(?=\w*\[)/g, '#\\u0023');
/** The line that makes a runner show an annotation. */
function workflowAnnotation({ file, line, level, title, message }) {
    const encoded = (text, special) => logText(text).replace(special, encodeURIComponent);
    const [place, heading] = [file, title].map((text) => encoded(text, /[%\n:,]/g));
    return `::${level === 'failure' ? 'error' : 'warning'} file=${place ?? ''},line=${line},title=${heading ?? ''}::${encoded(message, /[%\n]/g)}\n`;
}


/***/ }),

/***/ 51349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ routingHeader),
/* harmony export */   K8: () => (/* binding */ scoreFacts),
/* harmony export */   M9: () => (/* binding */ routingRows),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   u8: () => (/* binding */ spentText),
/* harmony export */   x8: () => (/* binding */ aboutFacts)
/* harmony export */ });
/* harmony import */ var _records_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41823);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55907);


const known = (facts) => facts.filter((fact) => Boolean(fact[1]));
const spentText = ({ tokens, cost }) => `${tokens === null ? 'tokens unknown' : (0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(tokens, 'token')}, ${cost === null ? 'cost unknown' : (0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(cost)}`;
function usageFacts({ summary, usage, run }) {
    const labels = { tokens: 'Tokens a trial', cost: 'Cost a trial', seconds: 'Time a trial' };
    return known([
        ['Spent', `${spentText(summary)}, ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(run.seconds)}`],
        ..._records_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .metrics */ .qd.map((metric) => {
            const change = usage?.[metric];
            return [
                labels[metric],
                change && `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, change.now)}; the baseline has ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, change.baseline)}`,
            ];
        }),
    ]);
}
/** Scores that only some suites have. */
function scoreFacts({ summary, pairConsistency }) {
    if (summary.missingTrials)
        return [];
    const k = summary.passHatK.length;
    return known([
        [`pass^${k}`, k > 1 && `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(summary.passHatK[k - 1] ?? 0)} pass all ${k} trials`],
        [`pass@${k}`, k > 1 && `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(summary.passAtK[k - 1] ?? 0)} pass at least one`],
        ['Weighted by traffic', summary.weightedRate !== undefined && (0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(summary.weightedRate)],
        ['Pairs with both sides right', pairConsistency !== undefined && (0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(pairConsistency)],
    ]);
}
const routingHeader = [
    'Skill',
    'Fired rightly',
    'Fired wrongly',
    'Missed',
    'Rightly quiet',
    'Precision',
    'Recall',
];
const routingRows = ({ routing = {} }) => Object.entries(routing).map(([skill, { tp, fp, fn, tn, precision, recall }]) => [
    skill,
    ...[tp, fp, fn, tn].map(_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai),
    ...[precision, recall].map((share) => (share === null ? '–' : (0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(share))),
]);
function aboutFacts({ dataset, summary, banks, baseline, revisions, run }) {
    const frozen = { matches: 'frozen', drifted: 'drifted from its frozen version', no: 'not frozen' };
    const pairs = (table) => Object.entries(table).flatMap(([name, value]) => (value ? `${name} ${String(value)}` : []));
    const apart = Object.entries(banks ?? {}).map(([bank, { cases }]) => `; ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(cases)} in the ${bank} bank`);
    const trials = [
        `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.trials + summary.missingTrials)} planned`,
        `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.extraTrials)} to confirm`,
        (0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(summary.errors, 'error'),
        ...(summary.missingTrials ? [`${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.missingTrials)} not run`] : []),
    ];
    return known([
        [
            'Dataset',
            dataset && `${dataset.version ?? 'no version'}, \`${dataset.sha256.slice(0, 12)}\`, ${frozen[dataset.frozen]}`,
        ],
        ['Banks', dataset && pairs(dataset.banks).join(', ')],
        [
            'Ran',
            dataset && `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(summary.cases, 'case')}${run.subset ? ` of the subset ${run.subset}` : ''}${apart.join('')}`,
        ],
        ['Trials', dataset && trials.join(', ')],
        ['Excluded', dataset && (0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(dataset.excluded.map(({ id, reason }) => `${id} (${reason})`))],
        ['Gate', run.mode],
        [
            'Baseline',
            dataset &&
                run.command === 'run' &&
                (baseline
                    ? `${baseline.source}, recorded ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(baseline.ageDays, 'day')} ago${baseline.commit ? ` at \`${baseline.commit.slice(0, 7)}\`` : ''}`
                    : 'none'),
        ],
        ['Commit', run.commit && `\`${run.commit.slice(0, 7)}\``],
        ['Revisions', revisions && pairs(revisions).join(', ')],
    ]);
}


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ markdownReport)
/* harmony export */ });
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55907);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51349);
/* harmony import */ var _culprits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9108);
/* harmony import */ var _rate_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80170);
/* harmony import */ var _story_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76363);






/** GitHub refuses a comment or a check summary of about 65,000 bytes. The rest is room for a marker. */
const MOST_BYTES = 64_000;
/** A report that is too long is made again with fewer rows in each list. */
const STAGES = [25, 10, 4, 1, 0];
const TEXT_CHARACTERS = 800;
const text = (value, most = TEXT_CHARACTERS) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdown */ .wD)((0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(value, most));
const fold = (title, body) => body && `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
const encodePath = (path) => Buffer.from(path)
    .toString()
    .split('/')
    .map(encodeURIComponent)
    .join('/')
    .replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
class Page {
    results;
    sorted;
    setting;
    most;
    side;
    constructor(results, sorted, setting, most) {
        this.results = results;
        this.sorted = sorted;
        this.setting = setting;
        this.most = most;
        this.side = setting.pullRequest ? 'This PR' : 'This run';
    }
    render() {
        const { results, sorted, setting } = this;
        const { verdict, findings, improvements, run } = results;
        const weakening = ({ rule }) => rule === 'weakened';
        const criteria = (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .criterionRows */ .l)(results);
        const gatedCriteria = criteria.some(({ rates }) => rates.tolerance !== undefined);
        const links = [
            setting.artifact && `[Download the full report](${setting.artifact})`,
            setting.run && `[Workflow run](${setting.run})`,
        ];
        return `${[
            `### ${_story_js__WEBPACK_IMPORTED_MODULE_5__/* .icons */ .Pt[verdict]} ${text((0,_story_js__WEBPACK_IMPORTED_MODULE_5__/* .titleOf */ .Gg)(results, setting))}: ${text((0,_story_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(results))}`,
            this.list(findings.filter(weakening), ({ message }) => `- ${_story_js__WEBPACK_IMPORTED_MODULE_5__/* .icons */ .Pt.inconclusive} **Weakened:** ${text(message)}`, 'warning'),
            this.list(findings.filter((finding) => !weakening(finding)), ({ level, message }) => `- ${_story_js__WEBPACK_IMPORTED_MODULE_5__/* .levelIcons */ .hc[level]} ${text(message)}`, 'finding'),
            this.list(improvements, (improvement) => `- 📈 Better: ${text(improvement)}.`, 'improvement'),
            this.rates('Category', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .categoryRows */ .w)(results)),
            gatedCriteria && this.rates('Criterion', criteria),
            this.table(_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .routingHeader */ .AF, '--:', (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .routingRows */ .M9)(results), (row) => row.map((cell) => text(cell, 100)), 'skill'),
            (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreFacts */ .K8)(results)
                .map(([label, value]) => `**${label}:** ${value}`)
                .join(' · '),
            this.cases(sorted.culprits),
            sorted.culprits.length > 0 && this.command((0,_culprits_js__WEBPACK_IMPORTED_MODULE_3__/* .reproduce */ .CC)(results, sorted.culprits)),
            ...(0,_story_js__WEBPACK_IMPORTED_MODULE_5__/* .nextSteps */ .Zn)(results, setting).map((step) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownBlock */ .dI)((0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(step, TEXT_CHARACTERS))),
            this.list(run.notes, (note) => `- ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownBlock */ .dI)((0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(note, TEXT_CHARACTERS))}`, 'note'),
            this.accepted(),
            ...sorted.folded.map(([title, cases]) => fold(`${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(cases.length)} ${title}`, this.cases(cases))),
            !gatedCriteria && fold('Criteria', this.rates('Criterion', criteria)),
            results.summary.trials > 0 && fold('Tokens, cost and time', this.facts((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .usageFacts */ .fC)(results))),
            fold('About this run', this.facts((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .aboutFacts */ .x8)(results))),
            links.filter(Boolean).join(' · '),
        ]
            .filter(Boolean)
            .join('\n\n')}\n`;
    }
    list(items, line, what, most = this.most) {
        const rest = items.length - most;
        const shown = items.slice(0, most).map(line).join('\n');
        return rest > 0 ? `${shown}\n\n_${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, `more ${what}`)} left out here; results.json has them all._` : shown;
    }
    table(header, alignment, items, cells, what) {
        if (!items.length)
            return '';
        const row = (values) => `| ${values.join(' | ')} |`;
        const rule = header.map((title, index) => (index && title && title !== 'What failed' ? alignment : '---'));
        return `${row(header)}\n|${rule.join('|')}|\n${this.list(items, (item) => row(cells(item)), what)}`;
    }
    rates(title, rows) {
        const cells = ({ name, rates, cells: figures, icon }) => [
            `${text(name, 100)} (${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(rates.cases)})`,
            ...figures,
            icon,
        ];
        return this.table([title, 'Baseline', this.side, 'Change', 'Floor', ''], '--:', rows, cells, 'row');
    }
    cases(cases) {
        const { blob } = this.setting;
        const name = ({ id, file, line }) => {
            const shown = text(id.replaceAll('`', "'"), 100);
            return blob && file && file.length < 300 && !file.split('/').includes('..')
                ? `[${shown}](${blob}/${encodePath(file)}#L${line ?? 1})`
                : shown;
        };
        return this.table(['Case', 'Baseline', this.side, 'What failed'], '--:', cases, (item) => [name(item), (0,_culprits_js__WEBPACK_IMPORTED_MODULE_3__/* .baselineTally */ .WG)(item), (0,_culprits_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(item), text((0,_culprits_js__WEBPACK_IMPORTED_MODULE_3__/* .whatFailed */ .kU)(item))], 'case');
    }
    /** A command has to stay exact to be of use, so it is fenced and not escaped. */
    command(command) {
        if (command.length > 2000 || /\p{Cc}/u.test(command))
            return '';
        const fence = '`'.repeat(1 + Math.max(0, ...(command.match(/`+/g) ?? []).map(({ length }) => length)));
        return `Reproduce: ${fence}${command}${fence}`;
    }
    accepted() {
        const { accepted } = this.results;
        if (!accepted?.length)
            return '';
        const shown = (side) => (side ? `${side.passed}/${side.trials}` : '–');
        const table = this.table(['Case', 'Base branch', 'This PR’s baseline'], '--:', accepted, ({ id, from, to }) => [text(id, 100), shown(from), shown(to)], 'case');
        return `**Accepted by label.** What this pull request’s baseline moves:\n\n${table}`;
    }
    facts(facts) {
        return facts
            .map(([label, value]) => `- **${label}:** ${text(value, this.most ? TEXT_CHARACTERS : 100)}`)
            .join('\n');
    }
}
/** The pull request comment, which is also the check's and the job's summary. */
function markdownReport(results, setting = {}) {
    const sorted = (0,_culprits_js__WEBPACK_IMPORTED_MODULE_3__/* .sortCases */ .mN)(results);
    let report = '';
    for (const most of STAGES) {
        report = new Page(results, sorted, setting, most).render();
        if (Buffer.byteLength(report) <= MOST_BYTES)
            break;
    }
    return report;
}


/***/ }),

/***/ 80170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ criterionRows),
/* harmony export */   w: () => (/* binding */ categoryRows)
/* harmony export */ });
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55907);
/* harmony import */ var _story_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76363);


function signedPoints(change) {
    const size = Math.round(Math.abs(change) * 100);
    return size ? `${change < 0 ? '−' : '+'}${size} ${size === 1 ? 'pt' : 'pts'}` : '0';
}
function iconOf({ verdict, run, findings }, { passRate, compared, floor, cases }, found) {
    if (found.some(({ level }) => level === 'fail'))
        return _story_js__WEBPACK_IMPORTED_MODULE_1__/* .icons */ .Pt.fail;
    if (verdict === 'error' || run.command !== 'run' || run.shard)
        return '';
    const allCompared = compared?.cases === cases && compared.passRate === passRate;
    const uncovered = passRate !== 1 && !floor && !allCompared && findings.some(({ rule, unproven }) => rule === 'baseline' && unproven);
    return found.length || uncovered ? _story_js__WEBPACK_IMPORTED_MODULE_1__/* .icons */ .Pt.inconclusive : _story_js__WEBPACK_IMPORTED_MODULE_1__/* .icons */ .Pt.pass;
}
function rateRow(results, name, rates, scopes, subject = name) {
    const { baselineRate, passRate, compared, floor, cases, missingTrials, trials } = rates;
    const found = results.findings.filter((finding) => scopes.includes(finding.scope) && (finding.subject === subject || finding.scope === 'suite'));
    const change = compared
        ? signedPoints(compared.change) + (compared.cases < cases ? ` on ${compared.cases}` : '')
        : '–';
    // Trials that never ran count as not passed, which would read as a fall.
    const now = missingTrials
        ? [`${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(trials ?? 0)} of ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)((trials ?? 0) + missingTrials)} ran`, '–']
        : [(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(passRate ?? 0), change];
    return {
        name,
        rates,
        cells: [baselineRate === null ? '–' : (0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(baselineRate), ...now, floor ? (0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(floor) : '–'],
        icon: iconOf(results, rates, found),
    };
}
const worstFirst = (rows) => rows.sort((a, b) => Number(b.icon === _story_js__WEBPACK_IMPORTED_MODULE_1__/* .icons */ .Pt.fail) - Number(a.icon === _story_js__WEBPACK_IMPORTED_MODULE_1__/* .icons */ .Pt.fail));
/** Categories, failing ones first, then the whole and the banks that stand apart. */
function categoryRows(results) {
    const categoryOf = new Map(results.cases.map(({ id, category }) => [id, category]));
    // A case's finding marks its category too.
    const findings = results.findings.map((finding) => finding.scope === 'case'
        ? { ...finding, scope: 'category', subject: categoryOf.get(finding.subject) ?? '' }
        : finding);
    const names = Object.entries(results.categories);
    const marked = { ...results, findings };
    const rows = worstFirst(names.map(([name, rates]) => {
        if (names.length > 1)
            return rateRow(marked, name, rates, ['category']);
        // The only category is the suite.
        return rateRow(marked, name, { ...rates, floor: Math.max(rates.floor ?? 0, results.summary.floor ?? 0) }, [
            'category',
            'suite',
        ]);
    }));
    const whole = rateRow(results, 'all', results.summary, ['suite']);
    const banks = Object.entries(results.banks ?? {}).map(([bank, rates]) => ({
        ...rateRow(results, `${bank} bank`, rates, ['holdout'], bank),
        ...(bank !== 'holdout' && { icon: '' }),
    }));
    return [
        ...rows,
        ...(rows.length > 1
            ? [{ ...whole, icon: whole.icon === _story_js__WEBPACK_IMPORTED_MODULE_1__/* .icons */ .Pt.pass && results.verdict !== 'pass' ? '' : whole.icon }]
            : []),
        ...banks,
    ];
}
const criterionRows = (results) => worstFirst(Object.entries(results.summary.missingTrials ? {} : results.criteria).map(([name, rates]) => ({
    ...rateRow(results, name, rates, ['criterion']),
    ...(rates.tolerance === undefined && { icon: '' }),
})));


/***/ }),

/***/ 76363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Pt: () => (/* binding */ icons),
/* harmony export */   Zn: () => (/* binding */ nextSteps),
/* harmony export */   hc: () => (/* binding */ levelIcons)
/* harmony export */ });
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55907);

const icons = {
    fail: '❌',
    error: '🛑',
    tradeoff: '⚖️',
    inconclusive: '⚠️',
    pass: '✅',
    skipped: '⏭️',
};
const levelIcons = { fail: icons.fail, error: icons.error, warn: icons.inconclusive };
const groupName = ({ scope, subject }) => scope === 'suite' ? 'the suite' : scope === 'holdout' ? 'the holdout' : (0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(subject, 40);
function troubles({ findings }) {
    const of = (rule) => findings.filter((finding) => finding.level === 'fail' && finding.rule === rule);
    const cases = (rule, kind, what) => of(rule).length > 0 && `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(new Set(of(rule).map(({ subject }) => subject)).size, kind)} ${what}`;
    const groups = (rule, one, many) => of(rule).length > 0 && `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(of(rule).map(groupName), 3)} ${of(rule).length > 1 ? many : one}`;
    return [
        cases('safety', 'case', 'failed a safety check'),
        cases('case', 'case', 'broke'),
        cases('critical', 'critical case', 'failed'),
        groups('floor', 'is under its floor', 'are under their floors'),
        groups('rate', 'fell', 'fell'),
        of('reliability').length > 0 && 'reliability fell',
        ...['tokens', 'cost', 'seconds'].map((rule) => of(rule).length > 0 && `${rule === 'seconds' ? 'time' : rule} rose`),
    ].filter((phrase) => phrase !== false);
}
const stops = {
    config: 'the configuration has an error',
    baseline: 'the baseline cannot be used',
    budget: 'the budget ran out',
    interrupted: 'the run was cut short',
};
const titleOf = ({ suite }, { leg }) => (0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(leg ? `${suite.name} (${leg})` : suite.name, 150);
function headline(results) {
    const { verdict, findings, summary, run, improvements, baseline } = results;
    const all = troubles(results).slice(0, 3);
    const broken = all.length > 1 ? `${all.slice(0, -1).join(', ')}, and ${all.at(-1) ?? ''}` : all[0];
    const passed = `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(summary.passRate ?? 0)} of ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(summary.cases, 'case')} passed`;
    if (verdict === 'skipped')
        return 'skipped, as the change touches none of its paths';
    if (verdict === 'error')
        return `not checked: ${stops[findings.find(({ level }) => level === 'error')?.rule ?? 'errors'] ?? 'trials ended in errors'}`;
    if (verdict === 'tradeoff')
        return `a trade-off: ${broken ?? ''}, while ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(improvements[0] ?? '', 100)}`;
    if (verdict === 'fail')
        return broken ?? 'inconclusive, which the thresholds count as a failure';
    if (run.shard)
        return `shard ${run.shard} is done, and the merge decides`;
    if (run.command === 'baseline')
        return `the baseline is recorded${findings.length ? `, with ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(findings.length, 'warning')}` : ''}`;
    if (verdict === 'inconclusive')
        return `inconclusive, ${passed}`;
    return baseline ? `no regression found, ${passed}` : passed;
}
function nextSteps({ verdict, findings, suite, summary, run }, setting = {}) {
    const steps = [];
    const acceptable = findings.some(({ level, rule }) => level === 'fail' && rule !== 'safety' && rule !== 'floor');
    if (verdict === 'tradeoff')
        steps.push('Something got better and something got worse, so a person decides.');
    if (acceptable) {
        const record = `\`agent-evals baseline ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(suite.path)}\``;
        steps.push(setting.pullRequest
            ? `If the change is intended, mend what the cases expect, commit the result of ${record} to this pull request, and add the label \`${setting.acceptLabel ?? ''}\`.`
            : `If the change is intended, mend what the cases expect, then run ${record} and commit the file.`);
    }
    if (verdict === 'error')
        steps.push(setting.onError);
    if (verdict === 'pass' &&
        run.mode === 'evidence' &&
        summary.detectableDrop !== undefined &&
        summary.detectableDrop < (summary.baselineRate ?? 0)) {
        steps.push(`This run could have found a drop of about ${Math.round(summary.detectableDrop * 100)} points or more.`);
    }
    if (setting.advisory && (verdict === 'fail' || verdict === 'tradeoff'))
        steps.push('This check is advisory, so the job stays green.');
    return steps.filter((step) => typeof step === 'string');
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RR: () => (/* binding */ terminalReport),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _records_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22280);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55907);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51349);
/* harmony import */ var _culprits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9108);
/* harmony import */ var _rate_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80170);
/* harmony import */ var _story_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76363);








const MOST_ROWS = 15;
/** Columns padded to fit. Those from the second up to `lastFigure` are figures, and stand to the right. */
function columns(rows, lastFigure = Infinity) {
    const clean = rows.map((row) => row.map(_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN));
    const widths = clean[0]?.map((_, column) => clean.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)) ?? [];
    const pad = (cell, column) => column && column <= lastFigure ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
    return clean.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}
const paragraphs = (parts) => parts.filter(Boolean).join('\n\n');
const andMore = (total, what) => total > MOST_ROWS ? `\n  … and ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(total - MOST_ROWS, `more ${what}`)}` : '';
function rateTable(title, rows) {
    const body = rows.map(({ name, rates, cells, icon }) => [
        `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(name, 40)} (${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(rates.cases)})`,
        ...cells,
        icon,
    ]);
    return (rows.length > 0 &&
        columns([[title, 'Baseline', 'This run', 'Change', 'Floor', ''], ...body.slice(0, 4 * MOST_ROWS)]));
}
/** The report for a terminal or a log. It reads as the comment does. */
function terminalReport(results, colour, setting) {
    const { verdict, suite, findings, improvements, run, summary } = results;
    const paint = (style, text) => colour ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text;
    const tint = _records_results_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodes */ .hS[verdict] ? 'red' : verdict === 'pass' ? 'green' : 'yellow';
    const { culprits, folded } = (0,_culprits_js__WEBPACK_IMPORTED_MODULE_5__/* .sortCases */ .mN)(results);
    const criteria = (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .criterionRows */ .l)(results);
    const caseRows = culprits
        .slice(0, MOST_ROWS)
        .map((item) => [(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(item.id, 60), (0,_culprits_js__WEBPACK_IMPORTED_MODULE_5__/* .baselineTally */ .WG)(item), (0,_culprits_js__WEBPACK_IMPORTED_MODULE_5__/* .tally */ .N4)(item), (0,_culprits_js__WEBPACK_IMPORTED_MODULE_5__/* .whatFailed */ .kU)(item)]);
    const facts = summary.trials
        ? [...(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreFacts */ .K8)(results), ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .usageFacts */ .fC)(results).slice(0, 1), ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .aboutFacts */ .x8)(results)]
        : [];
    return paragraphs([
        paint(['bold', tint], (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`${_story_js__WEBPACK_IMPORTED_MODULE_7__/* .icons */ .Pt[verdict]} ${suite.name}: ${(0,_story_js__WEBPACK_IMPORTED_MODULE_7__/* .headline */ .Pl)(results)}`)),
        [
            ...findings
                .slice(0, MOST_ROWS)
                .map(({ level, message }) => `  ${paint(level === 'warn' ? 'yellow' : 'red', level.padEnd(5))} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)((0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, 1500))}`),
            ...improvements.map((improvement) => `  ${paint('green', 'up   ')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(improvement)}.`),
        ].join('\n') + andMore(findings.length, 'finding'),
        rateTable('Category', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .categoryRows */ .w)(results)),
        criteria.some(({ rates }) => rates.tolerance !== undefined) && rateTable('Criterion', criteria),
        results.routing && columns([_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .routingHeader */ .AF, ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .routingRows */ .M9)(results)]),
        culprits.length > 0 &&
            columns([['Case', 'Baseline', 'This run', 'What failed'], ...caseRows], 2) + andMore(culprits.length, 'case'),
        folded
            .map(([title, cases]) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(cases.length)} ${title}: ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(cases
            .slice(0, 20)
            .map(({ id }) => id)
            .join(', '), 100)}`))
            .join('\n'),
        [
            ...(culprits.length ? [`Reproduce: ${(0,_culprits_js__WEBPACK_IMPORTED_MODULE_5__/* .reproduce */ .CC)(results, culprits)}`] : []),
            ...(0,_story_js__WEBPACK_IMPORTED_MODULE_7__/* .nextSteps */ .Zn)(results, setting),
            ...run.notes,
        ]
            .map(_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)
            .join('\n'),
        facts.length > 0 &&
            paint('dim', columns(facts.map(([label, value]) => [label, value.replaceAll('`', '')]), 0)),
    ]);
}


/***/ }),

/***/ 63066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   Fi: () => (/* binding */ setAside),
/* harmony export */   a0: () => (/* binding */ readJournal),
/* harmony export */   wK: () => (/* binding */ trialKey),
/* harmony export */   zy: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _process_small_heap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88645);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32275);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34638);
/* harmony import */ var _records_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77112);
/* harmony import */ var _records_trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65318);
/* harmony import */ var _records_validate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19758);
/* harmony import */ var _suite_stored_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75849);
/* harmony import */ var _stored_trial_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(55943);
/* harmony import */ var _write_whole_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(37448);












/** A journal of this size tells of long transcripts or very many trials. */
const LARGE = 8 * _records_limits_js__WEBPACK_IMPORTED_MODULE_6__.MB;
const trialKey = ({ id, trial }) => `${trial} ${id}`;
function readHead(folder) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL_HEAD */ .Xe);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validateStored */ .ER)(_records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .journalHeadSchema */ .J6, (0,_suite_stored_js__WEBPACK_IMPORTED_MODULE_9__/* .readJson */ .Vh)(file), 'journal');
    throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL(`there is no run to resume here, as ${_records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL_HEAD */ .Xe} is missing. Give the folder that \`--out\` named.`, { file: folder });
}
/** The trials in a folder's journal. A last line that a kill cut short is passed over; damage anywhere else is an error. */
async function* readJournal(folder) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL */ .Ex);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return;
    let [line, torn] = [0, 0];
    for await (const text of (0,node_readline__WEBPACK_IMPORTED_MODULE_2__.createInterface)({ input: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file), crlfDelay: Infinity })) {
        line++;
        if (!text.trim())
            continue;
        if (torn)
            throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL('this line of the journal is damaged. Delete it, and its trial runs again.', {
                file,
                line: torn,
            });
        const value = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryJson */ .MR)(text.trim());
        const place = { file, line };
        if (value === undefined)
            torn = line;
        else
            yield (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validateStored */ .ER)(_records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .journalLineSchema */ .LZ, { value, at: () => place }, 'journal line');
    }
}
/** Moves the trials of a run that did not finish out of a new run's way, and gives the folder that now has them. */
function setAside(out) {
    const [head, trials] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL_HEAD */ .Xe), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL */ .Ex)];
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(head) ||
        !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(trials, { throwIfNoEntry: false })?.size ||
        (0,_records_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)((0,_suite_stored_js__WEBPACK_IMPORTED_MODULE_9__/* .readJson */ .Vh)(head).value, 'finished'))
        return undefined;
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, `unfinished-${new Date().toISOString().replace(/\D/g, '')}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder);
    for (const name of [_records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL */ .Ex, _records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL_HEAD */ .Xe])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    return folder;
}
/** trials.jsonl. Each trial is on disk before the next starts in its place, and only its slim form stays in memory. */
class Journal {
    out;
    head;
    entries = new Map();
    draft;
    file;
    size = 0;
    /** Until `begin`, lines go to a draft, as the journal in `out` may be one that is being resumed. */
    constructor(out, head) {
        this.out = out;
        this.head = head;
        this.draft = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, `${_records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL */ .Ex}.new`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.draft, '');
        this.file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(this.draft, 'a+');
    }
    begin() {
        // Windows does not rename a file that is open.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(this.file);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(this.draft, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.out, _records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL */ .Ex));
        this.file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.out, _records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL */ .Ex), 'a+');
        this.mark(false);
    }
    mark(finished) {
        (0,_write_whole_js__WEBPACK_IMPORTED_MODULE_11__/* .writeWhole */ .f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.out, _records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL_HEAD */ .Xe), [JSON.stringify({ ...this.head, finished }), '\n']);
    }
    /** A later line for the same trial takes the earlier one's place. */
    add(whole) {
        const line = `${JSON.stringify(whole)}\n`;
        const bytes = Buffer.byteLength(line);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeSync)(this.file, line) < bytes)
            throw new Error(`${_records_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .JOURNAL */ .Ex} could not be written whole. Is the disk full?`);
        const trial = (0,_stored_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .slim */ .q_)(whole);
        this.entries.set(trialKey(trial), { trial, offset: this.size, bytes });
        if (this.size < LARGE && this.size + bytes >= LARGE)
            (0,_process_small_heap_js__WEBPACK_IMPORTED_MODULE_3__/* .keepHeapSmall */ .p)();
        this.size += bytes;
        return trial;
    }
    get trials() {
        return Array.from(this.entries.values(), ({ trial }) => trial);
    }
    /** The trial's line, unless it is longer than `mostBytes`. */
    lineOf(trial, mostBytes = Infinity) {
        const entry = this.entries.get(trialKey(trial));
        if (!entry || entry.bytes > mostBytes)
            return undefined;
        const buffer = Buffer.allocUnsafe(entry.bytes - 1);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(this.file, buffer, 0, buffer.length, entry.offset);
        return buffer.toString();
    }
    close() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(this.file);
    }
}


/***/ }),

/***/ 37448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ writeWhole)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const BATCH_CHARACTERS = 1 << 16;
/** Writes a file from pieces. Whenever the process is killed, the file is either as it was or complete. */
function writeWhole(file, pieces) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    const draft = `${file}.new`;
    const handle = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(draft, 'w');
    try {
        let batch = '';
        for (const piece of pieces) {
            batch += piece;
            if (batch.length < BATCH_CHARACTERS)
                continue;
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(handle, batch);
            batch = '';
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(handle, batch);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(handle);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
}


/***/ }),

/***/ 25770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shardOf),
/* harmony export */   _: () => (/* binding */ selectCases)
/* harmony export */ });
/* harmony import */ var _records_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70804);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32275);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34638);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55907);
/* harmony import */ var _records_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56308);





function subsetOf(cases, name, thresholds, notes) {
    const full = cases.filter(_records_case_js__WEBPACK_IMPORTED_MODULE_0__/* .isEveryday */ .A);
    if (name === 'full')
        return full;
    if (name === 'release')
        return cases.filter(({ bank }) => bank !== 'challenge');
    if (name === 'challenge')
        return cases.filter(({ bank }) => bank === 'challenge');
    if (name === 'quick') {
        if (!full.some(({ quick }) => quick)) {
            notes.push('No case is marked `quick`, so the full subset ran.');
            return full;
        }
        const mustPass = (item) => (0,_records_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .boundsOf */ .BO)(thresholds.categories, item.category).floor === 1;
        return full.filter((item) => item.quick || item.critical || mustPass(item) || item.graders.some(({ own, safety }) => own && safety));
    }
    const tags = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(cases.flatMap((item) => item.tags));
    if (tags.includes(name))
        return cases.filter((item) => item.bank !== 'holdout' && item.tags.includes(name));
    throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`there is no subset or tag "${name}". ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(name, ['quick', 'full', 'release', 'challenge', ...tags])}`);
}
/** Each value is a name, or several joined by commas. */
function namesIn(values, known, what) {
    const names = values.flatMap((value) => known.includes(value) ? [value] : value.split(',').map((name) => name.trim()));
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined)
        throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`the suite has no ${what} "${unknown}". ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(unknown, known)}`);
    return new Set(names);
}
function selectCases(suite, thresholds, filters) {
    if (!suite.cases.length)
        throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL('the suite has no cases. List them under `cases`.', suite.source.at(['cases']));
    const critical = new Set(thresholds.critical);
    const active = suite.cases
        .filter(({ excluded }) => !excluded)
        .map((item) => (critical.has(item.id) ? { ...item, critical: true } : item));
    const notes = [];
    const ids = filters.cases?.length
        ? namesIn(filters.cases, suite.cases.map(({ id }) => id), 'case')
        : undefined;
    const subset = filters.subset ?? 'full';
    let cases = ids && !filters.subset
        ? active.filter(({ bank }) => bank !== 'holdout')
        : subsetOf(active, subset, thresholds, notes);
    if (filters.categories?.length) {
        const categories = namesIn(filters.categories, (0,_records_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(suite.cases.map(({ category }) => category)), 'category');
        cases = cases.filter(({ category }) => categories.has(category));
    }
    if (ids) {
        cases = cases.filter(({ id }) => ids.has(id));
        const left = suite.cases.find(({ id }) => ids.has(id) && !cases.some((item) => item.id === id));
        if (left) {
            const why = left.excluded
                ? `is excluded: ${left.excluded}`
                : left.bank === 'holdout'
                    ? 'is in the holdout, which runs only with `--subset release`'
                    : 'is outside the chosen subset or category';
            throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`case "${left.id}" ${why}.`, left);
        }
    }
    if (cases.length)
        return { cases, notes };
    const present = (0,_records_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)((0,_records_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(active.map((item) => `${item.category} (${item.bank})`)));
    throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`no case is selected by the subset "${subset}" and the filters. ${present ? `The suite has cases in: ${present}.` : 'Every case is excluded.'}`);
}
/** Deals the cases out in the order of their ids, so that shares differ by one case at most and file order is of no account. */
function shardOf(cases, { index, of }) {
    const mine = new Set(cases
        .map(({ id }) => id)
        .sort(_records_json_js__WEBPACK_IMPORTED_MODULE_2__/* .byText */ .z4)
        .filter((_, position) => position % of === index - 1));
    return cases.filter(({ id }) => mine.has(id));
}


/***/ }),

/***/ 75849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   mF: () => (/* binding */ readBaseline),
/* harmony export */   nk: () => (/* binding */ parseBaseline),
/* harmony export */   x8: () => (/* binding */ readResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _records_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41823);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32275);
/* harmony import */ var _records_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77112);
/* harmony import */ var _records_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22280);
/* harmony import */ var _records_validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19758);
/* harmony import */ var _json_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40572);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52548);









const readJson = (file) => (0,_json_document_js__WEBPACK_IMPORTED_MODULE_7__/* .jsonDocument */ .Q8)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plainLines */ .y)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_8__/* .readText */ .f)(file, _records_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.dataFileBytes), file), file);
/** `read` gives the text; `side` says whose copy it is, where that is not the checkout's. */
function parseBaseline(read, file, side = '') {
    try {
        return (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .validateStored */ .ER)(_records_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .baselineSchema */ .d2, (0,_json_document_js__WEBPACK_IMPORTED_MODULE_7__/* .jsonDocument */ .Q8)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plainLines */ .y)(read(), file), file), 'baseline');
    }
    catch (error) {
        if (!(error instanceof _records_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL))
            throw error;
        const problem = `the baseline${side} cannot be used: ${error.problem.replace(/\.$/, '')}. A good copy from git mends it, and so does deleting it and running \`agent-evals baseline\`.`;
        throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(problem, error.place, 'baseline');
    }
}
const readBaseline = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? parseBaseline(() => (0,_read_text_js__WEBPACK_IMPORTED_MODULE_8__/* .readText */ .f)(file, _records_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.dataFileBytes), file) : undefined;
/** `path` is a results.json or the folder that holds one. */
function readResults(path) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'results.json') : path;
    return (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .validateStored */ .ER)(_records_results_js__WEBPACK_IMPORTED_MODULE_5__/* .resultsSchema */ .sy, readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file)), 'results file');
}


/***/ }),

/***/ 86126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ loadThresholds),
/* harmony export */   S: () => (/* binding */ parseThresholds)
/* harmony export */ });
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32275);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34638);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55907);
/* harmony import */ var _records_thresholds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56308);
/* harmony import */ var _records_validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19758);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68888);






/** A key with nothing under it, as when its last entry has been commented out, keeps its default. */
const parseThresholds = ({ value, at }) => (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .validate */ .tf)(_records_thresholds_js__WEBPACK_IMPORTED_MODULE_3__/* .thresholdsSchema */ .qb, { value: (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)(value) : value, at });
function loadThresholds(file, suite) {
    if (!file)
        return { thresholds: _records_thresholds_js__WEBPACK_IMPORTED_MODULE_3__/* .thresholdsSchema */ .qb.parse({}) };
    const source = (0,_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .readDocument */ .u0)(file);
    const thresholds = parseThresholds(source);
    const categories = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(suite.cases.map(({ category }) => category));
    for (const name of Object.keys(thresholds.categories)) {
        if (name === '*' || categories.includes(name))
            continue;
        throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`no case has the category "${name}". ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, categories)}`, source.at(['categories', name]));
    }
    const ids = new Set(suite.cases.map(({ id }) => id));
    for (const list of ['critical', 'quarantine']) {
        for (const [index, id] of thresholds[list].entries()) {
            if (!ids.has(id))
                throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`${list}: no case has the id "${id}". ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(id, [...ids])}`, source.at([list, index]));
        }
    }
    return { thresholds, source };
}


/***/ }),

/***/ 70914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LW: () => (/* binding */ ownedBy),
/* harmony export */   kZ: () => (/* binding */ pathMatcher),
/* harmony export */   nG: () => (/* binding */ withoutJudges),
/* harmony export */   xw: () => (/* binding */ reachOf)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34638);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22905);



/** A folder's name covers what is in it, and a pattern that starts with `!` takes files away. */
function pathMatcher(patterns) {
    const widen = (list) => list.map((pattern) => pattern.replace(/^!?(\.?\/)?|\/$/g, '')).flatMap((pattern) => [pattern, `${pattern}/**`]);
    const wanted = patterns.filter((pattern) => !pattern.startsWith('!'));
    const ignore = widen(patterns.filter((pattern) => pattern.startsWith('!')));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(wanted.length ? widen(wanted) : ['**'], { dot: true, ignore });
    return (file) => patterns.length > 0 && matches(file);
}
/** Tells whether a path from the repository's root is the suite's: in its folder, named by it, or among `alsoOwn`. */
function ownedBy(suite, alsoOwn = []) {
    const own = [suite.folder, ...suite.namedFiles, ...alsoOwn].map((path) => (0,_load_js__WEBPACK_IMPORTED_MODULE_1__/* .pathFrom */ .Iw)(suite.root, path));
    return (file) => own.some((path) => path === '' || file === path || file.startsWith(`${path}/`));
}
/** What a change to `changed` can affect. `alsoOwn` are further files that belong to the suite, such as the workflow. */
function reachOf(suite, changed, alsoOwn) {
    const isOwn = ownedBy(suite, alsoOwn);
    const inSuite = pathMatcher((0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(suite.settings.paths));
    const claims = Object.entries(suite.settings.categories).flatMap(([name, { paths }]) => paths ? [{ name, has: pathMatcher((0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(paths)) }] : []);
    const claimed = (file) => claims.some(({ has }) => has(file));
    const relevant = suite.settings.paths
        ? changed.filter((file) => isOwn(file) || inSuite(file) || claimed(file))
        : changed;
    const touchesAll = !relevant.length || relevant.some((file) => isOwn(file) || !claimed(file));
    return {
        skipped: suite.settings.paths !== undefined && !relevant.length,
        untouched: new Set(touchesAll ? [] : claims.filter(({ has }) => !relevant.some(has)).map(({ name }) => name)),
    };
}
/** Drops the judges that a case can do without. */
function withoutJudges(item) {
    if (item.critical || !item.graders.some(({ judged, required }) => required && !judged))
        return item;
    return { ...item, graders: item.graders.filter(({ judged, safety }) => safety || !judged) };
}


/***/ })

};
