// The results for a loaded file: controls go to Python, and pieces come back.

import { download, find, findAll } from "../dom";
import { Controls, type Values } from "../elements/controls";
import { Painter, type Pieces } from "../elements/pieces";
import { notify } from "../notices";
import { explain } from "../python/interpreter";
import { Progress } from "./progress";
import type { Session } from "./session";

const AT_REST_MS = 400;
/** These say what the reader wants, so they carry over to the next file. */
const KEPT = ["rule", "miss_cost", "false_alarm_cost", "precision", "recall"];
const TASKS = {
  bootstrap: { label: "Resampling…", file: undefined, type: "" },
  report: { label: "Writing the report…", file: "threshold-report.html", type: "text/html" },
  table: { label: "Writing the table…", file: "thresholds.csv", type: "text/csv" },
};

interface View {
  controls: Values;
  pieces: Pieces;
}

interface Step {
  text: string;
  done: number;
  finished: boolean;
}

export class Results {
  /** The threshold on show, as Python wrote it. */
  threshold = "inf";
  private readonly controls: Controls;
  private readonly painter: Painter;
  private readonly bars: Progress[] = [];
  /** What set the threshold last: the rule, the slider's position, or an exact value. */
  private leader = "rule";
  private shownValues: Values = {};
  private moves = 0;
  private asking?: Promise<void>;
  private announceTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly form: HTMLElement,
    private readonly session: Session,
    private readonly onState: (state: string) => void,
    private readonly announce: (html: string) => void,
    earlier?: Results,
  ) {
    this.controls = new Controls(form);
    this.painter = new Painter(form);
    const before = earlier?.shownValues ?? {};
    this.controls.write(Object.fromEntries(KEPT.map((name) => [name, before[name] as string])));
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = ({ target }) => {
      const { name } = target as HTMLInputElement;
      if (["rule", "position", "exact"].includes(name)) this.leader = name;
      if (name === "position") form.toggleAttribute("data-used", true);
      if (name) this.refresh();
    };
    find(form, "[data-action=follow]").onclick = () => {
      this.leader = "rule";
      find(form, "[name=position]").focus({ preventScroll: true });
      this.refresh();
    };
    for (const area of findAll(form, "[data-task]")) {
      const bar = new Progress(find(area, ".lab-task"));
      this.bars.push(bar);
      for (const button of findAll(area, ":scope > [data-action]")) {
        button.onclick = () => this.perform(button.dataset.action as keyof typeof TASKS, bar);
      }
    }
  }

  cancelTasks(): void {
    for (const bar of this.bars) bar.cancel();
  }

  /** One question at a time, until the answer is for the controls as they stand. */
  refresh(): Promise<void> {
    this.moves++;
    this.onState("running");
    this.asking ??= this.askUntilCurrent();
    return this.asking;
  }

  private get values(): Values {
    return { ...this.controls.read(), leader: this.leader };
  }

  private async askUntilCurrent(): Promise<void> {
    try {
      for (let asked = 0; asked !== this.moves; ) {
        let values = this.values;
        const request = () => {
          [asked, values] = [this.moves, this.values];
          return { op: "scores.view", values };
        };
        const view = await this.session.ask<View>(request, { retry: () => this.refresh() });
        if (!view || !this.form.isConnected) return;
        // A drag shows every answer: line and numbers move together, a moment behind the hand.
        if (asked === this.moves || values.leader === "position") this.show(view, values);
      }
    } catch (error) {
      this.show({ controls: {}, pieces: { problem: "" } }, {});
      notify("scores", { text: explain(error), actions: { Retry: () => this.refresh() } });
    } finally {
      this.asking = undefined;
    }
  }

  private show({ controls, pieces }: View, values: Values): void {
    const isValid = controls.exact !== undefined;
    this.painter.paint(pieces);
    this.form.toggleAttribute("data-invalid", !isValid);
    for (const part of findAll(this.form, ".lab-downloads, [data-task], [data-slot]")) {
      part.inert = !isValid;
    }
    this.onState(isValid ? "done" : "error");
    if (!isValid) return;
    this.shownValues = values;
    this.threshold = controls.exact as string;
    this.form.dataset.leader = values.leader;
    delete controls[this.leader]; // the reader's hand is on it
    this.controls.write(controls);
    find(this.form, "[name=position]").ariaValueText = this.threshold;
    clearTimeout(this.announceTimer);
    this.announceTimer = setTimeout(() => this.announce(pieces.summary ?? ""), AT_REST_MS);
  }

  private async perform(task: keyof typeof TASKS, bar: Progress): Promise<void> {
    const { label, file, type } = TASKS[task];
    try {
      await bar.show(label, async (signal, report) => {
        const parts: Blob[] = [];
        await this.session.ask(() => ({ op: "scores.begin", task, values: this.shownValues }));
        for (let step: Step | undefined; !step?.finished; ) {
          signal.throwIfAborted();
          step = await this.session.ask<Step>(() => ({ op: "scores.step", task }));
          parts.push(new Blob([step?.text ?? ""]));
          report(step?.done ?? 0);
        }
        signal.throwIfAborted();
        if (file) download(file, new Blob(parts), type);
        else await this.refresh();
      });
    } catch (error) {
      notify("scores", { text: explain(error), actions: { Retry: () => this.perform(task, bar) } });
    }
  }
}
