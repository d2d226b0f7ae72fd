// What came of an action, in one line for each fighter. It is made from rows, so it hides what they hide.
import { titleOf } from "../../referee/receipt";
import type * as lines from "../../rules/common/lines";
import { sumOf } from "../../rules/common/parts";
import { plain } from "../../text/numbers";
import { isCalledOn } from "./called";
import { styleOf } from "./games";
import { memberOf, nameOf, type Reader } from "./reader";
import { type Row, shiftText, type Shown, subjectOf } from "./rows";
import { comebackOf, modifiedText } from "./triggers";

export interface Outcome {
  kind: "outcome";
  /** Null for the actor's own roll, since the heading has the name. */
  who: string | null;
  verdict: { text: string; success: boolean } | null;
  /** Conditions that began or ended, and the like. */
  tags: string[];
  /** `label` is what a screen reader says before the total, and `text` is the amount in words. */
  amounts: { tone: string; label: string; total: string; text: string }[];
  rolls: string[];
  /** The first and the last value of each pool that has changed. */
  pools: string[];
}

type RollRow = Extract<Row, { kind: "roll" }>;

/** Amounts that a `dealt` or a status line goes on to tell. The others say what has caused the damage. */
const TOLD_ELSEWHERE: readonly lines.AmountLine["label"][] = ["damage", "healing", "armour", "stun"];

function rollText({ viewer: { t } }: Reader, { badges }: RollRow): string {
  const [first = "", second] = badges.map(({ text }) => text);
  return second ? t("Card.against", { first, second }) : first;
}

const isActorsOwn = ({ receipt }: Reader, id: string, own: Shown[]): boolean =>
  titleOf(receipt)?.who === id && own.some(({ line }) => !line.cause);

/** The action's roll against a fighter gives the verdict. So does the fighter's own, unless damage has come of it. */
function rollsOf(reader: Reader, id: string, own: Shown[]): Pick<Outcome, "verdict" | "rolls"> {
  const { t } = reader.viewer;
  const isDealtTo = own.some(({ row }) => row.kind === "dealt");
  const isActing = isActorsOwn(reader, id, own) || isCalledOn(reader.receipt, own[0]?.line);
  let verdict: Outcome["verdict"] = null;
  const rolls: string[] = [];
  for (const { line, row } of own) {
    if (line.type === "amount" && row.kind === "amount" && !TOLD_ELSEWHERE.includes(line.label))
      rolls.push(t("Card.rolled", { label: row.label, total: row.total }));
    if (line.type !== "roll" || row.kind !== "roll") continue;
    const isOwnRoll = !line.second && !line.whom;
    // A monster's survival check needs no words beside the condition that it leaves.
    const isRoutine = line.first.label === "survival" && !memberOf(reader, id)?.pc;
    if (!verdict && (!isOwnRoll || !isDealtTo || isActing)) {
      verdict = { text: row.outcome, success: row.success };
      rolls.push(rollText(reader, row));
    } else if (!isRoutine) rolls.push(`${rollText(reader, row)} ${row.outcome}`);
  }
  return { verdict, rolls };
}

function statusTag({ receipt, viewer: { t } }: Reader, line: lines.StatusLine): string {
  const comeback = comebackOf(receipt, line);
  if (comeback) return t(`Card.${comeback}`);
  const status = line.name ?? t(`Status.${line.status}`);
  if (!line.on) return t("Card.endedStatus", { status });
  return line.rounds ? t(`Card.timedStatus.${receipt.game}`, { status, rounds: line.rounds }) : status;
}

function tagsOf(reader: Reader, line: lines.Line): string[] {
  const { t } = reader.viewer;
  switch (line.type) {
    case "note": {
      if (line.modifier) return [modifiedText(reader, line)];
      if (line.key === "gets") return [t("Card.gets", line.data)];
      const key = styleOf(reader.receipt).noteTags?.[line.key];
      return key ? [t(key)] : [];
    }
    case "status":
      return [statusTag(reader, line)];
    case "dealt":
      if (line.cause?.does === "drain") return [t("Card.drained")];
      return line.verdicts?.map((verdict) => t(`Card.verdict.${verdict}`)) ?? [];
    case "pool":
      return line.cause?.does === "pool" ? [shiftText(reader, line)] : [];
    default:
      return [];
  }
}

/** How much of the damage an item's triggers have added to that of its own blow. */
function addedDamage({ viewer: { t } }: Reader, own: Shown[]): string[] {
  const blows = own.flatMap(({ line }) => (line.type === "dealt" && line.label === "damage" ? line : []));
  const added = blows.filter(({ cause }) => cause);
  if (added.length === 0 || added.length === blows.length) return [];
  return [t("Card.added", { total: sumOf(added.map(({ total }) => total)) })];
}

function amountsOf({ viewer: { t } }: Reader, who: string, own: Shown[]): Outcome["amounts"] {
  const totals = new Map<lines.DealtLine["label"], number>();
  for (const { line } of own)
    if (line.type === "dealt") totals.set(line.label, (totals.get(line.label) ?? 0) + line.total);
  return [...totals].map(([tone, total]) => ({
    tone,
    label: t(`Dealt.${tone}`, { who }),
    total: plain(total),
    text: t(`Card.dealt.${tone}`, { total }),
  }));
}

function poolsOf(own: Shown[]): string[] {
  const pools = new Map<string, { before: string; after: string }>();
  for (const { row } of own)
    if (row.kind === "pool") pools.set(row.label, { before: (pools.get(row.label) ?? row).before, after: row.after });
  return [...pools].map(([label, { before, after }]) => `${label} ${before} → ${after}`);
}

/** The fighter on whose line this belongs, if it is not a sentence of its own. */
export const ownerOf = (reader: Reader, { line, row }: Shown): string | undefined =>
  row.kind !== "text" || tagsOf(reader, line).length > 0 ? subjectOf(line) : undefined;

/** `own` are the lines that belong to the fighter. Null if they are all working. */
export function outcomeOf(reader: Reader, id: string, own: Shown[]): Outcome | null {
  const { verdict, rolls } = rollsOf(reader, id, own);
  const tags = [...new Set(own.flatMap(({ line }) => tagsOf(reader, line)))].filter((tag) => tag !== verdict?.text);
  rolls.push(...addedDamage(reader, own));
  const who = nameOf(reader, id);
  const [amounts, pools] = [amountsOf(reader, who, own), poolsOf(own)];
  if ([...rolls, ...tags, ...amounts, ...pools].length === 0) return null;
  const isTarget = titleOf(reader.receipt)?.whom.includes(id);
  const isOwnRoll = isActorsOwn(reader, id, own) && verdict !== null && !isTarget && amounts.length === 0;
  return { kind: "outcome", who: isOwnRoll ? null : who, verdict, tags, amounts, rolls, pools };
}

/** A cost, or SP that is earned, with nothing else to tell of the fighter. */
export const isOnlyPools = ({ rolls, tags, amounts }: Outcome): boolean => [...rolls, ...tags, ...amounts].length === 0;
