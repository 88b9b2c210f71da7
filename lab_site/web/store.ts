// The reader's saved work. Each item has a localStorage key of its own, so two tabs that save
// different things never overwrite each other.

import { notify } from "./notices";
import { storagePrefix } from "./site";
import { FORMAT_VERSION, type Item, writeWork } from "./work-file";

const CANNOT_SAVE = "This browser cannot save your work: its storage is blocked or full.";

/** `fromElsewhere`: the change came from another tab, an import or starting over. */
type Listener = (kind: string, id: string, fromElsewhere: boolean) => void;

const listeners = new Set<Listener>();
/** Items that the browser would not store. They last until the page closes. */
const unsaved = new Map<string, string>();

const keyOf = (kind: string, id: string) => `${storagePrefix}${kind}:${id}`;
const packed = (value: unknown) => JSON.stringify({ version: FORMAT_VERSION, value });

function partsOf(key: string): [kind: string, id: string] {
  const [kind = "", ...id] = key.slice(storagePrefix.length).split(":");
  return [kind, id.join(":")];
}

/** This site's keys, and no other's. */
function keys(): string[] {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix));
    return [...new Set([...stored, ...unsaved.keys()])].sort();
  } catch {
    return [...unsaved.keys()];
  }
}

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
  const item = packed(value);
  try {
    localStorage.setItem(key, item);
    unsaved.delete(key);
  } catch {
    if (!unsaved.size) offerExport();
    unsaved.set(key, item);
  }
  announce(key, false);
}

export function remove(kind: string, id: string, fromElsewhere = false): void {
  const key = keyOf(kind, id);
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so nothing was stored.
  }
  announce(key, fromElsewhere);
}

export function everything(): Item[] {
  return keys()
    .map(partsOf)
    .map(([kind, id]) => ({ kind, id, value: load(kind, id) }))
    .filter((item) => item.value !== undefined);
}

/** Stores every item, or else none of them and throws. */
export function saveAll(items: Item[]): void {
  const before: [key: string, stored: string | null][] = [];
  try {
    for (const { kind, id, value } of items) {
      const key = keyOf(kind, id);
      const stored = localStorage.getItem(key);
      localStorage.setItem(key, packed(value));
      before.push([key, stored]);
    }
  } catch {
    // Backwards, so that each state on the way has fitted before.
    for (const [key, stored] of before.reverse()) {
      if (stored === null) localStorage.removeItem(key);
      else localStorage.setItem(key, stored);
    }
    throw new Error(CANNOT_SAVE);
  }
  for (const [key] of before) {
    unsaved.delete(key);
    announce(key, true);
  }
}

export function removeAll(): void {
  for (const key of keys()) remove(...partsOf(key), true);
}

/** Calls `listener` after every change, here or in another tab, until `signal` aborts. */
export function watch(listener: Listener, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

/** It stays on offer after use, since the reader may work on. */
function offerExport(): void {
  const exportAll = () => {
    writeWork(everything());
    offerExport();
  };
  notify("storage", {
    text: `${CANNOT_SAVE} Export it before you leave this page.`,
    actions: { Export: exportAll, Close: () => undefined },
  });
}

function announce(key: string, fromElsewhere: boolean): void {
  for (const listener of listeners) listener(...partsOf(key), fromElsewhere);
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(storagePrefix)) announce(key, true);
});

// A page brought back by the Back button has missed those events, and would save over newer work.
let keysOnLeaving: string[] = [];
addEventListener("pagehide", () => {
  keysOnLeaving = keys();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const key of new Set([...keysOnLeaving, ...keys()])) announce(key, true);
});
