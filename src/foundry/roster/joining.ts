// Brings actors into an encounter.
import type { Rank, Side } from "../../rules/common/fight";
import { letterFigures } from "../../view/lettering";
import { notify, SYSTEM, t, world } from "../core/system";
import { isCharacterType } from "../models/subtypes";
import { BY_REFEREE } from "../store/by-referee";
import { publicName } from "../store/appearance";
import { AS_COPIES, copyData, importData, isCopy, isCopyFor } from "../store/copies";
import { isAlly } from "../store/party";
import { tellRefusals, whyNotJoin } from "./admission";
import { tokenInPlay } from "./fighter-tokens";
import { namedCombatants, namesAround } from "./letters";

export async function viewedOrNewCombat(): Promise<Combat.Implementation | undefined> {
  return ui.combat?.viewed ?? (await Combat.implementation.create({ scene: null, active: true }));
}

/** Characters and allies keep their wounds from fight to fight. Any other fights as a copy. */
export const fightsAsItself = (actor: Actor.Implementation): boolean => isCharacterType(actor.type) || isAlly(actor);

/** The character of the world that was imported from this one in a compendium, or else the actor itself. */
export function importedOr(actor: Actor.Implementation): Actor.Implementation {
  if (!actor.pack || !isCharacterType(actor.type)) return actor;
  return world().actors.find(({ _stats }) => _stats.compendiumSource === actor.uuid) ?? actor;
}

/** Imports one from a compendium. A module can refuse that. */
export async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  return actor.pack ? Actor.implementation.create(importData(actor)) : actor;
}

export interface Newcomer {
  actor: Actor.Implementation;
  placement: { side?: Side; rank?: Rank; reserve?: boolean; hidden?: boolean };
}

const startsHidden = ({ reserve = false, hidden = false }: Newcomer["placement"]): boolean => reserve || hidden;

type IsCopied = (actor: Actor.Implementation) => boolean;

/** Makes the monsters' copies and imports compendium characters. Gives the newcomers as actors of the world. */
async function bringIntoWorld(
  combat: Combat.Implementation,
  newcomers: readonly Newcomer[],
  isCopied: IsCopied,
): Promise<Newcomer[]> {
  const present = namedCombatants(combat);
  const arriving = newcomers.map(({ actor, placement }) => ({
    name: isCopied(actor) ? publicName(actor) : actor.name,
    hidden: startsHidden(placement),
    unlettered: isCopied(actor),
  }));
  const names = letterFigures(t, [...present, ...arriving], namesAround(combat)).slice(present.length);
  const sources = newcomers.map(({ actor, placement }, i) => {
    const hidden = startsHidden(placement);
    const name = names[i] ?? actor.name;
    if (isCopied(actor)) return copyData(actor, { combat, name, hidden, unlettered: name === publicName(actor) });
    return actor.pack ? { ...importData(actor), _id: foundry.utils.randomID() } : null;
  });
  const due = sources.filter((source) => source !== null);
  if (due.length > 0) await Actor.implementation.createDocuments(due, { [AS_COPIES]: true, keepId: true } as object);
  // A module can refuse to have one made.
  return newcomers.flatMap(({ actor, placement }, i) => {
    const made = sources[i] ? world().actors.get(String(sources[i]._id)) : actor;
    return made ? { actor: made, placement } : [];
  });
}

/** Core leaves a token's name behind when its actor is renamed, so a disguise may be an oversight. */
function tellDisguises(monsters: readonly Actor.Implementation[]): void {
  for (const monster of new Set(monsters)) {
    const alias = publicName(monster);
    if (alias !== monster.name) notify("info", t("Join.underTokenName", { name: monster.name, alias }));
  }
}

async function enter(combat: Combat.Implementation, newcomers: readonly Newcomer[], isCopied: IsCopied): Promise<void> {
  const reasons = whyNotJoin(
    combat,
    newcomers.map(({ actor }) => actor),
    isCopied,
  );
  tellRefusals(reasons);
  const welcome = newcomers.filter((_, i) => reasons[i] === null);
  tellDisguises(welcome.map(({ actor }) => actor).filter(isCopied));
  const joining = await bringIntoWorld(combat, welcome, isCopied);
  const combatants = joining.map(({ actor, placement }) => {
    const onMap = combat.scene ? null : tokenInPlay(actor);
    const { hidden: _hidden, ...dropped } = placement;
    const flags = { [SYSTEM]: { ...dropped, ...(onMap && { outlivesToken: true }) } };
    return { actorId: actor.id, hidden: startsHidden(placement), flags, ...onMap };
  });
  if (combatants.length > 0) await combat.createEmbeddedDocuments("Combatant", combatants);
}

/**
 * Adds actors, each with its token if it has one on the map in play. A monster joins as a copy that is deleted with
 * the encounter, so that each has its own HP and the original is never touched. An ally, or one that is a copy already,
 * joins as itself. A character from a compendium is imported for good.
 */
export async function join(
  combat: Combat.Implementation,
  actors: readonly Actor.Implementation[],
  placement: Newcomer["placement"] = {},
): Promise<void> {
  const newcomers = actors.map((actor) => ({ actor, placement }));
  await enter(combat, newcomers, (actor) => !fightsAsItself(actor) && !isCopy(actor));
  // A copy that comes from another encounter now lasts as long as this one.
  for (const { actor } of combat.combatants.contents)
    if (actor && actors.includes(actor) && isCopy(actor) && !isCopyFor(actor, combat))
      await actor.update({ flags: { [SYSTEM]: { encounter: combat.id ?? "" } } }, { ...BY_REFEREE } as object);
}

/** As `join`, but a copy is copied again, since a saved encounter's must be there for the next time. */
export const joinAsListed = (combat: Combat.Implementation, newcomers: readonly Newcomer[]): Promise<void> =>
  enter(combat, newcomers, (actor) => !fightsAsItself(actor));
