// Keeps what refers to an actor in step as it is renamed, duplicated or joined by its like.
import { redrawAfterWrites } from "../applications/shared/redraws";
import { actorAt, SYSTEM, world } from "../core/system";
import { savedEncounter } from "../models/encounters";
import { asWriter } from "../net/writer";
import { endStatuses } from "../roster/leaving";
import { letterLookalikes } from "../roster/letters";
import { isCopy, isLeftOver, keepCopy } from "../store/copies";
import { statusesCounted } from "../store/timed-statuses";

/** The option of an update that has each renamed actor's former name, by its id. */
export const FORMER_NAMES = "senretsuFormerNames";

export const formerNames = (options: object): Record<string, string> =>
  (options as { [FORMER_NAMES]?: Record<string, string> })[FORMER_NAMES] ?? {};

/** A fighter goes by its token's name. A token that has a name of its own keeps it. */
async function renameTokens(actor: Actor.Implementation, former: string): Promise<void> {
  for (const scene of world().scenes.contents) {
    const updates = scene.tokens
      .filter(({ actorId, actorLink, name }) => actorId === actor.id && actorLink && name === former)
      .map(({ id }) => ({ _id: id, name: actor.name }));
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
}

async function renameListings({ uuid, name }: Actor.Implementation): Promise<void> {
  for (const item of world().items.contents) {
    const rows = savedEncounter(item.system)?.monsters ?? [];
    if (!rows.some((row) => row.uuid === uuid && row.name !== name)) continue;
    const monsters = rows.map((row) => (row.uuid === uuid ? { ...row, name } : row));
    await item.update({ system: { monsters } });
  }
}

const isFighting = ({ id }: Actor.Implementation): boolean =>
  world().combats.some(({ combatants }) => combatants.some(({ actorId }) => actorId === id));

function followUpdate(actor: Actor.Implementation, changed: object, options: object): void {
  if (actor.pack || actor.isToken) return;
  const former = formerNames(options)[actor.id ?? ""];
  if (former) asWriter(() => renameTokens(actor, former));
  if ("name" in changed) asWriter(() => renameListings(actor));
  // Whoever edits a copy after its encounter has a use for it.
  if (!(SYSTEM in options) && isLeftOver(actor) && !isFighting(actor)) asWriter(() => keepCopy(actor));
}

/** No encounter counts a duplicate's timed conditions, so they would never end. */
function followDuplicate(actor: Actor.Implementation): void {
  const original = actorAt(actor._stats.duplicateSource ?? "");
  if (original && !actor.pack && !isCopy(actor)) asWriter(() => endStatuses(actor, statusesCounted(original)));
}

/** A Combatant works its name out only when it is prepared, and nothing tells it of a new one. */
function showNewName(renamed: Actor.Implementation | TokenDocument.Implementation, changed: object): void {
  if (!("name" in changed)) return;
  const combats = world().combats.filter(({ combatants }) =>
    combatants.some(({ actor, token }) => actor === renamed || token === renamed),
  );
  // It is the Combat that prepares its combatants.
  for (const combat of combats) combat.reset();
  if (combats.length > 0) redrawAfterWrites();
}

export function registerIdentity(): void {
  for (const hook of ["updateActor", "updateToken"] as const) Hooks.on(hook, showNewName);
  Hooks.on("updateActor", followUpdate);
  Hooks.on("createActor", followDuplicate);
  for (const hook of ["createCombatant", "createToken"] as const) Hooks.on(hook, () => asWriter(letterLookalikes));
  // A new form can have the name of another fighter.
  for (const hook of ["updateActor", "updateToken"] as const) {
    Hooks.on(hook, (_document: unknown, changed: object) => {
      if (foundry.utils.getProperty(changed, `flags.${SYSTEM}.unlettered`)) asWriter(letterLookalikes);
    });
  }
  // Reinforcements are shown by a write to the Combat.
  for (const hook of ["updateCombatant", "updateToken", "updateCombat"] as const) {
    Hooks.on(hook, (_document: unknown, changed: object) => {
      if ("hidden" in changed || "combatants" in changed) asWriter(letterLookalikes);
    });
  }
}
