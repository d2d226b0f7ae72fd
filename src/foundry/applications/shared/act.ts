// Turns what a user wants into a request. This is where a GM is asked to allow what the rules forbid.
import * as v from "valibot";
import { type Mode, refuse, refuseFirmly, type Reply, WORLD } from "../../../referee/requests";
import { type ActionInput, rulesOf } from "../../../rules";
import type { Fight } from "../../../rules/common/fight";
import { type Action, isAction, type Reason, refusal } from "../../../rules/common/rule-set";
import type { CommonInput } from "../../../rules/common/schemas";
import { reasonText } from "../../../view/viewer";
import { chosenMode } from "../../core/generation";
import { callHook } from "../../core/hook-calls";
import { lazily } from "../../core/lazily";
import { SYSTEM, t, viewer, world } from "../../core/system";
import { type ActionResult, numbered, reported, serveAlone, today } from "../../net/requests";
import { send } from "../../net/socket";
import { booked } from "../../store/booking";
import { encounterFight, type LoadedFight, loadFight } from "../../store/fights";
import { confirm } from "./lazy-dialogs";
import { openRules } from "./journals";

export function confirmAllowing(fight: Fight, reason: Reason): Promise<boolean> {
  const rule = reason.rule ? (): unknown => openRules(fight.game, reason.rule) : undefined;
  return confirm(t("Confirm.allowTitle"), reasonText(viewer(), fight, reason), t("Confirm.allow"), rule);
}

function needsNoGm({ fightId, fight }: LoadedFight, action: Action): boolean {
  const { withoutGm, needsGm } = rulesOf(fight).handler(action);
  if (needsGm?.(action)) return false;
  return withoutGm === "anywhere" || (withoutGm === "outsideEncounters" && fightId === WORLD);
}

interface ActOptions {
  /** Whether a GM is asked to allow what the rules forbid. */
  ask?: boolean;
  /** In place of the one that the user has chosen. */
  mode?: Mode;
}

/** Gives the refusal if the action may not be sent. A GM who allows it anyway has set its `force`. */
async function whyNotSend(fight: Fight, action: Action, ask: boolean): Promise<Reply | null> {
  const reason = refusal(rulesOf(fight), fight, action);
  if (!reason) return null;
  if (reason.firm || !world().user.isGM || !ask) return reported(fight, refuse(reason));
  action.force = await confirmAllowing(fight, reason);
  return action.force ? null : refuse(reason);
}

/** As `act`, for an action that a macro or the rules have made, and that no type has checked. */
export async function requestAction(
  loaded: LoadedFight,
  input: unknown,
  { ask = true, mode: wanted = chosenMode() }: ActOptions = {},
): Promise<ActionResult> {
  const { users } = world();
  const rules = rulesOf(loaded.fight);
  const parsed = v.safeParse(rules.schema, input);
  if (!parsed.success) return reported(loaded.fight, refuseFirmly("malformed"));
  const { fightId, fight, action } = booked(loaded, parsed.output);
  // The rules have no clock.
  if ("date" in action) action.date ||= today();

  const stamp = rules.stamp(fight, action);
  const refused = await whyNotSend(fight, action, ask);
  if (refused) return refused;
  if (!callHook(`${SYSTEM}.preAction`, action, { game: fight.game, place: fightId })) return refuseFirmly("vetoed");

  // A whispered call would hide the players' buttons.
  const mode = isAction(action, "call") ? "public" : wanted;
  const sent = numbered({ kind: "act", fightId, game: fight.game, action, stamp, mode });
  const isAlone = !users.activeGM && needsNoGm({ fightId, fight }, action);
  const reply = reported(fight, await (isAlone ? serveAlone(sent) : send(sent)));
  return reply.ok ? { ...reply, card: sent.id } : reply;
}

/** Asks the referee for an action. Every click that changes a fight ends here. */
export const act: (loaded: LoadedFight, input: ActionInput, options?: ActOptions) => Promise<ActionResult> =
  requestAction;

/** Actions in order, each on the encounter as the one before has left it. */
export async function actInOrder(combat: Combat.Implementation, inputs: readonly ActionInput[]): Promise<void> {
  for (const input of inputs) {
    const fight = encounterFight(combat);
    if (fight) await act({ fightId: combat.uuid, fight }, input);
  }
}

const loadActorFights = lazily(() => import("../../store/actor-fights"));

/** One action on several actors: one request for those of each encounter, and one for those of none. */
export async function actOnActors(
  actors: readonly (Actor.Implementation | null)[],
  input: Extract<CommonInput, { type: "damage" | "heal" }>,
): Promise<ActionResult> {
  const { fightsOf } = await loadActorFights();
  const groups = fightsOf(actors.filter((actor) => actor !== null));
  if (groups.flatMap(({ ids }) => ids).length < actors.length) return reported(null, refuseFirmly("notAFighter"));
  let result: ActionResult | null = null;
  for (const { fightId, game, ids: targets } of groups) {
    const fight = loadFight(fightId, game, targets);
    if (fight && result?.ok !== false) result = await act({ fightId, fight }, { ...input, targets }, { ask: false });
  }
  return result ?? reported(null, refuseFirmly("noTarget"));
}
