// <lab-capstone>: a cell that is given the reader's own functions, once they have passed.

import { find, findAll } from "../dom";
import * as store from "../store";
import { LabCell } from "./cell";
import { PASS, savedPass } from "./passes";

export class LabCapstone extends LabCell {
  protected override setUp(): void {
    super.setUp();
    this.showPasses();
    store.watch((kind) => kind === PASS && this.showPasses(), this.signal);
  }

  override async run(): Promise<void> {
    const names = this.links.map(nameOf);
    const missing = names.filter((name) => !savedPass(name));
    if (missing.length) {
      this.output.begin();
      this.output.add({ kind: "note", text: `First pass the check of ${missing.join(", ")}.` });
      this.output.finish();
      return this.setState("idle", "Not ready yet");
    }
    await super.run(Object.fromEntries(names.map((name) => [name, savedPass(name)?.code ?? ""])));
  }

  private get links(): HTMLAnchorElement[] {
    return findAll(this, ".lab-uses a");
  }

  private showPasses(): void {
    for (const link of this.links) {
      const passed = link.toggleAttribute("data-passed", Boolean(savedPass(nameOf(link))));
      find(link, ".lab-unseen").textContent = passed ? " (passed)" : " (not passed yet)";
    }
  }
}

const nameOf = (link: HTMLAnchorElement) => find(link, "code").textContent;
