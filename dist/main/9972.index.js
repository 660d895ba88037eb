export const id = 9972;
export const ids = [9972];
export const modules = {

/***/ 59972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   requestOverHttp2: () => (/* binding */ requestOverHttp2)
/* harmony export */ });
/* harmony import */ var node_http2__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32467);
/* harmony import */ var node_http2__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http2__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _io_host_patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59710);
/* harmony import */ var _tunnel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66838);






/** Sends one request over HTTP/2, on a connection of its own as AWS's client does. undici only offers that protocol, and cannot insist. */
async function requestOverHttp2({ origin, path, method, headers, body, signal }) {
    const url = new URL(origin);
    const socket = await (0,_tunnel_js__WEBPACK_IMPORTED_MODULE_4__/* .openTunnel */ .X)((0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .destinationOf */ .My)(url));
    const { hostname: host } = url;
    const session = (0,node_http2__WEBPACK_IMPORTED_MODULE_0__.connect)(url, {
        createConnection: () => (0,node_tls__WEBPACK_IMPORTED_MODULE_3__.connect)({ socket, host, servername: (0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)(host) ? undefined : host, ALPNProtocols: ['h2'] }),
    });
    const stream = session.request({ ...headers, ':method': method, ':path': path, ':authority': url.host }, { signal });
    const { ':status': statusCode = 0, ...answered } = await new Promise((resolve, reject) => {
        session.on('error', reject);
        stream
            .on('response', resolve)
            .on('error', reject)
            .on('close', () => {
            session.destroy();
            reject(new Error('the connection closed before its answer'));
        });
        node_stream__WEBPACK_IMPORTED_MODULE_2__.Readable.from(body).pipe(stream);
    });
    // A stream whose connection is lost ends as a whole one does.
    async function* chunks() {
        yield* stream;
        if (stream.rstCode)
            throw new Error('the connection closed in the middle of its answer');
    }
    // Node adds a symbol to them, which is no header.
    return { statusCode, headers: Object.fromEntries(Object.entries(answered)), body: node_stream__WEBPACK_IMPORTED_MODULE_2__.Readable.from(chunks()) };
}


/***/ }),

/***/ 66838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ openTunnel)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98182);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24371);
/* harmony import */ var _io_host_patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59710);
/* harmony import */ var _steps_forward_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19771);






/** Opens a connection to a host that is not decrypted, through the run's own proxy if it has one. */
async function openTunnel({ hostname, port }) {
    const authority = `${hostname}:${port}`;
    const outer = (0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoopback */ .U9)(hostname) ? '' : (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_5__/* .getProxyForUrl */ .T)(`https://${authority}`);
    if (!outer) {
        const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)({ host: hostname.replace(/^\[|\]$/g, ''), port, noDelay: true });
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'connect');
        return socket;
    }
    const proxy = new URL(outer);
    const headers = { host: authority, 'proxy-authorization': (0,_steps_forward_js__WEBPACK_IMPORTED_MODULE_3__/* .basicCredentials */ .BG)(proxy) };
    const { socket, statusCode } = await new undici__WEBPACK_IMPORTED_MODULE_2__.Client(proxy.origin).connect({ path: authority, headers });
    if (statusCode === 200)
        return socket;
    socket.destroy();
    throw new Error(`the proxy answered ${statusCode}`);
}


/***/ }),

/***/ 98182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ getProxyForUrl)
/* harmony export */ });


var DEFAULT_PORTS = {
  ftp: 21,
  gopher: 70,
  http: 80,
  https: 443,
  ws: 80,
  wss: 443,
};

function parseUrl(urlString) {
  try {
    return new URL(urlString);
  } catch {
    return null;
  }
}

/**
 * @param {string|object|URL} url - The URL as a string or URL instance, or a
 *   compatible object (such as the result from legacy url.parse).
 * @return {string} The URL of the proxy that should handle the request to the
 *  given URL. If no proxy is set, this will be an empty string.
 */
function getProxyForUrl(url) {
  var parsedUrl = (typeof url === 'string' ? parseUrl(url) : url) || {};
  var proto = parsedUrl.protocol;
  var hostname = parsedUrl.host;
  var port = parsedUrl.port;
  if (typeof hostname !== 'string' || !hostname || typeof proto !== 'string') {
    return '';  // Don't proxy URLs without a valid scheme or host.
  }

  proto = proto.split(':', 1)[0];
  // Stripping ports in this way instead of using parsedUrl.hostname to make
  // sure that the brackets around IPv6 addresses are kept.
  hostname = hostname.replace(/:\d*$/, '');
  port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
  if (!shouldProxy(hostname, port)) {
    return '';  // Don't proxy URLs that match NO_PROXY.
  }

  var proxy = getEnv(proto + '_proxy') || getEnv('all_proxy');
  if (proxy && proxy.indexOf('://') === -1) {
    // Missing scheme in proxy, default to the requested URL's scheme.
    proxy = proto + '://' + proxy;
  }
  return proxy;
}

/**
 * Determines whether a given URL should be proxied.
 *
 * @param {string} hostname - The host name of the URL.
 * @param {number} port - The effective port of the URL.
 * @returns {boolean} Whether the given URL should be proxied.
 * @private
 */
function shouldProxy(hostname, port) {
  var NO_PROXY = getEnv('no_proxy').toLowerCase();
  if (!NO_PROXY) {
    return true;  // Always proxy if NO_PROXY is not set.
  }
  if (NO_PROXY === '*') {
    return false;  // Never proxy if wildcard is set.
  }

  return NO_PROXY.split(/[,\s]/).every(function(proxy) {
    if (!proxy) {
      return true;  // Skip zero-length hosts.
    }
    var parsedProxy = proxy.match(/^(.+):(\d+)$/);
    var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
    var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
    if (parsedProxyPort && parsedProxyPort !== port) {
      return true;  // Skip if ports don't match.
    }

    if (!/^[.*]/.test(parsedProxyHostname)) {
      // No wildcards, so stop proxying if there is an exact match.
      return hostname !== parsedProxyHostname;
    }

    if (parsedProxyHostname.charAt(0) === '*') {
      // Remove leading wildcard.
      parsedProxyHostname = parsedProxyHostname.slice(1);
    }
    // Stop proxying if the hostname ends with the no_proxy host.
    return !hostname.endsWith(parsedProxyHostname);
  });
}

/**
 * Get the value for an environment variable.
 *
 * @param {string} key - The name of the environment variable.
 * @return {string} The value of the environment variable.
 * @private
 */
function getEnv(key) {
  return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || '';
}


/***/ })

};
