import { hasDescribedBinary } from '../formats/binary.js';
import { findAnswerFiles, listMedia, type Media, replaceMedia } from '../formats/media.js';
import { asText, type JsonObject, mapStrings } from '../io/json.js';
import { readCaseFile } from '../models/case-file.js';
import { fileLabel, suitsEveryProvider } from '../models/file-parts.js';
import { hasFileReference, mapFiles } from '../schema/files.js';
import type { Turn } from '../schema/reply.js';
import type { Subject } from './grader.js';

/** Past this many files, those that tools returned are left out, the earliest first. */
const MAX_FILES = 20;

export const NOT_SHOWN = '[a file that is not shown]';

/** Text about code, in which a data URL is only text. */
const plainKeys = ['rubric', 'diff'];

/** All that the `model` agent keeps of a file from an MCP server. */
const namedByType = /\[(image|audio): \w+\/[\w.+-]+\]/;

export interface ShownFiles {
  /** With a label in the place of each file. */
  data: JsonObject;
  files: Media[];
  /** The data tells of a file that is not among them. */
  incomplete: boolean;
}

function answerFiles(reply: Subject['reply'] & Pick<Turn, 'files'>): unknown[] | undefined {
  const files = reply.files ?? findAnswerFiles(reply.messages) ?? reply.turns?.flatMap((turn) => turn.files ?? []);
  return files?.length ? files : undefined;
}

/**
 * Takes the files out of what a judge is to be shown. Those that were asked about or given as the answer must reach it.
 * Those that only passed through a tool, or stand inside a text, do so where they can.
 */
export function separateFiles(written: JsonObject, { case: item, reply }: Subject, turn = Infinity): ShownFiles {
  const files: Media[] = [];
  const left: Media[] = [];
  const indexOf = ({ data, url }: Media) => files.findIndex((each) => each.data === data && each.url === url);
  const add = (media: Media) => fileLabel(indexOf(media) < 0 ? files.push(media) - 1 : indexOf(media));
  const addIfPossible = (media: Media) => {
    if (indexOf(media) >= 0 || (suitsEveryProvider(media) && files.length < MAX_FILES)) return add(media);
    left.push(media);
    return NOT_SHOWN;
  };

  // A step's input, or the words of a conversation, may not mention what the case came with.
  const own = (item.files ?? []).filter((file) => (file.turn ?? 0) <= turn);
  const given = [
    ...own.map((file) => ({ name: file.name, file: add(readCaseFile(file)) })),
    ...listMedia(item.input).map((media) => ({ file: add(media) })),
  ];
  const input = mapFiles(written.input, own, (file) => given[own.indexOf(file)]?.file);
  if (hasFileReference(input))
    throw new Error('the input names a `$file` that is not its case’s, so it cannot be read.');

  const { toolCalls, ...rest } = { ...written, input, filesInAnswer: answerFiles(reply) } as JsonObject;
  if (hasDescribedBinary(asText([input, rest.output])))
    throw new Error('the input or the answer has only a description of a file, and a judge needs the file itself.');
  const labelled = Object.entries(rest).map(([key, value]): [string, unknown] => [
    key,
    plainKeys.includes(key) ? value : replaceMedia(value, (media, inText) => (inText ? addIfPossible : add)(media)),
  ]);
  const calls = Array.isArray(toolCalls)
    ? toolCalls
        .toReversed()
        .map((call) => replaceMedia(call, addIfPossible))
        .toReversed()
    : toolCalls;
  const others = listMedia(reply.messages)
    .toReversed()
    .flatMap((media) => (indexOf(media) < 0 ? addIfPossible(media) : []));

  const data = {
    ...written,
    ...Object.fromEntries(labelled),
    toolCalls: calls,
    filesGiven: given.length ? given : undefined,
    otherFilesSeenByAgent: others.length ? others : undefined,
  };
  // A path on this machine would keep the judge's answer from being cached for another.
  const portable = (text: string) => own.reduce((all, { path, name }) => all.replaceAll(path, () => name), text);
  return {
    data: own.length ? (mapStrings(data, portable) as JsonObject) : data,
    files,
    incomplete: left.length > 0 || hasDescribedBinary(asText(data)) || namedByType.test(asText(calls)),
  };
}
