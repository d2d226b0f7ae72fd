// Takes allies that the GM runs into the party, and lets them go.
import { offeredGames } from "../../core/settings";
import { SYSTEM, t } from "../../core/system";
import { isCharacterType } from "../../models/subtypes";
import { inWorld } from "../../roster/joining";
import { partyOf } from "../../store/party";
import { candidatesOf } from "../roster/candidates";
import { openPicker } from "../roster/picker";

/** A monster's next token is a character's while it is an ally: linked, so that it keeps its wounds. */
export async function setAlly(actor: Actor.Implementation, ally: boolean): Promise<void> {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { ALWAYS, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  const prototypeToken = {
    actorLink: ally,
    disposition: ally ? FRIENDLY : HOSTILE,
    displayBars: ally ? ALWAYS : OWNER,
  };
  await actor.update({ flags: { [SYSTEM]: { ally } }, ...(!isCharacterType(actor.type) && { prototypeToken }) });
}

export async function addAllies(): Promise<void> {
  const members = offeredGames().flatMap(partyOf);
  const others = (await candidatesOf(offeredGames())).filter(({ uuid }) => !members.some((each) => each.uuid === uuid));
  await openPicker({
    title: t("Party.addAlly"),
    intro: t("Party.allyHint"),
    candidates: others.map((each) => ({ ...each, single: true })),
    asksEntrance: false,
    present: () => members.length,
    async add(picked) {
      for (const { actor } of picked) {
        const own = await inWorld(actor);
        if (own) await setAlly(own, true);
      }
    },
  });
}
