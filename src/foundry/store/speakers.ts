// The face and the short name of whoever speaks a message. They are the same for every reader.
import { SYSTEM } from "../core/system";
import { profileOf } from "../models/profile";
import { isDisguised, publicImage } from "./appearance";

export interface SpeakerLook {
  /** A picture's path, or blank. */
  face: string;
  /** Blank where the message's own `alias` is all the name there is. */
  shortName: string;
}

export const NO_LOOK: SpeakerLook = { face: "", shortName: "" };

/** How the speaker looks now. One who is hidden, or who speaks under another name, gives nothing away. */
export function presentLook({ speaker }: ChatMessage.Implementation): SpeakerLook {
  const actor = ChatMessage.implementation.getSpeakerActor(speaker);
  if (!actor || actor.token?.hidden) return NO_LOOK;
  const isItself = !isDisguised(actor) && speaker.alias === actor.name;
  return { face: publicImage(actor), shortName: (isItself && profileOf(actor)?.shortName) || "" };
}

/** A message keeps the look that it was spoken with, since a monster's copy is deleted after its fight. */
export const speakerLook = (message: ChatMessage.Implementation): SpeakerLook =>
  message.flags[SYSTEM]?.speaker ?? presentLook(message);
