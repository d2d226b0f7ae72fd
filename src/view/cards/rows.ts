// Each line of a receipt as a row of the card, without what its reader may not know.
import { titleOf } from "../../referee/receipt";
import type * as lines from "../../rules/common/lines";
import { sum } from "../../rules/common/parts";
import { plain, signed } from "../../text/numbers";
import { poolLabel } from "../../text/pools";
import { joinList, type Translate } from "../../text/translate";
import { partsText, partText, sees } from "../viewer";
import { styleOf } from "./games";
import { showsNumbers, memberOf, nameOf, type Reader } from "./reader";
import { isBystander, isSecretCall } from "./secrets";

export interface Badge {
  who: string;
  label: string;
  big: string;
  small: string;
  mark: string | null;
  tip: string | null;
}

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
  | { kind: "text"; text: string; offer: { type: string; who: string; label: string } | null };

/** How the die and the roller's own numbers came to the result. */
function workingOf(t: Translate, { mode, sides, face, digit, parts }: lines.Throw): string {
  const base = sum(parts);
  if (digit !== undefined)
    return t(base < 1 ? "Card.digitZeroOnly" : "Card.digitAgainst", { face, target: plain(base) });
  return mode === "add" ? `${face} ${signed(base)}` : `d${sides} ≤ ${plain(base)}`;
}

/** A monster shows its die, but never its total or target. */
function badge(reader: Reader, roll: lines.Throw): Badge {
  const { t } = reader.viewer;
  const die = String(roll.digit === undefined ? roll.face : roll.digit % 10);
  const labels = {
    who: nameOf(reader, roll.who),
    label: roll.name ? t("Roll.oppose.own", { name: roll.name }) : t(`Roll.${roll.label}`, { name: "" }),
    mark: roll.mark && t(`Mark.${roll.mark}`),
  };
  if (!showsNumbers(reader, roll.who)) return { ...labels, big: die, small: t("Card.dieOnly"), tip: null };
  const big = roll.mode === "add" ? plain(roll.face + sum(roll.parts)) : die;
  return { ...labels, big, small: workingOf(t, roll), tip: partsText(t, roll.parts) };
}

const goalBadge = (t: Translate, goal: number): Badge => ({
  who: "",
  label: t("Card.goal"),
  big: plain(goal),
  small: "",
  mark: null,
  tip: null,
});

const textRow = (text: string): Row => ({ kind: "text", text, offer: null });

function rollRow(reader: Reader, line: lines.RollLine): Row {
  const { t, isGM } = reader.viewer;
  if (!isGM && isSecretCall(reader.receipt))
    return textRow(t("Card.rolledInSecret", { who: nameOf(reader, line.first.who) }));
  const badges = [badge(reader, line.first)];
  if (line.second) badges.push(badge(reader, line.second));
  else if (line.goal !== undefined) badges.push(goalBadge(t, line.goal));
  return {
    kind: "roll",
    badges,
    whom: line.whom ? nameOf(reader, line.whom) : null,
    outcome: t(`Outcome.${line.outcome}`),
    success: line.success,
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
  // A condition's numbers are its own, and tell nothing of whoever has it.
  const showsTerms = open || line.label === "condition";
  const showsDice = showsTerms || style.alwaysShowsDice;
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

function dealtRow(reader: Reader, { label, who, parts, total }: lines.DealtLine): Row {
  const { t } = reader.viewer;
  const explains = showsNumbers(reader, who) && parts.length > 1;
  return {
    kind: "dealt",
    tone: label,
    text: t(`Dealt.${label}`, { who: nameOf(reader, who) }),
    total: plain(total),
    extra: explains ? parts.map((part, i) => (i === 0 ? plain(part.value) : partText(t, part))).join(" · ") : "",
    tip: null,
  };
}

function noteRow(reader: Reader, { key, who, whom, data, gmOnly, offer }: lines.NoteLine): Row | null {
  const { t, isGM } = reader.viewer;
  if (gmOnly && !isGM) return null;
  const text = t(`Note.${key}`, { ...data, who: nameOf(reader, who), whom: nameOf(reader, whom) });
  if (!isGM || !offer || !who) return textRow(text);
  return { kind: "text", text, offer: { type: offer, who, label: t(`Offer.${offer}`) } };
}

function poolRow(reader: Reader, { who, pool, before, after }: lines.PoolLine): Row | null {
  if (!showsNumbers(reader, who)) return null;
  const label = poolLabel(reader.viewer.t, reader.receipt.game, pool);
  return { kind: "pool", who: nameOf(reader, who), label, before: plain(before), after: plain(after) };
}

function statusRow(reader: Reader, { who, status, name, on, rounds = 0 }: lines.StatusLine): Row {
  const { t } = reader.viewer;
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
      return statusRow(reader, line);
  }
}
