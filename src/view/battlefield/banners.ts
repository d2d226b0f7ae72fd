// The banner for a new round, a victory or a defeat, worked out from how a fight has changed.
import { rulesOf } from "../../rules";
import { type Fight, isRunning, type Phase, type Side } from "../../rules/common/fight";
import { sees, type Viewer } from "../viewer";
import { STAGINGS } from "./beats/games";
import { sentences } from "./beats/words";

export interface Banner {
  kind: "round" | "start" | "victory" | "defeat" | "end";
  title: string;
  subtitle: string | null;
  /** For a screen reader. */
  words: string;
}

/** How far a fight has come. */
export interface Progress {
  phase: Phase;
  round: number;
  beaten: Side | null;
}

export function progressOf(fight: Fight): Progress {
  const { phase, round } = fight.encounter;
  return { phase, round, beaten: phase === "setup" ? null : rulesOf(fight).beaten(fight) };
}

function banner({ t }: Viewer, kind: Banner["kind"], title: string, subtitle: string | null = null): Banner {
  return { kind, title, subtitle, words: sentences(t, [title, subtitle]) };
}

function outcomeBanner(fight: Fight, viewer: Viewer, beaten: Side): Banner {
  const { t } = viewer;
  if (beaten === "foes") return banner(viewer, "victory", t("Show.banner.victory"));
  const party = fight.fighters.filter((each) => each.combatant.side === "party" && sees(viewer, each));
  const hasEscaped = party.some((each) => STAGINGS[fight.game].hasFled(each));
  return hasEscaped
    ? banner(viewer, "end", t("Show.banner.retreat"))
    : banner(viewer, "defeat", t("Show.banner.defeat"));
}

/** Null if nothing has happened that gets one. An undo never does. */
export function bannerOf(before: Progress, fight: Fight, viewer: Viewer): Banner | null {
  const { t } = viewer;
  const { phase, round, beaten } = progressOf(fight);
  if (before.phase === "over" || phase === "setup" || round < before.round) return null;
  const roundName = t(`Tracker.round.${fight.game}`, { round });
  if (before.phase === "setup") return isRunning(fight) ? banner(viewer, "start", t("Title.start"), roundName) : null;
  if (beaten && !before.beaten) return outcomeBanner(fight, viewer, beaten);
  if (phase === "over") return before.beaten ? null : banner(viewer, "end", t("Title.end"));
  return round > before.round ? banner(viewer, "round", roundName) : null;
}
