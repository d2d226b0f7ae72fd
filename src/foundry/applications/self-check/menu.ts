// Puts the self-check into the settings. The checks themselves are loaded when it is opened.
import { registerMenu } from "../shared/window";
import { isCheckCard } from "./fixture-ids";

export function registerSelfCheck(): void {
  const open = async (): Promise<unknown> => (await import("./window")).openSelfCheck();
  registerMenu("selfCheck", { strings: "SelfCheck", icon: "stethoscope", restricted: true, open });
  // Core shows everyone a placeholder for a whisper that has rolls.
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (isCheckCard(message) && !message.isContentVisible) element.style.display = "none";
  });
}
