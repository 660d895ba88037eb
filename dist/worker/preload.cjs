"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/worker/preload.ts
var import_node_module = require("node:module");
var import_node_net = __toESM(require("node:net"), 1);
var import_node_tls = __toESM(require("node:tls"), 1);

// src/io/host-patterns.ts
var matchesGlob = (glob, text) => new RegExp(`^${glob.replace(/[\\^$.+?()[\]{}|]/g, "\\$&").replace(/\*+/g, ".*")}$`, "s").test(text);
function parseHost(text) {
  const [, name, port] = /^(\[[\da-f:]+\]|[\w*.-]+?)\.?(?::(\d{1,5}))?$/.exec(text.toLowerCase()) ?? [];
  return name ? { hostname: name, port: port ? Number(port) : void 0 } : void 0;
}
var covers = (pattern, { hostname, port }) => matchesGlob(pattern.hostname, hostname) && (pattern.port === void 0 || port === void 0 || pattern.port === port);
var specificity = ({ hostname, port }) => (hostname.includes("*") ? 0 : 1e3) + hostname.replaceAll("*", "").length + (port ? 0.5 : 0);
function findTreatment(rules2, destination) {
  const covering = Object.entries(rules2).flatMap(([text, treatment]) => {
    const pattern = parseHost(text);
    return pattern && covers(pattern, destination) ? { treatment, rank: specificity(pattern) } : [];
  });
  return covering.sort((a, b) => b.rank - a.rank)[0]?.treatment;
}
var findOwnTreatment = (rules2, destination) => findTreatment(Object.fromEntries(Object.entries(rules2).filter(([text]) => text !== "*")), destination);
var isLoopback = (hostname) => /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
var treatConnection = (rules2, destination) => (isLoopback(destination.hostname) ? findOwnTreatment : findTreatment)(rules2, destination) ?? "pass";

// src/worker/preload.ts
var rules = JSON.parse(process.env.AGENT_EVALS_HOSTS ?? "{}");
var proxy = new URL(process.env.AGENT_EVALS_PROXY ?? "http://127.0.0.1");
var toProxy = { host: proxy.hostname, port: Number(proxy.port), lookup: void 0 };
function readArguments(given) {
  const args = Array.isArray(given[0]) ? given[0] : given;
  const [port, host] = args;
  const written = args.find((each) => typeof each === "object");
  const positional = typeof port === "object" ? {} : { port: Number(port), ...typeof host === "string" && { host } };
  return { options: { ...positional, ...written }, callback: args.filter((each) => typeof each === "function") };
}
function findRoute({ host, port, path, socket }) {
  const name = (host || "localhost").toLowerCase().replace(/\.$/, "");
  const destination = { hostname: import_node_net.default.isIPv6(name) ? `[${name}]` : name, port: Number(port) };
  if (path || socket || !destination.port || name === toProxy.host && destination.port === toProxy.port)
    return void 0;
  const treatment = treatConnection(rules, destination);
  if (treatment === "pass") return void 0;
  return { authority: `${destination.hostname}:${destination.port}`, denied: treatment === "deny" };
}
var connectSocket = import_node_net.default.Socket.prototype.connect;
var connectSecurely = import_node_tls.default.connect;
function route(...args) {
  const { options, callback } = readArguments(args);
  const { authority, denied } = findRoute(options) ?? {};
  if (!authority) return connectSocket.apply(this, args);
  connectSocket.call(this, { ...options, ...toProxy }, ...callback);
  const token = Buffer.from(`${proxy.username}:x`).toString("base64");
  this.write(
    `CONNECT ${authority} HTTP/1.1\r
host: ${authority}\r
proxy-authorization: Basic ${token}\r
agent-evals-connection: routed\r
\r
`
  );
  if (denied) this.destroy(new Error(`the connection to ${authority} is denied by gateway.hosts in the eval suite`));
  return this;
}
function routeSecurely(...args) {
  const { options, callback } = readArguments(args);
  if (!findRoute(options)) return connectSecurely(...args);
  const socket = route.call(new import_node_net.default.Socket(), { host: options.host, port: options.port, noDelay: true });
  return connectSecurely({ ...options, socket }, ...callback);
}
import_node_net.default.Socket.prototype.connect = route;
import_node_tls.default.connect = routeSecurely;
(0, import_node_module.syncBuiltinESMExports)();
