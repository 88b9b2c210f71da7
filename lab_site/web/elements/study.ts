// What the wine study's last two steps share: both show what Python makes of the frozen record,
// and both keep what the reader types.

import { find, findAll, LabElement } from "../dom";
import { explain, widgetPython } from "../python/interpreter";
import type { Request } from "../python/protocol";
import * as store from "../store";
import { loadRecord, RECORD_KINDS } from "./frozen";
import { Painter, type Pieces } from "./pieces";

export abstract class StudyElement extends LabElement {
  private painter!: Painter;
  private blankPieces!: Pieces;
  private latestDrawing = 0;

  /** The id that the frozen record is saved under. */
  protected abstract get recordId(): string;
  /** Asks for this element's pieces. Python answers null if the record is unsound. */
  protected abstract get drawRequest(): Request;
  /** A button with `data-action` was pressed. */
  protected abstract act(action: string): Promise<void>;

  protected get record(): unknown[] {
    return loadRecord(this.recordId);
  }

  protected get words(): Record<string, string> {
    return Object.fromEntries(this.boxes.map((box) => [box.name, box.value]));
  }

  private get boxes(): HTMLTextAreaElement[] {
    return findAll<HTMLTextAreaElement>(this, "textarea");
  }

  protected setUp(): void {
    this.painter = new Painter(this);
    this.blankPieces = this.painter.read();
    for (const box of this.boxes) this.keep(box);
    for (const button of findAll<HTMLButtonElement>(this, "[data-action]")) {
      button.disabled = false;
      button.onclick = () => {
        if (this.dataset.state !== "running") this.act(button.dataset.action as string);
      };
    }
    // An import announces every item, so the drawing waits for the last.
    let drawing: ReturnType<typeof setTimeout>;
    store.watch((kind) => {
      if (!RECORD_KINDS.includes(kind)) return;
      clearTimeout(drawing);
      drawing = setTimeout(() => this.refresh());
    }, this.signal);
    this.refresh();
  }

  private async refresh(): Promise<void> {
    const [record, drawing] = [this.record, ++this.latestDrawing];
    if (!record.length) {
      this.showFrozen(false);
      return this.say("idle");
    }
    this.showFrozen(true);
    const request = { ...this.drawRequest, record };
    const pieces = await this.ask<Pieces | null>(request, () => this.refresh());
    if (drawing !== this.latestDrawing) return;
    if (pieces) {
      this.painter.paint(pieces);
      this.say("done");
    } else if (pieces === null) {
      this.showFrozen(false);
      this.say("error", "Your saved choice is damaged and cannot be read. Freeze one again.");
    }
  }

  /** Python's reply, or undefined if it failed. The caller says when the work is done. */
  protected async ask<Reply>(request: Request, retry: () => void): Promise<Reply | undefined> {
    this.say("running", widgetPython.isReady ? "" : "Waiting for Python…");
    try {
      return await widgetPython.call<Reply>(request, { retry });
    } catch (error) {
      this.say("error", explain(error));
      return undefined;
    }
  }

  protected say(state: string, message = ""): void {
    this.dataset.state = state;
    find(this, ".lab-study-message").textContent = message;
  }

  protected showFrozen(frozen: boolean): void {
    this.toggleAttribute("data-frozen", frozen);
    if (!frozen) this.painter.paint(this.blankPieces);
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
