export const id = 792;
export const ids = [792];
export const modules = {

/***/ 30792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HostProxy: () => (/* binding */ HostProxy)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:http2"
var external_node_http2_ = __webpack_require__(32467);
// EXTERNAL MODULE: ./src/io/host-patterns.ts
var host_patterns = __webpack_require__(59710);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./node_modules/@peculiar/x509/build/x509.cjs.js
var x509_cjs = __webpack_require__(8927);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
;// CONCATENATED MODULE: ./src/gateway/hosts/authority.ts




const signingAlgorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const provider = external_node_crypto_.webcrypto;
const createKeys = (extractable) => external_node_crypto_.webcrypto.subtle.generateKey(signingAlgorithm, extractable, ['sign', 'verify']);
async function createAuthority() {
    const [own, ofHosts] = await Promise.all([createKeys(false), createKeys(true)]);
    const key = external_node_crypto_.KeyObject.from(ofHosts.privateKey).export({ type: 'pkcs8', format: 'pem' }).toString();
    const issuer = `CN=agent-evals ${(0,external_node_crypto_.randomUUID)()}`;
    const signed = {
        issuer,
        signingAlgorithm,
        signingKey: own.privateKey,
        notBefore: new Date(Date.now() - limits/* DAY_MS */.s),
        notAfter: new Date(Date.now() + 30 * limits/* DAY_MS */.s),
    };
    const create = async (subject, publicKey, extensions) => {
        // Python 3.13 refuses a certificate that lacks these two.
        const identifiers = await Promise.all([
            x509_cjs/* SubjectKeyIdentifierExtension */.QE.create(publicKey, false, provider),
            x509_cjs/* AuthorityKeyIdentifierExtension */.Z$.create(own.publicKey, false, provider),
        ]);
        const settings = { ...signed, subject, publicKey, extensions: [...extensions, ...identifiers] };
        return `${(await x509_cjs/* X509CertificateGenerator */.Jy.create(settings, provider)).toString()}\n`;
    };
    const issued = new Map();
    const issueNew = (name) => create('CN=agent-evals gateway', ofHosts.publicKey, [
        new x509_cjs/* SubjectAlternativeNameExtension */.Wx([{ type: (0,external_node_net_.isIP)(name) ? 'ip' : 'dns', value: name }]),
        new x509_cjs/* KeyUsagesExtension */.hy(x509_cjs/* KeyUsageFlags */.Ob.digitalSignature, true),
        new x509_cjs/* ExtendedKeyUsageExtension */.j6([x509_cjs/* ExtendedKeyUsage */.CD.serverAuth]),
    ]);
    return {
        certificate: await create(issuer, own.publicKey, [
            new x509_cjs/* BasicConstraintsExtension */.WA(true, 0, true),
            new x509_cjs/* KeyUsagesExtension */.hy(x509_cjs/* KeyUsageFlags */.Ob.keyCertSign, true),
        ]),
        async issue(hostname) {
            const cert = issued.get(hostname) ?? issueNew(hostname.replace(/^\[|\]$/g, ''));
            issued.set(hostname, cert);
            return { key, cert: await cert };
        },
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
;// CONCATENATED MODULE: ./src/gateway/hosts/environment.ts







// The variables by which a process finds the proxy, trusts its certificates, and loads our check on direct connections.
/** Each of these replaces a client's roots. */
const bundleVariables = [
    'SSL_CERT_FILE',
    'REQUESTS_CA_BUNDLE',
    'CURL_CA_BUNDLE',
    'AWS_CA_BUNDLE',
    'HTTPLIB2_CA_CERTS',
    'GIT_SSL_CAINFO',
    'PIP_CERT',
    'npm_config_cafile',
];
const proxyVariables = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'];
const SYSTEM_ROOTS = '/etc/ssl/certs/ca-certificates.crt';
const readAll = (files) => (0,json/* distinct */.dM)(files).flatMap((file) => file && (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isFile() ? (0,external_node_fs_.readFileSync)(file, 'utf8') : []);
function createProxyEnvironment(rules, certificate) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'agent-evals-'));
    const write = (name, certificates) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), [...certificates, certificate].join('\n'));
        return (0,external_node_path_.join)(folder, name);
    };
    const extra = readAll([process.env.NODE_EXTRA_CA_CERTS]);
    const system = readAll([SYSTEM_ROOTS]);
    const inherited = readAll(bundleVariables.map((name) => process.env[name]).filter((file) => file !== SYSTEM_ROOTS));
    const bundle = write('roots.pem', [...(system.length ? system : external_node_tls_.rootCertificates), ...inherited, ...extra]);
    // The gateway itself honours the inherited NO_PROXY, for whatever it passes on.
    const exempt = ['localhost', '127.0.0.1', '::1']
        .filter((name) => !(0,host_patterns/* findOwnTreatment */.Gn)(rules, { hostname: name === '::1' ? `[${name}]` : name }))
        .join(',');
    const shared = {
        ...Object.fromEntries(bundleVariables.map((name) => [name, bundle])),
        NODE_EXTRA_CA_CERTS: write('extra.pem', extra),
        NO_PROXY: exempt,
        no_proxy: exempt,
        AGENT_EVALS_HOSTS: JSON.stringify(rules),
    };
    return {
        extend(env, proxy) {
            const prepend = (name, ours, separator) => [ours, env[name] ?? process.env[name]].filter(Boolean).join(separator);
            return {
                ...env,
                ...shared,
                ...Object.fromEntries(proxyVariables.map((name) => [name, proxy])),
                AGENT_EVALS_PROXY: proxy,
                NODE_OPTIONS: prepend('NODE_OPTIONS', `--require ${JSON.stringify((0,paths/* shippedFile */.k)('worker/preload.cjs'))}`, ' '),
                PYTHONPATH: prepend('PYTHONPATH', (0,paths/* shippedFile */.k)('worker/site'), external_node_path_.delimiter),
                PYTHONDONTWRITEBYTECODE: '1',
            };
        },
        close() {
            (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
        },
    };
}

// EXTERNAL MODULE: ./src/gateway/hosts/tunnel.ts
var tunnel = __webpack_require__(66838);
;// CONCATENATED MODULE: ./src/gateway/hosts/proxy.ts







const TLS_HANDSHAKE = 0x16;
/** Answers CONNECT. A named host is decrypted with the run's own certificates, and any other is tunnelled or refused. */
class HostProxy {
    rules;
    authority;
    environment;
    sockets = new Set();
    constructor(rules, authority, environment) {
        this.rules = rules;
        this.authority = authority;
        this.environment = environment;
    }
    static async open(rules) {
        const authority = await createAuthority();
        return new HostProxy(rules, authority, createProxyEnvironment(rules, authority.certificate));
    }
    /** `client` is absent if the request had no valid token. */
    async connect({ url = '', headers }, socket, client) {
        this.keep(socket);
        const { hostname, port } = (0,host_patterns/* parseHost */.o6)(url) ?? {};
        // Our preloads say which of the two they are doing.
        const { 'agent-evals-connection': preload } = headers;
        const refuse = (status) => void socket.end(`HTTP/1.1 ${status}\r\ncontent-length: 0\r\n\r\n`);
        const accept = () => preload === 'routed' || socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
        if (!client) {
            refuse('407 Proxy Authentication Required\r\nproxy-authenticate: Basic realm="agent-evals"');
            return;
        }
        if (!hostname || !port) {
            refuse('400 Bad Request');
            return;
        }
        const treatment = (0,host_patterns/* treatConnection */.$S)(this.rules, { hostname, port });
        if (treatment === 'deny' || preload === 'refused') {
            client.refused({ hostname, port }, treatment !== 'deny');
            refuse('403 Denied by gateway.hosts');
            return;
        }
        if ((0,host_patterns/* isDecrypted */.Vd)(treatment)) {
            accept();
            return this.decrypt(socket, { hostname, port }, client);
        }
        const upstream = await (0,tunnel/* openTunnel */.X)({ hostname, port }).catch(() => undefined);
        if (!upstream) {
            refuse('502 Bad Gateway');
            return;
        }
        this.keep(upstream).on('close', () => socket.end());
        accept();
        socket
            .on('close', () => upstream.destroy())
            .pipe(upstream)
            .pipe(socket);
    }
    close() {
        for (const socket of this.sockets)
            socket.destroy();
        this.environment.close();
    }
    keep(socket) {
        this.sockets.add(socket);
        return socket.on('error', () => socket.destroy()).on('close', () => this.sockets.delete(socket));
    }
    async decrypt(socket, { hostname, port }, client) {
        await (0,external_node_events_.once)(socket, 'readable');
        const first = socket.read();
        if (!first)
            return void socket.destroy();
        socket.unshift(first);
        const secure = first[0] === TLS_HANDSHAKE;
        const origin = new URL(`${secure ? 'https' : 'http'}://${hostname}:${port}`);
        // HTTP/2's requests and responses stand in for HTTP/1's, as they are made to.
        const serve = (incoming, outgoing) => {
            client.serve(origin, incoming, outgoing);
        };
        const server = secure
            ? (0,external_node_http2_.createSecureServer)({ ...(await this.authority.issue(hostname)), allowHTTP1: true }, serve)
            : (0,external_node_http_.createServer)({ keepAliveTimeout: 0 }, serve);
        server.emit('connection', socket);
        if (!secure)
            socket.resume();
    }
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


/***/ })

};
