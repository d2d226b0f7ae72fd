// A card as plain text, for the exported log and for core's own export.
import type { CardView } from "./card";
import type { Badge, Row } from "./rows";

export const words = (...parts: (string | null)[]): string => parts.filter(Boolean).join(" ");
export const aside = (text: string): string => text && `(${text})`;

const badgeText = ({ who, label, big, small, mark }: Badge): string => words(who, label, big, aside(small), mark);

function rowText(row: Row): string {
  switch (row.kind) {
    case "roll":
      return words(row.badges.map(badgeText).join(" / "), "→", row.outcome, aside(row.whom ?? ""));
    case "amount":
      return words(row.who, row.label, row.total, aside(words(row.pips.map(({ text }) => text).join(", "), row.extra)));
    case "dealt":
      return words(row.text, row.total, aside(row.extra));
    case "pool":
      return words(row.who, row.label, row.before, "→", row.after);
    case "text":
      return row.text;
  }
}

/** A card as lines of plain text, its heading first. It knows only the view, so it hides what the card hides. */
export function cardLines({ what, who, whom, stamps, rows, prompts }: CardView): string[] {
  const heading = words(...stamps.map((stamp) => `[${stamp}]`), what, aside(words(who, whom && `→ ${whom}`)));
  const waits = [...(prompts?.asks.map(({ question }) => question) ?? []), prompts?.waitingFor ?? ""];
  return [heading, ...[...rows.map(rowText), ...waits].filter(Boolean)];
}
