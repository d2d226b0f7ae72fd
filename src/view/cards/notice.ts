// A card in brief, for a user who does not have the chat on screen.
import type { Translate } from "../../text/translate";
import type { CardView } from "./card";
import type { Row } from "./rows";
import { aside, words } from "./text";

export interface NoticeLine {
  kind: Row["kind"];
  tone: string;
  text: string;
  figure: string;
}

export interface NoticeView extends Pick<CardView, "game" | "state" | "who" | "whom" | "what" | "img" | "stamps"> {
  lines: NoticeLine[];
  more: string | null;
  /** What this user is asked. */
  questions: string[];
  whereToAnswer: string;
}

const MOST_LINES = 6;
const MOST_QUESTIONS = 3;
/** What goes first when there is no room for all. */
const IMPORTANCE: Row["kind"][] = ["dealt", "text", "roll", "pool", "amount"];

const textLine = (text: string): NoticeLine => ({ kind: "text", tone: "", text, figure: "" });

function lineOf(row: Row, { who }: CardView): NoticeLine {
  const { kind } = row;
  // The heading names whoever acts.
  const unlessActing = (name: string | null): string | null => (name === who ? null : name);
  switch (kind) {
    case "roll": {
      // Two totals explain each other. A lone die needs its target, and a monster's bare die must say that it is one.
      const dice = row.badges.map(({ who: roller, label, tip, small, big, mark }) =>
        words(unlessActing(roller), label, big, tip && row.badges.length > 1 ? null : aside(small), mark),
      );
      return { kind, tone: row.success ? "success" : "", text: dice.join(" / "), figure: row.outcome };
    }
    case "amount":
      return { kind, tone: "", text: words(row.who, row.label), figure: row.total };
    case "dealt":
      return { kind, tone: row.tone, text: row.text, figure: row.total };
    case "pool":
      return { kind, tone: "", text: words(unlessActing(row.who), row.label), figure: `${row.before} → ${row.after}` };
    case "text":
      return textLine(row.text);
  }
}

/** The working is left out once there is a final amount, and everything once the action no longer stands. */
function rowsToTell({ rows, state }: CardView): Row[] {
  if (state === "undone" || state === "cancelled") return [];
  return rows.some(({ kind }) => kind === "dealt") ? rows.filter(({ kind }) => kind !== "amount") : rows;
}

/** It knows only the card's view, so it hides what the card hides. */
export function noticeView(t: Translate, card: CardView, { inEncounter }: { inEncounter: boolean }): NoticeView {
  const { game, state, who, whom, what, img, stamps, prompts } = card;
  const rows = rowsToTell(card);
  const kept = rows.toSorted((a, b) => IMPORTANCE.indexOf(a.kind) - IMPORTANCE.indexOf(b.kind)).slice(0, MOST_LINES);
  const lines = rows.filter((row) => kept.includes(row)).map((row) => lineOf(row, card));
  return {
    game,
    state,
    who,
    whom,
    what,
    img,
    stamps,
    lines: prompts?.waitingFor ? [...lines, textLine(prompts.waitingFor)] : lines,
    more: rows.length > kept.length ? t("Result.more", { count: rows.length - kept.length }) : null,
    questions: prompts?.asks.slice(0, MOST_QUESTIONS).map(({ question }) => question) ?? [],
    whereToAnswer: t(inEncounter ? "Result.answerInEncounter" : "Result.answerInChat"),
  };
}

/** For dice rolled from the chat or a palette, which have no card. */
export function plainNotice(speaker: string, texts: string[]): NoticeView {
  return {
    game: "",
    who: null,
    whom: null,
    what: speaker,
    img: null,
    stamps: [],
    state: "done",
    lines: texts.map(textLine),
    more: null,
    questions: [],
    whereToAnswer: "",
  };
}
