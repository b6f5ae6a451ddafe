import { readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type PolicyInput, type PolicyProblem, type ValidationOptions, validatePolicy } from '@shellbrake/decision';
import { parsePolicyDocument } from '@shellbrake/decision/policy-text';
import { messageOf } from '@shellbrake/ir/internal';
import { stripComments } from 'jsonc-parser';
import { resolveExtended } from './extends.ts';
import type { FoundFile } from './locate.ts';
import { knownPartOf, newerVersionIn, upgradeNotice } from './newer-policy.ts';
import { BROKEN_LINK, stampOf } from './stamp.ts';

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_FILES = 64;

export interface PolicyPart {
  readonly path: string;
  readonly text: string;
  /** All that the text says, whether or not this version can use it. */
  readonly data: unknown;
  /** Empty when the file has problems. */
  readonly input: PolicyInput;
}

export interface PolicyFile {
  readonly text: string;
  /** What it extends, in order, and last the file itself. */
  readonly parts: readonly PolicyPart[];
  /** Each reads `path:line: cause`. */
  readonly problems: readonly string[];
  /** Asks for an upgrade, when a part is written for a later version. */
  readonly notice?: string;
  /** The other paths that the outcome depends on, those that are missing included. */
  readonly watched: readonly FoundFile[];
}

export interface ReadOptions extends ValidationOptions {
  readonly home?: string;
}

function readText(path: string): string {
  if (stampOf(path) === BROKEN_LINK) throw new Error('it is a link to something that does not exist');
  const stats = statSync(path);
  // A cloned repository could link its policy to a pipe or a device, which would never finish reading.
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if (stats.size > MAX_FILE_BYTES) throw new Error(`it is larger than the limit of ${MAX_FILE_BYTES} bytes`);
  return legacyHookDecode(readFileSync(path));
}

/** Reads one file and all that it extends. */
class PolicyReader {
  readonly parts: PolicyPart[] = [];
  readonly problems: string[] = [];
  readonly watched: FoundFile[] = [];
  readonly skipped: string[] = [];
  newer?: { readonly path: string; readonly version: string };
  readonly #options: ReadOptions;
  /** By real path: whether the file is still being read. */
  readonly #isOpen = new Map<string, boolean>();

  constructor(options: ReadOptions) {
    this.#options = options;
  }

  read(path: string): void {
    try {
      const text = readText(path);
      const real = realpathSync(path);
      this.#isOpen.set(real, true);
      this.parts.push({ path, text, ...this.#parse(path, text) });
      this.#isOpen.set(real, false);
    } catch (error) {
      this.problems.push(`${path}: Cannot be read: ${messageOf(error)}.`);
      this.parts.push({ path, text: '', data: {}, input: {} });
    }
  }

  #parse(path: string, text: string): Pick<PolicyPart, 'data' | 'input'> {
    const { data, syntaxProblem, locate } = parsePolicyDocument(
      /\.json$/i.test(path) ? stripComments(text, ' ') : text,
    );
    const report = ({ line, message }: { line: number; message: string }): number =>
      this.problems.push(`${path}:${line}: ${message}`);
    if (syntaxProblem) report(syntaxProblem);
    const version = newerVersionIn(data);
    if (version) this.newer ??= { path, version };
    const problemsBefore = this.problems.length;
    for (const problem of this.#readExtended(path, data)) report(locate(problem));
    const lacksBase = this.problems.length > problemsBefore;

    const earlier = this.parts.flatMap(({ input }) => input.customRules ?? []);
    const options = { ...this.#options, knownRules: [...(this.#options.knownRules ?? []), ...earlier] };
    // The rules of a base that could not be read are unknown too, and only that first cause is worth telling.
    const { known, skipped } = this.newer || lacksBase ? knownPartOf(data, options) : { known: data, skipped: [] };
    this.skipped.push(...skipped);
    const problems = validatePolicy(known, options).map(locate);
    for (const problem of problems) report(problem);
    if (problems.length > 0) return { data, input: {} };
    // A damaged name in a path would silently protect nothing. In a comment it does no harm.
    if (!JSON.stringify(known).includes('\ufffd')) return { data, input: known as PolicyInput };
    const line = text.split('\n').findIndex((each) => /^[^#]*\ufffd/.test(each)) + 1;
    report({ line, message: 'This is not valid UTF-8. Save the file as UTF-8.' });
    return { data, input: {} };
  }

  *#readExtended(path: string, data: unknown): Generator<PolicyProblem> {
    const names: PolicyInput['extends'] = Object(data).extends;
    if (names === undefined) return;
    const malformed = validatePolicy({ extends: names });
    if (malformed.length > 0) return yield* malformed;
    const exists = (candidate: string): boolean => {
      const stamp = stampOf(candidate);
      this.watched.push({ path: candidate, stamp });
      return stamp !== '';
    };
    const search = { folder: dirname(path), home: this.#options.home ?? homedir(), exists };
    for (const [index, name] of [names].flat().entries()) {
      try {
        const file = resolveExtended(name, search);
        const isOpen = this.#isOpen.get(realpathSync(file));
        if (isOpen) throw new Error('it leads back to this file');
        if (this.#isOpen.size >= MAX_FILES) throw new Error(`one policy may be made of ${MAX_FILES} files at most`);
        if (isOpen === undefined) this.read(file);
      } catch (error) {
        yield { path: ['extends', index], message: `Cannot extend "${name}": ${messageOf(error)}.` };
      }
    }
  }
}

export function readPolicyFile(path: string, options: ReadOptions): PolicyFile {
  const reader = new PolicyReader(options);
  reader.read(path);
  const { parts, problems, watched, newer, skipped } = reader;
  const notice = newer && upgradeNotice(newer.path, newer.version, skipped);
  return { text: parts.at(-1)?.text ?? '', parts, problems, notice, watched };
}
