// The form with which the GM corrects a card, and the request that it comes to.
import { diceKey, isMiss, type Job, promptKey } from "../../referee/job";
import { tryJob } from "../../referee/run";
import { asJob, stillStands } from "../../referee/kept";
import type { Entry } from "../../referee/ledger";
import { titleOf } from "../../referee/receipt";
import { withPresentIds } from "../../referee/renaming";
import type { RequestOf } from "../../referee/requests";
import { rewind } from "../../referee/undo";
import { type Fight, findFighter, getFighters, type Modifier } from "../../rules/common/fight";
import { type DiceQuestion, type Prompt, sidesOf } from "../../rules/common/questions";
import type { StatusId } from "../../rules/common/statuses";
import type { Translate } from "../../text/translate";
import { field, type Field, type Form, headed, textIn, type Values } from "../forms";
import { modifierFields } from "../offers/fields";
import { sparedIn, spareFields } from "../offers/sparing";
import { nameOfId, type Viewer } from "../viewer";

/** A card's job, and the choices in it that could have gone another way. */
export interface Correctable {
  job: Job;
  prompts: Prompt[];
}

/** `entries` are the card's and all since, newest first. A card that still waits has none. */
export async function correctable(saved: Job, entries: Entry[], fight: Fight): Promise<Correctable> {
  const present = withPresentIds(entries, fight);
  const job = present.map(asJob).at(-1) ?? saved;
  const { draft } = rewind(fight, present);
  const answered = stillStands(job, draft) ? (await tryJob(job, draft)).answered : [];
  return { job, prompts: answered.filter(({ options }) => options.length > 1) };
}

/** What a die's highest face is printed as. */
const ALIASES: Record<number, Field["aliases"]> = { 10: { "0": 10 }, 100: { "00": 100, "000": 100 } };

const usedDice = (job: Job): Job["dice"] => job.dice.filter(({ used }) => used);

/** A trigger's dice are told from the action's own by what has the trigger. */
function stepText(t: Translate, { step, carrier }: DiceQuestion): string {
  const text = t(`Step.${step}`);
  // A trap may have no name.
  if (!carrier || carrier.name + carrier.id === "") return text;
  return t("Correct.ofTrigger", { name: carrier.name || t(`Status.${carrier.id as StatusId}`), step: text });
}

function diceFields(job: Job, fight: Fight, viewer: Viewer): Field[] {
  return usedDice(job).flatMap(({ question, faces }, i) =>
    sidesOf(question.diceGroups).map((sides, j) => {
      const data = { who: nameOfId(viewer, fight, question.who), step: stepText(viewer.t, question), sides };
      return field(viewer.t, `die-${i}-${j}`, faces[j] ?? 1, {
        label: viewer.t("Correct.die", data),
        min: 1,
        max: sides,
        aliases: ALIASES[sides],
      });
    }),
  );
}

function choiceFields({ job, prompts }: Correctable, fight: Fight, viewer: Viewer): Field[] {
  const { t } = viewer;
  return prompts.map((prompt, i) =>
    field(t, `choice-${i}`, job.choices[promptKey(prompt)] ?? "", {
      label: nameOfId(viewer, fight, prompt.who),
      choices: prompt.options.map(({ id, label, name = "" }) => ({ value: id, label: t(`Roll.${label}`, { name }) })),
    }),
  );
}

/** For an action with an area: a tick for each fighter in it, to leave that one out. */
function areaFields({ action: { spared }, receipt }: Job, fight: Fight, t: Translate): Field[] {
  const struck = (receipt && titleOf(receipt)?.whom) ?? [];
  if (!spared || struck.length + spared.length <= 1) return [];
  return spareFields(t, getFighters(fight, [...struck, ...spared]), ({ id }) => !struck.includes(id));
}

function targetFields(job: Job, fight: Fight, { t }: Viewer): Field[] {
  const [target, ...others] = job.action.targets ?? [];
  // A list without the target would pick another by itself.
  if (!target || others.length > 0 || !findFighter(fight, target)) return [];
  const choices = fight.fighters.map(({ id, name }) => ({ value: id, label: name }));
  return [field(t, "target", target, { choices }), ...areaFields(job, fight, t)];
}

/** The action's own modifiers, and a blank row for one more. */
function modifierRows({ action }: Job, fight: Fight, { t }: Viewer): Field[] {
  if (!action.modifiers) return [];
  const blank: Modifier = { scope: action.type === "check" ? "check" : "hit", name: "", value: 0 };
  return [...action.modifiers, blank].flatMap((modifier, i) =>
    modifierFields(t, fight, modifier).map((each) => ({ ...each, name: `${each.name}-${i}` })),
  );
}

function ruledFields(job: Job, { t }: Viewer): Field[] {
  const { ruled } = job.action;
  // All of a talent's damage is that of its triggers.
  if (job.receipt && titleOf(job.receipt)?.label === "talent") return [];
  const hint = t(isMiss(job) ? "Correct.ruledHintOnAMiss" : "Correct.ruledHint");
  return ruled === undefined ? [] : [field(t, "ruled", ruled, { min: 0, optional: true, hint })];
}

export function correctionForm(card: Correctable, fight: Fight, viewer: Viewer): Form {
  const { t } = viewer;
  const { job } = card;
  return {
    title: t("Correct.title"),
    intro: t(`Correct.intro.${job.game}`),
    fields: [
      ...headed(t("Correct.dice"), diceFields(job, fight, viewer)),
      ...headed(t("Correct.choices"), choiceFields(card, fight, viewer)),
      ...headed(t("Correct.result"), [...targetFields(job, fight, viewer), ...ruledFields(job, viewer)]),
      ...headed(t("Correct.modifiers"), modifierRows(job, fight, viewer)),
    ],
  };
}

export type Correction = Pick<RequestOf<"correct">, "dice" | "choices" | "inputs">;

function diceIn(job: Job, values: Values): Record<string, number[]> {
  const dice = usedDice(job).map(({ question, faces }, i): [string, number[]] => [
    diceKey(question),
    faces.map((_, j) => Number(values[`die-${i}-${j}`])),
  ]);
  return Object.fromEntries(dice);
}

/** The fields of the action to replace. The referee checks them against the action's own schema. */
function inputsIn({ action }: Job, values: Values): Correction["inputs"] {
  const rows = Array.from({ length: (action.modifiers?.length ?? 0) + 1 }, (_, i) => ({
    scope: values[`scope-${i}`],
    name: values[`name-${i}`],
    value: values[`value-${i}`],
  }));
  const inputs: Correction["inputs"] = { modifiers: rows.filter(({ value }) => value) };
  if ("target" in values) {
    inputs.targets = [textIn(values, "target")];
    inputs.spared = sparedIn(values);
  }
  if ("ruled" in values) inputs.ruled = values.ruled;
  return inputs;
}

export function correctionOf({ job, prompts }: Correctable, values: Values): Correction {
  return {
    dice: diceIn(job, values),
    choices: Object.fromEntries(prompts.map((prompt, i) => [promptKey(prompt), String(values[`choice-${i}`])])),
    inputs: inputsIn(job, values),
  };
}
