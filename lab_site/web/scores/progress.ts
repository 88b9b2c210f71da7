// A progress bar with a Cancel button, shown while one job runs.

import { find } from "../dom";

export type Report = (done: number) => void;

export class Progress {
  private current?: AbortController;

  constructor(private readonly box: HTMLElement) {
    find(box, "[data-action=cancel]").onclick = () => this.cancel();
  }

  cancel(): void {
    this.current?.abort();
  }

  /** Runs `work` in place of any earlier job. Gives nothing if it was cancelled. */
  async show<Result>(
    label: string,
    work: (signal: AbortSignal, report: Report) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    const job = new AbortController();
    const [bar, opener] = [find<HTMLProgressElement>(this.box, "progress"), document.activeElement];
    const finish = () => {
      if (this.current !== job) return;
      this.current = undefined;
      if (this.box.contains(document.activeElement)) (opener as HTMLElement).focus();
      this.box.hidden = true;
    };
    this.current = job;
    this.box.hidden = false;
    bar.removeAttribute("value");
    find(this.box, "span").textContent = bar.ariaLabel = label;
    job.signal.onabort = finish;
    try {
      return await work(job.signal, (done) => {
        if (this.current === job) bar.value = done;
      });
    } catch (error) {
      if (!job.signal.aborted) throw error;
    } finally {
      finish();
    }
  }
}
