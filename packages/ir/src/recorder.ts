import type { Context } from './context.ts';
import { messageOf } from './errors.ts';
import type {
  Dialect,
  FileOperation,
  Invocation,
  Ir,
  IrNode,
  Opaque,
  Place,
  ReadDestination,
  SyntaxTree,
} from './nodes.ts';
import { absolutePath } from './path.ts';
import { LimitExceeded, type Runner, type Script, typedScript } from './script.ts';
import { type Span, type UnknownPart, unknown, type Value } from './value.ts';

export interface Limits {
  /** Bytes of command text, as UTF-8. */
  readonly maxCommandBytes: number;
  /** Levels of nested shells. */
  readonly maxDepth: number;
  readonly analyzeTimeoutMs: number;
}

export const DEFAULT_LIMITS: Limits = { maxCommandBytes: 1024 * 1024, maxDepth: 16, analyzeTimeoutMs: 5000 };

/** Bounds memory where loops and functions multiply a short text. */
const MAX_NODES = 100_000;
/** Bounds the time that judging them takes. */
const MAX_TARGETS = 25_000;
const STEPS_BETWEEN_CLOCK_READS = 64;

export interface RecorderOptions extends Partial<Limits> {
  /** Also collect parse trees. */
  readonly trees?: boolean;
}

/** The plainest runner: it writes down what a shell does, and knows nothing of any program. */
export class Recorder implements Runner {
  readonly context: Context;
  readonly maxDepth: number;
  readonly showTree?: (tree: SyntaxTree) => void;
  /** For a subclass that works out what the programs do. */
  protected readonly followsPrograms: boolean = false;
  protected readonly nodes: IrNode[] = [];
  protected readonly unreadScripts: string[] = [];
  readonly #heredocs: Span[] = [];
  readonly #trees: SyntaxTree[] = [];
  readonly #maxCommandBytes: number;
  readonly #timeoutMs: number;
  readonly #startedAt = Date.now();
  #steps = 0;
  #targets = 0;
  #freshNames = 0;
  #maySetAnything = false;

  constructor(context: Context, options: RecorderOptions = {}) {
    this.context = context;
    this.maxDepth = options.maxDepth ?? DEFAULT_LIMITS.maxDepth;
    this.#maxCommandBytes = options.maxCommandBytes ?? DEFAULT_LIMITS.maxCommandBytes;
    this.#timeoutMs = options.analyzeTimeoutMs ?? DEFAULT_LIMITS.analyzeTimeoutMs;
    if (options.trees) this.showTree = (tree) => void this.#trees.push(tree);
  }

  /** Hands a command to `analyze` and returns the IR. An exceeded limit or a crash becomes an Opaque node. */
  record(command: string, dialect: Dialect, analyze: (script: Script) => void): Ir {
    const script = typedScript(command, dialect, this.context);
    try {
      if (isLongerThan(command, this.#maxCommandBytes)) {
        throw new LimitExceeded(`the command is longer than the limit of ${this.#maxCommandBytes} bytes`);
      }
      analyze(script);
    } catch (error) {
      this.opaque({ kind: 'opaque', span: { start: 0, end: command.length }, place: script.place, ...causeOf(error) });
    }
    const ir = {
      command,
      nodes: this.nodes,
      heredocs: this.#heredocs,
      unreadScripts: this.unreadScripts,
      ...(this.#maySetAnything && { maySetAnything: true as const }),
    };
    const marked: Ir = this.followsPrograms ? ir : { ...ir, shellOnly: true };
    return this.showTree ? { ...marked, trees: this.#trees } : marked;
  }

  mayHaveSetAnything(): void {
    this.#maySetAnything = true;
  }

  invoke(call: Invocation): Value {
    this.nodes.push(call);
    return unknown({ kind: 'substitution', text: call.name }, call.span);
  }

  operate(operation: FileOperation): void {
    this.#targets += operation.targets.length;
    if (this.#targets > MAX_TARGETS) throw new LimitExceeded(`the command names more than ${MAX_TARGETS} files`);
    this.nodes.push(operation);
  }

  opaque(node: Opaque): void {
    this.nodes.push(node);
  }

  disclose(_value: Value, _to: ReadDestination, _where: Pick<Invocation, 'span' | 'place'>): void {}

  read(path: Value, place: Place): Value {
    return unknown({ kind: 'file', path: absolutePath(path, place, this.context) }, path.span);
  }

  readCode(_path: Value, _place: Place): ReturnType<Runner['readCode']> {
    return undefined;
  }

  freshName(): UnknownPart {
    return { kind: 'unknown', origin: { kind: 'fresh', id: ++this.#freshNames }, mayBeEmpty: false };
  }

  heredoc(body: Span): void {
    this.#heredocs.push(body);
  }

  checkpoint(): void {
    if (++this.#steps % STEPS_BETWEEN_CLOCK_READS !== 0) return;
    if (this.nodes.length > MAX_NODES) throw new LimitExceeded(`the command takes more than ${MAX_NODES} steps`);
    if (Date.now() - this.#startedAt > this.#timeoutMs) {
      throw new LimitExceeded(`the analysis passed its deadline of ${this.#timeoutMs} ms`);
    }
  }
}

function isLongerThan(text: string, bytes: number): boolean {
  // A UTF-16 unit takes one to three bytes, so most lengths settle it without encoding.
  return text.length > bytes || (text.length * 3 > bytes && new TextEncoder().encode(text).length > bytes);
}

function causeOf(error: unknown): Pick<Opaque, 'reason' | 'detail'> {
  if (error instanceof LimitExceeded) return { reason: 'limit', detail: error.message };
  return { reason: 'failure', detail: `the analysis failed: ${messageOf(error)}` };
}
