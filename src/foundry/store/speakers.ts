// The face and the short name of whoever speaks a message. They are the same for every reader.
import { speakerOf } from "../../view/cards/secrets";
import { SYSTEM, t, world } from "../core/system";
import { profileOf } from "../models/profile";
import { isCharacterType } from "../models/subtypes";
import { isDisguised, publicFigure, publicImage, publicName } from "./appearance";
import { cardData, receiptIn } from "./cards";
import { OUR_ICON } from "./figures";
import { formStepsOf } from "./forms";

export interface SpeakerLook {
  /** A picture's path, or blank. */
  face: string;
  /** Blank where the message's own `alias` is all the name there is. */
  shortName: string;
}

export const NO_LOOK: SpeakerLook = { face: "", shortName: "" };

/** Someone who has brought only a figure is not known by one of our icons. */
function faceOf(actor: Actor.Implementation): string {
  const portrait = publicImage(actor);
  return (OUR_ICON.test(portrait) && publicFigure(actor).img) || portrait;
}

/** Out of character a user has their own picture, or else that of the character that they play. */
function faceOfUser({ _source: { avatar }, character }: User.Implementation): string {
  // Core's prepared `avatar` falls back on the character's portrait, which need not be its face.
  if (avatar && avatar !== CONST.DEFAULT_TOKEN) return avatar;
  return character ? faceOf(character) : "";
}

/** The letter that tells a monster from its like. */
const LETTER = /(?<![A-Z])[A-Z]{1,2}$/;

/** It is that of the actor's own form. */
function shortNameOf(actor: Actor.Implementation): string {
  const name = profileOf(actor)?.shortName ?? "";
  if (!name || formStepsOf(actor).length > 0) return "";
  const letter = !isCharacterType(actor.type) && LETTER.exec(actor.name)?.[0];
  return letter && !name.endsWith(letter) ? t("Join.copyName", { name, letter }) : name;
}

/** Whether the speaker's token, or its place in an encounter, is hidden just now. */
export function isSpeakerHidden({ speaker, speakerActor }: ChatMessage.Implementation): boolean {
  const { scenes, combats } = world();
  const isIt = ({ hidden, actor }: Combatant.Implementation): boolean => hidden && actor?.uuid === speakerActor?.uuid;
  const token = scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "");
  return Boolean(token?.hidden) || combats.some(({ combatants }) => combatants.some(isIt));
}

/** How the speaker looks now. One who speaks under another name gives nothing away. */
export function presentLook(message: ChatMessage.Implementation): SpeakerLook {
  const { speakerActor: actor, speaker, alias, author } = message;
  if (!speaker.actor && author?.name === alias) return { face: faceOfUser(author), shortName: "" };
  if (!actor || actor.token?.hidden) return NO_LOOK;
  const name = speaker.alias || actor.name;
  const isKnownBy = name.startsWith(actor.token?.name ?? publicName(actor)) || name === actor.prototypeToken.name;
  const isItself = !isDisguised(actor) && name === actor.name;
  if (!isKnownBy && !isItself) return NO_LOOK;
  return { face: faceOf(actor), shortName: isItself ? shortNameOf(actor) : "" };
}

/** A monster's card has its face in the receipt. */
export function speakerLook(message: ChatMessage.Implementation): SpeakerLook {
  const card = cardData(message);
  if (!card) return message.flags[SYSTEM]?.speaker ?? presentLook(message);
  const receipt = receiptIn(card);
  const speaker = receipt && speakerOf(receipt);
  if (!speaker) return NO_LOOK;
  const { face, shortName } = presentLook(message);
  return { face: (speaker.pc && face) || (speaker.img ?? ""), shortName };
}
