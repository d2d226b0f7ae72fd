// The GM's buttons under a roll, which apply its total as damage or healing.
import { refuseFirmly } from "../../../referee/requests";
import type { Fight } from "../../../rules/common/fight";
import { GAMES } from "../../../rules/common/games";
import { ticked } from "../../../view/forms";
import { type HpChange, hpChangeIn } from "../../../view/offers/fields";
import { applyTotalForm, TAKER } from "../../../view/party/apply-total";
import { actorAt, t } from "../../core/system";
import { amountsIn } from "../../dice/command";
import { gameOfType } from "../../models/subtypes";
import { reported } from "../../net/requests";
import { looseFight } from "../../store/fights";
import { partyOf } from "../../store/party";
import type { OwnContent } from "../cards/message-content";
import { actOnActors } from "../shared/act";
import { askForm } from "../shared/dialogs";
import { onClicks, supportKeyboard } from "../shared/dom";
import { targetedActors } from "../shared/offer-targets";
import { template } from "../shared/templates";
import { viewedFight } from "../tracker/viewed";

const BUTTONS = template<object>("chat/apply-total");

/** The targets on the map, the encounter in view, the party and whoever rolled. The first of them decides the game. */
function withinReach({ speaker }: ChatMessage.Implementation): Fight | null {
  const inEncounter = viewedFight()?.fight.fighters.map(({ uuid }) => actorAt(uuid)) ?? [];
  const roller = ChatMessage.implementation.getSpeakerActor(speaker);
  const actors = [...targetedActors(), ...inEncounter, roller, ...GAMES.flatMap(partyOf)];
  const game = actors.map((actor) => gameOfType(actor?.type ?? "")).find(Boolean);
  return game ? looseFight(game, actors) : null;
}

async function applyTotal(message: ChatMessage.Implementation, type: HpChange["type"]): Promise<unknown> {
  const fight = withinReach(message);
  if (!fight) return reported(null, refuseFirmly("noFighters"));
  const aimedAt = targetedActors().map(({ uuid }) => uuid);
  const values = await askForm(applyTotalForm(t, fight, { type, totals: amountsIn(message), aimedAt }), {
    objection: async (given) => (ticked(given, TAKER).length === 0 ? t("Chat.apply.nobody") : null),
  });
  return values && actOnActors(ticked(values, TAKER).map(actorAt), hpChangeIn(values, type));
}

export async function drawApplyButtons(message: ChatMessage.Implementation): Promise<OwnContent> {
  return {
    html: await BUTTONS.render({}),
    isAdded: true,
    listen(content) {
      onClicks(content, {
        applyDamage: () => applyTotal(message, "damage"),
        applyHealing: () => applyTotal(message, "heal"),
      });
      supportKeyboard(content);
    },
  };
}
