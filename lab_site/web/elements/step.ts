// <lab-step>: holds a cell back until the reader has predicted, then sets the two side by side.

import { find, findAll, LabElement, make } from "../dom";
import * as store from "../store";

const KIND = "prediction";

interface Prediction {
  choice: string;
  /** The real output has been shown, so the prediction can no longer change. */
  seen: boolean;
}

export class LabStep extends LabElement {
  private readonly choice = make("span");

  protected setUp(): void {
    const cell = find(this, ".lab-cell");
    const beside = make("p", { className: "lab-predicted" }, make("small", {}, "You predicted "));
    beside.append(this.choice);
    find(cell, ".lab-output").before(beside);

    for (const radio of this.radios) {
      radio.onchange = () => store.save(KIND, this.id, { choice: radio.value, seen: false });
    }
    cell.addEventListener("lab-run", (event) => {
      if (this.saved) return;
      event.preventDefault();
      this.toggleAttribute("data-asking", true);
      find(cell, ".lab-status").textContent = "Make your prediction first.";
      this.radios[0]?.focus();
    });
    cell.addEventListener("lab-state", () => {
      // An unfinished function may run through, but its output is not yet the real one.
      const isReal = cell.dataset.state === (cell.matches("lab-exercise") ? "passed" : "done");
      const saved = this.saved;
      if (isReal && saved && !saved.seen) store.save(KIND, this.id, { ...saved, seen: true });
    });
    this.show();
    store.watch((kind, id) => kind === KIND && id === this.id && this.show(), this.signal);
  }

  private get radios(): HTMLInputElement[] {
    return findAll(this, ".lab-prediction input");
  }

  private get saved(): Prediction | undefined {
    const saved = store.load(KIND, this.id) as Prediction | undefined;
    // The author may have rewritten the choices since.
    return this.radios.some((radio) => radio.value === saved?.choice) ? saved : undefined;
  }

  private show(): void {
    const saved = this.saved;
    for (const radio of this.radios) {
      radio.checked = radio.value === saved?.choice;
      radio.disabled = Boolean(saved?.seen);
    }
    this.choice.textContent = saved?.choice ?? "";
    this.toggleAttribute("data-seen", Boolean(saved?.seen));
    if (this.hasAttribute("data-asking")) find(this, ".lab-status").textContent = "";
    this.removeAttribute("data-asking");
  }
}
