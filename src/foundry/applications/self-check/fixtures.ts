// Makes the temporary actors, encounters and scene that the self-check plays with, and deletes them.
import { isWaiting } from "../../../referee/job";
import { type GameId, GAMES } from "../../../rules/common/games";
import { SYSTEM, t, world } from "../../core/system";
import { MODELS } from "../../models";
import { gameOfType } from "../../models/subtypes";
import { type ActorType, SUBTYPES } from "../../models/games";
import { send } from "../../net/socket";
import { ledgerOf } from "../../store/ledger-reads";
import { expectSame, required } from "./expect";
import { ACTOR_FLAGS, combatIdOf, isCheckActor, isCheckCard, SCENE_ID } from "./fixture-ids";
import { SCRIPTS } from "./games";

export const FULL_HP = 500;

export interface Duellists {
  attacker: Actor.Implementation;
  target: Actor.Implementation;
}

export const typeName = (kind: "Actor" | "Item", type: string): string =>
  world().i18n.localize(`TYPES.${kind}.${type}`);

export const itemTypesOf = (game: GameId): string[] =>
  Object.keys(MODELS.Item).filter((type) => gameOfType(type) === game);

/** Our sheet, also in a world whose default is a module's. */
const ownSheet = (kind: "Actor" | "Item"): { core: { sheetClass: string } } => ({
  core: { sheetClass: `${SYSTEM}.Senretsu${kind}Sheet` },
});

async function makeActor(type: ActorType, system: object, items: object[]): Promise<Actor.Implementation> {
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
export async function makeDuellists(game: GameId): Promise<Duellists> {
  const items = itemTypesOf(game).map((type) => ({ type, name: typeName("Item", type), flags: ownSheet("Item") }));
  const { character, monster } = SUBTYPES[game];
  return {
    attacker: await makeActor(character, SCRIPTS[game].quickAttacker, items),
    target: await makeActor(monster, {}, []),
  };
}

/** It is never activated, and its fighters are hidden from players. */
export async function makeEncounter(game: GameId, { attacker, target }: Duellists): Promise<Combat.Implementation> {
  const data = { _id: combatIdOf(game), scene: null };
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
async function quieten({ uuid: fightId }: Combat.Implementation): Promise<void> {
  const id = foundry.utils.randomID();
  await send({ kind: "cancel", id, fightId, card: ledgerOf(fightId).jobs.find(isWaiting)?.id ?? id });
}

const madeEncounters = (): Combat.Implementation[] =>
  GAMES.flatMap((game) => world().combats.get(combatIdOf(game)) ?? []);

function otherFixtures(): (ChatMessage.Stored | Scene.Stored | Actor.Stored)[] {
  const { actors, messages, scenes } = world();
  return [
    ...messages.filter(isCheckCard),
    ...scenes.filter(({ id }) => id === SCENE_ID),
    ...actors.filter(isCheckActor),
  ];
}

/** Deletes all that this run or an earlier one has made. One failure does not keep the rest from going. */
export async function cleanUp(): Promise<void> {
  const errors: unknown[] = [];
  const attempt = (work: Promise<unknown>): Promise<unknown> => work.catch((error: unknown) => errors.push(error));
  for (const combat of madeEncounters()) {
    await attempt(quieten(combat));
    await attempt(combat.delete());
  }
  for (const document of otherFixtures()) await attempt(document.delete());
  if (errors.length > 0) throw errors[0];
  const left = [...madeEncounters(), ...otherFixtures()].map(({ uuid }) => uuid);
  expectSame("uuid", left, []);
}
