// Adds fighters to a saved encounter's list.
import type { Rank } from "../../../rules/common/fight";
import { notify, t } from "../../core/system";
import { savedEncounter } from "../../models/encounters";
import { gameOf, gameOfType } from "../../models/subtypes";
import { fightsAsItself } from "../../roster/joining";
import { partyOf } from "../../store/party";
import { candidatesOf, type PickedActor } from "../roster/candidates";
import { type Entrance, openPicker } from "../roster/picker";
import { addRow } from "./writes";

async function list(item: Item.Implementation, { actor, count }: PickedActor, entrance?: Entrance): Promise<void> {
  const rank = foundry.utils.getProperty(actor, "system.rank") as Rank;
  const side = fightsAsItself(actor) ? "party" : "foes";
  await addRow(item, "monsters", { uuid: actor.uuid, name: actor.name, count, rank, side, ...entrance });
}

export async function listDropped(item: Item.Implementation, actor: Actor.Implementation): Promise<void> {
  if (gameOfType(actor.type) === gameOf(item)) await list(item, { actor, count: 1 });
  else notify("warn", t("Saved.notMonster", { game: t(`Game.${gameOf(item)}`) }));
}

export async function askFighters(item: Item.Implementation): Promise<void> {
  const game = gameOf(item);
  const rows = (): readonly { uuid: string; count: number }[] => savedEncounter(item.system)?.monsters ?? [];
  // The party joins without being listed.
  const coming = [...partyOf(game), ...rows()].map(({ uuid }) => uuid);
  await openPicker({
    title: t("Saved.add"),
    candidates: (await candidatesOf([game])).filter(({ uuid, single }) => !single || !coming.includes(uuid)),
    asksEntrance: true,
    present: () => rows().reduce((total, { count }) => total + count, partyOf(game).length),
    async add(picked, entrance) {
      for (const each of picked) await list(item, each, entrance);
    },
  });
}
