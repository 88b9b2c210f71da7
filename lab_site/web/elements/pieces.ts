// Paints the named pieces that Python draws, touching only those that changed.

import { findAll } from "../dom";

export type Pieces = Record<string, string>;

export class Painter {
  private readonly painted: Pieces = {};

  constructor(private readonly root: HTMLElement) {
    for (const type of ["pointerover", "focusin"]) {
      root.addEventListener(type, ({ target }) => this.light(target as Element));
    }
    root.addEventListener("focusout", () => this.light(null));
    root.addEventListener("pointerleave", () => this.light(document.activeElement));
  }

  /** The pieces as the build wrote them. */
  read(): Pieces {
    for (const place of findAll(this.root, "[data-piece]")) {
      this.painted[place.dataset.piece as string] = place.innerHTML;
    }
    for (const name of this.root.style) this.painted[name] = this.root.style.getPropertyValue(name);
    return { ...this.painted };
  }

  /** Pieces are markup from lab_py, which has escaped any text in them. */
  paint(pieces: Pieces): void {
    for (const [name, html] of Object.entries(pieces)) {
      if (this.painted[name] === html) continue;
      this.painted[name] = html;
      if (name.startsWith("--")) this.root.style.setProperty(name, html);
      else for (const place of findAll(this.root, `[data-piece="${name}"]`)) place.innerHTML = html;
    }
  }

  /** Pointing at something with `data-lights` fades every `data-part` that it does not list. */
  private light(target: Element | null): void {
    const source = target?.closest<HTMLElement>("[data-lights]");
    const lit = source && this.root.contains(source) && source.dataset.lights?.split(" ");
    for (const part of findAll(this.root, "[data-part]")) {
      part.toggleAttribute("data-faded", !!lit && !lit.includes(part.dataset.part as string));
    }
  }
}
