// The bar below the battlefield: the fighter in hand with its commands, and the questions that take their place.
import { rulesOf } from "../../rules";
import { type Fight, isRunning } from "../../rules/common/fight";
import { joinList } from "../../text/translate";
import { presenterOf } from "../games";
import { type BarView, barView, heldText } from "../health";
import type { Aim, OfferContext } from "../offers/offer";
import { type PanelView, panelView } from "../panel";
import { type PeerView, peerViews } from "../tracker/peers";
import type { WaitingView } from "../tracker/waiting";
import type { Viewer } from "../viewer";
import { numberKey } from "./number-keys";

type Offered = PanelView["offers"][number];

type Command = Offered & { key: number | null; chosen: boolean; hint: string };

/** A large button can cut its words short, so its tooltip has them all. */
function hintOf({ group, label, detail, tip, reason }: Offered): string {
  const words = group === "main" ? [label, detail, reason ?? tip] : [reason ?? tip];
  return words.filter(Boolean).join(" · ");
}

export interface CommandsView extends PanelView {
  hp: BarView;
  /** The other pools that it has, such as "MP 4/6". */
  pools: string[];
  main: Command[];
  minor: Command[];
  peers: PeerView[];
  /** How many of the peers are ticked. */
  joined: number;
}

function poolTexts({ fight, fighter, viewer }: OfferContext): string[] {
  return rulesOf(fight).pools.flatMap((pool) => {
    const limit = fighter.statBlock.limits?.[pool];
    return pool !== "hp" && limit ? `${viewer.t(`Pool.${pool}`)} ${heldText(fighter, pool)}` : [];
  });
}

export function commandsView(context: OfferContext, aim: Aim | null): CommandsView {
  const { pools, statBlock } = context.fighter;
  const panel = panelView(context);
  const inBar = ["main", "minor"].flatMap((group) => panel.offers.filter((offer) => offer.group === group));
  const commands = inBar.map((offer, i) => ({
    ...offer,
    key: numberKey(i),
    chosen: offer.id === aim?.offer.id,
    hint: hintOf(offer),
  }));
  const peers = peerViews(context);
  return {
    ...panel,
    hp: barView(pools.hp, statBlock.maxHp),
    pools: poolTexts(context),
    main: commands.filter(({ group }) => group === "main"),
    minor: commands.filter(({ group }) => group === "minor"),
    peers,
    joined: peers.filter(({ ticked }) => ticked === "true").length,
  };
}

export const asksViewer = ({ prompts }: WaitingView): boolean => Boolean(prompts?.asks.length);

/** Tells a player that the table waits for a fighter of theirs. A GM is awaited too often to be told. */
export function turnText(fight: Fight, viewer: Viewer): string | null {
  if (viewer.isGM || !isRunning(fight) || rulesOf(fight).beaten(fight)) return null;
  const own = presenterOf(fight)
    .awaited(fight)
    .filter(({ uuid }) => viewer.owns(uuid));
  if (own.length === 0) return null;
  const names = joinList(
    viewer.t,
    own.map(({ name }) => name),
  );
  return viewer.t(fight.encounter.phase === "act" ? "Battlefield.yourTurn" : "Battlefield.yourPlan", { names });
}
