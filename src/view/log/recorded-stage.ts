// A recorded battlefield as one reader sees it. Its pictures are keys of the album.
import { type Rank, type Side, SIDES } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { FigureStatus, FigureView } from "../battlefield/figure";
import { gapText, lanesApart } from "../battlefield/files";
import type { Standoff } from "../battlefield/game-facts";
import { byName, idsByName, type StageLane, type StageView } from "../battlefield/stage";
import { PRESENTERS } from "../games";
import { barView } from "../health";
import { sees, seesNumbers, type Viewer } from "../viewer";
import type { Album } from "./album";
import type { Field, Snapshot, Stance } from "./snapshot";

/** Where everyone stands. Its lanes name their figures, which change far more often. */
export interface Formation extends Pick<StageView, "backdrop" | "tints" | "gap" | "roll"> {
  sides: Record<Side, (Omit<StageLane, "figures"> & { figures: string[] })[]>;
}

export interface Audience {
  game: GameId;
  viewer: Viewer;
  album: Album;
  iconOf: (status: string) => string;
}

function statusView({ viewer: { t }, album, iconOf }: Audience, status: Stance["statuses"][number]): FigureStatus {
  const { id, rounds, img = iconOf(id) } = status;
  const name = t(`Status.${id}`);
  const label = rounds ? t("Tracker.timed", { name, rounds }) : name;
  return { name, count: rounds || null, label, img: album.keyOf(img, "icon") };
}

/** Null for one whom the reader cannot see. */
export function recordedFigure(audience: Audience, id: string, stance: Stance): FigureView | null {
  const { viewer, album } = audience;
  const { who, hp, maxHp, wound, pose, statuses } = stance;
  if (!sees(viewer, who)) return null;
  const isOpen = seesNumbers(viewer, who);
  const hasWoundWord = !isOpen && viewer.woundWords && pose !== "fallen";
  return {
    id,
    name: who.name,
    img: "",
    look: { ...who.look, img: album.keyOf(who.look.img, "figure") },
    hidden: who.hidden,
    pose,
    hp: isOpen ? barView(hp, maxHp) : null,
    wound: hasWoundWord ? { level: wound, text: viewer.t(`Battlefield.wound.${wound}`) } : null,
    statuses: statuses.map((status) => statusView(audience, status)),
    tags: [],
    intent: null,
    up: false,
    spent: false,
    defeated: false,
    mine: false,
    legal: false,
    reason: null,
  };
}

interface Seen {
  figure: FigureView;
  stance: Stance;
}

/** A hidden fighter is not measured to. */
function standoffAmong({ span, ranks }: Field, seen: Seen[]): Standoff | null {
  if (span === null) return null;
  const leadOf = (rank: Rank, advanced: number): number =>
    advanced + (ranks.find((each) => each.rank === rank)?.lead ?? 0);
  const [party = 0, foes = 0] = SIDES.map((side) => {
    const standing = seen.filter(({ stance }) => stance.side === side && stance.pose !== "fallen");
    return standing.length > 0 ? Math.max(...standing.map(({ stance }) => leadOf(stance.rank, stance.advanced))) : 0;
  });
  const advances = new Map(seen.map(({ figure, stance }) => [figure.id, stance.advanced]));
  return { span, foremost: { party, foes }, advancedOf: (id) => advances.get(id) ?? 0, leadOf };
}

function ranksOf({ game, viewer: { t } }: Audience, { ranks }: Field, seen: Seen[], side: Side): StageLane[] {
  return (side === "foes" ? ranks.toReversed() : ranks).map(({ rank, [side]: metres }) => {
    const label = PRESENTERS[game].rankLabel(t, rank);
    const standing = seen.filter(({ stance }) => stance.side === side && stance.rank === rank);
    return {
      key: `${side}/${rank}`,
      side,
      rank,
      label,
      distance: metres ? t("Relation.metres", { metres }) : null,
      place: `${t(`Side.${side}`)} ${label}`,
      figures: byName(standing.map(({ figure }) => figure)),
    };
  });
}

/** `figures` are those that the reader sees, by id. */
export function formationOf(
  audience: Audience,
  { field, stances }: Snapshot,
  figures: ReadonlyMap<string, FigureView>,
): Formation {
  const { viewer, album } = audience;
  const seen = [...stances].flatMap(([id, stance]) => {
    const figure = figures.get(id);
    return figure ? { figure, stance } : [];
  });
  const standoff = standoffAmong(field, seen);
  const [party = [], foes = []] = SIDES.map((side) => {
    const ranks = ranksOf(audience, field, seen, side);
    return standoff ? lanesApart(side, ranks, standoff, viewer) : ranks;
  });
  const named = (lanes: StageLane[]): Formation["sides"][Side] =>
    lanes.map((lane) => ({ ...lane, figures: lane.figures.map(({ id }) => id) }));
  return {
    backdrop: album.keyOf(field.backdrop, "backdrop"),
    tints: field.tints,
    sides: { foes: named(foes), party: named(party) },
    gap: standoff && gapText(standoff, viewer),
    roll: [foes, party].flatMap(idsByName),
  };
}
