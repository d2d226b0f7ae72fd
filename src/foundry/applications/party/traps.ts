// C11: the GM's saved traps: finding them, saving a call as one, and springing one from its sheet or a link.
import { isRunning } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { type Shortcut, ticked, type Values } from "../../../view/forms";
import { type Asked, rollName } from "../../../view/party/call";
import { CAUGHT, springForm, trapText } from "../../../view/party/traps";
import { actorAt, notify, t, world } from "../../core/system";
import { SUBTYPES } from "../../models/games";
import { gameOf } from "../../models/subtypes";
import { savedTrap } from "../../models/traps";
import { charactersOf, partyOf } from "../../store/party";
import { packedItems } from "../shared/packed-items";
import { askForm } from "../shared/dialogs";
import { membersOf, sendCall, whyNoCall } from "./calls";

/** Null for anything but a trap. */
export function askedBy(item: unknown): Asked | null {
  const trap = item instanceof Item && savedTrap(item.system);
  if (!trap) return null;
  const { roll, difficulty, secret, triggers } = trap;
  return { title: item.name, roll, difficulty, secret, triggers };
}

/** The world's traps, then those of the compendiums that it has no copy of. */
export async function trapShortcuts(game: GameId): Promise<Shortcut[]> {
  const own = world().items.filter(({ type }) => type === SUBTYPES[game].trap);
  const packed = (await packedItems([SUBTYPES[game].trap])).filter(
    ({ name }) => !own.some((each) => each.name === name),
  );
  return [...own.sort((a, b) => a.sort - b.sort), ...packed].flatMap((item) => {
    const asked = askedBy(item);
    return asked ? { value: item.uuid, label: item.name, tip: trapText(game, asked, t) } : [];
  });
}

export async function saveTrap(game: GameId, { title, ...system }: Asked): Promise<void> {
  const name = title || t("Trap.unnamed", { roll: rollName(game, system.roll, t) });
  const item = await Item.implementation.create({ name, type: SUBTYPES[game].trap, system });
  if (item) notify("info", t("Trap.saved", { name }));
}

const caughtIn = (values: Values): Actor.Implementation[] =>
  ticked(values, CAUGHT).flatMap((uuid) => actorAt(uuid) ?? []);

/** Asks who is caught in it. */
export async function springSaved(item: Item.Implementation): Promise<void> {
  const asked = askedBy(item);
  if (!asked || !world().user.isGM) return notify("warn", t("Reason.gmOnly"));
  const game = gameOf(item);
  const members = membersOf(partyOf(game));
  if (members.length === 0) return notify("warn", t("Party.empty"));
  const party = members.map(({ fighter }) => fighter);
  const fighting = members.find(({ fight }) => isRunning(fight))?.fight.fighters ?? [];
  const idle = membersOf(charactersOf(game)).map(({ fighter }) => fighter);
  const candidates = new Map([...idle, ...fighting].map((each) => [each.uuid, each]));
  const others = [...candidates.values()].filter(({ uuid }) => !party.some((each) => each.uuid === uuid));
  const values = await askForm(springForm(game, asked, party, others, t), {
    objection: async (given) => (caughtIn(given).length > 0 ? whyNoCall(caughtIn(given), asked) : t("Reason.noTarget")),
  });
  if (values) await sendCall(game, caughtIn(values), asked);
}
