import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as z from 'zod';
import { format1GraderKey } from '../baseline/format-1.js';
import { hashGrader } from '../baseline/identity.js';
import { ConfigError, type Warn } from '../io/errors.js';
import { decoded } from '../io/exact-json.js';
import { fingerprint } from '../io/fingerprint.js';
import { asList, asText, isObject, type JsonObject, mapStrings, own, valueAt } from '../io/json.js';
import { scriptsInCommand, withImports } from '../io/source-files.js';
import { escapePattern, freeName, suggestion } from '../io/text.js';
import { type Located, validate } from '../io/validate.js';
import { askedBy, type Case, type Grader } from '../schema/case.js';
import { parseTarget, type Suite } from '../schema/suite.js';
import { COMPLETED } from '../schema/trial.js';
import { readDocument } from './documents.js';
import { mistakeFinder } from './grader-mistakes.js';
import { withholdProblem } from './holdout-errors.js';

/** What the loader has to know of each type of grader. */
export type GraderTypes = Record<
  string,
  {
    options: z.ZodType<JsonObject>;
    judged?: boolean;
    embeds?: boolean;
    defaultsToExpected?: boolean;
    defaults?: JsonObject;
    runsCode?: boolean;
  }
>;

export const commonOptions = {
  type: z.string(),
  name: z.string().min(1).optional(),
  not: z.boolean().optional(),
  required: z.boolean().optional(),
  critical: z.boolean().optional().describe('The same as required.'),
  safety: z.boolean().optional().describe('One failure in any trial fails the run.'),
  step: z.string().min(1).optional().describe('Grade this agent’s steps; "*" for all.'),
};
const commonSchema = z.looseObject(commonOptions);

type Subject = Pick<Case, 'id' | 'input' | 'turns' | 'simulatedUser' | 'expected' | 'metadata'> &
  Partial<Pick<Case, 'bank'>>;

/** A grader as declared, which becomes a `Grader` once a case has filled in its templates. */
export interface Declared {
  grader: Omit<Grader, 'options'>;
  /** Whether a trace, which has only an input, lacks something that it asks for. */
  needsAnswer: boolean;
  optionsFor: (subject: Subject) => JsonObject;
}

const template = /\{\{\s*(expected|input|metadata)((?:\.[^{}\s]+)?)\s*\}\}/g;
const structured = new Set(['calls', 'forbid', 'args', 'schema', 'sent']);
const optionalText = (value: unknown) => (typeof value === 'string' ? value : undefined);
const neverFilled = new Set(['cmd', 'module', 'python', 'interpreter']);

function fill(options: JsonObject, subject: Subject, source: Located): unknown {
  const lookUp = (written: string, root: string, path: string) => {
    const from = root === 'input' ? askedBy(subject) : root === 'expected' ? subject.expected : subject.metadata;
    const value = path ? valueAt(from, path.slice(1)) : from;
    if (value !== undefined) return value;
    throw new ConfigError(`the grader uses ${written}, and case "${subject.id}" has no ${root}${path}.`, source.at());
  };
  return mapStrings(options, (text, key) => {
    if (neverFilled.has(key)) return text;
    const [first] = text.matchAll(template);
    if (!first) return text;
    if (first[0] === text && key !== 'rubric') {
      const value = lookUp(text, first[1] ?? '', first[2] ?? '');
      // A CSV cell holds a list or an object as text.
      return structured.has(key) && typeof value === 'string' && /^[[{]/.test(value) ? decoded(value) : value;
    }
    return text.replace(template, (written, root: string, path: string) => {
      const value = asText(lookUp(written, root, path));
      return key === 'pattern' ? escapePattern(value) : value;
    });
  });
}

/** Reads the declared graders of one suite, and remembers the files that they name. */
export class GraderReader {
  readonly files = new Set<string>();
  private readonly codeHashes = new Map<string, string[]>();
  private readonly schemas = new Map<string, unknown>();

  constructor(
    private readonly types: GraderTypes,
    private readonly warn: Warn,
    private readonly suite: Pick<Suite, 'folder' | 'root' | 'settings' | 'functions'>,
    private readonly agentFiles: Set<string>,
  ) {}

  declare(source: Located, ownedByCase: boolean, turn?: number): Declared {
    if (!isObject(source.value) || !('type' in source.value)) {
      throw new ConfigError(
        `a grader is an object with a \`type\`, one of: ${Object.keys(this.types).join(', ')}.`,
        source.at(),
      );
    }
    const {
      type,
      name,
      not = false,
      required,
      critical,
      safety = false,
      step,
      ...written
    } = validate(commonSchema, source);
    const kind = own(this.types, type);
    if (!kind)
      throw new ConfigError(
        `unknown grader type "${type}". ${suggestion(type, Object.keys(this.types))}`,
        source.at(['type']),
      );
    if (name === COMPLETED)
      throw new ConfigError(
        `the name "${COMPLETED}" is taken by the grade that a crash fails. Choose another.`,
        source.at(['name']),
      );
    if (turn && type === 'replay')
      throw new ConfigError(
        '`replay` runs the whole case again. Move it to the case’s `graders`.',
        source.at(['type']),
      );
    const { file } = source.at();
    const inProcess = this.suite.functions?.has(asText(written.module));
    const options = inProcess ? written : this.withFiles(written, file, source);
    const defaulted = Boolean(kind.defaultsToExpected) && !('value' in options);
    const templates = [...JSON.stringify({ ...options, cmd: undefined }).matchAll(template)];
    const uses = templates.map(([, root]) => root);
    const definition = { type, not, step, turn, options };
    const defaults = { ...kind.defaults, ...(kind.defaultsToExpected && { value: '{{expected}}' }) };
    const dependsOn =
      kind.runsCode && !inProcess
        ? this.hashCode(options, file)
        : kind.judged && !options.model
          ? asList(this.suite.settings[kind.embeds ? 'embedder' : 'judge']?.model)
          : [];
    const parse = (value: unknown) => validate(kind.options, { value, at: source.at });
    const fixed = defaulted || uses.length ? undefined : parse(options);
    const fillOptions = (subject: Subject): JsonObject => {
      if (fixed) return fixed;
      const filled = uses.length ? (fill(options, subject, source) as JsonObject) : options;
      if (!defaulted) return parse(filled);
      if (subject.expected !== undefined) return parse({ value: subject.expected, ...filled });
      // With a placeholder value, a misspelt `value` key is reported as what it is.
      parse({ ...filled, value: '1' });
      throw new ConfigError(
        `the ${type} grader has no \`value\`, and case "${subject.id}" has no \`expected\`. Give one of them.`,
        source.at(),
      );
    };
    const findMistakes = mistakeFinder({ type, not, safety, critical, options });
    return {
      grader: {
        type,
        name: name ?? [turn && `turn-${turn}`, step !== '*' && step, type].filter(Boolean).join('.'),
        key: hashGrader(definition, defaults, dependsOn),
        format1Key: format1GraderKey(definition),
        required: safety || (required ?? critical ?? true),
        safety,
        not,
        step,
        turn,
        judged: kind.judged ?? false,
        own: ownedByCase,
        metadataPaths: kind.runsCode
          ? ['.']
          : templates.flatMap(([, root, path = '']) => (root === 'metadata' ? path.slice(1) || '.' : [])),
        file,
      },
      needsAnswer: defaulted || uses.some((root) => root !== 'input'),
      optionsFor: (subject) => {
        const filled = fillOptions(subject);
        for (const { message, refuse } of findMistakes(filled, subject)) {
          if (refuse) throw new ConfigError(message, source.at());
          this.warn(ownedByCase && subject.bank === 'holdout' ? withholdProblem(message) : message, source.at());
        }
        return filled;
      },
    };
  }

  /** The hashes of the files that a custom grader or a shell check runs, which are remembered as named too. */
  private hashCode(options: JsonObject, declaredIn: string): string[] {
    const { folder, root, settings } = this.suite;
    const target = parseTarget({ module: optionalText(options.module), python: optionalText(options.python) });
    const named = target
      ? [resolve(dirname(declaredIn), target.file)]
      : scriptsInCommand(asText(options.cmd), resolve(folder, settings.agent.cwd ?? '.'), folder);
    let hashes = this.codeHashes.get(named.join());
    if (!hashes) {
      // What the grader imports from the agent is the code under test, and changing that must not count as an edit.
      const files = withImports(named, [folder, root]).filter(
        (file) => named.includes(file) || !this.agentFiles.has(file),
      );
      for (const file of files) this.files.add(file);
      this.codeHashes.set(named.join(), (hashes = files.map(fingerprint)));
    }
    return hashes;
  }

  private withFiles(options: JsonObject, declaredIn: string, source: Located): JsonObject {
    const named = (path: string, key: string) => {
      const file = resolve(dirname(declaredIn), path);
      if (!this.files.has(file) && !existsSync(file))
        throw new ConfigError(`${key}: there is no file "${path}" beside this one.`, source.at([key]));
      this.files.add(file);
      return file;
    };
    const target = parseTarget({ module: optionalText(options.module), python: optionalText(options.python) });
    if (target) named(target.file, target.language);
    if (typeof options.schema !== 'string' || options.schema.startsWith('{{')) return options;
    const file = named(options.schema, 'schema');
    if (!this.schemas.has(file)) this.schemas.set(file, readDocument(file).value);
    return { ...options, schema: this.schemas.get(file) };
  }
}

export function bindGraders(declared: Declared[], subject: Subject): Grader[] {
  const taken = new Set<string>();
  return declared.map(({ grader, optionsFor }) => ({
    ...grader,
    name: freeName(grader.name, taken),
    options: optionsFor(subject),
  }));
}
