import { fromUuid } from "../documents/registry";
import { SEATS } from "../../shared/protocol";
import { instances } from "../apps/application";
import { DialogV2 } from "../apps/dialog";
import { send } from "../core/connection";
import { button, closest, h, select } from "../core/dom";
import { t } from "../core/i18n";
import { generation, session } from "../core/session";
import { SettingsConfig } from "./settings-window";
import { installTooltip } from "./tooltip";

function addressWith(changes: Record<string, string>): string {
  const query = new URLSearchParams(location.search);
  for (const [key, value] of Object.entries(changes)) query.set(key, value);
  return `?${query}`;
}

function switcher(
  key: "seat" | "game" | "lang" | "foundry" | "theme",
  value: unknown,
  choices: [string, string][],
): HTMLElement {
  const change = (event: Event): void =>
    location.assign(addressWith({ [key]: (event.target as HTMLSelectElement).value }));
  return h("label", {}, t(key), select({ name: key, change }, choices, value));
}

async function reset(): Promise<void> {
  if (await DialogV2.confirm({ window: { title: "PRACTICE.reset" }, content: t("resetQuestion") }))
    send({ kind: "reset" });
}

function listen(): void {
  document.addEventListener("click", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) void fromUuid(link.dataset.uuid).then((found) => found?._onClickDocumentLink(event));
  });
  document.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link)
      event.dataTransfer?.setData("text/plain", JSON.stringify({ type: link.dataset.type, uuid: link.dataset.uuid }));
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !closest(event, "input, textarea, select"))
      for (const app of instances.values()) if (app.hasFrame) void app.close();
  });
}

const slots = (...ids: string[]): HTMLElement[] => ids.map((id) => h("section", { id }));

/** Foundry's three columns, which lie over the map. */
function drawInterface(): HTMLElement {
  const notifications = h(
    "div",
    { id: "chat-notifications" },
    h("ol", { class: "chat-log plain themed theme-light" }),
    h("div", { class: "chat-form" }),
  );
  return h(
    "div",
    { id: "interface" },
    h("section", { id: "ui-left" }, ...slots("scene-navigation", "players")),
    h(
      "section",
      { id: "ui-middle" },
      h("header", { id: "ui-top" }),
      h("footer", { id: "ui-bottom" }, ...slots("hotbar")),
    ),
    h("section", { id: "ui-right" }, h("div", { id: "ui-right-column-1" }, notifications), ...slots("sidebar")),
  );
}

/** The page's fixed frame. Each application later replaces the placeholder that has its id. */
export function drawLayout(): void {
  document.documentElement.lang = session.lang;
  document.title = `${t("title")} · ${t(session.seat)}`;
  document.body.className = `game theme-${session.theme}`;
  const settingsWindow = new SettingsConfig();
  document.body.append(
    h(
      "header",
      { id: "practice-bar" },
      h("strong", {}, t("title")),
      h("span", { class: "notice" }, t("notFoundry")),
      switcher(
        "seat",
        session.seat,
        Object.keys(SEATS).map((seat) => [seat, t(seat as keyof typeof SEATS)]),
      ),
      switcher("game", session.gameId, [
        ["d100", "d100"],
        ["d6", "d6"],
      ]),
      switcher("lang", session.lang, [
        ["ja", "日本語"],
        ["en", "English"],
      ]),
      switcher("foundry", generation, [
        ["13", "v13"],
        ["14", "v14"],
      ]),
      switcher("theme", session.theme, [
        ["light", t("light")],
        ["dark", t("dark")],
      ]),
      button(t("settings"), () => settingsWindow.render({ force: true }), { id: "practice-settings" }),
      button(t("reset"), reset, { id: "practice-reset" }),
    ),
    ...slots("board"),
    drawInterface(),
    h("ol", { id: "notifications", "aria-live": "polite" }),
  );
  installTooltip();
  listen();
}

/** The stand-in is a whole GM seat in a realm of its own, so a lone player's requests travel the real way. */
export function hostStandin(wanted: boolean): void {
  document.querySelector("#standin")?.remove();
  if (wanted)
    document.body.append(
      h("iframe", { id: "standin", hidden: true, src: addressWith({ seat: "gm", standin: "self", dsn: "0" }) }),
    );
}
