// Looks at stored JSON as the world opens, and whenever it is written. A card is checked as it is read.
import { Ledger } from "../../referee/ledger";
import { WORLD } from "../../referee/requests";
import { readGrowth } from "../../rules/common/growth";
import { storedConditions } from "../conditions";
import { gameOfType } from "../models/base";
import type { Possessions } from "../models/possessions";
import { SYSTEM, t, world } from "../system";
import { pagesAt, places, worldPages } from "../table/store";
import { finishOpenCards } from "../table/upkeep";
import { asWriter } from "../table/writer";
import { keepDamaged } from "./copies";

function checkConditions(): void {
  const { text, isDamaged } = storedConditions();
  if (isDamaged) keepDamaged(t("Damaged.conditions"), text);
}

/** By place, the pages as they were when last looked at. Most writes change few of them. */
const checked = new Map<string, Record<string, unknown>>();

function checkLedger(place: string): boolean {
  const label = t(place === WORLD ? "Damaged.worldLedger" : "Damaged.encounterLedger");
  const isUnreadable = place === WORLD && worldPages() === null;
  if (isUnreadable) keepDamaged(label, world().settings.get(SYSTEM, "ledger"));
  const pages = pagesAt(place);
  const changed = Object.entries(pages).filter(([key, text]) => text !== checked.get(place)?.[key]);
  checked.set(place, { ...pages });
  const damaged = new Ledger(Object.fromEntries(changed)).damaged();
  for (const key of damaged) keepDamaged(label, pages[key]);
  return isUnreadable || damaged.length > 0;
}

/** A waiting card whose job has been lost could never be answered. */
function followLedger(place: string): void {
  if (checkLedger(place)) asWriter(finishOpenCards);
}

function checkHistory(actor: Actor.Implementation): void {
  if (!gameOfType(actor.type)) return;
  for (const { text } of (actor.system as unknown as Possessions).history) {
    if (text && !readGrowth(text)) keepDamaged(t("Damaged.history", { name: actor.name }), text);
  }
}

export function watchForDamage(): void {
  if (!world().user.isGM) return;
  checkConditions();
  places().forEach(checkLedger);
  world().actors.forEach(checkHistory);
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key === `${SYSTEM}.conditions`) checkConditions();
      if (key === `${SYSTEM}.ledger`) followLedger(WORLD);
    });
  }
  Hooks.on("updateCombat", ({ uuid }, changed) => {
    if (foundry.utils.hasProperty(changed, "system.ledger") && places().includes(uuid)) followLedger(uuid);
  });
  Hooks.on("deleteCombat", ({ uuid }) => void checked.delete(uuid));
  Hooks.on("createActor", checkHistory);
  Hooks.on("updateActor", (actor, changed) => {
    if (foundry.utils.hasProperty(changed, "system.history")) checkHistory(actor);
  });
}
