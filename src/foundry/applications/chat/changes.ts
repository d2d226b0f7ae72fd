// Carries out a line such as `:HP-5` on the speaker's own sheet, through the referee.
import { amountFrom, type ChangeCommand, type TypedChange } from "../../../exchange/chat/change-line";
import { outcomeOf } from "../../../exchange/chat/throws";
import { refuseFirmly } from "../../../referee/requests";
import type { Fighter } from "../../../rules/common/fight";
import { reported } from "../../net/requests";
import { loadActor } from "../../store/fights";
import { act } from "../shared/act";
import { afterEarlierEdits } from "../shared/edit-queue";
import { modeFor, rollCommand } from "./dice";

/** Players are not to learn of a hidden monster, and could read nothing on a monster's card but a wound or healing. */
function isForGmAlone({ pc, hidden }: Fighter, changes: readonly TypedChange[]): boolean {
  return !pc && (hidden || changes.every(({ pool, sets }) => pool !== "hp" || sets));
}

/** Dice are posted first, so the card that follows has plain numbers. They are taken back if the change is refused. */
async function rollAndAsk(
  command: ChangeCommand,
  actor: Actor.Implementation,
  speaker: ChatMessage.SpeakerData,
): Promise<void> {
  const loaded = loadActor(actor);
  if (!loaded) return void reported(null, refuseFirmly("notAFighter"));
  const { comment } = command;
  const isSecret = command.isSecret || isForGmAlone(loaded.fighter, command.changes);
  const posted: ChatMessage.Implementation[] = [];
  const changes = [];
  for (const change of command.changes) {
    const { pool, text, sets, stopsAtZero, amount: thrown } = change;
    const rolled =
      thrown.kind === "sum" ? await rollCommand({ text, comment, isSecret, times: 1, thrown }, speaker, false) : null;
    if (rolled?.message) posted.push(rolled.message);
    const { total } = rolled?.outcomes[0] ?? outcomeOf(thrown, []);
    changes.push({ pool, sets, stopsAtZero, amount: amountFrom(change, total ?? 0) });
  }
  const action = { type: "change", fighter: loaded.fighter.id, changes, text: comment } as const;
  const reply = await act(loaded, action, { mode: modeFor(isSecret) });
  if (!reply.ok) await Promise.all(posted.map((message) => message.delete()));
}

export function changeSheet(
  command: ChangeCommand,
  actor: Actor.Implementation,
  speaker: ChatMessage.SpeakerData,
): Promise<void> {
  return afterEarlierEdits(actor, () => rollAndAsk(command, actor, speaker));
}
