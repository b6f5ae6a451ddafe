import { type Analyzer, type Lazy, lazy, literal, type Script, type Value } from '@shellbrake/ir/internal';
import type { ParseResult, PowerShellParser, PrescanWord } from '@shellbrake/pwsh-analyzer';
import { actingPrograms } from './programs.ts';
import type { Session } from './session.ts';

const bash = lazy(() => import('@shellbrake/bash-analyzer'));
const bashParser = lazy(async () => (await bash.load()).loadBashParser());
const windowsShells = lazy(() => import('@shellbrake/pwsh-analyzer'));
const prescans = new WeakMap<readonly PrescanWord[], (text: string) => boolean>();

/** By the text. */
export type Parses = Map<string, Lazy<ParseResult>>;

/** The analyzer of each dialect, and the PowerShell parses that the passes over one command share. */
export class ShellAnalyzers {
  readonly #parser: Lazy<PowerShellParser>;
  readonly #parses: Parses;

  constructor(parser: Lazy<PowerShellParser>, parses: Parses = new Map()) {
    this.#parser = parser;
    this.#parses = parses;
  }

  /** Of what a pass lacked, loads all but the parses, and starts their parser. None of that depends on the command. */
  prepare(needs: Iterable<Lazy<unknown>>): Promise<unknown> {
    const parses = new Set<unknown>(this.#parses.values());
    const startParser = async (): Promise<void> => (await this.#parser.load()).start?.();
    return Promise.all([...needs].map((need) => (parses.has(need) ? startParser() : need.load())));
  }

  /** Whether the pre-scan shows that a script needs no analysis. */
  clears({ source, place }: Script, ruleWords: readonly PrescanWord[] | undefined, session: Session): boolean {
    if (place.dialect !== 'powershell' || ruleWords === undefined || session.showTree) return false;
    const module = session.resource(windowsShells);
    if (module === undefined) return false;
    const isHarmless = prescans.get(ruleWords) ?? module.createPrescan([...ruleWords, ...actingPrograms()]);
    prescans.set(ruleWords, isHarmless);
    return isHarmless(source.text);
  }

  readonly run = (script: Script, session: Session): Value =>
    this.#analyzer(script, session)?.(script, session) ?? literal('', script.source.locate(0, 0));

  #analyzer({ place }: Script, session: Session): Analyzer | undefined {
    if (place.dialect === 'bash') return session.resource(bash)?.createBashAnalyzer(() => session.resource(bashParser));
    const module = session.resource(windowsShells);
    if (place.dialect === 'cmd') return module?.analyzeCmd;
    return module?.createPowerShellAnalyzer((text) => session.resource(this.#parse(text)));
  }

  #parse(text: string): Lazy<ParseResult> {
    const parse = this.#parses.get(text) ?? lazy(async () => (await this.#parser.load()).parse(text));
    this.#parses.set(text, parse);
    return parse;
  }
}
