// Plays an experiment: a list of settings for a widget, each held for a moment.

import type { Values } from "./controls";
import type { LabWidget } from "./widget";

export interface Frame {
  values: Values;
  /** Milliseconds. */
  hold: number;
  /** A step between two settings. Readers who prefer less motion skip these. */
  passing?: boolean;
}

const STILL_HOLD_MS = 1500;

export async function play(widget: LabWidget, frames: Frame[], signal: AbortSignal): Promise<void> {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const { values, hold, passing } of frames) {
    if (signal.aborted || !widget.isConnected || widget.dataset.state === "error") return;
    if (still && passing) continue;
    await widget.set(values);
    await new Promise((resolve) => setTimeout(resolve, still ? STILL_HOLD_MS : hold));
  }
}
