import "./styles/index.css";
import { insertContent } from "./foundry/apps/message-content";
import { init, ready } from "./foundry/register";
import { inBackground } from "./foundry/system";

// Now and not in `init`, to come before the modules: their own hooks should find our card in place.
Hooks.on("renderChatMessageHTML", insertContent);
Hooks.once("init", init);
Hooks.once("ready", () => inBackground(ready()));
