/** The smallest files of each kind, in base64. */
export const gif = 'R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
export const png = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
export const pdf = btoa('%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n');
export const wav = btoa(`RIFF$\0\0\0WAVEfmt ${'\0'.repeat(28)}`);
export const svg = btoa('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>');

export const bytes = (data, padding = 0) => Buffer.concat([Buffer.from(data, 'base64'), Buffer.alloc(padding)]);

export const mediaFiles = {
  'evals/cat.png': bytes(png),
  'evals/invoice.pdf': bytes(pdf),
  'evals/call.wav': bytes(wav),
};

export const imageUrl = (url) => ({ type: 'image_url', image_url: { url } });
export const pngUrl = `data:image/png;base64,${png}`;
