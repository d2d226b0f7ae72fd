// The activities that roll nothing and use no item.
import { setStatus, title } from "../../common/effects";
import type { TitleLine } from "../../common/lines";
import type { Act } from "../actions";
import { asItStood } from "../group";
import { whyGuardsClash, whyNoGuard } from "../guarding";
import type { D100Fight } from "../state";
import type { Activity } from "./activity";

function announce(fight: D100Fight, label: TitleLine["label"], { fighter, targets, text }: Act): void {
  title(fight, label, { who: fighter, whom: targets, name: text });
}

/** A12: the guard itself begins with the plan, and `carryOut` takes the fighter to its ward. */
export const guardActivity: Activity = {
  targeting: { allowsSelf: false, impossible: whyGuardsClash, outOfReach: whyNoGuard },
  perform: (fight, _, act) => announce(fight, "guard", act),
};

/** A26: standing up takes the whole round. */
export const standActivity: Activity = {
  targeting: null,
  forbidden(_, { statuses, combatant }, { move, to, advance }) {
    if (!statuses.prone) return { key: "notProne" };
    const staysPut = move === "still" && !advance && (to === null || to === combatant.rank);
    return staysPut ? null : { key: "standingTakesRound", rule: "A26" };
  },
  perform(fight, fighter, act) {
    announce(fight, "stand", act);
    if (asItStood(fight, fighter).statuses.prone) setStatus(fight, fighter, "prone", false);
  },
};

export const moveActivity: Activity = {
  targeting: null,
  perform(fight, _, act) {
    // A move that went anywhere has left its line by now.
    const isIdle = fight.log.length === 0 && act.move === "still";
    announce(fight, isIdle ? "pass" : "move", act);
  },
};

/** Whatever the player describes. The GM says what comes of it. */
export const otherActivity: Activity = {
  targeting: null,
  perform: (fight, _, act) => announce(fight, "other", act),
};
