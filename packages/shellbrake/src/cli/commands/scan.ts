import { printable, TIERS } from '@shellbrake/decision';
import { messageOf } from '@shellbrake/ir/internal';
import { type Command, Option } from 'commander';
import type { ScanResult, Selection } from '../../scan/scan.ts';
import { warnOfIgnored } from '../policy.ts';
import { counted, paint, paintTier, printJson, printLines } from '../terminal.ts';

const INCOMPLETE_SHOWN = 5;

interface ScanOptions extends Selection {
  readonly format: 'text' | 'json' | 'sarif';
}

function reportLines({ files, findings, exempt, incomplete }: ScanResult): string[] {
  const more = incomplete.length - INCOMPLETE_SHOWN;
  const notes = [
    ...incomplete.slice(0, INCOMPLETE_SHOWN).map(({ file, reason }) => printable(`${file}: not fully read. ${reason}`)),
    ...(more > 0 ? [`And ${counted(more, 'more file')} not fully read; --format json lists them all.`] : []),
  ];
  return [
    ...findings.map(
      ({ file, line, column, rule, tier, message }) =>
        `${paint.bold(`${printable(file)}:${line}:${column}:`)} ${paintTier(tier)}: ${printable(message)} ${paint.dim(`(${rule})`)}`,
    ),
    ...notes.map(paint.dim),
    `${counted(findings.length, 'finding')} in ${counted(files, 'file')} read${exempt > 0 ? `, and ${exempt} exempt by a comment` : ''}.`,
  ];
}

export function register(program: Command): void {
  program
    .command('scan')
    .summary("look for disasters in a repository's scripts")
    .description(
      'Judges shell, PowerShell and batch scripts, Makefiles, package.json scripts and GitHub workflow steps. Nothing is run. The comment `# shellbrake-ignore` exempts its line, or the next. Exits with 1 on a finding, and with 64 if a path or the policy cannot be used.',
    )
    .argument('[path...]', 'files and folders (default: here)')
    .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json', 'sarif']).default('text'))
    .addOption(new Option('--tier <tier>', 'the lowest tier to report').choices(TIERS.slice(1)).default('disaster'))
    .option(
      '--skip <rule>',
      'leave out a rule or a pack; may be repeated',
      (name, names: string[]) => [...names, name],
      [],
    )
    .action(async (paths: string[], { format, ...selection }: ScanOptions, self: Command) => {
      const { scan } = await import('../../scan/scan.ts');
      const { rules, ...result } = await scan(paths.length > 0 ? paths : ['.'], selection, warnOfIgnored).catch(
        (error) => self.error(`error: ${messageOf(error).split('\n').map(printable).join('\n')}`),
      );
      if (format === 'text') printLines(reportLines(result));
      else printJson(format === 'json' ? result : (await import('../../scan/sarif.ts')).toSarif(result, rules));
      if (result.findings.length > 0) process.exitCode = 1;
    });
}
