// Each line of a receipt as a row of the card, without what its reader may not know.
import { titleOf } from "../../referee/receipt";
import type * as lines from "../../rules/common/lines";
import { type Part, sum } from "../../rules/common/parts";
import type { Fact } from "../../rules/common/reveal";
import { plain, signed } from "../../text/numbers";
import { poolLabel } from "../../text/pools";
import { joinList, type Translate } from "../../text/translate";
import { factText } from "../lore/facts";
import { isRevealed, partsText, partText, sees } from "../viewer";
import { type Badge, badgeOf, goalBadge } from "./badges";
import { styleOf } from "./games";
import { showsNumbers, memberOf, nameOf, type Reader } from "./reader";
import { isBystander, isSecretLine, isTriggersAmount } from "./secrets";
import { sectionsOf } from "./sections";
import {
  comebackOf,
  firesText,
  isNote,
  isResisting,
  isUnseenDoing,
  modifiedText,
  readerAt,
  repeatsFall,
} from "./triggers";

export type { Badge };

export interface PipView {
  text: string;
  role: string;
  critical: boolean;
  tip: string;
}

export type Row =
  | { kind: "roll"; badges: Badge[]; whom: string | null; outcome: string; success: boolean }
  | {
      kind: "amount";
      label: string;
      who: string | null;
      pips: PipView[];
      extra: string;
      total: string;
      tip: string | null;
    }
  | { kind: "dealt"; tone: string; text: string; total: string; extra: string; tip: string | null }
  | { kind: "pool"; who: string; label: string; before: string; after: string }
  | { kind: "text"; text: string; offer: { type: string; who: string; label: string } | null; look?: Look };

/** A sentence that stands out: what has fired, what is said, or a turn of events. */
export type Look = "fires" | "speech" | "event";

const LOOKS: Partial<Record<lines.NoteLine["key"], Look>> = {
  says: "speech",
  summoned: "event",
  summonedByTrap: "event",
  transforms: "event",
};

const textRow = (text: string): Row => ({ kind: "text", text, offer: null });

/** The word stands beside the target's name, where a bare "success" would read as the target's own. */
function outcomeWord(line: lines.RollLine): lines.RollOutcome {
  const { outcome, first, second, whom, success } = line;
  if (isResisting(line)) return success ? "resisted" : "affected";
  if (outcome === "miss" && second && first.mark !== "autoFailure") return "evaded";
  return outcome === "success" && first.label === "magic" && (second ?? whom) ? "affected" : outcome;
}

function rollRow(reader: Reader, line: lines.RollLine): Row {
  const { t, isGM } = reader.viewer;
  if (!isGM && isSecretLine(reader.receipt, line))
    return textRow(t("Card.rolledInSecret", { who: nameOf(reader, line.first.who) }));
  const badges = [badgeOf(reader, line.first)];
  if (line.second) badges.push(badgeOf(reader, line.second));
  else if (line.goal !== undefined) badges.push(goalBadge(t, line.goal));
  return {
    kind: "roll",
    badges,
    whom: line.whom ? nameOf(reader, line.whom) : null,
    outcome: t(`Outcome.${outcomeWord(line)}`),
    success: line.success !== isResisting(line),
  };
}

function pipView({ viewer: { t } }: Reader, { sides, face, read, adds, role, critical }: lines.Pip): PipView {
  const digits = role === "extra" && adds !== read ? `${read}→${adds}` : String(read);
  const text = read === 0 ? t("Card.voidPip", { face: String(face).padStart(2, "0") }) : digits;
  return { text, role, critical, tip: t("Card.pip", { sides, face, adds }) };
}

function amountTip(t: Translate, { pips, parts, critical, cap, level }: lines.AmountLine): string {
  const texts: string[] = [];
  if (level !== undefined) texts.push(t("Card.level", { level }));
  if (pips.length > 0) texts.push(t("Card.faces", { faces: pips.map(({ face }) => face).join(" · ") }));
  texts.push(...parts.map((part) => partText(t, part)));
  if (critical) texts.push(partsText(t, critical));
  if (critical && cap !== undefined) texts.push(t("Card.cap", { cap }));
  return joinList(t, texts);
}

/** What stands beside the dice. A first die that reads 0 voids it all. */
function termsText(t: Translate, { pips, parts, critical }: lines.AmountLine): string {
  if (pips[0]?.read === 0) return "";
  const terms: string[] = [];
  if (critical && pips.some(({ role }) => role === "bonus")) terms.push(t("Card.critical", { value: sum(critical) }));
  if (parts.length > 0) terms.push(signed(sum(parts)));
  return terms.join(" ");
}

function amountRow(reader: Reader, line: lines.AmountLine): Row | null {
  const { t } = reader.viewer;
  const style = styleOf(reader.receipt);
  const open = showsNumbers(reader, line.who);
  if (!open && style.secretAmounts.includes(line.label)) return null;
  // A modifier or a pool would be read from it.
  if (!open && line.label === "change") return null;
  // A condition's numbers are its own, and tell nothing of whoever has it.
  const showsTerms = open || line.label === "condition";
  const showsDice = showsTerms || (style.alwaysShowsDice && !(line.cause && isTriggersAmount(line.label)));
  return {
    kind: "amount",
    label: line.name ?? t(`Amount.${line.label}`),
    who: titleOf(reader.receipt)?.who === line.who ? null : nameOf(reader, line.who),
    pips: showsDice ? line.pips.map((pip) => pipView(reader, pip)) : [],
    extra: showsTerms ? termsText(t, line) : "",
    total: plain(line.total),
    tip: open ? amountTip(t, line) : null,
  };
}

/** As a table writes it: 10 − 装甲点13 → 0. */
function dealtTerms(t: Translate, parts: readonly Part[], total: number): string {
  const termText = ({ label, name, value }: Part): string =>
    t("Card.term", { sign: value < 0 ? "−" : "+", label: name || t(`Part.${label}`), value: Math.abs(value) });
  const shown = parts.filter(({ label }) => label !== "floor" || total > 0);
  const terms = shown.map((part, i) => (i === 0 ? plain(part.value) : termText(part))).join(" ");
  return total === 0 ? t("Card.stopped", { terms }) : terms;
}

function dealtRow(reader: Reader, { label, who, parts, total, verdicts = [] }: lines.DealtLine): Row {
  const { t } = reader.viewer;
  const terms = showsNumbers(reader, who) && parts.length > 1 ? [dealtTerms(t, parts, total)] : [];
  return {
    kind: "dealt",
    tone: label,
    text: t(`Dealt.${label}`, { who: nameOf(reader, who) }),
    total: plain(total),
    extra: joinList(t, [...terms, ...verdicts.map((each) => t(`Card.verdict.${each}`))]),
    tip: null,
  };
}

/** Those of a note's list whom the reader may know of. */
export const listedNames = (reader: Reader, { listed = [] }: lines.NoteLine): string[] =>
  listed.filter((id) => !isUnmentionable(reader, id)).map((id) => nameOf(reader, id));

/** C9: what the GM has taken back leaves the cards that told it. */
function factRow(reader: Reader, { who, key }: lines.NoteLine, fact: Fact): Row | null {
  const { viewer, receipt } = reader;
  const monster = memberOf(reader, who);
  const isKnown = monster && sees(viewer, monster) && isRevealed(viewer, monster, fact.aspect);
  if (!isKnown && !viewer.isGM) return null;
  return textRow(viewer.t(`Note.${key}`, { text: factText(viewer.t, receipt.game, fact) }));
}

function noteRow(reader: Reader, line: lines.NoteLine): Row | null {
  if (line.fact) return factRow(reader, line, line.fact);
  const { key, who, whom, listed, gmOnly, offer } = line;
  const { t, isGM } = reader.viewer;
  const names = listedNames(reader, line).join(" → ");
  if ((gmOnly && !isGM) || (listed && !names) || isUnseenDoing(reader, line)) return null;
  const data = styleOf(reader.receipt).noteData?.(reader, line) ?? line.data;
  const people = { names, who: nameOf(reader, who), whom: nameOf(reader, whom) };
  const status = line.status && { status: t(`Status.${line.status}`) };
  const text = t(`Note.${key}`, { ...data, ...people, ...status, modifier: modifiedText(reader, line) });
  if (LOOKS[key]) return { kind: "text", text, offer: null, look: LOOKS[key] };
  if (!isGM || !offer || !who) return textRow(text);
  return { kind: "text", text, offer: { type: offer, who, label: t(`Offer.${offer}`) } };
}

/** What a trigger has done to a pool: by how much, or only which way. */
export function shiftText(reader: Reader, { who, pool, before, after }: lines.PoolLine): string {
  const { t } = reader.viewer;
  const what = poolLabel(t, reader.receipt.game, pool);
  if (showsNumbers(reader, who)) return `${what} ${signed(after - before)}`;
  return t(after < before ? "Lasting.down" : "Lasting.up", { what });
}

function poolRow(reader: Reader, line: lines.PoolLine): Row | null {
  const { who, pool, before, after, cause } = line;
  const { t } = reader.viewer;
  if (!showsNumbers(reader, who)) {
    if (cause?.does !== "pool") return null;
    return textRow(t("Card.outcomeText", { who: nameOf(reader, who), text: shiftText(reader, line) }));
  }
  const label = poolLabel(t, reader.receipt.game, pool);
  return { kind: "pool", who: nameOf(reader, who), label, before: plain(before), after: plain(after) };
}

function statusRow(reader: Reader, line: lines.StatusLine): Row {
  const { who, status, name, on, rounds = 0 } = line;
  const { t } = reader.viewer;
  const comeback = comebackOf(reader.receipt, line);
  if (comeback) return textRow(t("Card.outcomeText", { who: nameOf(reader, who), text: t(`Card.${comeback}`) }));
  const data = { who: nameOf(reader, who), status: name ?? t(`Status.${status}`), rounds };
  if (!on) return textRow(t("StatusChange.off", data));
  return textRow(t(rounds ? `StatusChange.timed.${reader.receipt.game}` : "StatusChange.on", data));
}

/** Not even as "someone", since the reader must not learn that this fighter is there. */
export function isUnmentionable(reader: Reader, id: string | undefined): boolean {
  const member = memberOf(reader, id);
  return member !== undefined && !sees(reader.viewer, member) && isBystander(reader.receipt, member.id);
}

/** Whom a line is about. For a roll, that is whoever it is against. */
export const subjectOf = (line: lines.Line): string | undefined =>
  line.type === "roll" ? (line.second?.who ?? line.whom ?? line.first.who) : line.who;

/** Null if the line has no row for this reader. */
export function rowOf(reader: Reader, line: lines.Line): Row | null {
  if (isNote(line, "fires")) return { kind: "text", text: firesText(reader, line), offer: null, look: "fires" };
  if (isUnmentionable(reader, subjectOf(line))) return null;
  switch (line.type) {
    case "title":
      return null;
    case "roll":
      return rollRow(reader, line);
    case "amount":
      return amountRow(reader, line);
    case "dealt":
      return dealtRow(reader, line);
    case "note":
      return noteRow(reader, line);
    case "pool":
      return poolRow(reader, line);
    case "status":
      return repeatsFall(reader.receipt, line) ? null : statusRow(reader, line);
  }
}

/** A line of the receipt, with the row that a reader has of it. */
export interface Shown {
  line: lines.Line;
  row: Row;
}

export function shownLines(reader: Reader): Shown[] {
  const all = reader.receipt.lines.flatMap((line) => {
    const row = rowOf(readerAt(reader, line), line);
    return row ? { line, row } : [];
  });
  return sectionsOf(all).flatMap(({ opener, shown }) => (opener ? [opener, ...shown] : shown));
}

/** How many extra rolls a critical has earned, of those that the reader sees. */
export const chainLinksOf = (row: Row): number =>
  row.kind === "amount" ? row.pips.filter(({ role }) => role === "extra").length : 0;
