// What the battlefield's own buttons do. Those that it shares with the tracker are in tracker/clicks.ts.
import { SYSTEM, world } from "../../core/system";
import type { Click } from "../shared/actions";
import { redrawFight } from "../shared/redraws";
import { currentContext } from "../tracker/current-fighter";
import { viewedCombatant, viewedFight, waitingJobs } from "../tracker/viewed";
import { putOffQuestions } from "./context";

function combatantInHand(): Combatant.Implementation | undefined {
  const fighter = currentContext()?.fighter;
  return fighter && viewedCombatant(fighter.id);
}

export async function toggleHidden(): Promise<void> {
  const combatant = combatantInHand();
  await combatant?.update({ hidden: !combatant.hidden });
}

/** The two writes that the skull in core's tracker makes. */
export async function toggleDefeated(): Promise<void> {
  const combatant = combatantInHand();
  if (!combatant) return;
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active: defeated });
}

export async function editFigureInHand(): Promise<void> {
  const actor = combatantInHand()?.actor;
  if (actor) await (await import("./figure-dialog")).editFigure(actor);
}

export const withEncounter =
  (work: (combat: Combat.Implementation) => unknown): Click<unknown> =>
  async () => {
    const combat = ui.combat?.viewed;
    if (combat) await work(combat);
  };

export async function toggleShow(): Promise<void> {
  const { settings } = world();
  await settings.set(SYSTEM, "battlefieldShow", !settings.get(SYSTEM, "battlefieldShow"));
}

export function answerLater(): void {
  const loaded = viewedFight();
  putOffQuestions(loaded ? waitingJobs(loaded).map(({ id }) => id) : []);
  redrawFight();
}

export function answerNow(): void {
  putOffQuestions([]);
  redrawFight();
}
