import { MAX_FIGHTERS } from "../../rules/common/fight";
import { field, ticked } from "../../view/forms";
import { MODELS } from "../models";
import { gameOfType, isCharacterType } from "../models/base";
import { offeredTypes } from "../settings";
import { contentLanguage, SYSTEM, t, world } from "../system";
import { isCopy, isCopyFor } from "../table/copies";
import { gameOfCombat } from "../table/fights";
import { join, viewedOrNewCombat } from "../table/joining";
import { askForm } from "./dialogs";

/** The world's own actors, then the monsters of our compendiums. */
export async function availableActors(): Promise<Actor.Implementation[]> {
  const { actors, packs } = world();
  const own = packs.filter(
    ({ collection }) => collection.startsWith(`${SYSTEM}.`) && collection.endsWith(`-fighters-${contentLanguage()}`),
  );
  const packed = (await Promise.all(own.map((pack) => pack.getDocuments()))).flat() as Actor.Implementation[];
  return [
    ...actors.filter((actor) => !isCopy(actor)),
    ...packed.filter(({ type }) => !isCharacterType(type)).sort((a, b) => a.sort - b.sort),
  ];
}

/** What dragging into the tracker does, for the keyboard and for a sidebar that shows one tab at a time. */
export async function addFighters(): Promise<void> {
  const viewed = ui.combat?.viewed;
  const game = viewed && gameOfCombat(viewed);
  const offered = offeredTypes(Object.keys(MODELS.Actor));
  const actors = (await availableActors()).filter(({ type }) =>
    game ? gameOfType(type) === game : offered.includes(type),
  );
  const isMixed = new Set(actors.map(({ type }) => gameOfType(type))).size > 1;
  const labelOf = ({ name, type }: Actor.Implementation): string => (isMixed ? `${name} (${gameOfType(type)})` : name);
  // A monster that was taken out of this encounter can come back as it is.
  const takenOut = world().actors.filter((actor) => Boolean(viewed && isCopyFor(actor, viewed)));
  const absent = [...actors.filter(({ type }) => isCharacterType(type)), ...takenOut].filter(
    (actor) => !viewed?.combatants.some(({ actorId }) => actorId === actor.id),
  );
  const monsters = actors
    .filter(({ type }) => !isCharacterType(type))
    .map((actor) => ({ value: actor.uuid, label: labelOf(actor) }));
  const values = await askForm({
    title: t("Tracker.add"),
    fields: [
      ...absent.map((actor) => field(t, `join-${actor.uuid}`, !game && !isMixed, { label: labelOf(actor) })),
      field(t, "monster", "", { choices: [{ value: "", label: t("Common.none") }, ...monsters] }),
      field(t, "count", 1, { min: 1, max: MAX_FIGHTERS }),
    ],
  });
  if (!values) return;
  const uuids = [...ticked(values, "join-"), ...Array<unknown>(Number(values.count)).fill(values.monster)];
  const joining = uuids.flatMap((uuid) => [...actors, ...takenOut].find((actor) => actor.uuid === uuid) ?? []);
  const combat = joining.length > 0 && (await viewedOrNewCombat());
  if (combat) await join(combat, joining);
}
