// <lab-progress>: counts how many of each item's tasks the reader has done.

import { find, findAll, LabElement } from "../dom";
import * as store from "../store";

/** See `Task` in lab_site/blocks/tasks.py. */
type Task = [kind: string, id: string, field: string | null];

function isDone([kind, id, field]: Task): boolean {
  const saved = store.load(kind, id);
  return Boolean(field ? Object(saved)[field] : saved);
}

export class LabProgress extends LabElement {
  protected setUp(): void {
    this.show();
    // An import announces every item, so the count waits for the last.
    let counting = 0;
    store.watch(() => {
      cancelAnimationFrame(counting);
      counting = requestAnimationFrame(() => this.show());
    }, this.signal);
  }

  private show(): void {
    for (const tally of findAll(this, "[data-tasks]")) {
      const tasks: Task[] = JSON.parse(tally.dataset.tasks as string);
      const done = tasks.filter(isDone).length;
      find(tally, "span").textContent = `${done} of ${tasks.length} done`;
      find<HTMLProgressElement>(tally, "progress").value = done;
      tally.toggleAttribute("data-complete", done === tasks.length);
    }
    this.dataset.state = "done";
  }
}
