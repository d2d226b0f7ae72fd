// The banner for a new round, a victory or a defeat, worked out from how a fight has changed.
import { rulesOf } from "../../rules";
import type { Fight, Phase, Side } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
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

function outcomeBanner(viewer: Viewer, beaten: Side, hasEscaped: boolean): Banner {
  const { t } = viewer;
  if (beaten === "foes") return banner(viewer, "victory", t("Show.banner.victory"));
  return hasEscaped
    ? banner(viewer, "end", t("Show.banner.retreat"))
    : banner(viewer, "defeat", t("Show.banner.defeat"));
}

export interface Moment extends Progress {
  game: GameId;
  /** Whether the viewer has seen one of the party flee. */
  hasEscaped: boolean;
}

/** Null if nothing has happened that gets one. An undo never does. */
export function bannerAt(before: Progress, now: Moment, viewer: Viewer): Banner | null {
  const { t } = viewer;
  const { game, phase, round, beaten } = now;
  if (before.phase === "over" || phase === "setup" || round < before.round) return null;
  const roundName = t(`Tracker.round.${game}`, { round });
  const isRunning = phase === "declare" || phase === "act";
  if (before.phase === "setup") return isRunning ? banner(viewer, "start", t("Title.start"), roundName) : null;
  if (beaten && !before.beaten) return outcomeBanner(viewer, beaten, now.hasEscaped);
  if (phase === "over") return before.beaten ? null : banner(viewer, "end", t("Title.end"));
  return round > before.round ? banner(viewer, "round", roundName) : null;
}

export function bannerOf(before: Progress, fight: Fight, viewer: Viewer): Banner | null {
  const party = fight.fighters.filter((each) => each.combatant.side === "party" && sees(viewer, each));
  const hasEscaped = party.some((each) => STAGINGS[fight.game].hasFled(each));
  return bannerAt(before, { ...progressOf(fight), game: fight.game, hasEscaped }, viewer);
}
