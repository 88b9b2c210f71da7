// A place for one file: its picker, its progress bar, and the menus that say how it is read.

import { find, make } from "../dom";
import { Progress } from "./progress";
import type { Source } from "./session";

export class Slot {
  readonly progress: Progress;
  private readonly reading: HTMLElement;
  private shown?: { source: Source; html: string };

  constructor(
    readonly root: HTMLElement,
    onFile: (file: File) => void,
    onSettings: (source: Source) => void,
  ) {
    this.progress = new Progress(find(root, ".lab-task"));
    this.reading = find(root, ".lab-reading");
    const picker = find<HTMLInputElement>(root, "[type=file]");
    find(root, "[data-action=pick]").onclick = () => picker.click();
    picker.onchange = () => {
      if (picker.files?.[0]) onFile(picker.files[0]);
      picker.value = ""; // so that picking the same file again, once mended, is a change
    };
    this.reading.onchange = ({ target }) => {
      if (!this.shown) return;
      const { dataset, value } = target as HTMLSelectElement;
      const settings = { ...this.shown.source.settings, [dataset.setting as string]: value };
      for (const stale of DEPENDENT[dataset.setting as string] ?? []) delete settings[stale];
      onSettings({ ...this.shown.source, settings });
    };
  }

  /** `html` is from lab_py, which has escaped the file's own text. */
  show(source: Source, html: string): void {
    const { setting } = (document.activeElement as HTMLElement).dataset;
    const hadFocus = this.reading.contains(document.activeElement);
    this.shown = { source, html };
    this.reading.innerHTML = html;
    if (hadFocus) this.reading.querySelector<HTMLElement>(`[data-setting=${setting}]`)?.focus();
  }

  /** Puts the menus back as they were, with a message if there is one. */
  revert(problem?: string): void {
    if (this.shown) this.show(this.shown.source, this.shown.html);
    else this.reading.replaceChildren();
    if (problem)
      this.reading.prepend(make("p", { className: "lab-problem", role: "alert" }, problem));
  }
}

/** An answer about one column or sheet does not carry over to another. */
const DEPENDENT: Record<string, string[]> = {
  sheet: ["label", "score", "positive", "decimal"],
  label: ["positive"],
  score: ["decimal"],
};
