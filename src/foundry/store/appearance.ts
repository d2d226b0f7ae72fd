// What players know an actor by. A monster whose token has a name of its own may be in disguise.
import type { FigureLook } from "../../view/battlefield/look";
import { isCharacterType } from "../models/subtypes";
import { SYSTEM } from "../core/system";
import { formStepsOf } from "./forms";

/** A monster's copy is made under its public name, so its own name is the one that counts. */
export function publicName({ type, name, flags, prototypeToken }: Actor.Implementation): string {
  const mayBeDisguised = !isCharacterType(type) && !flags[SYSTEM]?.encounter;
  return (mayBeDisguised && prototypeToken.name) || name;
}

/** A token's picture can be a video or a wildcard, which a portrait cannot. */
const STILL_IMAGE = /^[^*]+\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i;

/** On v14 an unlinked token's actor takes the name of its token, so only its base actor's can be trusted. */
export function trueName(actor: Actor.Implementation): string {
  const base = actor.token?.baseActor;
  return base && formStepsOf(actor).length === 0 ? base.name : actor.name;
}

export function isDisguised(actor: Actor.Implementation): boolean {
  const { name } = actor.token ?? actor.prototypeToken;
  return !isCharacterType(actor.type) && Boolean(name) && !name.startsWith(trueName(actor));
}

/** A portrait would give a disguise away. */
export function publicImage(actor: Actor.Implementation): string {
  const { texture } = actor.token ?? actor.prototypeToken;
  return (isDisguised(actor) && STILL_IMAGE.test(texture.src ?? "") ? texture.src : actor.img) ?? "";
}

const PLAIN_FIGURE: FigureLook = { img: "", size: "medium", mirrored: false };

/** An actor of a module's subtype stores none. */
export const storedFigure = ({ system }: Actor.Implementation): FigureLook =>
  (system as { figure?: FigureLook }).figure ?? PLAIN_FIGURE;

/** A figure would give a disguise away, if only by its size. */
export const publicFigure = (actor: Actor.Implementation): FigureLook =>
  isDisguised(actor) ? PLAIN_FIGURE : storedFigure(actor);
