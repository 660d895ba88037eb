import { ConfigError } from '../io/errors.js';
import { isObject, type JsonObject, mapStrings, objectsIn, own, valueAt, withoutNulls } from '../io/json.js';
import { suggestion } from '../io/text.js';
import { inside, type Located, validate } from '../io/validate.js';
import { agentKinds, agentSchema, type AgentSettings, type SuiteSettings } from '../schema/suite.js';

/** Objects are merged key by key, `null` takes a key away, and anything else replaces what was there. */
function merge(base: unknown, over: unknown): unknown {
  if (!isObject(base) || !isObject(over)) return over;
  const keys = Object.keys({ ...base, ...over });
  return withoutNulls(
    Object.fromEntries(keys.map((key) => [key, key in over ? merge(base[key], over[key]) : base[key]])),
  );
}

/** An address or a path alone is short for an object. */
const spellOut = (agent: JsonObject): JsonObject => ({
  ...agent,
  ...(typeof agent.http === 'string' && { http: { url: agent.http } }),
  ...(typeof agent.recorded === 'string' && { recorded: { path: agent.recorded } }),
});

/** The agent's settings in one variant. */
export function applyVariant(name: string, { variants }: SuiteSettings, source: Located): AgentSettings {
  const variant = own(variants, name);
  if (variant === undefined)
    throw new ConfigError(
      `the suite has no variant "${name}". ${suggestion(name, Object.keys(variants))}`,
      source.at(['variants']),
    );
  const { agent: over = {}, env = {} } = variant ?? {};
  const base = spellOut(valueAt(source.value, 'agent') as JsonObject);
  const isOtherKind = agentKinds.some((kind) => over[kind] && !(kind in base));
  const kept = isOtherKind ? { cwd: base.cwd, unwrap: base.unwrap } : base;
  const merged = merge(kept, spellOut(over)) as JsonObject;
  const parse = (value: unknown) => validate(agentSchema, inside(source, ['variants', name, 'agent'], value));
  if (merged.module ?? merged.python ?? merged.command) return parse(merged);

  const unused = new Set(Object.keys(env));
  const fill = (written: string, variable: string) => {
    unused.delete(variable);
    return own(env, variable) ?? written;
  };
  const filled = mapStrings(merged, (text) => text.replace(/\$\{(\w+)\}/g, fill));
  const start = valueAt(merged, 'http.start');
  // A server gets the variables themselves, so that no value is pasted into a shell command.
  if (start) return parse(merge(filled, { http: { start } }));
  const servers = objectsIn(valueAt(merged, 'model.mcp'));
  if (servers.some(({ command }) => command)) {
    const mcp = objectsIn(valueAt(filled, 'model.mcp')).map((server, index) =>
      server.command ? servers[index] : server,
    );
    return parse(merge(filled, { model: { mcp } }));
  }

  // Any other agent has no process of its own to give variables to.
  const [stray] = unused;
  if (stray !== undefined)
    throw new ConfigError(
      `the agent has no process of its own and its settings do not read \${${stray}}, so this would change nothing. Set it under the variant's \`agent\`.`,
      source.at(['variants', name, 'env', stray]),
    );
  return parse(filled);
}
