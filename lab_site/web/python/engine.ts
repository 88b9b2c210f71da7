// Starts Pyodide on the site's packs and opens the door to lab_py.page. Browsers and the build
// under Node run this same code.

import { type Lockfile, loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { bytecodeOf, type Files, Library } from "./library";
import { Snapshot } from "./snapshot";

export const HOME = "/lib/python3.14";
const LESSON = "/lesson";

/** Pyodide takes these files only by address. */
export interface Addresses {
  /** A folder with pyodide.asm.wasm. */
  program(): Promise<string>;
  /** A folder where that file is an empty module: a snapshot brings its own. */
  emptyProgram: string;
  /** An empty zip file: the standard library comes from the packs. */
  stdLibURL: string;
}

export class Engine {
  private constructor(
    readonly files: Files,
    readonly library: Library,
    private readonly addresses: Addresses,
  ) {}

  static async on(files: Files, addresses: Addresses): Promise<Engine> {
    return new Engine(files, await Library.open("index", files), addresses);
  }

  snapshot(): Snapshot {
    return new Snapshot(this.files, this.library, HOME);
  }

  /** The ordinary start, unless `options` come from a Snapshot. */
  async start(options: PyodideConfig = {}): Promise<PyodideAPI> {
    return loadPyodide({
      indexURL: options.indexURL ?? (await this.addresses.program()),
      stdLibURL: this.addresses.stdLibURL,
      createPyodideModule,
      lockFileContents: { info, packages: {} } as Lockfile,
      env: {
        // Not site-packages, which Pyodide would scan at every start.
        PYTHONPATH: `${HOME}:${HOME}/packages`,
        PYTHONDONTWRITEBYTECODE: "1",
        PYTHONNODEBUGRANGES: "1", // bytecode keeps its line numbers, but not its columns
        PYTHONHASHSEED: "0", // sets print in one order, in the build and in every browser
        MPLCONFIGDIR: `${HOME}/matplotlib-cache`,
      },
      fsInit: async (FS) => this.library.mount(FS, HOME),
      ...options,
    });
  }

  async restore(): Promise<PyodideAPI> {
    const python = await this.start(this.snapshot().restoring(this.addresses.emptyProgram));
    python.pyimport("random").seed(); // or every visit would draw the same numbers
    return python;
  }

  /** The pack that holds a module's bytecode. */
  packOf(module: string): string | undefined {
    const path = module.replaceAll(".", "/");
    return ["", "packages/"]
      .flatMap((root) => [`${root}${path}/__init__`, `${root}${path}`])
      .map((stem) => this.library.entry(bytecodeOf(stem)))
      .find(Boolean)?.[0];
  }
}

export type Door = (request: string, send: (event: string) => void, data?: Uint8Array) => string;

export async function openDoor(python: PyodideAPI, files: Files): Promise<Door> {
  const [lesson] = await Promise.all([Library.open("lesson-index", files), files.soon("lesson")]);
  lesson.mount(python.FS, LESSON);
  python.pyimport("sys").path.append(LESSON);
  return python.pyimport("lab_py.page").handle_json;
}
