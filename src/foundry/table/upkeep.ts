import { isWaiting } from "../../referee/job";
import { WORLD } from "../../referee/requests";
import { gameOfType } from "../models/base";
import type { CardData } from "../models/records";
import { notify, SYSTEM, t, world } from "../system";
import { cardData, markCard, showCard } from "./cards";
import { sweepCopies } from "./copies";
import { combatsOf, encounterData, encounterFight, gameOfCombat, hasArrived, placeOf } from "./fights";
import { ledgerAt } from "./store";
import { endTimedStatuses } from "./timed-statuses";
import { asWriter, referee, senderOf } from "./writer";

// The writer follows what people change by hand.

const due = new Set<string>();

/** A burst of changes, such as twenty fighters joining, is followed once. */
function followCombat(combat: Combat.Implementation | null | undefined): void {
  if (!combat || due.has(combat.uuid)) return;
  due.add(combat.uuid);
  queueMicrotask(() => {
    due.delete(combat.uuid);
    const game = gameOfCombat(combat);
    if (game) asWriter(() => referee.reconcile(combat.uuid, game, []));
  });
}

function followActor(actor: unknown, hpEdited = false): void {
  if (!(actor instanceof Actor) || actor.pack || !gameOfType(actor.type)) return;
  if (hpEdited) {
    asWriter(async () => {
      const placed = placeOf(actor);
      if (placed) await referee.reconcile(placed.place, placed.fight.game, [placed.fighter.id]);
    });
  }
  combatsOf(actor).forEach(followCombat);
  // An action outside an encounter may be waiting on this actor.
  asWriter(() => referee.recover(WORLD));
}

/** A GM who deletes a waiting card cancels its action. After a cleared chat, or a player's deletion, it comes back. */
export function followDeletedCard(
  message: ChatMessage.Implementation,
  deleteAll: boolean,
  user: User.Implementation,
): void {
  const place = cardData(message)?.place;
  if (!place) return;
  // A card is shown before its commit is closed, and until then only the commit has its job.
  const ledger = ledgerAt(place);
  const { jobs } = ledger.commit ?? ledger;
  if (!jobs.some((job) => job.id === message.id && isWaiting(job))) return;
  const cancel = { kind: "cancel", id: foundry.utils.randomID(), place, card: message.id };
  asWriter(() => (user.isGM && !deleteAll ? referee.submit(cancel, senderOf(user)) : referee.recover(place)));
}

const isOpen = (card: CardData | null): card is CardData => card?.state === "waiting" || card?.state === "rolling";

/** Clears away what deleted encounters have left: monsters' copies and open cards. */
export async function clearAway(): Promise<void> {
  const { combats, messages } = world();
  await sweepCopies((copy) => !combats.has(copy.getFlag(SYSTEM, "encounter") ?? ""));
  for (const message of messages.contents) {
    const card = cardData(message);
    if (isOpen(card) && card.place !== WORLD && !combats.some(({ uuid }) => uuid === card.place))
      await markCard(message.id, "cancelled");
  }
}

/** A card stays open if the tab that finished its action never learnt that it had been stored, or if its job is lost. */
export async function finishOpenCards(): Promise<void> {
  for (const message of world().messages.contents) {
    const card = cardData(message);
    const ledger = isOpen(card) && ledgerAt(card.place);
    // A commit may be correcting it just now.
    if (!card || !ledger || ledger.commit || ledger.jobs.some(({ id }) => id === message.id)) continue;
    const entry = ledger.since(message.id).at(-1);
    if (entry) await showCard(card.place, entry, "done", true);
    else if (card.state === "waiting") await markCard(message.id, "cancelled");
  }
}

export function registerUpkeep(): void {
  Hooks.on("updateActor", (actor, changed, options) => {
    if (SYSTEM in options) return;
    followActor(actor, foundry.utils.hasProperty(changed, "system.hp.value"));
    if ("mindDropped" in options && world().user.isGM) notify("info", t("Note.mindDropped", { who: actor.name }));
  });
  Hooks.on("deleteActor", () => {
    world().combats.forEach(followCombat);
    asWriter(() => referee.recover(WORLD));
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect", "deleteItem"] as const) {
    Hooks.on(hook, (document: { parent: unknown }) => followActor(document.parent));
  }
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, (combatant: Combatant.Implementation) => followCombat(combatant.parent));
  }
  Hooks.on("updateCombat", (combat, changed, options) => {
    // A module can write the turn itself, but the rules say who is up.
    if ("turn" in changed && !(SYSTEM in options)) followCombat(combat);
    // Reinforcements are shown by a write to the Combat, which calls no hook of theirs.
    const isUnplaced = (each: Combatant.Implementation): boolean =>
      each.flags[SYSTEM]?.reserve === true && hasArrived(each) && !encounterData(combat).order.includes(each.id ?? "");
    const unplaced = combat.combatants.filter(isUnplaced).map(({ id }) => id);
    // One that cannot fight, such as one whose actor is gone, never enters the order.
    if (unplaced.length > 0 && encounterFight(combat)?.fighters.some(({ id }) => unplaced.includes(id)))
      followCombat(combat);
  });
  Hooks.on("deleteCombatant", (combatant) =>
    asWriter(async () => combatant.parent && endTimedStatuses(combatant.parent, [combatant])),
  );
  Hooks.on("deleteCombat", (combat) =>
    asWriter(() => endTimedStatuses(combat, combat.combatants.contents).then(clearAway)),
  );
}
