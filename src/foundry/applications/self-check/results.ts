// The outcome of each step of the self-check, and the report that a GM can share.
import { t, world } from "../../core/system";

export interface Result {
  label: string;
  outcome: "pass" | "fail" | "skip";
  error?: string;
}

const STACK_FRAMES = 3;

/** The message and where it came from, without the server's address, since the report is made to be shared. */
export function describeError(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = stack.split("\n").filter((line) => /:\d+:\d+\)?$/.test(line));
  return [String(error), ...frames.slice(0, STACK_FRAMES)].join("\n").replace(/https?:\/\/[^/\s]+/g, "");
}

export function verdict(results: readonly Result[]): string {
  const run = results.filter(({ outcome }) => outcome !== "skip");
  const failed = run.filter(({ outcome }) => outcome === "fail").length;
  return t(failed > 0 ? "SelfCheck.someFailed" : "SelfCheck.allPassed", { count: run.length, failed });
}

export function reportText(results: readonly Result[]): string {
  const { version, system, modules, i18n } = world();
  const list = modules
    .filter(({ active }) => active)
    .map((module) => `${module.id} ${module.version}`)
    .join(", ");
  return [
    `Foundry ${version} / ${system.id} ${system.version} / ${i18n.lang}`,
    navigator.userAgent,
    list ? t("SelfCheck.modules", { list }) : t("SelfCheck.noModules"),
    verdict(results),
    "",
    ...results.flatMap(({ label, outcome, error }) => [
      `[${t(`SelfCheck.outcome.${outcome}`)}] ${label}`,
      ...(error?.split("\n").map((line) => `    ${line.trim()}`) ?? []),
    ]),
  ].join("\n");
}
