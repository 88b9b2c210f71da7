// What the build tells the page about itself, in the attribute of the script that loads us.

import type { Manifest } from "./python/protocol";

interface Settings {
  worker: string;
  manifest: Manifest;
  /** Whether the page that loaded us has code to run. */
  hasCells: boolean;
}

const script = document.querySelector("script[data-lab]") as HTMLScriptElement;

export const settings: Settings = JSON.parse(script.dataset.lab as string);
export const assets = new URL(".", import.meta.url).href;
export const siteRoot = new URL("..", assets);

/** All of one owner's Pages sites share an origin, so stored names start with the site's path. */
export const storagePrefix = `lab:${siteRoot.pathname}:`;

/** The reader has asked the browser to save data, so nothing large downloads unasked. */
export const savingData = Boolean(
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData,
);
