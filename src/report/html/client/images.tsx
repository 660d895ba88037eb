import type { JSX } from 'preact';
import type { PageImage, Transcript } from '../page-data.js';
import { findImages } from './inline-images.js';
import { Text } from './text.js';

const inputImages = JSON.parse(document.getElementById('images')?.textContent ?? '[]') as PageImage[];
const sources = new Map(inputImages.flatMap(({ key, src }) => (src ? [[key, src]] : [])));

const Figures = ({ images }: { images: { name: string; src?: string }[] }): JSX.Element => (
  <>
    {images.map(({ name, src }) => (
      <figure class="image">
        {src && <img src={src} alt={name} />}
        <figcaption class="quiet">
          <Text value={name} />
          {!src && ' is not in the page, which holds 8 MB of transcripts and images.'}
        </figcaption>
      </figure>
    ))}
  </>
);

export const InputImages = ({ id }: { id: string }): JSX.Element => (
  <Figures
    images={inputImages.filter((image) => image.id === id).map(({ name, key }) => ({ name, src: sources.get(key) }))}
  />
);

export const ReplyImages = ({ trial: { reply, files } }: { trial: Transcript }): JSX.Element => (
  <Figures
    images={findImages(JSON.stringify([reply, files])).map((src, index) => ({
      name: `Image ${index + 1} in the reply`,
      src,
    }))}
  />
);
