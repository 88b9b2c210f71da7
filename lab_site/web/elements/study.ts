// What the wine study's last two steps share: both show what Python makes of the frozen record,
// and both keep what the reader types.

import { find, findAll, LabElement } from "../dom";
import { explain, widgetPython } from "../python/interpreter";
import type { Request } from "../python/protocol";
import * as store from "../store";
import { Painter, type Pieces } from "./pieces";

export abstract class StudyElement extends LabElement {
  private painter!: Painter;
  private latestQuestion = 0;

  /** The id that the frozen record is saved under. */
  protected abstract get recordId(): string;
  /** Asks for this element's pieces. Python answers null if the record is unsound. */
  protected abstract get drawRequest(): Request;
  /** A button with `data-action` was pressed. */
  protected abstract act(action: string): Promise<void>;

  protected get record(): unknown {
    return store.load("freeze", this.recordId) ?? null;
  }

  protected get words(): Record<string, string> {
    return Object.fromEntries(this.boxes.map((box) => [box.name, box.value]));
  }

  private get boxes(): HTMLTextAreaElement[] {
    return findAll<HTMLTextAreaElement>(this, "textarea");
  }

  protected setUp(): void {
    this.painter = new Painter(this);
    for (const box of this.boxes) this.keep(box);
    for (const button of findAll<HTMLButtonElement>(this, "[data-action]")) {
      button.disabled = false;
      button.onclick = () => {
        if (this.dataset.state !== "running") this.act(button.dataset.action as string);
      };
    }
    store.watch((kind, id) => {
      if (kind === "freeze" && id === this.recordId) this.refresh();
    }, this.signal);
    this.refresh();
  }

  protected async refresh(): Promise<void> {
    const record = this.record;
    this.showFrozen(record !== null);
    if (record === null) {
      this.latestQuestion++;
      this.say("idle");
      return;
    }
    const pieces = await this.ask<Pieces | null>({ ...this.drawRequest, record }, () =>
      this.refresh(),
    );
    if (pieces) this.painter.paint(pieces);
    if (pieces === null) {
      this.showFrozen(false);
      this.say("error", "Your saved choice is damaged and cannot be read. Freeze one again.");
    }
  }

  /** Python's reply, or undefined if it failed or a newer question has taken its place. */
  protected async ask<Reply>(request: Request, retry: () => void): Promise<Reply | undefined> {
    const question = ++this.latestQuestion;
    this.say("running", widgetPython.isReady ? "" : "Waiting for Python…");
    try {
      const reply = await widgetPython.call<Reply>(request, { retry });
      if (question !== this.latestQuestion) return undefined;
      this.say("done");
      return reply;
    } catch (error) {
      if (question === this.latestQuestion) this.say("error", explain(error));
      return undefined;
    }
  }

  protected say(state: string, message = ""): void {
    this.dataset.state = state;
    find(this, ".lab-study-message").textContent = message;
  }

  protected showFrozen(frozen: boolean): void {
    for (const part of findAll(this, "[data-once-frozen]")) part.hidden = !frozen;
    for (const part of findAll(this, "[data-until-frozen]")) part.hidden = frozen;
  }

  /** Each box is an item of its own, so two tabs can write different parts of the memo. */
  private keep(box: HTMLTextAreaElement): void {
    const ownId = `${this.id}-${box.name}`;
    const restore = () => {
      const saved = store.load("words", ownId);
      const text = typeof saved === "string" ? saved : "";
      if (box.value !== text) box.value = text;
    };
    const save = () => store.save("words", ownId, box.value);
    if (box.value) save(); // typed before this script arrived
    restore();
    box.addEventListener("input", save);
    store.watch((kind, id) => kind === "words" && id === ownId && restore(), this.signal);
  }
}
