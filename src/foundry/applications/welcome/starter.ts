// The starter fight: the sample characters against the sample monsters.
import type { GameId } from "../../../rules/common/games";
import { contentLanguage, SYSTEM, t, world } from "../../core/system";
import { join } from "../../roster/joining";
import { showSidebarForFight } from "../battlefield/launch";
import { backdropPath } from "../../store/backdrops";
import { GAME_SCREENS } from "../games";
import { actInOrder } from "../shared/act";

/** A world that has not begun takes up this game alone. Any other keeps the game that it has, too. */
async function offerGame(game: GameId): Promise<void> {
  const { actors, settings } = world();
  const chosen = settings.get(SYSTEM, "game");
  if (chosen === game) return;
  const isUndecided = chosen === "both" && actors.size === 0;
  await settings.set(SYSTEM, "game", isUndecided ? game : "both");
}

/** Imports the fighters and starts the fight, with the settings as they are. */
export async function loadStarter(game: GameId): Promise<Combat.Implementation> {
  const { packs, user } = world();
  const pack = packs.get(`${SYSTEM}.${game}-fighters-${contentLanguage()}`);
  if (!user.isGM) throw new Error(t("Reason.gmOnly"));
  if (!pack) throw new Error(`There is no game "${game}".`);
  const screens = GAME_SCREENS[game];
  await screens.acceptSettings();
  await offerGame(game);

  const packed = (await pack.getDocuments()) as Actor.Implementation[];
  const starters = packed.filter((actor) => actor.getFlag(SYSTEM, "starter")).sort((a, b) => a.sort - b.sort);
  const flags = { [SYSTEM]: { backdrop: backdropPath(screens.starterBackdrop) } };
  const combat = await Combat.implementation.create({ scene: null, flags });
  if (!combat) throw new Error(t("Reason.failed"));
  await combat.activate();
  await join(combat, starters);
  await actInOrder(combat, [...screens.starterActions, { type: "start" }]);
  showSidebarForFight();
  return combat;
}
