import { isWaiting } from "../../referee/job";
import type { GameId } from "../../rules/common/fight";
import { MODELS } from "../models";
import { gameOfType } from "../models/base";
import { SYSTEM, t, world } from "../system";
import { ledgerAt } from "../table/store";
import { send } from "../table/socket";
import { expectSame, required } from "./expect";
import { ACTOR_FLAGS, COMBAT_IDS, isCheckActor, isCheckCard, SCENE_ID } from "./marks";

export const FULL_HP = 500;

/** The attacker acts first and the target stays standing, so no round ends and no time passes. */
const QUICKER: Record<GameId, object> = { d100: { stats: { agility: 20 } }, d6: { parameters: { speed: 5 } } };

export interface Cast {
  attacker: Actor.Implementation;
  target: Actor.Implementation;
}

export const typeName = (kind: "Actor" | "Item", type: string): string =>
  world().i18n.localize(`TYPES.${kind}.${type}`);

export const itemTypesOf = (game: GameId): string[] =>
  Object.keys(MODELS.Item).filter((type) => gameOfType(type) === game);

/** Our sheet, also in a world whose default is a module's. */
const ownSheet = (kind: "Actor" | "Item"): object => ({ core: { sheetClass: `${SYSTEM}.Senretsu${kind}Sheet` } });

async function makeActor(type: string, system: object, items: object[]): Promise<Actor.Implementation> {
  const data = {
    name: t("SelfCheck.actor", { type: typeName("Actor", type) }),
    type,
    system: { hp: { value: FULL_HP, max: FULL_HP }, ...system },
    items,
    flags: { ...ACTOR_FLAGS, ...ownSheet("Actor") },
  };
  return required(type, await Actor.implementation.create(data as Actor.CreateData));
}

/** A character with one item of each type, and a monster. */
export async function makeCast(game: GameId): Promise<Cast> {
  const items = itemTypesOf(game).map((type) => ({ type, name: typeName("Item", type), flags: ownSheet("Item") }));
  return {
    attacker: await makeActor(`${game}Character`, QUICKER[game], items),
    target: await makeActor(`${game}Monster`, {}, []),
  };
}

/** It is never activated, and its fighters are hidden from players. */
export async function makeEncounter(game: GameId, { attacker, target }: Cast): Promise<Combat.Implementation> {
  const data = { _id: COMBAT_IDS[game], scene: null };
  const combat = required("Combat", await Combat.implementation.create(data, { keepId: true }));
  const combatants = [attacker, target].map(({ id }) => ({ actorId: id, hidden: true }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  return combat;
}

/** Nobody is taken to it, and it is not in the navigation. */
export async function makeScene(): Promise<Scene.Implementation> {
  const data = { _id: SCENE_ID, name: t("SelfCheck.title"), active: false, navigation: false };
  return world().scenes.get(SCENE_ID) ?? required("Scene", await Scene.implementation.create(data, { keepId: true }));
}

/** The referee answers in order, so once it has answered this, it has no write left to make to the encounter. */
async function quieten({ uuid: place }: Combat.Implementation): Promise<void> {
  const id = foundry.utils.randomID();
  await send({ kind: "cancel", id, place, card: ledgerAt(place).jobs.find(isWaiting)?.id ?? id });
}

/** Deletes all that this run or an earlier one has made. One failure does not keep the rest from going. */
export async function cleanUp(): Promise<void> {
  const { actors, combats, messages, scenes } = world();
  const encounters = (): Combat.Implementation[] => Object.values(COMBAT_IDS).flatMap((id) => combats.get(id) ?? []);
  const others = (): (ChatMessage.Stored | Scene.Stored | Actor.Stored)[] => [
    ...messages.filter(isCheckCard),
    ...scenes.filter(({ id }) => id === SCENE_ID),
    ...actors.filter(isCheckActor),
  ];
  const errors: unknown[] = [];
  const attempt = (work: Promise<unknown>): Promise<unknown> => work.catch((error: unknown) => errors.push(error));
  for (const combat of encounters()) {
    await attempt(quieten(combat));
    await attempt(combat.delete());
  }
  for (const document of others()) await attempt(document.delete());
  if (errors.length > 0) throw errors[0];
  const left = [...encounters(), ...others()];
  expectSame(
    "uuid",
    left.map(({ uuid }) => uuid),
    [],
  );
}
