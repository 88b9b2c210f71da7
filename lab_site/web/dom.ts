// Small helpers that every element uses.

export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/** A part that the build always writes. */
export function find<Part extends Element = HTMLElement>(root: ParentNode, selector: string): Part {
  const part = root.querySelector<Part>(selector);
  if (!part) throw new Error(`The page has no ${selector}`);
  return part;
}

export function findAll<Part extends Element = HTMLElement>(root: ParentNode, selector: string) {
  return [...root.querySelectorAll<Part>(selector)];
}

/** Hands the reader a file made in the page. */
export function download(name: string, content: string | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The base of our elements. The build writes their HTML; `setUp` brings it to life. */
export abstract class LabElement extends HTMLElement {
  private readonly leaving = new AbortController();
  private isSetUp = false;

  protected abstract setUp(): void;

  /** Aborted when the element leaves the page, as it does under instant navigation. */
  get signal(): AbortSignal {
    return this.leaving.signal;
  }

  connectedCallback(): void {
    if (this.isSetUp) return;
    this.isSetUp = true;
    // Material's shortcuts would otherwise fire from our buttons: "n" leaves the page.
    this.addEventListener("keydown", (event) => event.stopPropagation());
    this.setUp();
  }

  disconnectedCallback(): void {
    queueMicrotask(() => this.isConnected || this.leaving.abort());
  }
}
