// The ways to the session log: a settings menu, a button beside the chat, and the API. Its code loads on first use.
import type { LogOptions } from "../../../view/log/options";
import { registerMenu } from "../shared/window";
import { inBackground, t } from "../../core/system";

// The types package lacks this hook.
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      renderChatInput: (chat: foundry.applications.sidebar.tabs.ChatLog, elements: Record<string, HTMLElement>) => void;
    }
  }
}

export const exportLog = async (options: LogOptions = {}): Promise<string> =>
  (await import("./export")).buildLog(options);

const open = async (): Promise<unknown> => (await import("./window")).openLog();

/** With core's own classes, so that it looks like the controls beside it. */
function addButton(controls: HTMLElement | undefined): void {
  if (!controls || controls.querySelector(".sr-log")) return;
  const button = document.createElement("button");
  const label = t("Log.open");
  button.type = "button";
  button.className = "ui-control icon fa-solid fa-scroll sr-log";
  button.ariaLabel = label;
  button.dataset.tooltipText = label;
  button.addEventListener("click", () => inBackground(open()));
  // A player has no row of buttons.
  (controls.querySelector(".control-buttons") ?? controls).append(button);
}

export function registerLog(): void {
  registerMenu("log", { strings: "Log", icon: "scroll", restricted: false, open });
  // Core moves the same controls between the sidebar and the notifications, and calls this each time.
  Hooks.on("renderChatInput", (_chat, elements) => addButton(elements["#chat-controls"]));
}
