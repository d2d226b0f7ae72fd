import { canvas, viewScene } from "./canvas/canvas";
import { dropAfterWrites, loseWrite, setLatency } from "./core/connection";
import { notices } from "./core/notifications";
import { guard } from "./core/session";
import { sounds } from "./core/sounds";
import { throws } from "./dice/dice-so-nice";
import { scriptedDice } from "./dice/terms";
import { currentUser, scenes } from "./documents/registry";
import { copied } from "./game";
import { GLOBALS } from "./globals";

/** `window.practice`: what a test needs and Foundry's API does not give. */
export const practice = {
  notifications: notices,
  dice: scriptedDice,
  animated: throws,
  copied,
  sounds,
  dropAfterWrites,
  loseWrite,
  setLatency,
  offered: (instances: object[] = []): string[] => [...Object.keys(GLOBALS), ...guard.offered(instances)],
  viewScene,

  /** The name of the token under the turn marker. */
  turnMarker: (): string | null => [...canvas.tokens.turnMarkers][0]?.name ?? null,

  /** Makes these tokens of the viewed scene this seat's only targets. */
  target(tokenIds: string[]): void {
    for (const token of currentUser().targets) token.setTarget(false);
    for (const id of tokenIds) {
      const token = scenes.viewed?.tokens.get(id)?.object;
      if (!token) throw new Error(`The viewed scene has no token ${id}`);
      token.setTarget(true, { releaseOthers: false });
    }
  },
};
