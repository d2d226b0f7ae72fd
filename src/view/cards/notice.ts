// A card in brief, for a user who does not have the chat on screen.
import type { Translate } from "../../text/translate";
import type { BriefCard, LeadLine } from "./brief";

export interface NoticeView extends Pick<
  BriefCard,
  "game" | "state" | "who" | "whom" | "what" | "img" | "stamps" | "lead"
> {
  more: string | null;
  waitingFor: string | null;
  /** What this user is asked. */
  questions: string[];
  whereToAnswer: string;
}

const MOST_LINES = 6;
const MOST_QUESTIONS = 3;

/** What is kept first when there is no room for all. */
function weightOf(line: LeadLine): number {
  if (line.kind === "text") return line.look === "event" ? 2 : 0;
  return Number(line.kind === "outcome" && line.amounts.length > 0);
}

const namesTrigger = (line: LeadLine): boolean => line.kind === "text" && line.look === "fires";

/** A trigger's name stays with what it has done, which would otherwise read as the action's own. */
function keptOf(lines: LeadLine[]): LeadLine[] {
  const told = lines.filter((line) => !namesTrigger(line));
  const kept = told.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_LINES);
  const names = kept.map((line) => line.nested && lines.slice(0, lines.indexOf(line)).findLast(namesTrigger));
  return lines.filter((line) => kept.includes(line) || names.includes(line));
}

/** It knows only the card's view, so it hides what the card hides. */
export function noticeView(t: Translate, card: BriefCard, { inEncounter }: { inEncounter: boolean }): NoticeView {
  const { game, state, who, whom, what, img, stamps, prompts } = card;
  const lines = state === "undone" || state === "cancelled" ? [] : card.lead;
  const kept = keptOf(lines);
  return {
    game,
    state,
    who,
    whom,
    what,
    img,
    stamps,
    lead: kept,
    more: lines.length > kept.length ? t("Result.more", { count: lines.length - kept.length }) : null,
    waitingFor: prompts?.waitingFor ?? null,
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
    lead: texts.map((text) => ({ kind: "text", text, offer: null })),
    more: null,
    waitingFor: null,
    questions: [],
    whereToAnswer: "",
  };
}
