// One Python interpreter. It starts downloading before Pyodide's own script has arrived.

import { Downloads } from "./downloads";
import type { Door, Engine } from "./engine";
import { type Bytes, EMPTY_WASM } from "./library";
import { Fault, type FromWorker, type Job, type Setup, type ToWorker } from "./protocol";

// In order of download: the programs compile while the snapshot arrives.
const START_FILES = ["index", "lesson-index", "lesson", "wasm", "extensions", "snapshot"];
const COMMON_FILES = ["lab_py", "common"];
// Packs that every start has covered already.
const STARTED_PACKS = ["start", "extensions"];
const EMPTY_ZIP = Uint8Array.of(80, 75, 5, 6, ...Array(18).fill(0));

interface Session {
  files: Downloads;
  engine: Engine;
  door: Door;
}

const tell = (message: FromWorker) => postMessage(message);
let session: Session;

const hasWebAssembly = typeof WebAssembly !== "undefined";
const engineScript = hasWebAssembly ? import("./engine").catch(() => undefined) : undefined;

self.onmessage = ({ data: message }: MessageEvent<ToWorker>) => {
  const work = "setup" in message ? start(message.setup, message.withCommon) : perform(message);
  work.catch((error) => {
    const fault = error instanceof Fault ? error : (session?.files.fault ?? diagnose(error));
    tell({ type: "fault", kind: fault.kind, detail: fault.message });
  });
};

// WebKit collects garbage even during a blocking download. Pyodide then declines to free an object,
// which does no harm, but the page would take the error for a crash.
self.addEventListener("error", (event) => {
  if (event.message.includes("NoGilError")) event.preventDefault();
});

async function start(setup: Setup, withCommon: boolean): Promise<void> {
  if (!hasWebAssembly) throw new Fault("unsupported", "no WebAssembly");
  const files = new Downloads(setup, (fraction) => tell({ type: "progress", fraction }));
  const names = withCommon ? [...START_FILES, ...COMMON_FILES] : START_FILES;
  const downloads = Promise.allSettled(names.map((name) => files.soon(name)));
  const script = await engineScript;
  if (!script) throw new Fault("network", "Pyodide's script");
  const engine = await script.Engine.on(files, {
    program: async () => folderWith(await files.soon("wasm")),
    emptyProgram: folderWith(EMPTY_WASM),
    stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
  });

  let restored = true;
  const python = await engine.restore().catch(async (error) => {
    if (error instanceof Fault && error.kind === "network") throw error;
    restored = false;
    await files.soon("wasm"); // if this is what failed, there is no other way to try
    await Promise.all([...STARTED_PACKS, "stdlib"].map((name) => files.soon(name)));
    const python = await engine.start();
    python.pyimport("numpy");
    return python;
  });
  // WebKit ends a worker only while it is in JavaScript, so a stopped loop would spin on for good.
  // Nothing writes to this buffer, but Python now looks in on it as it runs.
  python.setInterruptBuffer(new Uint8Array(1));
  session = { files, engine, door: await script.openDoor(python, files) };
  await downloads;
  files.release("wasm", "snapshot", "index", ...STARTED_PACKS);
  tell({ type: "ready", restored });
  files.removeOldFiles().catch(() => undefined);
}

/** Pyodide appends a file name to this address. After "#" it is ignored, and the blob is fetched. */
function folderWith(wasm: Bytes): string {
  return `${URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }))}#/`;
}

async function perform({ request, data, source }: Job): Promise<void> {
  const { files, door } = session;
  if (source) await fetchImports(source);
  tell({ type: "started" });
  const json = door(JSON.stringify(request), (json) => tell({ type: "event", json }), data);
  if (files.fault) throw files.fault;
  tell({ type: "reply", json });
}

async function fetchImports(source: string): Promise<void> {
  const { files, engine, door } = session;
  const request = JSON.stringify({ op: "cell.imports", source });
  const modules: string[] = JSON.parse(door(request, () => undefined));
  const packs = modules
    .map((module) => engine.packOf(module))
    .filter((pack) => pack !== undefined && !STARTED_PACKS.includes(pack)) as string[];
  if (packs.length) await Promise.all([...COMMON_FILES, ...packs].map((pack) => files.soon(pack)));
}

function diagnose(error: unknown): Fault {
  if (!session) return new Fault("unsupported", String(error));
  // A Python exception that escapes the door is ours. Anything else killed the interpreter.
  const escaped = error instanceof Error && error.name === "PythonError";
  return new Fault(escaped ? "bug" : "crash", String(error));
}
