// The only module that uses Pyodide's private interfaces.
//
// A snapshot is the interpreter's memory just after `import numpy`. Restoring it skips Python's
// start-up and NumPy's import. Pyodide's own snapshots cannot hold compiled extensions, so:
//
// 1. NumPy's two extensions are linked before Python starts. Their memory and their function-table
//    slots then land at the same addresses when a snapshot is made and when it is restored.
// 2. The memory is stored XOR its state at that moment. What the .wasm files already hold turns
//    into zeros, and pages of zeros are left out.
//
// If anything here throws, the engine starts Python the ordinary way. The build restores each
// snapshot that it makes, so a Pyodide upgrade that breaks this fails the build.

import type { PyodideAPI, PyodideConfig } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import type { Bytes, Entry, Files, Library } from "./library";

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
const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const PAGE_WORDS = 1024;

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
  restoring(): PyodideConfig {
    const createPyodideModule = async (settings: Private) => {
      const [module, saved] = await Promise.all([this.link(settings), this.files.soon("snapshot")]);
      module.API.restoreSnapshot = () => this.restore(saved);
      return module;
    };
    // Any array here makes Pyodide skip start-up and call restoreSnapshot.
    return { _loadSnapshot: new Uint8Array(1), createPyodideModule } as PyodideConfig;
  }

  /** Options for `loadPyodide` that allow `capture` afterwards. */
  recording(): PyodideConfig {
    const createPyodideModule = async (settings: Private) => {
      const module = await this.link(settings);
      // dlopen copies an extension's file into memory, even one that is linked already.
      for (const entry of this.extensions()) this.library.standIns.set(entry, EMPTY_WASM);
      return module;
    };
    return { _makeSnapshot: true, createPyodideModule } as PyodideConfig;
  }

  capture(python: PyodideAPI): Uint8Array {
    const module = this.module;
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
      words.set(page(number), 1 + index * PAGE_WORDS);
    }
    const saved = new Uint8Array(words.byteLength + json.length);
    saved.set(new Uint8Array(words.buffer));
    saved.set(json, words.byteLength);
    return saved;
  }

  private extensions(): Entry[] {
    return EXTENSIONS.map((path) => this.library.entry(path) as Entry);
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
    this.module = await createModule(settings);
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
      memory.set(words.subarray(index * PAGE_WORDS, (index + 1) * PAGE_WORDS), start);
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
