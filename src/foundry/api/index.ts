// `game.senretsu`, for macros and modules.
import { refuseFirmly, WORLD } from "../../referee/requests";
import { fromStored } from "../../referee/spelling";
import type { Modifier } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { ReasonKey } from "../../rules/common/rule-set";
import { NO_SELECTIONS } from "../../view/offers/selections";
import { exportLog } from "../applications/log/menu";
import { act, actOnActors, requestAction } from "../applications/shared/act";
import { loadViews } from "../applications/shared/lazy-views";
import { type ActionResult, reported } from "../net/requests";
import { encounterFight, loadActor, looseFight } from "../store/fights";
import { PUBLIC_RULES } from "./games";

/** An actor, a token, a combatant, or the uuid of one. */
type Someone = string | object;

function actorOf(someone: Someone): Actor.Implementation | null {
  const found: unknown = typeof someone === "string" ? fromUuidSync(someone, { strict: false }) : someone;
  if (found instanceof Actor) return found;
  const actor = (found as { actor?: unknown } | null | undefined)?.actor;
  return actor instanceof Actor ? actor : null;
}

function actorsOf(some: Someone | Iterable<Someone>): (Actor.Implementation | null)[] {
  const isSeveral = typeof some === "object" && Symbol.iterator in some;
  return (isSeveral ? [...some] : [some]).map(actorOf);
}

const refused = (key: ReasonKey): ActionResult => reported(null, refuseFirmly(key));

// A macro gets a refusal back. It is never asked a question.
const UNASKED = { ask: false };

async function actIn(combat: Combat.Implementation, action: object): Promise<ActionResult> {
  const fight = encounterFight(combat);
  if (!fight) return refused("noFighters");
  // A macro may spell its fields as they are stored.
  return requestAction({ fightId: combat.uuid, fight }, fromStored(action), UNASKED);
}

async function check(
  someone: Someone,
  stat: string,
  options: { difficulty?: number; modifiers?: Modifier[] } = {},
): Promise<ActionResult> {
  const actor = actorOf(someone);
  const loaded = actor && loadActor(actor);
  return loaded
    ? act(loaded, { ...options, type: "check", fighter: loaded.fighter.id, stat }, UNASKED)
    : refused("notAFighter");
}

async function attack(
  item: Item.Implementation,
  targets: Someone | Iterable<Someone>,
  { modifiers = [], force = false }: { modifiers?: Modifier[]; force?: boolean } = {},
): Promise<ActionResult> {
  const { offerContextOf, offersOf } = await loadViews();
  const loaded = item.parent && loadActor(item.parent);
  if (!loaded) return refused("notAFighter");
  const actors = actorsOf(targets);
  const fight = loaded.fightId === WORLD ? looseFight(loaded.fight.game, [item.parent, ...actors]) : loaded.fight;
  const ids = actors.flatMap((actor) => fight.fighters.find(({ uuid }) => uuid === actor?.uuid)?.id ?? []);
  if (ids.length < actors.length) return refused("otherPlace");
  const context = {
    ...offerContextOf({ ...loaded, fight }, loaded.fighter),
    selections: { ...NO_SELECTIONS, modifiers },
  };
  const offer = offersOf(context).find((each) => each.item === item.id);
  return offer
    ? requestAction(context, { ...offer.build(ids, {}), ...(offer.primary && { targets: ids }), force }, UNASKED)
    : refused("notUsable");
}

/** The same as a click on the item's line of its sheet. Hotbar macros call this. */
async function use(itemUuid: string): Promise<void> {
  const { offerContextOf, offersOf, takeOffer } = await loadViews();
  const item: unknown = await fromUuid(itemUuid);
  const loaded = item instanceof Item && item.isOwner && item.parent && loadActor(item.parent);
  if (!loaded) return void refused("itemGone");
  const context = offerContextOf(loaded, loaded.fighter);
  const offer = offersOf(context).find((each) => each.item === item.id);
  if (offer) await takeOffer(context, offer.id);
  else refused("notUsable");
}

async function loadStarter(game: GameId): Promise<Combat.Implementation> {
  const starter = await import("../applications/welcome/starter");
  return starter.loadStarter(game);
}

interface DirectOptions {
  text?: string;
  asAttack?: boolean;
  element?: string;
}

type Direct = (
  targets: Someone | Iterable<Someone>,
  amount: number | string,
  options?: DirectOptions,
) => Promise<ActionResult>;

const direct =
  (type: "damage" | "heal"): Direct =>
  (targets, amount, options) =>
    actOnActors(actorsOf(targets), { ...options, type, amount });

/** `game.senretsu`, as docs/api.md describes it. What is here must keep working in every later release. */
export const api = Object.freeze({
  check,
  attack,
  damage: direct("damage"),
  heal: direct("heal"),
  use,
  act: actIn,
  loadStarter,
  exportLog,
  rules: Object.freeze(PUBLIC_RULES),
});
