// What is known of a chat line before anything is loaded. The chat hook has to answer at once.

/** Each character keeps its place, so a position in the result is one in the text too. */
export function narrowed(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC")).replace(/[a-z]+/g, (word) => word.toUpperCase());
}

const DICE = /^S?\s*[-−ー+*/×÷()\dUCRF]*(?:[\d)][DBRUT]|D[\d(])/;
const WORDS = /^S?\s*(?::|CHOICE|C[-−ー+(\d]|CC|K\d|(?:X|×|REP|REPEAT)\d)/;
const LABEL = /\{[^{}]*\}/;

/** Core's own commands, which it knows only in half width. In kana mode the slash key gives `・`. */
const WHISPER = /^[/・](?:W|WHISPER)(?:\s+GM)?(?=\s)/;
const OTHER_CORE = /^\/(?:R|ROLL|PR|GMR|GMROLL|BR|BLINDROLL|SR|SELFROLL|OOC|IC|EM|EMOTE|ME)(?=\s)/;

/** The start of a line such as `／ｗ GM hello`, which core would post for all to read. Empty for any other line. */
export function wideCoreCommand(line: string): string {
  const typed = line.trimStart();
  const [found = ""] = WHISPER.exec(narrowed(typed)) ?? OTHER_CORE.exec(narrowed(typed)) ?? [];
  const start = typed.slice(0, found.length);
  return /[！-～・]/.test(start) ? start : "";
}

/** False for nearly all talk. Whatever passes is read in earnest, and may still turn out to be talk. */
export function mayBeCommand(line: string): boolean {
  const text = narrowed(line.trim());
  return [DICE, WORDS, LABEL].some((pattern) => pattern.test(text)) || wideCoreCommand(line) !== "";
}

/** Tables put what a character says in these brackets. On v14 the line is in a paragraph. */
export const SPEECH = /^(?:<p>)?\s*[「『｢]/;
