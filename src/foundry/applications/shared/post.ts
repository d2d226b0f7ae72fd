// Posts a message that has no rolls, to those whom the user's roll mode names.
import { chosenMode, modeOption } from "../../core/generation";
import { gmIds, world } from "../../core/system";

export async function postWithoutRolls(data: ChatMessage.CreateData): Promise<void> {
  const mode = chosenMode();
  // Nothing is rolled, so there is nothing to keep from the one who posts it.
  const options = modeOption(mode === "blind" ? "gm" : mode);
  // Core may apply the mode only to a message that has rolls.
  const whisper = { public: [], self: [world().user.id], gm: gmIds(), blind: gmIds() }[mode];
  await ChatMessage.implementation.create({ ...data, whisper }, options);
}
