import { stowSpareArmour } from "../armour";
import { MODELS } from "../models";
import { gameOfType } from "../models/base";
import { savedEncounter } from "../models/encounters";
import { startSaved } from "../saved-encounters";
import { offeredTypes } from "../settings";
import { iconPath, inBackground, notify, t, world } from "../system";

export class SenretsuItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: iconPath(data.type in MODELS.Item ? data.type : "d100Weapon") };
  }

  static override createDialog(
    ...[data, operation, options, ...more]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const types = offeredTypes(Object.keys(MODELS.Item));
    return super.createDialog(data, operation, { types, ...options } as never, ...more) as never;
  }

  /** Only the whole operation shows the pieces of armour that arrive together. */
  protected static override async _preCreateOperation(
    documents: Item.Implementation[],
    operation: Item.Database.Create,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreateOperation(documents, operation, user)) === false) return false;
    stowSpareArmour(documents);
    return undefined;
  }

  /** A GM's click on a link to a saved encounter starts it. */
  override _onClickDocumentLink(event: MouseEvent): ReturnType<Item["_onClickDocumentLink"]> {
    if (!savedEncounter(this.system) || !world().user.isGM) return super._onClickDocumentLink(event);
    inBackground(startSaved(this));
    return null as never;
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent && savedEncounter(this.system)) {
      notify("warn", t("Saved.notOwned"));
      return false;
    }
    const [own, game] = [gameOfType(this.type), gameOfType(this.parent?.type ?? "")];
    if (!own || !game || own === game) return undefined;
    notify("warn", t("Sheet.otherGame", { name: this.name, own: t(`Game.${own}`), game: t(`Game.${game}`) }));
    return false;
  }
}
