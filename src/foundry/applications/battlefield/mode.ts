// Whether this user has the battlefield open, folded or off for the encounter that they view.
import type { BattlefieldMode } from "../../core/settings";
import { SYSTEM, world } from "../../core/system";
import { encounterData } from "../../store/encounter-data";
import { isCheckFight } from "../self-check/fixture-ids";
import { redrawFight } from "../shared/redraws";

type Encounter = Combat.Implementation;

/** The encounter whose battlefield has been closed as a window, or could not be loaded. A reload forgets it. */
let dismissed: Encounter | null = null;

const settingFor = ({ combatants }: Encounter): "battlefield" | "battlefieldOnMap" =>
  combatants.some(({ tokenId }) => Boolean(tokenId)) ? "battlefieldOnMap" : "battlefield";

/** What a GM is still setting up concerns only those who have a fighter in it, and the self-check only the GM. */
function concernsUser(combat: Encounter): boolean {
  if (isCheckFight(combat.uuid)) return world().user.isGM;
  return encounterData(combat).encounter.phase !== "setup" || combat.combatants.some(({ isOwner }) => isOwner);
}

export const canShowBattlefield = (combat: Encounter | null | undefined): combat is Encounter =>
  Boolean(combat && combat.combatants.size > 0 && concernsUser(combat));

export function battlefieldMode(): BattlefieldMode {
  const combat = ui.combat?.viewed;
  if (!canShowBattlefield(combat) || combat === dismissed) return "off";
  return world().settings.get(SYSTEM, settingFor(combat));
}

/** Whether the results of this fight are on show in the middle of the screen. A hidden tab plays none. */
export const isOnStage = (fightId: string): boolean =>
  !document.hidden && ui.combat?.viewed?.uuid === fightId && battlefieldMode() === "open";

/** The choice holds for later fights of the same kind: on a map, or without one. */
export async function setBattlefieldMode(mode: BattlefieldMode): Promise<void> {
  const combat = ui.combat?.viewed;
  dismissed = null;
  if (combat) await world().settings.set(SYSTEM, settingFor(combat), mode);
  redrawFight();
}

export function dismissBattlefield(): void {
  dismissed = ui.combat?.viewed ?? null;
  redrawFight();
}
