// An image's type is taken from its first bytes and never from what the agent wrote, so none can be a document that runs.

const types = { iVBORw0KGg: 'png', '/9j/': 'jpeg', R0lGOD: 'gif', UklGR: 'webp' };
const image =
  /(?:data:[\w./+-]+;base64,|(?<![\w+/]))((iVBORw0KGg|\/9j\/|R0lGOD|UklGR(?=.{6}XRUJQ))[\w+/-]{32}[\w+/-]*={0,2})/g;

/** The images that a text has in base64, as data URLs. */
export function findImages(text: string): string[] {
  const urls = Array.from(text.matchAll(image), ([, data = '', start]) => {
    const standard = data.replaceAll('-', '+').replaceAll('_', '/');
    return `data:image/${types[start as keyof typeof types]};base64,${standard}`;
  });
  return [...new Set(urls)];
}

export const withoutImages = (text: string): string => text.replace(image, '[image]');
