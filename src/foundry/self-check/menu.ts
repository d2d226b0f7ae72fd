import { registerMenu } from "../apps/window";
import { isCheckCard } from "./marks";

export function registerSelfCheck(): void {
  const open = async (): Promise<unknown> => (await import("./window")).openSelfCheck();
  registerMenu("selfCheck", { strings: "SelfCheck", icon: "stethoscope", restricted: true, open });
  // Core shows everyone a placeholder for a whisper that has rolls.
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (isCheckCard(message) && !message.isContentVisible) element.style.display = "none";
  });
}
