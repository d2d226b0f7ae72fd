import { type CardState, type Receipt, RECEIPT_VERSION, titleOf } from "../referee/receipt";
import {
  isCall,
  isSecretCall,
  isUnmentionable,
  memberOf,
  nameOf,
  type Reader,
  type Row,
  rowOf,
  subjectOf,
} from "./card-rows";
import { promptsView, type PromptsView } from "./prompts";
import { listOf, sees, type Viewer } from "./viewer";

export interface CardView {
  game: string;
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

/** Titles whose `name` is an item's, which is all that the heading needs. */
const NAMED_BY_ITEM = ["attack", "spell", "use", "check.skill"];

const RULES: Record<string, Record<string, string>> = {
  d100: { attack: "A18", spell: "A22", survival: "A24", damage: "A24", check: "A3" },
  d6: { attack: "B12", use: "B20", firstAid: "B21", turn: "B19", damage: "B18", flee: "B8", check: "B2" },
};

function ruleOf(receipt: Receipt): string | undefined {
  const rules = RULES[receipt.game];
  return rules?.[titleOf(receipt)?.label ?? ""] ?? rules?.check;
}

function heading(reader: Reader): Pick<CardView, "who" | "whom" | "what" | "img"> {
  const { t } = reader.viewer;
  const title = titleOf(reader.receipt);
  if (!title) return { who: null, whom: null, what: "", img: null };
  const actor = memberOf(reader, title.who);
  const name = !actor || sees(reader.viewer, actor) ? title.name : undefined;
  const label = t(`Title.${title.label}`, title.data);
  return {
    who: title.who ? nameOf(reader, title.who) : null,
    whom:
      title.whom.length > 0
        ? listOf(
            t,
            title.whom.filter((id) => !isUnmentionable(reader, id)).map((id) => nameOf(reader, id)),
          )
        : null,
    what: name ? (NAMED_BY_ITEM.includes(title.label) ? name : t("Card.titled", { label, name })) : label,
    img: (name && title.img) || null,
  };
}

function rowsOf(reader: Reader): CardView["rows"] {
  const shown = reader.receipt.lines.flatMap((line) => {
    const row = rowOf(reader, line);
    return row ? { row, subject: subjectOf(line) } : [];
  });
  return shown.map(({ row, subject }, i) => ({ ...row, opens: i > 0 && subject !== shown[i - 1]?.subject }));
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

/** `receipt` is null if it is damaged. */
export function cardView(receipt: Receipt | null, state: CardState, viewer: Viewer): CardView {
  const { t } = viewer;
  const blank = { game: receipt?.game ?? "", state, stamps: [], rows: [], details: [], prompts: null };
  if (!receipt || receipt.version > RECEIPT_VERSION)
    return { ...blank, who: null, whom: null, img: null, what: t(receipt ? "Card.newer" : "Card.damaged") };
  const mayKnowOfEdits = viewer.isGM || !isSecretCall(receipt);
  const reader = { receipt, viewer };
  const rows = rowsOf(reader);
  const stamps = [
    ...(state === "done" ? [] : [state === "waiting" && isCall(receipt) ? "calling" : state]),
    ...(receipt.edited && mayKnowOfEdits ? ["edited"] : []),
    ...(receipt.forced ? ["forced"] : []),
  ];
  return {
    ...blank,
    ...heading(reader),
    stamps: stamps.map((stamp) => t(`Card.stamp.${stamp}`)),
    rows,
    details: detailsOf(rows),
    rule: ruleOf(receipt),
    prompts: state === "waiting" ? promptsView(reader) : null,
  };
}
