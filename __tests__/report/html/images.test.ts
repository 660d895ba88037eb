import { expect, test } from 'vitest';
import { findImages, withoutImages } from '../../../src/report/html/client/inline-images.js';
import { bytes, gif, imageUrl, mediaFiles, png, pngUrl, svg, wav } from '../../support/media.js';
import { suite } from '../../support/project.js';

async function report(cases, files, flags) {
  const demo = suite(
    '() => "ok"',
    { graders: [{ type: 'contains', value: 'ok' }], cases },
    { ...mediaFiles, ...files },
  );
  await demo.run(flags);
  const html = demo.read('out/report.html');
  return { html, images: JSON.parse(/id="images">(.*?)<\/script>/s.exec(html)[1]) };
}

test('the page holds an image once, and no more of them than fit beside the transcripts', async () => {
  const names = ['cat.png', 'cat.png', 'a.png', 'b.png', 'invoice.pdf'];
  const cases = names.map((name, index) => ({ id: `c${index}`, input: { $file: name } }));
  const inline = { id: 'inline', input: [{ role: 'user', content: [imageUrl(`data:image/gif;base64,${gif}`)] }] };
  const { html, images } = await report([...cases, inline], {
    'evals/a.png': bytes(png, 4_000_000),
    'evals/b.png': bytes(png, 4_000_001),
  });
  expect(Object.fromEntries(images.map(({ id, src }) => [id, src?.slice(0, 14)]))).toStrictEqual({
    c0: 'data:image/png',
    c1: undefined,
    c2: 'data:image/png',
    c3: undefined,
    inline: 'data:image/gif',
  });
  expect(images[1].key).toBe(images[0].key);
  expect(html.length).toBeLessThan(8 << 20);
});

test.each([false, true])('a holdout’s image is not in the page, with revealHoldout: %s', async (revealHoldout) => {
  const cases = [{ id: 'h', holdout: true, input: { $file: 'cat.png' } }, { input: 'x' }];
  const { html } = await report(cases, {}, { subset: 'release', revealHoldout });
  expect({ image: html.includes(png), name: html.includes('cat.png') }).toEqual({ image: false, name: revealHoldout });
});

test('a reply’s image has the type of its bytes, and nothing else is shown as one', () => {
  const text = `data:text/html;base64,${png} data:image/svg+xml;base64,${svg} data:image/png;base64,${svg} ${wav}`;
  expect(findImages(text)).toEqual([pngUrl]);
  expect(withoutImages(`![a](${pngUrl})`)).toBe('![a]([image])');
});
