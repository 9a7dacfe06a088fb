import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import {
  type Credential,
  findCredentials,
  looksAtLeast,
  replaceSpans,
  type RunReport,
  type Variable,
  WORD_BREAK,
} from '@test-receipt/receipt';
import escapeStringRegexp from 'escape-string-regexp';
import { HOST, type Platform } from '../system/platform.ts';
import { collectSecrets, listSpellings } from './collect.ts';
import { findEnvFiles, findNamedEnvFiles, readEnvFile } from './env-files.ts';
import { createSecretSearch } from './search.ts';
import { buildPathPattern, resolveRealPath, toRepoPath } from '../system/paths.ts';

/** The folders above an installed package or Python's library say where this machine keeps things, and nothing else. */
const ABOVE_A_LIBRARY =
  /(?<![^\s("'=])(?:file:\/\/\/?)?(?:[A-Za-z]:)?[/\\][^\s:()"']{0,300}?[/\\](?=node_modules[/\\]|site-packages[/\\]|python3\.\d+[/\\](?!site-packages))/g;
const HIDDEN = '***';
/** A shorter value may be a title's own word or a test's own data, whatever it looks like. */
const MIN_UNMISTAKABLE_LENGTH = 8;

/** Takes secrets and what names this machine out of text that goes into a receipt. */
export interface Mask {
  /** Masks a message or a command's output. */
  text(text: string): string;
  /** Each `***` stands for text with no white space, so that the policy's command can be compared with the result. */
  commandLine(words: string[]): string[];
  /** Titles are identities, so they lose only what could not be a word of theirs by chance. */
  title(title: string): string;
}

/** All that may tell a command's secrets. */
export interface MaskSources {
  root: string;
  /** Where the command ran, absolute. */
  directory: string;
  argv: string[];
  env: NodeJS.ProcessEnv;
  reports: RunReport[];
}

export function createMask(sources: MaskSources): Mask {
  const commandLines = [sources.argv, ...sources.reports.map(({ args }) => args)].map(joinWords);
  const variables = [...Object.entries(sources.env), ...sources.reports.flatMap(({ secrets = [] }) => secrets)];
  const { anywhere, inPlace } = collectSecrets(variables, readEnvFiles(sources), commandLines);
  const findSecrets = createSecretSearch(anywhere.flatMap(listSpellings));
  const findSecretsInTitle = createSecretSearch(
    anywhere
      .filter((secret) => secret.length >= MIN_UNMISTAKABLE_LENGTH && looksAtLeast('mixed', secret))
      .flatMap(listSpellings),
  );
  // A message may quote code or test data, so there the place alone does not make a value a secret.
  const isSecretInMessage = ({ value, kind }: Credential): boolean =>
    inPlace.has(value) ||
    (kind === 'secret' && value.length >= MIN_UNMISTAKABLE_LENGTH && looksAtLeast('random', value));

  const host = os.hostname();
  const hidePlaces = createPlaceMask(listPlaces(sources.root));
  const hostName = new RegExp(String.raw`(?<![\w/.-])${escapeStringRegexp(host)}(?![\w/-])`, 'g');
  const hideHost = (text: string): string =>
    host.length < 4 || host === 'localhost' ? text : text.replace(hostName, '<host>');
  const hideMachine = (text: string): string => hideHost(hidePlaces(text.replace(ABOVE_A_LIBRARY, '')));

  return {
    text(raw) {
      const text = stripVTControlCharacters(raw);
      const spans = [...findSecrets(text), ...findCredentials(text).filter(isSecretInMessage)];
      return hideMachine(replaceSpans(text, spans, () => HIDDEN));
    },
    commandLine(words) {
      const line = joinWords(words);
      const spans = [...findSecrets(line), ...findCredentials(line)];
      const masked = replaceSpans(line, spans, (secret) => secret.replace(/[^\s\0]+/g, HIDDEN));
      return masked.split(WORD_BREAK).slice(1, -1).map(hideMachine);
    },
    title(title) {
      const masked = replaceSpans(title, findSecretsInTitle(title), () => HIDDEN);
      return /[/\\]/.test(masked) ? hidePlaces(masked) : masked;
    },
  };
}

function joinWords(words: string[]): string {
  return ['', ...words.map((word) => stripVTControlCharacters(word)), ''].join(WORD_BREAK);
}

function readEnvFiles({ root, directory, argv, reports }: MaskSources): Variable[] {
  const folders = reports.flatMap((report) => {
    const foldersOfFiles = new Set([...report.files, report.config ?? '.'].map((file) => path.dirname(file)));
    return ['.', ...foldersOfFiles].map((folder) => path.resolve(root, toRepoPath(root, folder, report.directory)));
  });
  const envFiles = new Set([
    ...findEnvFiles(root, [path.resolve(root, toRepoPath(root, directory)), ...folders]),
    ...findNamedEnvFiles(argv, directory),
    ...reports.flatMap((report) => findNamedEnvFiles(report.args, report.directory)),
  ]);
  return [...envFiles].flatMap(readEnvFile);
}

type Place = [folder: string, mark: string];

function listPlaces(root: string): Place[] {
  const folders: Place[] = [
    [os.homedir(), '~'],
    [os.tmpdir(), '<tmp>'],
    [path.dirname(process.execPath), '<node>'],
    [root, '.'],
  ];
  // On macOS the temporary folder is named by way of a link, and on Windows often by a short name.
  const places = folders
    .flatMap(([folder, mark]) => [folder, resolveRealPath(folder)].map((each): Place => [each, mark]))
    .filter(([folder]) => folder !== path.parse(folder).root);
  const inRoot: Place[] = [
    [`${pathToFileURL(root).href}/`, ''],
    [root + path.sep, ''],
  ];
  return [...places, ...inRoot];
}

/** Puts a mark in the place of each folder, the longest first. Of two marks for one folder the later counts. */
export function createPlaceMask(places: Place[], platform: Platform = HOST): (text: string) => string {
  const longestFirst = [...new Map(places)].sort(([a], [b]) => b.length - a.length);
  const choices = longestFirst.map(([folder]) => `(${buildPathPattern(folder, platform)})`);
  const pattern = new RegExp(String.raw`(?<![\w.-])(?:${choices.join('|')})(?:(?<=[/\\])|(?![\w-]))`, 'g');
  return (text) =>
    text.replace(pattern, (found, ...groups: unknown[]) => longestFirst[groups.indexOf(found)]?.[1] ?? found);
}
