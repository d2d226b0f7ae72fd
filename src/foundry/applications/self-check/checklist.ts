// Runs the self-check's steps, so that one that fails or hangs is recorded and the rest go on.
import { t } from "../../core/system";
import { describeError, type Result } from "./results";

const LONGEST_STEP_SECONDS = 45;

async function inTime<T>(work: () => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    const error = new Error(t("SelfCheck.tooSlow", { seconds: LONGEST_STEP_SECONDS }));
    timer = setTimeout(reject, LONGEST_STEP_SECONDS * 1000, error);
  });
  try {
    return await Promise.race([work(), late]);
  } finally {
    clearTimeout(timer);
  }
}

export class Checklist {
  constructor(private readonly record: (result: Result) => void) {}

  /** Gives what the step has made, or null if it failed. */
  async run<Made>(label: string, work: () => Promise<Made>): Promise<Made | null> {
    try {
      const made = await inTime(work);
      this.record({ label, outcome: "pass" });
      return made;
    } catch (error) {
      this.record({ label, outcome: "fail", error: describeError(error) });
      return null;
    }
  }

  /** For a step that needs what an earlier one has made, and is skipped without it. */
  async runOn<Given, Made>(
    given: Given | null,
    label: string,
    work: (given: Given) => Promise<Made>,
  ): Promise<Made | null> {
    if (given !== null) return this.run(label, () => work(given));
    this.skip(label);
    return null;
  }

  skip(label: string): void {
    this.record({ label, outcome: "skip" });
  }
}
