import * as v from "valibot";
import { holdsUp } from "../../referee/job";
import type { Entry } from "../../referee/ledger";
import { Referee } from "../../referee/referee";
import { refuse, refuseFirmly, type Reply, type Request, WORLD } from "../../referee/requests";
import { rulesOf } from "../../rules";
import type { Fight, GameId } from "../../rules/common/fight";
import { refusal } from "../../rules/common/rule-set";
import { cardView } from "../../view/card";
import { listOf, reasonText } from "../../view/viewer";
import { confirm } from "../apps/dialogs";
import { chosenMode } from "../generation";
import { callHook } from "../hooks";
import { openRules } from "../journals";
import { notify, SYSTEM, t, viewer, world } from "../system";
import { encounterFight, loadFight, type Placed, placeOf } from "./fights";
import { send } from "./socket";
import { ledgerAt, ownStore } from "./store";
import { senderOf } from "./writer";

type Unsent<R = Request> = R extends Request ? Omit<R, "id"> : never;

/** `card` is the id of the action's chat message, if it has one. */
export type Outcome = Reply & { card?: string };

const numbered = (request: Unsent): Request => ({ ...request, id: foundry.utils.randomID() });

/** In the user's own time zone. Swedish dates read 2026-01-31. */
export const today = (): string => new Date().toLocaleDateString("sv");

/** Tells the user why, if it was refused. */
export function reported(fight: Fight | null, reply: Reply): Reply {
  if (!reply.ok) notify("warn", reasonText(viewer(), fight, reply.reason));
  return reply;
}

export async function request(fight: Fight | null, unsent: Unsent): Promise<Reply> {
  return reported(fight, await send(numbered(unsent)));
}

/** Asks the referee for an action. A GM is asked whether to allow one that the rules forbid. */
export async function act({ place, fight }: Placed, input: object, { ask = true } = {}): Promise<Outcome> {
  const { user, users } = world();
  const rules = rulesOf(fight);
  const parsed = v.safeParse(rules.schema, input);
  if (!parsed.success) return reported(fight, refuseFirmly("malformed"));
  const action = parsed.output;
  // The rules have no clock.
  if ("date" in action) action.date ||= today();
  const stamp = rules.stamp(fight, action);
  const reason = refusal(rules, fight, action);
  if (reason && (reason.firm || !user.isGM || !ask)) return reported(fight, refuse(reason));
  if (reason) {
    const rule = reason.rule ? (): unknown => openRules(fight.game, reason.rule) : undefined;
    if (!(await confirm(t("Confirm.allowTitle"), reasonText(viewer(), fight, reason), t("Confirm.allow"), rule)))
      return refuse(reason);
    action.force = true;
  }
  if (!callHook(`${SYSTEM}.preAction`, action, { game: fight.game, place })) return refuseFirmly("vetoed");
  // A whispered call would hide the players' buttons.
  const mode = action.type === "call" ? "public" : chosenMode();
  const sent = numbered({ kind: "act", place, game: fight.game, action, stamp, mode });
  const isOwnAffair = !users.activeGM && (action.type === "check" || (action.type === "adjust" && place === WORLD));
  const reply = reported(
    fight,
    await (isOwnAffair ? new Referee(ownStore()).submit(sent, senderOf(user)) : send(sent)),
  );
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

/** Takes back `card` and what followed. If a number was edited since, the GM can give back its difference. */
export async function undo(fight: Fight | null, place: string, card: string): Promise<Reply> {
  const reply = await send(numbered({ kind: "undo", place, card, byDifference: false }));
  if (reply.ok || reply.reason.firm) return reported(fight, reply);
  const [ask, yes] = reply.reason.key === "undoGone" ? ["undoRest", "undoRestYes"] : ["difference", "giveBack"];
  const question = `${reasonText(viewer(), fight, reply.reason)} ${t(`Confirm.${ask}`, reply.reason.data)}`;
  if (!(await confirm(t("Card.undo"), question, t(`Confirm.${yes}`)))) return reply;
  return request(fight, { kind: "undo", place, card, byDifference: true });
}

/** Names the cards that an undo would take back. */
export function confirmUndoing(entries: readonly Entry[]): Promise<boolean> {
  const titles = entries.flatMap(({ receipt }) => (receipt ? cardView(receipt, "done", viewer()).what : []));
  const question = `${t("Confirm.undoSeveral", { count: entries.length })} ${listOf(t, [...new Set(titles.reverse())])}`;
  return confirm(t("Card.undo"), question, t("Card.undo"));
}

/** Cancels what is waiting, or else undoes the newest action. The end of a round goes with the action before it. */
export async function undoLatest({ place, fight }: Placed): Promise<Reply> {
  const ledger = ledgerAt(place);
  const waiting = ledger.jobs.find(holdsUp);
  if (waiting) return request(fight, { kind: "cancel", place, card: waiting.id });
  for (const entry of ledger.entries()) if (!entry.automatic) return undo(fight, place, entry.id);
  return reported(fight, refuseFirmly("nothingToUndo"));
}

/** Goes back to the start of this round, or of the one before if nothing has happened in this one. */
export async function undoRound({ place, fight }: Placed): Promise<Reply> {
  const entries = [...ledgerAt(place).entries()];
  const taken = entries.filter(({ round }) => round === entries[0]?.round);
  const first = taken.at(-1);
  if (!first) return reported(fight, refuseFirmly("nothingToUndo"));
  return (await confirmUndoing(taken)) ? undo(fight, place, first.id) : refuseFirmly("vetoed");
}
