// What players know an actor by. A monster whose token has a name of its own may be in disguise.
import { isCharacterType } from "../models/base";

export function publicName({ type, name, prototypeToken }: Actor.Implementation): string {
  return (!isCharacterType(type) && prototypeToken.name) || name;
}

/** A token's picture can be a video or a wildcard, which a portrait cannot. */
const STILL_IMAGE = /^[^*]+\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i;

export function publicImage(actor: Actor.Implementation): string {
  const src = actor.prototypeToken.texture.src ?? "";
  return publicName(actor) !== actor.name && STILL_IMAGE.test(src) ? src : (actor.img ?? "");
}
