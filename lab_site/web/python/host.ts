// Runs the site's Python under Node, for the build and the tests.
//
//   host.mjs COMMAND FOLDERS [ARGUMENT...]
//
// FOLDERS is a JSON list of the folders that hold the unpacked runtime files.

import { existsSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Engine, HOME, openDoor } from "./engine";
import type { Bytes, Files } from "./library";

const [command = "", folders = "[]", first = "", second = ""] = process.argv.slice(2);

function find(name: string): string | undefined {
  return (JSON.parse(folders) as string[]).map((folder) => join(folder, name)).find(existsSync);
}

const loaded = new Map<string, Bytes>();
const files: Files = {
  soon: async (name) => files.now(name),
  now(name) {
    if (!loaded.has(name)) loaded.set(name, new Uint8Array(readFileSync(find(name) ?? name)));
    return loaded.get(name) as Bytes;
  },
};

const engine = await Engine.on(files, {
  program: async () => dirname(find("pyodide.asm.wasm") as string),
  emptyProgram: find("empty") as string,
  stdLibURL: find("empty/stdlib.zip") as string,
});

const commands: Record<string, () => Promise<void>> = {
  /** Runs the Python file `first`, with the folder `second` as /work. */
  async script() {
    const python = await (find("snapshot") ? engine.restore() : engine.start());
    python.mountNodeFS("/work", second);
    python.runPython(readFileSync(first, "utf8"));
  },

  /** Runs each program in the JSON list `first`, and prints the files that each one read. */
  async trace() {
    const read: Set<string>[] = [];
    let current = new Set<string>();
    engine.library.onRead = (path) => current.add(path.slice(HOME.length + 1));
    const python = await engine.snapshot().tracing((options) => engine.start(options));
    for (const program of JSON.parse(first)) {
      python.runPython(program);
      read.push(current);
      current = new Set();
    }
    console.log(JSON.stringify(read.map((paths) => [...paths])));
  },

  /** Runs the program `first`, then saves a snapshot as the file `second`. */
  async snapshot() {
    const snapshot = engine.snapshot();
    const python = await engine.start(snapshot.recording());
    python.runPython(first);
    writeFileSync(second, snapshot.capture(python));
  },

  /** Answers requests, one JSON line each, with lines of events and then a reply. */
  async door() {
    const door = await openDoor(await engine.restore(), files);
    const say = (kind: string, json: string) => process.stdout.write(`{"${kind}": ${json}}\n`);
    for await (const request of createInterface({ input: process.stdin })) {
      const reply = door(request, (event) => say("event", event));
      say("reply", reply);
    }
  },
};

try {
  await (commands[command] as () => Promise<void>)();
} catch (error) {
  writeSync(2, `${error instanceof Error ? error.message : JSON.stringify(error)}\n`);
  process.exit(1);
}
