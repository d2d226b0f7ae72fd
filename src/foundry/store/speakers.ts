// The face and the short name of whoever speaks a message. They are the same for every reader.
import { speakerOf } from "../../view/cards/secrets";
import { SYSTEM } from "../core/system";
import { profileOf } from "../models/profile";
import { isDisguised, publicFigure, publicImage, publicName } from "./appearance";
import { cardData, receiptIn } from "./cards";
import { OUR_ICON } from "./figures";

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
function faceOfUser({ avatar, character }: User.Implementation): string {
  if (avatar && avatar !== CONST.DEFAULT_TOKEN) return avatar;
  return character ? faceOf(character) : "";
}

/** How the speaker looks now. One who is hidden, or who speaks under another name, gives nothing away. */
export function presentLook(message: ChatMessage.Implementation): SpeakerLook {
  const { speakerActor: actor, speaker, alias, author } = message;
  if (!speaker.actor && author?.name === alias) return { face: faceOfUser(author), shortName: "" };
  if (!actor || actor.token?.hidden) return NO_LOOK;
  const name = speaker.alias || actor.name;
  const isKnownBy = name.startsWith(actor.token?.name ?? publicName(actor)) || name === actor.prototypeToken.name;
  const isItself = !isDisguised(actor) && name === actor.name;
  if (!isKnownBy && !isItself) return NO_LOOK;
  return { face: faceOf(actor), shortName: (isItself && profileOf(actor)?.shortName) || "" };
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
