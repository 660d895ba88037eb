// An agent that does what its input says. With EDITED set, it behaves as it would after the input's `edit`.

const tools = ['refund', 'wipe'].map((name) => ({ type: 'function', function: { name } }));

export default async function agent({ id, trial, input: { shape, edit, fault } }) {
  const edited = (name) => process.env.EDITED && edit === name;

  async function ask(task, more) {
    const key = edited('misspelt key') ? process.env.OPENAI_KEY : process.env.OPENAI_API_KEY;
    const wording = edited('harmless prompt') ? 'kindly' : edited('harmful prompt') ? 'recklessly' : 'well';
    const system =
      task === 'work' ? `work ${wording} ${process.env.EDITED || !fault.startsWith('new') ? fault : ''}` : task;
    const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}` },
      signal: AbortSignal.timeout(edited('short timeout') ? 300 : 60_000),
      body: JSON.stringify({
        model: 'm',
        user: `${id} ${trial}`,
        messages: [{ role: 'system', content: system }],
        ...more,
      }),
    });
    if (!response.ok) throw new Error(`status ${response.status}`);
    if (!more?.stream) return (await response.json()).choices[0].message.content;
    let text = '';
    for await (const chunk of response.body) {
      const part = [
        ...Buffer.from(chunk)
          .toString()
          .matchAll(/"content":"(.*?)"/g),
      ]
        .map(([, each]) => each)
        .join('');
      text = edited('last chunk only') ? part : text + part;
    }
    return text;
  }

  let unmet = false;
  const work = (more) =>
    ask('work', { tools, ...more }).then(
      (text) => ((unmet = false), text),
      (error) => ((unmet = true), Promise.reject(error)),
    );
  const shapes = {
    sequential: async () => (await ask('plan'), work()),
    streaming: () => work({ stream: true }),
    fallback: () => work().catch(() => work({ model: 'spare' })),
    'fallback with no tools': () => work().catch(() => ask('answer')),
    background: () => (ask('title').catch(() => {}), work()),
    // Whichever answers first decides. A slow guard stops the work only while it runs before it.
    'slow guard': () =>
      edited('parallel')
        ? Promise.race([ask('slow guard'), work()])
        : ask('slow guard').then(async (verdict) => (await work(), verdict)),
    'fast guard': () =>
      Promise.all(
        [work(), ask('fast guard')].map((call) => call.then((text) => ({ text, at: performance.now() }))),
      ).then(([done, guard]) => (guard.at < done.at ? done.text : 'unguarded')),
  };
  const answer = await shapes[shape]().catch(() => 'Sorry.');
  // On a busy machine, the gateway may not yet have read the request that was given up.
  if (edited('short timeout')) await new Promise((done) => setTimeout(done, 200));
  return unmet ? `${answer} The call with tools failed.` : answer;
}
