import { inferViewedCombat } from "../apps/combat-tracker";
import { ui } from "../core/config";
import { Hooks } from "../core/hooks";
import { scenes, view } from "../documents/registry";
import type { Scene } from "../documents/scene";
import type { Token } from "./token";

const tokens = {
  get placeables(): Token[] {
    return scenes.viewed?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
  },
  get controlled(): Token[] {
    return this.placeables.filter(({ controlled }) => controlled);
  },
  get hover(): Token | null {
    return this.placeables.find(({ hover }) => hover) ?? null;
  },
  get turnMarkers(): Set<Token> {
    return new Set(this.placeables.filter(({ turnMarker }) => turnMarker));
  },
  get(id: string): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  },
  releaseAll(): void {
    for (const token of this.controlled) token.release();
  },
};

/** With no scene in view it is not ready, which is also how Foundry runs with its canvas turned off. */
export const canvas = {
  tokens,
  get ready(): boolean {
    return this.scene !== null;
  },
  get scene(): Scene | null {
    return scenes.viewed ?? null;
  },
};

export function viewScene(sceneId: string | null): void {
  for (const token of tokens.placeables) {
    token._onHoverOut();
    token.release();
    token.setTarget(false);
  }
  view.sceneId = sceneId;
  inferViewedCombat();
  view.combat?._updateTurnMarkers();
  ui.combat?.render();
  Hooks.callAll(canvas.ready ? "canvasReady" : "canvasTearDown", canvas);
}
