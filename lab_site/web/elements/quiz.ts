// <lab-quiz>: marks an answer, shows the feedback written for it, and saves it.

import { find, findAll, LabElement, make } from "../dom";
import * as store from "../store";
import { markChoices, markNumber, type Verdict } from "./answers";

const KIND = "answer";
const HEADLINES = { passed: "Right.", failed: "Not yet.", idle: "" };

interface Answer {
  /** The chosen options' texts, or what was typed. */
  given: string[];
  /** It stays true when the reader goes on to try a wrong answer. */
  passed: boolean;
}

export class LabQuiz extends LabElement {
  protected setUp(): void {
    find<HTMLButtonElement>(this, "form button").disabled = false;
    this.addEventListener("input", () => this.show({ state: "idle" }));
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
    if (this.saved) this.restore();
    store.watch((kind, id, fromElsewhere) => {
      if (kind === KIND && id === this.id && fromElsewhere) this.restore();
    }, this.signal);
  }

  private get fields(): HTMLInputElement[] {
    return findAll(this, "input");
  }

  private get saved(): Answer | undefined {
    const { given, passed } = Object(store.load(KIND, this.id));
    const isSound = Array.isArray(given) && given.every((text) => typeof text === "string");
    return isSound ? { given, passed: passed === true } : undefined;
  }

  private mark(): Verdict {
    const { value, dataset } = this.fields[0] as HTMLInputElement;
    return dataset.marking
      ? markNumber(value, JSON.parse(dataset.marking))
      : markChoices(this.fields);
  }

  private check(): void {
    const verdict = this.mark();
    this.show(verdict);
    if (verdict.state === "idle") return;
    const given = new FormData(find<HTMLFormElement>(this, "form")).getAll("answer");
    const passed = verdict.state === "passed" || Boolean(this.saved?.passed);
    store.save(KIND, this.id, { given, passed });
  }

  private restore(): void {
    const given = this.saved?.given ?? [];
    for (const field of this.fields) {
      if (field.type === "text") field.value = given[0] ?? "";
      else field.checked = given.includes(field.value);
    }
    find<HTMLDetailsElement>(this, "details").open = false;
    const verdict = this.mark();
    this.show(verdict.state === "idle" ? { state: "idle" } : verdict, "off");
  }

  /** `live` is "off" for an old answer, which a screen reader need not announce. */
  private show({ state, message = "", options = [] }: Verdict, live = "polite"): void {
    this.dataset.state = state;
    for (const field of this.fields) {
      field.toggleAttribute("data-wrong", field.checked && options.includes(field.value));
    }
    const feedback = findAll(this, "dd")
      .filter((note) => options.includes(note.dataset.for ?? ""))
      .flatMap((note) => [...note.cloneNode(true).childNodes]);
    const headline = make("p", {}, make("b", {}, HEADLINES[state]), ` ${message}`);
    const output = find(this, ".lab-output");
    output.setAttribute("aria-live", live);
    output.replaceChildren(...(state === "idle" && !message ? [] : [headline, ...feedback]));
    if (state === "passed") find<HTMLDetailsElement>(this, "details").open = true;
  }
}
