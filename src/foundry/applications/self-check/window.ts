// The window in which a GM runs the self-check and reads its report.
import "../../../styles/self-check/self-check.css";
import { notify, SYSTEM, t, world } from "../../core/system";
import { actions } from "../shared/actions";
import { template } from "../shared/templates";
import { openWindow, SenretsuWindow } from "../shared/window";
import { describeError, reportText, type Result, verdict } from "./results";

interface SelfCheckContext {
  running: boolean;
  failed: boolean;
  /** These two are empty until a run has ended. */
  verdict: string;
  report: string;
  steps: (Result & { mark: string })[];
}

const SELF_CHECK = template<SelfCheckContext>("self-check/self-check");

/** Outlives the window, so that closing it neither loses a report nor lets a second run start. */
const state = { running: false, results: [] as Result[] };

const WINDOW_ID = `${SYSTEM}-self-check`;
const redraw = (): void => void foundry.applications.instances.get(WINDOW_ID)?.render();

function record(result: Result): void {
  state.results.push(result);
  redraw();
}

async function run(): Promise<void> {
  if (state.running || !world().user.isGM) return;
  state.running = true;
  state.results = [];
  redraw();
  try {
    const { runSelfCheck } = await import("./self-check");
    await runSelfCheck(record);
  } catch (error) {
    record({ label: t("SelfCheck.step.load"), outcome: "fail", error: describeError(error) });
  }
  state.running = false;
  redraw();
}

async function copy(): Promise<void> {
  await world().clipboard.copyPlainText(reportText(state.results));
  notify("info", t("SelfCheck.copied"));
}

function selfCheckContext(): SelfCheckContext {
  const { running, results } = state;
  const isFinished = !running && results.length > 0;
  const failures = results.filter(({ outcome }) => outcome === "fail");
  const others = results.filter(({ outcome }) => outcome !== "fail");
  // The newest step stays in sight during a run, and the failures after it.
  const listed = running ? results.toReversed() : [...failures, ...others];
  return {
    running,
    failed: failures.length > 0,
    verdict: isFinished ? verdict(results) : "",
    report: isFinished ? reportText(results) : "",
    steps: listed.map((result) => ({ ...result, mark: t(`SelfCheck.outcome.${result.outcome}`) })),
  };
}

class SenretsuSelfCheck extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.SelfCheck.title" },
    position: { width: 520, top: 60 },
    actions: actions({ run, copy }),
  };

  protected override draw(): Promise<string> {
    return SELF_CHECK.render(selfCheckContext());
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    super._replaceHTML(html, content);
    if (!state.running) content.querySelector("button")?.focus();
  }
}

export const openSelfCheck = (): Promise<unknown> => openWindow(WINDOW_ID, () => new SenretsuSelfCheck());
