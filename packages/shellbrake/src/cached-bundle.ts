import { isAscii } from 'node:buffer';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { stampOf } from './config/stamp.ts';

/** V8 compiles a function when it first runs, so each of the first few calls has more to save than the last. */
const SAVES = 8;

interface Cache {
  readonly saves: number;
  readonly code?: Buffer;
}

function checksumOf(code: Buffer): Buffer {
  return Buffer.from(Uint32Array.of(crc32(code)).buffer);
}

/** V8 copies code that does not start at a multiple of eight bytes, so the header is padded. */
function headerFor(file: string): Buffer {
  const text = `${process.version} ${process.arch} ${stampOf(file)}\n`;
  return Buffer.from(text.padEnd(Math.ceil((text.length + 5) / 8) * 8 - 5));
}

/**
 * V8 checks only the length of the source, and crashes on damaged code. So the header ties a cache to one file and one
 * Node. The count of saves and a checksum of the code follow it.
 */
function readCache(path: string, header: Buffer): Cache {
  try {
    const stored = readFileSync(path);
    const saves = stored.readUInt8(header.length);
    const code = stored.subarray(header.length + 5);
    const head = Buffer.concat([header, Buffer.of(saves), checksumOf(code)]);
    return stored.subarray(0, head.length).equals(head) ? { saves, code } : { saves: 0 };
  } catch {
    return { saves: 0 };
  }
}

function saveCache(path: string, header: Buffer, saves: number, code: Buffer): void {
  const pieces = [header, Buffer.of(saves), checksumOf(code), code];
  const fresh = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(fresh, Buffer.concat(pieces), { mode: 0o600, flush: true });
    renameSync(fresh, path);
  } catch {
    // Without a cache the next call is only slower. A full disk leaves a part of it.
    if (existsSync(fresh)) rmSync(fresh);
  }
}

/** The bundle is ASCII, which decodes several times faster as Latin-1. */
function sourceOf(file: string): string {
  const bytes = readFileSync(file);
  return bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8');
}

/** Most calls need only Node's own modules, and `node:module` loads the loader of ES modules too. */
function requireFrom(file: string): (name: string) => unknown {
  return (name) => process.getBuiltinModule(name) ?? process.getBuiltinModule('module').createRequire(file)(name);
}

/**
 * Loads a CommonJS bundle through V8's code cache, which halves the time of a hook call. Node's own compile cache needs
 * Node 22.
 */
export function loadCachedBundle(file: string, cachePath: string): unknown {
  const header = headerFor(file);
  const { saves, code } = readCache(cachePath, header);
  const script = new Script(`(function (module, require, __filename, __dirname) {${sourceOf(file)}\n})`, {
    filename: file,
    cachedData: code,
  });
  const earlierSaves = script.cachedDataRejected ? 0 : saves;
  if (earlierSaves < SAVES) {
    process.on('exit', () => saveCache(cachePath, header, earlierSaves + 1, script.createCachedData()));
  }
  const module = { exports: {} };
  script.runInThisContext()(module, requireFrom(file), file, dirname(file));
  return module.exports;
}
