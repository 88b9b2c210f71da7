// Reads a typed number and compares it with the values and margins that the build worked out.

/** See `_number_field` in lab_site/blocks/quiz.py. */
export interface Marking {
  right: number;
  /** Foreseen wrong answers: how the author wrote each, and its value. */
  wrong: [string, number][];
  margins: number[];
  exact: number;
  fewestDecimals: number;
}

export interface Verdict {
  /** "idle": there is nothing to mark yet. */
  state: "passed" | "failed" | "idle";
  message?: string;
  /** The options whose feedback to show. */
  options?: string[];
}

interface Typed {
  value: number;
  /** Infinite for a fraction, which is exact. */
  decimals: number;
}

const DECIMAL = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)`;
const NUMBER = new RegExp(String.raw`^(${DECIMAL})\s*(?:/\s*(${DECIMAL})|(%))?$`);

function readNumber(text: string): Typed | undefined {
  const plain = text.normalize("NFKC").trim().replace(/,/g, ".").replace(/−/g, "-");
  const [, above, below, percent] = NUMBER.exec(plain.replace(/[⁄÷]/, "/")) ?? [];
  const value = Number(above) / Number(below ?? (percent ? 100 : 1));
  if (!Number.isFinite(value)) return undefined;
  const decimals = (above?.split(".")[1]?.length ?? 0) + (percent ? 2 : 0);
  return { value, decimals: below ? Infinity : decimals };
}

export function markNumber(text: string, marking: Marking): Verdict {
  const { right, wrong, margins, exact, fewestDecimals } = marking;
  const roundsTo = (typed: Typed, value: number) =>
    Math.abs(typed.value - value) <= (margins[typed.decimals] ?? exact);
  const matches = (typed: Typed | undefined, value: number) =>
    !!typed &&
    roundsTo(typed.decimals < fewestDecimals ? { ...typed, decimals: Infinity } : typed, value);

  const typed = readNumber(text);
  if (!typed) return { state: "idle", message: "Type one number, such as 3/8, 0.38 or 38%." };
  if (matches(typed, right)) return { state: "passed" };
  const foreseen = wrong.find(([, value]) => matches(typed, value));
  if (foreseen) return { state: "failed", options: [foreseen[0]] };
  if (matches(readNumber(`${text}%`), right)) {
    return { state: "idle", message: "If that is a percentage, add the % sign." };
  }
  if (typed.decimals > 0 && !Number.isInteger(right) && roundsTo(typed, right)) {
    return { state: "idle", message: `Close. Give at least ${fewestDecimals} decimals.` };
  }
  const lastDigitIsOff =
    typed.decimals >= fewestDecimals && roundsTo({ ...typed, decimals: typed.decimals - 1 }, right);
  const advice = "Write down what you are counting, then work it out again.";
  return { state: "failed", message: lastDigitIsOff ? "Check your last digit." : advice };
}

export function markChoices(boxes: HTMLInputElement[]): Verdict {
  if (!boxes.some((box) => box.checked)) return { state: "idle", message: "Choose an answer." };
  const wrong = boxes.filter((box) => box.checked && !("right" in box.dataset));
  if (wrong.length) return { state: "failed", options: wrong.map((box) => box.value) };
  const missed = boxes.find((box) => !box.checked && "right" in box.dataset);
  if (!missed) return { state: "passed" };
  const message = "What you chose is right, but there is more.";
  return { state: "failed", message, options: [missed.value] };
}
