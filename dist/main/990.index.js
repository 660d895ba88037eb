export const id = 990;
export const ids = [990];
export const modules = {

/***/ 78677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ parseEvents),
/* harmony export */   cK: () => (/* binding */ throwReportedError),
/* harmony export */   fp: () => (/* binding */ looksLikeEvents),
/* harmony export */   uQ: () => (/* binding */ joinEvents)
/* harmony export */ });
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2309);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47730);
/* harmony import */ var _messages_formats_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22330);






const DONE = '[DONE]';
/** Whether text that nothing labels is server-sent events. */
const looksLikeEvents = (text) => /^(?:(?::|event:|id:|retry:).*\r?\n|\r?\n){0,20}data: ?[{"]/.test(text);
/** The data of each server-sent event: JSON where it is an object or a string, and otherwise its text. */
function parseEvents(text) {
    const events = [];
    const parser = (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_5__/* .createParser */ .C)({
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
    return event.error || (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(event, 'response.error') || (failed ? event : undefined);
}
/** Throws what a stream, or a response with status 200, reports as its error. */
function throwReportedError(event) {
    const error = errorIn(event);
    if (error === undefined)
        return;
    const message = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'message') ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'errorText') ?? error);
    const status = [(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'status'), (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'code')].find((code) => typeof code === 'number');
    throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .classify */ .L)({ message: `the response reported an error: ${message}`, status, kinds: [message], body: error });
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
    const stream = objects.length === events.length
        ? (0,_messages_formats_js__WEBPACK_IMPORTED_MODULE_4__/* .firstReading */ .T)(({ stream }) => (objects.some((event) => stream?.recognises(event)) ? stream : undefined))
        : undefined;
    if (!stream)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', `the events of the stream (text/event-stream, or a generator) are in no known format. The first is ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(objects[0] ?? events[0]), 150)}. Stream text, or give an HTTP agent \`stream: PATH\`, the path to each event's text.`);
    const response = stream.join(objects, events.length < all.length);
    if (response)
        return response;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', 'the stream ended before its last event.');
}


/***/ }),

/***/ 47730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ classify)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29998);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);



const spentQuota = new Set(['insufficient_quota', 'enforced_spend_limit_reached', 'billing_error']);
/** Anthropic reports an empty balance and a spend limit as a bad request. */
const spentBalance = /credit balance is too low|reached your specified (workspace )?API usage limits/i;
/** What providers call their own trouble where there is no status to tell it by, as in the middle of a stream. */
const providerTrouble = /^(overloaded(_error)?|api_error|rate_limit(_error|_exceeded)?|server_error|server_is_overloaded|timeout_error|(throttling|serviceUnavailable|internalServer|modelStreamError)Exception)$/i;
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
        (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(value, (text, key) => ['type', 'code', 'error_code'].includes(key) && codes.push(text));
    return codes;
}
function retryAfter(headers = {}) {
    const [milliseconds, written] = [headers['retry-after-ms'], headers['retry-after']];
    const readings = [
        Number(milliseconds || NaN) / 1000,
        Number(written || NaN),
        (Date.parse(written ?? '') - Date.now()) / 1000,
    ];
    const seconds = readings.find(Number.isFinite);
    return seconds === undefined ? undefined : Math.max(0, seconds);
}
/** Decides, for agents and judges alike, whose fault a failure is and whether another try can help. */
function classify({ message, status, kinds = [], headers, body, log, spent }) {
    // Some SDKs have the provider's error only as JSON in their message.
    const codes = [...kinds, ...codesIn(body ?? message.slice(message.indexOf('{')))];
    const details = { status, log, spent };
    const explained = typeof body === 'string' ? body : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(body) ? '' : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(body);
    if (status === 402 || codes.some((code) => spentQuota.has(code)) || spentBalance.test(message + explained))
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('fatal', `the quota is spent: ${message}`, details);
    if (status === 401 || status === 403)
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('fatal', `the key was refused (${status}): ${message}`, details);
    const busy = status !== undefined && status >= 400
        ? [408, 409, 429].includes(status) || (status >= 500 && status < 600)
        : codes.some((code) => providerTrouble.test(code));
    if (!busy && !codes.some((code) => lostConnection.has(code)))
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', message, details);
    return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', message, { ...details, retryAfter: retryAfter(headers) });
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
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .classify */ .L)({ message: `the agent answered ${status}: ${body}`, status, body, headers });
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
/* harmony import */ var _read_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50487);


const firstUnknown = (messages) => messages.flatMap(({ pieces }) => pieces).find((piece) => piece.kind === 'unknown')?.what;
function said(messages) {
    const own = messages.filter(({ role }) => role === 'assistant');
    const texts = own.flatMap(({ pieces }) => {
        const parts = pieces.flatMap((piece) => (piece.kind === 'text' ? piece.text : []));
        // Joining parts can hide where a word starts or ends, so they are also kept apart.
        return [(0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(pieces), parts.join('\n')];
    });
    return { texts: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(texts.filter((text) => text.trim())), unread: firstUnknown(own) };
}
/** A message that only calls tools, or only thinks, gives no answer. An empty message is an empty answer. */
function answerIn(turn) {
    const own = turn.filter(({ role }) => role === 'assistant');
    const index = own.findLastIndex(({ pieces }) => (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(pieces) !== '' ||
        (pieces.some(({ kind }) => kind === 'text') && !pieces.some(({ kind }) => kind === 'call')));
    const text = own.length ? (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(own[index]?.pieces ?? []) : undefined;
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
        else if (piece.failed)
            call.error = piece.value ?? true;
        else
            call.result = piece.value;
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
    const all = written.map(_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .readMessage */ .H);
    const known = before.flat().flatMap((message) => (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .readMessage */ .H)(message).pieces);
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
    const asked = written.map(_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .readMessage */ .H).filter(({ role }) => role === 'user');
    return asked.map(({ pieces }) => (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(pieces)).findLast(Boolean);
}


/***/ })

};
