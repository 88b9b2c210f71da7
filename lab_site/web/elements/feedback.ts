// Paints a check's feedback. Everything in it goes in as text.

import { make } from "../dom";

/** As lab_py.page.grading.feedback.Feedback. */
export interface Feedback {
  kind: string;
  message: string;
  see?: string;
  note?: string;
  evidence?: Record<string, string>;
  error?: string;
  hint?: string;
  printed?: string;
}

export function feedbackCard(feedback: Feedback, link?: HTMLAnchorElement | null): HTMLElement {
  const { kind, message, note, evidence = {}, error, hint } = feedback;
  const verdict = make("strong", {}, kind === "passed" ? "Passed. " : "Not yet. ");
  const card = make(
    "div",
    { className: "lab-feedback" },
    make("p", {}, verdict, ...withCode(message)),
  );
  card.dataset.kind = kind;
  const rows = Object.entries({ ...evidence, ...(error && { Error: error }) }).flatMap(
    ([label, text]) => [make("dt", {}, label), make("dd", {}, make("pre", {}, text))],
  );
  if (note) rows[1]?.prepend(make("span", {}, note));
  if (rows.length) card.append(make("dl", {}, ...rows));
  if (hint) card.append(make("p", {}, ...withCode(hint)));
  if (link) card.append(make("p", {}, "Read again: ", link.cloneNode(true)));
  return card;
}

function withCode(text: string): (Node | string)[] {
  return text.split("`").map((part, at) => (at % 2 ? make("code", {}, part) : part));
}
