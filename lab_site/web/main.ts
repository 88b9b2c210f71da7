// The script on every page that has a block. It starts Python first, then wakes the elements.

import { LabCell } from "./elements/cell";
import { LabWidget } from "./elements/widget";
import { offerReload } from "./loading";
import { cellPython } from "./python/interpreter";
import { pageIsFromAnotherBuild, savingData, settings } from "./site";

type Loader = () => Promise<CustomElementConstructor>;

/** The others are separate downloads, fetched by the pages that have them. */
const ELEMENTS: Record<string, Loader> = {
  "lab-capstone": async () => (await import("./elements/capstone")).LabCapstone,
  "lab-cell": async () => LabCell,
  "lab-exercise": async () => (await import("./elements/exercise")).LabExercise,
  "lab-progress": async () => (await import("./elements/progress")).LabProgress,
  "lab-quiz": async () => (await import("./elements/quiz")).LabQuiz,
  "lab-step": async () => (await import("./elements/step")).LabStep,
  "lab-freeze": async () => (await import("./elements/freeze")).LabFreeze,
  "lab-memo": async () => (await import("./elements/memo")).LabMemo,
  "lab-scores": async () => (await import("./scores/element")).LabScores,
  "lab-widget": async () => LabWidget,
  "lab-work": async () => (await import("./elements/work")).LabWork,
};

function defineElements(): void {
  for (const [name, load] of Object.entries(ELEMENTS)) {
    if (customElements.get(name) || !document.querySelector(name)) continue;
    const define = (element: CustomElementConstructor) =>
      customElements.get(name) ?? customElements.define(name, element);
    load().then(define, offerReload);
  }
}

function wake(): void {
  defineElements();
  // Material publishes each page that instant navigation swaps in.
  (window as { document$?: { subscribe(listener: () => void): void } }).document$?.subscribe(() =>
    pageIsFromAnotherBuild() ? location.reload() : defineElements(),
  );
}

if (settings.hasCells && !savingData) cellPython.start();
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", wake);
else wake();
