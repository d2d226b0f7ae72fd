// Fetches what the sheets do with loot, on first use.
export const loot = (): Promise<typeof import("./on-sheets")> => import("./on-sheets");
