import { asText, own } from '../io/json.js';
import type { Span } from './otlp.js';

export type Kind = 'agent' | 'chain' | 'model' | 'tool' | 'retriever';

const kinds: Record<string, Kind> = {
  ...{ AGENT: 'agent', CHAIN: 'chain', LLM: 'model', TOOL: 'tool', RETRIEVER: 'retriever' },
  ...{
    invoke_agent: 'agent',
    invoke_workflow: 'chain',
    chat: 'model',
    generate_content: 'model',
    text_completion: 'model',
    execute_tool: 'tool',
    retrieval: 'retriever',
  },
};

export const firstAttribute = ({ attributes }: Span, ...keys: string[]): unknown =>
  keys.map((key) => attributes[key]).find((value) => value !== undefined);

export const spanKind = (span: Span): Kind | undefined =>
  own(kinds, asText(firstAttribute(span, 'openinference.span.kind'))) ??
  own(kinds, asText(firstAttribute(span, 'gen_ai.operation.name'))) ??
  (firstAttribute(span, 'gen_ai.request.model') ? 'model' : undefined);

const foreignPrefix = /^(langfuse\.observation|traceloop|langsmith|braintrust|mlflow|gen_ai|llm|ai)(?=\.)/;

/** The prefix of attributes that tell of an agent's work, for spans that have no kind. Other traffic, and an embedding, has none. */
export const findForeignConvention = (spans: Span[]): string | undefined =>
  spans
    .filter((span) => !firstAttribute(span, 'openinference.span.kind', 'gen_ai.operation.name'))
    .flatMap(({ attributes }) => Object.keys(attributes))
    .map((key) => foreignPrefix.exec(key)?.[0])
    .find(Boolean);
