import type { Data } from "../../shared/objects";
import { PlainApplication } from "../apps/application";
import { getDragEventData } from "../apps/text-editor";
import { canvas } from "../canvas/canvas";
import type { Token } from "../canvas/token";
import { closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { t } from "../core/i18n";
import { Actor } from "../documents/actor";
import { currentUser, fromUuid } from "../documents/registry";
import type { TokenDocument } from "../documents/token";
import { importFromPack } from "./compendiums";
import { attempt, type MenuEntry, showContextMenu } from "./context-menu";

const GRID_PX = 80;
const MARK_HOOKS = ["hoverToken", "controlToken", "targetToken", "renderCombatTracker"];

const squareAt = ({ clientX, clientY }: MouseEvent): Data => ({
  x: Math.floor(clientX / GRID_PX) * GRID_PX,
  y: Math.floor(clientY / GRID_PX) * GRID_PX,
});

/** An actor becomes a new token, and a token moves. */
async function drop(event: DragEvent): Promise<void> {
  const { scene } = canvas;
  const { type, uuid } = getDragEventData(event);
  if (!scene || typeof uuid !== "string") return;
  if (type === "Token") return void (await (await fromUuid(uuid))?.update(squareAt(event)));
  if (type !== "Actor") return;
  if (!currentUser().can("TOKEN_CREATE")) throw new Error(t("gmPlacesTokens"));
  const actor = await (uuid.startsWith("Compendium.") ? importFromPack(uuid) : fromUuid(uuid));
  if (!(actor instanceof Actor)) return;
  const token = await actor.getTokenDocument(squareAt(event), { parent: scene });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

/** As with Foundry's token HUD, the clicked token decides whether all that are selected go in or out. */
function toggleCombat({ document: token, inCombat }: Token): Promise<unknown> {
  const tokens = [...new Set([token, ...canvas.tokens.controlled.map(({ document }) => document)])];
  const cls = token.constructor as typeof TokenDocument;
  return inCombat ? cls.deleteCombatants(tokens) : cls.createCombatants(tokens);
}

function menuOf(token: Token): MenuEntry[] {
  const { isGM } = currentUser();
  const { document, isTargeted, inCombat } = token;
  return [
    [t(isTargeted ? "untarget" : "target"), () => token.setTarget(!isTargeted)],
    token.isOwner && [t(inCombat ? "leaveCombat" : "enterCombat"), () => toggleCombat(token)],
    isGM && [t("hidden"), () => document.update({ hidden: !document.hidden })],
    isGM && [t("delete"), () => document.delete()],
  ];
}

function drawToken(token: Token): HTMLElement {
  const { id, name, uuid, x, y, texture, hidden } = token.document;
  const contextmenu = (event: MouseEvent): void => {
    if (!token.controlled) token.control();
    showContextMenu(event, menuOf(token));
  };
  return h(
    "div",
    {
      class: hidden ? "token unseen" : "token",
      role: "button",
      tabindex: 0,
      "data-token-id": id,
      style: `left: ${x}px; top: ${y}px`,
      draggable: String(token.isOwner),
      dragstart: (event: DragEvent) =>
        event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Token", uuid })),
      click: ({ shiftKey }: MouseEvent) => token.control({ releaseOthers: !shiftKey }),
      dblclick: () => token.actor?.sheet?.render({ force: true }),
      contextmenu,
      pointerenter: () => token._onHoverIn(),
      pointerleave: () => token._onHoverOut(),
    },
    h("img", { src: texture.src ?? token.actor?.img, alt: "", draggable: "false" }),
    h("span", {}, name),
  );
}

/** A thin double of the map: tokens on a blank grid, behind the interface. */
export class Board extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { id: "board", tag: "main", window: { frame: false, positioned: false } };

  override async _renderHTML(): Promise<Node[]> {
    const tokens = canvas.tokens.placeables.filter(({ isVisible }) => isVisible).map(drawToken);
    return tokens.length > 0 ? tokens : [h("p", { class: "hint" }, t(canvas.ready ? "sceneHint" : "stageHint"))];
  }
  override async _onRender(): Promise<void> {
    this.element.classList.toggle("grid", canvas.ready);
    this.#mark();
  }
  override _attachFrameListeners(): void {
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void attempt(() => drop(event)));
    this.element.addEventListener("click", (event) => closest(event, ".token") ?? canvas.tokens.releaseAll());
    for (const hook of MARK_HOOKS) Hooks.on(hook, () => this.#mark());
  }

  /** In place, since drawing a token again would end its hover. */
  #mark(): void {
    for (const { id, hover, controlled, isTargeted, turnMarker } of canvas.tokens.placeables) {
      const marks = { hover, controlled, targeted: isTargeted, "turn-marker": turnMarker !== null };
      const element = this.element.querySelector(`[data-token-id="${id}"]`);
      for (const [name, on] of Object.entries(marks)) element?.classList.toggle(name, on);
    }
  }
}
