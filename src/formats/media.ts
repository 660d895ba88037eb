import { asText, isObject, type JsonObject, valueAt } from '../io/json.js';
import { findMediaType } from '../io/media-types.js';
import { readMessage } from './messages/read-message.js';

// Finds the images, documents and audio that are written into a value. Vendors wrap them in many ways, so a file is known
// by its own first bytes wherever it stands. Only one that is kept elsewhere is known by its wrapper.

/** A file with neither `data` nor a `url` is one that only its provider can read. */
export interface Media {
  mediaType: string;
  /** In base64. */
  data?: string;
  url?: string;
  name?: string;
}

/** Gives what takes a file's place. `inText` says that it is only a part of a longer text. */
type Replace = (media: Media, inText: boolean) => string | undefined;

const BINARY_TYPE = String.raw`(?:image|audio|video)/[\w.+-]+|application/pdf`;
const DATA_URL = String.raw`data:(${BINARY_TYPE})(?:;[\w-]+=[\w.-]+)*;base64,`;
const binaryType = new RegExp(`^(${BINARY_TYPE})$`);
const wholeFile = new RegExp(String.raw`^(?:${DATA_URL})?([\w+/-][\w+/\r\n-]*={0,2})$`);
const fileInText = new RegExp(
  String.raw`(?:${DATA_URL}|(?<![\w+/-])(?=(?:iVBORw0KGg|/9j/|R0lGOD|UklGR|JVBERi0)[\w+/-]{32}))([\w+/-]+={0,2})`,
  'g',
);
/** No file is shorter, and words are. */
const SHORTEST = 32;

function decode(data: string, statedType: string | undefined): Media | undefined {
  const found = data.length < SHORTEST ? undefined : findMediaType(Buffer.from(data.slice(0, 16), 'base64'));
  const mediaType = found ?? statedType;
  if (!mediaType) return undefined;
  return { mediaType, data: /[-_\s]/.test(data) ? Buffer.from(data, 'base64').toString('base64') : data };
}

function replaceInText(text: string, replace: Replace, statedType?: string): string {
  const [, type = statedType, data] = wholeFile.exec(text.trim()) ?? [];
  const whole = data && decode(data, type);
  if (whole) return replace(whole, false) ?? text;
  return text.replace(fileInText, (written, stated: string | undefined, encoded: string) => {
    const media = decode(encoded, stated);
    return (media && replace(media, true)) ?? written;
  });
}

function findStatedType(holder: JsonObject): string | undefined {
  return ['media_type', 'mediaType', 'mime_type', 'mimeType']
    .map((key) => asText(holder[key]))
    .find((type) => binaryType.test(type));
}

/** Where each type of part has the address of its file, or its id at the provider. */
const addresses = new Map([
  ['image_url', ['image_url.url', 'image_url']],
  ['input_image', ['image_url', 'file_id']],
  ['image', ['source.url', 'source.file_id', 'image']],
  ['document', ['source.url', 'source.file_id']],
  ['input_file', ['file_url', 'file_id']],
  ['file', ['file.file_id']],
]);

function readLinked(part: JsonObject): Media | undefined {
  const type = asText(part.type);
  const address = [...(addresses.get(type) ?? []), 'fileData.fileUri', 'file_data.file_uri']
    .map((path) => valueAt(part, path))
    .find((value) => typeof value === 'string');
  if (!address || address.startsWith('data:') || decode(address, undefined)) return undefined;
  const url = addresses.has(type) && /^https?:\/\//.test(address) ? address : undefined;
  // An application's own data may well have an `image` that is only a name.
  if (!url && address === part.image) return undefined;
  return { mediaType: type.includes('image') ? 'image/*' : 'application/pdf', url };
}

/** Copies a value with each file in it replaced by text. */
export function replaceMedia(value: unknown, replace: Replace, statedType?: string): unknown {
  if (typeof value === 'string') return replaceInText(value, replace, statedType);
  if (Array.isArray(value)) return value.map((item) => replaceMedia(item, replace));
  if (!isObject(value)) return value;
  const linked = readLinked(value);
  if (linked) return replace(linked, false) ?? value;
  const stated = findStatedType(value);
  const name = [value.filename, stated && value.name].find((each) => typeof each === 'string');
  const named: Replace = name ? (media, inText) => replace({ name, ...media }, inText) : replace;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, replaceMedia(item, named, key === 'data' ? stated : undefined)]),
  );
}

/** The files in a value, apart from those inside a longer text. */
export function listMedia(value: unknown): Media[] {
  const found: Media[] = [];
  replaceMedia(value, (media, inText) => {
    if (!inText) found.push(media);
    return undefined;
  });
  return found;
}

export const toDataUrl = ({ mediaType, data = '' }: Media): string => `data:${mediaType};base64,${data}`;

/** The files that the agent put into its own messages, which are no part of their text. Each is a data URL, or a part. */
export function findAnswerFiles(messages: unknown[] = []): unknown[] | undefined {
  const files = messages
    .flatMap((message) => {
      const found = listMedia(message);
      return found.length && readMessage(message).role === 'assistant' ? found : [];
    })
    .map((media) => (media.data ? toDataUrl(media) : { type: 'image_url', image_url: media.url ?? 'unknown' }));
  return files.length ? files : undefined;
}
