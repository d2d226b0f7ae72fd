import "../../styles/self-check.css";
import { onClicks } from "../apps/dom";
import { openWindow, SenretsuWindow } from "../apps/window";
import { notify, renderTemplate, SYSTEM, t, world } from "../system";
import { describeError, reportText, type Result, verdict } from "./results";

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
  Object.assign(state, { running: true, results: [] });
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

class SenretsuSelfCheck extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.SelfCheck.title" },
    position: { width: 520, top: 60 },
  };

  protected override draw(): Promise<string> {
    const { running, results } = state;
    const finished = !running && results.length > 0;
    const isFailure = ({ outcome }: Result): boolean => outcome === "fail";
    return renderTemplate("self-check", {
      running,
      failed: results.some(isFailure),
      verdict: finished && verdict(results),
      report: finished && reportText(results),
      // The newest step stays in sight during a run, and the failures after it.
      steps: (running ? results.toReversed() : results.toSorted((a, b) => +isFailure(b) - +isFailure(a))).map(
        (result) => ({ ...result, mark: t(`SelfCheck.outcome.${result.outcome}`) }),
      ),
    });
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    super._replaceHTML(html, content);
    if (!state.running) content.querySelector("button")?.focus();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    onClicks(this.element, { run, copy });
  }
}

export const openSelfCheck = (): Promise<unknown> => openWindow(WINDOW_ID, () => new SenretsuSelfCheck());
