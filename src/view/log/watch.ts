// A fight as the steps in which it is watched. They are finished views, and hold nothing that the reader may not see.
import { titleOf } from "../../referee/receipt";
import { same } from "../../rules/common/equality";
import { type Banner, bannerAt, type Progress } from "../battlefield/banners";
import { beatOf } from "../battlefield/beats";
import type { Beat } from "../battlefield/beats/beat";
import type { FigureView } from "../battlefield/figure";
import { sees } from "../viewer";
import type { LogEntry } from "./log";
import { type Audience, type Formation, formationOf, recordedFigure } from "./recorded-stage";
import { type CardScene, type RecordedCard, Recording } from "./recording";
import type { Field, Snapshot, Stance } from "./snapshot";

/** It holds only what differs from the step before. */
export interface Step {
  /** The id of the page's element that tells of it. */
  anchor?: string;
  round?: string;
  figures?: FigureView[];
  formation?: Formation;
  beat?: Beat;
  banner?: Banner;
}

export interface Anchored {
  entry: LogEntry;
  anchor: string;
}

/** A change to any of these can move a figure, or bring one into sight. */
const PLACING: readonly (keyof Stance)[] = ["who", "side", "rank", "advanced", "pose"];

/** Follows a recording, and says what has changed in the reader's eyes since it was last asked. */
class Onlooker {
  private readonly recording = new Recording();
  private readonly figures = new Map<string, FigureView>();
  private readonly touched = new Set<string>();
  private mayHaveMoved = false;
  private formation?: Formation;

  constructor(private readonly audience: Audience) {}

  get snapshot(): Snapshot | null {
    const { field, stances } = this.recording;
    return field && { field, stances };
  }

  follow(card: RecordedCard): void {
    this.recording.add(card);
    if (card.scene?.field) this.mayHaveMoved = true;
    for (const [id, change] of Object.entries(card.scene?.stances ?? {})) {
      this.touched.add(id);
      if (!change || PLACING.some((key) => key in change)) this.mayHaveMoved = true;
    }
  }

  news(snapshot: Snapshot): Pick<Step, "figures" | "formation"> {
    const figures = [...this.touched].flatMap((id) => this.redraw(id, snapshot.stances.get(id)) ?? []);
    const formation = this.mayHaveMoved ? formationOf(this.audience, snapshot, this.figures) : this.formation;
    const hasMoved = !same(formation, this.formation);
    this.touched.clear();
    this.mayHaveMoved = false;
    this.formation = formation;
    return { ...(figures.length > 0 && { figures }), ...(hasMoved && { formation }) };
  }

  /** Null if it looks as it did, or is out of sight. */
  private redraw(id: string, stance: Stance | undefined): FigureView | null {
    const [before, figure] = [this.figures.get(id), stance && recordedFigure(this.audience, id, stance)];
    if (figure) this.figures.set(id, figure);
    else this.figures.delete(id);
    return figure && !same(before, figure) ? figure : null;
  }
}

function bannerSince(before: Progress, { field, stances }: Snapshot, { game, viewer }: Audience): Banner | null {
  const hasFled = ({ side, fled, who }: Stance): boolean => side === "party" && fled && sees(viewer, who);
  const hasEscaped = field.beaten === "party" && [...stances.values()].some(hasFled);
  return bannerAt(before, { ...field, game, hasEscaped }, viewer);
}

function roundText({ game, viewer: { t } }: Audience, { phase, round }: Field): string {
  return phase === "setup" || phase === "over" ? t(`Tracker.phase.${phase}`) : t(`Tracker.round.${game}`, { round });
}

function beatFor({ viewer, album }: Audience, { card }: LogEntry, scene: CardScene | null): Beat | null {
  const beat = card?.receipt && beatOf(card.receipt, viewer, { ...scene });
  if (!beat?.caption) return beat ?? null;
  return { ...beat, caption: { ...beat.caption, img: album.keyOf(beat.caption.img, "icon") || null } };
}

/** A round that has no card of its own is announced before its first action. Any other banner follows its cause. */
function withBanner(step: Step, banner: Banner | null, { card }: LogEntry): Step[] {
  if (!banner) return [step];
  if (!step.beat) return [{ ...step, banner }];
  const { round, ...action } = step;
  const isAction = Boolean(card?.receipt && titleOf(card.receipt)?.who);
  return banner.kind === "round" && isAction ? [{ round, banner }, action] : [action, { round, banner }];
}

/**
 * `cards` are all that the fight has, and must make a whole recording. `told` is what the page tells of it, talk
 * included. A card that is not told only changes how things stand at the next that is.
 */
export function stepsOf(audience: Audience, cards: readonly RecordedCard[], told: readonly Anchored[]): Step[] {
  const onlooker = new Onlooker(audience);
  const places = new Map(cards.map(({ id }, place) => [id, place]));
  const steps: Step[] = [];
  let followed = 0;
  let progress: Progress = { phase: "setup", round: 0, beaten: null };
  for (const { entry, anchor } of told) {
    if (entry.card && entry.card.state !== "done") continue;
    const place = places.get(entry.id);
    if (place === undefined) {
      if (steps.length > 0) steps.push({ anchor });
      continue;
    }
    for (const card of cards.slice(followed, place + 1)) onlooker.follow(card);
    followed = place + 1;
    const { snapshot } = onlooker;
    if (!snapshot) continue;
    const beat = beatFor(audience, entry, cards[place]?.scene ?? null);
    const step = {
      anchor,
      round: roundText(audience, snapshot.field),
      ...onlooker.news(snapshot),
      ...(beat && { beat }),
    };
    steps.push(...withBanner(step, bannerSince(progress, snapshot, audience), entry));
    progress = snapshot.field;
  }
  return steps;
}
