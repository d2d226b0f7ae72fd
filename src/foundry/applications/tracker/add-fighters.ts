// The dialog that adds fighters: what dragging does, for the keyboard and for a sidebar that shows one tab at a time.
import { MAX_FIGHTERS } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { field, numberIn } from "../../../view/forms";
import { offeredTypes } from "../../core/settings";
import { contentLanguage, SYSTEM, t, world } from "../../core/system";
import { MODELS } from "../../models";
import { gameOfType, isCharacterType } from "../../models/subtypes";
import { join, viewedOrNewCombat } from "../../roster/joining";
import { isCopy, isCopyFor } from "../../store/copies";
import { gameOfCombat } from "../../store/encounter-data";
import { askForm } from "../shared/dialogs";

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

/** Those of the encounter's game, or while it has none, of the games that the world offers. */
async function actorsFor(game: GameId | null): Promise<Actor.Implementation[]> {
  const offered = offeredTypes(Object.keys(MODELS.Actor));
  const actors = await availableActors();
  return actors.filter(({ type }) => (game ? gameOfType(type) === game : offered.includes(type)));
}

/** The characters who are not in the encounter, and monsters that were taken out of it and can come back as they are. */
function absentFrom(combat: Combat.Implementation | null, characters: Actor.Implementation[]): Actor.Implementation[] {
  if (!combat) return characters;
  const copies = world().actors.filter((actor) => isCopyFor(actor, combat));
  return [...characters, ...copies].filter(({ id }) => !combat.combatants.some(({ actorId }) => actorId === id));
}

async function askWhoJoins(combat: Combat.Implementation | null): Promise<Actor.Implementation[]> {
  const game = combat && gameOfCombat(combat);
  const actors = await actorsFor(game);
  const characters = actors.filter(({ type }) => isCharacterType(type));
  const monsters = actors.filter(({ type }) => !isCharacterType(type));
  const absent = absentFrom(combat, characters);

  const isMixed = new Set(actors.map(({ type }) => gameOfType(type))).size > 1;
  const labelOf = ({ name, type }: Actor.Implementation): string => (isMixed ? `${name} (${gameOfType(type)})` : name);
  const startTicked = !game && !isMixed;
  const choices = monsters.map((actor) => ({ value: actor.uuid, label: labelOf(actor) }));
  const values = await askForm({
    title: t("Tracker.add"),
    fields: [
      ...absent.map((actor) => field(t, `join-${actor.uuid}`, startTicked, { label: labelOf(actor) })),
      field(t, "monster", "", { choices: [{ value: "", label: t("Common.none") }, ...choices] }),
      field(t, "count", 1, { min: 1, max: MAX_FIGHTERS }),
    ],
  });
  if (!values) return [];

  const joining = absent.filter(({ uuid }) => values[`join-${uuid}`]);
  const monster = monsters.find(({ uuid }) => uuid === values.monster);
  return monster ? [...joining, ...Array<Actor.Implementation>(numberIn(values, "count")).fill(monster)] : joining;
}

export async function addFighters(): Promise<void> {
  const joining = await askWhoJoins(ui.combat?.viewed ?? null);
  if (joining.length === 0) return;
  const combat = await viewedOrNewCombat();
  if (combat) await join(combat, joining);
}
