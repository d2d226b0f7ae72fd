// A card as plain text, for the exported log and for core's own export.
import type { CardView } from "./card";
import type { Badge, Row } from "./rows";

export const words = (...parts: (string | null)[]): string => parts.filter(Boolean).join(" ");
export const aside = (text: string): string => text && `(${text})`;

const badgeText = ({ who, text, small, isExplained }: Badge): string =>
  words(who, text, isExplained ? aside(small) : null);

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

/** The heading, then `body`, then what the card waits for. */
export function framed({ what, who, whom, stamps, prompts }: CardView, body: string[]): string[] {
  const heading = words(...stamps.map((stamp) => `[${stamp}]`), what, aside(words(who, whom && `→ ${whom}`)));
  const waits = [...(prompts?.asks.map(({ question }) => question) ?? []), prompts?.waitingFor ?? ""];
  return [heading, ...[...body, ...waits].filter(Boolean)];
}

/** A card with all its working. It knows only the view, so it hides what the card hides. */
export const cardLines = (card: CardView): string[] => framed(card, card.rows.map(rowText));
