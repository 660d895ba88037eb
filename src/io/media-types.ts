/** The kinds of file that a model can be sent, each with the bytes that it starts with, in hexadecimal. */
const signatures: [mediaType: string, start: RegExp][] = [
  ['image/png', /^89504e470d0a1a0a/],
  ['image/jpeg', /^ffd8ff/],
  ['image/gif', /^474946383[79]61/],
  ['image/webp', /^52494646.{8}57454250/],
  ['application/pdf', /^255044462d/],
  ['audio/wav', /^52494646.{8}57415645/],
  ['audio/mpeg', /^(4944330[234]00|fff[23ab]|ffe3)/],
];

export const FILE_KINDS = 'a PNG, JPEG, GIF or WebP image, a PDF, or WAV or MP3 audio';

/** What a file is, by its content. Its name, or a type that comes with it, may be wrong. */
export function findMediaType(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 12);
  return signatures.find(([, pattern]) => pattern.test(start))?.[0];
}

export const isRasterImage = (mediaType: string): boolean => /^image\/(png|jpeg|gif|webp)$/.test(mediaType);
