// Compares plain data by value.

export const same = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));

/** Takes one out of the list for each that is given. */
export function withoutEach<T>(list: readonly T[], taken: readonly T[]): T[] {
  const rest = [...list];
  for (const each of taken) {
    const index = rest.findIndex((other) => same(other, each));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}
