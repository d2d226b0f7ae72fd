// A card in a few lines of plain text, to paste into another chat or into a session's notes.
import { joinList, type Translate } from "../../text/translate";
import type { BriefCard, LeadLine } from "./brief";
import type { Outcome } from "./outcomes";
import { aside, framed, words } from "./text";

function outcomeText(t: Translate, { who, verdict, amounts, tags, rolls, pools }: Outcome): string {
  const results = [verdict?.text ?? "", ...amounts.map(({ text }) => text), ...tags].filter(Boolean);
  const facts = joinList(t, [...rolls, ...pools]);
  const text = results.length > 0 ? words(joinList(t, results), aside(facts)) : facts;
  return who ? t("Card.outcomeText", { who, text }) : text;
}

function leadText(t: Translate, line: LeadLine): string {
  if (line.kind === "outcome") return outcomeText(t, line);
  return line.kind === "pending" ? words(line.label, line.total) : line.text;
}

/** It knows only the view, so it hides what the card hides. */
export function briefText(t: Translate, card: BriefCard): string {
  const body = card.lead.map((line) => (line.nested ? "  " : "") + leadText(t, line));
  return framed(card, body).join("\n");
}
