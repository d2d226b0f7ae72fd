// Makes a line that is only talk ready to be posted.
import { fillLabels, type Lookup, replaceLabels } from "./references";
import { narrowed, wideCoreCommand } from "./typing";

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

/** `typed` is the line as core has it, which may be HTML. */
export function withCoreCommandNarrowed(typed: string, line: string): string {
  const wide = wideCoreCommand(line);
  return wide ? typed.replace(wide, wide.normalize("NFKC").replace("・", "/")) : typed;
}

/** Whether a palette's line can be said. One that looks like any command may have been meant to be private. */
export const isSpeech = (line: string): boolean =>
  !/^(?:[/:]|S:|[!-~]*\d)/.test(narrowed(line)) && !wideCoreCommand(line);
