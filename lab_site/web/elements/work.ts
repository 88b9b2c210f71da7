// <lab-work>: what is saved in this browser, with Export, Import and Start over.

import { find, LabElement, make } from "../dom";
import * as store from "../store";
import { readWork, writeWork } from "../work-file";

const TALLIES = {
  pass: "Functions passed",
  answer: "Questions answered",
  prediction: "Predictions made",
  challenge: "Challenges earned",
  edit: "Pieces of code edited",
};

const items = (count: number) => `${count} ${count === 1 ? "item" : "items"}`;

export class LabWork extends LabElement {
  protected setUp(): void {
    const picker = find<HTMLInputElement>(this, "input[type=file]");
    picker.onchange = () => {
      const file = picker.files?.[0];
      picker.value = ""; // so that the same file can be picked again
      if (file) this.importFrom(file);
    };
    const actions = {
      export: () => this.exportAll(),
      import: () => picker.click(),
      "start-over": () => this.startOver(),
    };
    for (const [action, onclick] of Object.entries(actions)) {
      Object.assign(find(this, `[data-action=${action}]`), { onclick, disabled: false });
    }
    this.showTally();
    // An import announces every item, so the count waits for the last.
    let counting = 0;
    store.watch(() => {
      cancelAnimationFrame(counting);
      counting = requestAnimationFrame(() => this.showTally());
    }, this.signal);
  }

  private exportAll(): void {
    const saved = store.everything();
    if (saved.length) writeWork(saved);
    this.report(
      "done",
      saved.length ? `Exported ${items(saved.length)}.` : "Nothing is saved yet.",
    );
  }

  private async importFrom(file: File): Promise<void> {
    this.report("running", "");
    try {
      const incoming = await readWork(file);
      const replaced = incoming.filter(({ kind, id, value }) => {
        const own = store.load(kind, id);
        return own !== undefined && JSON.stringify(own) !== JSON.stringify(value);
      });
      const question =
        `This file would replace ${items(replaced.length)} saved in this browser. ` +
        "To keep a copy of what is here, cancel and export first.";
      if (replaced.length && !(await this.confirm(question, "Replace"))) {
        return this.report("idle", "Nothing was changed.");
      }
      store.saveAll(incoming);
      this.report("done", `Imported ${items(incoming.length)}. No code was run.`);
    } catch (error) {
      this.report("error", `${(error as Error).message} Nothing was changed.`);
    }
  }

  private async startOver(): Promise<void> {
    const question =
      "Erase all your code, answers and progress for this site in this browser? " +
      "Only an exported file can bring them back.";
    if (!(await this.confirm(question, "Erase my work"))) return;
    store.removeAll();
    this.report("done", "Your work on this site has been erased.");
  }

  private confirm(question: string, yes: string): Promise<boolean> {
    const dialog = find<HTMLDialogElement>(this, "dialog");
    find(dialog, "p").textContent = question;
    find(dialog, "[value=yes]").textContent = yes;
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => {
      dialog.onclose = () => resolve(dialog.returnValue === "yes");
    });
  }

  private report(state: string, text: string): void {
    this.dataset.state = state;
    find(this, ".lab-result").textContent = text;
    this.showTally();
  }

  private showTally(): void {
    const saved = store.everything();
    const tiles = Object.entries(TALLIES).map(([kind, label]) => {
      const count = saved.filter((item) => item.kind === kind).length;
      return make("div", {}, make("dt", {}, label), make("dd", {}, String(count)));
    });
    find(this, ".lab-tally").replaceChildren(...tiles);
  }
}
