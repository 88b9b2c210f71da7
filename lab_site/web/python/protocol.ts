// What the page and a Python worker say to each other.

export interface RuntimeFile {
  /** The content-hashed name under the assets folder. */
  file: string;
  packed: number;
  size: number;
}

export type Manifest = Record<string, RuntimeFile>;

export interface Setup {
  assets: string;
  cache: string;
  manifest: Manifest;
}

/** A request for `lab_py.page.handle`. */
export interface Request {
  op: string;
  [argument: string]: unknown;
}

export interface PythonEvent {
  kind: string;
  [detail: string]: unknown;
}

export interface Job {
  request: Request;
  /** Reaches Python as the argument `data`, in bytes. */
  data?: Uint8Array;
  /** Python source whose imports are downloaded before the request starts. */
  source?: string;
}

/** `gone`: the server no longer has a file. `crash`: the interpreter died while running. */
export type FaultKind = "network" | "gone" | "damaged" | "unsupported" | "crash" | "bug";

export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    detail: string,
  ) {
    super(detail);
  }
}

export type ToWorker = { setup: Setup; withCommon: boolean } | Job;

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready"; restored: boolean }
  | { type: "started" }
  | { type: "event"; json: string }
  | { type: "reply"; json: string }
  | { type: "fault"; kind: FaultKind; detail: string };
