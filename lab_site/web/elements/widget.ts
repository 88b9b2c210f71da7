// <lab-widget>: shows any widget. Controls go to Python, and pieces come back.

import { find, findAll, LabElement } from "../dom";
import { cellPython, explain, widgetPython } from "../python/interpreter";
import { savingData } from "../site";
import * as store from "../store";
import { Controls, type Values } from "./controls";
import { Painter } from "./pieces";
import { play } from "./playback";
import { type Patches, States } from "./states";

const AT_REST_MS = 400;

/** Fires "lab-change" when a new state is on show. */
export class LabWidget extends LabElement {
  private controls!: Controls;
  private painter!: Painter;
  private states!: States;
  /** Challenges are earned by the reader's own hand, not by a link or a played experiment. */
  private byHand = false;
  private restTimer?: ReturnType<typeof setTimeout>;
  private announceTimer?: ReturnType<typeof setTimeout>;
  private asking?: Promise<void>;
  private drawingAhead = Promise.resolve();
  private playing?: AbortController;
  private readonly path = location.pathname;

  get values(): Values {
    return this.controls.read();
  }

  /** Moves the controls, and resolves once Python has answered. */
  set(values: Values): Promise<void> {
    this.byHand = false;
    this.controls.write(values);
    return this.refresh();
  }

  protected setUp(): void {
    this.controls = new Controls(this);
    this.painter = new Painter(this);
    const patches: Patches = JSON.parse(this.dataset.patches as string);
    const openingPieces = { ...this.painter.read(), ...patches.unplaced };
    this.states = new States(this.dataset.name as string, patches, openingPieces);
    this.addEventListener("submit", (event) => event.preventDefault());
    this.addEventListener("input", () => {
      this.playing?.abort();
      this.byHand = true;
      this.toggleAttribute("data-used", true);
      this.refresh();
    });
    document.addEventListener("click", (event) => this.obey(event), { signal: this.signal });
    store.watch((kind) => kind === "challenge" && this.showChallenges(), this.signal);
    this.showChallenges();

    this.controls.write(this.remembered());
    if (Object.entries(this.values).some(([name, value]) => value !== patches.opening[name])) {
      this.refresh();
    }
    if ("live" in this.dataset && !savingData) {
      const warmUp = () => this.warmUp();
      for (const type of ["pointerdown", "focusin"])
        this.addEventListener(type, warmUp, { once: true });
      cellPython.atLeisure().then(warmUp);
    }
  }

  /** Has Python import this widget and draw it, before the reader needs it. */
  private async warmUp(): Promise<void> {
    if (this.states.hasAskedPython || !this.isConnected) return;
    widgetPython.start(true);
    await this.ask();
    const isIdle = () =>
      this.isConnected && widgetPython.isReady && !this.hasAttribute("data-used");
    await this.states.rehearse(isIdle).catch(() => undefined); // a real move would report it
  }

  private remembered(): Values {
    if (this.dataset.remember === "url") {
      return Object.fromEntries(new URLSearchParams(location.search));
    }
    return (this.dataset.remember === "store" && (store.load("widget", this.id) as Values)) || {};
  }

  private async refresh(): Promise<void> {
    const values = this.values;
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => this.rest(values), AT_REST_MS);
    if (this.dataset.remember === "store" && this.byHand) store.save("widget", this.id, values);
    if (this.showIfKnown()) return;
    this.setState("running", widgetPython.isReady ? "Working…" : "Waiting for Python…");
    await this.ask();
  }

  /** One question at a time. Replies that the controls have since left behind are not shown. */
  private ask(): Promise<void> {
    this.asking ??= this.askUntilCurrent();
    return this.asking;
  }

  private async askUntilCurrent(): Promise<void> {
    try {
      do {
        await this.states.draw(this.values, () => this.refresh());
      } while (this.dataset.state === "running" && !this.showIfKnown());
    } catch (error) {
      if (this.dataset.state === "running") this.setState("error", explain(error));
    } finally {
      this.asking = undefined;
    }
  }

  private showIfKnown(): boolean {
    const pieces = this.states.known(this.values);
    if (!pieces) return false;
    this.painter.paint(pieces);
    this.setState("done", "");
    this.announce(pieces.summary ?? "");
    const earned = this.byHand ? (pieces.earned?.split(" ") ?? []) : [];
    for (const id of earned)
      if (id && !store.load("challenge", id)) store.save("challenge", id, true);
    this.dispatchEvent(new Event("lab-change", { bubbles: true }));
    return true;
  }

  private setState(state: string, message: string): void {
    if (this.dataset.state === state && !message) return;
    this.dataset.state = state;
    find(this, ".lab-waiting").textContent = message;
  }

  private announce(summary: string): void {
    clearTimeout(this.announceTimer);
    this.announceTimer = setTimeout(() => {
      find(this, ".lab-summary").innerHTML = summary;
    }, AT_REST_MS);
  }

  private async rest(values: Values): Promise<void> {
    this.remember(values);
    await this.asking;
    // A failure here shows when the reader reaches that state.
    this.drawingAhead = this.drawingAhead
      .then(() => this.states.drawAhead(() => this.values))
      .catch(() => undefined);
  }

  /** Only at rest: Safari limits how often a page may change its address. */
  private remember(values: Values): void {
    // Under instant navigation, the address changes before the page does.
    if (this.dataset.remember !== "url" || location.pathname !== this.path) return;
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(values)) url.searchParams.set(name, value);
    history.replaceState(history.state, "", url);
  }

  private showChallenges(): void {
    const challenges = findAll(this, "[data-challenge]");
    const earned = challenges.filter((item) =>
      item.toggleAttribute("data-earned", !!store.load("challenge", item.dataset.challenge ?? "")),
    );
    for (const count of findAll(this, "[data-earned-count]")) {
      if (count.textContent !== String(earned.length)) count.textContent = String(earned.length);
    }
  }

  /** A button with `data-play` walks the controls through a list of settings. */
  private obey({ target }: MouseEvent): void {
    const button = (target as Element).closest<HTMLElement>("[data-play]");
    if (!button || (button.dataset.for ?? button.closest("lab-widget")?.id) !== this.id) return;
    this.playing?.abort();
    this.playing = new AbortController();
    if (!this.contains(button)) this.scrollIntoView({ block: "start" });
    play(this, JSON.parse(button.dataset.play as string), this.playing.signal);
  }
}
