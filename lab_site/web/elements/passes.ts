// The record of an exercise that has passed.

import * as store from "../store";

export const PASS = "pass";

export interface Pass {
  /** The code that last passed, which may have been edited since. */
  code: string;
  /** What that code printed. */
  printed: string;
}

export function savedPass(id: string): Pass | undefined {
  const pass = store.load(PASS, id) as Partial<Pass> | undefined;
  if (typeof pass?.code !== "string") return undefined;
  return { code: pass.code, printed: String(pass.printed ?? "") };
}
