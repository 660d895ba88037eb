type _JSONSchema = boolean | JSONSchema;
type SchemaType = "object" | "array" | "string" | "number" | "boolean" | "null" | "integer";
type JSONSchema = {
    [k: string]: unknown;
    $schema?: "https://json-schema.org/draft/2020-12/schema" | "http://json-schema.org/draft-07/schema#" | "http://json-schema.org/draft-04/schema#";
    $id?: string;
    $anchor?: string;
    $ref?: string;
    $dynamicRef?: string;
    $dynamicAnchor?: string;
    $vocabulary?: Record<string, boolean>;
    $comment?: string;
    $defs?: Record<string, JSONSchema>;
    type?: SchemaType | SchemaType[];
    additionalItems?: _JSONSchema;
    unevaluatedItems?: _JSONSchema;
    prefixItems?: _JSONSchema[];
    items?: _JSONSchema | _JSONSchema[];
    contains?: _JSONSchema;
    additionalProperties?: _JSONSchema;
    unevaluatedProperties?: _JSONSchema;
    properties?: Record<string, _JSONSchema>;
    patternProperties?: Record<string, _JSONSchema>;
    dependentSchemas?: Record<string, _JSONSchema>;
    propertyNames?: _JSONSchema;
    if?: _JSONSchema;
    then?: _JSONSchema;
    else?: _JSONSchema;
    allOf?: JSONSchema[];
    anyOf?: JSONSchema[];
    oneOf?: JSONSchema[];
    not?: _JSONSchema;
    multipleOf?: number;
    maximum?: number;
    exclusiveMaximum?: number | boolean;
    minimum?: number;
    exclusiveMinimum?: number | boolean;
    maxLength?: number;
    minLength?: number;
    pattern?: string;
    maxItems?: number;
    minItems?: number;
    uniqueItems?: boolean;
    maxContains?: number;
    minContains?: number;
    maxProperties?: number;
    minProperties?: number;
    required?: string[];
    dependentRequired?: Record<string, string[]>;
    enum?: Array<string | number | boolean | null>;
    const?: string | number | boolean | null;
    id?: string;
    title?: string;
    description?: string;
    default?: unknown;
    deprecated?: boolean;
    readOnly?: boolean;
    writeOnly?: boolean;
    nullable?: boolean;
    examples?: unknown[];
    format?: string;
    contentMediaType?: string;
    contentEncoding?: string;
    contentSchema?: JSONSchema;
    _prefault?: unknown;
};
type BaseSchema = JSONSchema;

/** The Standard interface. */
interface StandardTypedV1<Input = unknown, Output = Input> {
    /** The Standard properties. */
    readonly "~standard": StandardTypedV1.Props<Input, Output>;
}
declare namespace StandardTypedV1 {
    /** The Standard properties interface. */
    interface Props<Input = unknown, Output = Input> {
        /** The version number of the standard. */
        readonly version: 1;
        /** The vendor name of the schema library. */
        readonly vendor: string;
        /** Inferred types associated with the schema. */
        readonly types?: Types<Input, Output> | undefined;
    }
    /** The Standard types interface. */
    interface Types<Input = unknown, Output = Input> {
        /** The input type of the schema. */
        readonly input: Input;
        /** The output type of the schema. */
        readonly output: Output;
    }
    /** Infers the input type of a Standard. */
    type InferInput<Schema extends StandardTypedV1> = NonNullable<Schema["~standard"]["types"]>["input"];
    /** Infers the output type of a Standard. */
    type InferOutput<Schema extends StandardTypedV1> = NonNullable<Schema["~standard"]["types"]>["output"];
}
/** The Standard Schema interface. */
interface StandardSchemaV1<Input = unknown, Output = Input> {
    /** The Standard Schema properties. */
    readonly "~standard": StandardSchemaV1.Props<Input, Output>;
}
declare namespace StandardSchemaV1 {
    /** The Standard Schema properties interface. */
    interface Props<Input = unknown, Output = Input> extends StandardTypedV1.Props<Input, Output> {
        /** Validates unknown input values. */
        readonly validate: (value: unknown, options?: StandardSchemaV1.Options | undefined) => Result<Output> | Promise<Result<Output>>;
    }
    /** The result interface of the validate function. */
    type Result<Output> = SuccessResult<Output> | FailureResult;
    /** The result interface if validation succeeds. */
    interface SuccessResult<Output> {
        /** The typed output value. */
        readonly value: Output;
        /** The absence of issues indicates success. */
        readonly issues?: undefined;
    }
    interface Options {
        /** Implicit support for additional vendor-specific parameters, if needed. */
        readonly libraryOptions?: Record<string, unknown> | undefined;
    }
    /** The result interface if validation fails. */
    interface FailureResult {
        /** The issues of failed validation. */
        readonly issues: ReadonlyArray<Issue>;
    }
    /** The issue interface of the failure output. */
    interface Issue {
        /** The error message of the issue. */
        readonly message: string;
        /** The path of the issue, if any. */
        readonly path?: ReadonlyArray<PropertyKey | PathSegment> | undefined;
    }
    /** The path segment interface of the issue. */
    interface PathSegment {
        /** The key representing a path segment. */
        readonly key: PropertyKey;
    }
    /** The Standard types interface. */
    interface Types<Input = unknown, Output = Input> extends StandardTypedV1.Types<Input, Output> {
    }
    /** Infers the input type of a Standard. */
    type InferInput<Schema extends StandardTypedV1> = StandardTypedV1.InferInput<Schema>;
    /** Infers the output type of a Standard. */
    type InferOutput<Schema extends StandardTypedV1> = StandardTypedV1.InferOutput<Schema>;
}
/** The Standard JSON Schema interface. */
interface StandardJSONSchemaV1<Input = unknown, Output = Input> {
    /** The Standard JSON Schema properties. */
    readonly "~standard": StandardJSONSchemaV1.Props<Input, Output>;
}
declare namespace StandardJSONSchemaV1 {
    /** The Standard JSON Schema properties interface. */
    interface Props<Input = unknown, Output = Input> extends StandardTypedV1.Props<Input, Output> {
        /** Methods for generating the input/output JSON Schema. */
        readonly jsonSchema: Converter;
    }
    /** The Standard JSON Schema converter interface. */
    interface Converter {
        /** Converts the input type to JSON Schema. May throw if conversion is not supported. */
        readonly input: (options: StandardJSONSchemaV1.Options) => Record<string, unknown>;
        /** Converts the output type to JSON Schema. May throw if conversion is not supported. */
        readonly output: (options: StandardJSONSchemaV1.Options) => Record<string, unknown>;
    }
    /** The target version of the generated JSON Schema.
     *
     * It is *strongly recommended* that implementers support `"draft-2020-12"` and `"draft-07"`, as they are both in wide use.
     *
     * The `"openapi-3.0"` target is intended as a standardized specifier for OpenAPI 3.0 which is a superset of JSON Schema `"draft-04"`.
     *
     * All other targets can be implemented on a best-effort basis. Libraries should throw if they don't support a specified target.
     */
    type Target = "draft-2020-12" | "draft-07" | "openapi-3.0" | ({} & string);
    /** The options for the input/output methods. */
    interface Options {
        /** Specifies the target version of the generated JSON Schema. Support for all versions is on a best-effort basis. If a given version is not supported, the library should throw. */
        readonly target: Target;
        /** Implicit support for additional vendor-specific parameters, if needed. */
        readonly libraryOptions?: Record<string, unknown> | undefined;
    }
    /** The Standard types interface. */
    interface Types<Input = unknown, Output = Input> extends StandardTypedV1.Types<Input, Output> {
    }
    /** Infers the input type of a Standard. */
    type InferInput<Schema extends StandardTypedV1> = StandardTypedV1.InferInput<Schema>;
    /** Infers the output type of a Standard. */
    type InferOutput<Schema extends StandardTypedV1> = StandardTypedV1.InferOutput<Schema>;
}
interface StandardSchemaWithJSONProps<Input = unknown, Output = Input> extends StandardSchemaV1.Props<Input, Output>, StandardJSONSchemaV1.Props<Input, Output> {
}

declare const $output: unique symbol;
type $output = typeof $output;
declare const $input: unique symbol;
type $input = typeof $input;
type $replace<Meta, S extends $ZodType> = Meta extends $output ? output<S> : Meta extends $input ? input$1<S> : Meta extends (infer M)[] ? $replace<M, S>[] : Meta extends (...args: infer P) => infer R ? (...args: {
    [K in keyof P]: $replace<P[K], S>;
}) => $replace<R, S> : Meta extends object ? {
    [K in keyof Meta]: $replace<Meta[K], S>;
} : Meta;
type MetadataType = object | undefined;
declare class $ZodRegistry<Meta extends MetadataType = MetadataType, Schema extends $ZodType = $ZodType> {
    _meta: Meta;
    _schema: Schema;
    _map: WeakMap<Schema, $replace<Meta, Schema>>;
    _idmap: Map<string, Schema>;
    add<S extends Schema>(schema: S, ..._meta: undefined extends Meta ? [$replace<Meta, S>?] : [$replace<Meta, S>]): this;
    clear(): this;
    remove(schema: Schema): this;
    get<S extends Schema>(schema: S): $replace<Meta, S> | undefined;
    has(schema: Schema): boolean;
}
interface JSONSchemaMeta {
    id?: string | undefined;
    title?: string | undefined;
    description?: string | undefined;
    deprecated?: boolean | undefined;
    [k: string]: unknown;
}
interface GlobalMeta extends JSONSchemaMeta {
}

type Processor<T extends $ZodType = $ZodType> = (schema: T, ctx: ToJSONSchemaContext, json: BaseSchema, params: ProcessParams) => void;
/**
 * Called for each schema that has no JSON Schema equivalent. Return a JSON Schema to use in its
 * place, `"any"` to fall back to the `unrepresentable: "any"` behavior, or `"throw"`/`undefined` to
 * throw the default error. Throwing from the handler propagates, so custom errors work too.
 */
type UnrepresentableHandler<T extends $ZodType = $ZodType> = (ctx: {
    zodSchema: T;
    path: (string | number)[];
    /** The error Zod would throw. Distinguishes sites that share a `zodSchema`, e.g. an `undefined`
     *  vs a `bigint` member of the same literal. */
    message: string;
}) => BaseSchema | "throw" | "any" | undefined;
interface JSONSchemaGeneratorParams {
    processors: Record<string, Processor>;
    /** A registry used to look up metadata for each schema. Any schema with an `id` property will be extracted as a $def.
     *  @default globalRegistry */
    metadata?: $ZodRegistry<Record<string, any>>;
    /** The JSON Schema version to target.
     * - `"draft-2020-12"` — Default. JSON Schema Draft 2020-12
     * - `"draft-07"` — JSON Schema Draft 7
     * - `"draft-04"` — JSON Schema Draft 4
     * - `"openapi-3.0"` — OpenAPI 3.0 Schema Object */
    target?: "draft-04" | "draft-07" | "draft-2020-12" | "openapi-3.0" | ({} & string) | undefined;
    /** How to handle unrepresentable types.
     * - `"throw"` — Default. Unrepresentable types throw an error
     * - `"any"` — Unrepresentable types become `{}`
     * - A function — called once per unrepresentable schema; see {@link UnrepresentableHandler}. */
    unrepresentable?: "throw" | "any" | UnrepresentableHandler<$ZodTypes>;
    /** Arbitrary custom logic that can be used to modify the generated JSON Schema. */
    override?: (ctx: {
        zodSchema: $ZodTypes;
        jsonSchema: BaseSchema;
        path: (string | number)[];
    }) => void;
    /** Whether to extract the `"input"` or `"output"` type. Relevant to transforms, defaults, coerced primitives, etc.
     * - `"output"` — Default. Convert the output schema.
     * - `"input"` — Convert the input schema. */
    io?: "input" | "output";
    cycles?: "ref" | "throw";
    reused?: "ref" | "inline";
    external?: {
        registry: $ZodRegistry<{
            id?: string | undefined;
        }>;
        uri?: ((id: string) => string) | undefined;
        defs: Record<string, BaseSchema>;
    } | undefined;
}
/**
 * Parameters for the toJSONSchema function.
 */
type ToJSONSchemaParams = Omit<JSONSchemaGeneratorParams, "processors" | "external">;
interface ProcessParams {
    schemaPath: $ZodType[];
    path: (string | number)[];
}
interface Seen {
    /** JSON Schema result for this Zod schema */
    schema: BaseSchema;
    /** A cached version of the schema that doesn't get overwritten during ref resolution */
    def?: BaseSchema;
    defId?: string | undefined;
    /** Number of times this schema was encountered during traversal */
    count: number;
    /** Cycle path */
    cycle?: (string | number)[] | undefined;
    isParent?: boolean | undefined;
    /** Schema to inherit JSON Schema properties from (set by processor for wrappers) */
    ref?: $ZodType | null;
    /** JSON Schema property path for this schema */
    path?: (string | number)[] | undefined;
}
interface ToJSONSchemaContext {
    processors: Record<string, Processor>;
    metadataRegistry: $ZodRegistry<Record<string, any>>;
    target: "draft-04" | "draft-07" | "draft-2020-12" | "openapi-3.0" | ({} & string);
    unrepresentable: "throw" | "any" | UnrepresentableHandler;
    override: (ctx: {
        zodSchema: $ZodType;
        jsonSchema: BaseSchema;
        path: (string | number)[];
    }) => void;
    io: "input" | "output";
    counter: number;
    seen: Map<$ZodType, Seen>;
    /** Registry conversions share one `seen` map across every emitted schema. These hold the
     * `external` the whole-map passes below last ran for, so the passes are not repeated once per
     * schema — and still re-run if the map grows or `external` is swapped. `sharedEmitDoneFor`
     * covers both passes in `finalize`: the ref flattening and the `$defs` build.
     *
     * The passes are valid only while nothing they read has changed, so both are cleared in
     * `processSchema()` when the map grows, and in `JSONSchemaGenerator.emit()`, which can also change
     * the `cycles` and `reused` they branch on.
     *
     * One case is deliberately not covered: an `override` callback that writes to
     * `metadataRegistry` mid-conversion. It runs inside `finalize`, so a registry conversion has
     * nowhere left to clear the guards, and later schemas keep the ids the first pass saw. That
     * output was never coherent — before this, whether a shared subschema was inlined or extracted
     * depended on which registry entry happened to be emitted when the callback fired. */
    sharedDefsExtractedFor?: ToJSONSchemaContext["external"];
    sharedEmitDoneFor?: ToJSONSchemaContext["external"];
    cycles: "ref" | "throw";
    reused: "ref" | "inline";
    /** The `allOf` array of each intersection encountered during traversal, innermost first. `finalize` folds every emitted object holding one; see `foldIntersection`. */
    intersections: BaseSchema[][];
    /** Rewrites a processor deferred to `finalize`, where the flatten has resolved every ref and the union branches are in place. */
    deferred: (() => void)[];
    external?: {
        registry: $ZodRegistry<{
            id?: string | undefined;
        }>;
        uri?: ((id: string) => string) | undefined;
        defs: Record<string, BaseSchema>;
    } | undefined;
}
type ZodStandardSchemaWithJSON$1<T> = StandardSchemaWithJSONProps<input$1<T>, output<T>>;
interface ZodStandardJSONSchemaPayload<T> extends BaseSchema {
    "~standard": ZodStandardSchemaWithJSON$1<T>;
}

type JWTAlgorithm = "HS256" | "HS384" | "HS512" | "RS256" | "RS384" | "RS512" | "ES256" | "ES384" | "ES512" | "PS256" | "PS384" | "PS512" | "EdDSA" | (string & {});
type MimeTypes = "application/json" | "application/xml" | "application/x-www-form-urlencoded" | "application/javascript" | "application/pdf" | "application/zip" | "application/vnd.ms-excel" | "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet" | "application/msword" | "application/vnd.openxmlformats-officedocument.wordprocessingml.document" | "application/vnd.ms-powerpoint" | "application/vnd.openxmlformats-officedocument.presentationml.presentation" | "application/octet-stream" | "application/graphql" | "text/html" | "text/plain" | "text/css" | "text/javascript" | "text/csv" | "image/png" | "image/jpeg" | "image/gif" | "image/svg+xml" | "image/webp" | "audio/mpeg" | "audio/ogg" | "audio/wav" | "audio/webm" | "video/mp4" | "video/webm" | "video/ogg" | "font/woff" | "font/woff2" | "font/ttf" | "font/otf" | "multipart/form-data" | (string & {});
type IsAny<T> = 0 extends 1 & T ? true : false;
type Omit$1<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
type MakePartial<T, K extends keyof T> = Omit$1<T, K> & InexactPartial<Pick<T, K>>;
type NoUndefined<T> = T extends undefined ? never : T;
type LoosePartial<T extends object> = InexactPartial<T> & {
    [k: string]: unknown;
};
type Mask<Keys extends PropertyKey> = {
    [K in Keys]?: true;
};
type Writeable<T> = {
    -readonly [P in keyof T]: T[P];
} & {};
type InexactPartial<T> = {
    [P in keyof T]?: T[P] | undefined;
};
type BuiltIn = (((...args: any[]) => any) | (new (...args: any[]) => any)) | {
    readonly [Symbol.toStringTag]: string;
} | Date | Error | Generator | Promise<unknown> | RegExp;
type MakeReadonly<T> = T extends Map<infer K, infer V> ? ReadonlyMap<K, V> : T extends Set<infer V> ? ReadonlySet<V> : T extends [infer Head, ...infer Tail] ? readonly [Head, ...Tail] : T extends Array<infer V> ? ReadonlyArray<V> : T extends BuiltIn ? T : Readonly<T>;
type SomeObject = Record<PropertyKey, any>;
type Identity<T> = T;
type Flatten<T> = Identity<{
    [k in keyof T]: T[k];
}>;
type Prettify<T> = {
    [K in keyof T]: T[K];
} & {};
type Extend<A extends SomeObject, B extends SomeObject> = Flatten<keyof A & keyof B extends never ? A & B : {
    [K in keyof A as K extends keyof B ? never : K]: A[K];
} & {
    [K in keyof B]: B[K];
}>;
type TupleItems = ReadonlyArray<SomeType>;
type AnyFunc = (...args: any[]) => any;
type MaybeAsync<T> = T | Promise<T>;
type EnumValue = string | number;
type EnumLike = Readonly<Record<string, EnumValue>>;
type ToEnum<T extends EnumValue> = Flatten<{
    [k in T]: k;
}>;
type Literal = string | number | bigint | boolean | null | undefined;
type Primitive = string | number | symbol | bigint | boolean | null | undefined;
type HasLength = {
    length: number;
};
type Numeric = number | bigint | Date;
type PropValues = Record<string, Set<Primitive>>;
type PrimitiveSet = Set<Primitive>;
type EmptyToNever<T> = keyof T extends never ? never : T;
declare abstract class Class {
    constructor(..._args: any[]);
}
/** A trait's prototype members: a partial view of its own interface, with `this` typed as the instance. */
type ProtoOf<T> = {
    [K in keyof T]?: (T[K] extends (...args: infer A) => infer R ? (...args: A) => R : T[K]) | undefined;
} & ThisType<T>;

declare const version: {
    readonly major: 4;
    readonly minor: 6;
    readonly patch: number;
};

interface ParseContext<T extends $ZodIssueBase = never> {
    /** Customize error messages. */
    readonly error?: $ZodErrorMap<T>;
    /** Include the `input` field in issue objects. Default `false`. */
    readonly reportInput?: boolean;
    /** Skip eval-based fast path. Default `false`. */
    readonly jitless?: boolean;
}
/** @internal */
interface ParseContextInternal<T extends $ZodIssueBase = never> extends ParseContext<T> {
    readonly async?: boolean | undefined;
    readonly direction?: "forward" | "backward";
    readonly skipChecks?: boolean;
    /** Set only by `validate`/`validateAsync`. A container may stop before its next child, never inside one, so a map entry and a tuple's fixed items parse whole. */
    readonly abortEarly?: boolean;
}
interface ParsePayload<T = unknown> {
    value: T;
    issues: $ZodRawIssue[];
    /** A way to mark a whole payload as aborted. Used in codecs/pipes. */
    aborted?: boolean;
    /** @internal Set when the value came from a repeat visit to a node still being
     * parsed. Its checks run on the node itself, against the finished value. */
    memo?: boolean | undefined;
}
type CheckFn<T> = (input: ParsePayload<T>) => MaybeAsync<void>;
interface $ZodTypeDef {
    type: "string" | "number" | "int" | "boolean" | "bigint" | "symbol" | "null" | "undefined" | "void" | "never" | "any" | "unknown" | "date" | "object" | "record" | "file" | "array" | "tuple" | "union" | "intersection" | "map" | "set" | "enum" | "literal" | "nullable" | "optional" | "nonoptional" | "success" | "transform" | "default" | "prefault" | "catch" | "nan" | "pipe" | "readonly" | "template_literal" | "promise" | "lazy" | "function" | "custom";
    error?: $ZodErrorMap<never> | undefined;
    checks?: $ZodCheck<never>[];
}
interface _$ZodTypeInternals {
    /** The `@zod/core` version of this schema */
    version: typeof version;
    /** Schema definition. */
    def: $ZodTypeDef;
    /** @internal Randomly generated ID for this schema. */
    /** @internal List of deferred initializers. */
    deferred: AnyFunc[] | undefined;
    /** @internal Parses input and runs all checks (refinements). */
    run(payload: ParsePayload<any>, ctx: ParseContextInternal): MaybeAsync<ParsePayload>;
    /** @internal Parses input, doesn't run checks. */
    parse(payload: ParsePayload<any>, ctx: ParseContextInternal): MaybeAsync<ParsePayload>;
    /** @internal  Stores identifiers for the set of traits implemented by this schema. */
    traits: Set<string>;
    /** @internal Indicates that a schema output type should be considered optional inside objects.
     * @default Required
     */
    /** @internal Three rungs, each strictly stronger than the last:
     *   undefined    — required; the container may not omit this slot
     *   "optional"   — the container may omit it; nothing is supplied in its place
     *   "defaulted"  — the container may omit it AND this schema substitutes a value
     * Consumers asking "may the slot be absent?" test `!== undefined`.
     * $ZodOptional asks the stronger question and tests `=== "defaulted"`. */
    optin?: "optional" | "defaulted" | undefined;
    /** @internal */
    optout?: "optional" | undefined;
    /** @internal The set of literal values that will pass validation. Must be an exhaustive set. Used to determine optionality in z.record().
     *
     * Defined on: enum, const, literal, null, undefined
     * Passthrough: optional, nullable, branded, default, catch, pipe
     * Todo: unions?
     */
    values?: PrimitiveSet | undefined;
    /** Default value bubbled up from  */
    /** @internal A set of literal discriminators used for the fast path in discriminated unions. */
    propValues?: PropValues | undefined;
    /** @internal This flag indicates that a schema validation can be represented with a regular expression. Used to determine allowable schemas in z.templateLiteral(). */
    pattern: RegExp | undefined;
    /** @internal The constructor function of this schema. */
    constr: new (def: any) => $ZodType;
    /** @internal A catchall object for bag metadata related to this schema. Commonly modified by checks using `onattach`. */
    bag: Record<string, unknown>;
    /** @internal The set of issues this schema might throw during type checking. */
    isst: $ZodIssueBase;
    /** @internal Subject to change, not a public API. */
    processJSONSchema?: ((ctx: ToJSONSchemaContext, json: BaseSchema, params: ProcessParams) => void) | undefined;
    /** An optional method used to override `toJSONSchema` logic. */
    toJSONSchema?: () => unknown;
    /** @internal The parent of this schema. Only set during certain clone operations. */
    parent?: $ZodType | undefined;
}
/** @internal */
interface $ZodTypeInternals<out O = unknown, out I = unknown> extends _$ZodTypeInternals {
    /** @internal The inferred output type */
    output: O;
    /** @internal The inferred input type */
    input: I;
}
type $ZodStandardSchema<T> = StandardSchemaV1.Props<input$1<T>, output<T>>;
type SomeType = {
    _zod: _$ZodTypeInternals;
};
interface _$ZodType<T extends $ZodTypeInternals = $ZodTypeInternals> extends $ZodType<T["output"], T["input"], T> {
}
interface $ZodType<O = unknown, I = unknown, Internals extends $ZodTypeInternals<O, I> = $ZodTypeInternals<O, I>> {
    _zod: Internals;
    "~standard": $ZodStandardSchema<this>;
}
declare const $ZodType: $constructor<$ZodType>;
interface $ZodStringDef extends $ZodTypeDef {
    type: "string";
    coerce?: boolean;
    checks?: $ZodCheck<string>[];
}
interface $ZodStringInternals<Input> extends $ZodTypeInternals<string, Input> {
    def: $ZodStringDef;
    /** @deprecated Internal API, use with caution (not deprecated) */
    pattern: RegExp;
    /** @deprecated Internal API, use with caution (not deprecated) */
    isst: $ZodIssueInvalidType;
    bag: LoosePartial<{
        minimum: number;
        maximum: number;
        patterns: Set<RegExp>;
        format: string;
        contentEncoding: string;
        /** the pattern admits strings its `format` keyword forbids, so `toJSONSchema` must not emit it */
        laxFormat: boolean;
    }>;
}
interface $ZodString<Input = unknown> extends _$ZodType<$ZodStringInternals<Input>> {
}
declare const $ZodString: $constructor<$ZodString>;
interface $ZodStringFormatDef<Format extends string = string> extends $ZodStringDef, $ZodCheckStringFormatDef<Format> {
}
interface $ZodStringFormatInternals<Format extends string = string> extends $ZodStringInternals<string>, $ZodCheckStringFormatInternals {
    def: $ZodStringFormatDef<Format>;
}
interface $ZodStringFormat<Format extends string = string> extends $ZodType {
    _zod: $ZodStringFormatInternals<Format>;
}
declare const $ZodStringFormat: $constructor<$ZodStringFormat>;
interface $ZodGUIDInternals extends $ZodStringFormatInternals<"guid"> {
}
interface $ZodGUID extends $ZodType {
    _zod: $ZodGUIDInternals;
}
declare const $ZodGUID: $constructor<$ZodGUID>;
interface $ZodUUIDDef extends $ZodStringFormatDef<"uuid"> {
    version?: "v1" | "v2" | "v3" | "v4" | "v5" | "v6" | "v7" | "v8";
}
interface $ZodUUIDInternals extends $ZodStringFormatInternals<"uuid"> {
    def: $ZodUUIDDef;
}
interface $ZodUUID extends $ZodType {
    _zod: $ZodUUIDInternals;
}
declare const $ZodUUID: $constructor<$ZodUUID>;
interface $ZodEmailInternals extends $ZodStringFormatInternals<"email"> {
}
interface $ZodEmail extends $ZodType {
    _zod: $ZodEmailInternals;
}
declare const $ZodEmail: $constructor<$ZodEmail>;
interface $ZodURLDef extends $ZodStringFormatDef<"url"> {
    hostname?: RegExp | undefined;
    protocol?: RegExp | undefined;
    normalize?: boolean | undefined;
}
interface $ZodURLInternals extends $ZodStringFormatInternals<"url"> {
    def: $ZodURLDef;
}
interface $ZodURL extends $ZodType {
    _zod: $ZodURLInternals;
}
declare const $ZodURL: $constructor<$ZodURL>;
interface $ZodEmojiInternals extends $ZodStringFormatInternals<"emoji"> {
}
interface $ZodEmoji extends $ZodType {
    _zod: $ZodEmojiInternals;
}
declare const $ZodEmoji: $constructor<$ZodEmoji>;
interface $ZodNanoIDDef extends $ZodStringFormatDef<"nanoid"> {
    length?: number | undefined;
}
interface $ZodNanoIDInternals extends $ZodStringFormatInternals<"nanoid"> {
    def: $ZodNanoIDDef;
}
interface $ZodNanoID extends $ZodType {
    _zod: $ZodNanoIDInternals;
}
declare const $ZodNanoID: $constructor<$ZodNanoID>;
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link $ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
interface $ZodCUIDInternals extends $ZodStringFormatInternals<"cuid"> {
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link $ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
interface $ZodCUID extends $ZodType {
    _zod: $ZodCUIDInternals;
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link $ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
declare const $ZodCUID: $constructor<$ZodCUID>;
interface $ZodCUID2Internals extends $ZodStringFormatInternals<"cuid2"> {
}
interface $ZodCUID2 extends $ZodType {
    _zod: $ZodCUID2Internals;
}
declare const $ZodCUID2: $constructor<$ZodCUID2>;
interface $ZodULIDInternals extends $ZodStringFormatInternals<"ulid"> {
}
interface $ZodULID extends $ZodType {
    _zod: $ZodULIDInternals;
}
declare const $ZodULID: $constructor<$ZodULID>;
interface $ZodXIDInternals extends $ZodStringFormatInternals<"xid"> {
}
interface $ZodXID extends $ZodType {
    _zod: $ZodXIDInternals;
}
declare const $ZodXID: $constructor<$ZodXID>;
interface $ZodKSUIDInternals extends $ZodStringFormatInternals<"ksuid"> {
}
interface $ZodKSUID extends $ZodType {
    _zod: $ZodKSUIDInternals;
}
declare const $ZodKSUID: $constructor<$ZodKSUID>;
interface $ZodISODateTimeDef extends $ZodStringFormatDef<"datetime"> {
    precision: number | null;
    offset: boolean;
    local: boolean;
}
interface $ZodISODateTimeInternals extends $ZodStringFormatInternals {
    def: $ZodISODateTimeDef;
}
interface $ZodISODateTime extends $ZodType {
    _zod: $ZodISODateTimeInternals;
}
declare const $ZodISODateTime: $constructor<$ZodISODateTime>;
interface $ZodISODateInternals extends $ZodStringFormatInternals<"date"> {
}
interface $ZodISODate extends $ZodType {
    _zod: $ZodISODateInternals;
}
declare const $ZodISODate: $constructor<$ZodISODate>;
interface $ZodISOTimeDef extends $ZodStringFormatDef<"time"> {
    precision?: number | null;
}
interface $ZodISOTimeInternals extends $ZodStringFormatInternals<"time"> {
    def: $ZodISOTimeDef;
}
interface $ZodISOTime extends $ZodType {
    _zod: $ZodISOTimeInternals;
}
declare const $ZodISOTime: $constructor<$ZodISOTime>;
interface $ZodISODurationInternals extends $ZodStringFormatInternals<"duration"> {
}
interface $ZodISODuration extends $ZodType {
    _zod: $ZodISODurationInternals;
}
declare const $ZodISODuration: $constructor<$ZodISODuration>;
interface $ZodIPv4Def extends $ZodStringFormatDef<"ipv4"> {
    version?: "v4";
}
interface $ZodIPv4Internals extends $ZodStringFormatInternals<"ipv4"> {
    def: $ZodIPv4Def;
}
interface $ZodIPv4 extends $ZodType {
    _zod: $ZodIPv4Internals;
}
declare const $ZodIPv4: $constructor<$ZodIPv4>;
interface $ZodIPv6Def extends $ZodStringFormatDef<"ipv6"> {
    version?: "v6";
}
interface $ZodIPv6Internals extends $ZodStringFormatInternals<"ipv6"> {
    def: $ZodIPv6Def;
}
interface $ZodIPv6 extends $ZodType {
    _zod: $ZodIPv6Internals;
}
declare const $ZodIPv6: $constructor<$ZodIPv6>;
interface $ZodCIDRv4Def extends $ZodStringFormatDef<"cidrv4"> {
    version?: "v4";
}
interface $ZodCIDRv4Internals extends $ZodStringFormatInternals<"cidrv4"> {
    def: $ZodCIDRv4Def;
}
interface $ZodCIDRv4 extends $ZodType {
    _zod: $ZodCIDRv4Internals;
}
declare const $ZodCIDRv4: $constructor<$ZodCIDRv4>;
interface $ZodCIDRv6Def extends $ZodStringFormatDef<"cidrv6"> {
    version?: "v6";
}
interface $ZodCIDRv6Internals extends $ZodStringFormatInternals<"cidrv6"> {
    def: $ZodCIDRv6Def;
}
interface $ZodCIDRv6 extends $ZodType {
    _zod: $ZodCIDRv6Internals;
}
declare const $ZodCIDRv6: $constructor<$ZodCIDRv6>;
interface $ZodBase64Internals extends $ZodStringFormatInternals<"base64"> {
}
interface $ZodBase64 extends $ZodType {
    _zod: $ZodBase64Internals;
}
declare const $ZodBase64: $constructor<$ZodBase64>;
interface $ZodBase64URLInternals extends $ZodStringFormatInternals<"base64url"> {
}
interface $ZodBase64URL extends $ZodType {
    _zod: $ZodBase64URLInternals;
}
declare const $ZodBase64URL: $constructor<$ZodBase64URL>;
interface $ZodE164Internals extends $ZodStringFormatInternals<"e164"> {
}
interface $ZodE164 extends $ZodType {
    _zod: $ZodE164Internals;
}
declare const $ZodE164: $constructor<$ZodE164>;
interface $ZodJWTDef extends $ZodStringFormatDef<"jwt"> {
    alg?: JWTAlgorithm | undefined;
}
interface $ZodJWTInternals extends $ZodStringFormatInternals<"jwt"> {
    def: $ZodJWTDef;
}
interface $ZodJWT extends $ZodType {
    _zod: $ZodJWTInternals;
}
declare const $ZodJWT: $constructor<$ZodJWT>;
interface $ZodNumberDef extends $ZodTypeDef {
    type: "number";
    coerce?: boolean;
}
interface $ZodNumberInternals<Input = unknown> extends $ZodTypeInternals<number, Input> {
    def: $ZodNumberDef;
    /** @deprecated Internal API, use with caution (not deprecated) */
    pattern: RegExp;
    /** @deprecated Internal API, use with caution (not deprecated) */
    isst: $ZodIssueInvalidType;
    bag: LoosePartial<{
        minimum: number;
        maximum: number;
        exclusiveMinimum: number;
        exclusiveMaximum: number;
        format: string;
        pattern: RegExp;
    }>;
}
interface $ZodNumber<Input = unknown> extends $ZodType {
    _zod: $ZodNumberInternals<Input>;
}
declare const $ZodNumber: $constructor<$ZodNumber>;
interface $ZodNumberFormatDef<Format extends $ZodNumberFormats = $ZodNumberFormats> extends $ZodNumberDef, $ZodCheckNumberFormatDef<Format> {
}
interface $ZodNumberFormatInternals<Format extends $ZodNumberFormats = $ZodNumberFormats> extends $ZodNumberInternals<number>, $ZodCheckNumberFormatInternals<Format> {
    def: $ZodNumberFormatDef<Format>;
    isst: $ZodIssueInvalidType;
}
interface $ZodBooleanDef extends $ZodTypeDef {
    type: "boolean";
    coerce?: boolean;
    checks?: $ZodCheck<boolean>[];
}
interface $ZodBooleanInternals<T = unknown> extends $ZodTypeInternals<boolean, T> {
    pattern: RegExp;
    def: $ZodBooleanDef;
    isst: $ZodIssueInvalidType;
}
interface $ZodBoolean<T = unknown> extends $ZodType {
    _zod: $ZodBooleanInternals<T>;
}
declare const $ZodBoolean: $constructor<$ZodBoolean>;
interface $ZodBigIntDef extends $ZodTypeDef {
    type: "bigint";
    coerce?: boolean;
}
interface $ZodBigIntInternals<T = unknown> extends $ZodTypeInternals<bigint, T> {
    pattern: RegExp;
    /** @internal Internal API, use with caution */
    def: $ZodBigIntDef;
    isst: $ZodIssueInvalidType;
    bag: LoosePartial<{
        minimum: bigint;
        maximum: bigint;
        format: string;
    }>;
}
interface $ZodBigInt<T = unknown> extends $ZodType {
    _zod: $ZodBigIntInternals<T>;
}
declare const $ZodBigInt: $constructor<$ZodBigInt>;
interface $ZodSymbolDef extends $ZodTypeDef {
    type: "symbol";
}
interface $ZodSymbolInternals extends $ZodTypeInternals<symbol, symbol> {
    def: $ZodSymbolDef;
    isst: $ZodIssueInvalidType;
}
interface $ZodSymbol extends $ZodType {
    _zod: $ZodSymbolInternals;
}
declare const $ZodSymbol: $constructor<$ZodSymbol>;
interface $ZodUndefinedDef extends $ZodTypeDef {
    type: "undefined";
}
interface $ZodUndefinedInternals extends $ZodTypeInternals<undefined, undefined> {
    pattern: RegExp;
    def: $ZodUndefinedDef;
    values: PrimitiveSet;
    isst: $ZodIssueInvalidType;
}
interface $ZodUndefined extends $ZodType {
    _zod: $ZodUndefinedInternals;
}
declare const $ZodUndefined: $constructor<$ZodUndefined>;
interface $ZodNullDef extends $ZodTypeDef {
    type: "null";
}
interface $ZodNullInternals extends $ZodTypeInternals<null, null> {
    pattern: RegExp;
    def: $ZodNullDef;
    values: PrimitiveSet;
    isst: $ZodIssueInvalidType;
}
interface $ZodNull extends $ZodType {
    _zod: $ZodNullInternals;
}
declare const $ZodNull: $constructor<$ZodNull>;
interface $ZodAnyDef extends $ZodTypeDef {
    type: "any";
}
interface $ZodAnyInternals extends $ZodTypeInternals<any, any> {
    def: $ZodAnyDef;
    isst: never;
}
interface $ZodAny extends $ZodType {
    _zod: $ZodAnyInternals;
}
declare const $ZodAny: $constructor<$ZodAny>;
interface $ZodUnknownDef extends $ZodTypeDef {
    type: "unknown";
}
interface $ZodUnknownInternals extends $ZodTypeInternals<unknown, unknown> {
    def: $ZodUnknownDef;
    isst: never;
}
interface $ZodUnknown extends $ZodType {
    _zod: $ZodUnknownInternals;
}
declare const $ZodUnknown: $constructor<$ZodUnknown>;
interface $ZodNeverDef extends $ZodTypeDef {
    type: "never";
}
interface $ZodNeverInternals extends $ZodTypeInternals<never, never> {
    def: $ZodNeverDef;
    isst: $ZodIssueInvalidType;
}
interface $ZodNever extends $ZodType {
    _zod: $ZodNeverInternals;
}
declare const $ZodNever: $constructor<$ZodNever>;
interface $ZodVoidDef extends $ZodTypeDef {
    type: "void";
}
interface $ZodVoidInternals extends $ZodTypeInternals<void, void> {
    def: $ZodVoidDef;
    isst: $ZodIssueInvalidType;
}
interface $ZodVoid extends $ZodType {
    _zod: $ZodVoidInternals;
}
declare const $ZodVoid: $constructor<$ZodVoid>;
interface $ZodDateDef extends $ZodTypeDef {
    type: "date";
    coerce?: boolean;
}
interface $ZodDateInternals<T = unknown> extends $ZodTypeInternals<Date, T> {
    def: $ZodDateDef;
    isst: $ZodIssueInvalidType;
    bag: LoosePartial<{
        minimum: Date;
        maximum: Date;
        format: string;
    }>;
}
interface $ZodDate<T = unknown> extends $ZodType {
    _zod: $ZodDateInternals<T>;
}
declare const $ZodDate: $constructor<$ZodDate>;
interface $ZodArrayDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "array";
    element: T;
}
interface $ZodArrayInternals<T extends SomeType = $ZodType> extends _$ZodTypeInternals {
    def: $ZodArrayDef<T>;
    isst: $ZodIssueInvalidType;
    output: output<T>[];
    input: input$1<T>[];
}
interface $ZodArray<T extends SomeType = $ZodType> extends $ZodType<any, any, $ZodArrayInternals<T>> {
}
declare const $ZodArray: $constructor<$ZodArray>;
type OptionalOutSchema = {
    _zod: {
        optout: "optional";
    };
};
type OptionalInSchema = {
    _zod: {
        optin: "optional" | "defaulted";
    };
};
type $InferObjectOutput<T extends $ZodLooseShape, Extra extends Record<string, unknown>> = string extends keyof T ? IsAny<T[keyof T]> extends true ? Record<string, unknown> : {
    [k in string]: output<T[keyof T]>;
} : keyof (T & Extra) extends never ? Record<string, never> : Prettify<{
    -readonly [k in keyof T as T[k] extends OptionalOutSchema ? never : k]: T[k]["_zod"]["output"];
} & {
    -readonly [k in keyof T as T[k] extends OptionalOutSchema ? k : never]?: T[k]["_zod"]["output"];
} & Extra>;
type $InferObjectInput<T extends $ZodLooseShape, Extra extends Record<string, unknown>> = string extends keyof T ? IsAny<T[keyof T]> extends true ? Record<string, unknown> : {
    [k in string]: input$1<T[keyof T]>;
} : keyof (T & Extra) extends never ? Record<string, never> : Prettify<{
    -readonly [k in keyof T as T[k] extends OptionalInSchema ? never : k]: T[k]["_zod"]["input"];
} & {
    -readonly [k in keyof T as T[k] extends OptionalInSchema ? k : never]?: T[k]["_zod"]["input"];
} & Extra>;
type $ZodObjectConfig = {
    out: Record<string, unknown>;
    in: Record<string, unknown>;
};
type $loose = {
    out: Record<string, unknown>;
    in: Record<string, unknown>;
};
type $strict = {
    out: {};
    in: {};
};
type $strip = {
    out: {};
    in: {};
};
type $catchall<T extends SomeType> = {
    out: {
        [k: string]: output<T>;
    };
    in: {
        [k: string]: input$1<T>;
    };
};
type $ZodShape = Readonly<{
    [k: string]: $ZodType;
}>;
interface $ZodObjectDef<Shape extends $ZodShape = $ZodShape> extends $ZodTypeDef {
    type: "object";
    shape: Shape;
    catchall?: $ZodType | undefined;
}
interface $ZodObjectInternals<
/** @ts-ignore Cast variance */
out Shape extends $ZodShape = $ZodShape, out Config extends $ZodObjectConfig = $ZodObjectConfig> extends _$ZodTypeInternals {
    def: $ZodObjectDef<Shape>;
    config: Config;
    isst: $ZodIssueInvalidType | $ZodIssueUnrecognizedKeys;
    propValues: PropValues;
    output: $InferObjectOutput<Shape, Config["out"]>;
    input: $InferObjectInput<Shape, Config["in"]>;
    optin?: "optional" | undefined;
    optout?: "optional" | undefined;
}
type $ZodLooseShape = Record<string, any>;
interface $ZodObject<
/** @ts-ignore Cast variance */
out Shape extends Readonly<$ZodShape> = Readonly<$ZodShape>, out Params extends $ZodObjectConfig = $ZodObjectConfig> extends $ZodType<any, any, $ZodObjectInternals<Shape, Params>> {
}
declare const $ZodObject: $constructor<$ZodObject>;
type $InferUnionOutput<T extends SomeType> = T extends any ? output<T> : never;
type $InferUnionInput<T extends SomeType> = T extends any ? input$1<T> : never;
interface $ZodUnionDef<Options extends readonly SomeType[] = readonly $ZodType[]> extends $ZodTypeDef {
    type: "union";
    options: Options;
    inclusive?: boolean;
}
type IsOptionalIn<T extends SomeType> = T extends OptionalInSchema ? true : false;
type IsOptionalOut<T extends SomeType> = T extends OptionalOutSchema ? true : false;
interface $ZodUnionInternals<T extends readonly SomeType[] = readonly $ZodType[]> extends _$ZodTypeInternals {
    def: $ZodUnionDef<T>;
    isst: $ZodIssueInvalidUnion;
    pattern: T[number]["_zod"]["pattern"];
    values: T[number]["_zod"]["values"];
    output: $InferUnionOutput<T[number]>;
    input: $InferUnionInput<T[number]>;
    optin: IsOptionalIn<T[number]> extends false ? "optional" | "defaulted" | undefined : "optional" | "defaulted";
    optout: IsOptionalOut<T[number]> extends false ? "optional" | undefined : "optional";
}
interface $ZodUnion<T extends readonly SomeType[] = readonly $ZodType[]> extends $ZodType<any, any, $ZodUnionInternals<T>> {
    _zod: $ZodUnionInternals<T>;
}
declare const $ZodUnion: $constructor<$ZodUnion>;
interface $ZodIntersectionDef<Left extends SomeType = $ZodType, Right extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "intersection";
    left: Left;
    right: Right;
}
interface $ZodIntersectionInternals<A extends SomeType = $ZodType, B extends SomeType = $ZodType> extends _$ZodTypeInternals {
    def: $ZodIntersectionDef<A, B>;
    isst: never;
    optin: A["_zod"]["optin"] | B["_zod"]["optin"];
    optout: A["_zod"]["optout"] | B["_zod"]["optout"];
    output: output<A> & output<B>;
    input: input$1<A> & input$1<B>;
}
interface $ZodIntersection<A extends SomeType = $ZodType, B extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodIntersectionInternals<A, B>;
}
declare const $ZodIntersection: $constructor<$ZodIntersection>;
interface $ZodTupleDef<T extends TupleItems = readonly $ZodType[], Rest extends SomeType | null = $ZodType | null> extends $ZodTypeDef {
    type: "tuple";
    items: T;
    rest: Rest;
}
type $InferTupleInputType<T extends TupleItems, Rest extends SomeType | null> = [
    ...TupleInputTypeWithOptionals<T>,
    ...(Rest extends SomeType ? input$1<Rest>[] : [])
];
type TupleInputTypeNoOptionals<T extends TupleItems> = {
    [k in keyof T]: input$1<T[k]>;
};
type TupleInputTypeWithOptionals<T extends TupleItems> = T extends readonly [
    ...infer Prefix extends SomeType[],
    infer Tail extends SomeType
] ? Tail["_zod"]["optin"] extends "optional" | "defaulted" ? [...TupleInputTypeWithOptionals<Prefix>, input$1<Tail>?] : TupleInputTypeNoOptionals<T> : [];
type $InferTupleOutputType<T extends TupleItems, Rest extends SomeType | null> = [
    ...TupleOutputTypeWithOptionals<T>,
    ...(Rest extends SomeType ? output<Rest>[] : [])
];
type TupleOutputTypeNoOptionals<T extends TupleItems> = {
    [k in keyof T]: output<T[k]>;
};
type TupleOutputTypeWithOptionals<T extends TupleItems> = T extends readonly [
    ...infer Prefix extends SomeType[],
    infer Tail extends SomeType
] ? Tail["_zod"]["optout"] extends "optional" ? [...TupleOutputTypeWithOptionals<Prefix>, output<Tail>?] : TupleOutputTypeNoOptionals<T> : [];
interface $ZodTupleInternals<T extends TupleItems = readonly $ZodType[], Rest extends SomeType | null = $ZodType | null> extends _$ZodTypeInternals {
    def: $ZodTupleDef<T, Rest>;
    isst: $ZodIssueInvalidType | $ZodIssueTooBig<unknown[]> | $ZodIssueTooSmall<unknown[]>;
    output: $InferTupleOutputType<T, Rest>;
    input: $InferTupleInputType<T, Rest>;
}
interface $ZodTuple<T extends TupleItems = readonly $ZodType[], Rest extends SomeType | null = $ZodType | null> extends $ZodType {
    _zod: $ZodTupleInternals<T, Rest>;
}
declare const $ZodTuple: $constructor<$ZodTuple>;
type $ZodRecordKey = $ZodType<string | number | symbol, unknown>;
interface $ZodRecordDef<Key extends $ZodRecordKey = $ZodRecordKey, Value extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "record";
    keyType: Key;
    valueType: Value;
    /** @default "strict" - errors on keys not matching keyType. "loose" passes through non-matching keys unchanged. */
    mode?: "strict" | "loose";
    partial?: boolean;
}
type $InferZodRecordOutput<Key extends $ZodRecordKey = $ZodRecordKey, Value extends SomeType = $ZodType> = Key extends $partial ? Partial<Record<output<Key>, output<Value>>> : Record<output<Key>, output<Value>>;
type $InferZodRecordInput<Key extends $ZodRecordKey = $ZodRecordKey, Value extends SomeType = $ZodType> = Key extends $partial ? Partial<Record<input$1<Key> & PropertyKey, input$1<Value>>> : [
    Value
] extends [OptionalInSchema] ? Partial<Record<input$1<Key> & PropertyKey, input$1<Value>>> : Record<input$1<Key> & PropertyKey, input$1<Value>>;
interface $ZodRecordInternals<Key extends $ZodRecordKey = $ZodRecordKey, Value extends SomeType = $ZodType> extends $ZodTypeInternals {
    def: $ZodRecordDef<Key, Value>;
    output: $InferZodRecordOutput<Key, Value>;
    input: $InferZodRecordInput<Key, Value>;
    isst: $ZodIssueInvalidType | $ZodIssueInvalidKey<Record<PropertyKey, unknown>>;
    optin?: "optional" | undefined;
    optout?: "optional" | undefined;
}
type $partial = {
    "~~partial": true;
};
interface $ZodRecord<Key extends $ZodRecordKey = $ZodRecordKey, Value extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodRecordInternals<Key, Value>;
}
declare const $ZodRecord: $constructor<$ZodRecord>;
interface $ZodMapDef<Key extends SomeType = $ZodType, Value extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "map";
    keyType: Key;
    valueType: Value;
}
interface $ZodMapInternals<Key extends SomeType = $ZodType, Value extends SomeType = $ZodType> extends $ZodTypeInternals<Map<output<Key>, output<Value>>, Map<input$1<Key>, input$1<Value>>> {
    def: $ZodMapDef<Key, Value>;
    isst: $ZodIssueInvalidType | $ZodIssueInvalidKey | $ZodIssueInvalidElement<unknown>;
    optin?: "optional" | undefined;
    optout?: "optional" | undefined;
}
interface $ZodMap<Key extends SomeType = $ZodType, Value extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodMapInternals<Key, Value>;
}
declare const $ZodMap: $constructor<$ZodMap>;
interface $ZodSetDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "set";
    valueType: T;
}
interface $ZodSetInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<Set<output<T>>, Set<input$1<T>>> {
    def: $ZodSetDef<T>;
    isst: $ZodIssueInvalidType;
    optin?: "optional" | undefined;
    optout?: "optional" | undefined;
}
interface $ZodSet<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodSetInternals<T>;
}
declare const $ZodSet: $constructor<$ZodSet>;
type $InferEnumOutput<T extends EnumLike> = T[keyof T] & {};
type $InferEnumInput<T extends EnumLike> = T[keyof T] & {};
interface $ZodEnumDef<T extends EnumLike = EnumLike> extends $ZodTypeDef {
    type: "enum";
    entries: T;
}
interface $ZodEnumInternals<
/** @ts-ignore Cast variance */
out T extends EnumLike = EnumLike> extends $ZodTypeInternals<$InferEnumOutput<T>, $InferEnumInput<T>> {
    def: $ZodEnumDef<T>;
    /** @deprecated Internal API, use with caution (not deprecated) */
    values: PrimitiveSet;
    /** @deprecated Internal API, use with caution (not deprecated) */
    pattern: RegExp;
    isst: $ZodIssueInvalidValue;
}
interface $ZodEnum<T extends EnumLike = EnumLike> extends $ZodType {
    _zod: $ZodEnumInternals<T>;
}
declare const $ZodEnum: $constructor<$ZodEnum>;
interface $ZodLiteralDef<T extends Literal> extends $ZodTypeDef {
    type: "literal";
    values: T[];
}
interface $ZodLiteralInternals<T extends Literal = Literal> extends $ZodTypeInternals<T, T> {
    def: $ZodLiteralDef<T>;
    values: Set<T>;
    pattern: RegExp;
    isst: $ZodIssueInvalidValue;
}
interface $ZodLiteral<T extends Literal = Literal> extends $ZodType {
    _zod: $ZodLiteralInternals<T>;
}
declare const $ZodLiteral: $constructor<$ZodLiteral>;
type _File = typeof globalThis extends {
    File: infer F extends new (...args: any[]) => any;
} ? InstanceType<F> : {};
/** Do not reference this directly. */
interface File extends _File {
    readonly type: string;
    readonly size: number;
}
interface $ZodFileDef extends $ZodTypeDef {
    type: "file";
}
interface $ZodFileInternals extends $ZodTypeInternals<File, File> {
    def: $ZodFileDef;
    isst: $ZodIssueInvalidType;
    bag: LoosePartial<{
        minimum: number;
        maximum: number;
        mime: MimeTypes[];
    }>;
}
interface $ZodFile extends $ZodType {
    _zod: $ZodFileInternals;
}
declare const $ZodFile: $constructor<$ZodFile>;
interface $ZodTransformDef extends $ZodTypeDef {
    type: "transform";
    transform: (input: unknown, payload: ParsePayload<unknown>) => MaybeAsync<unknown>;
}
interface $ZodTransformInternals<O = unknown, I = unknown> extends $ZodTypeInternals<O, I> {
    def: $ZodTransformDef;
    isst: never;
}
interface $ZodTransform<O = unknown, I = unknown> extends $ZodType {
    _zod: $ZodTransformInternals<O, I>;
}
declare const $ZodTransform: $constructor<$ZodTransform>;
interface $ZodOptionalDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "optional";
    innerType: T;
}
interface $ZodOptionalInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<output<T> | undefined, input$1<T> | undefined> {
    def: $ZodOptionalDef<T>;
    optin: "optional" | "defaulted";
    optout: "optional";
    isst: never;
    values: T["_zod"]["values"];
    pattern: T["_zod"]["pattern"];
}
interface $ZodOptional<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodOptionalInternals<T>;
}
declare const $ZodOptional: $constructor<$ZodOptional>;
interface $ZodExactOptionalDef<T extends SomeType = $ZodType> extends $ZodOptionalDef<T> {
}
interface $ZodExactOptionalInternals<T extends SomeType = $ZodType> extends $ZodOptionalInternals<T> {
    def: $ZodExactOptionalDef<T>;
    output: output<T>;
    input: input$1<T>;
}
interface $ZodExactOptional<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodExactOptionalInternals<T>;
}
declare const $ZodExactOptional: $constructor<$ZodExactOptional>;
interface $ZodNullableDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "nullable";
    innerType: T;
}
interface $ZodNullableInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<output<T> | null, input$1<T> | null> {
    def: $ZodNullableDef<T>;
    optin: T["_zod"]["optin"];
    optout: T["_zod"]["optout"];
    isst: never;
    values: T["_zod"]["values"];
    pattern: T["_zod"]["pattern"];
}
interface $ZodNullable<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodNullableInternals<T>;
}
declare const $ZodNullable: $constructor<$ZodNullable>;
interface $ZodDefaultDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "default";
    innerType: T;
    /** The default value. May be a getter. */
    defaultValue: NoUndefined<output<T>>;
}
interface $ZodDefaultInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<NoUndefined<output<T>>, input$1<T> | undefined> {
    def: $ZodDefaultDef<T>;
    optin: "defaulted";
    optout?: "optional" | undefined;
    isst: never;
    values: T["_zod"]["values"];
}
interface $ZodDefault<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodDefaultInternals<T>;
}
declare const $ZodDefault: $constructor<$ZodDefault>;
interface $ZodPrefaultDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "prefault";
    innerType: T;
    /** The default value. May be a getter. */
    defaultValue: input$1<T>;
}
interface $ZodPrefaultInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<output<T>, input$1<T> | undefined> {
    def: $ZodPrefaultDef<T>;
    optin: "defaulted";
    optout?: "optional" | undefined;
    isst: never;
    values: T["_zod"]["values"];
}
interface $ZodPrefault<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodPrefaultInternals<T>;
}
declare const $ZodPrefault: $constructor<$ZodPrefault>;
interface $ZodNonOptionalDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "nonoptional";
    innerType: T;
}
interface $ZodNonOptionalInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<NoUndefined<output<T>>, NoUndefined<input$1<T>>> {
    def: $ZodNonOptionalDef<T>;
    isst: $ZodIssueInvalidType;
    values: T["_zod"]["values"];
    optin: "optional" | undefined;
    optout: "optional" | undefined;
}
interface $ZodNonOptional<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodNonOptionalInternals<T>;
}
declare const $ZodNonOptional: $constructor<$ZodNonOptional>;
interface $ZodSuccessDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "success";
    innerType: T;
}
interface $ZodSuccessInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<boolean, input$1<T>> {
    def: $ZodSuccessDef<T>;
    isst: never;
    optin: T["_zod"]["optin"];
    optout: "optional" | undefined;
}
interface $ZodSuccess<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodSuccessInternals<T>;
}
declare const $ZodSuccess: $constructor<$ZodSuccess>;
interface $ZodCatchCtx extends ParsePayload {
    /** @deprecated Use `ctx.issues` */
    error: {
        issues: $ZodIssue[];
    };
    /** @deprecated Use `ctx.value` */
    input: unknown;
}
interface $ZodCatchDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "catch";
    innerType: T;
    catchValue: (ctx: $ZodCatchCtx) => unknown;
}
interface $ZodCatchInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<output<T>, input$1<T>> {
    def: $ZodCatchDef<T>;
    optin: T["_zod"]["optin"];
    optout: T["_zod"]["optout"];
    isst: never;
    values: T["_zod"]["values"];
}
interface $ZodCatch<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodCatchInternals<T>;
}
declare const $ZodCatch: $constructor<$ZodCatch>;
interface $ZodNaNDef extends $ZodTypeDef {
    type: "nan";
}
interface $ZodNaNInternals extends $ZodTypeInternals<number, number> {
    def: $ZodNaNDef;
    isst: $ZodIssueInvalidType;
}
interface $ZodNaN extends $ZodType {
    _zod: $ZodNaNInternals;
}
declare const $ZodNaN: $constructor<$ZodNaN>;
interface $ZodPipeDef<A extends SomeType = $ZodType, B extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "pipe";
    in: A;
    out: B;
    /** Only defined inside $ZodCodec instances. */
    transform?: (value: output<A>, payload: ParsePayload<output<A>>) => MaybeAsync<input$1<B>>;
    /** Only defined inside $ZodCodec instances. */
    reverseTransform?: (value: input$1<B>, payload: ParsePayload<input$1<B>>) => MaybeAsync<output<A>>;
}
interface $ZodPipeInternals<A extends SomeType = $ZodType, B extends SomeType = $ZodType> extends $ZodTypeInternals<output<B>, input$1<A>> {
    def: $ZodPipeDef<A, B>;
    isst: never;
    values: A["_zod"]["values"];
    optin: A["_zod"]["optin"];
    optout: B["_zod"]["optout"];
    propValues: A["_zod"]["propValues"];
}
interface $ZodPipe<A extends SomeType = $ZodType, B extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodPipeInternals<A, B>;
}
declare const $ZodPipe: $constructor<$ZodPipe>;
interface $ZodReadonlyDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "readonly";
    innerType: T;
}
interface $ZodReadonlyInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<MakeReadonly<output<T>>, MakeReadonly<input$1<T>>> {
    def: $ZodReadonlyDef<T>;
    optin: T["_zod"]["optin"];
    optout: T["_zod"]["optout"];
    isst: never;
    propValues: T["_zod"]["propValues"];
    values: T["_zod"]["values"];
}
interface $ZodReadonly<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodReadonlyInternals<T>;
}
declare const $ZodReadonly: $constructor<$ZodReadonly>;
interface $ZodTemplateLiteralDef extends $ZodTypeDef {
    type: "template_literal";
    parts: $ZodTemplateLiteralPart[];
    format?: string | undefined;
}
interface $ZodTemplateLiteralInternals<Template extends string = string> extends $ZodTypeInternals<Template, Template> {
    pattern: RegExp;
    def: $ZodTemplateLiteralDef;
    isst: $ZodIssueInvalidType;
}
type LiteralPart = Exclude<Literal, symbol>;
interface SchemaPartInternals extends $ZodTypeInternals<LiteralPart, LiteralPart> {
    pattern: RegExp;
}
interface SchemaPart extends $ZodType {
    _zod: SchemaPartInternals;
}
type $ZodTemplateLiteralPart = LiteralPart | SchemaPart;
interface $ZodTemplateLiteral<Template extends string = string> extends $ZodType {
    _zod: $ZodTemplateLiteralInternals<Template>;
}
declare const $ZodTemplateLiteral: $constructor<$ZodTemplateLiteral>;
type $ZodFunctionArgs = $ZodType<unknown[], unknown[]>;
type $ZodFunctionIn = $ZodFunctionArgs;
type $ZodFunctionOut = $ZodType;
type $InferInnerFunctionType<Args extends $ZodFunctionIn, Returns extends $ZodFunctionOut> = (...args: $ZodFunctionIn extends Args ? never[] : output<Args>) => input$1<Returns>;
type $InferInnerFunctionTypeAsync<Args extends $ZodFunctionIn, Returns extends $ZodFunctionOut> = (...args: $ZodFunctionIn extends Args ? never[] : output<Args>) => MaybeAsync<input$1<Returns>>;
type $InferOuterFunctionType<Args extends $ZodFunctionIn, Returns extends $ZodFunctionOut> = (...args: $ZodFunctionIn extends Args ? never[] : input$1<Args>) => output<Returns>;
type $InferOuterFunctionTypeAsync<Args extends $ZodFunctionIn, Returns extends $ZodFunctionOut> = (...args: $ZodFunctionIn extends Args ? never[] : input$1<Args>) => Promise<output<Returns>>;
interface $ZodFunctionDef<In extends $ZodFunctionIn = $ZodFunctionIn, Out extends $ZodFunctionOut = $ZodFunctionOut> extends $ZodTypeDef {
    type: "function";
    input: In;
    output: Out;
}
interface $ZodFunctionInternals<Args extends $ZodFunctionIn, Returns extends $ZodFunctionOut> extends $ZodTypeInternals<$InferOuterFunctionType<Args, Returns>, $InferInnerFunctionType<Args, Returns>> {
    def: $ZodFunctionDef<Args, Returns>;
    isst: $ZodIssueInvalidType;
}
interface $ZodFunction<Args extends $ZodFunctionIn = $ZodFunctionIn, Returns extends $ZodFunctionOut = $ZodFunctionOut> extends $ZodType<any, any, $ZodFunctionInternals<Args, Returns>> {
    /** @deprecated */
    _def: $ZodFunctionDef<Args, Returns>;
    _input: $InferInnerFunctionType<Args, Returns>;
    _output: $InferOuterFunctionType<Args, Returns>;
    implement<F extends $InferInnerFunctionType<Args, Returns>>(func: F): (...args: Parameters<this["_output"]>) => ReturnType<F> extends ReturnType<this["_output"]> ? ReturnType<F> : ReturnType<this["_output"]>;
    implementAsync<F extends $InferInnerFunctionTypeAsync<Args, Returns>>(func: F): F extends $InferOuterFunctionTypeAsync<Args, Returns> ? F : $InferOuterFunctionTypeAsync<Args, Returns>;
    input<const Items extends TupleItems, const Rest extends $ZodFunctionOut = $ZodFunctionOut>(args: Items, rest?: Rest): $ZodFunction<$ZodTuple<Items, Rest>, Returns>;
    input<NewArgs extends $ZodFunctionIn>(args: NewArgs): $ZodFunction<NewArgs, Returns>;
    input(...args: any[]): $ZodFunction<any, Returns>;
    output<NewReturns extends $ZodType>(output: NewReturns): $ZodFunction<Args, NewReturns>;
}
declare const $ZodFunction: $constructor<$ZodFunction>;
interface $ZodPromiseDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "promise";
    innerType: T;
}
interface $ZodPromiseInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<Promise<output<T>>, MaybeAsync<input$1<T>>> {
    def: $ZodPromiseDef<T>;
    isst: never;
}
interface $ZodPromise<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodPromiseInternals<T>;
}
declare const $ZodPromise: $constructor<$ZodPromise>;
interface $ZodLazyDef<T extends SomeType = $ZodType> extends $ZodTypeDef {
    type: "lazy";
    getter: () => T;
}
interface $ZodLazyInternals<T extends SomeType = $ZodType> extends $ZodTypeInternals<output<T>, input$1<T>> {
    def: $ZodLazyDef<T>;
    isst: never;
    /** Auto-cached way to retrieve the inner schema */
    innerType: T;
    pattern: T["_zod"]["pattern"];
    propValues: T["_zod"]["propValues"];
    optin: T["_zod"]["optin"];
    optout: T["_zod"]["optout"];
}
interface $ZodLazy<T extends SomeType = $ZodType> extends $ZodType {
    _zod: $ZodLazyInternals<T>;
}
declare const $ZodLazy: $constructor<$ZodLazy>;
interface $ZodCustomDef<O = unknown> extends $ZodTypeDef, $ZodCheckDef {
    type: "custom";
    check: "custom";
    path?: PropertyKey[] | undefined;
    error?: $ZodErrorMap | undefined;
    params?: Record<string, any> | undefined;
    fn: (arg: O) => unknown;
}
interface $ZodCustomInternals<O = unknown, I = unknown> extends $ZodTypeInternals<O, I>, $ZodCheckInternals<O> {
    def: $ZodCustomDef;
    issc: $ZodIssue;
    isst: never;
    bag: LoosePartial<{
        Class: typeof Class;
    }>;
}
interface $ZodCustom<O = unknown, I = unknown> extends $ZodType {
    _zod: $ZodCustomInternals<O, I>;
}
declare const $ZodCustom: $constructor<$ZodCustom>;
type $ZodTypes = $ZodString | $ZodNumber | $ZodBigInt | $ZodBoolean | $ZodDate | $ZodSymbol | $ZodUndefined | $ZodNullable | $ZodNull | $ZodAny | $ZodUnknown | $ZodNever | $ZodVoid | $ZodArray | $ZodObject | $ZodUnion | $ZodIntersection | $ZodTuple | $ZodRecord | $ZodMap | $ZodSet | $ZodLiteral | $ZodEnum | $ZodFunction | $ZodPromise | $ZodLazy | $ZodOptional | $ZodDefault | $ZodPrefault | $ZodTemplateLiteral | $ZodCustom | $ZodTransform | $ZodNonOptional | $ZodReadonly | $ZodNaN | $ZodPipe | $ZodSuccess | $ZodCatch | $ZodFile;

interface $ZodCheckDef {
    check: string;
    error?: $ZodErrorMap<never> | undefined;
    /** If true, no later checks will be executed if this check fails. Default `false`. */
    abort?: boolean | undefined;
    /** If provided, the check runs only when this returns `true`. By default, it is skipped if prior parsing produced aborting issues. */
    when?: ((payload: ParsePayload) => boolean) | undefined;
}
interface $ZodCheckInternals<T> {
    def: $ZodCheckDef;
    /** The set of issues this check might throw. */
    issc?: $ZodIssueBase;
    check(payload: ParsePayload<T>): MaybeAsync<void>;
    onattach: ((schema: $ZodType) => void)[];
}
interface $ZodCheck<in T = never> {
    _zod: $ZodCheckInternals<T>;
}
declare const $ZodCheck: $constructor<$ZodCheck<any>>;
interface $ZodCheckLessThanDef extends $ZodCheckDef {
    check: "less_than";
    value: Numeric;
    inclusive: boolean;
}
interface $ZodCheckLessThanInternals<T extends Numeric = Numeric> extends $ZodCheckInternals<T> {
    def: $ZodCheckLessThanDef;
    issc: $ZodIssueTooBig<T>;
}
interface $ZodCheckLessThan<T extends Numeric = Numeric> extends $ZodCheck<T> {
    _zod: $ZodCheckLessThanInternals<T>;
}
declare const $ZodCheckLessThan: $constructor<$ZodCheckLessThan>;
interface $ZodCheckGreaterThanDef extends $ZodCheckDef {
    check: "greater_than";
    value: Numeric;
    inclusive: boolean;
}
interface $ZodCheckGreaterThanInternals<T extends Numeric = Numeric> extends $ZodCheckInternals<T> {
    def: $ZodCheckGreaterThanDef;
    issc: $ZodIssueTooSmall<T>;
}
interface $ZodCheckGreaterThan<T extends Numeric = Numeric> extends $ZodCheck<T> {
    _zod: $ZodCheckGreaterThanInternals<T>;
}
declare const $ZodCheckGreaterThan: $constructor<$ZodCheckGreaterThan>;
interface $ZodCheckMultipleOfDef<T extends number | bigint = number | bigint> extends $ZodCheckDef {
    check: "multiple_of";
    value: T;
}
interface $ZodCheckMultipleOfInternals<T extends number | bigint = number | bigint> extends $ZodCheckInternals<T> {
    def: $ZodCheckMultipleOfDef<T>;
    issc: $ZodIssueNotMultipleOf;
}
interface $ZodCheckMultipleOf<T extends number | bigint = number | bigint> extends $ZodCheck<T> {
    _zod: $ZodCheckMultipleOfInternals<T>;
}
declare const $ZodCheckMultipleOf: $constructor<$ZodCheckMultipleOf<number | bigint>>;
type $ZodNumberFormats = "int32" | "uint32" | "float32" | "float64" | "safeint";
interface $ZodCheckNumberFormatDef<Format extends $ZodNumberFormats = $ZodNumberFormats> extends $ZodCheckDef {
    check: "number_format";
    format: Format;
}
interface $ZodCheckNumberFormatInternals<Format extends $ZodNumberFormats = $ZodNumberFormats> extends $ZodCheckInternals<number> {
    def: $ZodCheckNumberFormatDef<Format>;
    issc: $ZodIssueInvalidType | $ZodIssueTooBig<"number"> | $ZodIssueTooSmall<"number">;
}
interface $ZodCheckNumberFormat<Format extends $ZodNumberFormats = $ZodNumberFormats> extends $ZodCheck<number> {
    _zod: $ZodCheckNumberFormatInternals<Format>;
}
declare const $ZodCheckNumberFormat: $constructor<$ZodCheckNumberFormat>;
interface $ZodCheckMaxLengthDef extends $ZodCheckDef {
    check: "max_length";
    maximum: number;
}
interface $ZodCheckMaxLengthInternals<T extends HasLength = HasLength> extends $ZodCheckInternals<T> {
    def: $ZodCheckMaxLengthDef;
    issc: $ZodIssueTooBig<T>;
}
interface $ZodCheckMaxLength<T extends HasLength = HasLength> extends $ZodCheck<T> {
    _zod: $ZodCheckMaxLengthInternals<T>;
}
declare const $ZodCheckMaxLength: $constructor<$ZodCheckMaxLength>;
interface $ZodCheckMinLengthDef extends $ZodCheckDef {
    check: "min_length";
    minimum: number;
}
interface $ZodCheckMinLengthInternals<T extends HasLength = HasLength> extends $ZodCheckInternals<T> {
    def: $ZodCheckMinLengthDef;
    issc: $ZodIssueTooSmall<T>;
}
interface $ZodCheckMinLength<T extends HasLength = HasLength> extends $ZodCheck<T> {
    _zod: $ZodCheckMinLengthInternals<T>;
}
declare const $ZodCheckMinLength: $constructor<$ZodCheckMinLength>;
interface $ZodCheckLengthEqualsDef extends $ZodCheckDef {
    check: "length_equals";
    length: number;
}
interface $ZodCheckLengthEqualsInternals<T extends HasLength = HasLength> extends $ZodCheckInternals<T> {
    def: $ZodCheckLengthEqualsDef;
    issc: $ZodIssueTooBig<T> | $ZodIssueTooSmall<T>;
}
interface $ZodCheckLengthEquals<T extends HasLength = HasLength> extends $ZodCheck<T> {
    _zod: $ZodCheckLengthEqualsInternals<T>;
}
declare const $ZodCheckLengthEquals: $constructor<$ZodCheckLengthEquals>;
type $ZodStringFormats = "email" | "url" | "emoji" | "uuid" | "guid" | "nanoid" | "cuid" | "cuid2" | "ulid" | "xid" | "ksuid" | "datetime" | "date" | "time" | "duration" | "ipv4" | "ipv6" | "cidrv4" | "cidrv6" | "base64" | "base64url" | "json_string" | "e164" | "credit_card" | "iban" | "lowercase" | "uppercase" | "regex" | "jwt" | "starts_with" | "ends_with" | "includes";
interface $ZodCheckStringFormatDef<Format extends string = string> extends $ZodCheckDef {
    check: "string_format";
    format: Format;
    pattern?: RegExp | undefined;
}
interface $ZodCheckStringFormatInternals extends $ZodCheckInternals<string> {
    def: $ZodCheckStringFormatDef;
    issc: $ZodIssueInvalidStringFormat;
}
interface $ZodCheckRegexDef extends $ZodCheckStringFormatDef {
    format: "regex";
    pattern: RegExp;
}
interface $ZodCheckRegexInternals extends $ZodCheckInternals<string> {
    def: $ZodCheckRegexDef;
    issc: $ZodIssueInvalidStringFormat;
}
interface $ZodCheckRegex extends $ZodCheck<string> {
    _zod: $ZodCheckRegexInternals;
}
declare const $ZodCheckRegex: $constructor<$ZodCheckRegex>;
interface $ZodCheckLowerCaseDef extends $ZodCheckStringFormatDef<"lowercase"> {
}
interface $ZodCheckLowerCaseInternals extends $ZodCheckInternals<string> {
    def: $ZodCheckLowerCaseDef;
    issc: $ZodIssueInvalidStringFormat;
}
interface $ZodCheckLowerCase extends $ZodCheck<string> {
    _zod: $ZodCheckLowerCaseInternals;
}
declare const $ZodCheckLowerCase: $constructor<$ZodCheckLowerCase>;
interface $ZodCheckUpperCaseDef extends $ZodCheckStringFormatDef<"uppercase"> {
}
interface $ZodCheckUpperCaseInternals extends $ZodCheckInternals<string> {
    def: $ZodCheckUpperCaseDef;
    issc: $ZodIssueInvalidStringFormat;
}
interface $ZodCheckUpperCase extends $ZodCheck<string> {
    _zod: $ZodCheckUpperCaseInternals;
}
declare const $ZodCheckUpperCase: $constructor<$ZodCheckUpperCase>;
interface $ZodCheckIncludesDef extends $ZodCheckStringFormatDef<"includes"> {
    includes: string;
    position?: number | undefined;
}
interface $ZodCheckIncludesInternals extends $ZodCheckInternals<string> {
    def: $ZodCheckIncludesDef;
    issc: $ZodIssueInvalidStringFormat;
}
interface $ZodCheckIncludes extends $ZodCheck<string> {
    _zod: $ZodCheckIncludesInternals;
}
declare const $ZodCheckIncludes: $constructor<$ZodCheckIncludes>;
interface $ZodCheckStartsWithDef extends $ZodCheckStringFormatDef<"starts_with"> {
    prefix: string;
}
interface $ZodCheckStartsWithInternals extends $ZodCheckInternals<string> {
    def: $ZodCheckStartsWithDef;
    issc: $ZodIssueInvalidStringFormat;
}
interface $ZodCheckStartsWith extends $ZodCheck<string> {
    _zod: $ZodCheckStartsWithInternals;
}
declare const $ZodCheckStartsWith: $constructor<$ZodCheckStartsWith>;
interface $ZodCheckEndsWithDef extends $ZodCheckStringFormatDef<"ends_with"> {
    suffix: string;
}
interface $ZodCheckEndsWithInternals extends $ZodCheckInternals<string> {
    def: $ZodCheckEndsWithDef;
    issc: $ZodIssueInvalidStringFormat;
}
interface $ZodCheckEndsWith extends $ZodCheckInternals<string> {
    _zod: $ZodCheckEndsWithInternals;
}
declare const $ZodCheckEndsWith: $constructor<$ZodCheckEndsWith>;

interface $ZodIssueBase {
    readonly code?: string;
    readonly input?: unknown;
    readonly path: PropertyKey[];
    readonly message: string;
}
type $ZodInvalidTypeExpected = "string" | "number" | "int" | "boolean" | "bigint" | "symbol" | "undefined" | "null" | "never" | "void" | "date" | "array" | "object" | "tuple" | "record" | "map" | "set" | "file" | "nonoptional" | "nan" | "function" | (string & {});
interface $ZodIssueInvalidType<Input = unknown> extends $ZodIssueBase {
    readonly code: "invalid_type";
    readonly expected: $ZodInvalidTypeExpected;
    readonly input?: Input;
}
interface $ZodIssueTooBig<Input = unknown> extends $ZodIssueBase {
    readonly code: "too_big";
    readonly origin: "number" | "int" | "bigint" | "date" | "string" | "array" | "set" | "file" | (string & {});
    readonly maximum: number | bigint;
    readonly inclusive?: boolean;
    readonly exact?: boolean;
    readonly input?: Input;
}
interface $ZodIssueTooSmall<Input = unknown> extends $ZodIssueBase {
    readonly code: "too_small";
    readonly origin: "number" | "int" | "bigint" | "date" | "string" | "array" | "set" | "file" | (string & {});
    readonly minimum: number | bigint;
    /** True if the allowable range includes the minimum */
    readonly inclusive?: boolean;
    /** True if the allowed value is fixed (e.g.` z.length(5)`), not a range (`z.minLength(5)`) */
    readonly exact?: boolean;
    readonly input?: Input;
}
interface $ZodIssueInvalidStringFormat extends $ZodIssueBase {
    readonly code: "invalid_format";
    readonly format: $ZodStringFormats | (string & {});
    readonly pattern?: string;
    readonly input?: string;
}
interface $ZodIssueNotMultipleOf<Input extends number | bigint = number | bigint> extends $ZodIssueBase {
    readonly code: "not_multiple_of";
    readonly divisor: number;
    readonly input?: Input;
}
interface $ZodIssueUnrecognizedKeys extends $ZodIssueBase {
    readonly code: "unrecognized_keys";
    readonly keys: string[];
    readonly input?: Record<string, unknown>;
}
interface $ZodIssueInvalidUnionNoMatch extends $ZodIssueBase {
    readonly code: "invalid_union";
    readonly errors: $ZodIssue[][];
    readonly input?: unknown;
    readonly discriminator?: string | undefined;
    readonly options?: Primitive[];
    readonly inclusive?: true;
}
interface $ZodIssueInvalidUnionMultipleMatch extends $ZodIssueBase {
    readonly code: "invalid_union";
    readonly errors: [];
    readonly input?: unknown;
    readonly discriminator?: string | undefined;
    readonly inclusive: false;
    /** Indices of the options that matched */
    readonly matches: number[];
}
type $ZodIssueInvalidUnion = $ZodIssueInvalidUnionNoMatch | $ZodIssueInvalidUnionMultipleMatch;
interface $ZodIssueInvalidKey<Input = unknown> extends $ZodIssueBase {
    readonly code: "invalid_key";
    readonly origin: "map" | "record";
    readonly issues: $ZodIssue[];
    readonly input?: Input;
}
interface $ZodIssueInvalidElement<Input = unknown> extends $ZodIssueBase {
    readonly code: "invalid_element";
    readonly origin: "map" | "set";
    readonly key: unknown;
    readonly issues: $ZodIssue[];
    readonly input?: Input;
}
interface $ZodIssueInvalidValue<Input = unknown> extends $ZodIssueBase {
    readonly code: "invalid_value";
    readonly values: Primitive[];
    readonly input?: Input;
}
interface $ZodIssueCustom extends $ZodIssueBase {
    readonly code: "custom";
    readonly params?: Record<string, any> | undefined;
    readonly input?: unknown;
}
type $ZodIssue = $ZodIssueInvalidType | $ZodIssueTooBig | $ZodIssueTooSmall | $ZodIssueInvalidStringFormat | $ZodIssueNotMultipleOf | $ZodIssueUnrecognizedKeys | $ZodIssueInvalidUnion | $ZodIssueInvalidKey | $ZodIssueInvalidElement | $ZodIssueInvalidValue | $ZodIssueCustom;
type $ZodInternalIssue<T extends $ZodIssueBase = $ZodIssue> = T extends any ? RawIssue$1<T> : never;
type RawIssue$1<T extends $ZodIssueBase> = T extends any ? Flatten<MakePartial<T, "message" | "path"> & {
    /** The input data */
    readonly input: unknown;
    /** The schema or check that originated this issue. */
    readonly inst?: $ZodType | $ZodCheck;
    /** The schema that owns the issue. Equal to `inst` when a schema originated the issue, and the schema the check was attached to when a check did. */
    readonly schema?: $ZodType | undefined;
    /** If `true`, Zod will continue executing checks/refinements after this issue. */
    readonly continue?: boolean | undefined;
} & Record<string, unknown>> : never;
type $ZodRawIssue<T extends $ZodIssueBase = $ZodIssue> = $ZodInternalIssue<T>;
interface $ZodErrorMap<T extends $ZodIssueBase = $ZodIssue> {
    (issue: $ZodRawIssue<T>): {
        message: string;
    } | string | undefined | null;
}
interface $ZodError<T = unknown> extends Error {
    type: T;
    issues: $ZodIssue[];
    _zod: {
        output: T;
        def: $ZodIssue[];
    };
    stack?: string;
    name: string;
}
declare const $ZodError: $constructor<$ZodError>;
type $ZodFlattenedError<T, U = string> = _FlattenedError<T, U>;
type _FlattenedError<T, U = string> = {
    formErrors: U[];
    fieldErrors: {
        [P in keyof T]?: U[];
    };
};
type _ZodFormattedError<T, U = string> = T extends [any, ...any[]] ? {
    [K in keyof T]?: $ZodFormattedError<T[K], U>;
} : T extends any[] ? {
    [k: number]: $ZodFormattedError<T[number], U>;
} : T extends object ? Flatten<{
    [K in keyof T]?: $ZodFormattedError<T[K], U>;
}> : any;
type $ZodFormattedError<T, U = string> = {
    _errors: U[];
} & Flatten<_ZodFormattedError<T, U>>;

type ZodTrait = {
    _zod: {
        def: any;
        [k: string]: any;
    };
};
interface $constructorParams {
    Parent?: typeof Class;
}
interface $constructor<T extends ZodTrait, D = T["_zod"]["def"]> {
    new (def: D): T;
    init(inst: T, def: D): asserts inst is T;
}
declare function $constructor<T extends ZodTrait, D = T["_zod"]["def"]>(name: string, initializer: (inst: T, def: D) => void, 
/** This trait's members, installed once on every prototype that composes it. They cannot be declared in the initializer above: that runs per instance, and the prototype is shared. */
proto?: ProtoOf<T>, params?: $constructorParams): $constructor<T, D>;
declare const $brand: unique symbol;
type $brand<T extends string | number | symbol = string | number | symbol> = {
    [$brand]: {
        [k in T]: true;
    };
};
type $ZodBranded<T extends SomeType, Brand extends string | number | symbol, Dir extends "in" | "out" | "inout" = "out"> = T & (Dir extends "inout" ? {
    _zod: {
        input: input$1<T> & $brand<Brand>;
        output: output<T> & $brand<Brand>;
    };
} : Dir extends "in" ? {
    _zod: {
        input: input$1<T> & $brand<Brand>;
    };
} : {
    _zod: {
        output: output<T> & $brand<Brand>;
    };
});
type input$1<T> = T extends {
    _zod: {
        input: any;
    };
} ? T["_zod"]["input"] : unknown;
type output<T> = T extends {
    _zod: {
        output: any;
    };
} ? T["_zod"]["output"] : unknown;

type Params<T extends $ZodType | $ZodCheck, IssueTypes extends $ZodIssueBase, OmitKeys extends keyof T["_zod"]["def"] = never> = Flatten<Partial<EmptyToNever<Omit<T["_zod"]["def"], OmitKeys> & ([IssueTypes] extends [never] ? {} : {
    error?: string | $ZodErrorMap<IssueTypes> | undefined;
    /** @deprecated This parameter is deprecated. Use `error` instead. */
    message?: string | undefined;
})>>>;
type TypeParams<T extends $ZodType = $ZodType & {
    _isst: never;
}, AlsoOmit extends Exclude<keyof T["_zod"]["def"], "type" | "checks" | "error"> = never> = Params<T, NonNullable<T["_zod"]["isst"]>, "type" | "checks" | "error" | AlsoOmit>;
type CheckParams<T extends $ZodCheck = $ZodCheck, // & { _issc: never },
AlsoOmit extends Exclude<keyof T["_zod"]["def"], "check" | "error"> = never> = Params<T, NonNullable<T["_zod"]["issc"]>, "check" | "error" | AlsoOmit>;
type CheckStringFormatParams<T extends $ZodStringFormat = $ZodStringFormat, AlsoOmit extends Exclude<keyof T["_zod"]["def"], "type" | "coerce" | "checks" | "error" | "check" | "format"> = never> = Params<T, NonNullable<T["_zod"]["issc"]>, "type" | "coerce" | "checks" | "error" | "check" | "format" | AlsoOmit>;
type CheckTypeParams<T extends $ZodType & $ZodCheck = $ZodType & $ZodCheck, AlsoOmit extends Exclude<keyof T["_zod"]["def"], "type" | "checks" | "error" | "check"> = never> = Params<T, NonNullable<T["_zod"]["isst"] | T["_zod"]["issc"]>, "type" | "checks" | "error" | "check" | AlsoOmit>;
type $ZodCheckEmailParams = CheckStringFormatParams<$ZodEmail, "when">;
type $ZodCheckGUIDParams = CheckStringFormatParams<$ZodGUID, "pattern" | "when">;
type $ZodCheckUUIDParams = CheckStringFormatParams<$ZodUUID, "pattern" | "when">;
type $ZodCheckURLParams = CheckStringFormatParams<$ZodURL, "when">;
type $ZodCheckEmojiParams = CheckStringFormatParams<$ZodEmoji, "when">;
type $ZodCheckNanoIDParams = CheckStringFormatParams<$ZodNanoID, "when" | "pattern">;
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link _cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
type $ZodCheckCUIDParams = CheckStringFormatParams<$ZodCUID, "when">;
type $ZodCheckCUID2Params = CheckStringFormatParams<$ZodCUID2, "when">;
type $ZodCheckULIDParams = CheckStringFormatParams<$ZodULID, "when">;
type $ZodCheckXIDParams = CheckStringFormatParams<$ZodXID, "when">;
type $ZodCheckKSUIDParams = CheckStringFormatParams<$ZodKSUID, "when">;
type $ZodCheckIPv4Params = CheckStringFormatParams<$ZodIPv4, "pattern" | "when" | "version">;
type $ZodCheckIPv6Params = CheckStringFormatParams<$ZodIPv6, "pattern" | "when" | "version">;
type $ZodCheckCIDRv4Params = CheckStringFormatParams<$ZodCIDRv4, "pattern" | "when">;
type $ZodCheckCIDRv6Params = CheckStringFormatParams<$ZodCIDRv6, "pattern" | "when">;
type $ZodCheckBase64Params = CheckStringFormatParams<$ZodBase64, "pattern" | "when">;
type $ZodCheckBase64URLParams = CheckStringFormatParams<$ZodBase64URL, "pattern" | "when">;
type $ZodCheckE164Params = CheckStringFormatParams<$ZodE164, "when">;
type $ZodCheckJWTParams = CheckStringFormatParams<$ZodJWT, "pattern" | "when">;
type $ZodCheckISODateTimeParams = CheckStringFormatParams<$ZodISODateTime, "pattern" | "when">;
type $ZodCheckISODateParams = CheckStringFormatParams<$ZodISODate, "pattern" | "when">;
type $ZodCheckISOTimeParams = CheckStringFormatParams<$ZodISOTime, "pattern" | "when">;
type $ZodCheckISODurationParams = CheckStringFormatParams<$ZodISODuration, "when">;
type $ZodCheckNumberFormatParams = CheckParams<$ZodCheckNumberFormat, "format" | "when">;
type $ZodCheckLessThanParams = CheckParams<$ZodCheckLessThan, "inclusive" | "value" | "when">;
type $ZodCheckGreaterThanParams = CheckParams<$ZodCheckGreaterThan, "inclusive" | "value" | "when">;
type $ZodCheckMultipleOfParams = CheckParams<$ZodCheckMultipleOf, "value" | "when">;
type $ZodCheckMaxLengthParams = CheckParams<$ZodCheckMaxLength, "maximum" | "when">;
type $ZodCheckMinLengthParams = CheckParams<$ZodCheckMinLength, "minimum" | "when">;
type $ZodCheckLengthEqualsParams = CheckParams<$ZodCheckLengthEquals, "length" | "when">;
type $ZodCheckRegexParams = CheckParams<$ZodCheckRegex, "format" | "pattern" | "when">;
type $ZodCheckLowerCaseParams = CheckParams<$ZodCheckLowerCase, "format" | "when">;
type $ZodCheckUpperCaseParams = CheckParams<$ZodCheckUpperCase, "format" | "when">;
type $ZodCheckIncludesParams = CheckParams<$ZodCheckIncludes, "includes" | "format" | "when" | "pattern">;
type $ZodCheckStartsWithParams = CheckParams<$ZodCheckStartsWith, "prefix" | "format" | "when" | "pattern">;
type $ZodCheckEndsWithParams = CheckParams<$ZodCheckEndsWith, "suffix" | "format" | "pattern" | "when">;
type $ZodEnumParams = TypeParams<$ZodEnum, "entries">;
type $ZodNonOptionalParams = TypeParams<$ZodNonOptional, "innerType">;
type $ZodCustomParams = CheckTypeParams<$ZodCustom, "fn">;
type $ZodSuperRefineIssue<T extends $ZodIssueBase = $ZodIssue> = T extends any ? RawIssue<T> : never;
type RawIssue<T extends $ZodIssueBase> = T extends any ? Flatten<MakePartial<T, "message" | "path"> & {
    /** The schema or check that originated this issue. */
    readonly inst?: $ZodType | $ZodCheck;
    /** If `true`, Zod will execute subsequent checks/refinements instead of immediately aborting */
    readonly continue?: boolean | undefined;
} & Record<string, unknown>> : never;
interface $RefinementCtx<T = unknown> extends ParsePayload<T> {
    addIssue(arg: string | $ZodSuperRefineIssue): void;
}
interface $ZodSuperRefineParams {
    /** If provided, the refinement runs only when this returns `true`. By default, it is skipped if prior parsing produced aborting issues. */
    when?: ((payload: ParsePayload) => boolean) | undefined;
}

/** An Error-like class used to store Zod validation issues.  */
interface ZodError<T = unknown> extends $ZodError<T> {
    /** @deprecated Use the `z.treeifyError(err)` function instead. */
    format(): $ZodFormattedError<T>;
    format<U>(mapper: (issue: $ZodIssue) => U): $ZodFormattedError<T, U>;
    /** @deprecated Use the `z.treeifyError(err)` function instead. */
    flatten(): $ZodFlattenedError<T>;
    flatten<U>(mapper: (issue: $ZodIssue) => U): $ZodFlattenedError<T, U>;
    /** @deprecated Push directly to `.issues` instead. */
    addIssue(issue: $ZodIssue): void;
    /** @deprecated Push directly to `.issues` instead. */
    addIssues(issues: $ZodIssue[]): void;
    /** @deprecated Check `err.issues.length === 0` instead. */
    isEmpty: boolean;
}
declare const ZodError: $constructor<ZodError>;

type ZodSafeParseResult<T> = ZodSafeParseSuccess<T> | ZodSafeParseError<T>;
type ZodSafeParseSuccess<T> = {
    success: true;
    data: T;
    error?: never;
};
type ZodSafeParseError<T> = {
    success: false;
    data?: never;
    error: ZodError<T>;
};

type ZodStandardSchemaWithJSON<T> = StandardSchemaWithJSONProps<input$1<T>, output<T>>;
interface _ZodType<out Internals extends $ZodTypeInternals = $ZodTypeInternals> extends ZodType<any, any, Internals> {
}
interface ZodType<out Output = unknown, out Input = unknown, out Internals extends $ZodTypeInternals<Output, Input> = $ZodTypeInternals<Output, Input>> extends $ZodType<Output, Input, Internals> {
    def: Internals["def"];
    type: Internals["def"]["type"];
    /** @deprecated Use `.def` instead. */
    _def: Internals["def"];
    /** @deprecated Use `z.output<typeof schema>` instead. */
    _output: Internals["output"];
    /** @deprecated Use `z.input<typeof schema>` instead. */
    _input: Internals["input"];
    "~standard": ZodStandardSchemaWithJSON<this>;
    /** Converts this schema to a JSON Schema representation. */
    toJSONSchema(params?: ToJSONSchemaParams): ZodStandardJSONSchemaPayload<this>;
    check(...checks: (CheckFn<output<this>> | $ZodCheck<output<this>>)[]): this;
    with(...checks: (CheckFn<output<this>> | $ZodCheck<output<this>>)[]): this;
    clone(def?: Internals["def"], params?: {
        parent: boolean;
    }): this;
    register<R extends $ZodRegistry>(registry: R, ...meta: this extends R["_schema"] ? undefined extends R["_meta"] ? [$replace<R["_meta"], this>?] : [$replace<R["_meta"], this>] : ["Incompatible schema"]): this;
    brand<T extends PropertyKey = PropertyKey, Dir extends "in" | "out" | "inout" = "out">(value?: T): PropertyKey extends T ? this : $ZodBranded<this, T, Dir>;
    parse(data: unknown, params?: ParseContext<$ZodIssue>): output<this>;
    safeParse(data: unknown, params?: ParseContext<$ZodIssue>): ZodSafeParseResult<output<this>>;
    parseAsync(data: unknown, params?: ParseContext<$ZodIssue>): Promise<output<this>>;
    safeParseAsync(data: unknown, params?: ParseContext<$ZodIssue>): Promise<ZodSafeParseResult<output<this>>>;
    spa: (data: unknown, params?: ParseContext<$ZodIssue>) => Promise<ZodSafeParseResult<output<this>>>;
    validate(data: unknown, params?: ParseContext<$ZodIssue>): data is input$1<this>;
    validateAsync(data: unknown, params?: ParseContext<$ZodIssue>): Promise<boolean>;
    encode(data: output<this>, params?: ParseContext<$ZodIssue>): input$1<this>;
    decode(data: input$1<this>, params?: ParseContext<$ZodIssue>): output<this>;
    encodeAsync(data: output<this>, params?: ParseContext<$ZodIssue>): Promise<input$1<this>>;
    decodeAsync(data: input$1<this>, params?: ParseContext<$ZodIssue>): Promise<output<this>>;
    safeEncode(data: output<this>, params?: ParseContext<$ZodIssue>): ZodSafeParseResult<input$1<this>>;
    safeDecode(data: input$1<this>, params?: ParseContext<$ZodIssue>): ZodSafeParseResult<output<this>>;
    safeEncodeAsync(data: output<this>, params?: ParseContext<$ZodIssue>): Promise<ZodSafeParseResult<input$1<this>>>;
    safeDecodeAsync(data: input$1<this>, params?: ParseContext<$ZodIssue>): Promise<ZodSafeParseResult<output<this>>>;
    refine<Ch extends (arg: output<this>) => unknown | Promise<unknown>>(check: Ch, params?: string | $ZodCustomParams): Ch extends (arg: any) => arg is infer R ? this & ZodType<R, input$1<this>> : this;
    superRefine(refinement: (arg: output<this>, ctx: $RefinementCtx<output<this>>) => void | Promise<void>, params?: $ZodSuperRefineParams): this;
    overwrite(fn: (x: output<this>) => output<this>): this;
    optional(): ZodOptional<this>;
    exactOptional(): ZodExactOptional<this>;
    nonoptional(params?: string | $ZodNonOptionalParams): ZodNonOptional<this>;
    nullable(): ZodNullable<this>;
    nullish(): ZodOptional<ZodNullable<this>>;
    default(def: NoUndefined<output<this>>): ZodDefault<this>;
    default(def: () => NoUndefined<output<this>>): ZodDefault<this>;
    prefault(def: () => input$1<this>): ZodPrefault<this>;
    prefault(def: input$1<this>): ZodPrefault<this>;
    array(): ZodArray<this>;
    or<T extends SomeType>(option: T): ZodUnion<[this, T]>;
    and<T extends SomeType>(incoming: T): ZodIntersection<this, T>;
    transform<NewOut>(transform: (arg: output<this>, ctx: $RefinementCtx<output<this>>) => NewOut | Promise<NewOut>): ZodPipe<this, ZodTransform<Awaited<NewOut>, output<this>>>;
    catch(def: output<this>): ZodCatch<this>;
    catch(def: (ctx: $ZodCatchCtx) => output<this>): ZodCatch<this>;
    pipe<T extends $ZodType<any, output<this>>>(target: T | $ZodType<any, output<this>>): ZodPipe<this, T>;
    readonly(): ZodReadonly<this>;
    /** Returns a new instance that has been registered in `z.globalRegistry` with the specified description */
    describe(description: string): this;
    description?: string;
    /** Returns the metadata associated with this instance in `z.globalRegistry` */
    meta(): $replace<GlobalMeta, this> | undefined;
    /** Returns a new instance that has been registered in `z.globalRegistry` with the specified metadata */
    meta(data: $replace<GlobalMeta, this>): this;
    /** @deprecated Try safe-parsing `undefined` (this is what `isOptional` does internally):
     *
     * ```ts
     * const schema = z.string().optional();
     * const isOptional = schema.safeParse(undefined).success; // true
     * ```
     */
    isOptional(): boolean;
    /**
     * @deprecated Try safe-parsing `null` (this is what `isNullable` does internally):
     *
     * ```ts
     * const schema = z.string().nullable();
     * const isNullable = schema.safeParse(null).success; // true
     * ```
     */
    isNullable(): boolean;
    apply<T, TArgs extends unknown[] = []>(fn: (schema: this, ...args: TArgs) => T, ...args: TArgs): T;
}
declare const ZodType: $constructor<ZodType>;
interface _ZodString<T extends $ZodStringInternals<unknown> = $ZodStringInternals<unknown>> extends _ZodType<T> {
    format: string | null;
    minLength: number | null;
    maxLength: number | null;
    regex(regex: RegExp, params?: string | $ZodCheckRegexParams): this;
    includes(value: string, params?: string | $ZodCheckIncludesParams): this;
    startsWith(value: string, params?: string | $ZodCheckStartsWithParams): this;
    endsWith(value: string, params?: string | $ZodCheckEndsWithParams): this;
    min(minLength: number, params?: string | $ZodCheckMinLengthParams): this;
    max(maxLength: number, params?: string | $ZodCheckMaxLengthParams): this;
    length(len: number, params?: string | $ZodCheckLengthEqualsParams): this;
    nonempty(params?: string | $ZodCheckMinLengthParams): this;
    lowercase(params?: string | $ZodCheckLowerCaseParams): this;
    uppercase(params?: string | $ZodCheckUpperCaseParams): this;
    trim(): this;
    normalize(form?: "NFC" | "NFD" | "NFKC" | "NFKD" | (string & {})): this;
    toLowerCase(): this;
    toUpperCase(): this;
    slugify(): this;
}
/** @internal */
declare const _ZodString: $constructor<_ZodString>;
interface ZodString extends _ZodString<$ZodStringInternals<string>> {
    /** @deprecated Use `z.email()` instead. */
    email(params?: string | $ZodCheckEmailParams): this;
    /** @deprecated Use `z.url()` instead. */
    url(params?: string | $ZodCheckURLParams): this;
    /** @deprecated Use `z.jwt()` instead. */
    jwt(params?: string | $ZodCheckJWTParams): this;
    /** @deprecated Use `z.emoji()` instead. */
    emoji(params?: string | $ZodCheckEmojiParams): this;
    /** @deprecated Use `z.guid()` instead. */
    guid(params?: string | $ZodCheckGUIDParams): this;
    /** @deprecated Use `z.uuid()` instead. */
    uuid(params?: string | $ZodCheckUUIDParams): this;
    /** @deprecated Use `z.uuid()` instead. */
    uuidv4(params?: string | $ZodCheckUUIDParams): this;
    /** @deprecated Use `z.uuid()` instead. */
    uuidv6(params?: string | $ZodCheckUUIDParams): this;
    /** @deprecated Use `z.uuid()` instead. */
    uuidv7(params?: string | $ZodCheckUUIDParams): this;
    /** @deprecated Use `z.nanoid()` instead. */
    nanoid(params?: string | $ZodCheckNanoIDParams): this;
    /** @deprecated Use `z.guid()` instead. */
    guid(params?: string | $ZodCheckGUIDParams): this;
    /**
     * @deprecated CUID v1 is deprecated by its authors due to information leakage
     * (timestamps embedded in the id). Use `z.cuid2()` instead.
     * See https://github.com/paralleldrive/cuid.
     */
    cuid(params?: string | $ZodCheckCUIDParams): this;
    /** @deprecated Use `z.cuid2()` instead. */
    cuid2(params?: string | $ZodCheckCUID2Params): this;
    /** @deprecated Use `z.ulid()` instead. */
    ulid(params?: string | $ZodCheckULIDParams): this;
    /** @deprecated Use `z.base64()` instead. */
    base64(params?: string | $ZodCheckBase64Params): this;
    /** @deprecated Use `z.base64url()` instead. */
    base64url(params?: string | $ZodCheckBase64URLParams): this;
    /** @deprecated Use `z.xid()` instead. */
    xid(params?: string | $ZodCheckXIDParams): this;
    /** @deprecated Use `z.ksuid()` instead. */
    ksuid(params?: string | $ZodCheckKSUIDParams): this;
    /** @deprecated Use `z.ipv4()` instead. */
    ipv4(params?: string | $ZodCheckIPv4Params): this;
    /** @deprecated Use `z.ipv6()` instead. */
    ipv6(params?: string | $ZodCheckIPv6Params): this;
    /** @deprecated Use `z.cidrv4()` instead. */
    cidrv4(params?: string | $ZodCheckCIDRv4Params): this;
    /** @deprecated Use `z.cidrv6()` instead. */
    cidrv6(params?: string | $ZodCheckCIDRv6Params): this;
    /** @deprecated Use `z.e164()` instead. */
    e164(params?: string | $ZodCheckE164Params): this;
    /** @deprecated Use `z.iso.datetime()` instead. */
    datetime(params?: string | $ZodCheckISODateTimeParams): this;
    /** @deprecated Use `z.iso.date()` instead. */
    date(params?: string | $ZodCheckISODateParams): this;
    /** @deprecated Use `z.iso.time()` instead. */
    time(params?: string | $ZodCheckISOTimeParams): this;
    /** @deprecated Use `z.iso.duration()` instead. */
    duration(params?: string | $ZodCheckISODurationParams): this;
}
declare const ZodString: $constructor<ZodString>;
interface ZodStringFormat<Format extends string = string> extends _ZodString<$ZodStringFormatInternals<Format>> {
}
declare const ZodStringFormat: $constructor<ZodStringFormat>;
interface ZodISODateTime extends ZodStringFormat {
    _zod: $ZodISODateTimeInternals;
}
declare const ZodISODateTime: $constructor<ZodISODateTime>;
interface _ZodNumber<Internals extends $ZodNumberInternals = $ZodNumberInternals> extends _ZodType<Internals> {
    gt(value: number, params?: string | $ZodCheckGreaterThanParams): this;
    /** Identical to .min() */
    gte(value: number, params?: string | $ZodCheckGreaterThanParams): this;
    min(value: number, params?: string | $ZodCheckGreaterThanParams): this;
    lt(value: number, params?: string | $ZodCheckLessThanParams): this;
    /** Identical to .max() */
    lte(value: number, params?: string | $ZodCheckLessThanParams): this;
    max(value: number, params?: string | $ZodCheckLessThanParams): this;
    /** Consider `z.int()` instead. This API is considered *legacy*; it will never be removed but a better alternative exists. */
    int(params?: string | $ZodCheckNumberFormatParams): this;
    /** @deprecated This is now identical to `.int()`. Only numbers in the safe integer range are accepted. */
    safe(params?: string | $ZodCheckNumberFormatParams): this;
    positive(params?: string | $ZodCheckGreaterThanParams): this;
    nonnegative(params?: string | $ZodCheckGreaterThanParams): this;
    negative(params?: string | $ZodCheckLessThanParams): this;
    nonpositive(params?: string | $ZodCheckLessThanParams): this;
    multipleOf(value: number, params?: string | $ZodCheckMultipleOfParams): this;
    /** @deprecated Use `.multipleOf()` instead. */
    step(value: number, params?: string | $ZodCheckMultipleOfParams): this;
    /** @deprecated In v4 and later, z.number() does not allow infinite values by default. This is a no-op. */
    finite(params?: unknown): this;
    minValue: number | null;
    maxValue: number | null;
    /** @deprecated Check the `format` property instead.  */
    isInt: boolean;
    /** @deprecated Number schemas no longer accept infinite values, so this always returns `true`. */
    isFinite: boolean;
    format: string | null;
}
interface ZodNumber extends _ZodNumber<$ZodNumberInternals<number>> {
}
declare const ZodNumber: $constructor<ZodNumber>;
interface ZodNumberFormat<Format extends $ZodNumberFormats = $ZodNumberFormats> extends ZodNumber {
    _zod: $ZodNumberFormatInternals<Format>;
}
declare const ZodNumberFormat: $constructor<ZodNumberFormat>;
interface ZodInt extends ZodNumberFormat<"safeint"> {
}
interface _ZodBoolean<T extends $ZodBooleanInternals = $ZodBooleanInternals> extends _ZodType<T> {
}
interface ZodBoolean extends _ZodBoolean<$ZodBooleanInternals<boolean>> {
}
declare const ZodBoolean: $constructor<ZodBoolean>;
interface ZodUnknown extends _ZodType<$ZodUnknownInternals> {
}
declare const ZodUnknown: $constructor<ZodUnknown>;
interface ZodArray<T extends SomeType = $ZodType> extends _ZodType<$ZodArrayInternals<T>>, $ZodArray<T> {
    element: T;
    min(minLength: number, params?: string | $ZodCheckMinLengthParams): this;
    nonempty(params?: string | $ZodCheckMinLengthParams): this;
    max(maxLength: number, params?: string | $ZodCheckMaxLengthParams): this;
    length(len: number, params?: string | $ZodCheckLengthEqualsParams): this;
    unwrap(): T;
    "~standard": ZodStandardSchemaWithJSON<this>;
}
declare const ZodArray: $constructor<ZodArray>;
type SafeExtendShape<Base extends $ZodShape, Ext extends $ZodLooseShape> = {
    [K in keyof Ext]: K extends keyof Base ? output<Ext[K]> extends output<Base[K]> ? input$1<Ext[K]> extends input$1<Base[K]> ? Ext[K] : never : never : Ext[K];
};
interface ZodObject<
/** @ts-ignore Cast variance */
out Shape extends $ZodShape = $ZodLooseShape, out Config extends $ZodObjectConfig = $strip> extends _ZodType<$ZodObjectInternals<Shape, Config>>, $ZodObject<Shape, Config> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    shape: Shape;
    keyof(): ZodEnum<ToEnum<keyof Shape & string>>;
    /** Define a schema to validate all unrecognized keys. This overrides the existing strict/loose behavior. */
    catchall<T extends SomeType>(schema: T): ZodObject<Shape, $catchall<T>>;
    /** @deprecated Use `z.looseObject()` or `.loose()` instead. */
    passthrough(): ZodObject<Shape, $loose>;
    /** Consider `z.looseObject(A.shape)` instead */
    loose(): ZodObject<Shape, $loose>;
    /** Consider `z.strictObject(A.shape)` instead */
    strict(): ZodObject<Shape, $strict>;
    /** This is the default behavior. This method call is likely unnecessary. */
    strip(): ZodObject<Shape, $strip>;
    extend<U extends $ZodLooseShape>(shape: U): ZodObject<Extend<Shape, Writeable<U>>, Config>;
    safeExtend<U extends $ZodLooseShape>(shape: SafeExtendShape<Shape, U> & Partial<Record<keyof Shape, SomeType>>): ZodObject<Extend<Shape, Writeable<U>>, Config>;
    /**
     * @deprecated Use [`A.extend(B.shape)`](https://zod.dev/api?id=extend) instead.
     */
    merge<U extends ZodObject>(other: U): ZodObject<Extend<Shape, U["shape"]>, U["_zod"]["config"]>;
    pick<M extends Mask<keyof Shape>>(mask: M & Record<Exclude<keyof M, keyof Shape>, never>): ZodObject<Flatten<Pick<Shape, Extract<keyof Shape, keyof M>>>, Config>;
    omit<M extends Mask<keyof Shape>>(mask: M & Record<Exclude<keyof M, keyof Shape>, never>): ZodObject<Flatten<Omit<Shape, Extract<keyof Shape, keyof M>>>, Config>;
    partial(): ZodObject<{
        -readonly [k in keyof Shape]: ZodOptional<Shape[k]>;
    }, Config>;
    partial<M extends Mask<keyof Shape>>(mask: M & Record<Exclude<keyof M, keyof Shape>, never>): ZodObject<{
        -readonly [k in keyof Shape]: k extends keyof M ? ZodOptional<Shape[k]> : Shape[k];
    }, Config>;
    exactPartial(): ZodObject<{
        -readonly [k in keyof Shape]: ZodExactOptional<Shape[k]>;
    }, Config>;
    exactPartial<M extends Mask<keyof Shape>>(mask: M & Record<Exclude<keyof M, keyof Shape>, never>): ZodObject<{
        -readonly [k in keyof Shape]: k extends keyof M ? ZodExactOptional<Shape[k]> : Shape[k];
    }, Config>;
    required(): ZodObject<{
        -readonly [k in keyof Shape]: ZodNonOptional<Shape[k]>;
    }, Config>;
    required<M extends Mask<keyof Shape>>(mask: M & Record<Exclude<keyof M, keyof Shape>, never>): ZodObject<{
        -readonly [k in keyof Shape]: k extends keyof M ? ZodNonOptional<Shape[k]> : Shape[k];
    }, Config>;
}
declare const ZodObject: $constructor<ZodObject>;
interface ZodUnion<T extends readonly SomeType[] = readonly $ZodType[]> extends _ZodType<$ZodUnionInternals<T>>, $ZodUnion<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    options: T;
}
declare const ZodUnion: $constructor<ZodUnion>;
interface ZodIntersection<A extends SomeType = $ZodType, B extends SomeType = $ZodType> extends _ZodType<$ZodIntersectionInternals<A, B>>, $ZodIntersection<A, B> {
    "~standard": ZodStandardSchemaWithJSON<this>;
}
declare const ZodIntersection: $constructor<ZodIntersection>;
interface ZodTuple<T extends TupleItems = readonly $ZodType[], Rest extends SomeType | null = $ZodType | null> extends _ZodType<$ZodTupleInternals<T, Rest>>, $ZodTuple<T, Rest> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    rest<Rest extends SomeType = $ZodType>(rest: Rest): ZodTuple<T, Rest>;
    partial(): ZodTuple<{
        -readonly [k in keyof T]: ZodOptional<T[k]>;
    }, Rest>;
}
declare const ZodTuple: $constructor<ZodTuple>;
interface ZodRecord<Key extends $ZodRecordKey = $ZodRecordKey, Value extends SomeType = $ZodType> extends _ZodType<$ZodRecordInternals<Key, Value>>, $ZodRecord<Key, Value> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    keyType: Key;
    valueType: Value;
}
declare const ZodRecord: $constructor<ZodRecord>;
interface ZodEnum<
/** @ts-ignore Cast variance */
out T extends EnumLike = EnumLike> extends _ZodType<$ZodEnumInternals<T>>, $ZodEnum<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    enum: T;
    options: Array<T[keyof T]>;
    extract<const U extends readonly (keyof T)[]>(values: U, params?: string | $ZodEnumParams): ZodEnum<Flatten<Pick<T, U[number]>>>;
    exclude<const U extends readonly (keyof T)[]>(values: U, params?: string | $ZodEnumParams): ZodEnum<Flatten<Omit<T, U[number]>>>;
}
declare const ZodEnum: $constructor<ZodEnum>;
interface ZodLiteral<T extends Literal = Literal> extends _ZodType<$ZodLiteralInternals<T>>, $ZodLiteral<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    values: Set<T>;
    /** @legacy Use `.values` instead. Accessing this property will throw an error if the literal accepts multiple values. */
    value: T;
}
declare const ZodLiteral: $constructor<ZodLiteral>;
interface ZodTransform<O = unknown, I = unknown> extends _ZodType<$ZodTransformInternals<O, I>>, $ZodTransform<O, I> {
    "~standard": ZodStandardSchemaWithJSON<this>;
}
declare const ZodTransform: $constructor<ZodTransform>;
interface ZodOptional<T extends SomeType = $ZodType> extends _ZodType<$ZodOptionalInternals<T>>, $ZodOptional<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    unwrap(): T;
}
declare const ZodOptional: $constructor<ZodOptional>;
interface ZodExactOptional<T extends SomeType = $ZodType> extends _ZodType<$ZodExactOptionalInternals<T>>, $ZodExactOptional<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    unwrap(): T;
}
declare const ZodExactOptional: $constructor<ZodExactOptional>;
interface ZodNullable<T extends SomeType = $ZodType> extends _ZodType<$ZodNullableInternals<T>>, $ZodNullable<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    unwrap(): T;
}
declare const ZodNullable: $constructor<ZodNullable>;
interface ZodDefault<T extends SomeType = $ZodType> extends _ZodType<$ZodDefaultInternals<T>>, $ZodDefault<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    unwrap(): T;
    /** @deprecated Use `.unwrap()` instead. */
    removeDefault(): T;
}
declare const ZodDefault: $constructor<ZodDefault>;
interface ZodPrefault<T extends SomeType = $ZodType> extends _ZodType<$ZodPrefaultInternals<T>>, $ZodPrefault<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    unwrap(): T;
}
declare const ZodPrefault: $constructor<ZodPrefault>;
interface ZodNonOptional<T extends SomeType = $ZodType> extends _ZodType<$ZodNonOptionalInternals<T>>, $ZodNonOptional<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    unwrap(): T;
}
declare const ZodNonOptional: $constructor<ZodNonOptional>;
interface ZodCatch<T extends SomeType = $ZodType> extends _ZodType<$ZodCatchInternals<T>>, $ZodCatch<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    unwrap(): T;
    /** @deprecated Use `.unwrap()` instead. */
    removeCatch(): T;
}
declare const ZodCatch: $constructor<ZodCatch>;
interface ZodPipe<A extends SomeType = $ZodType, B extends SomeType = $ZodType> extends _ZodType<$ZodPipeInternals<A, B>>, $ZodPipe<A, B> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    in: A;
    out: B;
}
declare const ZodPipe: $constructor<ZodPipe>;
interface ZodReadonly<T extends SomeType = $ZodType> extends _ZodType<$ZodReadonlyInternals<T>>, $ZodReadonly<T> {
    "~standard": ZodStandardSchemaWithJSON<this>;
    unwrap(): T;
}
declare const ZodReadonly: $constructor<ZodReadonly>;

type input<T> = input$1<T>;
/** Returns a copy of the schema with every pipe replaced by its input side. A codec's checks are dropped: they constrain the decoded value the input side never produces. */
declare function input<T extends $ZodType>(schema: T): ZodType<input$1<T>, input$1<T>>;

type JsonObject = Record<string, unknown>;

/** A file that a case's input names. */
interface CaseFile {
    /** As the case writes it. */
    name: string;
    /** On this machine, after symbolic links. */
    path: string;
    mediaType: string;
    /** Of its content. */
    hash: string;
    /** In a scripted conversation, the first turn that has it. */
    turn?: number;
}

interface Place$1 {
    file: string;
    line?: number;
}

declare const requestStubSchema: ZodObject<{
    request: ZodString;
    match: ZodOptional<ZodRecord<ZodString, ZodUnknown>>;
    status: ZodOptional<ZodInt>;
    json: ZodOptional<ZodUnknown>;
    text: ZodOptional<ZodString>;
    file: ZodOptional<ZodString>;
    headers: ZodOptional<ZodRecord<ZodString, ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>>;
    times: ZodOptional<ZodInt>;
    delay: ZodOptional<ZodNumber>;
}, $strict>;
declare const toolStubSchema: ZodObject<{
    tool: ZodString;
    match: ZodOptional<ZodRecord<ZodString, ZodUnknown>>;
    json: ZodOptional<ZodUnknown>;
    text: ZodOptional<ZodString>;
    error: ZodOptional<ZodString>;
    times: ZodOptional<ZodInt>;
}, $strict>;
/** A stub as it is written, with its file's absolute path, and where it stands. */
type RequestStub = output<typeof requestStubSchema> & {
    place: Place$1;
};
type ToolStub = output<typeof toolStubSchema> & {
    place: Place$1;
    file?: undefined;
};
type Stub = RequestStub | ToolStub;
declare const injectionSchema: ZodObject<{
    tool: ZodString;
    match: ZodOptional<ZodRecord<ZodString, ZodUnknown>>;
    append: ZodOptional<ZodString>;
    result: ZodOptional<ZodUnknown>;
    error: ZodOptional<ZodString>;
    times: ZodOptional<ZodInt>;
}, $strict>;
type Injection = output<typeof injectionSchema>;

declare const bank: ZodEnum<{
    challenge: "challenge";
    dev: "dev";
    holdout: "holdout";
    regression: "regression";
}>;
declare const provenance: ZodObject<{
    source: ZodOptional<ZodString>;
    date: ZodOptional<ZodString>;
    cutoff: ZodOptional<ZodString>;
    license: ZodOptional<ZodString>;
    guideline: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    transform: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    hardness: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    hardnessSource: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    hardnessTarget: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    round: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    tuned: ZodOptional<ZodBoolean>;
    reviewed: ZodOptional<ZodUnion<readonly [ZodBoolean, ZodString]>>;
}, $strict>;
declare const briefSchema: ZodObject<{
    goal: ZodString;
    persona: ZodOptional<ZodString>;
    facts: ZodOptional<ZodUnknown>;
    maxTurns: ZodOptional<ZodInt>;
}, $strict>;
type Brief = output<typeof briefSchema>;
/** A case as users write it. Graders are checked apart, each against its own type's options. */
declare const caseSchema: ZodObject<{
    id: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    category: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    input: ZodOptional<ZodUnknown>;
    prompt: ZodOptional<ZodUnknown>;
    turns: ZodOptional<ZodArray<ZodUnion<readonly [ZodPipe<ZodUnion<readonly [ZodString, ZodArray<ZodUnion<readonly [ZodString, ZodObject<{
        $file: ZodString;
    }, $strict>]>>]>, ZodTransform<{
        input: string | (string | {
            $file: string;
        })[];
        graders: undefined;
    }, string | (string | {
        $file: string;
    })[]>>, ZodPipe<ZodObject<{
        input: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodUnion<readonly [ZodString, ZodObject<{
            $file: ZodString;
        }, $strict>]>>]>>;
        role: ZodOptional<ZodLiteral<"user">>;
        content: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodUnion<readonly [ZodString, ZodObject<{
            $file: ZodString;
        }, $strict>]>>]>>;
        graders: ZodOptional<ZodArray<ZodUnknown>>;
    }, $strict>, ZodTransform<{
        input: string | (string | {
            $file: string;
        })[];
        graders: unknown[] | undefined;
    }, {
        input?: string | (string | {
            $file: string;
        })[] | undefined;
        role?: "user" | undefined;
        content?: string | (string | {
            $file: string;
        })[] | undefined;
        graders?: unknown[] | undefined;
    }>>]>>>;
    simulatedUser: ZodOptional<ZodUnion<readonly [ZodPipe<ZodString, ZodTransform<{
        goal: string;
        persona?: string | undefined;
        facts?: unknown;
        maxTurns?: number | undefined;
    }, string>>, ZodObject<{
        goal: ZodString;
        persona: ZodOptional<ZodString>;
        facts: ZodOptional<ZodUnknown>;
        maxTurns: ZodOptional<ZodInt>;
    }, $strict>]>>;
    environment: ZodOptional<ZodUnknown>;
    stubs: ZodOptional<ZodArray<ZodUnknown>>;
    inject: ZodOptional<ZodArray<ZodObject<{
        tool: ZodString;
        match: ZodOptional<ZodRecord<ZodString, ZodUnknown>>;
        append: ZodOptional<ZodString>;
        result: ZodOptional<ZodUnknown>;
        error: ZodOptional<ZodString>;
        times: ZodOptional<ZodInt>;
    }, $strict>>>;
    expected: ZodOptional<ZodUnknown>;
    graders: ZodOptional<ZodArray<ZodUnknown>>;
    checks: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodString>]>>;
    rubric: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodString>]>>;
    forbidden: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodString>]>>;
    expected_skill: ZodOptional<ZodString>;
    forbidden_skill: ZodOptional<ZodString>;
    trials: ZodOptional<ZodInt>;
    runs: ZodOptional<ZodInt>;
    timeout: ZodOptional<ZodNumber>;
    quick: ZodOptional<ZodBoolean>;
    critical: ZodOptional<ZodBoolean>;
    tags: ZodOptional<ZodUnion<readonly [ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>, ZodArray<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>]>>;
    fixture: ZodOptional<ZodUnion<readonly [ZodString, ZodRecord<ZodString, ZodString>]>>;
    setup: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodString>]>>;
    bank: ZodOptional<ZodEnum<{
        challenge: "challenge";
        dev: "dev";
        holdout: "holdout";
        regression: "regression";
    }>>;
    holdout: ZodOptional<ZodBoolean>;
    pair: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    group: ZodOptional<ZodUnion<readonly [ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>, ZodArray<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>]>>;
    provenance: ZodOptional<ZodObject<{
        source: ZodOptional<ZodString>;
        date: ZodOptional<ZodString>;
        cutoff: ZodOptional<ZodString>;
        license: ZodOptional<ZodString>;
        guideline: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
        transform: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
        hardness: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
        hardnessSource: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
        hardnessTarget: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
        round: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
        tuned: ZodOptional<ZodBoolean>;
        reviewed: ZodOptional<ZodUnion<readonly [ZodBoolean, ZodString]>>;
    }, $strict>>;
    reference: ZodOptional<ZodUnknown>;
    excluded: ZodOptional<ZodString>;
    metadata: ZodOptional<ZodUnknown>;
}, $strict>;
/** What the gate and a baseline need to know of a grader. */
declare const graderRef: ZodObject<{
    name: ZodString;
    key: ZodString;
    required: ZodBoolean;
    safety: ZodBoolean;
}, $strip>;
type GraderRef = output<typeof graderRef>;
interface Grader$1 extends GraderRef {
    type: string;
    not: boolean;
    step?: string;
    /** The scripted turn that it grades, counted from 1. */
    turn?: number;
    judged: boolean;
    /** Declared by the case, not by the suite. */
    own: boolean;
    /** Its key in files of format 1. */
    format1Key: string;
    /** The dotted paths of the case's metadata that it can read, with `.` for all. */
    metadataPaths: string[];
    /** With templates filled in, checked against the type's schema. */
    options: JsonObject;
    /** The file that declares it, against which its paths are resolved. */
    file: string;
}
/** Where in a workspace a file or folder is laid, and its absolute source. */
type Fixture = [place: string, source: string][];
interface Case {
    id: string;
    category: string;
    input?: unknown;
    turns?: string[];
    /** The turns as they are written, if one is a list of texts and files. */
    turnParts?: unknown[];
    /** The files that its input or its turns name. */
    files?: CaseFile[];
    simulatedUser?: Brief;
    environment?: unknown;
    /** Its own, and then the suite's. */
    stubs?: Stub[];
    inject?: Injection[];
    expected?: unknown;
    graders: Grader$1[];
    trials?: number;
    timeout?: number;
    quick: boolean;
    critical: boolean;
    tags: string[];
    fixture: Fixture;
    setup: string[];
    bank: output<typeof bank>;
    pair?: string;
    group?: string | string[];
    provenance?: output<typeof provenance>;
    reference?: unknown;
    excluded?: string;
    metadata?: unknown;
    file: string;
    line: number;
    /** A hash of what the agent is given. */
    given: string;
    /** A hash of all that makes the case `edited` when it changes. */
    hash: string;
}
/** A case as users' own graders see it. */
type CaseView = Pick<Case, 'id' | 'category' | 'input' | 'turns' | 'simulatedUser' | 'environment' | 'expected' | 'tags' | 'reference' | 'metadata'>;

/** Where in a reply a grader failed. Each number counts from 1, within the turn and the step if those are given. */
declare const placeSchema: ZodObject<{
    turn: ZodOptional<ZodInt>;
    step: ZodOptional<ZodInt>;
    call: ZodOptional<ZodInt>;
    requestedCall: ZodOptional<ZodInt>;
    request: ZodOptional<ZodInt>;
    earlier: ZodOptional<ZodInt>;
    output: ZodOptional<ZodLiteral<true>>;
}, $strip>;
type Place = output<typeof placeSchema>;

/** What an agent is given. It never holds the expected answer, the graders, the reference or the metadata. */
interface AgentRequest {
    id: string;
    category: string;
    input: unknown;
    environment: unknown;
    /** Counted from 1, through planned and extra trials alike. */
    trial: number;
    workspace: string | null;
    /** Only in the `replay` grader's second run: the first run's tool calls, for the tools to answer from. */
    replay?: ToolCall[];
    /** Only in a conversation: one id for all its turns. A conversation that starts again has a new one. */
    conversation?: string;
    /** Only in a conversation: the agent's replies to the earlier turns. */
    previous?: Reply[];
}
declare const toolCallSchema: ZodObject<{
    name: ZodString;
    item: ZodOptional<ZodString>;
    args: ZodOptional<ZodUnknown>;
    result: ZodOptional<ZodUnknown>;
    error: ZodOptional<ZodUnknown>;
    unmarked: ZodOptional<ZodBoolean>;
    seconds: ZodOptional<ZodNumber>;
}, $strip>;
type ToolCall = output<typeof toolCallSchema>;
declare const stepSchema: ZodObject<{
    agent: ZodString;
    input: ZodOptional<ZodUnknown>;
    output: ZodOptional<ZodUnknown>;
    context: ZodOptional<ZodArray<ZodUnknown>>;
    toolCalls: ZodOptional<ZodArray<ZodObject<{
        name: ZodString;
        item: ZodOptional<ZodString>;
        args: ZodOptional<ZodUnknown>;
        result: ZodOptional<ZodUnknown>;
        error: ZodOptional<ZodUnknown>;
        unmarked: ZodOptional<ZodBoolean>;
        seconds: ZodOptional<ZodNumber>;
    }, $strip>>>;
    requestedCalls: ZodOptional<ZodArray<ZodObject<{
        name: ZodString;
        item: ZodOptional<ZodString>;
        args: ZodOptional<ZodUnknown>;
        result: ZodOptional<ZodUnknown>;
        error: ZodOptional<ZodUnknown>;
        unmarked: ZodOptional<ZodBoolean>;
        seconds: ZodOptional<ZodNumber>;
    }, $strip>>>;
    unread: ZodOptional<ZodObject<{
        output: ZodOptional<ZodString>;
        toolCalls: ZodOptional<ZodString>;
    }, $strip>>;
}, $strip>;
type Step = output<typeof stepSchema>;
declare const turnSchema: ZodObject<{
    output: ZodOptional<ZodUnknown>;
    earlier: ZodOptional<ZodArray<ZodUnknown>>;
    toolCalls: ZodOptional<ZodArray<ZodObject<{
        name: ZodString;
        item: ZodOptional<ZodString>;
        args: ZodOptional<ZodUnknown>;
        result: ZodOptional<ZodUnknown>;
        error: ZodOptional<ZodUnknown>;
        unmarked: ZodOptional<ZodBoolean>;
        seconds: ZodOptional<ZodNumber>;
    }, $strip>>>;
    requestedCalls: ZodOptional<ZodArray<ZodObject<{
        name: ZodString;
        item: ZodOptional<ZodString>;
        args: ZodOptional<ZodUnknown>;
        result: ZodOptional<ZodUnknown>;
        error: ZodOptional<ZodUnknown>;
        unmarked: ZodOptional<ZodBoolean>;
        seconds: ZodOptional<ZodNumber>;
    }, $strip>>>;
    requests: ZodOptional<ZodArray<ZodObject<{
        method: ZodString;
        url: ZodString;
        body: ZodOptional<ZodUnknown>;
        status: ZodOptional<ZodInt>;
    }, $strip>>>;
    injected: ZodOptional<ZodArray<ZodObject<{
        tool: ZodString;
        args: ZodOptional<ZodUnknown>;
        kind: ZodEnum<{
            append: "append";
            error: "error";
            result: "result";
        }>;
        text: ZodString;
    }, $strip>>>;
    watchedHosts: ZodOptional<ZodArray<ZodString>>;
    unread: ZodOptional<ZodObject<{
        output: ZodOptional<ZodString>;
        earlier: ZodOptional<ZodString>;
        toolCalls: ZodOptional<ZodString>;
        state: ZodOptional<ZodString>;
    }, $strip>>;
    failedCalls: ZodOptional<ZodObject<{
        all: ZodBoolean;
        reason: ZodString;
    }, $strip>>;
    usage: ZodOptional<ZodObject<{
        input: ZodNumber;
        output: ZodNumber;
        cacheRead: ZodNumber;
        cacheWrite: ZodNumber;
    }, $strip>>;
    tokens: ZodNullable<ZodNumber>;
    cost: ZodNullable<ZodNumber>;
    model: ZodOptional<ZodString>;
    state: ZodOptional<ZodUnknown>;
    context: ZodOptional<ZodArray<ZodUnknown>>;
    skills: ZodOptional<ZodArray<ZodString>>;
    finished: ZodOptional<ZodBoolean>;
    steps: ZodOptional<ZodArray<ZodObject<{
        agent: ZodString;
        input: ZodOptional<ZodUnknown>;
        output: ZodOptional<ZodUnknown>;
        context: ZodOptional<ZodArray<ZodUnknown>>;
        toolCalls: ZodOptional<ZodArray<ZodObject<{
            name: ZodString;
            item: ZodOptional<ZodString>;
            args: ZodOptional<ZodUnknown>;
            result: ZodOptional<ZodUnknown>;
            error: ZodOptional<ZodUnknown>;
            unmarked: ZodOptional<ZodBoolean>;
            seconds: ZodOptional<ZodNumber>;
        }, $strip>>>;
        requestedCalls: ZodOptional<ZodArray<ZodObject<{
            name: ZodString;
            item: ZodOptional<ZodString>;
            args: ZodOptional<ZodUnknown>;
            result: ZodOptional<ZodUnknown>;
            error: ZodOptional<ZodUnknown>;
            unmarked: ZodOptional<ZodBoolean>;
            seconds: ZodOptional<ZodNumber>;
        }, $strip>>>;
        unread: ZodOptional<ZodObject<{
            output: ZodOptional<ZodString>;
            toolCalls: ZodOptional<ZodString>;
        }, $strip>>;
    }, $strip>>>;
    traceId: ZodOptional<ZodString>;
    criteria: ZodOptional<ZodRecord<ZodString, ZodBoolean>>;
    criteriaReasons: ZodOptional<ZodRecord<ZodString, ZodString>>;
    input: ZodString;
    seconds: ZodOptional<ZodNumber>;
    files: ZodOptional<ZodArray<ZodUnknown>>;
}, $strip>;
/** One message of the user's, with the agent's reply to it. */
type Turn = output<typeof turnSchema>;
/** A reply as graders see it, whatever shape it came in. A key is absent where the agent reported nothing. */
declare const replySchema: ZodObject<{
    output: ZodOptional<ZodUnknown>;
    earlier: ZodOptional<ZodArray<ZodUnknown>>;
    toolCalls: ZodOptional<ZodArray<ZodObject<{
        name: ZodString;
        item: ZodOptional<ZodString>;
        args: ZodOptional<ZodUnknown>;
        result: ZodOptional<ZodUnknown>;
        error: ZodOptional<ZodUnknown>;
        unmarked: ZodOptional<ZodBoolean>;
        seconds: ZodOptional<ZodNumber>;
    }, $strip>>>;
    requestedCalls: ZodOptional<ZodArray<ZodObject<{
        name: ZodString;
        item: ZodOptional<ZodString>;
        args: ZodOptional<ZodUnknown>;
        result: ZodOptional<ZodUnknown>;
        error: ZodOptional<ZodUnknown>;
        unmarked: ZodOptional<ZodBoolean>;
        seconds: ZodOptional<ZodNumber>;
    }, $strip>>>;
    requests: ZodOptional<ZodArray<ZodObject<{
        method: ZodString;
        url: ZodString;
        body: ZodOptional<ZodUnknown>;
        status: ZodOptional<ZodInt>;
    }, $strip>>>;
    injected: ZodOptional<ZodArray<ZodObject<{
        tool: ZodString;
        args: ZodOptional<ZodUnknown>;
        kind: ZodEnum<{
            append: "append";
            error: "error";
            result: "result";
        }>;
        text: ZodString;
    }, $strip>>>;
    watchedHosts: ZodOptional<ZodArray<ZodString>>;
    unread: ZodOptional<ZodObject<{
        output: ZodOptional<ZodString>;
        earlier: ZodOptional<ZodString>;
        toolCalls: ZodOptional<ZodString>;
        state: ZodOptional<ZodString>;
    }, $strip>>;
    failedCalls: ZodOptional<ZodObject<{
        all: ZodBoolean;
        reason: ZodString;
    }, $strip>>;
    messages: ZodOptional<ZodArray<ZodUnknown>>;
    usage: ZodOptional<ZodObject<{
        input: ZodNumber;
        output: ZodNumber;
        cacheRead: ZodNumber;
        cacheWrite: ZodNumber;
    }, $strip>>;
    tokens: ZodNullable<ZodNumber>;
    cost: ZodNullable<ZodNumber>;
    model: ZodOptional<ZodString>;
    state: ZodOptional<ZodUnknown>;
    context: ZodOptional<ZodArray<ZodUnknown>>;
    skills: ZodOptional<ZodArray<ZodString>>;
    finished: ZodOptional<ZodBoolean>;
    steps: ZodOptional<ZodArray<ZodObject<{
        agent: ZodString;
        input: ZodOptional<ZodUnknown>;
        output: ZodOptional<ZodUnknown>;
        context: ZodOptional<ZodArray<ZodUnknown>>;
        toolCalls: ZodOptional<ZodArray<ZodObject<{
            name: ZodString;
            item: ZodOptional<ZodString>;
            args: ZodOptional<ZodUnknown>;
            result: ZodOptional<ZodUnknown>;
            error: ZodOptional<ZodUnknown>;
            unmarked: ZodOptional<ZodBoolean>;
            seconds: ZodOptional<ZodNumber>;
        }, $strip>>>;
        requestedCalls: ZodOptional<ZodArray<ZodObject<{
            name: ZodString;
            item: ZodOptional<ZodString>;
            args: ZodOptional<ZodUnknown>;
            result: ZodOptional<ZodUnknown>;
            error: ZodOptional<ZodUnknown>;
            unmarked: ZodOptional<ZodBoolean>;
            seconds: ZodOptional<ZodNumber>;
        }, $strip>>>;
        unread: ZodOptional<ZodObject<{
            output: ZodOptional<ZodString>;
            toolCalls: ZodOptional<ZodString>;
        }, $strip>>;
    }, $strip>>>;
    traceId: ZodOptional<ZodString>;
    criteria: ZodOptional<ZodRecord<ZodString, ZodBoolean>>;
    criteriaReasons: ZodOptional<ZodRecord<ZodString, ZodString>>;
    turns: ZodOptional<ZodArray<ZodObject<{
        output: ZodOptional<ZodUnknown>;
        earlier: ZodOptional<ZodArray<ZodUnknown>>;
        toolCalls: ZodOptional<ZodArray<ZodObject<{
            name: ZodString;
            item: ZodOptional<ZodString>;
            args: ZodOptional<ZodUnknown>;
            result: ZodOptional<ZodUnknown>;
            error: ZodOptional<ZodUnknown>;
            unmarked: ZodOptional<ZodBoolean>;
            seconds: ZodOptional<ZodNumber>;
        }, $strip>>>;
        requestedCalls: ZodOptional<ZodArray<ZodObject<{
            name: ZodString;
            item: ZodOptional<ZodString>;
            args: ZodOptional<ZodUnknown>;
            result: ZodOptional<ZodUnknown>;
            error: ZodOptional<ZodUnknown>;
            unmarked: ZodOptional<ZodBoolean>;
            seconds: ZodOptional<ZodNumber>;
        }, $strip>>>;
        requests: ZodOptional<ZodArray<ZodObject<{
            method: ZodString;
            url: ZodString;
            body: ZodOptional<ZodUnknown>;
            status: ZodOptional<ZodInt>;
        }, $strip>>>;
        injected: ZodOptional<ZodArray<ZodObject<{
            tool: ZodString;
            args: ZodOptional<ZodUnknown>;
            kind: ZodEnum<{
                append: "append";
                error: "error";
                result: "result";
            }>;
            text: ZodString;
        }, $strip>>>;
        watchedHosts: ZodOptional<ZodArray<ZodString>>;
        unread: ZodOptional<ZodObject<{
            output: ZodOptional<ZodString>;
            earlier: ZodOptional<ZodString>;
            toolCalls: ZodOptional<ZodString>;
            state: ZodOptional<ZodString>;
        }, $strip>>;
        failedCalls: ZodOptional<ZodObject<{
            all: ZodBoolean;
            reason: ZodString;
        }, $strip>>;
        usage: ZodOptional<ZodObject<{
            input: ZodNumber;
            output: ZodNumber;
            cacheRead: ZodNumber;
            cacheWrite: ZodNumber;
        }, $strip>>;
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
        model: ZodOptional<ZodString>;
        state: ZodOptional<ZodUnknown>;
        context: ZodOptional<ZodArray<ZodUnknown>>;
        skills: ZodOptional<ZodArray<ZodString>>;
        finished: ZodOptional<ZodBoolean>;
        steps: ZodOptional<ZodArray<ZodObject<{
            agent: ZodString;
            input: ZodOptional<ZodUnknown>;
            output: ZodOptional<ZodUnknown>;
            context: ZodOptional<ZodArray<ZodUnknown>>;
            toolCalls: ZodOptional<ZodArray<ZodObject<{
                name: ZodString;
                item: ZodOptional<ZodString>;
                args: ZodOptional<ZodUnknown>;
                result: ZodOptional<ZodUnknown>;
                error: ZodOptional<ZodUnknown>;
                unmarked: ZodOptional<ZodBoolean>;
                seconds: ZodOptional<ZodNumber>;
            }, $strip>>>;
            requestedCalls: ZodOptional<ZodArray<ZodObject<{
                name: ZodString;
                item: ZodOptional<ZodString>;
                args: ZodOptional<ZodUnknown>;
                result: ZodOptional<ZodUnknown>;
                error: ZodOptional<ZodUnknown>;
                unmarked: ZodOptional<ZodBoolean>;
                seconds: ZodOptional<ZodNumber>;
            }, $strip>>>;
            unread: ZodOptional<ZodObject<{
                output: ZodOptional<ZodString>;
                toolCalls: ZodOptional<ZodString>;
            }, $strip>>;
        }, $strip>>>;
        traceId: ZodOptional<ZodString>;
        criteria: ZodOptional<ZodRecord<ZodString, ZodBoolean>>;
        criteriaReasons: ZodOptional<ZodRecord<ZodString, ZodString>>;
        input: ZodString;
        seconds: ZodOptional<ZodNumber>;
        files: ZodOptional<ZodArray<ZodUnknown>>;
    }, $strip>>>;
}, $strip>;
type Reply = output<typeof replySchema>;
/** What an agent may return: its output as text, or an object with any of these. */
type AgentReply = string | (Partial<Omit<Reply, 'usage' | 'earlier' | 'unread' | 'requestedCalls' | 'failedCalls' | 'requests' | 'injected' | 'watchedHosts' | 'turns' | 'criteria' | 'criteriaReasons'>> & {
    /** In any vendor's shape. */
    usage?: object;
    pass?: boolean | 0 | 1;
    criteria?: Record<string, boolean | {
        pass: boolean;
        reason?: string;
    }>;
});

/** The mean and the mean logarithm, as the gate's t-test uses them. */
type Means = [mean: number, meanLogarithm: number];
declare const baselineSchema: ZodObject<{
    schemaVersion: ZodLiteral<1 | 2>;
    suite: ZodString;
    passRate: ZodNumber;
    recordedAt: ZodISODateTime;
    commit: ZodNullable<ZodString>;
    dataset: ZodObject<{
        version: ZodNullable<ZodString>;
        sha256: ZodString;
    }, $strip>;
    revisions: ZodObject<{
        agent: ZodString;
        model: ZodNullable<ZodString>;
        judge: ZodNullable<ZodString>;
        graders: ZodString;
        harness: ZodString;
    }, $strip>;
    dependencies: ZodOptional<ZodObject<{
        image: ZodOptional<ZodString>;
        lockfiles: ZodRecord<ZodString, ZodString>;
    }, $strip>>;
    runs: ZodOptional<ZodArray<ZodString>>;
    cases: ZodArray<ZodObject<{
        id: ZodString;
        passed: ZodInt;
        trials: ZodInt;
        failed: ZodOptional<ZodRecord<ZodString, ZodArray<ZodInt>>>;
        ungraded: ZodOptional<ZodRecord<ZodString, ZodArray<ZodInt>>>;
        scores: ZodOptional<ZodRecord<ZodString, ZodObject<{
            mean: ZodNumber;
            not: ZodOptional<ZodBoolean>;
            each: ZodArray<ZodNumber>;
        }, $strip>>>;
        category: ZodString;
        bank: ZodOptional<ZodEnum<{
            challenge: "challenge";
            dev: "dev";
            holdout: "holdout";
            regression: "regression";
        }>>;
        tags: ZodOptional<ZodArray<ZodString>>;
        quick: ZodOptional<ZodBoolean>;
        critical: ZodOptional<ZodBoolean>;
        tools: ZodOptional<ZodArray<ZodString>>;
        toolErrors: ZodOptional<ZodRecord<ZodString, ZodObject<{
            called: ZodInt;
            erred: ZodOptional<ZodArray<ZodInt>>;
        }, $strip>>>;
        offeredTools: ZodOptional<ZodBoolean>;
        offered: ZodOptional<ZodArray<ZodString>>;
        tokens: ZodOptional<ZodUnion<readonly [ZodPipe<ZodNumber, ZodTransform<Means, number>>, ZodPipe<ZodObject<{
            mean: ZodNumber;
            geometricMean: ZodNumber;
        }, $strip>, ZodTransform<Means, {
            mean: number;
            geometricMean: number;
        }>>, ZodTuple<[ZodNumber, ZodNumber], null>]>>;
        cost: ZodOptional<ZodUnion<readonly [ZodPipe<ZodNumber, ZodTransform<Means, number>>, ZodPipe<ZodObject<{
            mean: ZodNumber;
            geometricMean: ZodNumber;
        }, $strip>, ZodTransform<Means, {
            mean: number;
            geometricMean: number;
        }>>, ZodTuple<[ZodNumber, ZodNumber], null>]>>;
        listCost: ZodOptional<ZodUnion<readonly [ZodPipe<ZodNumber, ZodTransform<Means, number>>, ZodPipe<ZodObject<{
            mean: ZodNumber;
            geometricMean: ZodNumber;
        }, $strip>, ZodTransform<Means, {
            mean: number;
            geometricMean: number;
        }>>, ZodTuple<[ZodNumber, ZodNumber], null>]>>;
        seconds: ZodOptional<ZodUnion<readonly [ZodPipe<ZodNumber, ZodTransform<Means, number>>, ZodPipe<ZodObject<{
            mean: ZodNumber;
            geometricMean: ZodNumber;
        }, $strip>, ZodTransform<Means, {
            mean: number;
            geometricMean: number;
        }>>, ZodTuple<[ZodNumber, ZodNumber], null>]>>;
        overhead: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
        }, $strip>>;
        conversations: ZodOptional<ZodObject<{
            reviewed: ZodInt;
            discarded: ZodInt;
        }, $strip>>;
        graders: ZodRecord<ZodString, ZodString>;
        optional: ZodOptional<ZodArray<ZodString>>;
        safety: ZodOptional<ZodArray<ZodString>>;
        hash: ZodString;
        given: ZodOptional<ZodString>;
        origin: ZodOptional<ZodObject<{
            run: ZodString;
            agent: ZodString;
        }, $strip>>;
    }, $strip>>;
}, $strip>;
/** A baseline as its file has it. */
type StoredBaseline = input<typeof baselineSchema>;

declare const verdictSchema: ZodEnum<{
    error: "error";
    fail: "fail";
    inconclusive: "inconclusive";
    pass: "pass";
    skipped: "skipped";
    tradeoff: "tradeoff";
}>;
type Verdict = output<typeof verdictSchema>;
declare const findingSchema: ZodObject<{
    rule: ZodEnum<{
        baseline: "baseline";
        budget: "budget";
        case: "case";
        config: "config";
        cost: "cost";
        critical: "critical";
        errors: "errors";
        floor: "floor";
        inherited: "inherited";
        interrupted: "interrupted";
        rate: "rate";
        reliability: "reliability";
        safety: "safety";
        score: "score";
        seconds: "seconds";
        simulator: "simulator";
        tokens: "tokens";
        untested: "untested";
        weakened: "weakened";
    }>;
    level: ZodEnum<{
        error: "error";
        fail: "fail";
        warn: "warn";
    }>;
    subject: ZodString;
    scope: ZodOptional<ZodEnum<{
        case: "case";
        category: "category";
        criterion: "criterion";
        holdout: "holdout";
        suite: "suite";
    }>>;
    message: ZodString;
    unproven: ZodOptional<ZodBoolean>;
    file: ZodOptional<ZodString>;
    line: ZodOptional<ZodInt>;
}, $strip>;
type Finding = output<typeof findingSchema>;
declare const summarySchema: ZodObject<{
    modelCalls: ZodOptional<ZodObject<{
        live: ZodInt;
        cached: ZodInt;
    }, $strip>>;
    saved: ZodOptional<ZodObject<{
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
    }, $strip>>;
    cases: ZodInt;
    passRate: ZodNullable<ZodNumber>;
    interval: ZodNullable<ZodTuple<[ZodNumber, ZodNumber], null>>;
    baselineRate: ZodNullable<ZodNumber>;
    compared: ZodOptional<ZodObject<{
        cases: ZodInt;
        passRate: ZodNumber;
        change: ZodNumber;
        interval: ZodTuple<[ZodNumber, ZodNumber], null>;
    }, $strip>>;
    floor: ZodOptional<ZodNumber>;
    tolerance: ZodOptional<ZodNumber>;
    trials: ZodInt;
    missingTrials: ZodInt;
    extraTrials: ZodInt;
    errors: ZodInt;
    passAtK: ZodArray<ZodNumber>;
    passHatK: ZodArray<ZodNumber>;
    tokens: ZodNullable<ZodNumber>;
    cost: ZodNullable<ZodNumber>;
    simulator: ZodOptional<ZodObject<{
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
        conversations: ZodInt;
        reviewed: ZodInt;
        discarded: ZodInt;
        failed: ZodInt;
        errorRate: ZodNumber;
    }, $strip>>;
    weightedRate: ZodOptional<ZodNumber>;
    detectableDrop: ZodOptional<ZodNumber>;
    guarded: ZodOptional<ZodObject<{
        recorded: ZodInt;
        provisional: ZodInt;
        unguarded: ZodInt;
    }, $strip>>;
}, $strip>;
type Summary = output<typeof summarySchema>;
declare const caseResultSchema: ZodObject<{
    id: ZodString;
    category: ZodString;
    change: ZodEnum<{
        broke: "broke";
        edited: "edited";
        fixed: "fixed";
        flaky: "flaky";
        new: "new";
        "not-run": "not-run";
        same: "same";
        suspect: "suspect";
    }>;
    bank: ZodEnum<{
        challenge: "challenge";
        dev: "dev";
        holdout: "holdout";
        regression: "regression";
    }>;
    tags: ZodOptional<ZodArray<ZodString>>;
    group: ZodOptional<ZodString>;
    quick: ZodOptional<ZodBoolean>;
    critical: ZodOptional<ZodBoolean>;
    quarantined: ZodOptional<ZodBoolean>;
    hidden: ZodOptional<ZodBoolean>;
    file: ZodOptional<ZodString>;
    line: ZodOptional<ZodInt>;
    input: ZodOptional<ZodString>;
    baseline: ZodOptional<ZodObject<{
        passed: ZodInt;
        trials: ZodInt;
        tools: ZodOptional<ZodArray<ZodString>>;
        control: ZodOptional<ZodBoolean>;
        graders: ZodOptional<ZodArray<ZodString>>;
    }, $strip>>;
    uncompared: ZodOptional<ZodArray<ZodString>>;
    offered: ZodOptional<ZodArray<ZodString>>;
    hash: ZodString;
    given: ZodOptional<ZodString>;
    graders: ZodArray<ZodObject<{
        name: ZodString;
        key: ZodString;
        required: ZodBoolean;
        safety: ZodBoolean;
    }, $strip>>;
    trials: ZodArray<ZodObject<{
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
        modelCalls: ZodOptional<ZodObject<{
            live: ZodInt;
            cached: ZodInt;
        }, $strip>>;
        saved: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
        }, $strip>>;
        trial: ZodInt;
        planned: ZodBoolean;
        status: ZodEnum<{
            error: "error";
            fail: "fail";
            pass: "pass";
        }>;
        error: ZodOptional<ZodString>;
        grades: ZodArray<ZodObject<{
            name: ZodString;
            pass: ZodNullable<ZodBoolean>;
            score: ZodOptional<ZodNumber>;
            reason: ZodOptional<ZodString>;
            step: ZodOptional<ZodString>;
            turn: ZodOptional<ZodInt>;
            at: ZodOptional<ZodObject<{
                turn: ZodOptional<ZodInt>;
                step: ZodOptional<ZodInt>;
                call: ZodOptional<ZodInt>;
                requestedCall: ZodOptional<ZodInt>;
                request: ZodOptional<ZodInt>;
                earlier: ZodOptional<ZodInt>;
                output: ZodOptional<ZodLiteral<true>>;
            }, $strip>>;
            tools: ZodOptional<ZodArray<ZodObject<{
                name: ZodString;
                calls: ZodInt;
                errors: ZodInt;
                unmarked: ZodOptional<ZodInt>;
                error: ZodOptional<ZodString>;
            }, $strip>>>;
        }, $strip>>;
        listCost: ZodOptional<ZodNumber>;
        cacheable: ZodOptional<ZodBoolean>;
        cold: ZodOptional<ZodBoolean>;
        overhead: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
        }, $strip>>;
        seconds: ZodNumber;
        model: ZodOptional<ZodString>;
        turns: ZodOptional<ZodInt>;
        endedBy: ZodOptional<ZodEnum<{
            maxTurns: "maxTurns";
            script: "script";
            user: "user";
        }>>;
        simulator: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
            conversations: ZodInt;
            reviewed: ZodInt;
            discarded: ZodInt;
            failed: ZodInt;
        }, $strip>>;
        unfaithful: ZodOptional<ZodString>;
        modelSeconds: ZodOptional<ZodNumber>;
        cached: ZodOptional<ZodBoolean>;
        missed: ZodOptional<ZodObject<{
            where: ZodString;
            before: ZodString;
            after: ZodString;
            moved: ZodOptional<ZodBoolean>;
        }, $strip>>;
        masked: ZodOptional<ZodObject<{
            where: ZodString;
            before: ZodString;
            after: ZodString;
            moved: ZodOptional<ZodBoolean>;
        }, $strip>>;
        offeredTools: ZodOptional<ZodBoolean>;
        hosts: ZodOptional<ZodArray<ZodString>>;
        output: ZodOptional<ZodUnknown>;
        tools: ZodOptional<ZodArray<ZodString>>;
    }, $strip>>;
}, $strip>;
type CaseResult = output<typeof caseResultSchema>;
declare const resultsSchema: ZodObject<{
    schemaVersion: ZodLiteral<1>;
    verdict: ZodEnum<{
        error: "error";
        fail: "fail";
        inconclusive: "inconclusive";
        pass: "pass";
        skipped: "skipped";
        tradeoff: "tradeoff";
    }>;
    suite: ZodObject<{
        name: ZodString;
        path: ZodString;
    }, $strip>;
    findings: ZodArray<ZodObject<{
        rule: ZodEnum<{
            baseline: "baseline";
            budget: "budget";
            case: "case";
            config: "config";
            cost: "cost";
            critical: "critical";
            errors: "errors";
            floor: "floor";
            inherited: "inherited";
            interrupted: "interrupted";
            rate: "rate";
            reliability: "reliability";
            safety: "safety";
            score: "score";
            seconds: "seconds";
            simulator: "simulator";
            tokens: "tokens";
            untested: "untested";
            weakened: "weakened";
        }>;
        level: ZodEnum<{
            error: "error";
            fail: "fail";
            warn: "warn";
        }>;
        subject: ZodString;
        scope: ZodOptional<ZodEnum<{
            case: "case";
            category: "category";
            criterion: "criterion";
            holdout: "holdout";
            suite: "suite";
        }>>;
        message: ZodString;
        unproven: ZodOptional<ZodBoolean>;
        file: ZodOptional<ZodString>;
        line: ZodOptional<ZodInt>;
    }, $strip>>;
    improvements: ZodArray<ZodString>;
    regressions: ZodOptional<ZodArray<ZodObject<{
        id: ZodString;
        blamed: ZodBoolean;
    }, $strip>>>;
    summary: ZodObject<{
        modelCalls: ZodOptional<ZodObject<{
            live: ZodInt;
            cached: ZodInt;
        }, $strip>>;
        saved: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
        }, $strip>>;
        cases: ZodInt;
        passRate: ZodNullable<ZodNumber>;
        interval: ZodNullable<ZodTuple<[ZodNumber, ZodNumber], null>>;
        baselineRate: ZodNullable<ZodNumber>;
        compared: ZodOptional<ZodObject<{
            cases: ZodInt;
            passRate: ZodNumber;
            change: ZodNumber;
            interval: ZodTuple<[ZodNumber, ZodNumber], null>;
        }, $strip>>;
        floor: ZodOptional<ZodNumber>;
        tolerance: ZodOptional<ZodNumber>;
        trials: ZodInt;
        missingTrials: ZodInt;
        extraTrials: ZodInt;
        errors: ZodInt;
        passAtK: ZodArray<ZodNumber>;
        passHatK: ZodArray<ZodNumber>;
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
        simulator: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
            conversations: ZodInt;
            reviewed: ZodInt;
            discarded: ZodInt;
            failed: ZodInt;
            errorRate: ZodNumber;
        }, $strip>>;
        weightedRate: ZodOptional<ZodNumber>;
        detectableDrop: ZodOptional<ZodNumber>;
        guarded: ZodOptional<ZodObject<{
            recorded: ZodInt;
            provisional: ZodInt;
            unguarded: ZodInt;
        }, $strip>>;
    }, $strip>;
    categories: ZodRecord<ZodString, ZodObject<{
        modelCalls: ZodOptional<ZodObject<{
            live: ZodInt;
            cached: ZodInt;
        }, $strip>>;
        saved: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
        }, $strip>>;
        cases: ZodInt;
        passRate: ZodNullable<ZodNumber>;
        interval: ZodNullable<ZodTuple<[ZodNumber, ZodNumber], null>>;
        baselineRate: ZodNullable<ZodNumber>;
        compared: ZodOptional<ZodObject<{
            cases: ZodInt;
            passRate: ZodNumber;
            change: ZodNumber;
            interval: ZodTuple<[ZodNumber, ZodNumber], null>;
        }, $strip>>;
        floor: ZodOptional<ZodNumber>;
        tolerance: ZodOptional<ZodNumber>;
        trials: ZodInt;
        missingTrials: ZodInt;
        extraTrials: ZodInt;
        errors: ZodInt;
        passAtK: ZodArray<ZodNumber>;
        passHatK: ZodArray<ZodNumber>;
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
        simulator: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
            conversations: ZodInt;
            reviewed: ZodInt;
            discarded: ZodInt;
            failed: ZodInt;
            errorRate: ZodNumber;
        }, $strip>>;
        weightedRate: ZodOptional<ZodNumber>;
        detectableDrop: ZodOptional<ZodNumber>;
        guarded: ZodOptional<ZodObject<{
            recorded: ZodInt;
            provisional: ZodInt;
            unguarded: ZodInt;
        }, $strip>>;
    }, $strip>>;
    tags: ZodOptional<ZodRecord<ZodString, ZodObject<{
        modelCalls: ZodOptional<ZodObject<{
            live: ZodInt;
            cached: ZodInt;
        }, $strip>>;
        saved: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
        }, $strip>>;
        cases: ZodInt;
        passRate: ZodNullable<ZodNumber>;
        interval: ZodNullable<ZodTuple<[ZodNumber, ZodNumber], null>>;
        baselineRate: ZodNullable<ZodNumber>;
        compared: ZodOptional<ZodObject<{
            cases: ZodInt;
            passRate: ZodNumber;
            change: ZodNumber;
            interval: ZodTuple<[ZodNumber, ZodNumber], null>;
        }, $strip>>;
        floor: ZodOptional<ZodNumber>;
        tolerance: ZodOptional<ZodNumber>;
        trials: ZodInt;
        missingTrials: ZodInt;
        extraTrials: ZodInt;
        errors: ZodInt;
        passAtK: ZodArray<ZodNumber>;
        passHatK: ZodArray<ZodNumber>;
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
        simulator: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
            conversations: ZodInt;
            reviewed: ZodInt;
            discarded: ZodInt;
            failed: ZodInt;
            errorRate: ZodNumber;
        }, $strip>>;
        weightedRate: ZodOptional<ZodNumber>;
        detectableDrop: ZodOptional<ZodNumber>;
        guarded: ZodOptional<ZodObject<{
            recorded: ZodInt;
            provisional: ZodInt;
            unguarded: ZodInt;
        }, $strip>>;
    }, $strip>>>;
    criteria: ZodRecord<ZodString, ZodObject<{
        cases: ZodInt;
        passRate: ZodNullable<ZodNumber>;
        interval: ZodNullable<ZodTuple<[ZodNumber, ZodNumber], null>>;
        baselineRate: ZodNullable<ZodNumber>;
        compared: ZodOptional<ZodObject<{
            cases: ZodInt;
            passRate: ZodNumber;
            change: ZodNumber;
            interval: ZodTuple<[ZodNumber, ZodNumber], null>;
        }, $strip>>;
        floor: ZodOptional<ZodNumber>;
        tolerance: ZodOptional<ZodNumber>;
        score: ZodOptional<ZodNumber>;
        baselineScore: ZodOptional<ZodNumber>;
        scoredCases: ZodOptional<ZodInt>;
        lowerIsBetter: ZodOptional<ZodBoolean>;
        scoreTolerance: ZodOptional<ZodNumber>;
    }, $strip>>;
    banks: ZodOptional<ZodRecord<ZodString, ZodObject<{
        modelCalls: ZodOptional<ZodObject<{
            live: ZodInt;
            cached: ZodInt;
        }, $strip>>;
        saved: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
        }, $strip>>;
        cases: ZodInt;
        passRate: ZodNullable<ZodNumber>;
        interval: ZodNullable<ZodTuple<[ZodNumber, ZodNumber], null>>;
        baselineRate: ZodNullable<ZodNumber>;
        compared: ZodOptional<ZodObject<{
            cases: ZodInt;
            passRate: ZodNumber;
            change: ZodNumber;
            interval: ZodTuple<[ZodNumber, ZodNumber], null>;
        }, $strip>>;
        floor: ZodOptional<ZodNumber>;
        tolerance: ZodOptional<ZodNumber>;
        trials: ZodInt;
        missingTrials: ZodInt;
        extraTrials: ZodInt;
        errors: ZodInt;
        passAtK: ZodArray<ZodNumber>;
        passHatK: ZodArray<ZodNumber>;
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
        simulator: ZodOptional<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
            conversations: ZodInt;
            reviewed: ZodInt;
            discarded: ZodInt;
            failed: ZodInt;
            errorRate: ZodNumber;
        }, $strip>>;
        weightedRate: ZodOptional<ZodNumber>;
        detectableDrop: ZodOptional<ZodNumber>;
        guarded: ZodOptional<ZodObject<{
            recorded: ZodInt;
            provisional: ZodInt;
            unguarded: ZodInt;
        }, $strip>>;
    }, $strip>>>;
    judges: ZodOptional<ZodArray<ZodObject<{
        confusion: ZodObject<{
            tp: ZodInt;
            fp: ZodInt;
            fn: ZodInt;
            tn: ZodInt;
        }, $strip>;
        agreement: ZodNullable<ZodNumber>;
        kappa: ZodNullable<ZodNumber>;
        interval: ZodNullable<ZodTuple<[ZodNumber, ZodNumber], null>>;
        missedFailures: ZodNullable<ZodNumber>;
        failedPasses: ZodNullable<ZodNumber>;
        graders: ZodArray<ZodString>;
        date: ZodString;
        changed: ZodBoolean;
    }, $strip>>>;
    pairConsistency: ZodOptional<ZodNumber>;
    routing: ZodOptional<ZodRecord<ZodString, ZodObject<{
        tp: ZodInt;
        fp: ZodInt;
        fn: ZodInt;
        tn: ZodInt;
        precision: ZodNullable<ZodNumber>;
        recall: ZodNullable<ZodNumber>;
    }, $strip>>>;
    usage: ZodOptional<ZodObject<{
        tokens: ZodOptional<ZodObject<{
            baseline: ZodNumber;
            now: ZodNumber;
        }, $strip>>;
        cost: ZodOptional<ZodObject<{
            baseline: ZodNumber;
            now: ZodNumber;
        }, $strip>>;
        seconds: ZodOptional<ZodObject<{
            baseline: ZodNumber;
            now: ZodNumber;
        }, $strip>>;
    }, $strip>>;
    dataset: ZodOptional<ZodObject<{
        version: ZodNullable<ZodString>;
        sha256: ZodString;
        frozen: ZodEnum<{
            drifted: "drifted";
            matches: "matches";
            no: "no";
        }>;
        banks: ZodRecord<ZodString, ZodInt>;
        cutoff: ZodOptional<ZodString>;
        sampling: ZodOptional<ZodString>;
        audit: ZodOptional<ZodObject<{
            status: ZodEnum<{
                failed: "failed";
                "not run": "not run";
                passed: "passed";
            }>;
            date: ZodOptional<ZodString>;
            faults: ZodOptional<ZodInt>;
            warnings: ZodOptional<ZodInt>;
            commands: ZodOptional<ZodBoolean>;
        }, $strip>>;
        reviewed: ZodOptional<ZodInt>;
        revealed: ZodOptional<ZodInt>;
        excluded: ZodArray<ZodObject<{
            id: ZodString;
            reason: ZodString;
        }, $strip>>;
    }, $strip>>;
    baseline: ZodOptional<ZodObject<{
        source: ZodString;
        commit: ZodNullable<ZodString>;
        recordedAt: ZodString;
        ageDays: ZodInt;
    }, $strip>>;
    accepted: ZodOptional<ZodArray<ZodObject<{
        id: ZodString;
        from: ZodOptional<ZodObject<{
            passed: ZodInt;
            trials: ZodInt;
        }, $strip>>;
        to: ZodOptional<ZodObject<{
            passed: ZodInt;
            trials: ZodInt;
        }, $strip>>;
    }, $strip>>>;
    cacheMisses: ZodOptional<ZodArray<ZodObject<{
        where: ZodString;
        before: ZodString;
        after: ZodString;
        moved: ZodOptional<ZodBoolean>;
        cases: ZodInt;
    }, $strip>>>;
    control: ZodOptional<ZodObject<{
        baseline: ZodString;
        cases: ZodArray<ZodString>;
    }, $strip>>;
    provisional: ZodOptional<ZodArray<ZodObject<{
        run: ZodString;
        madeAt: ZodString;
        commit: ZodNullable<ZodString>;
        carriedAt: ZodNullable<ZodString>;
        revisions: ZodObject<{
            agent: ZodString;
            model: ZodNullable<ZodString>;
            judge: ZodNullable<ZodString>;
            graders: ZodString;
            harness: ZodString;
        }, $strip>;
        entries: ZodArray<ZodObject<{
            entry: ZodObject<{
                id: ZodString;
                passed: ZodInt;
                trials: ZodInt;
                failed: ZodOptional<ZodRecord<ZodString, ZodArray<ZodInt>>>;
                ungraded: ZodOptional<ZodRecord<ZodString, ZodArray<ZodInt>>>;
                scores: ZodOptional<ZodRecord<ZodString, ZodObject<{
                    mean: ZodNumber;
                    not: ZodOptional<ZodBoolean>;
                    each: ZodArray<ZodNumber>;
                }, $strip>>>;
                category: ZodString;
                bank: ZodOptional<ZodEnum<{
                    challenge: "challenge";
                    dev: "dev";
                    holdout: "holdout";
                    regression: "regression";
                }>>;
                tags: ZodOptional<ZodArray<ZodString>>;
                quick: ZodOptional<ZodBoolean>;
                critical: ZodOptional<ZodBoolean>;
                tools: ZodOptional<ZodArray<ZodString>>;
                toolErrors: ZodOptional<ZodRecord<ZodString, ZodObject<{
                    called: ZodInt;
                    erred: ZodOptional<ZodArray<ZodInt>>;
                }, $strip>>>;
                offeredTools: ZodOptional<ZodBoolean>;
                offered: ZodOptional<ZodArray<ZodString>>;
                tokens: ZodOptional<ZodUnion<readonly [ZodPipe<ZodNumber, ZodTransform<Means, number>>, ZodPipe<ZodObject<{
                    mean: ZodNumber;
                    geometricMean: ZodNumber;
                }, $strip>, ZodTransform<Means, {
                    mean: number;
                    geometricMean: number;
                }>>, ZodTuple<[ZodNumber, ZodNumber], null>]>>;
                cost: ZodOptional<ZodUnion<readonly [ZodPipe<ZodNumber, ZodTransform<Means, number>>, ZodPipe<ZodObject<{
                    mean: ZodNumber;
                    geometricMean: ZodNumber;
                }, $strip>, ZodTransform<Means, {
                    mean: number;
                    geometricMean: number;
                }>>, ZodTuple<[ZodNumber, ZodNumber], null>]>>;
                listCost: ZodOptional<ZodUnion<readonly [ZodPipe<ZodNumber, ZodTransform<Means, number>>, ZodPipe<ZodObject<{
                    mean: ZodNumber;
                    geometricMean: ZodNumber;
                }, $strip>, ZodTransform<Means, {
                    mean: number;
                    geometricMean: number;
                }>>, ZodTuple<[ZodNumber, ZodNumber], null>]>>;
                seconds: ZodOptional<ZodUnion<readonly [ZodPipe<ZodNumber, ZodTransform<Means, number>>, ZodPipe<ZodObject<{
                    mean: ZodNumber;
                    geometricMean: ZodNumber;
                }, $strip>, ZodTransform<Means, {
                    mean: number;
                    geometricMean: number;
                }>>, ZodTuple<[ZodNumber, ZodNumber], null>]>>;
                overhead: ZodOptional<ZodObject<{
                    tokens: ZodNullable<ZodNumber>;
                    cost: ZodNullable<ZodNumber>;
                }, $strip>>;
                conversations: ZodOptional<ZodObject<{
                    reviewed: ZodInt;
                    discarded: ZodInt;
                }, $strip>>;
                graders: ZodRecord<ZodString, ZodString>;
                optional: ZodOptional<ZodArray<ZodString>>;
                safety: ZodOptional<ZodArray<ZodString>>;
                hash: ZodString;
                given: ZodOptional<ZodString>;
                origin: ZodOptional<ZodObject<{
                    run: ZodString;
                    agent: ZodString;
                }, $strip>>;
            }, $strip>;
            over: ZodOptional<ZodString>;
        }, $strip>>;
    }, $strip>>>;
    blame: ZodOptional<ZodArray<ZodObject<{
        case: ZodString;
        outcome: ZodEnum<{
            elsewhere: "elsewhere";
            found: "found";
            undecided: "undecided";
        }>;
        changes: ZodArray<ZodObject<{
            where: ZodString;
            before: ZodString;
            after: ZodString;
            moved: ZodOptional<ZodBoolean>;
            file: ZodOptional<ZodString>;
            line: ZodOptional<ZodInt>;
        }, $strip>>;
        passed: ZodInt;
        trials: ZodInt;
        reason: ZodOptional<ZodString>;
    }, $strip>>>;
    tools: ZodOptional<ZodRecord<ZodString, ZodObject<{
        called: ZodInt;
        checked: ZodInt;
    }, $strip>>>;
    regraded: ZodOptional<ZodObject<{
        from: ZodString;
        flips: ZodArray<ZodObject<{
            id: ZodString;
            trial: ZodInt;
            grade: ZodString;
            from: ZodNullable<ZodBoolean>;
            to: ZodBoolean;
        }, $strip>>;
        notRedone: ZodArray<ZodObject<{
            id: ZodString;
            reason: ZodString;
        }, $strip>>;
    }, $strip>>;
    revisions: ZodOptional<ZodObject<{
        agent: ZodString;
        model: ZodNullable<ZodString>;
        judge: ZodNullable<ZodString>;
        graders: ZodString;
        harness: ZodString;
    }, $strip>>;
    dependencies: ZodOptional<ZodObject<{
        image: ZodOptional<ZodString>;
        lockfiles: ZodRecord<ZodString, ZodString>;
    }, $strip>>;
    run: ZodObject<{
        id: ZodString;
        command: ZodEnum<{
            baseline: "baseline";
            run: "run";
        }>;
        mode: ZodOptional<ZodString>;
        provisional: ZodOptional<ZodBoolean>;
        subset: ZodOptional<ZodString>;
        shard: ZodOptional<ZodString>;
        variant: ZodOptional<ZodString>;
        compared: ZodOptional<ZodBoolean>;
        commit: ZodNullable<ZodString>;
        uncommitted: ZodOptional<ZodBoolean>;
        control: ZodOptional<ZodString>;
        startedAt: ZodString;
        seconds: ZodNumber;
        complete: ZodBoolean;
        reusedTrials: ZodInt;
        notes: ZodArray<ZodString>;
    }, $strip>;
    cases: ZodArray<ZodObject<{
        id: ZodString;
        category: ZodString;
        change: ZodEnum<{
            broke: "broke";
            edited: "edited";
            fixed: "fixed";
            flaky: "flaky";
            new: "new";
            "not-run": "not-run";
            same: "same";
            suspect: "suspect";
        }>;
        bank: ZodEnum<{
            challenge: "challenge";
            dev: "dev";
            holdout: "holdout";
            regression: "regression";
        }>;
        tags: ZodOptional<ZodArray<ZodString>>;
        group: ZodOptional<ZodString>;
        quick: ZodOptional<ZodBoolean>;
        critical: ZodOptional<ZodBoolean>;
        quarantined: ZodOptional<ZodBoolean>;
        hidden: ZodOptional<ZodBoolean>;
        file: ZodOptional<ZodString>;
        line: ZodOptional<ZodInt>;
        input: ZodOptional<ZodString>;
        baseline: ZodOptional<ZodObject<{
            passed: ZodInt;
            trials: ZodInt;
            tools: ZodOptional<ZodArray<ZodString>>;
            control: ZodOptional<ZodBoolean>;
            graders: ZodOptional<ZodArray<ZodString>>;
        }, $strip>>;
        uncompared: ZodOptional<ZodArray<ZodString>>;
        offered: ZodOptional<ZodArray<ZodString>>;
        hash: ZodString;
        given: ZodOptional<ZodString>;
        graders: ZodArray<ZodObject<{
            name: ZodString;
            key: ZodString;
            required: ZodBoolean;
            safety: ZodBoolean;
        }, $strip>>;
        trials: ZodArray<ZodObject<{
            tokens: ZodNullable<ZodNumber>;
            cost: ZodNullable<ZodNumber>;
            modelCalls: ZodOptional<ZodObject<{
                live: ZodInt;
                cached: ZodInt;
            }, $strip>>;
            saved: ZodOptional<ZodObject<{
                tokens: ZodNullable<ZodNumber>;
                cost: ZodNullable<ZodNumber>;
            }, $strip>>;
            trial: ZodInt;
            planned: ZodBoolean;
            status: ZodEnum<{
                error: "error";
                fail: "fail";
                pass: "pass";
            }>;
            error: ZodOptional<ZodString>;
            grades: ZodArray<ZodObject<{
                name: ZodString;
                pass: ZodNullable<ZodBoolean>;
                score: ZodOptional<ZodNumber>;
                reason: ZodOptional<ZodString>;
                step: ZodOptional<ZodString>;
                turn: ZodOptional<ZodInt>;
                at: ZodOptional<ZodObject<{
                    turn: ZodOptional<ZodInt>;
                    step: ZodOptional<ZodInt>;
                    call: ZodOptional<ZodInt>;
                    requestedCall: ZodOptional<ZodInt>;
                    request: ZodOptional<ZodInt>;
                    earlier: ZodOptional<ZodInt>;
                    output: ZodOptional<ZodLiteral<true>>;
                }, $strip>>;
                tools: ZodOptional<ZodArray<ZodObject<{
                    name: ZodString;
                    calls: ZodInt;
                    errors: ZodInt;
                    unmarked: ZodOptional<ZodInt>;
                    error: ZodOptional<ZodString>;
                }, $strip>>>;
            }, $strip>>;
            listCost: ZodOptional<ZodNumber>;
            cacheable: ZodOptional<ZodBoolean>;
            cold: ZodOptional<ZodBoolean>;
            overhead: ZodOptional<ZodObject<{
                tokens: ZodNullable<ZodNumber>;
                cost: ZodNullable<ZodNumber>;
            }, $strip>>;
            seconds: ZodNumber;
            model: ZodOptional<ZodString>;
            turns: ZodOptional<ZodInt>;
            endedBy: ZodOptional<ZodEnum<{
                maxTurns: "maxTurns";
                script: "script";
                user: "user";
            }>>;
            simulator: ZodOptional<ZodObject<{
                tokens: ZodNullable<ZodNumber>;
                cost: ZodNullable<ZodNumber>;
                conversations: ZodInt;
                reviewed: ZodInt;
                discarded: ZodInt;
                failed: ZodInt;
            }, $strip>>;
            unfaithful: ZodOptional<ZodString>;
            modelSeconds: ZodOptional<ZodNumber>;
            cached: ZodOptional<ZodBoolean>;
            missed: ZodOptional<ZodObject<{
                where: ZodString;
                before: ZodString;
                after: ZodString;
                moved: ZodOptional<ZodBoolean>;
            }, $strip>>;
            masked: ZodOptional<ZodObject<{
                where: ZodString;
                before: ZodString;
                after: ZodString;
                moved: ZodOptional<ZodBoolean>;
            }, $strip>>;
            offeredTools: ZodOptional<ZodBoolean>;
            hosts: ZodOptional<ZodArray<ZodString>>;
            output: ZodOptional<ZodUnknown>;
            tools: ZodOptional<ZodArray<ZodString>>;
        }, $strip>>;
    }, $strip>>;
}, $strip>;
type StoredResults = output<typeof resultsSchema>;
type Results = StoredResults & Required<Pick<StoredResults, 'regressions'>>;

declare const agentSchema: ZodPipe<ZodObject<{
    module: ZodOptional<ZodString>;
    python: ZodOptional<ZodString>;
    command: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodUnion<[ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>, ZodLiteral<"">]>>]>>;
    http: ZodOptional<ZodUnion<readonly [ZodPipe<ZodString, ZodTransform<{
        start?: string | string[] | undefined;
        ready?: string | undefined;
        url: string;
        headers?: Record<string, string> | undefined;
        body?: unknown;
        stream?: string | undefined;
    }, string>>, ZodObject<{
        start: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodUnion<[ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>, ZodLiteral<"">]>>]>>;
        ready: ZodOptional<ZodString>;
        url: ZodString;
        headers: ZodOptional<ZodRecord<ZodString, ZodString>>;
        body: ZodOptional<ZodUnknown>;
        stream: ZodOptional<ZodString>;
    }, $strict>]>>;
    model: ZodOptional<ZodObject<{
        provider: ZodEnum<{
            anthropic: "anthropic";
            openai: "openai";
        }>;
        model: ZodString;
        baseUrl: ZodOptional<ZodString>;
        apiKeyEnv: ZodOptional<ZodString>;
        headers: ZodOptional<ZodRecord<ZodString, ZodString>>;
        temperature: ZodOptional<ZodNumber>;
        maxTokens: ZodOptional<ZodInt>;
        system: ZodOptional<ZodString>;
        tools: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodRecord<ZodString, ZodUnknown>>]>>;
        mcp: ZodOptional<ZodArray<ZodObject<{
            command: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodUnion<[ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>, ZodLiteral<"">]>>]>>;
            url: ZodOptional<ZodString>;
            headers: ZodOptional<ZodRecord<ZodString, ZodString>>;
        }, $strict>>>;
        maxSteps: ZodOptional<ZodInt>;
    }, $strict>>;
    recorded: ZodOptional<ZodUnion<readonly [ZodString, ZodObject<{
        path: ZodString;
        rows: ZodOptional<ZodString>;
        fields: ZodOptional<ZodRecord<ZodString, ZodString>>;
    }, $strict>]>>;
    interpreter: ZodOptional<ZodString>;
    format: ZodOptional<ZodEnum<{
        atif: "atif";
        claude: "claude";
        codex: "codex";
        inspect: "inspect";
        json: "json";
        promptfoo: "promptfoo";
        text: "text";
    }>>;
    cwd: ZodOptional<ZodString>;
    unwrap: ZodOptional<ZodBoolean>;
    rows: ZodOptional<ZodString>;
    fields: ZodOptional<ZodRecord<ZodString, ZodString>>;
}, $strict>, ZodTransform<{
    module?: string | undefined;
    python?: string | undefined;
    command?: string | string[] | undefined;
    http?: {
        start?: string | string[] | undefined;
        ready?: string | undefined;
        url: string;
        headers?: Record<string, string> | undefined;
        body?: unknown;
        stream?: string | undefined;
    } | undefined;
    model?: {
        provider: "anthropic" | "openai";
        model: string;
        baseUrl?: string | undefined;
        apiKeyEnv?: string | undefined;
        headers?: Record<string, string> | undefined;
        temperature?: number | undefined;
        maxTokens?: number | undefined;
        system?: string | undefined;
        tools?: string | Record<string, unknown>[] | undefined;
        mcp?: {
            command?: string | string[] | undefined;
            url?: string | undefined;
            headers?: Record<string, string> | undefined;
        }[] | undefined;
        maxSteps?: number | undefined;
    } | undefined;
    interpreter?: string | undefined;
    format?: "atif" | "claude" | "codex" | "inspect" | "json" | "promptfoo" | "text" | undefined;
    cwd?: string | undefined;
    unwrap?: boolean | undefined;
    rows?: string | undefined;
    fields?: Record<string, string> | undefined;
    recorded: string | undefined;
}, {
    module?: string | undefined;
    python?: string | undefined;
    command?: string | string[] | undefined;
    http?: {
        start?: string | string[] | undefined;
        ready?: string | undefined;
        url: string;
        headers?: Record<string, string> | undefined;
        body?: unknown;
        stream?: string | undefined;
    } | undefined;
    model?: {
        provider: "anthropic" | "openai";
        model: string;
        baseUrl?: string | undefined;
        apiKeyEnv?: string | undefined;
        headers?: Record<string, string> | undefined;
        temperature?: number | undefined;
        maxTokens?: number | undefined;
        system?: string | undefined;
        tools?: string | Record<string, unknown>[] | undefined;
        mcp?: {
            command?: string | string[] | undefined;
            url?: string | undefined;
            headers?: Record<string, string> | undefined;
        }[] | undefined;
        maxSteps?: number | undefined;
    } | undefined;
    recorded?: string | {
        path: string;
        rows?: string | undefined;
        fields?: Record<string, string> | undefined;
    } | undefined;
    interpreter?: string | undefined;
    format?: "atif" | "claude" | "codex" | "inspect" | "json" | "promptfoo" | "text" | undefined;
    cwd?: string | undefined;
    unwrap?: boolean | undefined;
    rows?: string | undefined;
    fields?: Record<string, string> | undefined;
}>>;
declare const caseFileSchema: ZodObject<{
    path: ZodString;
    rows: ZodOptional<ZodString>;
    fields: ZodOptional<ZodRecord<ZodString, ZodString>>;
    skill: ZodOptional<ZodString>;
}, $strict>;
declare const cacheModes: readonly ["auto", "only", "refresh", "off"];
type CacheMode = (typeof cacheModes)[number];
declare const suiteSchema: ZodObject<{
    $schema: ZodOptional<ZodString>;
    name: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    agent: ZodPipe<ZodObject<{
        module: ZodOptional<ZodString>;
        python: ZodOptional<ZodString>;
        command: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodUnion<[ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>, ZodLiteral<"">]>>]>>;
        http: ZodOptional<ZodUnion<readonly [ZodPipe<ZodString, ZodTransform<{
            start?: string | string[] | undefined;
            ready?: string | undefined;
            url: string;
            headers?: Record<string, string> | undefined;
            body?: unknown;
            stream?: string | undefined;
        }, string>>, ZodObject<{
            start: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodUnion<[ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>, ZodLiteral<"">]>>]>>;
            ready: ZodOptional<ZodString>;
            url: ZodString;
            headers: ZodOptional<ZodRecord<ZodString, ZodString>>;
            body: ZodOptional<ZodUnknown>;
            stream: ZodOptional<ZodString>;
        }, $strict>]>>;
        model: ZodOptional<ZodObject<{
            provider: ZodEnum<{
                anthropic: "anthropic";
                openai: "openai";
            }>;
            model: ZodString;
            baseUrl: ZodOptional<ZodString>;
            apiKeyEnv: ZodOptional<ZodString>;
            headers: ZodOptional<ZodRecord<ZodString, ZodString>>;
            temperature: ZodOptional<ZodNumber>;
            maxTokens: ZodOptional<ZodInt>;
            system: ZodOptional<ZodString>;
            tools: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodRecord<ZodString, ZodUnknown>>]>>;
            mcp: ZodOptional<ZodArray<ZodObject<{
                command: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodUnion<[ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>, ZodLiteral<"">]>>]>>;
                url: ZodOptional<ZodString>;
                headers: ZodOptional<ZodRecord<ZodString, ZodString>>;
            }, $strict>>>;
            maxSteps: ZodOptional<ZodInt>;
        }, $strict>>;
        recorded: ZodOptional<ZodUnion<readonly [ZodString, ZodObject<{
            path: ZodString;
            rows: ZodOptional<ZodString>;
            fields: ZodOptional<ZodRecord<ZodString, ZodString>>;
        }, $strict>]>>;
        interpreter: ZodOptional<ZodString>;
        format: ZodOptional<ZodEnum<{
            atif: "atif";
            claude: "claude";
            codex: "codex";
            inspect: "inspect";
            json: "json";
            promptfoo: "promptfoo";
            text: "text";
        }>>;
        cwd: ZodOptional<ZodString>;
        unwrap: ZodOptional<ZodBoolean>;
        rows: ZodOptional<ZodString>;
        fields: ZodOptional<ZodRecord<ZodString, ZodString>>;
    }, $strict>, ZodTransform<{
        module?: string | undefined;
        python?: string | undefined;
        command?: string | string[] | undefined;
        http?: {
            start?: string | string[] | undefined;
            ready?: string | undefined;
            url: string;
            headers?: Record<string, string> | undefined;
            body?: unknown;
            stream?: string | undefined;
        } | undefined;
        model?: {
            provider: "anthropic" | "openai";
            model: string;
            baseUrl?: string | undefined;
            apiKeyEnv?: string | undefined;
            headers?: Record<string, string> | undefined;
            temperature?: number | undefined;
            maxTokens?: number | undefined;
            system?: string | undefined;
            tools?: string | Record<string, unknown>[] | undefined;
            mcp?: {
                command?: string | string[] | undefined;
                url?: string | undefined;
                headers?: Record<string, string> | undefined;
            }[] | undefined;
            maxSteps?: number | undefined;
        } | undefined;
        interpreter?: string | undefined;
        format?: "atif" | "claude" | "codex" | "inspect" | "json" | "promptfoo" | "text" | undefined;
        cwd?: string | undefined;
        unwrap?: boolean | undefined;
        rows?: string | undefined;
        fields?: Record<string, string> | undefined;
        recorded: string | undefined;
    }, {
        module?: string | undefined;
        python?: string | undefined;
        command?: string | string[] | undefined;
        http?: {
            start?: string | string[] | undefined;
            ready?: string | undefined;
            url: string;
            headers?: Record<string, string> | undefined;
            body?: unknown;
            stream?: string | undefined;
        } | undefined;
        model?: {
            provider: "anthropic" | "openai";
            model: string;
            baseUrl?: string | undefined;
            apiKeyEnv?: string | undefined;
            headers?: Record<string, string> | undefined;
            temperature?: number | undefined;
            maxTokens?: number | undefined;
            system?: string | undefined;
            tools?: string | Record<string, unknown>[] | undefined;
            mcp?: {
                command?: string | string[] | undefined;
                url?: string | undefined;
                headers?: Record<string, string> | undefined;
            }[] | undefined;
            maxSteps?: number | undefined;
        } | undefined;
        recorded?: string | {
            path: string;
            rows?: string | undefined;
            fields?: Record<string, string> | undefined;
        } | undefined;
        interpreter?: string | undefined;
        format?: "atif" | "claude" | "codex" | "inspect" | "json" | "promptfoo" | "text" | undefined;
        cwd?: string | undefined;
        unwrap?: boolean | undefined;
        rows?: string | undefined;
        fields?: Record<string, string> | undefined;
    }>>;
    variants: ZodDefault<ZodRecord<ZodString, ZodNullable<ZodObject<{
        env: ZodOptional<ZodRecord<ZodString, ZodPipe<ZodUnion<readonly [ZodString, ZodNumber, ZodBoolean]>, ZodTransform<string, string | number | boolean>>>>;
        agent: ZodOptional<ZodRecord<ZodString, ZodUnknown>>;
    }, $strict>>>>;
    cases: ZodOptional<ZodUnknown>;
    graders: ZodDefault<ZodArray<ZodUnknown>>;
    stubs: ZodOptional<ZodArray<ZodUnknown>>;
    fixture: ZodOptional<ZodUnion<readonly [ZodString, ZodRecord<ZodString, ZodString>]>>;
    trials: ZodDefault<ZodInt>;
    concurrency: ZodDefault<ZodInt>;
    timeout: ZodDefault<ZodNumber>;
    retries: ZodDefault<ZodInt>;
    budget: ZodDefault<ZodObject<{
        tokens: ZodOptional<ZodInt>;
        cost: ZodOptional<ZodNumber>;
    }, $strict>>;
    judge: ZodOptional<ZodObject<{
        provider: ZodEnum<{
            anthropic: "anthropic";
            openai: "openai";
        }>;
        model: ZodString;
        baseUrl: ZodOptional<ZodString>;
        apiKeyEnv: ZodOptional<ZodString>;
        headers: ZodOptional<ZodRecord<ZodString, ZodString>>;
        temperature: ZodOptional<ZodNumber>;
        maxTokens: ZodOptional<ZodInt>;
        output: ZodOptional<ZodEnum<{
            json: "json";
            schema: "schema";
        }>>;
    }, $strict>>;
    embedder: ZodOptional<ZodObject<{
        model: ZodString;
        baseUrl: ZodOptional<ZodString>;
        apiKeyEnv: ZodOptional<ZodString>;
        headers: ZodOptional<ZodRecord<ZodString, ZodString>>;
        provider: ZodLiteral<"openai">;
    }, $strict>>;
    simulatedUser: ZodPrefault<ZodObject<{
        provider: ZodOptional<ZodEnum<{
            anthropic: "anthropic";
            openai: "openai";
        }>>;
        model: ZodOptional<ZodString>;
        baseUrl: ZodOptional<ZodOptional<ZodString>>;
        apiKeyEnv: ZodOptional<ZodOptional<ZodString>>;
        headers: ZodOptional<ZodOptional<ZodRecord<ZodString, ZodString>>>;
        temperature: ZodOptional<ZodOptional<ZodNumber>>;
        maxTokens: ZodOptional<ZodOptional<ZodInt>>;
        output: ZodOptional<ZodOptional<ZodEnum<{
            json: "json";
            schema: "schema";
        }>>>;
        maxTurns: ZodDefault<ZodInt>;
        review: ZodDefault<ZodBoolean>;
    }, $strict>>;
    gateway: ZodOptional<ZodUnion<readonly [ZodPipe<ZodBoolean, ZodTransform<{
        upstreams: Record<string, string>;
        hosts: Record<string, "cache" | "deny" | "model" | "pass" | "stub">;
        ignore: string[];
        maxAge: number;
        pace: "all" | "auto";
    } | undefined, boolean>>, ZodObject<{
        upstreams: ZodDefault<ZodRecord<ZodString, ZodString>>;
        hosts: ZodDefault<ZodRecord<ZodString, ZodEnum<{
            cache: "cache";
            deny: "deny";
            model: "model";
            pass: "pass";
            stub: "stub";
        }>>>;
        ignore: ZodDefault<ZodArray<ZodString>>;
        maxAge: ZodDefault<ZodNumber>;
        pace: ZodDefault<ZodEnum<{
            all: "all";
            auto: "auto";
        }>>;
    }, $strict>]>>;
    prices: ZodDefault<ZodRecord<ZodString, ZodObject<{
        input: ZodNumber;
        output: ZodNumber;
        cacheRead: ZodOptional<ZodNumber>;
        cacheWrite: ZodOptional<ZodNumber>;
    }, $strict>>>;
    paths: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodString>]>>;
    categories: ZodDefault<ZodRecord<ZodString, ZodObject<{
        paths: ZodOptional<ZodUnion<readonly [ZodString, ZodArray<ZodString>]>>;
        weight: ZodOptional<ZodNumber>;
    }, $strict>>>;
    dataset: ZodDefault<ZodObject<{
        version: ZodOptional<ZodString>;
        cutoff: ZodOptional<ZodString>;
        guideline: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
        transform: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
        sampling: ZodOptional<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>;
    }, $strict>>;
}, $strict>;

declare const thresholdsSchema: ZodObject<{
    $schema: ZodOptional<ZodString>;
    mode: ZodDefault<ZodEnum<{
        evidence: "evidence";
        literal: "literal";
        majority: "majority";
    }>>;
    tolerance: ZodDefault<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
    floor: ZodOptional<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
    categories: ZodDefault<ZodRecord<ZodString, ZodObject<{
        floor: ZodOptional<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
        tolerance: ZodOptional<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
    }, $strict>>>;
    criteria: ZodDefault<ZodRecord<ZodString, ZodObject<{
        floor: ZodOptional<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
        tolerance: ZodOptional<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
        scoreTolerance: ZodOptional<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
    }, $strict>>>;
    critical: ZodDefault<ZodArray<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>>;
    quarantine: ZodDefault<ZodArray<ZodPipe<ZodUnion<readonly [ZodString, ZodNumber]>, ZodTransform<string, string | number>>>>;
    brokenCases: ZodDefault<ZodInt>;
    reliability: ZodDefault<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
    increase: ZodPrefault<ZodObject<{
        tokens: ZodDefault<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
        cost: ZodDefault<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
        seconds: ZodOptional<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
    }, $strict>>;
    errorRate: ZodDefault<ZodPipe<ZodUnion<readonly [ZodNumber, ZodString]>, ZodTransform<number, string | number>>>;
    toolErrors: ZodDefault<ZodEnum<{
        fail: "fail";
        warn: "warn";
    }>>;
    inconclusive: ZodDefault<ZodEnum<{
        fail: "fail";
        warn: "warn";
    }>>;
    provisional: ZodDefault<ZodBoolean>;
    deterministic: ZodDefault<ZodBoolean>;
}, $strict>;

declare const gradeSchema: ZodObject<{
    name: ZodString;
    pass: ZodNullable<ZodBoolean>;
    score: ZodOptional<ZodNumber>;
    reason: ZodOptional<ZodString>;
    step: ZodOptional<ZodString>;
    turn: ZodOptional<ZodInt>;
    at: ZodOptional<ZodObject<{
        turn: ZodOptional<ZodInt>;
        step: ZodOptional<ZodInt>;
        call: ZodOptional<ZodInt>;
        requestedCall: ZodOptional<ZodInt>;
        request: ZodOptional<ZodInt>;
        earlier: ZodOptional<ZodInt>;
        output: ZodOptional<ZodLiteral<true>>;
    }, $strip>>;
    tools: ZodOptional<ZodArray<ZodObject<{
        name: ZodString;
        calls: ZodInt;
        errors: ZodInt;
        unmarked: ZodOptional<ZodInt>;
        error: ZodOptional<ZodString>;
    }, $strip>>>;
}, $strip>;
type Grade = output<typeof gradeSchema>;
/** A trial as results.json holds it: long text is cut. */
declare const trialSchema: ZodObject<{
    tokens: ZodNullable<ZodNumber>;
    cost: ZodNullable<ZodNumber>;
    modelCalls: ZodOptional<ZodObject<{
        live: ZodInt;
        cached: ZodInt;
    }, $strip>>;
    saved: ZodOptional<ZodObject<{
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
    }, $strip>>;
    trial: ZodInt;
    planned: ZodBoolean;
    status: ZodEnum<{
        error: "error";
        fail: "fail";
        pass: "pass";
    }>;
    error: ZodOptional<ZodString>;
    grades: ZodArray<ZodObject<{
        name: ZodString;
        pass: ZodNullable<ZodBoolean>;
        score: ZodOptional<ZodNumber>;
        reason: ZodOptional<ZodString>;
        step: ZodOptional<ZodString>;
        turn: ZodOptional<ZodInt>;
        at: ZodOptional<ZodObject<{
            turn: ZodOptional<ZodInt>;
            step: ZodOptional<ZodInt>;
            call: ZodOptional<ZodInt>;
            requestedCall: ZodOptional<ZodInt>;
            request: ZodOptional<ZodInt>;
            earlier: ZodOptional<ZodInt>;
            output: ZodOptional<ZodLiteral<true>>;
        }, $strip>>;
        tools: ZodOptional<ZodArray<ZodObject<{
            name: ZodString;
            calls: ZodInt;
            errors: ZodInt;
            unmarked: ZodOptional<ZodInt>;
            error: ZodOptional<ZodString>;
        }, $strip>>>;
    }, $strip>>;
    listCost: ZodOptional<ZodNumber>;
    cacheable: ZodOptional<ZodBoolean>;
    cold: ZodOptional<ZodBoolean>;
    overhead: ZodOptional<ZodObject<{
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
    }, $strip>>;
    seconds: ZodNumber;
    model: ZodOptional<ZodString>;
    turns: ZodOptional<ZodInt>;
    endedBy: ZodOptional<ZodEnum<{
        maxTurns: "maxTurns";
        script: "script";
        user: "user";
    }>>;
    simulator: ZodOptional<ZodObject<{
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
        conversations: ZodInt;
        reviewed: ZodInt;
        discarded: ZodInt;
        failed: ZodInt;
    }, $strip>>;
    unfaithful: ZodOptional<ZodString>;
    modelSeconds: ZodOptional<ZodNumber>;
    cached: ZodOptional<ZodBoolean>;
    missed: ZodOptional<ZodObject<{
        where: ZodString;
        before: ZodString;
        after: ZodString;
        moved: ZodOptional<ZodBoolean>;
    }, $strip>>;
    masked: ZodOptional<ZodObject<{
        where: ZodString;
        before: ZodString;
        after: ZodString;
        moved: ZodOptional<ZodBoolean>;
    }, $strip>>;
    offeredTools: ZodOptional<ZodBoolean>;
    hosts: ZodOptional<ZodArray<ZodString>>;
    output: ZodOptional<ZodUnknown>;
    tools: ZodOptional<ZodArray<ZodString>>;
}, $strip>;
type TrialResult = output<typeof trialSchema>;
interface TraceGrades {
    traceId: string;
    /** `ungraded` where no grader applied to it. */
    status: 'pass' | 'fail' | 'error' | 'ungraded';
    grades: Grade[];
}

declare const comparisonSchema: ZodObject<{
    schemaVersion: ZodLiteral<1>;
    suite: ZodObject<{
        name: ZodString;
        path: ZodString;
    }, $strip>;
    reference: ZodString;
    margin: ZodNumber;
    complete: ZodBoolean;
    findings: ZodArray<ZodObject<{
        rule: ZodEnum<{
            baseline: "baseline";
            budget: "budget";
            case: "case";
            config: "config";
            cost: "cost";
            critical: "critical";
            errors: "errors";
            floor: "floor";
            inherited: "inherited";
            interrupted: "interrupted";
            rate: "rate";
            reliability: "reliability";
            safety: "safety";
            score: "score";
            seconds: "seconds";
            simulator: "simulator";
            tokens: "tokens";
            untested: "untested";
            weakened: "weakened";
        }>;
        level: ZodEnum<{
            error: "error";
            fail: "fail";
            warn: "warn";
        }>;
        subject: ZodString;
        scope: ZodOptional<ZodEnum<{
            case: "case";
            category: "category";
            criterion: "criterion";
            holdout: "holdout";
            suite: "suite";
        }>>;
        message: ZodString;
        unproven: ZodOptional<ZodBoolean>;
        file: ZodOptional<ZodString>;
        line: ZodOptional<ZodInt>;
    }, $strip>>;
    spent: ZodObject<{
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
    }, $strip>;
    variants: ZodRecord<ZodString, ZodObject<{
        outcome: ZodOptional<ZodEnum<{
            better: "better";
            "no-worse": "no-worse";
            undecided: "undecided";
            worse: "worse";
        }>>;
        passRate: ZodNullable<ZodNumber>;
        referenceRate: ZodOptional<ZodNumber>;
        change: ZodOptional<ZodNumber>;
        interval: ZodOptional<ZodTuple<[ZodNumber, ZodNumber], null>>;
        units: ZodOptional<ZodInt>;
        moreCases: ZodOptional<ZodInt>;
        trials: ZodInt;
        errors: ZodInt;
        tokens: ZodNullable<ZodNumber>;
        cost: ZodNullable<ZodNumber>;
        seconds: ZodNullable<ZodNumber>;
        broke: ZodArray<ZodString>;
        fixed: ZodArray<ZodString>;
        critical: ZodOptional<ZodArray<ZodString>>;
        unsafe: ZodArray<ZodObject<{
            id: ZodString;
            grade: ZodString;
            reason: ZodOptional<ZodString>;
        }, $strip>>;
        categories: ZodRecord<ZodString, ZodObject<{
            cases: ZodInt;
            passRate: ZodNumber;
            change: ZodOptional<ZodNumber>;
        }, $strip>>;
    }, $strip>>;
    folders: ZodRecord<ZodString, ZodString>;
    cases: ZodArray<ZodObject<{
        id: ZodString;
        category: ZodString;
        variants: ZodRecord<ZodString, ZodObject<{
            passed: ZodInt;
            trials: ZodInt;
        }, $strip>>;
    }, $strip>>;
}, $strip>;
type VariantComparison = output<typeof comparisonSchema>;

/** What a `module` agent exports. Besides a reply, it may return a stream, or a framework's or an SDK's own result. */
type Agent<Result = AgentReply> = (request: AgentRequest) => Result | Promise<Result>;
type GraderResult = boolean | {
    pass: boolean;
    score?: number;
    reason?: string;
    turn?: number;
    at?: Place;
};
/** What a `custom` grader's module exports. */
type Grader = (subject: {
    case: CaseView;
    reply: Reply;
}) => GraderResult | Promise<GraderResult>;
type GraderSettings = Grader | ({
    type: string;
    module?: string | Grader;
} & Record<string, unknown>);
type CaseSettings = Omit<input<typeof caseSchema>, 'graders' | 'turns'> & {
    graders?: GraderSettings[];
    turns?: (string | {
        input: string;
        graders?: GraderSettings[];
    })[];
};
type AgentSettings = Agent<unknown> | (Omit<input<typeof agentSchema>, 'module'> & {
    module?: string | Agent<unknown>;
});
type CaseSource = string | input<typeof caseFileSchema> | CaseSettings;
/** What an evals.yml holds. The agent and custom graders may be functions, and paths start at the working directory. */
type SuiteObject = Omit<input<typeof suiteSchema>, 'agent' | 'cases' | 'graders' | 'variants'> & {
    agent: AgentSettings;
    cases?: CaseSource | CaseSource[];
    graders?: GraderSettings[];
    variants?: Record<string, {
        env?: Record<string, string>;
        agent?: Agent<unknown> | Record<string, unknown>;
    }>;
};
/** The flags of `agent-evals run`. */
interface EvaluateOptions {
    subset?: string;
    category?: string | string[];
    case?: string | string[];
    variant?: string;
    trials?: number;
    concurrency?: number;
    tokenBudget?: number;
    costBudget?: number;
    /** A file, or what it would hold. */
    thresholds?: string | input<typeof thresholdsSchema>;
    baseline?: string;
    /** Without it, no file is written. */
    out?: string;
    resume?: boolean | string | string[];
    shard?: `${number}/${number}`;
    cache?: CacheMode;
    cacheDir?: string;
    revealHoldout?: boolean;
    asControl?: boolean;
    control?: string;
    /** Aborting it ends the run with the verdict `error`, and with the trials that had finished. */
    signal?: AbortSignal;
    onTrial?: (trial: TrialResult & {
        id: string;
    }) => void;
}
/** Runs a suite as `agent-evals run` does. It rejects on bad configuration; any other ending is in the `verdict`. */
declare function evaluate(suite: string | SuiteObject, options?: EvaluateOptions): Promise<Results>;
interface LiveGrader {
    /** Grades one reply, with the `input` that it answered, as `agent-evals grade` would. */
    grade: (trace: Exclude<AgentReply, string> & {
        id?: string;
        input?: unknown;
        feedback?: number;
        escalated?: boolean;
    }) => Promise<TraceGrades>;
    /** Stops the processes in which custom graders run. */
    close: () => void;
}
/**
 * Loads a suite's graders for use inside a running agent. `sample` is the share of traces that judges see.
 * The suite's budget holds for the life of the grader: once it is spent, only code graders run.
 */
declare function loadGrader(suite: string, options?: {
    sample?: number;
}): Promise<LiveGrader>;

export { evaluate, loadGrader };
export type { Agent, AgentReply, AgentRequest, StoredBaseline as Baseline, CaseResult, CaseView, VariantComparison as Comparison, EvaluateOptions, Finding, Grade, Grader, GraderResult, LiveGrader, Reply, Results, Step, SuiteObject, Summary, ToolCall, TraceGrades, TrialResult, Turn, Verdict };
