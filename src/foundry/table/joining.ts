import { type GameId, MAX_FIGHTERS, type Rank, type Side } from "../../rules/common/fight";
import { letters } from "../../view/numbers";
import { gameOfType, isCharacterType } from "../models/base";
import { notify, SYSTEM, t, world } from "../system";
import { deleteTokensOf, tokenInPlay } from "./fighter-tokens";
import { gameOfCombat } from "./fights";

/** Marks the creation of copies. Any other new actor, such as a duplicate of one, is there to stay. */
export const AS_COPIES = "senretsuCopies";

/** Why each newcomer cannot join, or null. `copied` are those who join as copies of themselves. */
export function whyNotJoin(
  combat: Combat.Implementation,
  newcomers: readonly (Actor.Implementation | null)[],
  copied: (actor: Actor.Implementation) => boolean = () => false,
): (string | null)[] {
  let game: GameId | null = gameOfCombat(combat);
  const present = new Set(combat.combatants.map(({ actor }) => actor?.uuid));
  const tooMany = combat.combatants.size + newcomers.length > MAX_FIGHTERS;
  return newcomers.map((actor) => {
    if (tooMany) return t("Join.tooMany", { max: MAX_FIGHTERS });
    const own = actor && gameOfType(actor.type);
    if (!actor || !own) return t("Join.noActor");
    game ??= own;
    if (own !== game) return t("Join.otherGame", { name: actor.name, own: t(`Game.${own}`), game: t(`Game.${game}`) });
    if (copied(actor)) return null;
    if (present.has(actor.uuid)) return t("Join.already", { name: actor.name });
    present.add(actor.uuid);
    return null;
  });
}

export function tellRefusals(reasons: readonly (string | null)[]): void {
  for (const reason of new Set(reasons)) if (reason) notify("warn", reason);
}

export function copyName(name: string, taken: Set<string>): string {
  for (let index = 0; ; index++) {
    const lettered = t("Join.copyName", { name, letter: letters(index) });
    if (!taken.has(lettered)) return taken.add(lettered) && lettered;
  }
}

export async function viewedOrNewCombat(): Promise<Combat.Implementation | undefined> {
  return ui.combat?.viewed ?? (await Combat.implementation.create({ scene: null, active: true }));
}

/** A monster that exists for one encounter alone. */
export const isCopy = (actor: Actor.Implementation): boolean => Boolean(actor.getFlag(SYSTEM, "encounter"));

const isMonster = (actor: Actor.Implementation): boolean => !isCharacterType(actor.type);

function importData(actor: Actor.Implementation): Actor.CreateData {
  return (actor.pack ? world().actors.fromCompendium(actor) : actor.toObject()) as Actor.CreateData;
}

/**
 * Adds actors, each with its token if it has one on the map in play. A monster joins as a copy that is deleted with
 * the encounter, so that each has its own HP and the original is never touched. A character from a compendium is
 * imported for good.
 */
export async function join(
  combat: Combat.Implementation,
  actors: readonly Actor.Implementation[],
  post: { side?: Side; rank?: Rank; reserve?: boolean } = {},
): Promise<void> {
  const reasons = whyNotJoin(combat, actors, isMonster);
  tellRefusals(reasons);
  const welcome = actors.filter((_, i) => reasons[i] === null);
  const taken = new Set(combat.combatants.map(({ name }) => name ?? ""));
  const isNew = (actor: Actor.Implementation): boolean => isMonster(actor) || Boolean(actor.pack);
  const sources = welcome.filter(isNew).map((actor) => {
    const data = importData(actor);
    if (!isMonster(actor)) return data;
    const name = copyName(actor.name, taken);
    const flags = { ...data.flags, [SYSTEM]: { encounter: combat.id ?? "" } };
    // A reinforcement in a player's actor directory would be no surprise.
    const ownership = post.reserve ? { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE } : data.ownership;
    return { ...data, name, folder: null, flags, ownership, prototypeToken: { ...data.prototypeToken, name } };
  });
  const made =
    sources.length > 0 ? await Actor.implementation.createDocuments(sources, { [AS_COPIES]: true } as object) : [];
  const joining = [...welcome.filter((actor) => !isNew(actor)), ...made];
  const combatants = joining.map((actor) => {
    const onMap = combat.scene ? null : tokenInPlay(actor);
    const flags = { [SYSTEM]: { ...post, ...(onMap && { outlivesToken: true }) } };
    return { actorId: actor.id, hidden: post.reserve ?? false, flags, ...onMap };
  });
  if (combatants.length > 0) await combat.createEmbeddedDocuments("Combatant", combatants);
}

/** Deletes the copies that pass the test, with their tokens, unless they still fight somewhere. */
export async function sweepCopies(isDue: (copy: Actor.Implementation) => boolean): Promise<void> {
  const { actors, combats } = world();
  const fighting = new Set(combats.contents.flatMap(({ combatants }) => combatants.map(({ actorId }) => actorId)));
  const due = actors.filter((actor) => isCopy(actor) && !fighting.has(actor.id) && isDue(actor)).map(({ id }) => id);
  await deleteTokensOf(due);
  if (due.length > 0) await Actor.implementation.deleteDocuments(due);
}
