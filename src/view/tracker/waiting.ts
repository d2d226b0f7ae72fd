// What the tracker shows besides the fighters: actions that wait for an answer, and reserves that wait to come in.
import type { Job } from "../../referee/job";
import { type CardView, cardView } from "../cards/card";
import type { Viewer } from "../viewer";

export interface WaitingView extends Pick<CardView, "who" | "whom" | "what" | "img" | "prompts"> {
  /** The id of its chat message. */
  card: string;
}

/** A waiting action can be answered in the tracker too, as its card may be out of sight, deleted or private. */
export function waitingViews(jobs: readonly Pick<Job, "id" | "mode" | "receipt">[], viewer: Viewer): WaitingView[] {
  return jobs.flatMap(({ id, mode, receipt }): WaitingView[] => {
    if (!receipt) return [];
    const { who, whom, what, img, prompts } = cardView(receipt, "waiting", viewer);
    if (mode === "public" || viewer.isGM) return [{ card: id, who, whom, what, img, prompts }];
    return [{ card: id, who: null, whom: null, what: viewer.t("Card.stamp.waiting"), img: null, prompts }];
  });
}

/** A combatant that is no fighter yet. */
export interface ReserveView {
  id: string | null;
  name: string | undefined;
}

/** Only a GM knows of them. */
export const reserveViews = (reserves: readonly ReserveView[], { isGM }: Viewer): ReserveView[] =>
  isGM ? reserves.map(({ id, name }) => ({ id, name })) : [];
