// What can be asked of the referee, and what it answers.
import * as v from "valibot";
import { MAX_DICE } from "../rules/common/fight";
import { GAMES } from "../rules/common/games";
import type { Reason, ReasonKey } from "../rules/common/rule-set";
import { flag, id, integer } from "../rules/common/schemas";

/** The fight id of play outside any encounter. Every other is the uuid of a Combat. */
export const WORLD = "world";

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

/** A request's id becomes the id of its card. */
const base = { id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)), fightId: id };
const key = v.pipe(v.string(), v.maxLength(400));
/** The losses that the GM has agreed to, by `lossKey`. Without it nothing is asked. */
const accepted = v.optional(v.array(key));

export const requestSchema = v.variant("kind", [
  v.object({
    kind: v.literal("act"),
    ...base,
    game: v.picklist(GAMES),
    action: v.unknown(),
    /** The turn as the sender saw it. */
    stamp: v.optional(v.string()),
    mode: v.optional(v.picklist(MODES), "public"),
  }),
  v.object({ kind: v.literal("answer"), ...base, card: id, answers: v.record(key, id) }),
  v.object({ kind: v.literal("cancel"), ...base, card: id }),
  /** Takes back `card` and the actions after it. With `whole`, declarations go too, even where they would stand. */
  v.object({ kind: v.literal("undo"), ...base, card: id, byDifference: flag, whole: flag, accepted }),
  v.object({
    kind: v.literal("correct"),
    ...base,
    card: id,
    dice: v.optional(v.record(key, v.pipe(v.array(integer(1)), v.maxLength(2 * MAX_DICE))), {}),
    /** Fields of the action to replace. */
    inputs: v.optional(v.record(v.picklist(["targets", "spared", "modifiers", "ruled"]), v.unknown()), {}),
    /** Answers to replace. */
    choices: v.optional(v.record(key, id), {}),
    /** Allows a new target that the rules forbid. */
    force: flag,
    accepted,
  }),
]);

export type Request = v.InferOutput<typeof requestSchema>;
/** As it is sent, before the defaults are filled in. */
export type SentRequest = v.InferInput<typeof requestSchema>;
export type RequestOf<K extends Request["kind"]> = Extract<Request, { kind: K }>;

/** An entry that an undo or a correction would take along; with `who`, one fighter's part of it. */
export interface Loss {
  entry: string;
  who?: string;
}

export const lossKey = ({ entry, who = "" }: Loss): string => `${entry}/${who}`;

/** With `losses` it is a question: the same request goes through once it has them as `accepted`. */
export type Refusal = Reason & { losses?: Loss[] };

export type Reply = { ok: true } | { ok: false; reason: Refusal };

export const OK: Reply = { ok: true };
export const refuse = (reason: Refusal): Reply => ({ ok: false, reason });
/** A reason that not even the GM can overrule. */
export const firm = (key: ReasonKey, who?: string): Reason => ({ key, firm: true, ...(who !== undefined && { who }) });
export const refuseFirmly = (key: ReasonKey): Reply => refuse(firm(key));

export interface Sender {
  id: string;
  isGM: boolean;
  owns(actorUuid: string): boolean;
}
