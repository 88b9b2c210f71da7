// The code of a cell or an exercise: its editor, its saved copy, Reset and Copy.

import { find, type LabElement, make } from "../dom";
import { offerReload } from "../loading";
import { cellPython } from "../python/interpreter";
import * as store from "../store";
import type { Editor } from "./editor";

const KIND = "edit";
const COMPLETION_PATIENCE_MS = 400;

interface Edit {
  code: string;
  /** The author's code at the time of the edit. */
  starter: string;
}

/** Until the editor comes the code looks the same, and a touch or Tab fetches it at once. */
const pythonFirst = new Promise((resolve) => {
  cellPython.firstReady.then(() => setTimeout(resolve, 100));
  setTimeout(resolve, 1000);
});

export class Code {
  readonly starter: string;
  text: string;
  onChange = () => {};
  private readonly box: HTMLElement;
  private readonly resetButton: HTMLElement;
  private editor?: Editor;
  private newStarterNotice?: HTMLElement;
  private errorLine: number | null = null;
  private beforeReset?: string;

  constructor(
    private readonly owner: LabElement,
    private readonly onRun: () => void,
  ) {
    this.box = find(owner, ".lab-code");
    this.text = this.starter = find(this.box, "code").textContent.replace(/\n$/, "");
    this.resetButton = find(owner, "[data-action=reset]");
    this.resetButton.onclick = () => this.resetOrUndo();
    const copyButton = find(owner, "[data-action=copy]");
    copyButton.onclick = () => this.copy(copyButton);

    this.show(this.saved()?.code ?? this.starter);
    this.mentionNewStarter();
    store.watch((kind, id, fromElsewhere) => {
      if (kind !== KIND || id !== owner.id) return;
      if (fromElsewhere) {
        this.show(this.saved()?.code ?? this.starter);
        this.offerUndo(undefined);
      }
      this.mentionNewStarter();
    }, owner.signal);

    const nearView = new IntersectionObserver(
      (entries) =>
        entries.some((entry) => entry.isIntersecting) && pythonFirst.then(() => this.openEditor()),
      { rootMargin: "400px" },
    );
    nearView.observe(this.box);
    this.box.tabIndex = 0; // the theme takes the focus stop off any listing that does not scroll
    this.box.addEventListener("focusin", () => this.openEditor());
    owner.signal.addEventListener("abort", () => {
      nearView.disconnect();
      this.editor?.view.destroy();
    });
  }

  markError(line: number | null): void {
    this.errorLine = line;
    this.editor?.markError(line);
  }

  private saved(): Edit | undefined {
    const edit = store.load(KIND, this.owner.id) as Edit | undefined;
    return typeof edit?.code === "string" ? edit : undefined;
  }

  /** The author has changed the code since the reader edited it. The reader's stays. */
  private mentionNewStarter(): void {
    if ([this.text, this.saved()?.starter ?? this.starter].includes(this.starter)) {
      if (this.newStarterNotice?.contains(document.activeElement)) this.resetButton.focus();
      this.newStarterNotice?.remove();
      this.newStarterNotice = undefined;
    } else if (!this.newStarterNotice) {
      const button = (label: string, onclick: () => void) =>
        make("button", { type: "button", className: "lab-button", onclick }, label);
      const keep = () =>
        store.save(KIND, this.owner.id, { code: this.text, starter: this.starter });
      this.newStarterNotice = make(
        "div",
        { className: "lab-new-version" },
        make("span", {}, "There is a new version of this code. Yours has been kept."),
        button("Use the new version", () => this.resetOrUndo()),
        button("Keep mine", keep),
      );
      this.box.before(this.newStarterNotice);
    }
  }

  private async openEditor(): Promise<void> {
    if (this.editor) return;
    const module = await import("./editor").catch(offerReload); // the code can still be run
    if (!module || this.editor) return;
    this.editor = new module.Editor({
      code: this.text,
      label: "Python code. Control and Enter runs it.",
      onEdit: (code) => this.edited(code),
      onRun: this.onRun,
      attributesOf: (owner) => this.attributesOf(owner),
    });
    const hadFocus = this.box.contains(document.activeElement);
    this.box.replaceChildren(this.editor.view.dom);
    this.editor.markError(this.errorLine);
    if (hadFocus) this.editor.view.focus();
    this.box.removeAttribute("tabindex");
  }

  private attributesOf(owner: string): Promise<string[]> {
    const names = cellPython.call<string[]>({ op: "cell.complete", source: this.text, owner });
    const patience = new Promise<string[]>((resolve) =>
      setTimeout(resolve, COMPLETION_PATIENCE_MS, []),
    );
    return Promise.race([names.catch(() => []), patience]);
  }

  private show(code: string): void {
    if (code === this.text) return;
    this.text = code;
    if (this.editor) this.editor.show(code);
    else find(this.box, "code").textContent = `${code}\n`;
    this.onChange();
  }

  private edited(code: string): void {
    this.text = code;
    this.offerUndo(undefined);
    if (code === this.starter) store.remove(KIND, this.owner.id);
    else store.save(KIND, this.owner.id, { code, starter: this.saved()?.starter ?? this.starter });
    this.onChange();
  }

  private resetOrUndo(): void {
    const [previous, next] = [this.text, this.beforeReset ?? this.starter];
    if (previous === next) return;
    this.show(next);
    this.edited(next);
    if (next === this.starter) this.offerUndo(previous);
  }

  private offerUndo(code: string | undefined): void {
    this.beforeReset = code;
    this.resetButton.textContent = code === undefined ? "Reset" : "Undo reset";
  }

  private async copy(button: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(find(this.box, ".cm-content, code"));
      button.textContent = "Selected"; // plain http has no clipboard, so the reader copies
    }
    setTimeout(() => {
      button.textContent = "Copy";
    }, 1500);
  }
}
