// Adds fighters from a list: what dragging does, for the keyboard and for a sidebar that shows one tab at a time.
import { GAMES } from "../../../rules/common/games";
import type { Candidate } from "../../../view/picker";
import { offeredGames } from "../../core/settings";
import { contentLanguage, SYSTEM, t, world } from "../../core/system";
import { isCharacterType } from "../../models/subtypes";
import { join, viewedOrNewCombat } from "../../roster/joining";
import { isCopy, isCopyFor } from "../../store/copies";
import { gameOfCombat } from "../../store/encounter-data";
import { partyOf } from "../../store/party";
import { candidatesAmong, candidatesOf } from "../roster/candidates";
import { openPicker } from "../roster/picker";

/** The world's own actors, then the monsters of our compendiums. */
export async function availableActors(): Promise<Actor.Implementation[]> {
  const { actors, packs } = world();
  const own = packs.filter(
    ({ collection }) => collection.startsWith(`${SYSTEM}.`) && collection.endsWith(`-fighters-${contentLanguage()}`),
  );
  const packed = (await Promise.all(own.map((pack) => pack.getDocuments()))).flat() as Actor.Implementation[];
  return [
    ...actors.filter((actor) => !isCopy(actor)),
    ...packed.filter(({ type }) => !isCharacterType(type)).sort((a, b) => a.sort - b.sort),
  ];
}

/** Monsters that were taken out of the encounter can come back as they are. */
async function candidatesFor(combat: Combat.Implementation): Promise<Candidate[]> {
  const game = gameOfCombat(combat);
  if (!game) return candidatesForNew();
  const copies = world().actors.filter((actor) => isCopyFor(actor, combat));
  const takenOut = candidatesAmong(copies, [game], t("Picker.takenOut")).map((each) => ({ ...each, single: true }));
  const isAbsent = ({ uuid }: Candidate): boolean => !combat.combatants.some(({ actor }) => actor?.uuid === uuid);
  return [...takenOut, ...(await candidatesOf([game]))].filter((each) => !each.single || isAbsent(each));
}

/** The party starts ticked, unless each game has one. */
async function candidatesForNew(): Promise<Candidate[]> {
  const parties = GAMES.map(partyOf).filter(({ length }) => length > 0);
  const party = parties.length === 1 ? parties.flat().map(({ uuid }) => uuid) : [];
  return (await candidatesOf(offeredGames())).map((each) => ({ ...each, ticked: party.includes(each.uuid) }));
}

export async function addFighters(): Promise<void> {
  const viewed = ui.combat?.viewed;
  await openPicker({
    title: t("Picker.title"),
    candidates: await (viewed ? candidatesFor(viewed) : candidatesForNew()),
    asksEntrance: true,
    present: () => ui.combat?.viewed?.combatants.size ?? 0,
    async add(picked, entrance) {
      const actors = picked.flatMap(({ actor, count }) => Array<Actor.Implementation>(count).fill(actor));
      const combat = actors.length > 0 ? await viewedOrNewCombat() : null;
      if (combat) await join(combat, actors, entrance);
    },
  });
}
