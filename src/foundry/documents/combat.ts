// Our Combat: core's turn controls, answered by the referee.
import { refuseFirmly } from "../../referee/requests";
import { rulesOf } from "../../rules";
import { type Fight, getFighters, isRunning } from "../../rules/common/fight";
import type { Action } from "../../rules/common/rule-set";
import type { CommonInput } from "../../rules/common/schemas";
import { controls } from "../../view/viewer";

import { act, requestAction } from "../applications/shared/act";
import { confirm } from "../applications/shared/lazy-dialogs";
import { t, viewer, world } from "../core/system";
import { reported } from "../net/requests";
import { encounterData } from "../store/encounter-data";
import { encounterFight, type LoadedFight } from "../store/fights";

async function withFight<T extends Combat.Implementation>(
  combat: T,
  work: (loaded: LoadedFight) => Promise<unknown>,
): Promise<T> {
  const fight = encounterFight(combat);
  if (fight) await work({ fightId: combat.uuid, fight });
  else reported(null, refuseFirmly("noFighters"));
  return combat;
}

/** What "next turn" means now. */
function nextTurnOf(fight: Fight): Action | CommonInput {
  if (!isRunning(fight)) return { type: "start" };
  return rulesOf(fight).nextTurn(fight, (fighter) => controls(viewer(), fighter));
}

const knownPositions = new WeakMap<readonly string[], Map<string, number>>();

/** A remembered position is checked before it is used, in case core has edited the list in place. */
function positionIn(order: readonly string[], id: string): number {
  const positions = knownPositions.get(order) ?? new Map(order.map((each, index) => [each, index]));
  knownPositions.set(order, positions);
  const known = positions.get(id);
  const index = known !== undefined && order[known] === id ? known : order.indexOf(id);
  return index < 0 ? order.length : index;
}

/** One stray click must not restart a fight that is over. */
async function advance(loaded: LoadedFight, step: Action | CommonInput): Promise<void> {
  const asks = loaded.fight.encounter.phase === "over" && world().user.isGM;
  if (!asks || (await confirm(t("Tracker.phase.over"), t("Confirm.resume"), t("Confirm.resumeYes"))))
    await requestAction(loaded, step);
}

/** An encounter whose data cannot be read can still be deleted. */
function fightToEnd(combat: Combat.Implementation): Fight | null {
  try {
    return encounterFight(combat);
  } catch (error) {
    console.error(error);
    return null;
  }
}

/** Core's buttons become requests to the referee, which alone moves the turn. */
export class SenretsuCombat extends Combat {
  /** Core calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const order = a.parent ? encounterData(a.parent).order : [];
    const [one, other] = [a.id ?? "", b.id ?? ""];
    return positionIn(order, one) - positionIn(order, other) || (one < other ? -1 : 1);
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    // Core decides in there whether the turn has changed, and sorts first only if combatants are among the changes.
    const isReordered = foundry.utils.hasProperty(changed, "system.order");
    super._onUpdate(isReordered ? { combatants: [], ...changed } : changed, options, userId);
  }

  /** The fighter who is up can get a token, or lose it, while the turn stays. */
  protected override _onUpdateDescendantDocuments(...args: Combat.OnUpdateDescendantDocumentsArgs): void {
    super._onUpdateDescendantDocuments(...args);
    const [, , , changes] = args;
    if (canvas?.ready && this === ui.combat?.viewed && changes.some((change) => "tokenId" in change))
      this._updateTurnMarkers();
  }

  override startCombat(): Promise<this> {
    return withFight(this, (loaded) => act(loaded, { type: "start" }));
  }

  override nextTurn(): Promise<this> {
    return withFight(this, (loaded) => advance(loaded, nextTurnOf(loaded.fight)));
  }

  override nextRound(): Promise<this> {
    return withFight(this, (loaded) =>
      advance(loaded, isRunning(loaded.fight) ? { type: "endRound" } : { type: "start" }),
    );
  }

  override async previousTurn(): Promise<this> {
    const { undoLatest } = await import("../applications/cards/amending");
    return withFight(this, undoLatest);
  }

  override async previousRound(): Promise<this> {
    const { undoRound } = await import("../applications/cards/amending");
    return withFight(this, undoRound);
  }

  /** The first press ends the fight and leaves the encounter for first aid; the second is core's deletion. */
  override async endCombat(): Promise<this> {
    const fight = fightToEnd(this);
    if (!fight || !isRunning(fight) || !world().user.isGM) return super.endCombat();
    const result = await act({ fightId: this.uuid, fight }, { type: "end" });
    // The rules cannot run on a fight whose state has been damaged, and it must not stay for good.
    return !result.ok && result.reason.key === "failed" ? super.endCombat() : this;
  }

  /** Nothing is rolled: the fighters go back to the order that their stats give. */
  override rollInitiative(ids: string | string[]): Promise<this> {
    return withFight(this, async (loaded) => {
      const moved = getFighters(loaded.fight, [ids].flat()).filter(({ combatant }) => combatant.pace !== null);
      if (moved.length > 0) await act(loaded, { type: "pace", targets: moved.map(({ id }) => id), pace: null });
    });
  }

  override resetAll(): Promise<this> {
    return this.rollInitiative(this.combatants.map(({ id }) => id ?? ""));
  }

  override async setInitiative(id: string, value: number): Promise<void> {
    await withFight(this, (loaded) => act(loaded, { type: "pace", targets: [id], pace: value }));
  }
}
