import type { ApplicationV2 } from "../apps/application";
import { ChatLog } from "../apps/chat-log";
import { type CombatTracker, inferViewedCombat } from "../apps/combat-tracker";
import { sidebar } from "../apps/sidebar";
import { viewScene } from "../canvas/canvas";
import { CONFIG, ui } from "../core/config";
import { Hooks } from "../core/hooks";
import { guard } from "../core/session";
import type { Combat } from "../documents/combat";
import { combats, scenes, view, worldOf } from "../documents/registry";
import { Board } from "./board";
import { CompendiumDirectory } from "./compendiums";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./directories";
import { Hotbar } from "./hotbar";
import { Players, SceneNavigation } from "./navigation";

/** Builds the fixed applications. A write to a document renders only the applications that Foundry would render. */
export async function startInterface(): Promise<void> {
  const apps = {
    combat: new (CONFIG.ui.combat as typeof CombatTracker)(),
    chat: new ChatLog(),
    hotbar: new Hotbar(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    compendium: new CompendiumDirectory(),
    nav: new SceneNavigation(),
    players: new Players(),
  };
  const board = new Board();
  Object.assign(ui, apps, { sidebar });
  // `ui` has one member for each class in `CONFIG.ui`.
  guard.protect(ui, "CONFIG.ui.");
  const watchers: Record<string, ApplicationV2[]> = {
    Combat: [apps.combat],
    Actor: [apps.actors, apps.players],
    Item: [apps.items],
    JournalEntry: [apps.journal],
    Folder: [apps.actors, apps.items, apps.journal],
    Scene: [apps.nav, board],
    User: [apps.hotbar, apps.players],
    Macro: [apps.hotbar],
  };
  for (const [type, watching] of Object.entries(watchers)) worldOf(type).apps.push(...watching);
  Hooks.on("userConnected", () => apps.players.render());
  for (const hook of ["canvasReady", "canvasTearDown"]) Hooks.on(hook, () => [apps.nav.render(), board.render()]);
  await sidebar.render({ force: true });
  await Promise.all(
    [...Object.values(apps), board].map((app) =>
      app.render({ force: true }).catch((error: unknown) => console.error(error)),
    ),
  );
  if (scenes.active) viewScene(scenes.active.id);
}

/** Registered before the system's own listeners, so that those see the result. */
export function followCombats(): void {
  Hooks.on("deleteCombat", inferViewedCombat);
  Hooks.on("createCombat", inferViewedCombat);
  Hooks.on("updateCombat", (combat, changed) => {
    if ((changed as Partial<Combat>).active && combats.combats.includes(combat as Combat))
      view.combat = combat as Combat;
  });
}
