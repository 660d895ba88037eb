import type { ModelMessage } from 'ai';
import { listMedia, type Media, replaceMedia } from '../formats/media.js';
import { CallError } from '../io/errors.js';
import { asList, asText, isObject, type JsonObject, objectsIn } from '../io/json.js';
import type { ModelSettings } from '../schema/suite.js';
import { findUploads, Upload } from './case-file.js';
import { fileLabel, filePart, textPart, withLabelledFiles } from './file-parts.js';

type Provider = ModelSettings['provider'];

/** Such a part is sent as it is written, with any settings that it has. */
const isOwnPart: Record<Provider, (part: JsonObject) => boolean> = {
  openai: (part) => /^(\w+_url|file|input_audio)$/.test(asText(part.type)) && isObject(part[asText(part.type)]),
  anthropic: ({ type, source }) => (type === 'image' || type === 'document') && isObject(source),
};

/** Whether a value is only a file in some vendor's wrapper, as against data that has a file in it. */
const isWrapper = (part: unknown): boolean =>
  !isObject(part) ||
  part instanceof Upload ||
  /^(input_)?(image|audio|file|document)(_url)?$/.test(asText(part.type)) ||
  /^(inline|file)_?data$/i.test(Object.keys(part).join());

function asLabelledJson(value: unknown, provider: Provider): JsonObject[] {
  const files: Media[] = [];
  const labelled = replaceMedia(value, (media, inText) => (inText ? undefined : fileLabel(files.push(media) - 1)));
  return withLabelledFiles(asText(labelled), files, provider);
}

function toParts(content: unknown, provider: Provider): unknown[] {
  return asList(content).flatMap((part) => {
    const files = listMedia(part);
    const written = isObject(part) ? part : {};
    if (/^(input_|output_)text$/.test(asText(written.type))) return textPart(asText(written.text));
    if (written.type === 'text' || (isOwnPart[provider](written) && !findUploads(part).length)) return part;
    if (!files.length) return /^tool_|thinking$/.test(asText(written.type)) ? part : textPart(asText(part));
    if (written.type === 'tool_result') return { ...written, content: toParts(written.content, provider) };
    if (Array.isArray(part) || !isWrapper(part)) return asLabelledJson(part, provider);
    return files.map((media) => filePart(media, provider));
  });
}

function convertMessage(message: JsonObject, provider: Provider): JsonObject {
  if (!listMedia(message).length) return message;
  const role = asText(message.role);
  // A tool call and an earlier answer are the model's own words, whatever they hold.
  if (role === 'assistant' && !findUploads(message).length && !objectsIn(message.content).some(isWrapper))
    return message;
  const takesFiles = role === 'user' || (role === 'tool' && Array.isArray(message.content));
  const converted = takesFiles ? { ...message, content: toParts(message.content, provider) } : message;
  if (takesFiles && !listMedia({ ...message, content: undefined }).length && !findUploads(converted).length)
    return converted;
  throw new CallError(
    'unusable',
    `a model takes a file only as a part of a user message’s \`content\`, and this ${role} message has one elsewhere.`,
  );
}

/** The last message of a conversation, for a history that the SDK keeps. Its files are all at hand, so none is downloaded. */
export function lastTurnWithFiles(chat: unknown): ModelMessage {
  const content = asList(objectsIn(chat).at(-1)?.content).map((part) => {
    const [{ data, mediaType, name } = { mediaType: '' }] = listMedia(part);
    return data
      ? ({ type: 'file', data, mediaType, filename: name } as const)
      : ({ type: 'text', text: asText(part) } as const);
  });
  return { role: 'user', content };
}

/** An input that has files, as a chat in the provider's own format. Any other input stays as it is. */
export function withProviderFiles(input: unknown, provider: Provider): unknown {
  if (!listMedia(input).length) return input;
  const chat = objectsIn(input);
  const isChat = chat.length === asList(input).length && chat.every((message) => 'role' in message);
  return (isChat ? chat : [{ role: 'user', content: input }]).map((message) => convertMessage(message, provider));
}
