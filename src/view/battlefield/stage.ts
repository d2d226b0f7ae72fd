// The middle of the battlefield as one viewer sees it: plain data, which src/stage draws.
import { type Fight, getFighter, type Rank, type Side } from "../../rules/common/fight";
import type { SideView, TrackerView } from "../tracker/tracker";
import type { Viewer } from "../viewer";
import { rankDistance, type Relation, relationsOf, sceneOf, standoffOf } from "./facts";
import { type FigureView, figureView, type Pictures } from "./figure";
import { gapText, lanesApart } from "./files";
import { pendingBlows, type WaitingJob } from "./pending";

export interface StageLane {
  key: string;
  side: Side;
  rank: Rank;
  label: string;
  distance: string | null;
  /** While the sides are apart, how much of the ground between them it has crossed, from 0 to 1. */
  progress?: number;
  /** Side and rank in words, for a screen reader. */
  place: string;
  figures: FigureView[];
}

/** The words that every figure can need. */
export type StageWords = Record<"figures" | "hp" | "up" | "hidden" | "target" | "hit" | "mean" | "drop", string>;

export interface StageView {
  backdrop: string;
  /** Ground and darkness, as class names. */
  tints: string[];
  /** Each side's lanes from left to right. The two fronts meet in the middle. */
  sides: Record<Side, StageLane[]>;
  /** The metres between the two sides, while they are apart. */
  gap: string | null;
  /** The ids in an order that no move changes, so that a figure keeps its place in the page. */
  roll: string[];
  relations: Relation[];
  /** The fighter whose commands are shown. */
  inHand: string | null;
  /** Those who are to declare the same. */
  joined: readonly string[];
  /** The legal targets in the order of their number keys, while the user aims. */
  targets: string[] | null;
  /** Whether a move, a fall or a change of HP is shown as a movement. */
  isLively: boolean;
  words: StageWords;
}

export interface StageInput {
  fight: Fight;
  viewer: Viewer;
  tracker: TrackerView;
  pictures: Pictures;
  /** The actions that wait for an answer. */
  jobs: readonly WaitingJob[];
  inHand: string | null;
  joined: readonly string[];
  isAiming: boolean;
  isLively: boolean;
}

const { compare } = new Intl.Collator("ja", { numeric: true });

/** Goblin A stands above goblin B, whatever the order in which they act. */
export const byName = <T extends { name: string }>(all: readonly T[]): T[] =>
  all.toSorted((a, b) => compare(a.name, b.name));

function lanesOf({ fight, viewer, pictures }: StageInput, { side, label, lanes }: SideView): StageLane[] {
  return lanes.map((lane) => ({
    key: `${side}/${lane.rank}`,
    side,
    rank: lane.rank,
    label: lane.label,
    distance: rankDistance(fight, viewer, side, lane.rank),
    place: `${label} ${lane.label}`,
    figures: byName(lane.chips).map((chip) => figureView(fight, getFighter(fight, chip.id), chip, viewer, pictures)),
  }));
}

export const idsByName = (lanes: StageLane[]): string[] =>
  byName(lanes.flatMap(({ figures }) => figures)).map(({ id }) => id);

export const stageWords = ({ t }: Viewer): StageWords => ({
  figures: t("Battlefield.figures"),
  hp: t("Pool.hp"),
  up: t("Tag.up"),
  hidden: t("Tag.hidden"),
  target: t("Tracker.target"),
  hit: t("Odds.hit"),
  mean: t("Odds.mean"),
  drop: t("Odds.drop"),
});

/** The nearest first. */
export const figuresOf = ({ foes, party }: StageView["sides"]): FigureView[] =>
  [...foes.toReversed(), ...party].flatMap(({ figures }) => figures);

export function stageView(input: StageInput): StageView {
  const { fight, viewer, tracker, pictures, jobs, inHand, joined, isAiming, isLively } = input;
  const sides: StageView["sides"] = { foes: [], party: [] };
  const standoff = standoffOf(fight, viewer);
  for (const each of tracker.sides) {
    const ranks = lanesOf(input, each);
    sides[each.side] = standoff ? lanesApart(each.side, ranks, standoff, viewer) : ranks;
  }
  const figures = figuresOf(sides);
  const pending = pendingBlows(fight, viewer, jobs);
  if (pending.length > 0) for (const figure of figures) figure.up = pending.some(({ to }) => to === figure.id);
  // With no target at all the cause is the actor's, and its commands give it.
  if (!figures.some(({ legal }) => legal)) for (const figure of figures) figure.reason = null;
  const { ground, darkness } = sceneOf(fight);
  return {
    backdrop: pictures.backdrop,
    tints: [ground, darkness].filter((tint) => tint !== null),
    sides,
    gap: standoff && gapText(standoff, viewer),
    roll: [sides.foes, sides.party].flatMap(idsByName),
    relations: [...relationsOf(fight, viewer), ...pending],
    inHand,
    joined,
    targets: isAiming ? figures.filter(({ legal }) => legal).map(({ id }) => id) : null,
    isLively,
    words: stageWords(viewer),
  };
}
