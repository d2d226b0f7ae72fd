// Lets a game ask the GM what it needs to know, when the world first takes it up.
import { GAME_SCREENS } from "../applications/games";
import { isCheckActor } from "../applications/self-check/fixture-ids";
import { inBackground, SYSTEM, world } from "../core/system";
import { gameOfType } from "../models/subtypes";
import { asWriter } from "../net/writer";

/** For the setting that chooses the world's game. */
export function prepareChosenGame(): void {
  const game = world().settings.get(SYSTEM, "game");
  if (game !== "both") asWriter(() => GAME_SCREENS[game].prepareWorld());
}

/** For `createActor`. */
export function prepareGameOf(actor: Actor.Implementation, _options: unknown, userId: string): void {
  const game = gameOfType(actor.type);
  if (game && userId === world().user.id && !isCheckActor(actor)) inBackground(GAME_SCREENS[game].prepareWorld());
}
