// Runtime files for a worker: from Cache Storage if a sound copy is there, else from the site.

import { ZSTDDecoder } from "zstddec";
import type { Bytes, Files } from "./library";
import { Fault, type RuntimeFile, type Setup } from "./protocol";

const STALL_MS = 15_000;
const OVERLAP_BYTES = 200_000; // a request goes out this far before the end of the previous file
const SLOWEST_BYTES_PER_MS = 50; // sets the time limit of a blocking download, which has no progress

export class Downloads implements Files {
  /** Set when a read that Python was waiting for failed. Python itself only sees an I/O error. */
  fault?: Fault;
  private readonly decoder = new ZSTDDecoder();
  private readonly decoderReady = this.decoder.init();
  private readonly cache: Promise<Cache | undefined>;
  private readonly pending = new Map<string, Promise<Bytes>>();
  private readonly loaded = new Map<string, Bytes>();
  private lastTurn = Promise.resolve();
  private wanted = 0;
  private received = 0;

  constructor(
    private readonly setup: Setup,
    private readonly onProgress: (fraction: number) => void,
  ) {
    // Plain http and some private windows have no Cache Storage. The HTTP cache still helps.
    this.cache = (async () => caches.open(setup.cache))().catch(() => undefined);
  }

  soon(name: string): Promise<Bytes> {
    const ready = this.loaded.get(name);
    if (ready) return Promise.resolve(ready);
    let bytes = this.pending.get(name);
    if (!bytes) {
      bytes = this.obtain(name).finally(() => this.pending.delete(name));
      this.pending.set(name, bytes);
    }
    return bytes;
  }

  /** For a read that nobody foresaw. Python cannot pause, so the worker blocks. */
  now(name: string): Bytes {
    const ready = this.loaded.get(name);
    if (ready) return ready;
    const { file, packed } = this.describe(name);
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.url(file), false);
      request.responseType = "arraybuffer";
      request.timeout = STALL_MS + packed / SLOWEST_BYTES_PER_MS;
      if (this.fault) throw this.fault; // Python would otherwise try once for every file
      request.send();
      checkStatus(request.status, file);
      return this.keep(name, new Uint8Array(request.response));
    } catch (error) {
      this.fault = asFault(error, file);
      throw this.fault;
    }
  }

  /** Frees files that only start-up needs. */
  release(...names: string[]): void {
    for (const name of names) this.loaded.delete(name);
  }

  /** Keeps this runtime's files and the previous one's, which another tab may still be using. */
  async removeOldFiles(): Promise<void> {
    const cache = await this.cache;
    if (!cache) return;
    const record = this.url("recent-runtimes");
    const current = Object.values(this.setup.manifest).map(({ file }) => this.url(file));
    const recent = await cache.match(record);
    const known: string[][] = (await recent?.json().catch(() => undefined)) ?? [];
    if (known.some((urls) => urls.join() === current.join())) return;
    const kept = [current, ...known.slice(0, 1)];
    for (const request of await cache.keys()) {
      if (!kept.flat().includes(request.url)) await cache.delete(request);
    }
    await cache.put(record, new Response(JSON.stringify(kept)));
  }

  private describe(name: string): RuntimeFile {
    return this.setup.manifest[name] as RuntimeFile;
  }

  private url(file: string): string {
    return this.setup.assets + file;
  }

  private async obtain(name: string): Promise<Bytes> {
    const { file } = this.describe(name);
    const cache = await this.cache;
    try {
      const copy = await cache?.match(this.url(file));
      if (copy) return await this.unpack(name, new Uint8Array(await copy.arrayBuffer()));
    } catch {
      await cache?.delete(this.url(file)).catch(() => undefined);
    }
    const attempt = async (mode: RequestCache) => {
      const packed = await this.download(name, mode).catch((error) => {
        throw asFault(error, file);
      });
      const bytes = await this.unpack(name, packed);
      // A full disk only makes the next visit slower.
      cache?.put(this.url(file), new Response(packed)).catch(() => undefined);
      return bytes;
    };
    // A bad copy may be stuck in the HTTP cache, so it gets one try around that.
    return attempt("default").catch((fault: Fault) =>
      fault.kind === "network" ? Promise.reject(fault) : attempt("reload"),
    );
  }

  private async download(name: string, cache: RequestCache): Promise<Bytes> {
    const { file, packed } = this.describe(name);
    this.wanted += packed;
    const letNextStart = await this.takeTurn();
    if (packed < OVERLAP_BYTES) letNextStart();
    const stall = new AbortController();
    let watchdog = setTimeout(() => stall.abort(), STALL_MS);
    let length = 0;
    try {
      const response = await fetch(this.url(file), {
        cache,
        signal: stall.signal,
        priority: "low",
      });
      checkStatus(response.status, file);
      const bytes = new Uint8Array(packed);
      const reader = (response.body as ReadableStream<Uint8Array>).getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        if (length + part.value.length > packed) throw new Fault("damaged", file);
        bytes.set(part.value, length);
        length += part.value.length;
        if (packed - length < OVERLAP_BYTES) letNextStart();
        clearTimeout(watchdog);
        watchdog = setTimeout(() => stall.abort(), STALL_MS);
        this.advance(part.value.length);
      }
      return bytes.subarray(0, length);
    } finally {
      letNextStart();
      clearTimeout(watchdog);
      if (length < packed) this.advance(packed - length);
    }
  }

  /** Files arrive one after another, so that each is put to use while the next is on its way. */
  private async takeTurn(): Promise<() => void> {
    const earlier = this.lastTurn;
    let pass = () => {};
    this.lastTurn = new Promise((resolve) => {
      pass = resolve;
    });
    await earlier;
    return pass;
  }

  private advance(count: number): void {
    const percent = () => Math.floor((100 * this.received) / this.wanted);
    const before = percent();
    this.received += count;
    if (percent() !== before) this.onProgress(this.received / this.wanted);
    if (this.received === this.wanted) this.received = this.wanted = 0;
  }

  private async unpack(name: string, packed: Bytes): Promise<Bytes> {
    await this.decoderReady;
    return this.keep(name, packed);
  }

  /** The decoder checks the hash of the contents that ends each file, and gives less if it is wrong. */
  private keep(name: string, packed: Bytes): Bytes {
    const expected = this.describe(name);
    const bytes = packed.length === expected.packed && this.decoder.decode(packed, expected.size);
    if (!bytes || bytes.length !== expected.size) throw new Fault("damaged", expected.file);
    this.loaded.set(name, bytes as Bytes);
    return bytes as Bytes;
  }
}

function checkStatus(status: number, file: string): void {
  if (status !== 200) throw new Fault(status === 404 ? "gone" : "network", `${file}: ${status}`);
}

function asFault(error: unknown, file: string): Fault {
  return error instanceof Fault ? error : new Fault("network", file);
}
