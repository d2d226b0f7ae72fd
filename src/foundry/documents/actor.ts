import { STARTING_LEVELS, UNARMED } from "../../rules/d6/character";
import { MODELS } from "../models";
import { isCharacterType } from "../models/base";
import { offeredTypes } from "../settings";
import { iconPath, SYSTEM, t } from "../system";
import { AS_COPIES, isCopy } from "../table/joining";

const NO_COPY = { flags: { [SYSTEM]: { encounter: "" } } };

/** B9: every adventurer has パンチ and キック. */
function learnUnarmed(actor: Actor.Implementation): void {
  const known = actor.items.map(({ system }) => Reflect.get(system, "skill") as unknown);
  const missing = UNARMED.filter((skill) => !known.includes(skill)).map((skill) => ({
    ...{ _id: foundry.utils.randomID(), type: "d6Attack", name: t(`Skill.${skill}`), img: iconPath(skill) },
    system: { skill, level: STARTING_LEVELS[skill] },
  }));
  if (missing.length > 0) actor.updateSource({ items: [...actor.toObject().items, ...missing] } as Actor.UpdateData);
}

export class SenretsuActor extends Actor {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = iconPath(isCharacterType(String(data.type)) ? "character" : "monster");
    return { img, texture: { src: img } };
  }

  static override createDialog(
    ...[data, operation, options, ...more]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const types = offeredTypes(Object.keys(MODELS.Actor));
    return super.createDialog(data, operation, { types, ...options } as never, ...more) as never;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const pc = isCharacterType(this.type);
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const { ALWAYS, OWNER } = CONST.TOKEN_DISPLAY_MODES;
    // A monster's bar would give its HP away, so only its owner sees it.
    const token = { actorLink: pc, disposition: pc ? FRIENDLY : HOSTILE, displayBars: pc ? ALWAYS : OWNER };
    this.updateSource({ prototypeToken: { ...token, ...data.prototypeToken } });
    if (this.type === "d6Character") learnUnarmed(this);
    if (isCopy(this) && !(AS_COPIES in options)) this.updateSource({ ...NO_COPY, prototypeToken: { name: this.name } });
    return undefined;
  }

  /** An exported copy would be swept away wherever it is imported, since its encounter is not there. */
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection.Any | null,
    options?: Options,
  ): ClientDocument.ToCompendiumReturnType<"Actor", Options> {
    const data = super.toCompendium(pack, options);
    if (isCopy(this)) foundry.utils.mergeObject(data, NO_COPY);
    return data;
  }

  /** Core stops a token's bar at 0, but d100 HP goes below it (A24). */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "hp" || !this.type.startsWith("d100"))
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const hp = Reflect.get(this.system, "hp") as { value: number; max: number };
    return this.update({ system: { hp: { value: Math.min(hp.max, isDelta ? hp.value + value : value) } } });
  }
}
