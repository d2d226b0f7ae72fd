// A card as it is laid out: the outcome first, and the working and the item's description folded away.
import { type CardState, type Receipt, RECEIPT_VERSION, titleOf } from "../../referee/receipt";
import { triggerSentences } from "../triggers/sentences";
import { controls, isRevealed, sees, seesNumbers, type Viewer } from "../viewer";
import { type CardView, cardView } from "./card";
import { styleOf } from "./games";
import { isOnlyPools, type Outcome, outcomeOf, ownerOf } from "./outcomes";
import { memberOf, nameOf, type Reader } from "./reader";
import { chainLinksOf, listedNames, type Row, type Shown, shownLines } from "./rows";
import { sectionsOf } from "./sections";
import { isNote, readerAt } from "./triggers";

type Told =
  | Outcome
  | Extract<Row, { kind: "text" }>
  /** Fighters in acting order. `text` says the same in a sentence. */
  | { kind: "order"; names: string[]; text: string }
  /** Damage that has been rolled, and waits for a reaction. */
  | { kind: "pending"; label: string; total: string };

/** One that is `nested` stands under the name of the trigger that has caused it. */
export type LeadLine = Told & { nested?: boolean };

export interface BriefCard extends CardView {
  lead: LeadLine[];
  /** Whether `rows` say more than `lead` does. */
  hasWorking: boolean;
  /** What the talent that is used does, in words. */
  effects: string[];
  /** The item whose description this reader may unfold: its actor's uuid, and its own id. */
  item: { actor: string; id: string } | null;
}

const isWorkingNote = ({ receipt }: Reader, { line }: Shown): boolean =>
  line.type === "note" && Boolean(styleOf(receipt).isWorking?.(line));

function sentenceOf(reader: Reader, each: Shown): LeadLine | null {
  const { line, row } = each;
  if (row.kind !== "text" || isWorkingNote(reader, each)) return null;
  return isNote(line, "order") ? { kind: "order", names: listedNames(reader, line), text: row.text } : row;
}

/**
 * What shares a line. A fighter has a new one in each form, and what triggers do to the actor is kept from its
 * own roll, beside which a number would read as the damage that it deals.
 */
function placeOf(reader: Reader, each: Shown): string | undefined {
  const { line } = each;
  const owner = ownerOf(reader, each);
  if (owner === undefined) return undefined;
  const title = titleOf(reader.receipt);
  const isApart = line.cause !== undefined && owner === title?.who && !title.whom.includes(owner);
  return JSON.stringify([owner, isApart, nameOf(readerAt(reader, line), owner)]);
}

/** A critical explains a large number, so it is not left to the folded working. */
function withCritical({ viewer: { t } }: Reader, outcome: Outcome, own: Shown[]): Outcome {
  const tookItWhole =
    own.some(({ line }) => line.type === "dealt" && !line.cause) && outcome.verdict?.success !== false;
  return tookItWhole ? { ...outcome, tags: [t("Mark.critical"), ...outcome.tags] } : outcome;
}

/** Each fighter's line stands where the receipt first tells of that fighter. A trigger's dice tell nothing yet. */
function linesOf(reader: Reader, all: Shown[]): LeadLine[] {
  const shown = all.filter(({ line }) => !(line.cause && line.type === "amount"));
  const places = shown.map((each) => placeOf(reader, each));
  const isCritical = shown.some(({ row }) => chainLinksOf(row) > 0);
  return shown.flatMap((each, at) => {
    const [owner, place] = [ownerOf(reader, each), places[at]];
    if (owner === undefined) return sentenceOf(reader, each) ?? [];
    if (places.indexOf(place) < at) return [];
    const own = shown.filter((_, i) => places[i] === place);
    const outcome = outcomeOf(readerAt(reader, each.line), owner, own);
    return outcome && isCritical ? withCritical(reader, outcome, own) : (outcome ?? []);
  });
}

function pendingOf(shown: Shown[]): LeadLine[] {
  if (shown.some(({ row }) => row.kind === "dealt")) return [];
  return shown.flatMap(({ line, row }) =>
    row.kind === "amount" && !line.cause ? { kind: "pending", label: row.label, total: row.total } : [],
  );
}

/** A cost that was paid first comes after what it has bought. */
function ownLines(reader: Reader, shown: Shown[]): LeadLine[] {
  const isCount = ({ line }: Shown): boolean => isNote(line, "usesLeft");
  const lead = linesOf(reader, [...shown.filter((each) => !isCount(each)), ...shown.filter(isCount)]);
  const [first, ...rest] = lead;
  const opensWithCost = first?.kind === "outcome" && isOnlyPools(first) && titleOf(reader.receipt)?.who !== undefined;
  return opensWithCost ? [...rest, first] : lead;
}

/** In the receipt's order, with what each trigger has done under its name. */
function leadOf(reader: Reader, shown: Shown[], state: CardState): LeadLine[] {
  const lead = sectionsOf(shown).flatMap((section): LeadLine[] => {
    const name = section.opener && sentenceOf(reader, section.opener);
    if (!name) return ownLines(reader, section.shown);
    return [name, ...linesOf(reader, section.shown).map((line) => ({ ...line, nested: true }))];
  });
  return [...lead, ...(state === "waiting" ? pendingOf(shown) : [])];
}

/** What a talent does is among its user's numbers, unless the GM has revealed its talents (C9). */
function effectsOf(reader: Reader): string[] {
  const { receipt, viewer } = reader;
  const { who, triggers } = titleOf(receipt) ?? {};
  const user = memberOf(reader, who);
  if (!user || !triggers || !sees(viewer, user)) return [];
  if (!seesNumbers(viewer, user) && !isRevealed(viewer, user, "talents")) return [];
  return triggerSentences({ t: viewer.t, game: receipt.game, kind: "talent" }, triggers);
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
  if (!receipt || receipt.version > RECEIPT_VERSION)
    return { ...card, lead: [], hasWorking: false, effects: [], item: null };
  const reader = { receipt, viewer };
  const shown = shownLines(reader);
  return {
    ...card,
    lead: leadOf(reader, shown, state),
    hasWorking: shown.some((each) => !["text", "pool"].includes(each.row.kind) || isWorkingNote(reader, each)),
    effects: effectsOf(reader),
    item: itemOf(reader),
  };
}
