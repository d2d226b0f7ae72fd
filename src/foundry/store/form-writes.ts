// Gives an actor another monster's form, or takes it back to an earlier one. Every step can be repeated.
import { RULE_SETS } from "../../rules";
import { POSSESSION_FIELDS } from "../../rules/common/shared-fields";
import { SYSTEM } from "../core/system";
import { gameOf } from "../models/subtypes";
import { publicFigure, publicImage, publicName } from "./appearance";
import { monsterAt } from "./bestiary";
import { BY_REFEREE } from "./by-referee";
import { isCopy } from "./copies";
import { writeTokens } from "./form-tokens";
import { formItemId, formOfItem, type FormStep, formStepsOf, itemsInUse, type Look } from "./forms";

type SystemData = Record<string, unknown>;

/** What stays with a fighter, whatever its form. */
const KEPT = [...Object.keys(POSSESSION_FIELDS), "xp", "sp", "wounded", "rank", "notes", "profile"];

const formDataOf = (actor: Actor.Implementation): SystemData =>
  Object.fromEntries(Object.entries(actor.toObject().system).filter(([key]) => !KEPT.includes(key)));

function lookOf(actor: Actor.Implementation): Look {
  const token = actor.token ?? actor.prototypeToken;
  return {
    name: actor.name,
    img: actor.img ?? "",
    tokenName: token.name,
    tokenImg: token.texture.src ?? "",
    unlettered: (actor.token ?? actor).flags[SYSTEM]?.unlettered ?? "",
    system: formDataOf(actor),
  };
}

/** As players know the monster. A token cannot show a wildcard. */
function publicLookOf(monster: Actor.Implementation): Look {
  const [name, img] = [publicName(monster), publicImage(monster)];
  const { randomImg, texture } = monster.prototypeToken;
  const system = { ...formDataOf(monster), figure: { ...publicFigure(monster) } };
  return { name, img, tokenName: name, tokenImg: (!randomImg && texture.src) || img, unlettered: name, system };
}

/** The steps that the actor will have taken, and how it looks after them. */
function planFor(actor: Actor.Implementation, forms: readonly string[]): { steps: FormStep[]; look: Look } {
  const stored = formStepsOf(actor);
  const parting = stored.findIndex(({ uuid }, i) => uuid !== forms[i]);
  const steps = parting < 0 ? [...stored] : stored.slice(0, parting);
  let look = stored[parting]?.before ?? lookOf(actor);
  let items = stored[parting]?.items ?? itemsInUse(actor).map(({ id }) => id ?? "");
  for (const uuid of forms.slice(steps.length)) {
    const monster = monsterAt(uuid);
    if (!monster) break;
    steps.push({ uuid, before: look, items });
    look = publicLookOf(monster);
    items = itemsInUse(monster).map(({ id }) => formItemId(uuid, id));
  }
  return { steps, look };
}

/** Brings the items of the forms that are only in `to`, and takes away those of the forms that are only in `from`. */
async function exchangeItems(
  actor: Actor.Implementation,
  from: readonly string[],
  to: readonly string[],
): Promise<void> {
  const isLeft = (form = ""): boolean => from.includes(form) && !to.includes(form);
  const leaving = actor.items.filter((item) => isLeft(formOfItem(item))).map(({ id }) => id ?? "");
  if (leaving.length > 0) await actor.deleteEmbeddedDocuments("Item", leaving);
  const coming = [...new Set(to)].flatMap((form) => {
    const monster = from.includes(form) ? null : monsterAt(form);
    return (monster ? itemsInUse(monster) : []).map((item) =>
      foundry.utils.mergeObject(item.toObject(), { _id: formItemId(form, item.id), flags: { [SYSTEM]: { form } } }),
    );
  });
  const missing = coming.filter(({ _id }) => !actor.items.has(_id)) as Item.CreateData[];
  if (missing.length > 0) await actor.createEmbeddedDocuments("Item", missing, { keepId: true });
}

/** A pool holds what it held, whatever becomes of its maximum. */
function withPoolsHeld(actor: Actor.Implementation, system: SystemData): SystemData {
  const data = foundry.utils.deepClone(system);
  for (const pool of RULE_SETS[gameOf(actor)].pools) {
    foundry.utils.setProperty(data, `${pool}.value`, foundry.utils.getProperty(actor.system, `${pool}.value`));
  }
  return data;
}

const uuidsOf = (steps: readonly FormStep[]): string[] => steps.map(({ uuid }) => uuid);

/** The actor's own update comes last, and has the rest of the commit's `system` in it: so it says that all is done. */
export async function writeForms(
  actor: Actor.Implementation,
  forms: readonly string[],
  rest: SystemData,
): Promise<void> {
  const { steps, look } = planFor(actor, forms);
  const had = uuidsOf(formStepsOf(actor));
  await exchangeItems(actor, had, uuidsOf(steps));
  const update = {
    name: look.name,
    img: look.img,
    system: foundry.utils.mergeObject(withPoolsHeld(actor, look.system), rest),
    flags: { [SYSTEM]: { forms: JSON.stringify(steps), ...(isCopy(actor) && { unlettered: look.unlettered }) } },
    ...(!actor.isToken && { prototypeToken: { name: look.tokenName, texture: { src: look.tokenImg } } }),
  };
  await actor.update(update as Actor.UpdateData, { ...BY_REFEREE } as object).catch(console.warn);
  const has = uuidsOf(formStepsOf(actor));
  // If the update was refused, the items follow it back.
  await exchangeItems(actor, uuidsOf(steps), has);
  if (has.join() !== had.join()) await writeTokens(actor, look, { leavesOwnForm: had.length === 0 });
}

/** By hand, so no pool is refilled, and none is left over its maximum. */
export async function returnToOwnForm(actor: Actor.Implementation): Promise<void> {
  await writeForms(actor, [], {});
  const system: SystemData = {};
  for (const pool of RULE_SETS[gameOf(actor)].pools) {
    const { value, max } = foundry.utils.getProperty(actor.system, pool) as { value: number; max: number };
    if (value > max) system[pool] = { value: max };
  }
  if (Object.keys(system).length > 0) await actor.update({ system });
}
