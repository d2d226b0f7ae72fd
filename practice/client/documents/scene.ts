import type { Data } from "../../shared/objects";
import { viewScene } from "../canvas/canvas";
import type { EmbeddedCollection } from "./collection";
import { classOf, Document } from "./document";
import { scenes, view } from "./registry";
import { EmbeddedCollectionField, filed, flag, type Schema } from "./schema";
import type { TokenDocument } from "./token";

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Schema {
    return { ...filed(), active: flag(), tokens: new EmbeddedCollectionField("Token") };
  }
  get isView(): boolean {
    return this.id === view.sceneId;
  }
  async view(): Promise<this> {
    viewScene(this.id);
    return this;
  }
  /** Every seat then views it. */
  async activate(): Promise<this> {
    await classOf(this).updateDocuments(scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) viewScene(this.id);
  }
  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) viewScene(this.id);
    else if (changed.active === false && this.isView) viewScene(null);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) viewScene(null);
  }
}
