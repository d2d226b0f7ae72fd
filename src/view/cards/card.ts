// A chat card as one viewer may see it, made from its receipt alone.
import { type CardState, type Receipt, RECEIPT_VERSION, titleOf } from "../../referee/receipt";
import type { GameId } from "../../rules/common/games";
import type { KeyUnder } from "../../rules/common/keys";
import type { TitleLine } from "../../rules/common/lines";
import { joinList } from "../../text/translate";
import { sees, type Viewer } from "../viewer";
import { styleOf } from "./games";
import { promptsView, type PromptsView } from "./prompts";
import { isCall, memberOf, nameOf, type Reader } from "./reader";
import { isUnmentionable, type Row, shownLines, subjectOf } from "./rows";
import { isSecretCall } from "./secrets";

export interface CardView {
  /** Empty if the receipt is damaged. */
  game: GameId | "";
  state: CardState;
  who: string | null;
  whom: string | null;
  what: string;
  img: string | null;
  /** Edited, undone and the like. */
  stamps: string[];
  /** `opens` marks where the card turns to another fighter. */
  rows: (Row & { opens: boolean })[];
  details: { label: string; text: string }[];
  prompts: PromptsView | null;
  /** The rule to read about it. */
  rule?: string;
}

type Heading = Pick<CardView, "who" | "whom" | "what" | "img">;

function ruleOf(receipt: Receipt): string {
  const { rules, usualRule } = styleOf(receipt);
  const title = titleOf(receipt);
  return (title && rules[title.label]) ?? usualRule;
}

function whomText(reader: Reader, ids: string[]): string | null {
  if (ids.length === 0) return null;
  const names = ids.filter((id) => !isUnmentionable(reader, id)).map((id) => nameOf(reader, id));
  return joinList(reader.viewer.t, names);
}

/** What a secret roll is for would tell players what they have missed. */
function labelOf({ receipt, viewer: { t, isGM } }: Reader, { label, caption, data }: TitleLine): string {
  const usual = t(`Title.${label}`, data);
  if (!caption || !isSecretCall(receipt)) return caption ?? usual;
  return isGM ? t("Card.secretCaption", { caption }) : usual;
}

function headingOf(reader: Reader): Heading {
  const { receipt, viewer } = reader;
  const title = titleOf(receipt);
  if (!title) return { who: null, whom: null, what: "", img: null };
  const people = { who: title.who ? nameOf(reader, title.who) : null, whom: whomText(reader, title.whom) };
  const label = labelOf(reader, title);
  const actor = memberOf(reader, title.who);
  // The name or the picture of its weapon would tell who a hidden actor is.
  const isActorUnseen = actor !== undefined && !sees(viewer, actor);
  const name = title.name || styleOf(receipt).builtInName?.(viewer.t, title.item);
  if (!name || isActorUnseen) return { ...people, what: label, img: null };
  const isSelfNamed = styleOf(receipt).selfNamedTitles.includes(title.label);
  const what = isSelfNamed ? name : viewer.t("Card.titled", { label, name });
  return { ...people, what, img: title.img || null };
}

function stampsOf({ receipt, viewer }: Reader, state: CardState): string[] {
  const stamps: KeyUnder<"Card.stamp">[] = [];
  if (state === "waiting" && isCall(receipt)) stamps.push("calling");
  else if (state !== "done") stamps.push(state);
  const mayKnowOfEdits = viewer.isGM || !isSecretCall(receipt);
  if (receipt.edited && mayKnowOfEdits) stamps.push("edited");
  if (receipt.forced) stamps.push("forced");
  return stamps.map((stamp) => viewer.t(`Card.stamp.${stamp}`));
}

function rowsOf(reader: Reader): CardView["rows"] {
  const shown = shownLines(reader);
  const subjects = shown.map(({ line }) => subjectOf(line));
  return shown.map(({ row }, i) => ({ ...row, opens: i > 0 && subjects[i] !== subjects[i - 1] }));
}

function detailsOf(rows: Row[]): CardView["details"] {
  const explained = rows.flatMap((row) => {
    if (row.kind === "roll") return row.badges;
    return row.kind === "amount" ? [{ who: row.who ?? "", label: row.label, tip: row.tip }] : [];
  });
  const details = explained.flatMap(({ who, label, tip }) =>
    tip ? [{ label: `${who} ${label}`.trim(), text: tip }] : [],
  );
  // An area spell's one casting roll stands in every target's row.
  return [...new Map(details.map((detail) => [detail.label + detail.text, detail])).values()];
}

/** A card whose receipt is damaged, or comes from a later release, says only that. */
function unreadableCard(receipt: Receipt | null, state: CardState, { t }: Viewer): CardView {
  return {
    game: receipt?.game ?? "",
    state,
    who: null,
    whom: null,
    what: t(receipt ? "Card.newer" : "Card.damaged"),
    img: null,
    stamps: [],
    rows: [],
    details: [],
    prompts: null,
  };
}

/** `receipt` is null if it is damaged. */
export function cardView(receipt: Receipt | null, state: CardState, viewer: Viewer): CardView {
  if (!receipt || receipt.version > RECEIPT_VERSION) return unreadableCard(receipt, state, viewer);
  const reader = { receipt, viewer };
  const rows = rowsOf(reader);
  return {
    game: receipt.game,
    state,
    ...headingOf(reader),
    stamps: stampsOf(reader, state),
    rows,
    details: detailsOf(rows),
    rule: ruleOf(receipt),
    prompts: state === "waiting" ? promptsView(reader) : null,
  };
}
