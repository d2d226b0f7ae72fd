// The starter fight: the sample characters against the sample monsters.
import type { GameId } from "../../../rules/common/games";
import { contentLanguage, SYSTEM, t, world } from "../../core/system";
import { isCharacterType } from "../../models/subtypes";
import { join } from "../../roster/joining";
import { showSidebarForFight } from "../battlefield/launch";
import { backdropPath } from "../../store/backdrops";
import { GAME_SCREENS } from "../games";
import { actInOrder } from "../shared/act";
import { scenarioJournal } from "./scenario-journal";

/** A world that has not begun takes up this game alone. Any other keeps the game that it has, too. */
async function offerGame(game: GameId): Promise<void> {
  const { actors, settings } = world();
  const chosen = settings.get(SYSTEM, "game");
  if (chosen === game) return;
  const isUndecided = chosen === "both" && actors.size === 0;
  await settings.set(SYSTEM, "game", isUndecided ? game : "both");
}

/** Readies the world for a game's samples, with the settings as they are. */
export async function takeUpGame(game: GameId): Promise<void> {
  await GAME_SCREENS[game].acceptSettings();
  await offerGame(game);
}

export async function starterFighters(game: GameId): Promise<Actor.Implementation[]> {
  const pack = world().packs.get(`${SYSTEM}.${game}-fighters-${contentLanguage()}`);
  if (!pack) throw new Error(`There is no game "${game}".`);
  const packed = (await pack.getDocuments()) as Actor.Implementation[];
  return packed.filter((actor) => actor.getFlag(SYSTEM, "starter")).sort((a, b) => a.sort - b.sort);
}

/** The world's character that came from this one, in either language: both packs give it the same id. */
export const importedStarter = ({ id }: Actor.Implementation): Actor.Implementation | undefined =>
  world().actors.find(
    ({ type, _stats }) => isCharacterType(type) && Boolean(_stats.compendiumSource?.endsWith(`.${id}`)),
  );

/** Imports the fighters and starts the fight. */
export async function loadStarter(game: GameId): Promise<Combat.Implementation> {
  if (!world().user.isGM) throw new Error(t("Reason.gmOnly"));
  const packed = await starterFighters(game);
  // The scenario has the same party, which must not arrive twice.
  const starters = scenarioJournal(game) ? packed.map((actor) => importedStarter(actor) ?? actor) : packed;
  await takeUpGame(game);

  const screens = GAME_SCREENS[game];
  const flags = { [SYSTEM]: { backdrop: backdropPath(screens.starterBackdrop) } };
  const combat = await Combat.implementation.create({ scene: null, flags });
  if (!combat) throw new Error(t("Reason.failed"));
  await combat.activate();
  await join(combat, starters);
  await actInOrder(combat, [...screens.starterActions, { type: "start" }]);
  showSidebarForFight();
  return combat;
}
