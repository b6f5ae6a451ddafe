import { statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { redactSecrets } from '@shellbrake/audit';
import { type Finding, packOf, type Rule, TIERS, type Tier } from '@shellbrake/decision';
import { messageOf } from '@shellbrake/ir/internal';
import { type LoadedPolicy, loadPolicy, workspaceAround } from '../config/load.ts';
import { gitRootAround } from '../config/locate.ts';
import { isExempt } from './exemption.ts';
import { type FileKind, filesBelow, kindOf, readSource } from './files.ts';
import { makefileSnippets } from './makefile.ts';
import { packageSnippets } from './package-scripts.ts';
import { offsetOf, type Position, positionAt, type Snippet, type SourceFile } from './snippet.ts';
import { SHORTFALL, SnippetJudge } from './snippet-judge.ts';
import { callsOfUncalled } from './uncalled-functions.ts';
import { workflowSnippets } from './workflow.ts';

export interface ScanFinding extends Position, Pick<Finding, 'rule' | 'tier' | 'message' | 'uncertain'> {
  /** From the current folder, with forward slashes. */
  readonly file: string;
}

export interface ScanResult {
  /** How many were read. */
  readonly files: number;
  readonly findings: readonly ScanFinding[];
  /** How many findings a comment took away. */
  readonly exempt: number;
  /** Files that may hold more than was found. */
  readonly incomplete: readonly { readonly file: string; readonly reason: string }[];
}

function shownPath(path: string): string {
  return relative('.', path).replaceAll(sep, '/');
}

/** What is worth reporting. */
export interface Selection {
  readonly tier: Tier;
  /** Rules and packs to leave out. */
  readonly skip: readonly string[];
}

class Scanner {
  readonly #selection: Selection;
  readonly #findings = new Map<string, ScanFinding>();
  readonly #exempt = new Set<string>();
  readonly #incomplete = new Map<string, string>();
  readonly #read = new Set<string>();
  readonly #included = new Set<string>();

  constructor(selection: Selection) {
    this.#selection = selection;
  }

  get result(): ScanResult {
    const byPlace = (a: ScanFinding, b: ScanFinding): number =>
      a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
    return {
      files: new Set([...this.#read, ...this.#included]).size,
      findings: [...this.#findings.values()].sort(byPlace),
      exempt: this.#exempt.size,
      incomplete: [...this.#incomplete].map(([path, reason]) => ({ file: shownPath(path), reason })),
    };
  }

  async scanFile(path: string, isNamed: boolean, workspace: string, judge: SnippetJudge): Promise<void> {
    if (this.#read.has(path) || this.#included.has(path)) return;
    try {
      const kind = kindOf(path, isNamed);
      if (kind === undefined && isNamed) throw new Error('it is no script, Makefile, package.json or workflow');
      if (kind === undefined) return;
      const file = readSource(path);
      this.#read.add(path);
      for (const snippet of this.#snippetsOf(file, kind, workspace)) {
        for (const finding of await judge.findingsIn(snippet)) this.#note(snippet, finding);
      }
    } catch (error) {
      this.#incomplete.set(path, `Cannot be read: ${redactSecrets(messageOf(error))}.`);
    }
  }

  #snippetsOf(file: SourceFile, kind: FileKind, workspace: string): Iterable<Snippet> {
    if (kind === 'makefile') return makefileSnippets(file, this.#included);
    if (kind === 'package') return packageSnippets(file);
    if (kind === 'workflow') return workflowSnippets(file, workspace);
    const isForWindows = (kind === 'cmd' || kind === 'powershell') && !file.text.startsWith('#!');
    const isNative = isForWindows === (process.platform === 'win32');
    const place = isNative ? { cwd: workspace } : ({ platform: isForWindows ? 'win32' : 'linux' } as const);
    return [{ command: file.text + callsOfUncalled(file.text, kind), dialect: kind, file, ...place }];
  }

  #note(snippet: Snippet, { rule, tier, decision, message, span, uncertain }: Finding): void {
    const { path, text } = snippet.file;
    const isShortfall = SHORTFALL.test(rule);
    // What only an agent may not do is no fault in a person's script.
    const isSkipped = ['guard', ...this.#selection.skip].some((name) => name === rule || name === packOf({ id: rule }));
    const counts = decision !== 'allow' && !isSkipped && TIERS.indexOf(tier) >= TIERS.indexOf(this.#selection.tier);
    if (!counts && !isShortfall) return;
    // It is about a call that was added, and that no line holds.
    if (!snippet.range && span.start > text.length && !isShortfall) return;
    const position = positionAt(text, offsetOf(snippet, span));
    if (isShortfall && !this.#incomplete.has(path))
      this.#incomplete.set(path, `Line ${position.line}: ${redactSecrets(message)}`);
    if (!counts) return;
    const key = [path, position.line, position.column, rule].join('\0');
    if (isExempt(text, position.line, rule)) this.#exempt.add(key);
    else if (!this.#findings.has(key))
      this.#findings.set(key, {
        file: shownPath(path),
        ...position,
        rule,
        tier,
        message: redactSecrets(message),
        uncertain,
      });
  }
}

interface Root {
  readonly path: string;
  readonly isFolder: boolean;
}

function rootAt(name: string): Root {
  try {
    return { path: resolve(name), isFolder: statSync(name).isDirectory() };
  } catch (error) {
    throw new Error(`${name} cannot be scanned: ${messageOf(error)}`);
  }
}

/** A fragment is best read as part of the Makefile that includes it, so those come last. */
function fragmentsLast(paths: readonly string[]): string[] {
  return paths.toSorted((a, b) => Number(a.endsWith('.mk')) - Number(b.endsWith('.mk')));
}

/** Judges what files and folders would run, each under the policy of its repository. Nothing is run. */
export async function scan(
  names: readonly string[],
  selection: Selection,
  onPolicy: (loaded: LoadedPolicy) => void,
): Promise<ScanResult & { readonly rules: readonly Rule[] }> {
  const workspaceOf = ({ path, isFolder }: Root): string =>
    gitRootAround(path) ?? (isFolder ? path : workspaceAround(process.cwd()));
  const roots = names.map(rootAt).map((root) => ({ ...root, workspace: workspaceOf(root) }));
  const scanner = new Scanner(selection);
  const rules = new Map<string, Rule>();
  for (const workspace of new Set(roots.map((root) => root.workspace))) {
    const loaded = await loadPolicy(process.env, workspace);
    if (loaded.problems.length > 0) throw new Error(loaded.problems.join('\n'));
    onPolicy(loaded);
    for (const rule of loaded.judge.rules) rules.set(rule.id, rule);
    const unknown = selection.skip.find(
      (name) => ![...rules.values()].some((rule) => name === rule.id || name === packOf(rule)),
    );
    if (unknown !== undefined) throw new Error(`no pack or rule is named ${unknown}`);
    const own = roots.filter((root) => root.workspace === workspace);
    const named = new Set(own.filter(({ isFolder }) => !isFolder).map(({ path }) => path));
    const found = await Promise.all(own.filter(({ isFolder }) => isFolder).map(({ path }) => filesBelow(path)));
    const judge = new SnippetJudge(loaded.judge, workspace);
    for (const path of fragmentsLast([...named, ...found.flat()]))
      await scanner.scanFile(path, named.has(path), workspace, judge);
    await judge.close();
  }
  return { ...scanner.result, rules: [...rules.values()] };
}
