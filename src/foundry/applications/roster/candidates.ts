// The actors that a GM can pick from: the world's own, and those of the compendiums.
import type { GameId } from "../../../rules/common/games";
import type { Candidate, Picked } from "../../../view/picker";
import { contentLanguage, notify, SYSTEM, t, world } from "../../core/system";
import { gameOfType, isCharacterType } from "../../models/subtypes";
import { isCopy } from "../../store/copies";
import { isAlly } from "../../store/party";

/** What an actor and its entry in a compendium's index both have. */
interface Entry {
  uuid: string;
  name: string;
  type: string;
  img?: string | null;
  sort?: number;
}

export function candidatesAmong(entries: readonly Entry[], games: readonly GameId[], group: string): Candidate[] {
  return entries.flatMap(({ uuid, name, type, img }) => {
    const game = gameOfType(type);
    return game && games.includes(game)
      ? { uuid, name, img: img ?? "", game, group, single: isCharacterType(type) }
      : [];
  });
}

/** Ours come in each language, and are listed in one. An index is enough, so a large compendium is not loaded. */
async function packedCandidates(games: readonly GameId[]): Promise<Candidate[]> {
  const packs = world().packs.filter(
    ({ documentName, collection }) =>
      documentName === "Actor" &&
      (!collection.startsWith(`${SYSTEM}.`) || collection.endsWith(`-${contentLanguage()}`)),
  );
  const lists = packs.map(async (pack) => {
    const entries = (await pack.getIndex()).contents as Entry[];
    const monstersFirst = (a: Entry, b: Entry): number =>
      Number(isCharacterType(a.type)) - Number(isCharacterType(b.type)) || (a.sort ?? 0) - (b.sort ?? 0);
    return candidatesAmong(entries.toSorted(monstersFirst), games, t("Picker.pack", { name: pack.title }));
  });
  return (await Promise.all(lists)).flat();
}

/** Characters and allies, then the world's monsters, then the compendiums. */
export async function candidatesOf(games: readonly GameId[]): Promise<Candidate[]> {
  const actors = world().actors.filter((actor) => !isCopy(actor));
  const people = actors.filter((actor) => isCharacterType(actor.type) || isAlly(actor));
  const monsters = actors.filter((actor) => !people.includes(actor));
  return [
    ...candidatesAmong(people, games, t("Picker.characters")).map((each) => ({ ...each, single: true })),
    ...candidatesAmong(monsters, games, t("Saved.monsters")),
    ...(await packedCandidates(games)),
  ];
}

export interface PickedActor {
  actor: Actor.Implementation;
  count: number;
}

/** One that was deleted while the list was open is told of, and left out. */
export async function actorsPicked(picked: readonly Picked[]): Promise<PickedActor[]> {
  const found: PickedActor[] = [];
  for (const { candidate, count } of picked) {
    const actor: unknown = await fromUuid(candidate.uuid);
    if (actor instanceof Actor) found.push({ actor, count });
    else notify("warn", t("Picker.gone", { name: candidate.name }));
  }
  return found;
}
