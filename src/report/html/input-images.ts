import { listMedia, type Media, toDataUrl } from '../../formats/media.js';
import { sha256 } from '../../io/json.js';
import { isRasterImage } from '../../io/media-types.js';
import type { PageSources, ShownCase } from './details.js';
import type { PageImage } from './page-data.js';

/**
 * The JSON of the images in these cases' inputs, as far as they fit in `room` bytes. An image that several cases have is
 * held once. A holdout's is never held, even where its text is revealed.
 */
export function* inputImages(cases: ShownCase[], sources: PageSources, room: number): Generator<string> {
  const { findCase, readFile, redact = <T>(value: T) => value } = sources;
  const held = new Set<string>();
  let left = room;
  for (const { id } of cases) {
    const item = findCase?.(id);
    if (!item || item.bank === 'holdout') continue;
    const images: { name: string; hash: string; read: () => Media | undefined }[] = [
      ...(item.files ?? [])
        .filter(({ mediaType }) => isRasterImage(mediaType))
        .map((file) => ({ name: file.name, hash: file.hash, read: () => readFile?.(file, left) })),
      ...listMedia(item.input)
        .filter(({ mediaType }) => isRasterImage(mediaType))
        .map((media) => ({ name: 'An image in the input', hash: sha256(media.data ?? ''), read: () => media })),
    ];
    for (const { name, hash, read } of images) {
      const media = held.has(hash) ? undefined : read();
      const url = media && toDataUrl(media);
      const src = url && url.length < left && redact(url) === url ? url : undefined;
      if (src) held.add(hash);
      const json = JSON.stringify({ id, name: redact(name), key: hash.slice(0, 16), src } satisfies PageImage);
      left -= Buffer.byteLength(json);
      yield json;
    }
  }
}
