// A cell's output. Whatever Python sends goes in as text or as a PNG, never as markup.

import { make } from "../dom";
import type { PythonEvent } from "../python/protocol";

const STREAMS = ["text", "warning"];

export class Output {
  constructor(readonly box: HTMLElement) {}

  /** Empties the box but holds its height until `finish`, so that the page does not jump. */
  begin(): void {
    this.box.style.minHeight = `${this.box.offsetHeight}px`;
    this.box.replaceChildren();
    this.box.dataset.origin = "live";
  }

  finish(): void {
    this.box.style.minHeight = "";
  }

  add(event: PythonEvent): void {
    const text = String(event.text);
    const className = `lab-out-${event.kind}`;
    const last = this.box.lastElementChild;
    if (event.kind === "figure") {
      const size = { width: Number(event.width), height: Number(event.height) };
      const src = `data:image/png;base64,${event.png}`;
      this.box.append(make("img", { className, src, alt: text, ...size }));
    } else if (STREAMS.includes(event.kind) && last?.className === className) {
      (last.lastChild as Text).appendData(text);
    } else {
      this.box.append(make("pre", { className, tabIndex: 0 }, text));
    }
  }

  setStale(isStale: boolean): void {
    this.box.toggleAttribute("data-stale", isStale);
  }
}
