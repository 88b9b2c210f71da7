// What the build tells the page about itself, in the attribute of the script that loads us.

import type { Manifest } from "./python/protocol";

interface Settings {
  worker: string;
  manifest: Manifest;
  /** Whether the page that loaded us has code to run. */
  hasCells: boolean;
}

const pageScript = () => document.querySelector<HTMLScriptElement>("script[data-lab]");
const script = pageScript() as HTMLScriptElement;
const ownVersion = versionOf(script);

export const settings: Settings = JSON.parse(script.dataset.lab as string);
export const assets = new URL(".", import.meta.url).href;
export const siteRoot = new URL("..", assets);

/** All of one owner's Pages sites share an origin, so stored names start with the site's path. */
export const storagePrefix = `lab:${siteRoot.pathname}:`;

/** The reader has asked the browser to save data, so nothing large downloads unasked. */
export const savingData = Boolean(
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData,
);

/** Whether instant navigation has brought in a page that was built with other scripts or Python. */
export function pageIsFromAnotherBuild(): boolean {
  const current = pageScript();
  return !!current && versionOf(current) !== ownVersion;
}

function versionOf({ src, dataset }: HTMLScriptElement): string {
  const { worker, manifest }: Settings = JSON.parse(dataset.lab as string);
  return JSON.stringify([src.split("/").at(-1), worker, manifest]);
}
