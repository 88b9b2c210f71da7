// What to tell a reader when one of the site's scripts does not arrive.

import { notify } from "./notices";
import { assets, settings } from "./site";

/** Whether a newer version of the site has replaced the files that this tab knows. */
export async function siteHasChanged(): Promise<boolean> {
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(3000) } as const;
  const response = await fetch(assets + settings.worker, options).catch(() => undefined);
  return response?.status === 404;
}

/** Chromium remembers a failed `import()`, so only a reload can try it again. */
export function offerReload(): undefined {
  notify("script-fault", {
    text: "Part of this page could not be loaded. Check your connection, then reload. Your saved work stays.",
    actions: { Reload: () => location.reload() },
  });
}
