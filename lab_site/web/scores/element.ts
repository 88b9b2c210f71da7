// <lab-scores>: takes a reader's file, and shows its results. Nothing here stores or sends it.

import { find, LabElement, make } from "../dom";
import type { LabCell } from "../elements/cell";
import { cellPython, explain, widgetPython } from "../python/interpreter";
import { Fault, type PythonEvent } from "../python/protocol";
import { savingData } from "../site";
import { Results } from "./results";
import { type Reading, Session, type Source } from "./session";
import { Slot } from "./slot";

const OUT_OF_MEMORY =
  "Python stopped while reading this file, most likely for lack of memory. Try fewer rows.";

export class LabScores extends LabElement {
  private session!: Session;
  private first!: Slot;
  private second?: Slot;
  private results?: Results;
  private loads = 0;

  protected setUp(): void {
    this.session = new Session(this.id);
    this.first = this.makeSlot("first");
    find(this, "[data-action=sample]").onclick = () =>
      this.load(this.first, { name: "Wine validation scores", settings: {} });
    this.acceptText();
    this.acceptDrops();
    const cell = document.getElementById(this.dataset.cell ?? "") as LabCell | null;
    if (cell) customElements.whenDefined("lab-cell").then(() => this.feed(cell));
    this.signal.addEventListener("abort", () => {
      this.cancelAll();
      if (this.loads) widgetPython.call({ op: "scores.forget" }).catch(() => undefined);
    });
    if (savingData) return;
    // The cell's Python goes first, so that the two do not both download the same files.
    Promise.resolve(cell && cellPython.firstReady).then(() => this.warmUp(false));
    for (const type of ["pointerdown", "focusin"]) {
      find(this, ".lab-sources").addEventListener(type, () => this.warmUp(true), { once: true });
    }
  }

  /** The file readers wait for a sign that there will be a file to read. */
  private warmUp(readers: boolean): void {
    widgetPython.start(true);
    widgetPython.call({ op: "scores.warm_up", readers }).catch(() => undefined);
  }

  private makeSlot(name: string): Slot {
    const slot: Slot = new Slot(
      find(this, `[data-slot=${name}]`),
      (file) => this.open(slot, file),
      (source) => this.load(slot, source),
    );
    return slot;
  }

  private acceptText(): void {
    const box = find<HTMLTextAreaElement>(this, "textarea");
    // The byte order mark tells the reader that this is UTF-8.
    const read = (text: string) =>
      this.open(this.first, new File(["\ufeff", text], "Pasted table"));
    find(this, "[data-action=typed]").onclick = () => read(box.value);
    box.onpaste = (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
      if (!replacesAll || !/[\r\n]./.test(text)) return;
      event.preventDefault(); // a text box would freeze on a long table
      box.value = "";
      read(text);
    };
  }

  /** A drop anywhere counts. Left to itself, the browser would leave the page for the file. */
  private acceptDrops(): void {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const slot = this.second?.root.contains(event.target as Node) ? this.second : this.first;
      for (const other of [this.first, this.second]) {
        other?.root.toggleAttribute("data-target", other === slot && event.type === "dragover");
      }
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) this.open(slot, file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      document.addEventListener(type, onDrag, { signal: this.signal });
    }
  }

  private feed(cell: LabCell): void {
    cell.attachment = async () => {
      const packed = await this.session.ask<string>(() => ({ op: "scores.arrays" }));
      if (!packed) return undefined;
      const letters = atob(packed);
      return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
    };
  }

  private open(slot: Slot, file: File): void {
    if (file.size > Number(this.dataset.maxBytes)) {
      slot.revert(`${file.name} is too large. ${this.dataset.sizeAdvice}`);
      if (!this.dataset.loading) this.dataset.state = "error";
      return;
    }
    const frozen = slot === this.first ? {} : { frozen: this.results?.threshold };
    this.load(slot, { name: file.name, settings: {}, ...frozen }, file);
  }

  private cancelAll(): void {
    for (const slot of [this.first, this.second]) slot?.progress.cancel();
    this.results?.cancelTasks();
  }

  private async load(slot: Slot, source: Source, file?: File): Promise<void> {
    const [load, isFirst] = [++this.loads, slot === this.first];
    this.cancelAll();
    this.dataset.state = "running";
    this.dataset.loading = slot.root.dataset.slot;
    let [reply, problem]: [Reading?, string?] = [];
    try {
      reply = await slot.progress.show(`Reading ${source.name}…`, async (signal, report) => {
        if (file) source.data = new Uint8Array(await file.arrayBuffer());
        const onEvent = ({ done }: PythonEvent) => report(done as number);
        const options = { signal, onEvent, retry: () => this.load(slot, source) };
        return isFirst
          ? this.session.readFirst(source, options)
          : this.session.readSecond(source, options);
      });
    } catch (error) {
      problem = error instanceof Fault && error.kind === "crash" ? OUT_OF_MEMORY : explain(error);
    }
    if (reply) slot.show(source, reply.reading);
    if (reply && isFirst) this.showResults(reply.results);
    if (load !== this.loads) return;
    if (!reply) slot.revert(problem);
    if (reply) await this.results?.refresh();
    if (load !== this.loads) return;
    delete this.dataset.loading;
    if (isFirst && reply?.results) this.goToResults();
    const failed = problem || slot.root.querySelector(".lab-reading .lab-problem");
    this.dataset.state = failed ? "error" : this.results ? "done" : "idle";
  }

  /** On a laptop, the rule, the plot and the rates then fit on one screen. */
  private goToResults(): void {
    const reading = find(this, ".lab-reading");
    reading.scrollIntoView({ block: "start" });
    if (reading.contains(document.activeElement)) return;
    reading.tabIndex = -1; // or the focus would stay behind, out of sight
    reading.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }

  private showResults(html?: string | null): void {
    const form = make("form", { className: "lab-results", innerHTML: html ?? "" });
    find(this, ".lab-results").replaceWith(form);
    this.toggleAttribute("data-loaded", true);
    const onState = (state: string) => {
      if (!this.dataset.loading) this.dataset.state = state;
    };
    const announce = (summary: string) => {
      find(this, ".lab-summary").innerHTML = summary;
    };
    this.results = html
      ? new Results(form, this.session, onState, announce, this.results)
      : undefined;
    this.second = html ? this.makeSlot("second") : undefined;
  }
}
