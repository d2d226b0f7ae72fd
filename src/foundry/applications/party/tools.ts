// The GM's tools in the party window. Each asks with a form, and gives null if that is dismissed.
import { refuseFirmly, type Reply, WORLD } from "../../../referee/requests";
import { isRunning } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { joinList } from "../../../text/translate";
import { flagIn, type Form, type Values } from "../../../view/forms";
import { amountFields, type HpChange, hpChangeIn } from "../../../view/offers/fields";
import { askedIn, callForm } from "../../../view/party/call";
import { shortfallText, spendForm, spendingIn } from "../../../view/party/spend";
import { t } from "../../core/system";
import { reported } from "../../net/requests";
import { type LoadedFight, looseFight } from "../../store/fights";
import { act, actOnActors } from "../shared/act";
import { askForm, type FormOptions } from "../shared/dialogs";
import { membersOf, sendCall, whyNoCall } from "./calls";
import { askedBy, saveTrap, trapShortcuts } from "./traps";

type Actors = Actor.Implementation[];

const uuidsOf = (actors: Actors): string[] => actors.map(({ uuid }) => uuid);

function askAbout(actors: Actors, form: Form, options?: FormOptions): Promise<Values | null> {
  const names = actors.map(({ name }) => name);
  return askForm({ ...form, intro: joinList(t, names) }, options);
}

/** Outside every encounter, so that it is one card wherever the characters are, and holds up no fight. */
const inWorld = (game: GameId, actors: Actors): LoadedFight => ({ fightId: WORLD, fight: looseFight(game, actors) });

export async function callForRoll(game: GameId, actors: Actors): Promise<Reply | null> {
  const form = callForm(game, membersOf(actors), await trapShortcuts(game), t);
  const objection = async (values: Values): Promise<string | null> => whyNoCall(actors, askedIn(game, values));
  const values = await askAbout(actors, form, { objection });
  if (!values) return null;
  const asked = values.shortcut ? askedBy(await fromUuid(String(values.shortcut))) : askedIn(game, values);
  if (!asked) return reported(null, refuseFirmly("itemGone"));
  if (flagIn(values, "saveTrap")) await saveTrap(game, asked);
  return sendCall(game, actors, asked);
}

export async function changeHp(type: HpChange["type"], game: GameId, actors: Actors): Promise<Reply | null> {
  const values = await askAbout(actors, { title: t(`Tool.${type}`), fields: amountFields(t, game, type) });
  return values && actOnActors(actors, hpChangeIn(values, type));
}

export async function spendTogether(game: GameId, actors: Actors): Promise<Reply | null> {
  const objection = async (values: Values): Promise<string | null> => shortfallText(game, membersOf(actors), values, t);
  const values = await askAbout(actors, spendForm(game, t), { objection });
  return values && act(inWorld(game, actors), { ...spendingIn(game, values), targets: uuidsOf(actors) });
}

export async function wrapUp(game: GameId, actors: Actors): Promise<Reply | null> {
  if (membersOf(actors).some(({ fight }) => isRunning(fight))) return reported(null, refuseFirmly("notInAFight"));
  const { openWrapUp } = await import("../loot/wrap-up");
  return openWrapUp(game, actors);
}
