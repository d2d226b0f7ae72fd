import { configOf, ui } from "../core/config";
import { escapeHTML, h, iconButton, select } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n, t } from "../core/i18n";
import { notifications } from "../core/notifications";
import { generation } from "../core/session";
import { MODE_SETTING, settings } from "../core/settings";
import { saveDataToFile } from "../core/utils";
import { type ChatMessage, messageModes } from "../documents/chat-message";
import { currentUser, worldOf } from "../documents/registry";
import { processMessage } from "./chat-commands";
import { DialogV2 } from "./dialog";
import { isTabInView, sidebar } from "./sidebar";

async function clearLog(): Promise<void> {
  if (await DialogV2.confirm({ window: { title: "PRACTICE.clearChat" }, content: t("clearChatQuestion") }))
    await configOf("ChatMessage").documentClass.deleteDocuments([], { deleteAll: true });
}

function exportLog(): void {
  const texts = worldOf("ChatMessage").map((message) => (message as ChatMessage).export());
  saveDataToFile(texts.join("\n---------------------------\n"), "text/plain", "chat-log.txt");
}

/** Only a GM has `.control-buttons`. */
function buildControls(): HTMLElement {
  const modes = Object.entries(messageModes()).map(([mode, { label }]): [string, string] => [
    mode,
    i18n.localize(label),
  ]);
  const change = (event: Event): unknown =>
    settings.set("core", MODE_SETTING, (event.target as HTMLSelectElement).value);
  return h(
    "div",
    { id: "chat-controls", class: "chat-controls" },
    select({ id: "message-mode", "aria-label": t("mode"), change }, modes, settings.get("core", MODE_SETTING)),
    currentUser().isGM &&
      h(
        "div",
        { class: "control-buttons" },
        iconButton("floppy-disk", t("exportChat"), exportLog, { "data-action": "export" }),
        iconButton("trash", t("clearChat"), clearLog, { "data-action": "flush" }),
      ),
  );
}

function buildInput(): HTMLElement {
  const input = h("textarea", { id: "chat-message", "aria-label": t("chatInput"), placeholder: t("chatInput") });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (!text) return;
    processMessage(generation >= 14 ? h("p", {}, text).outerHTML : text).catch((error: Error) => {
      input.value ||= text;
      notifications.error(escapeHTML(error.message));
    });
  });
  return input;
}

let elements: { "#chat-controls": HTMLElement; "#chat-message": HTMLElement } | undefined;

/** There is one input. It goes where the log is in view, and otherwise beside the sidebar. */
export function placeChatInput(): void {
  elements ??= { "#chat-controls": buildControls(), "#chat-message": buildInput() };
  const home = sidebar.popouts.chat ? "#chat-popout" : isTabInView("chat") ? "#chat" : "#chat-notifications";
  const form = document.querySelector(`${home} .chat-form`);
  const previousParent = elements["#chat-message"].parentElement;
  if (!form || form === previousParent) return;
  form.append(...Object.values(elements));
  Hooks.callAll("renderChatInput", ui.chat, elements, { previousParent });
}
