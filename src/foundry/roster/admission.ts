// Who may join an encounter.
import { MAX_FIGHTERS } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { notify, t } from "../core/system";
import { gameOfType } from "../models/subtypes";
import { publicName } from "../store/appearance";
import { gameOfCombat } from "../store/encounter-data";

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
    const name = actor.token?.name ?? publicName(actor);
    if (own !== game) return t("Join.otherGame", { name, own: t(`Game.${own}`), game: t(`Game.${game}`) });
    if (copied(actor)) return null;
    if (present.has(actor.uuid)) return t("Join.already", { name });
    present.add(actor.uuid);
    return null;
  });
}

export function tellRefusals(reasons: readonly (string | null)[]): void {
  for (const reason of new Set(reasons)) if (reason) notify("warn", reason);
}
