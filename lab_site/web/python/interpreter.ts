// The page's handle on a Python worker: a queue of calls, any of which can be stopped.

import { siteHasChanged } from "../loading";
import { dismiss, notify } from "../notices";
import { assets, settings, storagePrefix } from "../site";
import {
  Fault,
  type FaultKind,
  type FromWorker,
  type Job,
  type PythonEvent,
  type Request,
  type ToWorker,
} from "./protocol";

const SILENT_START_MS = 60_000;
const LEISURE_CHECK_MS = 500;

const EXPLANATIONS: Record<FaultKind, string> = {
  network: "Python could not be downloaded. Check your connection, then retry.",
  damaged:
    "Part of Python arrived damaged. If this network has a sign-in page, sign in, then retry.",
  gone: "Part of Python is missing, probably because this site has been updated. Reload the page to get the new version. Your saved work stays.",
  unsupported:
    "Python could not start. It needs a recent browser with WebAssembly switched on. The text and the outputs shown are complete without it.",
  crash:
    "Python stopped abruptly: the code ended it, or used up its memory or its stack. A fresh Python takes its place, and your code is unchanged.",
  bug: "The page's own Python code failed.",
};

/** What to tell the reader about a rejected call. */
export function explain(error: unknown): string {
  if (!(error instanceof Fault)) return String(error);
  const cause = error.kind === "bug" ? ` ${error.message.trim().split("\n").at(-1)}` : "";
  return EXPLANATIONS[error.kind] + cause;
}

export interface CallOptions extends Omit<Job, "request"> {
  /** Python is loaded, and has begun on this call. */
  onStart?: () => void;
  onEvent?: (event: PythonEvent) => void;
  /** Aborting rejects the call. If it has begun, the worker is replaced and its state is lost. */
  signal?: AbortSignal;
  /** Offered as Retry, if Python cannot be loaded. */
  retry?: () => void;
}

interface Call extends CallOptions {
  request: Request;
  resolve: (reply: never) => void;
  reject: (reason: unknown) => void;
}

/** The idle worker that lab_site/head_start.py creates as the page opens. */
function takeEarlyWorker(): Worker | undefined {
  const page = window as { labWorker?: Worker };
  const worker = page.labWorker;
  delete page.labWorker;
  return worker;
}

export class Interpreter {
  /** Resolves when this interpreter first becomes ready. */
  readonly firstReady: Promise<void>;
  /** Counts the workers started. State held in Python is gone when this changes. */
  generation = 0;
  isReady = false;
  private becameReady = () => {};
  private worker?: Worker;
  private watchdog?: ReturnType<typeof setTimeout>;
  private running?: Call;
  private queue: Call[] = [];

  /** `withCommon`: also fetch numpy.random and the other modules that lab_py often imports. */
  constructor(
    private readonly name: string,
    private readonly withCommon: boolean,
  ) {
    this.firstReady = new Promise((resolve) => {
      this.becameReady = resolve;
    });
  }

  /** Starts Python if it is not running. `quietly` shows no progress unless a call is waiting. */
  start(quietly = false): void {
    if (this.worker) return;
    this.generation++;
    if (!quietly) this.showProgress(null);
    this.worker =
      takeEarlyWorker() ??
      new Worker(assets + settings.worker, { type: "module", name: this.name });
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      try {
        this.receive(data);
      } catch (error) {
        // With its memory used up, Pyodide can hand over garbled text.
        this.fail(new Fault("crash", String(error)));
      }
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(new Fault(this.isReady ? "crash" : "network", event.message));
    };
    const setup = { assets, cache: `${storagePrefix}runtime`, manifest: settings.manifest };
    this.send({ setup, withCommon: this.withCommon });
    this.watchStart();
  }

  call<Reply>(request: Request, options: CallOptions = {}): Promise<Reply> {
    return new Promise((resolve, reject) => {
      options.signal?.throwIfAborted();
      const abort = () => this.abort(call);
      const settle = (finish: (result: never) => void) => (result: unknown) => {
        options.signal?.removeEventListener("abort", abort);
        finish(result as never);
      };
      const call = { ...options, request, resolve: settle(resolve), reject: settle(reject) };
      options.signal?.addEventListener("abort", abort);
      this.queue.push(call);
      this.start();
      this.next();
    });
  }

  /** Resolves once it has started and has nothing to do. Background work waits for this. */
  async atLeisure(): Promise<void> {
    await this.firstReady;
    do await new Promise((resolve) => setTimeout(resolve, LEISURE_CHECK_MS));
    while (this.running);
  }

  /** Ends the worker, whatever it is doing, and starts a clean one. Waiting calls still run. */
  replace(): void {
    this.running?.reject(new DOMException("Stopped", "AbortError"));
    this.end();
    this.start(true);
  }

  private abort(call: Call): void {
    this.queue = this.queue.filter((other) => other !== call);
    call.reject(call.signal?.reason);
    if (call === this.running) this.replace();
  }

  private next(): void {
    if (!this.isReady || this.running) return;
    this.running = this.queue.shift();
    if (!this.running) return;
    const { request, data, source } = this.running;
    this.send({ request, data, source });
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    const call = this.running;
    switch (message.type) {
      case "progress":
        if (!this.isReady) this.watchStart();
        this.showProgress(message.fraction);
        break;
      case "ready":
        this.isReady = true;
        clearTimeout(this.watchdog);
        dismiss(this.name);
        dismiss("python-fault");
        performance.mark(`lab-${this.name}-${message.restored ? "restored" : "booted"}`);
        this.becameReady();
        this.next();
        break;
      case "started":
        dismiss(this.name);
        call?.onStart?.();
        break;
      case "event":
        call?.onEvent?.(JSON.parse(message.json));
        break;
      case "reply": {
        const reply = JSON.parse(message.json);
        this.running = undefined;
        // A reply can ask that no later call runs where this one did.
        if (reply?.spoiled === true) this.replace();
        call?.resolve(reply as never);
        this.next();
        break;
      }
      case "fault":
        this.fail(new Fault(message.kind, message.detail));
    }
  }

  private fail(fault: Fault): void {
    const codeFailed = fault.kind === "crash" || fault.kind === "bug";
    const failed = [this.running, ...(codeFailed ? [] : this.queue.splice(0))];
    this.end();
    for (const call of failed) call?.reject(fault);
    if (codeFailed) {
      this.start(true);
      return;
    }

    const retry = () => {
      this.start();
      for (const call of failed) call?.retry?.();
    };
    const tell = (cause: Fault) => {
      const reload = cause.kind === "gone" && { Reload: () => location.reload() };
      notify("python-fault", { text: explain(cause), actions: { ...reload, Retry: retry } });
    };
    tell(fault);
    // A browser does not say why a script failed to load.
    if (fault.kind !== "network") return;
    siteHasChanged().then((changed) => changed && tell(new Fault("gone", fault.message)));
  }

  private end(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = this.running = undefined;
    this.isReady = false;
    clearTimeout(this.watchdog);
    dismiss(this.name);
  }

  /** Pyodide hangs, with no error, on some kinds of failure. */
  private watchStart(): void {
    clearTimeout(this.watchdog);
    const silence = new Fault("network", "no sign of life");
    this.watchdog = setTimeout(() => this.fail(silence), SILENT_START_MS);
  }

  private showProgress(progress: number | null): void {
    notify(this.name, { text: this.isReady ? "Fetching a library" : "Starting Python", progress });
  }
}

/** Runs readers' code. It can be replaced at any time, so nothing may be kept in it. */
export const cellPython = new Interpreter("cells", false);

/** Draws widgets and holds loaded files. A reader's code never runs in it. */
export const widgetPython = new Interpreter("widgets", true);
