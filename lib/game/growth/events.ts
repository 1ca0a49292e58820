export const growthEvents = [] as const;
