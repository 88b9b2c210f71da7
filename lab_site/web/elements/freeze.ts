// <lab-freeze>: records the reader's choice, and only then shows the final report.

import { find } from "../dom";
import { widgetPython } from "../python/interpreter";
import type { Request } from "../python/protocol";
import * as store from "../store";
import { addRun } from "./frozen";
import { StudyElement } from "./study";
import type { LabWidget } from "./widget";

export class LabFreeze extends StudyElement {
  /** The record as this page last saved it. Any other is shown as a reproduction. */
  private savedHere?: string;

  protected get recordId(): string {
    return this.id;
  }

  protected get drawRequest(): Request {
    return { op: "study.report", just_run: this.savedHere === JSON.stringify(this.record) };
  }

  protected override setUp(): void {
    super.setUp();
    const sandbox = find(document, `#${this.dataset.sandbox}`);
    const follow = () => {
      const isCurrent = ["idle", "done"].includes(sandbox.dataset.state as string);
      find(this, "[data-sandbox-choice]").textContent = isCurrent
        ? find(sandbox, '[data-piece="choice"]').textContent
        : "Waiting for the sandbox…";
    };
    new MutationObserver(follow).observe(sandbox, { attributeFilter: ["data-state"] });
    sandbox.addEventListener("lab-change", follow);
    follow();
    // Python can start while the reader writes a reason.
    find(this, "textarea").addEventListener("input", () => widgetPython.start(true), {
      once: true,
    });
    this.addEventListener("submit", (event) => event.preventDefault());
  }

  protected async act(action: string): Promise<void> {
    const source = find<HTMLInputElement>(this, '[name="source"]:checked').value;
    const reply = await this.ask<{ run?: object; problem?: string }>(
      {
        op: "study.freeze",
        record: this.record,
        source: action === "again" ? action : source,
        controls: find<LabWidget>(document, `#${this.dataset.sandbox}`).values,
        reason: this.words.reason,
        date: new Date().toLocaleDateString("sv"), // Swedish writes the local date as ISO does
      },
      () => this.act(action),
    );
    if (!reply) return;
    if (!reply.run) {
      this.say("error", reply.problem);
      find(this, "textarea").focus();
      return;
    }
    addRun(this.id, reply.run);
    this.savedHere = JSON.stringify(this.record);
    if (action === "again") return;
    store.remove("words", `${this.id}-reason`);
    find<HTMLDetailsElement>(this, "details").open = false;
    this.showFrozen(true); // at once, since a hidden heading cannot take the focus
    find(this, "h3").focus();
  }

  /** After the first freeze, the same form moves under a warning. */
  protected override showFrozen(frozen: boolean): void {
    super.showFrozen(frozen);
    const [home, form] = [
      find(this, frozen ? "details" : "[data-until-frozen]"),
      find(this, "form"),
    ];
    if (form.parentElement !== home) home.append(form);
  }
}
