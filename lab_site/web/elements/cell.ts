// <lab-cell>: code that the reader can edit and run.

import { find, LabElement } from "../dom";
import { type CallOptions, cellPython, explain, type Interpreter } from "../python/interpreter";
import type { Request } from "../python/protocol";
import { savingData } from "../site";
import { Code } from "./code";
import { Output } from "./output";

export interface Result {
  ok: boolean;
  /** The line to mark in the editor. */
  line: number | null;
}

export class LabCell extends LabElement {
  code!: Code;
  /** Another element may set this, to hand the cell some data each time it runs. */
  attachment?: () => Promise<Uint8Array | undefined>;
  protected output!: Output;
  private stopButton!: HTMLButtonElement;
  private current?: AbortController;
  private currentOp = "";
  /** The code that produced the output on show. */
  protected outputOf = "";

  protected setUp(): void {
    this.output = new Output(find(this, ".lab-output"));
    this.code = new Code(this, () => this.run());
    this.code.onChange = () => this.markStale();
    this.outputOf = this.code.starter;
    this.markStale();
    this.stopButton = find(this, "[data-action=stop]");
    this.stopButton.onclick = () => this.stop();
    const runButton = find<HTMLButtonElement>(this, "[data-action=run]");
    runButton.onclick = () => this.run();
    for (const action of ["run", "reset", "copy"]) {
      find<HTMLButtonElement>(this, `[data-action=${action}]`).disabled = false;
    }
    this.signal.addEventListener("abort", () => this.stop());
    if (!savingData) cellPython.start();
  }

  /** `uses`: functions to give the code, each with the code that defines it. */
  async run(uses: Record<string, string> = {}): Promise<void> {
    const needed = (this.dataset.needs?.split(" ") ?? []).map((id) => [
      id,
      (document.getElementById(id) as LabCell).code.text,
    ]);
    const needs = Object.fromEntries(needed);
    const request = { op: "cell.run", code: this.code.text, needs, uses };
    const source = [...Object.values({ ...needs, ...uses }), this.code.text].join("\n");
    const data = this.attachment && (await this.attachment());
    const retry = () => this.run();
    const result = await this.perform(cellPython, request, { source, data, retry });
    if (result) this.setState(result.ok ? "done" : "error", result.ok ? "Done" : "Error");
  }

  /**
   * Makes one call on the current code, with its events going to the output and Stop ending it.
   * Gives the reply, or nothing if the call was stopped or failed, which has then been shown.
   */
  protected async perform<Reply extends Result>(
    python: Interpreter,
    request: Request,
    options: CallOptions,
  ): Promise<Reply | undefined> {
    const code = this.code.text;
    if (this.current && this.outputOf === code && this.currentOp === request.op) return;
    // A guided step cancels this until the reader has made a prediction.
    if (!this.dispatchEvent(new Event("lab-run", { cancelable: true }))) return;
    this.stop();
    const attempt = new AbortController();
    this.current = attempt;
    this.currentOp = request.op;
    this.outputOf = code;
    this.stopButton.disabled = false;
    this.code.markError(null);
    this.setState("running", "Waiting for Python…");

    let hasBegun = false;
    const begin = () => {
      if (!hasBegun) this.output.begin();
      hasBegun = true;
      this.markStale();
    };
    try {
      const reply = await python.call<Reply>(request, {
        onEvent: (event) => this.output.add(event),
        ...options,
        signal: attempt.signal,
        onStart: () => {
          begin();
          this.setState("running", "Running…");
          options.onStart?.();
        },
      });
      if (this.code.text === code) this.code.markError(reply.line);
      return reply;
    } catch (error) {
      if (this.current !== attempt) return;
      begin();
      const stopped = attempt.signal.aborted;
      this.output.add({ kind: "note", text: stopped ? "Stopped." : explain(error) });
      this.setState(stopped ? "idle" : "error", stopped ? "Stopped" : "Could not run");
    } finally {
      if (this.current === attempt) {
        this.current = undefined;
        this.output.finish();
        if (document.activeElement === this.stopButton) find(this, "[data-action=run]").focus();
        this.stopButton.disabled = true;
      }
    }
  }

  protected stop(): void {
    this.current?.abort();
  }

  protected setState(state: string, status: string): void {
    this.dataset.state = state;
    find(this, ".lab-status").textContent = status;
    this.dispatchEvent(new Event("lab-state"));
  }

  protected markStale(): void {
    this.output.setStale(this.code.text !== this.outputOf);
  }
}
