import { type Media, toDataUrl } from '../formats/media.js';
import { CallError } from '../io/errors.js';
import type { JsonObject } from '../io/json.js';
import { isRasterImage } from '../io/media-types.js';
import type { ModelSettings } from '../schema/suite.js';

// Files as each provider takes them. The AI SDK is not asked to write these, as it downloads an address itself.

type Provider = ModelSettings['provider'];

const PDF = 'application/pdf';
const audioFormats = new Map([
  ['audio/wav', 'wav'],
  ['audio/mpeg', 'mp3'],
]);

const isImage = ({ mediaType, url }: Media): boolean => isRasterImage(mediaType) || (mediaType === 'image/*' && !!url);

const writers: Record<Provider, (media: Media) => JsonObject | undefined> = {
  openai(media) {
    const { mediaType, data, url, name = 'document.pdf' } = media;
    if (isImage(media)) return { type: 'image_url', image_url: { url: url ?? toDataUrl(media) } };
    if (!data) return undefined;
    if (mediaType === PDF) return { type: 'file', file: { filename: name, file_data: toDataUrl(media) } };
    const format = audioFormats.get(mediaType);
    return format ? { type: 'input_audio', input_audio: { data, format } } : undefined;
  },
  anthropic(media) {
    const { mediaType, data, url, name } = media;
    const source = url ? { type: 'url', url } : { type: 'base64', media_type: mediaType, data };
    if (isImage(media)) return { type: 'image', source };
    return mediaType === PDF && (url ?? data) ? { type: 'document', source, title: name } : undefined;
  },
};

export const suitsEveryProvider = (media: Media): boolean => Object.values(writers).every((write) => write(media));

export const textPart = (text: string): JsonObject => ({ type: 'text', text });

/** A file is never sent as text, since a model would answer all the same. */
export function filePart(media: Media, provider: Provider): JsonObject {
  const part = writers[provider](media);
  if (part) return part;
  const { mediaType, data, url, name } = media;
  const what = data ? `a file of type ${mediaType}` : `a file that is given only by its ${url ? 'address' : 'id'}`;
  const fix =
    data && audioFormats.has(mediaType)
      ? 'Use `provider: openai`, with a model that takes audio.'
      : 'Give its content, as a PNG, JPEG, GIF or WebP image or a PDF.';
  throw new CallError(
    'unusable',
    `\`provider: ${provider}\` cannot be sent ${what}${name ? ` (${name})` : ''}. ${fix}`,
  );
}

/** What stands for a file in a text. */
export const fileLabel = (index: number): string => `[file ${index + 1}]`;

/** A text, followed by each file that it has a label for. */
export const withLabelledFiles = (text: string, files: Media[], provider: Provider): JsonObject[] => [
  textPart(text),
  ...files.flatMap((media, index) => [textPart(fileLabel(index)), filePart(media, provider)]),
];
