export const raidEvents = [] as const;
