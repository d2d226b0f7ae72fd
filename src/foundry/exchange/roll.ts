import { formulaOf, outcomeOf, readCommand } from "../../exchange/dice";
import { EMPTY_PALETTE, lookupFor, type Palette } from "../../exchange/palette";
import { problemText } from "../../exchange/problems";
import { plain } from "../../view/viewer";
import { chosenMode, modeOption } from "../generation";
import { gameOfType } from "../models/base";
import { notify, renderTemplate, SYSTEM, t, world } from "../system";
import { publicName } from "../table/appearance";

export const paletteOf = (actor: Actor.Implementation): Palette => ({
  ...EMPTY_PALETTE,
  ...actor.getFlag(SYSTEM, "palette"),
});

/** Rolls a line of a palette or of chat. In chat, labels are those of whoever the user speaks as. */
export async function rollLine(line: string, owner?: Actor.Implementation): Promise<void> {
  const Message = ChatMessage.implementation;
  const speaker = Message.getSpeaker({ actor: owner });
  if (owner && speaker.alias === owner.name) speaker.alias = owner.token?.name ?? publicName(owner);
  const actor = owner ?? Message.getSpeakerActor(speaker);
  const game = actor && gameOfType(actor.type);
  const command = readCommand(line, game ? lookupFor(paletteOf(actor), game, actor.system) : () => undefined);
  if ("key" in command) return notify("warn", `${line.trim()}: ${problemText(t, command)}`);

  const roll = new Roll(formulaOf(command));
  await roll.evaluate({ allowInteractive: false });
  const faces = roll.dice.map((die) => die.results.map(({ result }) => result));
  const { total, success, dice } = outcomeOf(command, faces);
  const verdict = success === null ? "" : t(success ? "Palette.success" : "Palette.failure");
  const content = await renderTemplate("dice", { ...command, dice, total: plain(total), success, verdict });
  const mode = chosenMode();
  const whisper = mode === "self" ? [world().user.id] : [];
  await Message.create({ speaker, content, whisper, rolls: [roll], sound: CONFIG.sounds.dice }, modeOption(mode));
}
