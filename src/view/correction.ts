import { diceKey, isMiss, type Job, promptKey, tryJob } from "../referee/job";
import { asJob, stillStands } from "../referee/kept";
import type { Entry } from "../referee/ledger";
import { titleOf } from "../referee/receipt";
import { withPresentIds } from "../referee/renaming";
import type { RequestOf } from "../referee/requests";
import { rewind } from "../referee/undo";
import type { Fight } from "../rules/common/fight";
import { type Prompt, sidesOf } from "../rules/common/questions";
import { field, type Field, type Form, ticked, type Values } from "./forms";
import { modifierFields } from "./gm-offers";
import { nameOfId, type Viewer } from "./viewer";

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

function diceFields(job: Job, fight: Fight, viewer: Viewer): Field[] {
  return usedDice(job).flatMap(({ question, faces }, i) =>
    sidesOf(question.pools).map((sides, j) => {
      const data = { who: nameOfId(viewer, fight, question.who), step: viewer.t(`Step.${question.step}`), sides };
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

function targetFields({ action, receipt }: Job, fight: Fight, { t }: Viewer): Field[] {
  const [target] = action.targets ?? [];
  if (!target || action.targets?.length !== 1) return [];
  const choices = fight.fighters.map(({ id, name }) => ({ value: id, label: name }));
  // A list without the target would pick another by itself.
  if (!choices.some(({ value }) => value === target)) return [];
  const spared = "spared" in action && Array.isArray(action.spared) ? action.spared : null;
  const struck = (receipt && titleOf(receipt)?.whom) ?? [];
  const area =
    spared && struck.length + spared.length > 1
      ? choices.filter(({ value }) => [...struck, ...spared].includes(value))
      : [];
  return [
    field(t, "target", target, { choices }),
    ...area.map(({ value, label }) =>
      field(t, `spare-${value}`, !struck.includes(value), { label: t("Form.spare", { name: label }) }),
    ),
  ];
}

function modifierRows({ action }: Job, fight: Fight, { t }: Viewer): Field[] {
  if (!action.modifiers) return [];
  const blank = { scope: action.type === "check" ? "check" : "hit", name: "", value: 0 };
  return [...action.modifiers, blank].flatMap((modifier, i) =>
    modifierFields(t, fight).map((each) => ({
      ...each,
      name: `${each.name}-${i}`,
      value: modifier[each.name as keyof typeof blank],
    })),
  );
}

const headed = (heading: string, fields: Field[]): Field[] =>
  fields.map((each, i) => (i === 0 ? { ...each, heading } : each));

function ruledFields(job: Job, { t }: Viewer): Field[] {
  const { ruled } = job.action;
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

export function correctionOf({ job, prompts }: Correctable, values: Values): Correction {
  const dice = usedDice(job).map(({ question, faces }, i) => [
    diceKey(question),
    faces.map((_, j) => Number(values[`die-${i}-${j}`])),
  ]);
  const rows = Array.from({ length: (job.action.modifiers?.length ?? 0) + 1 }, (_, i) => ({
    scope: values[`scope-${i}`],
    name: values[`name-${i}`],
    value: values[`value-${i}`],
  }));
  return {
    dice: Object.fromEntries(dice) as Record<string, number[]>,
    choices: Object.fromEntries(prompts.map((prompt, i) => [promptKey(prompt), String(values[`choice-${i}`])])),
    inputs: {
      ...("target" in values && { targets: [values.target], spared: ticked(values, "spare-") }),
      ...("ruled" in values && { ruled: values.ruled }),
      modifiers: rows.filter(({ value }) => value),
    },
  };
}
