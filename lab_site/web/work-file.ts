// Saved work as a file. docs/manual/saved-work.md describes the format.

import { download } from "./dom";

export interface Item {
  kind: string;
  id: string;
  value: unknown;
}

export const FORMAT_VERSION = 1;
const FORMAT = "threshold-lab-work";
/** Twice what a browser lets one site store. */
const LARGEST_FILE_MB = 20;
const KIND = /^[a-z][a-z0-9-]*$/;
/** For some kinds, the field that must hold text. Other values are checked where they are used. */
const TEXT_FIELDS = new Map(Object.entries({ edit: "code", pass: "code", prediction: "choice" }));

export function writeWork(items: Item[]): void {
  const exported = new Date().toISOString();
  const work = { format: FORMAT, version: FORMAT_VERSION, exported, items };
  const text = `${JSON.stringify(work, null, 2)}\n`;
  download(`my-work-${exported.slice(0, 10)}.json`, text, "application/json");
}

/** Every item in the file. If any part of it is unsound, throws an Error that says why. */
export async function readWork(file: File): Promise<Item[]> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(`This file is over ${LARGEST_FILE_MB} MB, too large to be saved work.`);
  }
  const work = await new Response(file).json().catch(() => {
    throw new Error("This file is damaged, or is not saved work: it cannot be read as JSON.");
  });
  if (work?.format !== FORMAT) throw new Error("This file is not saved work from this course.");
  if (Number.isInteger(work.version) && work.version > FORMAT_VERSION) {
    throw new Error(
      `This file is from a newer version of the course: its format is ${work.version}, and this ` +
        `site reads ${FORMAT_VERSION}.`,
    );
  }
  if (work.version !== FORMAT_VERSION || !Array.isArray(work.items)) {
    throw new Error("This file is damaged: its version or its list of items is missing.");
  }
  const unsound = work.items.findIndex((item: unknown) => !isItem(item));
  if (unsound >= 0) throw new Error(`This file is damaged: item ${unsound + 1} is incomplete.`);
  return work.items;
}

function isItem(item: unknown): boolean {
  const { kind, id, value } = Object(item);
  if (typeof kind !== "string" || !KIND.test(kind) || typeof id !== "string" || !id) return false;
  const field = TEXT_FIELDS.get(kind);
  return field ? typeof value?.[field] === "string" : value !== undefined;
}
