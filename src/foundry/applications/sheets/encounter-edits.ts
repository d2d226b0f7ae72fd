// Adds a monster to a saved encounter's list.
import { MAX_FIGHTERS, type Rank } from "../../../rules/common/fight";
import { field, numberIn } from "../../../view/forms";
import { notify, t } from "../../core/system";
import { SUBTYPES } from "../../models/games";
import { gameOf } from "../../models/subtypes";
import { askForm } from "../shared/dialogs";
import { availableActors } from "../tracker/add-fighters";
import { addRow } from "./writes";

const isMonsterFor = (item: Item.Implementation, actor: Actor.Implementation): boolean =>
  actor.type === SUBTYPES[gameOf(item)].monster;

export async function listMonster(
  item: Item.Implementation,
  actor: Actor.Implementation | undefined,
  count: number,
): Promise<void> {
  if (!actor || !isMonsterFor(item, actor))
    return notify("warn", t("Saved.notMonster", { game: t(`Game.${gameOf(item)}`) }));
  const rank = foundry.utils.getProperty(actor, "system.rank") as Rank;
  await addRow(item, "monsters", { uuid: actor.uuid, name: actor.name, count, rank });
}

export async function askMonster(item: Item.Implementation): Promise<void> {
  const monsters = (await availableActors()).filter((actor) => isMonsterFor(item, actor));
  const choices = monsters.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const fields = [
    field(t, "monster", choices[0]?.value ?? "", { choices }),
    field(t, "count", 1, { min: 1, max: MAX_FIGHTERS }),
  ];
  const values = await askForm({ title: t("Saved.add"), fields });
  if (!values) return;
  const picked = monsters.find(({ uuid }) => uuid === values.monster);
  await listMonster(item, picked, numberIn(values, "count"));
}
