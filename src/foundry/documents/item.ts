// Our Item: what can be owned by whom, and what a link to a saved encounter or a trap does.
import { present } from "../../rules/common/fight";
import { GAMES } from "../../rules/common/games";
import { startSaved } from "../applications/encounters/start";
import { springSaved } from "../applications/party/spring";
import { offeredTypes } from "../core/settings";
import { iconPath, inBackground, notify, t, world } from "../core/system";
import { MODELS } from "../models";
import { gameOfType } from "../models/subtypes";
import { savedEncounter } from "../models/encounters";
import { savedTrap } from "../models/traps";
import { GAME_DOCUMENTS } from "./games";
import { refusesTriggers } from "./trigger-limit";

export class SenretsuItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    // Only our own subtypes have an icon.
    const types = Object.keys(MODELS.Item);
    return { img: iconPath(types.includes(data.type) ? data.type : present(types[0])) };
  }

  static override createDialog(
    ...[data, operation, options, ...more]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const types = offeredTypes(Object.keys(MODELS.Item));
    return super.createDialog(data, operation, { types, ...options } as never, ...more) as never;
  }

  /** Only the whole operation shows the items that arrive together. */
  protected static override async _preCreateOperation(
    documents: Item.Implementation[],
    operation: Item.Database.Create,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreateOperation(documents, operation, user)) === false) return false;
    for (const game of GAMES) GAME_DOCUMENTS[game].prepareNewItems?.(documents);
    return undefined;
  }

  /** A GM's click on a link to a saved encounter starts it, and one on a link to a trap springs it. */
  override _onClickDocumentLink(event: MouseEvent): ReturnType<Item["_onClickDocumentLink"]> {
    const use = (savedEncounter(this.system) && startSaved) ?? (savedTrap(this.system) && springSaved);
    if (!use || !world().user.isGM) return super._onClickDocumentLink(event);
    inBackground(use(this));
    return null as never;
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (refusesTriggers(this.name, this)) return false;
    if (this.parent && savedEncounter(this.system)) {
      notify("warn", t("Saved.notOwned"));
      return false;
    }
    if (this.parent && savedTrap(this.system)) {
      notify("warn", t("Trap.notOwned"));
      return false;
    }
    const [own, game] = [gameOfType(this.type), gameOfType(this.parent?.type ?? "")];
    if (!own || !game || own === game) return undefined;
    notify("warn", t("Sheet.otherGame", { name: this.name, own: t(`Game.${own}`), game: t(`Game.${game}`) }));
    return false;
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    return refusesTriggers(this.name, changed) ? false : undefined;
  }
}
