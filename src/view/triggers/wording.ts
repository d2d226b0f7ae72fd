// The words that the sentences about triggers, talents and conditions share.
import { elementsIn, tagKey } from "../../rules/common/elements";
import type { Scope } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { PoolId } from "../../rules/common/pools";
import type { Carrier } from "../../rules/common/trigger-fields";
import { poolLabel } from "../../text/pools";
import type { Translate } from "../../text/translate";
import { PRESENTERS } from "../games";

/** What has the triggers decides what `hit` and `target` mean. */
export type CarrierKind = Carrier["kind"] | "trap";

export interface Wording {
  t: Translate;
  game: GameId;
  kind: CarrierKind;
}

const NAMED_POOLS: readonly PoolId[] = ["hp", "mp", "sp", "ap", "mind", "vigour", "xp", "money"];

/** `name` is the id of one of the game's pools, or the name of a counter. */
export function poolName(t: Translate, game: GameId, name: string): string {
  const pool = NAMED_POOLS.find((id) => id === tagKey(name));
  return pool ? poolLabel(t, game, pool) : name;
}

export const scopeName = (t: Translate, game: GameId, scope: Scope): string => PRESENTERS[game].scopeLabel(t, scope);

export const elementsText = (t: Translate, elements: string): string => elementsIn(elements).join(t("Trigger.and"));

export const roundsText = (t: Translate, game: GameId, count: number): string =>
  t(count === 1 ? `Trigger.round.${game}` : `Trigger.rounds.${game}`, { count });

export const joinSentences = (t: Translate, sentences: readonly string[]): string => sentences.join(t("Trigger.gap"));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
