// Rolls a dice command such as `2D6+{STR}>=7` into the chat.
import {
  type DiceCommand,
  formulaOf,
  type Lookup,
  type CommandResult,
  outcomeOf,
  readCommand,
} from "../../../exchange/dice";
import { EMPTY_PALETTE, lookupFor, type Palette } from "../../../exchange/palette";
import { problemText } from "../../../exchange/problems";
import { plain } from "../../../text/numbers";
import { chosenMode, modeOption } from "../../core/generation";
import { notify, SYSTEM, t, world } from "../../core/system";
import { gameOfType } from "../../models/subtypes";
import { publicName } from "../../store/appearance";
import { template } from "../shared/templates";

type DiceContext = Pick<DiceCommand, "text" | "comment" | "counts"> &
  Pick<CommandResult, "dice" | "success"> & { total: string; verdict: string };

const DICE = template<DiceContext>("palette/dice");

export const paletteOf = (actor: Actor.Implementation): Palette => ({
  ...EMPTY_PALETTE,
  ...actor.getFlag(SYSTEM, "palette"),
});

function labelsOf(actor: Actor.Implementation | null): Lookup {
  const game = actor ? gameOfType(actor.type) : null;
  return actor && game ? lookupFor(paletteOf(actor), game, actor.system) : () => undefined;
}

function verdictOf(success: boolean | null): string {
  if (success === null) return "";
  return t(success ? "Palette.success" : "Palette.failure");
}

/** Rolls a line of a palette or of chat. In chat, labels are those of whoever the user speaks as. */
export async function rollLine(line: string, owner?: Actor.Implementation): Promise<void> {
  const Message = ChatMessage.implementation;
  const speaker = Message.getSpeaker({ actor: owner });
  if (owner && speaker.alias === owner.name) speaker.alias = owner.token?.name ?? publicName(owner);
  const actor = owner ?? Message.getSpeakerActor(speaker);
  const command = readCommand(line, labelsOf(actor));
  if ("key" in command) return notify("warn", `${line.trim()}: ${problemText(t, command)}`);

  const roll = new Roll(formulaOf(command));
  await roll.evaluate({ allowInteractive: false });
  const faces = roll.dice.map((die) => die.results.map(({ result }) => result));
  const { total, success, dice } = outcomeOf(command, faces);

  const content = await DICE.render({ ...command, dice, total: plain(total), success, verdict: verdictOf(success) });
  const mode = chosenMode();
  const whisper = mode === "self" ? [world().user.id] : [];
  await Message.create({ speaker, content, whisper, rolls: [roll], sound: CONFIG.sounds.dice }, modeOption(mode));
}
