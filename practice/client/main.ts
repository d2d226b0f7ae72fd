import { type Data, define } from "../shared/objects";
import type { Manifest } from "../shared/protocol";
import { inferViewedCombat } from "./apps/combat-tracker";
import { configOf, subtypesOf } from "./core/config";
import { connect, onMessage, releaseMessages, send } from "./core/connection";
import { h } from "./core/dom";
import { Hooks } from "./core/hooks";
import { addTranslations, Localization, t } from "./core/i18n";
import { notifications } from "./core/notifications";
import { generation, host, session } from "./core/session";
import { MODE_SETTING, settings } from "./core/settings";
import { installDiceSoNice } from "./dice/dice-so-nice";
import { CompendiumCollection, packs, users } from "./documents/registry";
import { loadWorld, receiveWrite } from "./documents/replication";
import { exposeWorld, game, socketListeners } from "./game";
import { installGlobals } from "./globals";
import { seedWorld } from "./seed";
import { followCombats, startInterface } from "./shell/interface";
import { drawLayout, hostStandin } from "./shell/layout";
import { practice } from "./test-hooks";

const TYPED = ["Actor", "Item", "ChatMessage", "Combat", "Combatant"];
const report = (error: unknown): void => {
  console.error(error);
  notifications.error(h("span", {}, String(error)).outerHTML, { permanent: true });
};

function listenToServer(): void {
  onMessage({
    written: ({ write, userId }) => receiveWrite(write, userId),
    batchWritten: ({ writes, userId }) => writes.map((write) => receiveWrite(write, userId)),
    relay: ({ event, payload, userId }) => {
      for (const [name, listener] of socketListeners) if (name === event) listener(payload, userId);
    },
    activity: ({ userId, active }) => {
      host.active[active ? "add" : "delete"](userId);
      Hooks.callAll("userConnected", users.get(userId), active);
    },
    fileFault: ({ fault: { problem, ...format } }) =>
      notifications.error(`PRACTICE.${problem}`, { format, permanent: true }),
    standin: ({ wanted }) => hostStandin(wanted),
    seed: () =>
      seedWorld()
        .catch(report)
        .then(() => send({ kind: "seeded" })),
    go: () => (game.ready = true),
    reload: () => session.standin !== "self" && location.reload(),
  });
}

/** Loads the system's code and styles, and fetches its strings for later. */
async function loadSystem({ id, styles = [], esmodules = [], languages = [] }: Manifest): Promise<Data[]> {
  const url = (path: string): string => new URL(`systems/${id}/${path}`, location.href).href;
  const rules = styles
    .map((style) => (typeof style === "string" ? { src: style } : style))
    .map(({ src, layer = "system" }) => `@import "${url(src)}" layer(${layer});`);
  const styled = new Promise((load) =>
    rules.length ? document.head.append(h("style", { load, error: load }, rules.join("\n"))) : load(null),
  );
  const strings = Promise.all(
    languages
      .filter(({ lang }) => lang === session.lang)
      .map(async ({ path }) => (await fetch(url(path))).json() as Promise<Data>),
  );
  for (const path of esmodules) await import(/* @vite-ignore */ url(path));
  await styled;
  return strings;
}

function localizeModels(): void {
  for (const name of TYPED) {
    const { dataModels, typeLabels } = configOf(name);
    for (const type of subtypesOf(name)) if (type !== "base") typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const [type, model] of Object.entries(dataModels)) {
      if (!subtypesOf(name).includes(type))
        console.error(`Practice table: ${name} has a data model for "${type}", which the manifest does not declare`);
      if (model) Localization.localizeDataModel(model);
    }
  }
}

async function start(): Promise<void> {
  listenToServer();
  const welcome = connect(() => notifications.warn(t("disconnected"), { permanent: true }));
  define(window, "practice", practice);
  installGlobals();
  drawLayout();
  followCombats();
  const { manifest, world, active, indexes } = await welcome;
  Object.assign(host, { manifest, world, active: new Set(active) });
  // Listed as a module, so that a self-check report made here cannot pass for one from Foundry.
  game.modules.set("practice-table", { id: "practice-table", version: "(not Foundry)", active: true });
  if (session.diceSoNice !== "0")
    game.modules.set("dice-so-nice", { id: "dice-so-nice", version: "(double)", active: true });
  const strings = await loadSystem(manifest);

  Hooks.callAll("init");
  settings.register("core", MODE_SETTING, {
    scope: "client",
    type: String,
    default: generation === 13 ? "publicroll" : "public",
  });
  addTranslations(strings);
  localizeModels();
  Hooks.callAll("i18nInit");
  for (const entry of manifest.packs ?? [])
    packs.set(`${manifest.id}.${entry.name}`, new CompendiumCollection(entry, indexes[entry.name] ?? []));
  exposeWorld();
  loadWorld();
  Hooks.callAll("setup");
  inferViewedCombat();
  await startInterface();
  Hooks.callAll("ready");
  if (session.diceSoNice !== "0") {
    define(game, "dice3d", installDiceSoNice());
    Hooks.callAll("diceSoNiceReady", Reflect.get(game, "dice3d"));
  }
  releaseMessages();
  send({ kind: "loaded" });
}

start().catch(report);
