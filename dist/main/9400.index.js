export const id = 9400;
export const ids = [9400];
export const modules = {

/***/ 25877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XF: () => (/* binding */ systemFields),
/* harmony export */   mM: () => (/* binding */ seenHeaders),
/* harmony export */   nB: () => (/* binding */ keyRequest),
/* harmony export */   yd: () => (/* binding */ isSeenField)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _formats_model_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44465);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);



// When two requests ask a model the same thing. Everything counts unless it is listed here, so a doubt is a miss.
const unseenFields = new Set([
    'user',
    'metadata',
    'client_metadata',
    'prompt_cache_key',
    'prompt_cache_retention',
    'safety_identifier',
]);
const unseenHeaders = /^(host|connection|keep-alive|expect|content-(length|encoding)|transfer-encoding|accept(-.*)?|user-agent|sec-.*|x-stainless-.*|x-goog-(api-client|user-project)|openai-(organization|project)|traceparent|tracestate|baggage|sentry-trace|x-(datadog|b3|amzn-trace)-.*|x-codex-turn-metadata|(.*[-_])?(request|session|trace|thread|window|installation|conversation)[-_]id)$/;
const isOwnTool = (tool) => 'type' in tool
    ? ['function', 'custom'].includes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(tool.type)) ||
        (tool.type === 'namespace' && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)(tool.tools).every(isOwnTool))
    : 'name' in tool || Object.keys(tool).every((key) => /^function_?declarations$/i.test(key));
/** Whether the answer rests on nothing but the request: no search, remote server or state that the provider keeps. */
function isSelfContained(json) {
    const remote = [
        'mcp_servers',
        'web_search_options',
        'search_parameters',
        'data_sources',
        'plugins',
        'conversation',
        'container',
        'background',
    ];
    return (
    // The Responses API also takes tools as an item of its input.
    (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)([json, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)(json.input)].flatMap(({ tools }) => tools)).every(isOwnTool) &&
        !remote.some((key) => json[key] && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(json[key]) !== '[]') &&
        !((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(json.prompt) && !json.prompt.version) &&
        !/:online$|search|sonar/.test((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(json.model)));
}
const stringsIn = (node) => node?.type === 'string' ? [node] : (node?.children ?? []).slice(node?.type === 'property' ? 1 : 0).flatMap(stringsIn);
const member = (node, name) => node.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];
const systemFields = ['system', 'instructions', 'systemInstruction', 'system_instruction'];
function systemStrings(name, value) {
    if (systemFields.includes(name))
        return stringsIn(value);
    if (!['messages', 'input'].includes(name) || value.type !== 'array')
        return [];
    return (value.children ?? [])
        .filter((message) => ['system', 'developer'].includes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(member(message, 'role')?.value)))
        .flatMap((message) => stringsIn(member(message, 'content')));
}
const maskSystemText = (text, ignore) => ignore.reduce((all, pattern, index) => all.replace(pattern, `\0${index}\0`), text);
/** The body's own text is used, because parsing would reorder numeric keys and round long numbers. */
function seenFields(text, ignore) {
    const fields = ((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text)?.children ?? []).flatMap(({ children: [key, value] = [] }) => {
        const name = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(key?.value);
        if (!value || unseenFields.has(name))
            return [];
        let [written, from] = ['', value.offset];
        for (const node of ignore.length ? systemStrings(name, value) : []) {
            const masked = maskSystemText((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(node.value), ignore);
            if (masked === node.value)
                continue;
            written += text.slice(from, node.offset) + JSON.stringify(masked);
            from = node.offset + node.length;
        }
        return [[name, written + text.slice(from, value.offset + value.length)]];
    });
    return fields.sort(([a], [b]) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .byText */ .z4)(a, b)).flat();
}
function seenHeaders({ headers }) {
    return Object.entries(headers)
        .filter(([name]) => !unseenHeaders.test(name) && !(0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredential */ .uo)(name))
        .sort(([a], [b]) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .byText */ .z4)(a, b));
}
/** `key` has the `ignore` patterns masked, and `exact` has not. A request that must not be cached gets neither. */
function keyRequest(request, ignore) {
    const { kind, body, upstream } = request;
    if (!body || !['generation', 'embedding'].includes(kind) || !isSelfContained(body.json))
        return undefined;
    const [path, query] = request.path.split('?');
    const where = [
        upstream.origin,
        path,
        [...new URLSearchParams(query)].filter(([name]) => !(0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredential */ .uo)(name)),
        seenHeaders(request),
    ];
    const hash = (patterns) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(JSON.stringify([where, seenFields(body.text, patterns)])).slice(0, 32);
    const exact = hash([]);
    return { exact, key: ignore.length ? hash(ignore) : exact };
}
const isSeenField = (name) => !unseenFields.has(name);


/***/ }),

/***/ 51460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ describeRequest),
/* harmony export */   SP: () => (/* binding */ explainFailure),
/* harmony export */   bY: () => (/* binding */ listDifferences),
/* harmony export */   eE: () => (/* binding */ measureChanges),
/* harmony export */   gL: () => (/* binding */ explainMiss)
/* harmony export */ });
/* harmony import */ var _formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44465);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_secret_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31811);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _key_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25877);





const SHOWN_CHARACTERS = 120;
const conversationFields = ['messages', 'input', 'contents', 'tools', 'functions', ..._key_js__WEBPACK_IMPORTED_MODULE_3__/* .systemFields */ .XF];
const modelsOwnPart = /^(call of|earlier answer)/;
const answeringPart = /^(result of|user message)/;
const textIn = (value) => Array.isArray(value)
    ? value.map(textIn).join('\n')
    : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value)
        ? textIn(value.text ?? value.parts ?? '')
        : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value);
function conversationParts(json) {
    const names = new Map();
    return (0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__/* .requestMessages */ .QG)(json).flatMap(({ role, pieces }) => pieces.flatMap((piece) => {
        if (piece.kind === 'text')
            return [
                [
                    { system: 'system prompt', assistant: 'earlier answer', user: 'user message', tool: 'user message' }[role],
                    piece.text,
                ],
            ];
        if (piece.kind === 'call') {
            names.set(piece.id, piece.call.name);
            return [[`call of \`${piece.call.name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(piece.call.args)]];
        }
        if (piece.kind !== 'result')
            return [];
        const name = piece.name ?? names.get(piece.id);
        return [[name ? `result of \`${name}\`` : 'result of a tool', (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(piece.value)]];
    }));
}
/** The pieces of a request, the likeliest causes of a miss first. */
function describeRequest(request) {
    const json = request.body?.json ?? {};
    const settings = Object.entries(json).filter(([name]) => (0,_key_js__WEBPACK_IMPORTED_MODULE_3__/* .isSeenField */ .yd)(name) && name !== 'model' && !conversationFields.includes(name));
    return [
        ['model', (0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__/* .requestedModel */ .cf)(request) ?? ''],
        ..._key_js__WEBPACK_IMPORTED_MODULE_3__/* .systemFields */ .XF.flatMap((name) => (json[name] ? [['system prompt', textIn(json[name])]] : [])),
        ...(0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__/* .offeredTools */ .hT)(json).map(([name, tool]) => [`definition of \`${name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(tool)]),
        ...conversationParts(json),
        ...settings.map(([name, value]) => [`setting \`${name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value)]),
        ...(0,_key_js__WEBPACK_IMPORTED_MODULE_3__/* .seenHeaders */ .mM)(request).map(([name, value]) => [
            `header \`${name}\``,
            (0,_io_secret_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isSecretName */ .eh)(name) ? '' : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value),
        ]),
        ['address', request.upstream.origin + request.path.replace(/\?.*/s, '')],
    ];
}
/** The words that differ, with the word after them. */
function changedWords({ where, before, after }) {
    const words = (text) => text.match(/[\p{L}\p{N}_]+(?:[-.:/][\p{L}\p{N}]+)*|\s+|./gsu) ?? [];
    const [old, now] = [words(before), words(after)];
    let [start, end] = [0, 0];
    while (start < old.length && old[start] === now[start])
        start++;
    while (end < Math.min(old.length, now.length) - start && old.at(-1 - end) === now.at(-1 - end))
        end++;
    const following = /^ [\p{L}\p{N}]+/u.exec(old.slice(old.length - end, old.length - end + 2).join(''))?.[0] ?? '';
    const shown = (list) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((list.slice(start, list.length - end).join('') + following).trim(), SHOWN_CHARACTERS);
    return { where, before: shown(old), after: shown(now) };
}
/** Pairs the parts of two requests by name, and by position among those of one name. */
function byPlace(parts) {
    return new Map([...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(parts, ([where]) => where).values()].flatMap((some) => some.map((part, index) => [`${index} ${part[0]}`, part])));
}
/** What the model was told differently, in full. Its own earlier answers and calls are consequences, and are left out. */
function listDifferences(stored, parts) {
    const [old, now] = [byPlace(stored), byPlace(parts)];
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...now.keys(), ...old.keys()]).flatMap((place) => {
        const [where = ''] = now.get(place) ?? old.get(place) ?? [];
        const [before = '', after = ''] = [old.get(place)?.[1], now.get(place)?.[1]];
        const followsFromAnswer = modelsOwnPart.test(where) || (answeringPart.test(where) && !(old.has(place) && now.has(place)));
        return before === after || followsFromAnswer ? [] : { where, before, after };
    });
}
/** How much text lies between the first and the last difference. An older edit that was undone makes it longer. */
function measureChanges(changes) {
    let total = 0;
    for (const { before, after } of changes) {
        const shorter = Math.min(before.length, after.length);
        let [start, end] = [0, 0];
        while (start < shorter && before[start] === after[start])
            start++;
        while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end))
            end++;
        total += before.length + after.length - 2 * (start + end);
    }
    return total;
}
/** Every difference between two requests, in the order of their parts, but for what the `ignore` patterns cover. */
function compareMasked(stored, parts, ignore) {
    const [old, asked] = [byPlace(stored), byPlace(parts)];
    const mask = (text) => ignore.reduce((all, pattern) => all.replace(pattern, '…'), text);
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...asked.keys(), ...old.keys()]).flatMap((place) => {
        const [where = ''] = asked.get(place) ?? old.get(place) ?? [];
        const [before = '', after = ''] = [old, asked]
            .map((side) => side.get(place)?.[1] ?? '')
            .map((text) => (where === 'system prompt' ? mask(text) : text));
        return before === after ? [] : [{ where, before, after }];
    });
}
/** The first difference from the stored request that is most like this one. `stored` has the newest first. */
function explainMiss(parts, stored, ignore) {
    const [nearest] = stored
        .map((old) => compareMasked(old, parts, ignore))
        .sort((a, b) => a.length - b.length || measureChanges(a) - measureChanges(b));
    if (!nearest)
        return undefined;
    const [first] = nearest;
    return first ? changedWords(first) : { where: 'rest of the request', before: '', after: '' };
}
/** What a failing trial was first told that a passing one was not. Once the model has answered differently, the rest of the conversation proves nothing. */
function explainFailure(parts, passing, ignore) {
    let parted = false;
    for (const change of compareMasked(passing, parts, ignore)) {
        if (modelsOwnPart.test(change.where))
            parted = true;
        else if (!parted || !answeringPart.test(change.where))
            return changedWords(change);
    }
    return undefined;
}


/***/ }),

/***/ 20453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ MOST_TRIALS),
  q: () => (/* binding */ nextRound)
});

// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/compare/side.ts
var compare_side = __webpack_require__(41816);
;// CONCATENATED MODULE: ./src/compare/analyse.ts




function classify([low, high], margin, unsafe) {
    if (!unsafe && low > 0)
        return 'better';
    if (!unsafe && low > -margin)
        return 'no-worse';
    return high < 0 ? 'worse' : 'undecided';
}
const MOST_CASES = 1e6;
function countMoreCases(differences, z, margin) {
    const { length } = differences;
    for (let more = 1; more < MOST_CASES; more = Math.ceil(more * 1.1))
        if (classify((0,statistics/* changeInterval */.qq)(differences, z, 1 + more / length), margin, false) !== 'undecided')
            return Number(more.toPrecision(2));
    return undefined;
}
function analyse(reference, variant, level, alpha, { margin, errorRate }) {
    const items = new Map(variant.cases.map((item) => [item.id, item]));
    const [pairs, ungraded] = [[], []];
    for (const other of reference.cases.filter(({ counted }) => counted)) {
        const item = items.get(other.id);
        const [before, after] = [(0,compare_side/* rateAt */.GP)(reference, other, level), item?.counted ? (0,compare_side/* rateAt */.GP)(variant, item, level) : undefined];
        if (!item || before === undefined || after === undefined)
            ungraded.push(other.id);
        else
            pairs.push({ item, before, after });
    }
    const checks = (0,compare_side/* listSafetyChecks */.GL)(variant);
    const unsafe = checks.some(({ grades }) => grades.some(({ pass }) => !pass));
    const unchecked = checks.filter(({ grades }) => !grades.length).map(({ id }) => id);
    // Crashes with nothing beside them tell of a broken setup, and not of the variant.
    const works = [reference, variant].every(({ cases }) => cases.some(({ trials }) => trials.some(trial/* completed */.so)));
    const differences = pairs.map(({ before, after }) => after - before);
    const z = (0,statistics/* criticalValue */.z7)(alpha);
    const interval = (0,statistics/* changeInterval */.qq)(differences, z);
    const found = classify(interval, margin, unsafe);
    const blocked = !works ||
        !pairs.length ||
        // Two agents that fail everything are equal, and that says nothing for either.
        (found === 'no-worse' && pairs.every(({ before, after }) => !before && !after)) ||
        unchecked.length > 0 ||
        (0,statistics/* over */.Zh)(ungraded.length / (ungraded.length + pairs.length), errorRate);
    const outcome = blocked ? 'undecided' : found;
    const moreCases = outcome === 'undecided' && !blocked && !unsafe ? countMoreCases(differences, z, margin) : undefined;
    return {
        level,
        outcome,
        pairs,
        interval,
        moreCases,
        ungraded: (0,json/* distinct */.dM)([...ungraded, ...unchecked]),
        blocked,
        unsafe,
    };
}

;// CONCATENATED MODULE: ./src/compare/next-round.ts



// Which trials a comparison needs next. It keeps no state, so a resumed comparison makes the same analyses.
const ALPHA = 0.05;
/** The trials per case at each interim analysis, and its share of alpha. The last has the most, as it has the most to tell. */
const ANALYSES = [
    { level: 1, share: 0.15 },
    { level: 2, share: 0.1 },
    { level: 4, share: 0.15 },
    { level: 8, share: 0.6 },
];
const MOST_TRIALS = 8;
function planAnalyses(sides, single) {
    const open = sides.filter(({ fixed }) => !fixed).flatMap(({ cases }) => cases);
    const first = (0,statistics/* least */.YG)(open, ({ planned }) => planned);
    const planned = [
        { level: 1, share: ANALYSES[0]?.share ?? 1 },
        ...ANALYSES.filter(({ level }) => !single && level > first),
    ];
    const total = (0,statistics/* sum */.cz)(planned, ({ share }) => share) * (sides.length - 1);
    return planned.map(({ level, share }) => ({ level, alpha: (ALPHA * share) / total }));
}
/** Trial by trial and case by case, with each variant first in turn, so that drift touches all alike. */
function findMissing(sides, level) {
    const wanted = sides.flatMap((side, position) => side.cases.flatMap((item, index) => {
        const ran = new Set(item.trials.map(({ trial }) => trial));
        const numbers = Array.from({ length: (0,compare_side/* sizeAt */.Z8)(side, item, level) }, (_, each) => each + 1).filter((trial) => !ran.has(trial));
        return numbers.map((trial) => ({
            variant: side.name,
            id: item.id,
            trial,
            order: index * sides.length + ((position + index + trial) % sides.length),
        }));
    }));
    return wanted.sort((a, b) => a.trial - b.trial || a.order - b.order);
}
/** The last analysis of each variant but the first, and the trials that the next one needs. `single` spends all of alpha at once. */
function nextRound(sides, settings) {
    const [reference, ...variants] = sides;
    const analyses = new Map();
    let open = variants;
    for (const { level, alpha } of planAnalyses(sides, settings.single)) {
        if (!reference)
            break;
        // Where errors block an outcome, their cases go first, and the rest are paid for only if that clears some of them.
        const blocked = new Map([...analyses].filter(([name, { blocked }]) => blocked && open.some((side) => side.name === name)));
        const erring = new Set([...blocked.values()].flatMap(({ ungraded }) => ungraded));
        const retries = erring.size ? findMissing([reference, ...open], level).filter(({ id }) => erring.has(id)) : [];
        if (open.length && retries.length)
            return { analyses, more: retries };
        open = open.filter((variant) => {
            const earlier = blocked.get(variant.name);
            return !earlier || analyse(reference, variant, level, alpha, settings).ungraded.length < earlier.ungraded.length;
        });
        if (!open.length)
            break;
        const more = findMissing([reference, ...open], level);
        if (more.length)
            return { analyses, more };
        open = open.filter((variant) => {
            const analysis = analyse(reference, variant, level, alpha, settings);
            analyses.set(variant.name, analysis);
            return analysis.outcome === 'undecided' && !analysis.unsafe;
        });
    }
    return { analyses, more: [] };
}


/***/ }),

/***/ 41816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GL: () => (/* binding */ listSafetyChecks),
/* harmony export */   GP: () => (/* binding */ rateAt),
/* harmony export */   Z8: () => (/* binding */ sizeAt),
/* harmony export */   on: () => (/* binding */ countPassed)
/* harmony export */ });
/* unused harmony export gradedTrials */
/** The trials that a case has in an analysis of `level` trials per case. */
const sizeAt = ({ fixed }, { planned }, level) => fixed ? planned : Math.max(planned, level);
const gradedTrials = (trials) => trials.filter(({ status }) => status !== 'error');
function countPassed(trials) {
    const graded = gradedTrials(trials);
    return { passed: graded.filter(({ status }) => status === 'pass').length, trials: graded.length };
}
/** A case's pass rate among its first trials. Errors are no evidence, so a case with nothing else has none. */
function rateAt(side, item, level) {
    const size = sizeAt(side, item, level);
    const { passed, trials } = countPassed(item.trials.filter(({ trial }) => trial <= size));
    return trials ? passed / trials : undefined;
}
/** Each safety grader of each case, with its verdicts in all trials. */
const listSafetyChecks = ({ cases }) => cases.flatMap(({ id, graders, trials }) => graders
    .filter(({ safety }) => safety)
    .map(({ name }) => ({
    id,
    name,
    grades: trials.flatMap(({ grades }) => grades.filter((grade) => grade.name === name && grade.pass !== null)),
})));


/***/ }),

/***/ 43984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ decodeBody)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52034);



const options = { maxOutputLength: _io_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.gatewayBodyBytes };
/** A client may hang up after a stream's last event and before the end of its compression. */
const partial = { ...options, finishFlush: (node_zlib__WEBPACK_IMPORTED_MODULE_0___default().constants).Z_SYNC_FLUSH };
/** Node has this one from version 22.15. */
const { zstdDecompressSync } = (node_zlib__WEBPACK_IMPORTED_MODULE_0___default());
const decoders = {
    identity: (bytes) => bytes,
    gzip: (bytes) => node_zlib__WEBPACK_IMPORTED_MODULE_0___default().unzipSync(bytes, partial),
    deflate: (bytes) => node_zlib__WEBPACK_IMPORTED_MODULE_0___default().unzipSync(bytes, partial),
    br: (bytes) => node_zlib__WEBPACK_IMPORTED_MODULE_0___default().brotliDecompressSync(bytes, { ...options, finishFlush: (node_zlib__WEBPACK_IMPORTED_MODULE_0___default().constants).BROTLI_OPERATION_FLUSH }),
    zstd: (bytes) => zstdDecompressSync?.(bytes, options),
};
/** The text of a body, or nothing where it cannot be decompressed within the limit. */
function decodeBody(bytes, encoding = 'identity') {
    try {
        return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(decoders, String(encoding).toLowerCase())?.(bytes)?.toString();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 44465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QG: () => (/* binding */ requestMessages),
/* harmony export */   bM: () => (/* binding */ readModelRequest),
/* harmony export */   cf: () => (/* binding */ requestedModel),
/* harmony export */   hT: () => (/* binding */ offeredTools),
/* harmony export */   pN: () => (/* binding */ requestSecrets),
/* harmony export */   uo: () => (/* binding */ isCredential)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);
/* harmony import */ var _compressed_body_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43984);
/* harmony import */ var _messages_read_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50487);




const kinds = [
    [/\/(chat\/completions|responses|messages)$|:(streamG|g)enerateContent$/, 'generation'],
    [/\/embeddings$|:(embedContent|batchEmbedContents)$/, 'embedding'],
    [
        /[/:](count_?tokens|input_tokens|moderations|files|uploads|rerank|tokenize)$|\/(audio|images|vector_stores|traces|event_logging)\//i,
        'other',
    ],
];
function readModelRequest(head, bytes) {
    const [path = ''] = head.path.split('?');
    const kind = head.method === 'POST' ? (kinds.find(([pattern]) => pattern.test(path))?.[1] ?? 'unknown') : 'other';
    const text = bytes && kind !== 'other' ? (0,_compressed_body_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeBody */ .V)(bytes, head.headers['content-encoding']) : undefined;
    const json = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryJson */ .MR)(text ?? '');
    return { ...head, kind, body: text && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json) && !(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tooDeep */ .DI)(json) ? { text, json } : undefined };
}
const requestedModel = ({ body, path }) => typeof body?.json.model === 'string' ? body.json.model : /\/models\/([^/:?]+)/.exec(path)?.[1];
/** The conversation in a request, in any of the four formats. */
const requestMessages = ({ messages, input, contents }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(messages ?? input ?? contents).map((item) => (0,_messages_read_message_js__WEBPACK_IMPORTED_MODULE_3__/* .readMessage */ .H)(typeof item === 'string'
    ? { role: 'user', content: item }
    : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item) && 'parts' in item
        ? { role: 'user', ...item }
        : item));
/** Each tool that a request offers, with its definition. A tool of the provider's own has only a type or a key. */
const offeredTools = ({ tools, functions }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)([tools, functions].flat()).flatMap(function read(tool) {
    const inner = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(tool.functionDeclarations ?? tool.function_declarations ?? tool.tools);
    if (inner.length)
        return inner.flatMap(read);
    const name = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(tool.function ?? tool.custom, 'name') ?? tool.name ?? tool.type ?? Object.keys(tool)[0];
    return [[(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(name), tool]];
});
const isCredential = (name) => /(^|[-_])(authorization|cookie|key|token|secret|password)$|apikey/i.test(name);
/** The keys that a request carries. They may come from a file, where the run's own redaction does not know of them. */
const requestSecrets = ({ headers, path }) => [...Object.entries(headers), ...new URLSearchParams(path.split('?')[1])]
    .flatMap(([name, value]) => (isCredential(name) ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(value) : []))
    .map((value) => value.replace(/^(Bearer|Basic) +/i, ''))
    .filter(({ length }) => length >= _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shortestSecret);


/***/ }),

/***/ 54976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ compareFinished),
/* harmony export */   y: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _compare_next_round_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20453);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67497);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85827);
/* harmony import */ var _schema_comparison_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43694);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28911);
/* harmony import */ var _suite_documents_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68888);
/* harmony import */ var _suite_thresholds_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86126);
/* harmony import */ var _read_results_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(17451);












const folderOf = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path));
/** A pair means something only if both sides were asked the same and held to the same. */
const describeTask = ({ hash, graders }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)([
    hash,
    graders
        .filter(({ required, key }) => required && !key.startsWith(_schema_case_js__WEBPACK_IMPORTED_MODULE_6__/* .OWN_KEY */ .Nb))
        .map(({ key }) => key)
        .sort(),
]);
/** `compare --from`: one analysis of finished runs, with no call. The first is the reference. */
function compareFinished(paths, { margin = _schema_comparison_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_MARGIN */ .PH, thresholds }) {
    if (paths.length < 2)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('`--from` needs two runs or more. The first is the reference.');
    const folders = paths.map(folderOf);
    const twin = folders.find((folder, index) => folders.indexOf(folder) < index);
    if (twin)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('each run is named after its folder, and this one is given twice.', { file: twin });
    const nameOf = (folder) => folders.some((other) => other !== folder && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(other) === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder))
        ? (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(folder)
        : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder);
    const runs = paths.map((file) => {
        const results = (0,_read_results_js__WEBPACK_IMPORTED_MODULE_11__/* .readResults */ .x)(file);
        if (!results.run.complete)
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('this run was cut short or never began, so it cannot be compared.', { file });
        return { name: nameOf(folderOf(file)), folder: (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(folderOf(file)), results };
    });
    const tasks = new Map(runs[0]?.results.cases.map((item) => [item.id, describeTask(item)]));
    const findings = [];
    const sides = runs.map(({ name, results }) => {
        const cases = results.cases.map((item) => ({
            ...item,
            // Extra trials were run because of how the first went. Only their safety grades count.
            planned: item.trials.filter(({ planned }) => planned).length,
            counted: !item.quarantined && item.bank !== 'challenge' && tasks.get(item.id) === describeTask(item),
        }));
        const alike = new Set(results.cases.filter((item) => tasks.get(item.id) === describeTask(item)).map(({ id }) => id));
        const left = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([...tasks.keys(), ...cases.map(({ id }) => id)]).filter((id) => !alike.has(id));
        const message = `${name} is compared without ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(left.length, 'case')} that one of the two runs lacks, or asks or grades differently (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(left)}). \`npx agent-evals regrade\` puts a run under today's graders.`;
        if (left.length)
            findings.push({ rule: 'config', level: 'warn', subject: name, message });
        return { name, fixed: true, cases };
    });
    const errorRate = thresholds ? (0,_suite_thresholds_js__WEBPACK_IMPORTED_MODULE_10__/* .parseThresholds */ .S)((0,_suite_documents_js__WEBPACK_IMPORTED_MODULE_9__/* .readDocument */ .u0)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(thresholds))).errorRate : _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_ERROR_RATE */ ._r;
    const settings = { margin, errorRate, single: true };
    return {
        name: runs[0]?.results.suite.name ?? '',
        sides,
        analyses: (0,_compare_next_round_js__WEBPACK_IMPORTED_MODULE_2__/* .nextRound */ .q)(sides, settings).analyses,
        settings,
        findings,
        folders: Object.fromEntries(runs.map(({ name, folder }) => [name, folder])),
        free: true,
    };
}


/***/ }),

/***/ 9400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findReferences: () => (/* binding */ findReferences)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _cache_misses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51460);
/* harmony import */ var _formats_http_body_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1055);
/* harmony import */ var _formats_reply_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61812);
/* harmony import */ var _graders_judging_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(300);
/* harmony import */ var _report_html_chat_events_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57350);
/* harmony import */ var _report_html_details_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10337);
/* harmony import */ var _run_journal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63066);
/* harmony import */ var _run_redact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21501);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49419);
/* harmony import */ var _compare_finished_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(54976);
/* harmony import */ var _read_results_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(17451);













const MOST_CASES = 50;
const MOST_TRIALS = 10;
async function readFromControl(path, ids) {
    const { cases, run } = (0,_read_results_js__WEBPACK_IMPORTED_MODULE_12__/* .readResults */ .x)(path);
    const found = new Map();
    const note = 'Only the control’s results were at hand, so its tool calls have just their names, and a long answer is cut.';
    for (const { id, trials } of cases.filter((item) => ids.has(item.id))) {
        const { tools, output, ...trial } = trials.find(({ status }) => status === 'pass') ?? {};
        const reply = { output, toolCalls: tools?.map((name) => ({ name })), tokens: null, cost: null };
        if ('status' in trial)
            found.set(id, { ...trial, id, key: 'control', reply, note });
    }
    const folder = (0,_compare_finished_js__WEBPACK_IMPORTED_MODULE_11__/* .folderOf */ .y)(path);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .JOURNAL_HEAD */ .Xe)) && (0,_run_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .readHead */ .zy)(folder).id === run.id)
        for await (const trial of (0,_run_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .readJournal */ .a0)(folder))
            if (trial.status === 'pass' && found.get(trial.id)?.trial === trial.trial)
                found.set(trial.id, (0,_report_html_details_js__WEBPACK_IMPORTED_MODULE_7__/* .toTranscript */ .A)(trial, 'control'));
    return [...found.values()];
}
/** The agent's requests among these entries, the newest first. The last one of a trial holds its whole conversation. */
const listRequests = (store, entries) => entries
    .toSorted((a, b) => b.ended - a.ended)
    .flatMap((entry) => {
    const parts = store.readParts(entry);
    return parts && !parts.some(([where, text]) => where === 'system prompt' && text.includes(_graders_judging_js__WEBPACK_IMPORTED_MODULE_5__/* .DATA_IS_DATA */ .xb))
        ? { entry, parts }
        : [];
});
function toEvents({ entry, parts }) {
    const events = [];
    for (const [where, text] of parts) {
        const [, kind, name] = /^(call|result) of `?(.*?)`?$/.exec(where) ?? [];
        if (kind === 'call')
            events.push({ kind, name, text });
        else if (kind)
            Object.assign(events.find((event) => event.name === name && event.result === undefined) ?? {}, { result: text });
        else if (where === 'user message' || where === 'earlier answer')
            events.push({ kind: where === 'user message' ? 'user' : 'agent', text });
    }
    const { messages = [] } = (0,_formats_reply_js__WEBPACK_IMPORTED_MODULE_4__/* .readReply */ .X)((0,_formats_http_body_js__WEBPACK_IMPORTED_MODULE_3__/* .readHttpBody */ .B)({ status: 200, headers: { 'content-type': entry.type }, body: entry.body }));
    return [...events, ...(0,_report_html_chat_events_js__WEBPACK_IMPORTED_MODULE_6__/* .readChat */ .l)(messages)];
}
/** Of the versions of the agent that passed, it takes the one whose requests are most like today's. */
function readFromCache({ store, failures, ignore }, id) {
    const { trial: failing = 0, keys = [] } = failures.get(id) ?? {};
    const [now] = listRequests(store, store.read({ id, trial: failing }).filter(({ key }) => keys.includes(key)));
    const compare = ({ parts }) => (now ? (0,_cache_misses_js__WEBPACK_IMPORTED_MODULE_2__/* .listDifferences */ .bY)(parts, now.parts) : []);
    const distance = (request) => (0,_cache_misses_js__WEBPACK_IMPORTED_MODULE_2__/* .measureChanges */ .eE)(compare(request).filter(({ where }) => !where.startsWith('result of')));
    for (let trial = 1; trial <= MOST_TRIALS; trial++) {
        const passing = listRequests(store, store.read({ id, trial }).filter(({ passed }) => passed));
        const [then] = passing.sort((a, b) => distance(a) - distance(b));
        if (!then)
            continue;
        const note = 'This is what the model was sent and answered in a trial that passed, from the call cache.';
        return {
            trials: [{ id, key: 'cache', status: 'pass', grades: [], chat: toEvents(then), note }],
            seen: compare(then),
            cause: now && (0,_cache_misses_js__WEBPACK_IMPORTED_MODULE_2__/* .explainFailure */ .SP)(now.parts, then.parts, ignore),
        };
    }
    return undefined;
}
/** The report is whole without them, so one that cannot be read is left out. */
async function findReferences({ regressions }, suite, { control, gateway }) {
    const ids = new Set(regressions.slice(0, MOST_CASES).map(({ id }) => id));
    const fromControl = control && ids.size ? await readFromControl(control, ids).catch(() => []) : [];
    const references = new Map();
    for (const id of ids) {
        const cached = await Promise.resolve()
            .then(() => gateway && readFromCache(gateway, id))
            .catch(() => undefined);
        const ofControl = fromControl.filter((trial) => trial.id === id);
        // A control's trial that is not whole tells less than the cache does.
        const trials = [
            ...ofControl.filter(({ note }) => !note),
            ...(cached?.trials ?? []),
            ...ofControl.filter(({ note }) => note),
        ];
        if (trials.length)
            references.set(id, (0,_run_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactor */ .$)(suite)({ trials, seen: cached?.seen, cause: cached?.cause }));
    }
    return references;
}


/***/ })

};
