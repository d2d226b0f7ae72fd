// A character's profile in words.
import type { Translate } from "../text/translate";

/** A bare number is in years. Anything else is left as it was written. */
export const ageText = (t: Translate, age: string): string =>
  /^\d+$/.test(age.normalize("NFKC")) ? t("Profile.years", { age }) : age;
