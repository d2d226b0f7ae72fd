// The two lists of `#ui-left`.
import type { Data } from "../../shared/objects";
import { PlainApplication } from "../apps/application";
import { chooseCharacter } from "../apps/document-forms";
import { button } from "../core/dom";
import { i18n, t } from "../core/i18n";
import { currentUser, scenes, users } from "../documents/registry";
import type { Scene } from "../documents/scene";
import { showContextMenu } from "./context-menu";

const UNFRAMED = { frame: false, positioned: false };

async function addScene(): Promise<void> {
  const name = i18n.format("PRACTICE.sceneName", { number: scenes.size + 1 });
  await ((await scenes.documentClass.create({ name })) as Scene | undefined)?.activate();
}

function sceneButton(scene: Scene): HTMLElement {
  const { isGM } = currentUser();
  const contextmenu = (event: MouseEvent): void =>
    showContextMenu(event, [
      isGM && !scene.active && [t("activateScene"), () => scene.activate()],
      isGM && [t("delete"), () => scene.deleteDialog()],
    ]);
  return button(scene.name, () => scene.view(), { "aria-pressed": String(scene.isView), contextmenu });
}

export class SceneNavigation extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { id: "scene-navigation", tag: "nav", window: UNFRAMED };

  override async _renderHTML(): Promise<Node[]> {
    const { isGM } = currentUser();
    const adding = isGM ? [button(t("addScene"), addScene, { "data-action": "addScene" })] : [];
    return [...scenes.filter(({ active }) => active || isGM).map(sceneButton), ...adding];
  }
}

export class Players extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { id: "players", tag: "aside", window: UNFRAMED };

  override async _renderHTML(): Promise<Node[]> {
    const { isGM } = currentUser();
    return users
      .filter(({ active }) => active)
      .map((user) =>
        button(user.character ? `${user.name} [${user.character.name}]` : user.name, () => chooseCharacter(user), {
          "data-user-id": user.id,
          "data-tooltip-text": t("character"),
          disabled: !isGM && !user.isSelf,
        }),
      );
  }
}
