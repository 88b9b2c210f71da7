// <lab-exercise>: a cell whose function can be checked.

import { find, findAll, make } from "../dom";
import { cellPython, Interpreter } from "../python/interpreter";
import type { PythonEvent } from "../python/protocol";
import * as store from "../store";
import { LabCell, type Result } from "./cell";
import { type Feedback, feedbackCard } from "./feedback";
import { PASS, savedPass } from "./passes";

const ATTEMPT = "attempt";
/** For one call of the reader's function. Most take under a millisecond. */
const TIME_LIMIT_SECONDS = 6;

/** Replaced after every check, so no check meets what an earlier one left behind. */
const checkPython = new Interpreter("checks", false);

export class LabExercise extends LabCell {
  private warmGeneration = 0;

  protected override setUp(): void {
    super.setUp();
    const checkButton = find<HTMLButtonElement>(this, "[data-action=check]");
    checkButton.disabled = false;
    checkButton.onclick = () => this.check();
    // A reader who starts on the code will want a verdict soon.
    this.addEventListener("focusin", () => cellPython.firstReady.then(() => this.warmUp()));
    this.showRecord(true);
    store.watch((_kind, id, fromElsewhere) => {
      if (id === this.id) this.showRecord(fromElsewhere);
    }, this.signal);
  }

  private warmUp(): void {
    checkPython.start(true);
    if (this.warmGeneration === checkPython.generation || this.dataset.state === "running") return;
    this.warmGeneration = checkPython.generation;
    const source = this.dataset.source;
    // Whatever fails here fails again on Check, which explains it.
    checkPython.call({ op: "exercise.warm_up", source }, { source }).catch(() => undefined);
  }

  private async check(): Promise<void> {
    const [code, source] = [this.code.text, this.dataset.source as string];
    let timer: ReturnType<typeof setTimeout> | undefined;
    let timedOut: Feedback | undefined;
    const onEvent = ({ kind, input }: PythonEvent) => {
      if (kind !== "trying") return;
      clearTimeout(timer);
      timer = setTimeout(() => {
        timedOut = tooSlow(String(input));
        this.stop();
      }, TIME_LIMIT_SECONDS * 1000);
    };
    const reply = await this.perform<Feedback & Result>(
      checkPython,
      { op: "exercise.check", code, source },
      { source: `${source}\n${code}`, onEvent, retry: () => this.check() },
    );
    clearTimeout(timer);
    // A crash counts too, and so does a Python that will not start: the solution is all there is.
    if (reply || timedOut || this.dataset.state === "error") store.save(ATTEMPT, this.id, true);
    if (reply?.kind === "passed") store.save(PASS, this.id, { code, printed: reply.printed });
    const feedback = reply ?? timedOut;
    if (!feedback) return;
    this.showFeedback(feedback);
    // The status is the one live region here, so it carries the message too.
    const message = make(
      "span",
      { className: "lab-unseen" },
      `. ${feedback.message.replaceAll("`", "")}`,
    );
    find(this, ".lab-status").append(feedback.kind === "passed" ? "Passed" : "Not yet", message);
    if (feedback.kind !== "passed") this.warmUp();
  }

  private showFeedback(feedback: Feedback): void {
    const passed = feedback.kind === "passed";
    const link = findAll(this, "[data-see]").find((each) => each.dataset.see === feedback.see);
    this.output.begin();
    if (passed && feedback.printed) this.output.add({ kind: "text", text: feedback.printed });
    this.output.box.append(feedbackCard(feedback, link?.querySelector("a")));
    this.output.finish();
    this.setState(passed ? "passed" : "failed", "");
  }

  /** Shows what is saved. `withVerdict`: the output on show did not come from a check here. */
  private showRecord(withVerdict: boolean): void {
    const pass = savedPass(this.id);
    this.toggleAttribute("data-passed", Boolean(pass));
    this.toggleAttribute("data-attempted", Boolean(pass || store.load(ATTEMPT, this.id)));
    if (!withVerdict || this.dataset.state === "running") return;
    if (pass?.code === this.code.text) {
      this.outputOf = pass.code;
      this.markStale();
      this.showFeedback({ ...pass, kind: "passed", message: "This code passed its checks." });
    } else if (!pass && this.dataset.state === "passed") {
      this.output.box.replaceChildren();
      this.setState("idle", "");
    }
  }
}

function tooSlow(input: string): Feedback {
  return {
    kind: "timeout",
    message:
      `Your code was still running after ${TIME_LIMIT_SECONDS} seconds, so it was stopped. ` +
      "Look for a loop that never ends: does anything inside it change what `while` tests?",
    evidence: input ? { Input: input } : {},
  };
}
