// Looks at stored JSON as the world opens, and whenever it is written. A card is checked as it is read.
import { Ledger } from "../../referee/ledger";
import { WORLD } from "../../referee/requests";
import { readGrowth } from "../../rules/common/history";
import { storedAilments } from "../core/ailments";
import { storedConditions } from "../core/conditions";
import { keepDamaged } from "../core/damaged-data";
import { SYSTEM, t, world } from "../core/system";
import { isFighterData } from "../models";
import { asWriter } from "../net/writer";
import { fightIds, ledgerJsonOf, worldLedgerJson } from "../store/ledgers";
import { finishOpenCards } from "./open-cards";

function checkConditions(): void {
  const { text, isDamaged } = storedConditions();
  if (isDamaged) keepDamaged(t("Damaged.conditions"), text);
}

function checkAilments(): void {
  const { text, isDamaged } = storedAilments();
  if (isDamaged) keepDamaged(t("Damaged.ailments"), text);
}

/** By fight, the texts as they were when last looked at. Most writes change few of them. */
const checked = new Map<string, Record<string, unknown>>();

function checkLedger(fightId: string): boolean {
  const label = t(fightId === WORLD ? "Damaged.worldLedger" : "Damaged.encounterLedger");
  const isUnreadable = fightId === WORLD && worldLedgerJson() === null;
  if (isUnreadable) keepDamaged(label, world().settings.get(SYSTEM, "ledger"));
  const ledgerJson = ledgerJsonOf(fightId);
  const changed = Object.entries(ledgerJson).filter(([key, text]) => text !== checked.get(fightId)?.[key]);
  checked.set(fightId, { ...ledgerJson });
  const damaged = new Ledger(Object.fromEntries(changed)).damaged();
  for (const key of damaged) keepDamaged(label, ledgerJson[key]);
  return isUnreadable || damaged.length > 0;
}

/** A waiting card whose job has been lost could never be answered. */
function followLedger(fightId: string): void {
  if (checkLedger(fightId)) asWriter(finishOpenCards);
}

function checkHistory(actor: Actor.Implementation): void {
  const system: unknown = actor.system;
  if (!isFighterData(system)) return;
  for (const { text } of system.history) {
    if (text && !readGrowth(text)) keepDamaged(t("Damaged.history", { name: actor.name }), text);
  }
}

export function watchForDamage(): void {
  if (!world().user.isGM) return;
  checkConditions();
  checkAilments();
  fightIds().forEach(checkLedger);
  world().actors.forEach(checkHistory);
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key === `${SYSTEM}.conditions`) checkConditions();
      if (key === `${SYSTEM}.ailments`) checkAilments();
      if (key === `${SYSTEM}.ledger`) followLedger(WORLD);
    });
  }
  Hooks.on("updateCombat", ({ uuid }, changed) => {
    if (foundry.utils.hasProperty(changed, "system.ledger") && fightIds().includes(uuid)) followLedger(uuid);
  });
  Hooks.on("deleteCombat", ({ uuid }) => void checked.delete(uuid));
  Hooks.on("createActor", checkHistory);
  Hooks.on("updateActor", (actor, changed) => {
    if (foundry.utils.hasProperty(changed, "system.history")) checkHistory(actor);
  });
}
