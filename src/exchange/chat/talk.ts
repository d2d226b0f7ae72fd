// Fills in the labels of a line that is only talk.
import { fillLabels, type Lookup, replaceLabels } from "./references";

/** Foundry's links and inline rolls end in a caption, as in `@UUID[…]{HP}`. */
const CAPTION = /(\]\{[^{}]*\})/;

/** What has no value stays as it was typed. Core takes the line as HTML, so each value goes through `escape`. */
export function withLabelsFilled(talk: string, lookup: Lookup, escape: (value: string) => string): string {
  const valueOf = (label: string, whole: string): string => {
    const filled = lookup(label) === undefined ? null : fillLabels(whole, lookup);
    return filled && "text" in filled ? escape(filled.text) : whole;
  };
  const parts = talk.split(CAPTION).map((part, index) => (index % 2 ? part : replaceLabels(part, valueOf)));
  return parts.join("");
}
