// A monster without a token fights as a copy: a world actor that the system makes, and deletes after its encounter.
import { oneAtATime } from "../../referee/one-at-a-time";
import { savedEncounter } from "../models/encounters";
import { SYSTEM, world } from "../core/system";
import { isDisguised, publicFigure, publicImage } from "./appearance";
import { originOf } from "./kinds";

type WorldActor = Actor.Implementation;

/** Marks the creation of copies. Any other new actor, such as a duplicate of one, is there to stay. */
export const AS_COPIES = "senretsuCopies";

/** The flags of an ordinary actor. */
export const NO_COPY = { encounter: "", unlettered: "" };

/** The mark names its bearer, so it means nothing on an actor that was filled with a copy's data. */
export function isCopy({ flags, id }: WorldActor): boolean {
  const { encounter, copyId = id } = flags[SYSTEM] ?? {};
  return Boolean(encounter) && copyId === id;
}

export const isCopyFor = (actor: WorldActor, combat: Combat.Implementation): boolean =>
  isCopy(actor) && actor.flags[SYSTEM]?.encounter === combat.id;

/** A copy whose encounter is gone, and that a token or another fight has kept in the world. */
export const isLeftOver = (actor: WorldActor): boolean =>
  isCopy(actor) && !world().combats.has(actor.flags[SYSTEM]?.encounter ?? "");

interface Copying {
  combat: Combat.Implementation;
  name: string;
  unlettered: boolean;
  hidden: boolean;
}

export function importData(actor: WorldActor): Actor.CreateData {
  return (actor.pack ? world().actors.fromCompendium(actor) : actor.toObject()) as Actor.CreateData;
}

/** To be created with `AS_COPIES` and `keepId`. */
export function copyData(original: WorldActor, { combat, name, unlettered, hidden }: Copying): Actor.CreateData {
  const data = importData(original);
  const id = foundry.utils.randomID();
  const { palette, forms } = original.flags[SYSTEM] ?? {};
  const figure = { ...publicFigure(original) };
  // The copy does not know that it is in disguise, and would show its short name and its looks.
  const masked = isDisguised(original) ? { profile: { shortName: "", looks: "" } } : {};
  const own = {
    encounter: combat.id ?? "",
    copyId: id,
    origin: originOf(original),
    unlettered: unlettered ? name : "",
    lent: !hidden && !original.pack && original.hasPlayerOwner,
    ...(palette && { palette }),
    ...(forms && { forms }),
  };
  return {
    ...data,
    _id: id,
    name,
    img: publicImage(original),
    // A modifier that waits for the original's next roll is not each copy's.
    system: foundry.utils.mergeObject({ ...data.system }, { carried: { modifiers: [] }, figure, ...masked }),
    folder: null,
    flags: { ...data.flags, [SYSTEM]: own },
    // A reinforcement in a player's actor directory would be no surprise.
    ownership: hidden ? { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE } : data.ownership,
    prototypeToken: { ...data.prototypeToken, name },
  };
}

/** Someone has filed it, given it to a player, pasted into it or listed it in a saved encounter. */
function isAdopted(copy: WorldActor): boolean {
  const { lent, pastes } = copy.flags[SYSTEM] ?? {};
  const isListed = world().items.some(
    ({ system }) => savedEncounter(system)?.monsters.some(({ uuid }) => uuid === copy.uuid) ?? false,
  );
  return Boolean(copy.folder) || (copy.hasPlayerOwner && !lent) || Boolean(pastes) || isListed;
}

/** Makes an ordinary actor of it. */
export const keepCopy = (copy: WorldActor): Promise<unknown> => copy.update({ flags: { [SYSTEM]: { ...NO_COPY } } });

type IsDue = (copy: WorldActor) => boolean;

async function sweep(isDue: IsDue): Promise<void> {
  const { actors, combats, scenes } = world();
  const dueCopies = (): WorldActor[] => actors.filter((actor) => isCopy(actor) && isDue(actor));
  for (const copy of dueCopies().filter(isAdopted)) await keepCopy(copy);
  const inUse = new Set([
    ...combats.contents.flatMap(({ combatants }) => combatants.map(({ actorId }) => actorId)),
    ...scenes.contents.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId)),
  ]);
  const unwanted = dueCopies().filter((copy) => !inUse.has(copy.id) && !isAdopted(copy));
  if (unwanted.length > 0) await Actor.implementation.deleteDocuments(unwanted.map(({ id }) => id ?? ""));
}

const afterEarlierSweeps = oneAtATime();

/**
 * Deletes the copies that pass the test. One that is adopted stays for good, and one in a fight or on a map for now.
 * Encounters can be deleted together, so each sweep waits for the one before.
 */
export const sweepCopies = (isDue: IsDue): Promise<void> => afterEarlierSweeps(() => sweep(isDue));
