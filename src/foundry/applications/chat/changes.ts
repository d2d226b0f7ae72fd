// Carries out a line such as `:HP-5` on the speaker's own sheet, through the referee.
import { amountFrom, type ChangeCommand, type TypedChange } from "../../../exchange/chat/change-line";
import { refuseFirmly } from "../../../referee/requests";
import { reported } from "../../net/requests";
import { loadActor } from "../../store/fights";
import { act } from "../shared/act";
import { afterEarlierEdits } from "../shared/edit-queue";
import { modeFor, rollCommand } from "./dice";

type Speaker = ChatMessage.SpeakerData;

/** Dice are rolled in the open first, so the card that follows has a plain number. */
async function totalOf(
  { text, amount }: TypedChange,
  { comment, isSecret }: ChangeCommand,
  by: Speaker,
): Promise<number> {
  if (amount.kind === "calculation") return amount.value;
  const [outcome] = await rollCommand({ text, comment, isSecret, times: 1, thrown: amount }, by, false);
  return outcome?.total ?? 0;
}

export function changeSheet(command: ChangeCommand, actor: Actor.Implementation, speaker: Speaker): Promise<unknown> {
  return afterEarlierEdits(actor, async () => {
    const changes = [];
    for (const change of command.changes) {
      const { pool, sets, stopsAtZero } = change;
      changes.push({ pool, sets, stopsAtZero, amount: amountFrom(change, await totalOf(change, command, speaker)) });
    }
    const loaded = loadActor(actor);
    if (!loaded) return reported(null, refuseFirmly("notAFighter"));
    const action = { type: "change", fighter: loaded.fighter.id, changes, text: command.comment } as const;
    return act(loaded, action, { mode: modeFor(command.isSecret) });
  });
}
