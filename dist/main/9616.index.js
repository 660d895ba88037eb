export const id = 9616;
export const ids = [9616];
export const modules = {

/***/ 71830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readSigns),
/* harmony export */   w: () => (/* binding */ isTroubled)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);


const signKey = /(?:^|[._])(?:(feedback)(?:[._](?:score|value|rating))?|escalated)$/i;
/** Reads a reply's keys, or the attributes of a trace's spans. A key may have a prefix, as in `app.user.feedback`. The worst value counts. */
function readSigns(tables) {
    const signs = {};
    for (const table of tables) {
        for (const key of Object.keys(table)) {
            const match = signKey.exec(key);
            const text = match ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(table[key], 'score') ?? table[key] ?? '').trim() : '';
            if (!text)
                continue;
            const figure = Number(text.replace('−', '-'));
            if (match?.[1] && Number.isFinite(figure))
                signs.feedback = Math.min(signs.feedback ?? figure, figure);
            else if (!match?.[1] && /^(true|yes|1|false|no|0)$/i.test(text))
                signs.escalated ||= /^[ty1]/i.test(text);
            else
                signs.unclear ??= `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(key, 40)} is ${JSON.stringify((0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, 40))}, and not ${match?.[1] ? 'a number' : 'true or false'}`;
        }
    }
    return signs;
}
const isTroubled = ({ feedback = 0, escalated, unclear }) => feedback < 0 || Boolean(escalated) || unclear !== undefined;


/***/ }),

/***/ 60262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plainTrace: () => (/* binding */ plainTrace),
/* harmony export */   trajectoryAsTrace: () => (/* binding */ trajectoryAsTrace),
/* harmony export */   withCase: () => (/* binding */ withCase)
/* harmony export */ });
/* harmony import */ var _formats_atif_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41552);
/* harmony import */ var _formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8969);
/* harmony import */ var _formats_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61812);
/* harmony import */ var _formats_signs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71830);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25528);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49419);








/** A row that is a reply, with the `input` that it answered. */
function plainTrace(row) {
    if ('schemaVersion' in row && 'planned' in row)
        return trialAsTrace(row);
    const { id, input, prompt, environment, ...raw } = row;
    if (!['output', 'messages', 'steps'].some((key) => key in raw))
        throw new Error('this is neither an OTLP export nor a reply with `output`, `messages` or `steps`.');
    const reply = (0,_formats_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .readReply */ .X)(raw, { before: Array.isArray(input) ? [input] : [] });
    const asked = input ??
        prompt ??
        reply.steps?.[0]?.input ??
        reply.messages?.find((message) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(message) && message.role === 'user');
    const { feedback, escalated, unclear } = (0,_formats_signs_js__WEBPACK_IMPORTED_MODULE_3__/* .readSigns */ .L)([raw]);
    const history = Array.isArray(input) ? input : reply.messages;
    return {
        id: reply.traceId ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1)(id ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .shortHash */ .BC)([input, raw])),
        input: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(asked) && asked.role === 'user' ? asked.content : asked,
        environment: environment ?? undefined,
        history: history && (() => history),
        feedback,
        escalated,
        unclear,
        reply,
    };
}
function trajectoryAsTrace(source) {
    const { id, input, reply } = (0,_formats_atif_js__WEBPACK_IMPORTED_MODULE_0__/* .readTrajectory */ .c)(source);
    if (reply instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CallError */ .RA)
        throw reply;
    return plainTrace({ ...reply, id, input });
}
/** A line of trials.jsonl. Its reply has been read already. */
function trialAsTrace(row) {
    const record = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .parseOr */ .ZW)(_schema_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .journalLineSchema */ .LZ, row, (message) => new Error(`this is not a valid trial: ${message}`));
    const { id, trial, seconds, error } = record;
    const reply = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .crashed */ .zB)(record) ? { tokens: null, cost: null, ...record.reply, finished: false } : record.reply;
    if (!reply)
        throw new Error(`trial ${trial} of ${id} has no reply${error ? `: ${error}` : '.'}`);
    return {
        id: reply.traceId ?? `${id}#${trial}`,
        caseId: id,
        input: reply.turns && (0,_formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .toChat */ .O)(reply.turns),
        reply,
        seconds,
    };
}
/** A trial does not hold what it was asked, and its case does. */
function withCase(trace, item) {
    return item ? { ...trace, input: trace.input ?? item.input, environment: item.environment } : trace;
}


/***/ }),

/***/ 2309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createParser)
/* harmony export */ });
/* unused harmony export ParseError */
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data = "", dataLines = 0, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    maxBufferSize !== void 0 && (pendingFragmentsLength + data.length <= maxBufferSize || (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = "", dataLines = 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    )));
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          dataLines > 0 && onEvent({ id, event: eventType, data }), id = void 0, data = "", dataLines = 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = "", eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      parseLine(chunk, searchIndex, lineEnd), searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      data = dataLines === 0 ? value2 : `${data}
${value2}`, dataLines++;
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    dataLines > 0 && onEvent({
      id,
      event: eventType,
      data
    }), id = void 0, data = "", dataLines = 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = "", dataLines = 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
