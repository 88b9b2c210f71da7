// The files that Python holds. Cancel ends its worker, so they are kept here too, in memory only,
// and read again before the next question.

import { type CallOptions, widgetPython } from "../python/interpreter";
import type { Request } from "../python/protocol";

export interface Source {
  name: string;
  /** The sample has none. */
  data?: Uint8Array;
  settings: Record<string, string>;
  /** For a second file, the threshold to judge. */
  frozen?: string;
}

export interface Reading {
  reading: string;
  /** Missing when the file left a question open, or could not be read. */
  results?: string | null;
}

export class Session {
  private first?: Source;
  private second?: Source;
  private heldInGeneration?: number;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly id: string) {}

  readFirst(source: Source, options: CallOptions): Promise<Reading> {
    return this.inTurn(async () => {
      this.heldInGeneration = undefined;
      const reply = await this.send(source, options);
      this.first = reply.results ? source : undefined;
      this.second = undefined;
      this.heldInGeneration = widgetPython.generation;
      return reply;
    });
  }

  readSecond(source: Source, options: CallOptions): Promise<Reading> {
    return this.inTurn(async () => {
      await this.restore();
      const reply = await this.send(source, options);
      this.second = source;
      return reply;
    });
  }

  /** Gives nothing if no file is loaded when its turn comes. */
  ask<Reply>(request: () => Request, options?: CallOptions): Promise<Reply | undefined> {
    return this.inTurn(async () => {
      if (!this.first) return undefined;
      await this.restore();
      return widgetPython.call<Reply>(request(), options);
    });
  }

  /** One at a time, so that no question falls between the two files being read again. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }

  private async restore(): Promise<void> {
    widgetPython.start();
    if (this.heldInGeneration === widgetPython.generation) return;
    for (const source of [this.first, this.second]) if (source) await this.send(source);
    this.heldInGeneration = widgetPython.generation;
  }

  private send({ data, ...source }: Source, options: CallOptions = {}): Promise<Reading> {
    const which = source.frozen ? { op: "scores.read_second" } : { op: "scores.read", id: this.id };
    return widgetPython.call({ ...which, ...source }, { ...options, data });
  }
}
