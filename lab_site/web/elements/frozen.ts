// The reader's frozen choice and every later run, as saved work. Each run is an item of its own,
// written once, so neither a second tab nor an import can take one off the record.

import * as store from "../store";

export const RECORD_KINDS = ["freeze", "run"];

/** Everything saved for this freeze, unchecked. lab_py.page.study.record makes sense of it. */
export function loadRecord(freezeId: string): unknown[] {
  return store
    .everything()
    .filter(({ kind, id }) => RECORD_KINDS.includes(kind) && id.split(":")[0] === freezeId)
    .map(({ value }) => value);
}

/** Adds a run after all the others, even if the clock has been put back. */
export function addRun(freezeId: string, run: object): void {
  const times = loadRecord(freezeId).map((saved) => Object(saved).time);
  const time = Math.max(Date.now(), ...times.filter(Number.isSafeInteger).map((t) => t + 1));
  store.save("run", `${freezeId}:${time}`, { ...run, time });
  if (!store.load("freeze", freezeId)) store.save("freeze", freezeId, { ...run, time });
}
