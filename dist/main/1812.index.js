export const id = 1812;
export const ids = [1812];
export const modules = {

/***/ 78677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ joinFailedEvents),
/* harmony export */   G0: () => (/* binding */ reportedFailure),
/* harmony export */   PH: () => (/* binding */ parseEvents),
/* harmony export */   cK: () => (/* binding */ throwReportedError),
/* harmony export */   fp: () => (/* binding */ looksLikeEvents),
/* harmony export */   uQ: () => (/* binding */ joinEvents)
/* harmony export */ });
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2309);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47730);
/* harmony import */ var _hosted_calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52017);
/* harmony import */ var _messages_formats_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80667);







const DONE = '[DONE]';
/** Whether text that nothing labels is server-sent events. */
const looksLikeEvents = (text) => /^(?:(?::|event:|id:|retry:).*\r?\n|\r?\n){0,20}data: ?[{"]/.test(text);
/** The data of each server-sent event: JSON where it is an object or a string, and otherwise its text. */
function parseEvents(text) {
    const events = [];
    const parser = (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_6__/* .createParser */ .C)({
        onEvent({ event, data }) {
            const value = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryJson */ .MR)(data);
            const parsed = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) || typeof value === 'string' ? value : data;
            if (event === 'error')
                events.push({ error: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(parsed, 'error') ?? (parsed || 'error') });
            else if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(parsed) || !/^(ping|heartbeat|keep-?alive|done|end|close)$/.test(event ?? ''))
                events.push(parsed);
        },
    });
    parser.feed(`${text}\n\n`);
    return events;
}
function errorIn(event) {
    // A tool's error is part of a normal run.
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(event.type).startsWith('tool-'))
        return undefined;
    const failed = ['error', 'abort', 'response.failed'].includes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(event.type));
    const inFormat = () => (0,_messages_formats_js__WEBPACK_IMPORTED_MODULE_5__/* .firstReading */ .T)((format) => format.error?.(event) || undefined);
    return event.error || (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(event, 'response.error') || inFormat() || (failed ? event : undefined);
}
/** What an event, or a response with status 200, reports as its error. */
function reportedFailure(event) {
    const error = errorIn(event);
    if (error === undefined)
        return undefined;
    const message = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'message') ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'errorText') ?? error);
    const status = ['status', 'status_code', 'code']
        .map((key) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, key))
        .find((code) => typeof code === 'number');
    return { message: `the response reported an error: ${message}`, status, kinds: [message], body: error };
}
function throwReportedError(event) {
    const failure = reportedFailure(event);
    if (failure)
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .classify */ .L8)(failure);
}
const formatOf = (events) => (0,_messages_formats_js__WEBPACK_IMPORTED_MODULE_5__/* .firstReading */ .T)(({ stream }) => (events.some((event) => stream?.recognises(event)) ? stream : undefined));
/** What a stream had said by the time that it reported an error. */
function joinFailedEvents(events) {
    const response = formatOf(events)?.join(events, true, true);
    return response && (0,_hosted_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .withHostedCalls */ .P)(response);
}
function textAt(events, path) {
    const texts = events.map((event) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(event, path) ?? undefined).filter((text) => text !== undefined);
    if (texts.length && texts.every((text) => typeof text !== 'object'))
        return texts.map(_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1).join('');
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', `the stream's events have no text at "${path}", which \`agent.http.stream\` names. The first is ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(events[0]), 200)}`);
}
/** Joins the events of a stream: into text, or into the response that they spell out. `path` leads to each event's text. */
function joinEvents(all, path) {
    const events = all.filter((event) => event !== DONE);
    if (!events.length)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', 'the stream ended without giving anything.');
    const objects = events.filter(_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv);
    objects.forEach(throwReportedError);
    if (path)
        return textAt(events, path);
    if (events.every((event) => typeof event === 'string'))
        return events.join('');
    const stream = objects.length === events.length ? formatOf(objects) : undefined;
    if (!stream)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', `the events of the stream (text/event-stream, or a generator) are in no known format. The first is ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(objects[0] ?? events[0]), 150)}. Stream text, or give an HTTP agent \`stream: PATH\`, the path to each event's text.`);
    const response = stream.join(objects, events.length < all.length);
    if (response)
        return (0,_hosted_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .withHostedCalls */ .P)(response);
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', 'the stream ended before its last event.');
}


/***/ }),

/***/ 47730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ blamesRequest),
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   s4: () => (/* binding */ isFiltered)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29998);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);



const spentQuota = new Set(['insufficient_quota', 'enforced_spend_limit_reached', 'billing_error']);
/** Anthropic reports an empty balance and a spend limit as a bad request. */
const spentBalance = /credit balance is too low|reached your specified (workspace )?API usage limits/i;
/** What providers call their own trouble where there is no status to tell it by, as in the middle of a stream. */
const providerTrouble = /^(overloaded(_error)?|api_error|rate_limit(_error|_exceeded)?|server_error|server_is_overloaded|timeout_error|(throttling|serviceUnavailable|internalServer|modelStreamError)Exception)$/i;
/** Bedrock gives these a status of 400 or 424, and says to try again. */
const awsTrouble = /^(ServiceQuotaExceeded|Throttling|Model(Stream)?Error)Exception/;
/** Google and xAI report a bad key as a bad request. */
const badKey = /API_KEY_INVALID|API key (not valid|expired)|Incorrect API key provided/;
const filterCode = /^(content_filter|ResponsibleAIPolicyViolation|(image_)?content_policy_violation|(bio|cyber)_policy|misalignment_policy_violation|moderation_blocked|data_inspection_failed)$/;
/** OpenRouter's, OpenAI's and Anthropic's words, where the code does not tell a filter from a bad request. */
const filterWords = /flagged_input|requires moderation|flagged as potentially violating|blocked by content filtering policy/;
/** What providers call a fault of the request where there is no status to tell it by. */
const requestFault = /^(invalid_(?!api_key)\w+|\w+_(too_(large|long|small)|not_found)|not_found(_error)?|context_(length|window)_exceeded|(max_tokens|token_limit)_exceeded|tool_use_failed|image_parse_error|unsupported_\w+|empty_image_file|validationException)$/i;
const overflow = /context (length|window|size)|prompt is too long/i;
const lostConnection = new Set([
    ...[
        'ECONNRESET',
        'ECONNREFUSED',
        'ECONNABORTED',
        'ETIMEDOUT',
        'EAI_AGAIN',
        'ENOTFOUND',
        'EHOSTUNREACH',
        'ENETUNREACH',
    ],
    ...['UND_ERR_SOCKET', 'UND_ERR_CONNECT_TIMEOUT', 'UND_ERR_HEADERS_TIMEOUT', 'UND_ERR_BODY_TIMEOUT'],
    ...[
        'APIConnectionError',
        'ConnectionError',
        'NetworkError',
        'ConnectTimeout',
        'RemoteProtocolError',
        'ClientConnectionError',
        'gaierror',
    ],
]);
function codesIn(body) {
    const codes = [];
    const value = (0,_io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__/* .decoded */ .DH)(body);
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(value))
        (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(value, (text, key) => ['type', 'code', 'error_code', 'error_type'].includes(key) && codes.push(text));
    return codes;
}
// Some SDKs have the provider's error only as JSON in their message.
const codesOf = ({ kinds = [], body, message }) => [
    ...kinds,
    ...codesIn(body ?? message.slice(message.indexOf('{'))),
];
const textOf = ({ message, body }) => `${message} ${typeof body === 'string' ? body : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(body) ? '' : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(body)}`;
/** Whether a content filter or moderation stopped this one request. That is the provider's answer to it. */
function isFiltered(failure) {
    const { status = 400 } = failure;
    if (status === 401 || status === 429 || (status >= 500 && status < 600))
        return false;
    return codesOf(failure).some((code) => filterCode.test(code)) || filterWords.test(textOf(failure));
}
/** Whether an error says that the request was at fault. One that says nothing may be the provider's own. */
const blamesRequest = (failure) => (failure.status !== undefined && failure.status >= 400 && failure.status < 500) ||
    codesOf(failure).some((code) => requestFault.test(code)) ||
    overflow.test(failure.message);
function retryAfter(failure) {
    const { headers = {} } = failure;
    const milliseconds = headers['retry-after-ms'];
    const written = headers['retry-after'];
    const readings = [
        Number(milliseconds || NaN) / 1000,
        Number(written || NaN),
        (Date.parse(written ?? '') - Date.now()) / 1000,
        // Google has it in the body.
        Number(/retryDelay\W{1,8}([\d.]+)s/.exec(textOf(failure))?.[1]),
    ];
    const seconds = readings.find(Number.isFinite);
    return seconds === undefined ? undefined : Math.max(0, seconds);
}
/** Decides, for agents and judges alike, whose fault a failure is and whether another try can help. */
function classify(failure) {
    const { message, status, log, spent } = failure;
    const codes = codesOf(failure);
    const details = { status, log, spent };
    const wait = retryAfter(failure);
    if (isFiltered(failure))
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', message, details);
    // OpenRouter names a time when it is only the calls in flight that hold the balance.
    if (status === 402 && wait !== undefined)
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', message, { ...details, retryAfter: wait });
    if (status === 402 || codes.some((code) => spentQuota.has(code)) || spentBalance.test(textOf(failure)))
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('fatal', `the quota is spent: ${message}`, details);
    if (status === 401 || status === 403 || badKey.test(textOf(failure)))
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('fatal', `the key was refused${status ? ` (${status})` : ''}: ${message}`, details);
    const busy = status !== undefined && status >= 400
        ? [408, 409, 429].includes(status) ||
            (status >= 500 && status < 600) ||
            awsTrouble.test(failure.headers?.['x-amzn-errortype'] ?? '')
        : codes.some((code) => providerTrouble.test(code));
    if (!busy && !codes.some((code) => lostConnection.has(code)))
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', message, details);
    return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', message, { ...details, retryAfter: wait });
}


/***/ }),

/***/ 52017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ withHostedCalls)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _messages_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91310);
/* harmony import */ var _messages_read_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50487);



// A tool that the provider runs itself may leave no call in the response, but only a count or a list of sources.
const countsByTool = ['server_tool_use', 'server_tool_use_details', 'server_side_tool_usage_details'];
const countsOfAnyTool = [
    ...['toolUsePromptTokenCount', 'tool_use_prompt_token_count', 'total_tool_use_tokens'],
    ...['num_server_side_tools_used', 'num_sources_used'],
];
function countedCalls(usage) {
    const counts = [
        ...countsByTool
            .map((key) => usage[key])
            .filter(_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)
            .flatMap((table) => Object.entries(table))
            .map(([key, count]) => [/^(.+)_(requests|calls)$/.exec(key)?.[1], count]),
        ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(usage.grounding_tool_count).map(({ type, count }) => [(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(type), count]),
        ['web_search', usage.num_search_queries],
        ...countsOfAnyTool.map((key) => [undefined, usage[key]]),
    ];
    return counts
        .filter(([, count]) => typeof count === 'number' && count > 0)
        .map(([name, count]) => ({ name, result: { count } }));
}
/** Adds the calls that a response tells of and does not show. Where it does not even say which tool ran, they are unknown. */
function withHostedCalls({ hosted = [], ...response }) {
    const signs = [...hosted, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(response.usage).filter(_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv).flatMap(countedCalls)];
    if (!signs.length)
        return response;
    const pieces = response.messages.flatMap((message) => (0,_messages_read_message_js__WEBPACK_IMPORTED_MODULE_2__/* .readMessage */ .H)(message).pieces);
    const shown = pieces.flatMap((piece) => (piece.kind === 'call' ? [piece.call] : []));
    const calls = signs.filter(({ name }, index) => name && !shown.some((call) => call.name === name) && signs.findIndex((sign) => sign.name === name) === index);
    const explained = signs.some(({ name }) => name) ||
        pieces.some(({ kind }) => kind === 'result') ||
        shown.some(({ item, result }) => item !== undefined || result !== undefined);
    if (explained && !calls.length)
        return response;
    const added = explained
        ? { role: 'assistant', tool_calls: calls }
        : { role: 'assistant', content: [(0,_messages_format_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownPart */ .QH)('a sign that the provider ran a tool which it does not name')] };
    return { ...response, messages: response.messages.toSpliced(-1, 0, added) };
}


/***/ }),

/***/ 1055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ readHttpBody)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29998);
/* harmony import */ var _event_stream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78677);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47730);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61735);





/** What an agent's HTTP response holds: text, JSON or a stream of events. A failure is a `CallError`. */
function readHttpBody({ status, headers, body }) {
    if (status < 200 || status > 299)
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .classify */ .L8)({ message: `the agent answered ${status}: ${body}`, status, body, headers });
    const type = headers['content-type'] ?? '';
    if (type.includes('text/event-stream'))
        return { [_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .STREAM */ .dY]: (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_2__/* .parseEvents */ .PH)(body) };
    const value = (0,_io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryExactJson */ .PA)(body);
    if (/ndjson|jsonl/.test(type)) {
        const lines = body.split('\n').filter((line) => line.trim());
        // One line may be a whole reply.
        if (lines.length !== 1)
            return { [_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .STREAM */ .dY]: lines.map((line) => (0,_io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryExactJson */ .PA)(line) ?? line) };
    }
    if (!type.includes('json'))
        return typeof value === 'object' ? value : body;
    if (value !== undefined)
        return value;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', `the response is labelled as JSON and is not. It reads: ${JSON.stringify(body)}`);
}


/***/ }),

/***/ 38456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory),
/* harmony export */   d: () => (/* binding */ lastUserText)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91310);
/* harmony import */ var _read_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50487);



const firstUnknown = (messages) => messages.flatMap(({ pieces }) => pieces).find((piece) => piece.kind === 'unknown')?.what;
function said(messages) {
    const own = messages.filter(({ role }) => role === 'assistant');
    const texts = own.flatMap(({ pieces }) => {
        const parts = pieces.flatMap((piece) => (piece.kind === 'text' ? piece.text : []));
        // Joining parts can hide where a word starts or ends, so they are also kept apart.
        return [(0,_read_message_js__WEBPACK_IMPORTED_MODULE_2__/* .joinText */ ._)(pieces), parts.join('\n')];
    });
    return { texts: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(texts.filter((text) => text.trim())), unread: firstUnknown(own) };
}
/** A message that only calls tools, or only thinks, gives no answer. An empty message is an empty answer. */
function answerIn(turn) {
    const own = turn.filter(({ role }) => role === 'assistant');
    const index = own.findLastIndex(({ pieces }) => (0,_read_message_js__WEBPACK_IMPORTED_MODULE_2__/* .joinText */ ._)(pieces) !== '' ||
        (pieces.some(({ kind }) => kind === 'text') && !pieces.some(({ kind }) => kind === 'call')));
    const text = own.length ? (0,_read_message_js__WEBPACK_IMPORTED_MODULE_2__/* .joinText */ ._)(own[index]?.pieces ?? []) : undefined;
    return { text, unread: firstUnknown(own.slice(Math.max(0, index))) };
}
/** Gives each call the result that answered it. A result that answers no call tells of a call that was not seen. */
function pairCalls(pieces, isNew) {
    const toolCalls = [];
    const waiting = new Set();
    const byId = new Map();
    let callsUnread;
    const takeWaiting = (id, name) => {
        for (const piece of waiting) {
            const fits = id && piece.id ? piece.id === id : !name || piece.call.name === name;
            if (fits && waiting.delete(piece))
                return piece.call;
        }
        return undefined;
    };
    for (const piece of pieces) {
        if (piece.kind === 'call') {
            if (isNew(piece))
                toolCalls.push(piece.call);
            if (piece.id)
                byId.set(piece.id, piece.call);
            if (piece.call.result === undefined)
                waiting.add(piece);
        }
        if (piece.kind !== 'result')
            continue;
        let call = takeWaiting(piece.id, piece.name) ?? byId.get(piece.id ?? '');
        if (!call && !isNew(piece))
            continue;
        if (!call && piece.name)
            toolCalls.push((call = { name: piece.name }));
        if (!call)
            callsUnread ??= 'a tool result whose call is not among the messages';
        else
            Object.assign(call, (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .answerToCall */ .m9)(piece));
    }
    return { toolCalls, callsUnread };
}
const identity = (piece) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(piece.kind === 'call' ? [piece.id, piece.call.name, piece.call.args] : piece);
/** How many messages at the start can be a history that was handed back: those up to the last user message, or a repeated start. */
function historyLength(written, messages, before) {
    const repeated = before.filter((list) => list.length < written.length && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(list) === (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(written.slice(0, list.length)));
    return Math.max(messages.findLastIndex(({ role }) => role === 'user'), ...repeated.map(({ length }) => length));
}
/**
 * Reads a list of messages. `before` holds the lists that the agent was given or has already returned in this trial.
 * What it only hands back from those is not its doing now, and is left out.
 */
function readHistory(written, before = []) {
    const all = written.map(_read_message_js__WEBPACK_IMPORTED_MODULE_2__/* .readMessage */ .H);
    const known = before.flat().flatMap((message) => (0,_read_message_js__WEBPACK_IMPORTED_MODULE_2__/* .readMessage */ .H)(message).pieces);
    const old = new Set(known);
    if (known.length) {
        const identities = new Set(known.map(identity));
        for (const { pieces } of all.slice(0, Math.max(0, historyLength(written, all, before))))
            for (const piece of pieces)
                if (identities.has(identity(piece)))
                    old.add(piece);
    }
    const messages = all.flatMap(({ role, pieces }) => {
        const fresh = pieces.filter((piece) => !old.has(piece));
        return role === 'assistant' && pieces.length && !fresh.length ? [] : [{ role, pieces: fresh }];
    });
    // A recorded conversation may end with the user's goodbye, which starts no turn.
    const lastOwn = messages.findLastIndex(({ role }) => role === 'assistant');
    const turnStart = messages.findLastIndex(({ role }, index) => role === 'user' && index < lastOwn) + 1;
    // An earlier call can be answered now, as after an approval.
    const earlierCalls = new Set(known.flatMap((piece) => (piece.kind === 'call' && piece.id) || []));
    const isNew = (piece) => !old.has(piece) && !(piece.kind === 'result' && earlierCalls.has(piece.id ?? ''));
    const { toolCalls, callsUnread } = pairCalls(all.flatMap(({ pieces }) => pieces), isNew);
    return {
        answer: answerIn(messages.slice(turnStart)),
        earlierTurns: said(messages.slice(0, turnStart)),
        lastTurn: said(messages.slice(turnStart)),
        toolCalls,
        callsUnread: firstUnknown(messages) ?? callsUnread,
        usage: messages.flatMap(({ pieces }) => pieces.flatMap((piece) => (piece.kind === 'usage' ? [piece.usage] : []))),
    };
}
function lastUserText(written) {
    const asked = written.map(_read_message_js__WEBPACK_IMPORTED_MODULE_2__/* .readMessage */ .H).filter(({ role }) => role === 'user');
    return asked.map(({ pieces }) => (0,_read_message_js__WEBPACK_IMPORTED_MODULE_2__/* .joinText */ ._)(pieces)).findLast(Boolean);
}


/***/ }),

/***/ 61812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readReply)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(88532);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(49567);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52034);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25528);
/* harmony import */ var _schema_reply_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59923);
/* harmony import */ var _event_stream_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78677);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(61735);
/* harmony import */ var _messages_read_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38456);
/* harmony import */ var _tool_call_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96441);
/* harmony import */ var _unpack_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3012);
/* harmony import */ var _unread_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(92993);
/* harmony import */ var _unwrap_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(41705);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(19555);















const verdict = zod__WEBPACK_IMPORTED_MODULE_13__/* .literal */ .euz([true, false, 0, 1], 'must be true, false, 0 or 1').transform(Boolean);
const criterion = zod__WEBPACK_IMPORTED_MODULE_13__/* .preprocess */ .vkY((value) => ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? value : { pass: value }), zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({ pass: verdict, reason: zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP().nullish() }));
const amount = zod__WEBPACK_IMPORTED_MODULE_13__/* .number */ .aig().min(0);
const passages = zod__WEBPACK_IMPORTED_MODULE_13__/* .unknown */ .L5J().transform((value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(value));
const toolCall = zod__WEBPACK_IMPORTED_MODULE_13__/* .unknown */ .L5J().transform((raw, context) => {
    const call = (0,_tool_call_js__WEBPACK_IMPORTED_MODULE_8__/* .readToolCall */ .zY)(raw);
    if (call)
        return call;
    context.issues.push({ code: 'custom', input: raw, message: 'a tool call needs a `name`' });
    return zod__WEBPACK_IMPORTED_MODULE_14__/* .NEVER */ .tm;
});
/** Python writes None, and JavaScript's agents use either spelling. */
const tidied = (value) => {
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return value;
    if (!('tool_calls' in value || 'trace_id' in value))
        return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)(value);
    const { tool_calls: calls, trace_id: traceId, ...rest } = value;
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)({ ...rest, toolCalls: rest.toolCalls ?? calls, traceId: rest.traceId ?? traceId });
};
const step = zod__WEBPACK_IMPORTED_MODULE_13__/* .preprocess */ .vkY(tidied, zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP(),
    input: zod__WEBPACK_IMPORTED_MODULE_13__/* .unknown */ .L5J().optional(),
    output: zod__WEBPACK_IMPORTED_MODULE_13__/* .unknown */ .L5J().optional(),
    context: passages.optional(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg(toolCall).optional(),
}));
const isUnread = (value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && _markers_js__WEBPACK_IMPORTED_MODULE_15__/* .UNREAD */ .yn in value;
const written = zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_13__/* .unknown */ .L5J(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_13__/* .preprocess */ .vkY((list) => (Array.isArray(list) ? list.filter((call) => !isUnread(call)) : list), zod__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg(toolCall)),
    messages: zod__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_13__/* .unknown */ .L5J()),
    usage: zod__WEBPACK_IMPORTED_MODULE_13__/* .unknown */ .L5J(),
    tokens: amount,
    cost: amount,
    model: zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_13__/* .unknown */ .L5J(),
    context: passages,
    skills: zod__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP()),
    finished: zod__WEBPACK_IMPORTED_MODULE_13__/* .boolean */ .zMY(),
    steps: zod__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg(step),
    traceId: zod__WEBPACK_IMPORTED_MODULE_16__/* .string */ .Yj(),
    criteria: zod__WEBPACK_IMPORTED_MODULE_13__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP(), criterion),
    pass: verdict,
})
    .partial();
const unusable = (message) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', message);
function mapFields(raw, fields) {
    const ours = Object.entries(raw).filter(([key]) => _schema_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .replyKeys */ .x.includes(key));
    const theirs = Object.entries(fields).flatMap(([key, path]) => _schema_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .replyKeys */ .x.includes(key) ? [[key, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(raw, path)]] : []);
    if (theirs.length && theirs.every(([, value]) => value === undefined)) {
        throw unusable(`the reply has none of the keys that \`agent.fields\` maps. It has: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(Object.keys(raw))}.`);
    }
    return Object.fromEntries([...ours, ...theirs]);
}
/** The reply's own keys, and the response that it is or that it has as its output. */
function splitReply(raw, { fields, streamPath }) {
    const outer = (0,_unpack_js__WEBPACK_IMPORTED_MODULE_9__/* .unpack */ .l1)(raw, { streamPath, mapped: fields !== undefined });
    if ('response' in outer)
        return { keys: {}, response: outer.response };
    if (outer.value === undefined || outer.value === null)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', 'the agent returned nothing. Return its answer as text, or as `{ output }`.');
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(outer.value))
        return { keys: { output: outer.value } };
    const keys = fields ? mapFields(outer.value, fields) : outer.value;
    const others = Object.keys(keys).filter((key) => !_schema_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .replyKeys */ .x.includes(key));
    if (others.length === Object.keys(keys).length)
        return { keys: { output: keys } };
    if (others.length && !['output', 'messages', 'criteria', 'pass'].some((key) => key in keys)) {
        const named = (0,_unread_js__WEBPACK_IMPORTED_MODULE_10__/* .findUnread */ .T)(keys)?.what ?? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(others);
        throw unusable(`the reply mixes keys of ours with others (${named}). Wrap the answer in \`output\`.`);
    }
    if (!(0,_unpack_js__WEBPACK_IMPORTED_MODULE_9__/* .isWrapped */ .Yu)(keys.output))
        return { keys };
    const inner = (0,_unpack_js__WEBPACK_IMPORTED_MODULE_9__/* .unpack */ .l1)(keys.output);
    if ('value' in inner)
        return { keys: { ...keys, output: inner.value } };
    return { keys: { ...keys, output: undefined }, response: inner.response };
}
/** What the steps report between them, where the reply does not say it for the whole. */
function fromSteps(parts) {
    return parts?.some(Boolean) ? parts.flatMap((part) => part ?? []) : undefined;
}
const NO_ANSWER = 'messages with none from the assistant';
const ONE_CALL = 'one model response from a service, which does not show the tools that the service ran itself';
/** Turns whatever an agent returned into a `Reply`. What was not understood is named under `unread`. */
function readReply(raw, options = {}) {
    if (typeof raw === 'string' && !options.unwrap && !(0,_event_stream_js__WEBPACK_IMPORTED_MODULE_6__/* .looksLikeEvents */ .fp)(raw))
        return { output: raw, tokens: null, cost: null };
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tooDeep */ .DI)(raw))
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', `the reply is nested more than ${_io_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.nesting} levels deep, which is the limit.`);
    const { keys, response } = splitReply(raw, options);
    const inherited = response && {
        messages: response.messages,
        usage: response.usage,
        model: response.model,
        finished: response.finished,
    };
    const given = tidied(inherited ? { ...inherited, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)(keys) } : keys);
    const reply = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .parseOr */ .ZW)(written, given, (message) => unusable(`the reply is not valid: ${message}`));
    const { messages, steps, usage, pass } = reply;
    const history = messages && (0,_messages_read_history_js__WEBPACK_IMPORTED_MODULE_7__/* .readHistory */ .L)(messages, options.before);
    // LangGraph keeps a structured answer beside the messages.
    const stated = reply.output ?? response?.answer ?? (messages && (keys.structuredResponse ?? keys.structured_response));
    const hidden = (0,_unread_js__WEBPACK_IMPORTED_MODULE_10__/* .findUnread */ .T)(stated ?? steps?.at(-1)?.output);
    const text = history && (history.answer.text ?? (response ? '' : undefined));
    const clean = (value) => (options.unwrap && typeof value === 'string' ? (0,_unwrap_js__WEBPACK_IMPORTED_MODULE_11__/* .unwrap */ .oA)(value) : value);
    const output = clean(hidden?.rest ?? stated ?? (history ? text : steps?.at(-1)?.output));
    // An agent that states its output has said what its user sees of the last turn.
    const others = history ? [history.earlierTurns, ...(reply.output === undefined ? [history.lastTurn] : [])] : [];
    const earlier = others.flatMap(({ texts }) => texts.map(clean)).filter((each) => each !== output);
    const unread = {
        output: hidden?.whole
            ? hidden.what
            : (stated ?? undefined) === undefined && history
                ? (history.answer.unread ?? (text === undefined ? NO_ANSWER : undefined))
                : undefined,
        earlier: hidden?.what ?? others.find((said) => said.unread)?.unread,
        toolCalls: reply.toolCalls
            ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(given.toolCalls).find(isUnread), _markers_js__WEBPACK_IMPORTED_MODULE_15__/* .UNREAD */ .yn)) || undefined
            : (history?.callsUnread ?? (options.remote && response?.oneCall ? ONE_CALL : undefined)),
        state: (0,_unread_js__WEBPACK_IMPORTED_MODULE_10__/* .findUnread */ .T)(reply.state)?.what,
    };
    const graded = Object.entries(reply.criteria ?? {});
    const criteria = reply.criteria && Object.fromEntries(graded.map(([name, grade]) => [name, grade.pass]));
    const reasons = graded.flatMap(([name, grade]) => !grade.pass && grade.reason ? [[name, grade.reason]] : []);
    const used = usage ?? history?.usage;
    const counted = (0,_usage_js__WEBPACK_IMPORTED_MODULE_12__/* .readUsage */ .k9)(used);
    return {
        messages,
        model: reply.model,
        state: reply.state,
        skills: reply.skills,
        finished: reply.finished,
        steps,
        traceId: reply.traceId,
        output,
        earlier: earlier.length ? earlier : undefined,
        toolCalls: reply.toolCalls ?? history?.toolCalls ?? fromSteps(steps?.map((each) => each.toolCalls)),
        unread: Object.values(unread).some(Boolean) ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)(unread) : undefined,
        context: reply.context ?? fromSteps(steps?.map((each) => each.context)),
        usage: counted.usage,
        tokens: reply.tokens ?? counted.tokens,
        cost: reply.cost ?? null,
        criteria: pass === undefined ? criteria : { ...criteria, pass },
        criteriaReasons: reasons.length ? Object.fromEntries(reasons) : undefined,
        calls: counted.usage && (0,_usage_js__WEBPACK_IMPORTED_MODULE_12__/* .usageByCall */ .Ju)(used),
        statedCalls: reply.toolCalls ? true : undefined,
    };
}


/***/ }),

/***/ 3012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uk: () => (/* binding */ readResponse),
/* harmony export */   Yu: () => (/* binding */ isWrapped),
/* harmony export */   l1: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _event_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78677);
/* harmony import */ var _hosted_calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52017);
/* harmony import */ var _http_body_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1055);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61735);
/* harmony import */ var _messages_formats_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80667);






const isWrapped = (value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && [_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .STREAM */ .dY, _markers_js__WEBPACK_IMPORTED_MODULE_5__/* .HTTP_RESPONSE */ .Bu, _markers_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT */ .Mr].some((key) => key in value);
/** A vendor's response, or a single message from the assistant. */
function readResponse(value) {
    const response = (0,_messages_formats_js__WEBPACK_IMPORTED_MODULE_4__/* .firstReading */ .T)((format) => format.response?.(value));
    if (response)
        return (0,_hosted_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .withHostedCalls */ .P)(response);
    const isMessage = value.role === 'assistant' && !('output' in value || 'messages' in value);
    return isMessage ? { messages: [value], oneCall: true } : undefined;
}
/** With `mapped`, the suite says where the keys of a JSON reply are, so it is not taken for a vendor's response. */
function unpack(raw, options = {}) {
    if (typeof raw === 'string' && (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeEvents */ .fp)(raw))
        return unpack({ [_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .STREAM */ .dY]: (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .parseEvents */ .PH)(raw) }, options);
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(raw))
        return { value: raw };
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(raw[_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .HTTP_RESPONSE */ .Bu]))
        return unpack((0,_http_body_js__WEBPACK_IMPORTED_MODULE_3__/* .readHttpBody */ .B)(raw[_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .HTTP_RESPONSE */ .Bu]), options);
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(raw[_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT */ .Mr]))
        return { response: raw[_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .RESULT */ .Mr] };
    const events = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(raw, _markers_js__WEBPACK_IMPORTED_MODULE_5__/* .STREAM */ .dY);
    if (Array.isArray(events)) {
        const joined = (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .joinEvents */ .uQ)(events, options.streamPath);
        // The pieces of a stream of text may themselves be server-sent events.
        return typeof joined === 'string' ? unpack(joined) : { response: joined };
    }
    const response = options.mapped ? undefined : readResponse(raw);
    if (!response)
        return { value: raw };
    (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .throwReportedError */ .cK)(raw);
    return { response };
}


/***/ }),

/***/ 19555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ usageByCall),
/* harmony export */   k9: () => (/* binding */ readUsage),
/* harmony export */   vk: () => (/* binding */ addUsage)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);

const snakeCase = (path) => path.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
/** Vendors' SDKs spell the same key in camel case for JavaScript and in snake case for Python. */
const spellings = (...paths) => paths.flatMap((path) => [path, snakeCase(path)]);
const keys = {
    input: spellings('promptTokens', 'inputTokens', 'promptTokenCount', 'input', 'totalInputTokens', 'inputTokenCount'),
    output: spellings('completionTokens', 'outputTokens', 'candidatesTokenCount', 'output', 'totalOutputTokens', 'outputTokenCount'),
    total: spellings('totalTokens', 'totalTokenCount'),
    // Counted within the input by their vendors.
    readWithin: spellings('promptTokensDetails.cachedTokens', 'inputTokensDetails.cachedTokens', 'cachedContentTokenCount', 'inputTokenDetails.cacheReadTokens', 'inputTokenDetails.cacheRead', 'cachedInputTokens', 'inputTokensDetails.cached_tokens', 'cacheReadTokens', 'cacheRead', 'totalCachedTokens', 'promptCacheHitTokens'),
    writeWithin: spellings('promptTokensDetails.cacheWriteTokens', 'inputTokensDetails.cacheWriteTokens', 'inputTokensDetails.cache_write_tokens', 'inputTokenDetails.cacheWriteTokens', 'inputTokenDetails.cacheCreation', 'cacheWriteTokens', 'cacheWrite'),
    // Counted beside the input or output.
    readBeside: spellings('cacheReadInputTokens', 'inputTokensCacheRead', 'cacheReadInputTokenCount'),
    writeBeside: spellings('cacheCreationInputTokens', 'cacheWriteInputTokens', 'inputTokensCacheWrite', 'cacheWriteInputTokenCount'),
    toolPrompt: spellings('toolUsePromptTokenCount', 'totalToolUseTokens'),
    thoughts: spellings('thoughtsTokenCount', 'totalThoughtTokens'),
    // These change only the price.
    hourWrites: ['cache_creation.ephemeral_1h_input_tokens'],
    searches: ['server_tool_use.web_search_requests', 'server_tool_use_details.web_search_requests'],
};
/** OpenAI Agents gives the details as a list, with an entry for each request. */
function figure(raw, paths) {
    for (const path of paths) {
        const [key = '', inner] = path.split('.');
        if (raw[key] === undefined)
            continue;
        const values = inner ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(raw[key]).map((each) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(each, inner)) : [raw[key]];
        const counts = values.filter((value) => typeof value === 'number' && value >= 0);
        if (counts.length)
            return counts.reduce((a, b) => a + b);
    }
    return undefined;
}
function oneUsage(raw) {
    const input = figure(raw, keys.input);
    const output = figure(raw, keys.output);
    if (input === undefined && output === undefined)
        return undefined;
    const part = (name) => figure(raw, keys[name]) ?? 0;
    // Codex, and proxies that translate Anthropic's counts, use these names for counts that are already in the input.
    const included = ['prompt_tokens', 'inputTokenDetails', 'cached_input_tokens'].some((key) => key in raw);
    const allInput = (input ?? 0) + (included ? 0 : part('readBeside') + part('writeBeside')) + part('toolPrompt');
    return {
        input: allInput,
        // Some servers count thinking only in the total.
        output: Math.max((output ?? 0) + part('thoughts'), part('total') - allInput),
        cacheRead: Math.max(part('readWithin'), part('readBeside')),
        cacheWrite: Math.max(part('writeWithin'), part('writeBeside')),
    };
}
const addUsage = (a, b) => ({
    input: a.input + b.input,
    output: a.output + b.output,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite,
});
function tokensIn(parts) {
    const usages = parts.flatMap((part) => oneUsage(part) ?? []);
    return usages.reduce((total, { input, output }) => total + input + output, 0);
}
/** Anthropic's totals leave out compaction, an advisor and a model that declined, which are all among its `iterations`. */
function listIterations(total) {
    const iterations = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(total.iterations);
    const answering = iterations.filter(({ type }) => type === 'message' || type === 'fallback_message');
    const others = iterations.filter((each) => !answering.includes(each));
    // A total over several requests may have only the last one's iterations.
    if (tokensIn(answering) <= tokensIn([total]))
        return [...others, total];
    return [...others, ...answering.with(-1, { ...answering.at(-1), server_tool_use: total.server_tool_use })];
}
/** OpenAI Agents' total has the requests that it is made of. */
const listCalls = (raw) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(raw)
    .filter(_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)
    .flatMap((part) => {
    const requests = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(part.requestUsageEntries ?? part.request_usage_entries);
    return requests.length && requests.length === part.requests ? requests : listIterations(part);
});
/** With the user's own key, OpenRouter's `cost` is only its fee. */
function statedCost(raw) {
    const cost = figure(raw, ['cost', 'cost.total_cost']);
    const upstream = raw.is_byok === true ? figure(raw, ['cost_details.upstream_inference_cost']) : 0;
    return cost === undefined || upstream === undefined ? undefined : cost + upstream;
}
const usageByCall = (raw) => listCalls(raw).flatMap((part) => {
    const usage = oneUsage(part);
    if (!usage)
        return [];
    return {
        usage,
        model: typeof part.model === 'string' ? part.model : undefined,
        hourWrites: figure(part, keys.hourWrites) ??
            figure((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(part.cacheDetails).find(({ ttl }) => ttl === '1h') ?? {}, keys.input),
        searches: figure(part, keys.searches),
        statedCost: statedCost(part),
    };
});
/** Reads one usage object in any vendor's shape, or a list of them. A shape that is not known gives no tokens. */
function readUsage(raw) {
    const parts = listCalls(raw);
    if (!parts.length)
        return { tokens: null };
    const usages = parts.map(oneUsage);
    const counts = parts.map((part, index) => {
        const usage = usages[index];
        return usage ? usage.input + usage.output : figure(part, keys.total);
    });
    return {
        tokens: counts.every((tokens) => tokens !== undefined) ? counts.reduce((a, b) => a + b) : null,
        usage: usages.every((usage) => usage !== undefined) ? usages.reduce(addUsage) : undefined,
    };
}


/***/ })

};
