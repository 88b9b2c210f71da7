// The reader's saved work. Each item has a localStorage key of its own, so two tabs that save
// different things never overwrite each other.

import { notify } from "./notices";
import { storagePrefix } from "./site";

export const FORMAT_VERSION = 1;

/** `fromElsewhere`: another tab made the change. */
type Listener = (kind: string, id: string, fromElsewhere: boolean) => void;

const listeners = new Set<Listener>();
/** Items that the browser would not store. They last until the page closes. */
const unsaved = new Map<string, string>();

const keyOf = (kind: string, id: string) => `${storagePrefix}${kind}:${id}`;

/** The saved value, of no promised shape: check it before use. */
export function load(kind: string, id: string): unknown {
  try {
    const key = keyOf(kind, id);
    const item = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
    return item?.version === FORMAT_VERSION ? item.value : undefined;
  } catch {
    return undefined;
  }
}

export function save(kind: string, id: string, value: unknown): void {
  const key = keyOf(kind, id);
  const item = JSON.stringify({ version: FORMAT_VERSION, value });
  try {
    localStorage.setItem(key, item);
    unsaved.delete(key);
  } catch {
    if (!unsaved.size) {
      notify("storage", {
        text: "This browser cannot save your work: its storage is blocked or full.",
        actions: { Close: () => undefined },
      });
    }
    unsaved.set(key, item);
  }
  announce(key, false);
}

export function remove(kind: string, id: string): void {
  const key = keyOf(kind, id);
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so nothing was stored.
  }
  announce(key, false);
}

/** Calls `listener` after every change, here or in another tab, until `signal` aborts. */
export function watch(listener: Listener, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

function announce(key: string, fromElsewhere: boolean): void {
  const [kind = "", ...id] = key.slice(storagePrefix.length).split(":");
  for (const listener of listeners) listener(kind, id.join(":"), fromElsewhere);
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(storagePrefix)) announce(key, true);
});
