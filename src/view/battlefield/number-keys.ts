// The number keys of commands and targets. The scene needs them too, and must not bring the rules with it.

const NUMBER_KEYS = 9;

/** The key of the command or target at this index, if it has one. */
export const numberKey = (index: number): number | null => (index < NUMBER_KEYS ? index + 1 : null);
