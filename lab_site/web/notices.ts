// Messages about the page as a whole, in a corner where they move nothing else.

import { make } from "./dom";

export interface Notice {
  text: string;
  /** From 0 to 1, or null while the amount is unknown. */
  progress?: number | null;
  /** Buttons, by label. Pressing one also closes the notice. */
  actions?: Record<string, () => void>;
}

const tray = make("div", { className: "lab-notices" });
const shown = new Map<string, HTMLElement>();

/** Shows a notice, in place of any earlier one on the same topic. */
export function notify(topic: string, { text, progress, actions = {} }: Notice): void {
  let notice = shown.get(topic);
  if (notice?.firstChild?.textContent !== text) {
    dismiss(topic);
    const role = progress === undefined ? "alert" : null;
    notice = make("div", { className: "lab-notice", role }, make("span", {}, text));
    if (progress !== undefined) notice.append(make("progress", { ariaLabel: text }));
    for (const [label, action] of Object.entries(actions)) {
      const onclick = () => {
        dismiss(topic);
        action();
      };
      notice.append(make("button", { type: "button", className: "lab-button", onclick }, label));
    }
    shown.set(topic, notice);
    tray.append(notice);
    if (!tray.isConnected) document.body.append(tray);
  }
  const bar = notice.querySelector("progress");
  if (bar && typeof progress === "number") bar.value = progress;
}

export function dismiss(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
