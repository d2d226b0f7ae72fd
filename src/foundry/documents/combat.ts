import { refuseFirmly } from "../../referee/requests";
import { rulesOf } from "../../rules";
import { type Fight, getFighters, isRunning } from "../../rules/common/fight";
import { controls } from "../../view/viewer";
import { confirm } from "../apps/dialogs";
import { t, viewer, world } from "../system";
import { undoLatest, undoRound } from "../table/amending";
import { encounterData, encounterFight, type Placed } from "../table/fights";
import { act, reported } from "../table/requests";

async function withFight<T extends Combat.Implementation>(
  combat: T,
  work: (placed: Placed) => Promise<unknown>,
): Promise<T> {
  const fight = encounterFight(combat);
  if (fight) await work({ place: combat.uuid, fight });
  else reported(null, refuseFirmly("noFighters"));
  return combat;
}

/** What "next turn" means now. */
function nextStep({ fight }: Placed): object {
  if (fight.stage.phase === "declare") return { type: "commit" };
  if (!isRunning(fight)) return { type: "start" };
  const up = getFighters(fight, rulesOf(fight).current(fight));
  const fighter = up.find((each) => controls(viewer(), each)) ?? up[0];
  return fighter ? { type: "pass", fighter: fighter.id } : { type: "endRound" };
}

const knownPlaces = new WeakMap<readonly string[], Map<string, number>>();

/** A remembered place is checked before it is used, in case core has edited the list in place. */
function placeIn(order: readonly string[], id: string): number {
  const places = knownPlaces.get(order) ?? new Map(order.map((each, index) => [each, index]));
  knownPlaces.set(order, places);
  const known = places.get(id);
  const index = known !== undefined && order[known] === id ? known : order.indexOf(id);
  return index < 0 ? order.length : index;
}

/** One stray click must not restart a fight that is over. */
async function advance(placed: Placed, step: object): Promise<void> {
  const asks = placed.fight.stage.phase === "over" && world().user.isGM;
  if (!asks || (await confirm(t("Tracker.phase.over"), t("Confirm.resume"), t("Confirm.resumeYes"))))
    await act(placed, step);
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
    return placeIn(order, one) - placeIn(order, other) || (one < other ? -1 : 1);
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
    return withFight(this, (placed) => act(placed, { type: "start" }));
  }

  override nextTurn(): Promise<this> {
    return withFight(this, (placed) => advance(placed, nextStep(placed)));
  }

  override nextRound(): Promise<this> {
    return withFight(this, (placed) => advance(placed, { type: isRunning(placed.fight) ? "endRound" : "start" }));
  }

  override previousTurn(): Promise<this> {
    return withFight(this, undoLatest);
  }

  override previousRound(): Promise<this> {
    return withFight(this, undoRound);
  }

  /** The first press ends the fight and leaves the encounter for first aid; the second is core's deletion. */
  override async endCombat(): Promise<this> {
    const fight = fightToEnd(this);
    if (!fight || !isRunning(fight) || !world().user.isGM) return super.endCombat();
    const outcome = await act({ place: this.uuid, fight }, { type: "end" });
    // The rules cannot run on a fight whose state has been damaged, and it must not stay for good.
    return !outcome.ok && outcome.reason.key === "failed" ? super.endCombat() : this;
  }

  /** Nothing is rolled: the fighters go back to the places that their stats give them. */
  override rollInitiative(ids: string | string[]): Promise<this> {
    return withFight(this, async (placed) => {
      const moved = getFighters(placed.fight, [ids].flat()).filter(({ post }) => post.pace !== null);
      if (moved.length > 0) await act(placed, { type: "pace", targets: moved.map(({ id }) => id), pace: null });
    });
  }

  override resetAll(): Promise<this> {
    return this.rollInitiative(this.combatants.map(({ id }) => id ?? ""));
  }

  override async setInitiative(id: string, value: number): Promise<void> {
    await withFight(this, (placed) => act(placed, { type: "pace", targets: [id], pace: value }));
  }
}
