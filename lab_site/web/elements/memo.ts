// <lab-memo>: the frozen decision and the reader's own words, as a file to hand in.

import { download } from "../dom";
import { StudyElement } from "./study";

export class LabMemo extends StudyElement {
  protected readonly drawRequest = { op: "study.memo" };

  protected get recordId(): string {
    return this.dataset.freeze as string;
  }

  protected async act(): Promise<void> {
    const request = { op: "study.memo_text", record: this.record, words: this.words };
    const text = await this.ask<string>(request, () => this.act());
    if (!text) return;
    download("decision-memo.txt", text, "text/plain;charset=utf-8");
    this.say("done", "Downloaded as decision-memo.txt.");
  }
}
