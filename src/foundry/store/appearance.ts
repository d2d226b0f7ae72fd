// What players know an actor by. A monster whose token has a name of its own may be in disguise.
import { isCharacterType } from "../models/subtypes";
import { SYSTEM } from "../core/system";

/** A monster's copy is made under its public name, so its own name is the one that counts. */
export function publicName({ type, name, flags, prototypeToken }: Actor.Implementation): string {
  const mayBeDisguised = !isCharacterType(type) && !flags[SYSTEM]?.encounter;
  return (mayBeDisguised && prototypeToken.name) || name;
}

/** A token's picture can be a video or a wildcard, which a portrait cannot. */
const STILL_IMAGE = /^[^*]+\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i;

/** A portrait would give a disguise away. */
export function publicImage(actor: Actor.Implementation): string {
  const { name, texture } = actor.token ?? actor.prototypeToken;
  const isDisguised = !isCharacterType(actor.type) && Boolean(name) && !name.startsWith(actor.name);
  return (isDisguised && STILL_IMAGE.test(texture.src ?? "") ? texture.src : actor.img) ?? "";
}
