import type { LogOptions } from "../../view/log-options";
import { registerMenu } from "../apps/window";
import { inBackground, t } from "../system";

export const exportLog = async (options: LogOptions = {}): Promise<string> =>
  (await import("./export")).buildLog(options);

const open = async (): Promise<void> => (await import("./dialog")).askAndSaveLog();

/** With core's own classes, so that it looks like the controls beside it. */
function addButton(controls: HTMLElement | undefined): void {
  if (!controls || controls.querySelector(".sr-log")) return;
  const button = document.createElement("button");
  const label = t("Log.open");
  Object.assign(button, { type: "button", className: "ui-control icon fa-solid fa-scroll sr-log", ariaLabel: label });
  button.dataset.tooltipText = label;
  button.addEventListener("click", () => inBackground(open()));
  // A player has no row of buttons.
  (controls.querySelector(".control-buttons") ?? controls).append(button);
}

export function registerLog(): void {
  registerMenu("log", { strings: "Log", icon: "scroll", restricted: false, open });
  // Core moves the same controls between the sidebar and the notifications, and calls this each time.
  const onInput = (_chat: unknown, elements: Record<string, HTMLElement>): void =>
    addButton(elements["#chat-controls"]);
  // The types package lacks this hook.
  (Hooks.on as (...all: unknown[]) => unknown).call(Hooks, "renderChatInput", onInput);
}
