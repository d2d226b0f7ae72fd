// What players know an actor by. A monster whose token has a name of its own may be in disguise.
import { isCharacterType } from "../models/base";

export function publicName({ type, name, prototypeToken }: Actor.Implementation): string {
  return (!isCharacterType(type) && prototypeToken.name) || name;
}

/** A token's picture can be a video or a wildcard, which a portrait cannot. */
const STILL_IMAGE = /^[^*]+\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i;

/** A portrait would give a disguise away. */
export function publicImage(actor: Actor.Implementation): string {
  const { name, texture } = actor.token ?? actor.prototypeToken;
  const isDisguised = !isCharacterType(actor.type) && Boolean(name) && !name.startsWith(actor.name);
  return (isDisguised && STILL_IMAGE.test(texture.src ?? "") ? texture.src : actor.img) ?? "";
}
