// The foes who have fallen and list spoils, in encounters or remembered from them, until a wrap-up claims those.
import * as v from "valibot";
import { oneAtATime } from "../../referee/one-at-a-time";
import { initialsOf } from "../../rules/common/fields";
import { type GameId, GAMES } from "../../rules/common/games";
import { MAX_FALLEN } from "../../rules/common/goods-schema";
import { readStored } from "../../rules/common/stored";
import type { Fallen } from "../../view/loot/spoils";
import { keepDamaged } from "../core/damaged-data";
import { SYSTEM, t, world } from "../core/system";
import { isFighterData } from "../models";
import { listsSpoils, type Spoils, SPOILS_FIELDS } from "../models/loot";
import { gameOf, isCharacterType } from "../models/subtypes";
import { loadBag } from "./bags";
import { encounterData, isBeingFought, isOwnCombat, ownCombats } from "./encounter-data";
import { formStepsOf } from "./forms";
import { isAlly } from "./party";

const fallenSchema = v.array(
  v.object({
    id: v.string(),
    game: v.picklist(GAMES),
    name: v.string(),
    xp: v.number(),
    money: v.number(),
    drops: v.array(v.object({ uuid: v.string(), name: v.string(), quantity: v.number() })),
  }),
);

/** The actor is taken when the combatant leaves, since a copy is deleted soon after. */
export interface Leaver {
  combatant: Combatant.Implementation;
  actor: Actor.Implementation | null;
}

/** Those of the last of its forms that lists any. A form that an earlier release stored has no such fields. */
function spoilsOf(actor: Actor.Implementation, own: Spoils): Spoils | undefined {
  const earlier = formStepsOf(actor).map(({ before }) => ({ ...initialsOf(SPOILS_FIELDS), ...before.system }));
  return [...earlier, own].findLast(listsSpoils);
}

function asFallen({ combatant, actor }: Leaver): Fallen[] {
  const { parent: combat, id } = combatant;
  const system: unknown = actor?.system;
  if (!actor || !combat || !isOwnCombat(combat) || !isFighterData(system)) return [];
  const side = encounterData(combat).combatants.find((each) => each.id === id)?.side;
  const isFoe = side ? side === "foes" : !isCharacterType(actor.type) && !isAlly(actor);
  const isDown = system.hp.value <= 0 || actor.statuses.has("dead") || combatant.defeated;
  const listed = isFoe && isDown && spoilsOf(actor, system);
  if (!listed) return [];
  const drops = listed.drops.map(({ uuid, name, quantity }) => ({ uuid, name, quantity }));
  const { xp, money } = listed.spoils;
  return [{ id: `${combat.id}/${id}`, game: gameOf(actor), name: combatant.name ?? actor.name, xp, money, drops }];
}

function remembered(): Fallen[] {
  const text = world().settings.get(SYSTEM, "fallen");
  const fallen = readStored(fallenSchema, text);
  if (!fallen) keepDamaged(t("Spoils.title"), text);
  return fallen ?? [];
}

const onceEach = (fallen: Fallen[]): Fallen[] => [...new Map(fallen.map((each) => [each.id, each])).values()];

const afterEarlierLeavers = oneAtATime();

export function rememberFallen(leavers: readonly Leaver[]): Promise<void> {
  const fallen = leavers.flatMap(asFallen);
  return afterEarlierLeavers(async () => {
    if (fallen.length === 0) return;
    const all = onceEach([...remembered(), ...fallen]).slice(-MAX_FALLEN);
    await world().settings.set(SYSTEM, "fallen", JSON.stringify(all));
  });
}

/** Oldest first. Those of a fight that is still running may yet get up. */
export function unclaimedFallen(game: GameId): Fallen[] {
  const { claimed } = loadBag(game);
  const lying = ownCombats()
    .filter((combat) => !isBeingFought(combat))
    .flatMap(({ combatants }) => combatants.contents)
    .flatMap((combatant) => asFallen({ combatant, actor: combatant.actor }));
  const all = onceEach([...remembered(), ...lying]);
  return all.filter((each) => each.game === game && !claimed[each.id]).slice(0, MAX_FALLEN);
}
