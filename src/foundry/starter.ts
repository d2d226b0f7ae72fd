import type { GameId } from "../rules/common/fight";
import { showTab } from "./apps/sidebar";
import { contentLanguage, SYSTEM, t, world } from "./system";
import { join } from "./table/joining";
import { actInTurn } from "./table/requests";

/** Imports the sample characters and starts a fight against the sample monsters, with the settings as they are. */
export async function loadStarter(game: GameId): Promise<Combat.Implementation> {
  const { packs, settings, user } = world();
  const pack = packs.get(`${SYSTEM}.${game}-fighters-${contentLanguage()}`);
  if (!user.isGM) throw new Error(t("Reason.gmOnly"));
  if (!pack) throw new Error(`There is no game "${game}".`);
  if (game === "d6") await settings.set(SYSTEM, "skillDieAsked", true);
  const chosen = settings.get(SYSTEM, "game");
  if (chosen !== game)
    await settings.set(SYSTEM, "game", chosen === "both" && world().actors.size === 0 ? game : "both");

  const starters = ((await pack.getDocuments()) as Actor.Implementation[]).filter((actor) =>
    actor.getFlag(SYSTEM, "starter"),
  );
  const combat = await Combat.implementation.create({ scene: null });
  if (!combat) throw new Error(t("Reason.failed"));
  await combat.activate();
  await join(
    combat,
    starters.sort((a, b) => a.sort - b.sort),
  );
  // A first attack then takes two clicks. The tracker has a button that turns declarations on.
  const steps = [...(game === "d100" ? [{ type: "configure", declarations: false }] : []), { type: "start" }];
  await actInTurn(combat, steps);
  showTab(ui.combat);
  return combat;
}
