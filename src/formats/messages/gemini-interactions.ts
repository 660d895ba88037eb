import { asText, isObject, type JsonObject, objectsIn, valueAt } from '../../io/json.js';
import { append, type MessageFormat, MISSING_CALL, resultPiece, unknownEvents, unknownPart } from './format.js';

const isInteraction = ({ object, id, status, steps, output }: JsonObject): boolean =>
  object === 'interaction' ||
  (typeof id === 'string' &&
    typeof status === 'string' &&
    output === undefined &&
    Array.isArray(steps) &&
    objectsIn(steps).every((step) => 'type' in step && !('agent' in step)));

function response(interaction: JsonObject) {
  const { steps = [], outputs, status, usage, model, agent } = interaction;
  // An older version of the API has `outputs` of another shape.
  if (!isInteraction(interaction) || !Array.isArray(steps) || (outputs && !steps.length)) return undefined;
  const waits = status === 'requires_action';
  const missing = waits && !objectsIn(steps).some(({ type }) => asText(type).endsWith('_call'));
  return {
    messages: [...(missing ? [unknownPart(MISSING_CALL)] : []), ...(steps as unknown[])],
    usage,
    model,
    // A managed agent has tools of its own, and need not show them.
    hosted: agent ? [{}] : [],
    finished: waits || status === 'completed',
    oneCall: true,
  };
}

function error(event: JsonObject): unknown {
  const interaction = isObject(event.interaction) && event.event_type ? event.interaction : event;
  if (!event.event_type && !isInteraction(event)) return undefined;
  const inStep = objectsIn([interaction.steps, event.step].flat()).find(
    (step) => step.type === 'model_output' && step.error,
  );
  const failed =
    interaction.status === 'failed' ? (objectsIn(interaction.errors)[0] ?? 'the interaction failed') : undefined;
  return inStep?.error ?? failed;
}

const ignoredDelta = /^(thought_(signature|summary)|text_annotation_delta|image|audio|video|document)$/;

function joinSteps(events: JsonObject[]): JsonObject[] {
  const steps: JsonObject[] = [];
  const byIndex = new Map<unknown, JsonObject>();
  for (const { event_type: kind, index, step: started, delta } of events) {
    if (kind === 'step.start') {
      const step = isObject(started) ? { ...started } : unknownPart('a step that is not an object');
      steps.push(step);
      byIndex.set(index, step);
    }
    const type = asText(valueAt(delta, 'type'));
    if (kind !== 'step.delta' || ignoredDelta.test(type)) continue;
    const step = byIndex.get(index);
    if (step?.type === 'model_output' && type === 'text') append(step, 'streamed', valueAt(delta, 'text'));
    else if (step && type === 'arguments_delta' && asText(step.type).endsWith('_call'))
      append(step, 'streamed', valueAt(delta, 'arguments'));
    else if (step?.type === type) Object.assign(step, delta);
    else steps.push(unknownPart('a streamed part of a step that did not start, or is of an unknown kind'));
  }
  return steps.map(({ streamed, ...step }) => {
    if (!streamed) return step;
    if (step.type !== 'model_output') return { ...step, arguments: streamed };
    return { ...step, content: [...objectsIn(step.content), { type: 'text', text: streamed }] };
  });
}

const knownEvent = /^(interaction\.(created|completed|status_update)|step\.(start|delta|stop)|error)$/;

function join(events: JsonObject[], _done: boolean, failed?: boolean) {
  const [first, last] = ['created', 'completed'].map((name) =>
    events
      .filter((event) => event.event_type === `interaction.${name}`)
      .map(({ interaction }) => interaction)
      .findLast(isObject),
  );
  if (!last && !failed) return undefined;
  const stated = objectsIn(last?.steps);
  const streamed = [
    ...(first || stated.length ? [] : [unknownPart('a stream that lacks its start')]),
    ...joinSteps(events),
  ];
  const unknown = unknownEvents(events.filter((event) => !knownEvent.test(asText(event.event_type))));
  const steps = [...unknown, ...(streamed.length > stated.length ? streamed : stated)];
  return response({ ...first, ...last, object: 'interaction', steps });
}

const roles: Record<string, string> = { user_input: 'user', model_output: 'assistant' };

/** Google's Interactions API. A step that calls a tool is read as a Responses item. */
export const geminiInteractions: MessageFormat = {
  message: ({ type, content }) =>
    Object.hasOwn(roles, asText(type)) ? { role: roles[asText(type)], content } : undefined,
  part: (step, type) =>
    type.endsWith('_result') && 'call_id' in step
      ? [resultPiece(step.call_id, step.name, step.result, step.is_error === true)]
      : undefined,
  ignoredParts: ['thought'],
  response,
  error,
  stream: { recognises: (event) => /^(interaction|step)\./.test(asText(event.event_type)), join },
};
