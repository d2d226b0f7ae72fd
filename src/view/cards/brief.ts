// A card as it is laid out: the outcome first, and the working and the item's description folded away.
import { type CardState, type Receipt, RECEIPT_VERSION, titleOf } from "../../referee/receipt";
import { controls, type Viewer } from "../viewer";
import { type CardView, cardView } from "./card";
import { styleOf } from "./games";
import { isOnlyPools, type Outcome, outcomeOf, ownerOf } from "./outcomes";
import { memberOf, type Reader } from "./reader";
import { chainLinksOf, listedNames, type Row, type Shown, shownLines } from "./rows";

export type LeadLine =
  | Outcome
  | Extract<Row, { kind: "text" }>
  /** Fighters in acting order. `text` says the same in a sentence. */
  | { kind: "order"; names: string[]; text: string }
  /** Damage that has been rolled, and waits for a reaction. */
  | { kind: "pending"; label: string; total: string };

export interface BriefCard extends CardView {
  lead: LeadLine[];
  /** Whether `rows` say more than `lead` does. */
  hasWorking: boolean;
  /** The item whose description this reader may unfold: its actor's uuid, and its own id. */
  item: { actor: string; id: string } | null;
}

const isWorkingNote = ({ receipt }: Reader, { line }: Shown): boolean =>
  line.type === "note" && Boolean(styleOf(receipt).isWorking?.(line));

function sentenceOf(reader: Reader, each: Shown): LeadLine | null {
  const { line, row } = each;
  if (row.kind !== "text" || isWorkingNote(reader, each)) return null;
  return line.type === "note" && line.listed
    ? { kind: "order", names: listedNames(reader, line), text: row.text }
    : row;
}

/** Each fighter's line stands where the receipt first tells of that fighter. */
function linesOf(reader: Reader, shown: Shown[]): LeadLine[] {
  const owners = shown.map((each) => ownerOf(reader, each));
  return shown.flatMap((each, at) => {
    const owner = owners[at];
    if (owner === undefined) return sentenceOf(reader, each) ?? [];
    if (owners.indexOf(owner) < at) return [];
    const own = shown.filter((_, i) => owners[i] === owner);
    return outcomeOf(reader, owner, own) ?? [];
  });
}

/** A critical explains a large number, so it is not left to the folded working. */
function withCritical({ viewer: { t } }: Reader, shown: Shown[], lead: LeadLine[]): LeadLine[] {
  if (!shown.some(({ row }) => chainLinksOf(row) > 0)) return lead;
  return lead.map((each) => {
    const tookItWhole = each.kind === "outcome" && each.amounts.length > 0 && each.verdict?.success !== false;
    return tookItWhole ? { ...each, tags: [t("Mark.critical"), ...each.tags] } : each;
  });
}

function pendingOf(shown: Shown[]): LeadLine[] {
  if (shown.some(({ row }) => row.kind === "dealt")) return [];
  return shown.flatMap(({ row }) =>
    row.kind === "amount" ? { kind: "pending", label: row.label, total: row.total } : [],
  );
}

/** In the receipt's order, but a cost that was paid first comes after what it has bought. */
function leadOf(reader: Reader, shown: Shown[], state: CardState): LeadLine[] {
  const lead = withCritical(reader, shown, linesOf(reader, shown));
  const [first, ...rest] = lead;
  const opensWithCost = first?.kind === "outcome" && isOnlyPools(first) && titleOf(reader.receipt)?.who !== undefined;
  return [...(opensWithCost ? [...rest, first] : lead), ...(state === "waiting" ? pendingOf(shown) : [])];
}

/** A monster's item is the GM's own text, so open numbers do not open it. */
function itemOf(reader: Reader): BriefCard["item"] {
  const { who, item } = titleOf(reader.receipt) ?? {};
  const actor = memberOf(reader, who);
  if (!actor || !item) return null;
  return controls(reader.viewer, actor) || (actor.pc && !actor.hidden) ? { actor: actor.uuid, id: item } : null;
}

/** `receipt` is null if it is damaged. */
export function briefCard(receipt: Receipt | null, state: CardState, viewer: Viewer): BriefCard {
  const card = cardView(receipt, state, viewer);
  if (!receipt || receipt.version > RECEIPT_VERSION) return { ...card, lead: [], hasWorking: false, item: null };
  const reader = { receipt, viewer };
  const shown = shownLines(reader);
  return {
    ...card,
    lead: leadOf(reader, shown, state),
    hasWorking: shown.some((each) => !["text", "pool"].includes(each.row.kind) || isWorkingNote(reader, each)),
    item: itemOf(reader),
  };
}
