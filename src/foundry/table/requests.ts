import * as v from "valibot";
import { Referee } from "../../referee/referee";
import { refuse, refuseFirmly, type Reply, type SentRequest, WORLD } from "../../referee/requests";
import { rulesOf } from "../../rules";
import type { Fight, GameId } from "../../rules/common/fight";
import { type Action, type Reason, refusal } from "../../rules/common/rule-set";
import { reasonText } from "../../view/viewer";
import { confirm } from "../apps/dialogs";
import { chosenMode } from "../generation";
import { callHook } from "../hooks";
import { openRules } from "../journals";
import { notify, SYSTEM, t, viewer, world } from "../system";
import { booked } from "./booking";
import { encounterFight, loadFight, type Placed, placeOf } from "./fights";
import { send } from "./socket";
import { ownStore } from "./store";
import { senderOf } from "./writer";

export type Unsent<R = SentRequest> = R extends SentRequest ? Omit<R, "id"> : never;

/** `card` is the id of the action's chat message, if it has one. */
export type Outcome = Reply & { card?: string };

export const numbered = (request: Unsent): SentRequest => ({ ...request, id: foundry.utils.randomID() });

/** In the user's own time zone. Swedish dates read 2026-01-31. */
export const today = (): string => new Date().toLocaleDateString("sv");

/** Tells the user why, if it was refused. */
export function reported<R extends Reply | null>(fight: Fight | null, reply: R): R {
  if (reply?.ok === false) notify("warn", reasonText(viewer(), fight, reply.reason));
  return reply;
}

export async function request(fight: Fight | null, unsent: Unsent): Promise<Reply> {
  return reported(fight, await send(numbered(unsent)));
}

export function confirmAllowing(fight: Fight, reason: Reason): Promise<boolean> {
  const rule = reason.rule ? (): unknown => openRules(fight.game, reason.rule) : undefined;
  return confirm(t("Confirm.allowTitle"), reasonText(viewer(), fight, reason), t("Confirm.allow"), rule);
}

/** What touches only its owner's actor needs no GM online. */
const isOwnAffair = ({ type }: Action, place: string): boolean =>
  type === "check" || (place === WORLD && ["adjust", "carry", "drop"].includes(type));

/** Asks the referee for an action. A GM is asked whether to allow one that the rules forbid. */
export async function act(placed: Placed, input: object, { ask = true } = {}): Promise<Outcome> {
  const { user, users } = world();
  const rules = rulesOf(placed.fight);
  const parsed = v.safeParse(rules.schema, input);
  if (!parsed.success) return reported(placed.fight, refuseFirmly("malformed"));
  const { place, fight, action } = booked(placed, parsed.output);
  // The rules have no clock.
  if ("date" in action) action.date ||= today();
  const stamp = rules.stamp(fight, action);
  const reason = refusal(rules, fight, action);
  if (reason && (reason.firm || !user.isGM || !ask)) return reported(fight, refuse(reason));
  if (reason) {
    if (!(await confirmAllowing(fight, reason))) return refuse(reason);
    action.force = true;
  }
  if (!callHook(`${SYSTEM}.preAction`, action, { game: fight.game, place })) return refuseFirmly("vetoed");
  // A whispered call would hide the players' buttons.
  const mode = action.type === "call" ? "public" : chosenMode();
  const sent = numbered({ kind: "act", place, game: fight.game, action, stamp, mode });
  const isAlone = !users.activeGM && isOwnAffair(action, place);
  const reply = reported(fight, await (isAlone ? new Referee(ownStore()).submit(sent, senderOf(user)) : send(sent)));
  return reply.ok ? { ...reply, card: sent.id } : reply;
}

/** Actions in turn, each on the encounter as the one before has left it. */
export async function actInTurn(combat: Combat.Implementation, inputs: readonly object[]): Promise<void> {
  for (const input of inputs) {
    const fight = encounterFight(combat);
    if (fight) await act({ place: combat.uuid, fight }, input);
  }
}

/** One action on several actors: one request for those of each encounter, and one for those of none. */
export async function actOnActors(actors: readonly (Actor.Implementation | null)[], input: object): Promise<Outcome> {
  const groups = new Map<string, { place: string; game: GameId; targets: string[] }>();
  for (const actor of actors) {
    const placed = actor && placeOf(actor);
    if (!placed) return reported(null, refuseFirmly("notAFighter"));
    const { place, fight, fighter } = placed;
    const key = `${place}/${fight.game}`;
    groups.set(key, { place, game: fight.game, targets: [...(groups.get(key)?.targets ?? []), fighter.id] });
  }
  let outcome: Outcome | null = null;
  for (const { place, game, targets } of groups.values()) {
    const fight = loadFight(place, game, targets);
    if (fight && outcome?.ok !== false) outcome = await act({ place, fight }, { ...input, targets }, { ask: false });
  }
  return outcome ?? reported(null, refuseFirmly("noTarget"));
}
