// What a widget looks like in each state: from the build where it can be, else from Python.

import { widgetPython } from "../python/interpreter";
import type { Values } from "./controls";
import type { Pieces } from "./pieces";

const TOO_SLOW_TO_DRAW_AHEAD_MS = 60; // a reader's next move would have to wait this long
const REHEARSAL_STEPS = 40;
const REHEARSAL_MS = 1000;

/** The states drawn at build time. See `build` in lab_py/page/widgets. */
export interface Patches {
  opening: Values;
  unplaced: Pieces;
  controls: string[];
  pieces: string[];
  texts: string[];
  states: Record<string, number[]>;
}

export class States {
  /** Python's latest answer. The next one lists only what differs from it. */
  private latest?: { values: Values; pieces: Pieces };
  /** Python's answers since the last move of a control that is not prebuilt. */
  private readonly drawn = new Map<string, Pieces>();

  constructor(
    private readonly name: string,
    private readonly patches: Patches,
    private readonly openingPieces: Pieces,
  ) {}

  get hasAskedPython(): boolean {
    return !!this.latest;
  }

  /** The pieces for `values`, if they can be had at once. */
  known(values: Values): Pieces | undefined {
    const { opening, pieces, texts, states } = this.patches;
    const key = this.keyOf(values);
    const built = this.sameScene(values, opening) && states[key];
    if (built) {
      const patch = pieces.map((name, index) => [name, texts[built[index] as number]]);
      return { ...this.openingPieces, ...Object.fromEntries(patch) };
    }
    return this.sameScene(values, this.latest?.values) ? this.drawn.get(key) : undefined;
  }

  async draw(values: Values, retry?: () => void): Promise<void> {
    const earlier = this.latest;
    const request = { op: "widget.update", name: this.name, values, since: earlier?.values };
    const pieces = { ...earlier?.pieces, ...(await widgetPython.call<Pieces>(request, { retry })) };
    if (!this.sameScene(values, this.latest?.values)) this.drawn.clear();
    this.drawn.set(this.keyOf(values), pieces);
    this.latest = { values, pieces };
  }

  /** Draws every setting of the prebuilt controls, so that dragging one never waits for Python. */
  async drawAhead(current: () => Values): Promise<void> {
    const scene = current();
    for (const key of Object.keys(this.patches.states)) {
      if (!widgetPython.isReady || !this.sameScene(scene, current())) return;
      const settings = this.patches.controls.map((name, index) => [name, key.split("|")[index]]);
      const values = { ...scene, ...Object.fromEntries(settings) };
      const start = performance.now();
      if (!this.known(values)) await this.draw(values);
      if (performance.now() - start > TOO_SLOW_TO_DRAW_AHEAD_MS) return;
    }
  }

  /** Has Python draw unseen states while `isIdle`, so that the reader's first moves are quick. */
  async rehearse(isIdle: () => boolean): Promise<void> {
    const end = performance.now() + REHEARSAL_MS;
    for (let step = 0; step < REHEARSAL_STEPS && performance.now() < end && isIdle(); step++) {
      await widgetPython.call({ op: "widget.rehearse", name: this.name, step });
    }
  }

  private keyOf(values: Values): string {
    return this.patches.controls.map((name) => values[name]).join("|");
  }

  /** Whether two states differ only in prebuilt controls. */
  private sameScene(a: Values, b?: Values): boolean {
    const agrees = (name: string) => this.patches.controls.includes(name) || a[name] === b?.[name];
    return !!b && Object.keys(a).every(agrees);
  }
}
