import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { logJson, logText, markdown, markdownBlock, markup, workflowAnnotation } from '../../src/report/escape.js';
import { echo, suite } from '../support/project.js';

const pieces = [
  ...'`|\\*_~<>&[]()!#-+=:$"\' \n\r\x1b\u202e\ud800',
  '``',
  '@team',
  '#12',
  'https://x.example',
  'www.x.example',
  'a@b.example',
  '<img src=x>',
  '<!--',
  '::error::',
  '##[error]',
  '1.',
  'word',
];
const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
const many = { numRuns: 3000 };
const tagsIn = (html) => [...html.matchAll(/<(\w+|!)/g)].map(([, tag]) => tag).filter((tag) => tag !== 'code');

test('no text breaks out of a table cell, or becomes a link, a mention or markup', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const html = marked.parse(`| a | b |\n|---|---|\n| ${markdown(text)} | end |`);
      expect(tagsIn(html)).toEqual(['table', 'thead', 'tr', 'th', 'th', 'tbody', 'tr', 'td', 'td']);
      expect(html).toContain('<td>end</td>');
      expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/@\w|(?<!&)#\d/);
    }),
    many,
  );
});

test('no text starts a block of its own', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(tagsIn(marked.parse(`- ${markdownBlock(`${text} end`)}`))).toEqual(['ul', 'li']);
    }),
    many,
  );
});

test('no text is markup in HTML or XML, or a character that XML refuses', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(markup(text)).not.toMatch(/[<>"']|&(?!#\d+;)|[^\P{Cc}\n\t]|\p{Cs}/u);
    }),
    many,
  );
});

test('no text is a workflow command, in a log, in JSON or inside an annotation', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(logText(text)).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n\t]/mu);
      const json = logJson(JSON.stringify(text));
      expect([JSON.parse(json), json.includes('##[')]).toEqual([text, false]);
      expect(workflowAnnotation({ file: text, line: 1, level: 'failure', title: text, message: text })).toMatch(
        /^::error file=[^:,\n]*,line=1,title=[^:,\n]*::[^\n]*\n$/,
      );
    }),
    many,
  );
});

test('a hostile id reproduces as one argument, and cannot leave its code span', async () => {
  const demo = suite(echo, { cases: [{ id: "`<b>@team it's", input: 'x', expected: 'y' }] });
  await demo.run();
  const html = marked.parse(demo.read('out/report.md'));
  expect(html).toContain(`--case &#39;\`&lt;b&gt;@team it&#39;\\&#39;&#39;s&#39;</code>`);
  expect(html).not.toContain('<b>');
});
