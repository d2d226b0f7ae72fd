// Our Actor: what a new one starts with, and what must not follow it into a duplicate or a compendium.
import { offeredTypes } from "../core/settings";
import { actorAt, iconPath, SYSTEM } from "../core/system";
import { FORMER_NAMES, formerNames } from "../hooks/identity";
import { MODELS } from "../models";
import { gameOfType, isCharacterType } from "../models/subtypes";
import { AS_COPIES, NO_COPY } from "../store/copies";
import { statusesCounted } from "../store/timed-statuses";
import type { GameDocuments } from "./game-documents";
import { GAME_DOCUMENTS } from "./games";
import { refusesTriggers } from "./trigger-limit";

/** Clears what belongs to one actor of one world, and not to another that is made from its data. */
const unmarked = (): Actor.UpdateData => ({ flags: { [SYSTEM]: { ...NO_COPY, pastes: "" } } });

const isMarked = ({ flags }: Actor.Implementation): boolean =>
  Boolean(flags[SYSTEM]?.encounter || flags[SYSTEM]?.pastes);

/** Core renames a duplicate but not its token, which would pass for a disguise. */
function nameTokenOfDuplicate(actor: Actor.Implementation): void {
  const original = actorAt(actor._stats?.duplicateSource ?? "");
  if (original?.name === actor.prototypeToken.name && original.prototypeToken.name === original.name)
    actor.updateSource({ prototypeToken: { name: actor.name } });
}

/** Undefined for an actor of a module's subtype. */
function ownGame({ type }: Actor.Implementation): GameDocuments | undefined {
  const game = gameOfType(type);
  return game ? GAME_DOCUMENTS[game] : undefined;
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
    // Items that come with their actor are not asked themselves.
    if (this.items.some((item) => refusesTriggers(item.name, item))) return false;
    const pc = isCharacterType(this.type);
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const { ALWAYS, OWNER } = CONST.TOKEN_DISPLAY_MODES;
    // A monster's bar would give its HP away, so only its owner sees it.
    const token = { actorLink: pc, disposition: pc ? FRIENDLY : HOSTILE, displayBars: pc ? ALWAYS : OWNER };
    this.updateSource({ prototypeToken: { ...token, ...data.prototypeToken } });
    ownGame(this)?.prepareNewActor?.(this);
    if (AS_COPIES in options) return undefined;
    if (isMarked(this)) this.updateSource(unmarked());
    nameTokenOfDuplicate(this);
    return undefined;
  }

  /** A token that has its actor's name follows a new one. */
  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (!changed.name || changed.name === this.name || this.isToken) return undefined;
    Object.assign(options, { [FORMER_NAMES]: { ...formerNames(options), [this.id ?? ""]: this.name } });
    // An update that does not merge would take the name for the whole token.
    const follows = this.prototypeToken.name === this.name && options.recursive !== false;
    if (follows) changed.prototypeToken = { name: changed.name, ...changed.prototypeToken };
    return undefined;
  }

  /** Wherever it is imported, its encounter is not there to keep a copy alive or to count a condition down. */
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection.Any | null,
    options?: Options,
  ): ClientDocument.ToCompendiumReturnType<"Actor", Options> {
    const data = super.toCompendium(pack, options);
    if (isMarked(this)) foundry.utils.mergeObject(data, unmarked());
    const counted: string[] = statusesCounted(this);
    const { effects } = data as { effects: { statuses: string[] }[] };
    const isCounted = ({ statuses }: (typeof effects)[number]): boolean =>
      statuses.length === 1 && counted.includes(statuses[0] ?? "");
    return Object.assign(data, { effects: effects.filter((effect) => !isCounted(effect)) });
  }

  /** Core stops a token's bar at 0, which does not suit every game. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "hp" || !ownGame(this)?.hpGoesBelowZero)
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const { hp } = this.system as { hp: { value: number; max: number } };
    return this.update({ system: { hp: { value: Math.min(hp.max, isDelta ? hp.value + value : value) } } });
  }
}
