// A fight as its cards have recorded it. Each card's scene holds only what differs from the cards before it.
import * as v from "valibot";
import type { CardState } from "../../referee/receipt";
import { same } from "../../rules/common/equality";
import { readStored } from "../../rules/common/stored";
import { MOTIONS } from "../battlefield/beats/beat";
import { type Field, fieldSchema, type Snapshot, type Stance, stanceSchema } from "./snapshot";

const sceneSchema = v.object({
  /** The card on whose scene this one builds. */
  follows: v.optional(v.string()),
  field: v.optional(v.partial(fieldSchema)),
  /** Null for one who has left. */
  stances: v.optional(v.record(v.string(), v.nullable(v.partial(stanceSchema)))),
  isRanged: v.optional(v.boolean()),
  talentMotion: v.optional(v.picklist(MOTIONS)),
});

/** What a card stores of how the fight stands after it. */
export type CardScene = v.InferOutput<typeof sceneSchema>;

/** Null if the card has none, or a damaged one. */
export const readScene = (text: string): CardScene | null => readStored(sceneSchema, text);

export interface RecordedCard {
  id: string;
  state: CardState;
  scene: CardScene | null;
}

/** Undefined if nothing differs. */
function difference<T extends object>(before: T | null | undefined, after: T): Partial<T> | undefined {
  const changed = Object.entries(after).filter(([key, value]) => !before || !same(before[key as keyof T], value));
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<T>) : undefined;
}

/** Only finished cards count, so an undo needs no write here, and the next card makes up for any edit by hand. */
export class Recording {
  field: Field | null = null;
  readonly stances = new Map<string, Stance>();
  /** False once a card has no scene, or builds on one that is gone. */
  isWhole = true;
  private readonly known = new Set<string>();
  private latest: string | undefined;

  /** Cards come in the order of the chat. */
  add({ id, state, scene }: RecordedCard): void {
    const hasGap = !scene || (scene.follows !== undefined && !this.known.has(scene.follows));
    this.known.add(id);
    if (state !== "done") return;
    if (hasGap) this.isWhole = false;
    if (!scene) return;
    this.latest = id;
    if (this.field) this.field = { ...this.field, ...scene.field };
    else if (v.is(fieldSchema, scene.field)) this.field = scene.field;
    for (const [fighter, change] of Object.entries(scene.stances ?? {})) this.change(fighter, change);
  }

  private change(id: string, change: Partial<Stance> | null): void {
    const before = this.stances.get(id);
    if (!change) this.stances.delete(id);
    else if (before) this.stances.set(id, { ...before, ...change });
    else if (v.is(stanceSchema, change)) this.stances.set(id, change);
  }

  /** The scene that a next card needs, for the recording to arrive at this. */
  sceneFor({ field, stances }: Snapshot): CardScene {
    const changes: NonNullable<CardScene["stances"]> = {};
    for (const id of this.stances.keys()) if (!stances.has(id)) changes[id] = null;
    for (const [id, stance] of stances) {
      const change = difference(this.stances.get(id), stance);
      if (change) changes[id] = change;
    }
    const hasChanges = Object.keys(changes).length > 0;
    return { follows: this.latest, field: difference(this.field, field), stances: hasChanges ? changes : undefined };
  }
}

export function recordingOf(cards: readonly RecordedCard[]): Recording {
  const recording = new Recording();
  for (const card of cards) recording.add(card);
  return recording;
}
