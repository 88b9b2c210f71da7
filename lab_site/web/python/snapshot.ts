// The only module that uses Pyodide's private interfaces.
//
// A snapshot is the interpreter's memory just after `import numpy`. Restoring it skips Python's
// start-up and NumPy's import. Pyodide's own snapshots cannot hold compiled extensions, so:
//
// 1. NumPy's two extensions are linked before Python starts. Their memory and their function-table
//    slots then land at the same addresses when a snapshot is made and when it is restored.
// 2. The memory is stored XOR its state at that moment. What the .wasm files already hold turns
//    into zeros, and pages of zeros are left out. A pointer to a neighbour is stored as its
//    distance, which compresses better.
// 3. Pyodide's event loop and package installer are left out. Cells use neither, and what they
//    import would be a fifth of the snapshot.
//
// If anything here throws, the engine starts Python the ordinary way. The build restores each
// snapshot that it makes, so a Pyodide upgrade that breaks this fails the build.

import type { PyodideAPI, PyodideConfig } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import {
  type Bytes,
  bytecodeOf,
  EMPTY_WASM,
  type Entry,
  type Files,
  type Library,
} from "./library";

// biome-ignore lint/suspicious/noExplicitAny: private interfaces have no typings
type Private = any;

interface Header {
  memorySize: number;
  tableLength: number;
  /** The stored pages, by number. */
  pages: number[];
  handles: [handle: string, path: string][];
  javascriptReferences: unknown;
}

const EXTENSIONS = ["_core/_multiarray_umath", "linalg/_umath_linalg"].map(
  (name) => `packages/numpy/${name}.cpython-314-wasm32-emscripten.so`,
);
const FIRST_EXTENSION_SLOT = 16384; // clear of the slots that differ between browsers
const PAGE_WORDS = 1024;
const NEAR = 1024; // bytes
const DISTANCES = 0xf000_0000; // where in the range of a word the distances are stored
const LEFT_OUT = ["asyncio/__init__", "pyodide/__init__", "pyodide/_package_loader"];

async function createLeanModule(settings: Private): Promise<Private> {
  const module: Private = await createModule(settings);
  const folder = { __str__: () => "/usr/lib" };
  const installer = { SITE_PACKAGES: folder, DSO_DIR: folder, init_loaded_packages() {} };
  Object.defineProperty(module.API, "package_loader", { get: () => installer, set() {} });
  // Of the JavaScript objects that Pyodide expects Python to hold, the rest belong to those two.
  const expected = module.API.getExpectedKeys;
  module.API.getExpectedKeys = () => expected().slice(0, 3);
  return module;
}

/** Swaps pointers to neighbours with their distances. Doing it twice gives back the original. */
function copyPage(from: Uint32Array, to: Uint32Array, pageNumber: number): void {
  let nearest = pageNumber * PAGE_WORDS * 4 - NEAR;
  for (let at = 0; at < PAGE_WORDS; at++, nearest += 4) {
    const word = from[at] as number;
    if ((word - nearest) >>> 0 < 2 * NEAR) to[at] = word - nearest + DISTANCES;
    else if ((word - DISTANCES) >>> 0 < 2 * NEAR) to[at] = word - DISTANCES + nearest;
    else to[at] = word;
  }
}

export class Snapshot {
  private module: Private;
  private linked = new Uint32Array();
  private tableLength = 0;

  constructor(
    private readonly files: Files,
    private readonly library: Library,
    private readonly home: string,
  ) {}

  /** Options for `loadPyodide` that restore the site's snapshot. */
  restoring(emptyProgram: string): PyodideConfig {
    const createPyodideModule = async (settings: Private) => {
      await this.supplyProgram(settings);
      const [module, saved] = await Promise.all([this.link(settings), this.files.soon("snapshot")]);
      module.API.restoreSnapshot = () => this.restore(saved);
      return module;
    };
    // Any array here makes Pyodide skip start-up and call restoreSnapshot.
    const _loadSnapshot = new Uint8Array(1);
    return { _loadSnapshot, createPyodideModule, indexURL: emptyProgram } as PyodideConfig;
  }

  /** Options for `loadPyodide` that allow `capture` afterwards. */
  recording(): PyodideConfig {
    const createPyodideModule = async (settings: Private) => {
      const module = await this.link(settings);
      this.leaveOut();
      // dlopen copies an extension's file into memory, even one that is linked already.
      for (const entry of this.extensions()) this.library.standIns.set(entry, EMPTY_WASM);
      return module;
    };
    return { _makeSnapshot: true, createPyodideModule } as PyodideConfig;
  }

  /** Starts Python as `recording` does, but with nothing linked, to learn which files it reads. */
  async tracing(start: (options: PyodideConfig) => Promise<PyodideAPI>): Promise<PyodideAPI> {
    this.leaveOut();
    const python = await start({ createPyodideModule: createLeanModule });
    this.putBack(python);
    return python;
  }

  capture(python: PyodideAPI): Uint8Array {
    const module = this.module;
    this.putBack(python);
    python.pyimport("gc").collect();
    this.zeroFreeMemory();
    if (module.wasmTable.length - module.freeTableIndexes.length !== this.tableLength) {
      throw new Error("An import added to the function table, which a snapshot cannot hold.");
    }
    const memory: Uint32Array = module.HEAPU32.slice();
    this.linked.forEach((word, at) => {
      memory[at] = (memory[at] as number) ^ word;
    });
    const page = (number: number) =>
      memory.subarray(number * PAGE_WORDS, (number + 1) * PAGE_WORDS);
    const header: Header = {
      memorySize: memory.byteLength,
      tableLength: this.tableLength,
      pages: [...Array(memory.length / PAGE_WORDS).keys()].filter((n) => page(n).some(Boolean)),
      handles: Object.entries<Private>(module.LDSO.loadedLibsByHandle)
        .filter(([, extension]) => extension.name in module.preloadedWasm)
        .map(([handle, extension]) => [handle, extension.name]),
      javascriptReferences: module.API.serializeHiwireState(),
    };
    // Layout: the page count, the pages, then the header as JSON.
    const json = new TextEncoder().encode(JSON.stringify(header));
    const words = new Uint32Array(1 + header.pages.length * PAGE_WORDS);
    words[0] = header.pages.length;
    for (const [index, number] of header.pages.entries()) {
      copyPage(page(number), words.subarray(1 + index * PAGE_WORDS), number);
    }
    const saved = new Uint8Array(words.byteLength + json.length);
    saved.set(new Uint8Array(words.buffer));
    saved.set(json, words.byteLength);
    return saved;
  }

  private extensions(): Entry[] {
    return EXTENSIONS.map((path) => this.library.entry(path) as Entry);
  }

  private leaveOut(): void {
    for (const stem of LEFT_OUT) {
      for (const path of [`${stem}.py`, bytecodeOf(stem)]) {
        this.library.standIns.set(this.library.entry(path) as Entry, new Uint8Array());
      }
    }
  }

  /** A reader who imports asyncio gets the real one. */
  private putBack(python: PyodideAPI): void {
    this.library.standIns.clear();
    python.pyimport("sys").modules.delete("asyncio");
  }

  /** Compiles from memory, which is quicker than by address. Pyodide still adds its imports. */
  private async supplyProgram(settings: Private): Promise<void> {
    const compiled = WebAssembly.compile(await this.files.soon("wasm"));
    const instantiateEmpty = settings.instantiateWasm;
    settings.instantiateWasm = (imports: WebAssembly.Imports, receive: Private) =>
      instantiateEmpty(imports, async () => {
        receive(await WebAssembly.instantiate(await compiled, imports), await compiled);
      });
  }

  private async link(settings: Private): Promise<Private> {
    await this.files.soon("extensions");
    const compiled = await Promise.all(
      this.extensions().map((entry) => WebAssembly.compile(this.library.contents(entry))),
    );
    settings.preRun.push((module: Private) => {
      module.wasmTable.grow(FIRST_EXTENSION_SLOT - module.wasmTable.length);
      for (const [index, extension] of compiled.entries()) {
        const path = `${this.home}/${EXTENSIONS[index]}`;
        module.preloadedWasm[path] = module.loadWebAssemblyModule(extension, {}, path, {});
      }
      module.onRuntimeInitialized = () => {
        this.tableLength = module.wasmTable.length;
      };
      this.linked = module.HEAPU32.slice(0, module._sbrk(0) / 4);
    });
    this.module = await createLeanModule(settings);
    return this.module;
  }

  private restore(saved: Bytes): unknown {
    const module = this.module;
    const pageCount = new DataView(saved.buffer, saved.byteOffset).getUint32(0, true);
    const words = new Uint32Array(saved.buffer, saved.byteOffset + 4, pageCount * PAGE_WORDS);
    const header: Header = JSON.parse(
      new TextDecoder().decode(saved.subarray(4 + words.byteLength)),
    );
    if (header.tableLength !== this.tableLength) {
      throw new Error("The snapshot was made with a different function table.");
    }
    if (header.memorySize > module.HEAP8.length) module.growMemory(header.memorySize);

    const memory: Uint32Array = module.HEAPU32;
    const linked = this.linked;
    memory.fill(0, linked.length, module._sbrk(0) / 4);
    memory.set(linked);
    for (const [index, number] of header.pages.entries()) {
      const start = number * PAGE_WORDS;
      copyPage(words.subarray(index * PAGE_WORDS), memory.subarray(start), number);
      const end = Math.min(start + PAGE_WORDS, linked.length);
      for (let at = start; at < end; at++)
        memory[at] = (memory[at] as number) ^ (linked[at] as number);
    }
    for (const [handle, path] of header.handles) {
      module.newDSO(path, Number(handle), module.preloadedWasm[path]).global = false;
    }
    this.linked = new Uint32Array();
    return header.javascriptReferences;
  }

  /** Freed memory keeps its old bytes, which would only make the download larger. */
  private zeroFreeMemory(): void {
    const module = this.module;
    const top = module._sbrk(0);
    const claimed: number[] = [];
    for (let size = 65536; size >= 16; size /= 2) {
      for (let address = 0; address + size <= top; ) {
        address = module._malloc(size);
        module.HEAPU8.fill(0, address, address + size);
        claimed.push(address);
      }
    }
    for (const address of claimed) module._free(address);
  }
}
