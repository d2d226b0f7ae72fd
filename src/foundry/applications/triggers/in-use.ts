// The elements and pools that are in use in this world. A player hears only of those on what they may look at.
import { RULE_SETS } from "../../../rules";
import type { Affinity } from "../../../rules/common/elements";
import type { GameId } from "../../../rules/common/games";
import type { Trigger } from "../../../rules/common/trigger-fields";
import { poolLabel } from "../../../text/pools";
import { distinctElements, elementsField } from "../../../view/element-input";
import type { Choice, Field } from "../../../view/forms";
import { ownConditions } from "../../core/conditions";
import { t, world } from "../../core/system";
import { gameOfType } from "../../models/subtypes";

/** The fields of an actor, an item or a condition that are looked at here. */
interface Holder {
  affinities?: readonly Affinity[];
  counters?: readonly { name: string }[];
  element?: string;
  elements?: string;
  triggers?: readonly Trigger[];
}

type Held = Actor.Implementation | Item.Implementation;

const holderOf = ({ system }: Held): Holder => system as Holder;

const isOpenIn = (games: readonly GameId[], document: Held): boolean =>
  games.some((game) => game === gameOfType(document.type)) && document.testUserPermission(world().user, "OBSERVER");

function elementsOf({ affinities = [], element = "", elements = "", triggers = [] }: Holder): string[] {
  return [element, elements, ...[...affinities, ...triggers].map((each) => each.element)];
}

/** Those of the samples come first. `elementsField` makes an input that suggests them. */
export function elementsInUse(games: readonly GameId[]): string[] {
  const actors = world().actors.filter((actor) => isOpenIn(games, actor));
  const items = world().items.filter((item) => isOpenIn(games, item));
  const documents = [...actors, ...items, ...actors.flatMap((actor) => actor.items.contents)];
  const holders = [...documents.map(holderOf), ...ownConditions()];
  return distinctElements([...games.map((game) => t(`Editor.elements.${game}`)), ...holders.flatMap(elementsOf)]);
}

export const suggestingElements = (input: Field): Field =>
  input.elementsOf ? elementsField(t, input, elementsInUse([input.elementsOf])) : input;

/** The games' own pools, then the counters of `owner`, or without one those of every actor, by name. */
export function poolsInUse(games: readonly GameId[], owner: Actor.Implementation | null = null): Choice[] {
  const pools = new Set(games.flatMap((game) => [...RULE_SETS[game].pools, ...RULE_SETS[game].spendable]));
  const actors = owner ? [owner] : world().actors.filter((actor) => isOpenIn(games, actor));
  const names = new Set(actors.flatMap((actor) => holderOf(actor).counters?.map(({ name }) => name) ?? []));
  names.delete("");
  return [
    ...games.slice(0, 1).flatMap((game) => [...pools].map((value) => ({ value, label: poolLabel(t, game, value) }))),
    ...[...names].map((name) => ({ value: name, label: name })),
  ];
}
