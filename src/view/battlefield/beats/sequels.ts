// What triggers add to a result, in the order in which it is acted out.
import type { Line } from "../../../rules/common/lines";
import { isBearersOwn } from "../../../rules/common/triggers/doings";
import { isSeen, nameOf, type Reader } from "../../cards/reader";
import { type Shown, shownLines } from "../../cards/rows";
import { type Section, sectionsOf } from "../../cards/sections";
import { firedName, isNote, readerAt } from "../../cards/triggers";
import type { Sequel } from "./beat";
import type { Featured } from "./contest";
import { impactsOf } from "./impacts";

/** The strip has only the action's own rolls. */
const NOT_FEATURED: Featured = { own: undefined, answer: undefined, isSpread: false };

/** What the used item does to its targets is the blow itself. */
export const isSequel = ({ line: { cause } }: Shown): boolean =>
  cause !== undefined && (cause.announced === true || isBearersOwn(cause));

/** Those others whom the card has wounded before the bearer's drain. */
function drainedBy(reader: Reader, bearer: string, lines: Line[]): string[] {
  const all = reader.receipt.lines;
  const drain = lines.findLast(({ cause }) => cause?.does === "drain");
  const before = drain ? all.slice(0, all.indexOf(drain)) : [];
  const wounded = before.flatMap((line) => (line.type === "dealt" && line.label === "damage" ? line.who : []));
  return [...new Set(wounded)].filter((id) => id !== bearer && isSeen(reader, id));
}

function sequelOf(whole: Reader, { opener, shown }: Section): Sequel | null {
  const lines = shown.map(({ line }) => line);
  const [first] = lines;
  if (!first?.cause) return null;
  const reader = readerAt(whole, first);
  const { bearer } = first.cause;
  const isBearerSeen = isSeen(reader, bearer);
  const said = lines.flatMap((line) => (isNote(line, "says") ? String(line.data?.text) : []));
  return {
    bearer: isBearerSeen ? bearer : null,
    who: opener && isBearerSeen ? nameOf(reader, bearer) : null,
    name: opener && (firedName(reader, opener.line) ?? reader.viewer.t("Card.unexplained")),
    speech: said.join("\n") || null,
    drained: drainedBy(reader, bearer, lines),
    summoned: lines.flatMap((line) =>
      line.type === "note" && line.cause?.does === "summon" ? (line.listed ?? []) : [],
    ),
    transforms: lines.some((line) => isNote(line, "transforms")),
    impacts: impactsOf(reader, shown, NOT_FEATURED, { targets: [], asked: [] }),
  };
}

/** The name of what has fired may be old news, so sections are found on the whole card. */
export function sequelsOf(reader: Reader, news: readonly Shown[]): Sequel[] {
  const due = new Set(news.filter(isSequel).map(({ line }) => line));
  if (due.size === 0) return [];
  return sectionsOf(shownLines(reader)).flatMap(
    ({ opener, shown }) => sequelOf(reader, { opener, shown: shown.filter(({ line }) => due.has(line)) }) ?? [],
  );
}
