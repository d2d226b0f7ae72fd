// One fighter on the battlefield: its chip in the tracker, and what a figure shows besides.
import type { Fight, Fighter } from "../../rules/common/fight";
import { roundsLeft } from "../../rules/common/timers";
import { type WoundLevel, woundLevel } from "../../rules/common/wound-level";
import { presenterOf } from "../games";
import type { StatusView } from "../health";
import type { Pose } from "../presenter";
import type { ChipView } from "../tracker/chip";
import { seesNumbers, type Viewer } from "../viewer";
import type { FigureLook } from "./look";

export interface FigureStatus {
  name: string;
  /** The rounds that are left, if it has a count. */
  count: number | null;
  /** Name and count in words. */
  label: string;
  img: string;
}

export interface WoundView {
  level: WoundLevel;
  text: string;
}

/** Where the pictures are, which only the host knows. */
export interface Pictures {
  lookOf(fighter: Fighter): FigureLook;
  iconOf(status: StatusView): string;
  backdrop: string;
}

export interface FigureView extends Omit<ChipView, "statuses"> {
  look: FigureLook;
  pose: Pose;
  /** Only for a viewer who may not see its HP. */
  wound: WoundView | null;
  statuses: FigureStatus[];
}

function woundView(fighter: Fighter, viewer: Viewer): WoundView | null {
  if (!viewer.woundWords || seesNumbers(viewer, fighter)) return null;
  const level = woundLevel(fighter);
  return { level, text: viewer.t(`Battlefield.wound.${level}`) };
}

export function figureView(
  fight: Fight,
  fighter: Fighter,
  chip: ChipView,
  viewer: Viewer,
  pictures: Pictures,
): FigureView {
  const pose = presenterOf(fight).pose(fighter);
  return {
    ...chip,
    look: pictures.lookOf(fighter),
    pose,
    wound: pose === "fallen" ? null : woundView(fighter, viewer),
    statuses: chip.statuses.map((status) => ({
      name: viewer.t(`Status.${status.id}`),
      count: roundsLeft(fighter, status.id) || null,
      label: status.label,
      img: pictures.iconOf(status),
    })),
  };
}
