// A widget's form controls, read and set as text, and the plots that drag them.

import { findAll } from "../dom";

export type Values = Record<string, string>;
type Field = HTMLInputElement | HTMLSelectElement;

export class Controls {
  constructor(private readonly root: HTMLElement) {
    root.addEventListener("input", () => this.echo());
    root.addEventListener("pointerdown", (event) => this.drag(event));
  }

  private get fields(): Field[] {
    return findAll<Field>(this.root, "[data-control] [name]");
  }

  read(): Values {
    const values: Values = {};
    for (const field of this.fields) {
      const checked = "checked" in field && field.checked;
      if (field.type === "checkbox") values[field.name] = checked ? "on" : "off";
      else if (field.type !== "radio" || checked) values[field.name] = field.value;
    }
    return values;
  }

  /** The browser keeps each value within its control's range, so any text is safe to pass. */
  write(values: Values): void {
    for (const field of this.fields) {
      const value = values[field.name];
      if (typeof value !== "string") continue;
      if (field instanceof HTMLSelectElement) {
        if ([...field.options].some((option) => option.value === value)) field.value = value;
      } else if (field.type === "checkbox") field.checked = value === "on";
      else if (field.type === "radio") field.checked ||= field.value === value;
      else if (field.type !== "range" || Number.isFinite(Number.parseFloat(value))) {
        field.value = value;
      }
    }
    this.echo();
  }

  private slider(name: string | undefined): HTMLInputElement {
    return this.fields.find((field) => field.name === name) as HTMLInputElement;
  }

  private echo(): void {
    for (const echo of findAll(this.root, "[data-echo]")) {
      const { echo: name, decimals, unit } = echo.dataset;
      const text = this.slider(name).valueAsNumber.toFixed(Number(decimals)) + unit;
      if (echo.textContent !== text) echo.textContent = text;
    }
  }

  /** An area with `data-drag` spans its slider's range from edge to edge. */
  private drag(press: PointerEvent): void {
    const area = (press.target as Element).closest<HTMLElement>("[data-drag]");
    if (!area || press.button !== 0) return;
    const slider = this.slider(area.dataset.drag);
    const { left, width } = area.getBoundingClientRect();
    const [low, high] = [Number(slider.min), Number(slider.max)];
    const follow = ({ clientX }: PointerEvent) => {
      const before = slider.value;
      slider.valueAsNumber = low + ((high - low) * (clientX - left)) / width;
      if (slider.value !== before) slider.dispatchEvent(new Event("input", { bubbles: true }));
    };
    // A finger may be about to scroll, in which case the browser cancels the pointer.
    if (press.pointerType !== "touch") follow(press);
    area.setPointerCapture(press.pointerId);
    area.onpointermove = (move) => {
      const sideways =
        Math.abs(move.clientX - press.clientX) > Math.abs(move.clientY - press.clientY);
      if (press.pointerType === "touch" && !sideways) return;
      area.onpointermove = follow;
      follow(move);
    };
    area.onpointerup = (release) => {
      follow(release);
      slider.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    };
    area.onlostpointercapture = () => {
      area.onpointermove = area.onpointerup = null;
    };
  }
}
