// The other fighters for whom a user can choose the same action with the same click.
import type { Fighter } from "../../rules/common/fight";
import { presenterOf } from "../games";
import type { OfferContext } from "../offers/offer";
import { controls } from "../viewer";

export interface PeerView {
  id: string;
  name: string;
  /** As text, for `aria-pressed`. */
  ticked: "true" | "false";
}

export function peersOf({ fight, fighter, viewer }: OfferContext): Fighter[] {
  const peers = presenterOf(fight).peers(fight, fighter);
  return peers.filter((each) => controls(viewer, each));
}

export function peerViews(context: OfferContext): PeerView[] {
  const { also } = context.selections;
  return peersOf(context).map(({ id, name }) => ({ id, name, ticked: also.includes(id) ? "true" : "false" }));
}
