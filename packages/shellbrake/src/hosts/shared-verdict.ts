import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ReviewRequest, ReviewVerdict } from '../guard/review-types.ts';
import { TRIAL_SESSION } from '../guard/trail.ts';
import type { ToolReviewRequest } from '../guard/types.ts';
import { ownView } from '../service/address.ts';

export type HookVerdict = Pick<ReviewVerdict, 'decision' | 'reason'>;

/** One of the ways in which a host's settings reach the hook. */
export interface Entry {
  /** Differs between two entries that can see one call. */
  readonly name: string;
  /** It may stand beside the user's own install, as a team's entry does. */
  readonly isExtra: boolean;
  /** When the host called it. */
  readonly calledAt: number;
  /** The host gave the call an id that no other call has. */
  readonly hasCallId: boolean;
}

interface Claim {
  readonly entry: string;
  readonly at: number;
  readonly verdict?: HookVerdict;
}

/** Where calls have no ids, the same command after this time is taken for a new call. */
const NEXT_ENTRY_MS = 1000;
/** Longer than a check may take. */
const ABANDONED_MS = 60_000;
const POLL_MS = 5;
/** While it is fresh, an extra entry is in use. Without one, a call costs a single look at this file. */
const MARKER = 'extra-entry';
const MARKER_LASTS_MS = 24 * 60 * 60 * 1000;

let sweptAt = 0;

function ageOf(path: string): number {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

function sweep(folder: string): void {
  if (Date.now() - sweptAt < ABANDONED_MS) return;
  sweptAt = Date.now();
  for (const name of readdirSync(folder)) {
    const path = folder + sep + name;
    if (name !== MARKER && ageOf(path) > ABANDONED_MS) rmSync(path, { force: true });
  }
}

function write(path: string, claim: Claim): void {
  writeFileSync(`${path}.${process.pid}`, JSON.stringify(claim), { mode: 0o600 });
  renameSync(`${path}.${process.pid}`, path);
}

/** The verdict of the entry that was first. Undefined once the call is this entry's to review. */
async function claim(path: string, { name, calledAt, hasCallId }: Entry): Promise<HookVerdict | undefined> {
  const own = { entry: name, at: Date.now() };
  try {
    writeFileSync(path, JSON.stringify(own), { flag: 'wx', mode: 0o600 });
    return undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  for (; ; await sleep(POLL_MS)) {
    const text = readFileSync(path, 'utf8');
    if (text === '' && ageOf(path) < NEXT_ENTRY_MS) continue;
    const { entry, at, verdict }: Claim = JSON.parse(text);
    // The same command through the same entry is a new call.
    if (entry === name || calledAt - at > (verdict && !hasCallId ? NEXT_ENTRY_MS : ABANDONED_MS)) break;
    if (Date.now() - own.at > ABANDONED_MS) break;
    if (verdict === undefined) continue;
    rmSync(path);
    return verdict;
  }
  write(path, own);
  return undefined;
}

function folderIn(stateFolder: string): string {
  return join(stateFolder, 'calls');
}

/** Tells the user's own entry that it has company. */
export function announce({ isExtra }: Entry, stateFolder: string): void {
  if (!isExtra) return;
  try {
    mkdirSync(folderIn(stateFolder), { recursive: true, mode: 0o700 });
    writeFileSync(join(folderIn(stateFolder), MARKER), '', { mode: 0o600 });
  } catch {
    // Then each entry reviews for itself.
  }
}

/**
 * Reviews a call once, although two entries see it. A second review would log it again, and find its approval code
 * spent. The entries may be in different processes, so they meet in a file. Where that fails, each reviews for itself.
 */
export async function reviewOnce(
  request: ReviewRequest | ToolReviewRequest,
  entry: Entry,
  stateFolder: string,
  review: () => Promise<HookVerdict>,
): Promise<HookVerdict> {
  const folder = folderIn(stateFolder);
  const { session, callId, cwd } = request;
  const subject = 'tool' in request ? { ...request.tool, name: '' } : request.command;
  let path: string;
  try {
    if (session === undefined || session === TRIAL_SESSION || ageOf(join(folder, MARKER)) > MARKER_LASTS_MS)
      return review();
    sweep(folder);
    path = join(
      folder,
      createHash('sha256')
        .update(JSON.stringify([ownView(), session, callId, cwd, subject]))
        .digest('hex'),
    );
    const shared = await claim(path, entry);
    if (shared) return shared;
  } catch {
    return review();
  }
  const { decision, reason } = await review();
  try {
    write(path, { entry: entry.name, at: Date.now(), verdict: { decision, reason } });
  } catch {
    // The other entry stops waiting at its deadline.
  }
  return { decision, reason };
}
