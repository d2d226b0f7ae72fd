// The face and the short name of whoever speaks a message. They are the same for every reader.
import { speakerOf } from "../../view/cards/secrets";
import { SYSTEM } from "../core/system";
import { profileOf } from "../models/profile";
import { isDisguised, publicImage, publicName } from "./appearance";
import { cardData, receiptIn } from "./cards";

export interface SpeakerLook {
  /** A picture's path, or blank. */
  face: string;
  /** Blank where the message's own `alias` is all the name there is. */
  shortName: string;
}

export const NO_LOOK: SpeakerLook = { face: "", shortName: "" };

/** Out of character a user has their own picture, or else that of the character that they play. */
function faceOfUser({ avatar, character }: User.Implementation): string {
  if (avatar && avatar !== CONST.DEFAULT_TOKEN) return avatar;
  return character ? publicImage(character) : "";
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
  return { face: publicImage(actor), shortName: (isItself && profileOf(actor)?.shortName) || "" };
}

/** A card has the face in its receipt. */
export function speakerLook(message: ChatMessage.Implementation): SpeakerLook {
  const card = cardData(message);
  if (!card) return message.flags[SYSTEM]?.speaker ?? presentLook(message);
  const receipt = receiptIn(card);
  const speaker = receipt && speakerOf(receipt);
  return speaker ? { face: speaker.img ?? "", shortName: presentLook(message).shortName } : NO_LOOK;
}
