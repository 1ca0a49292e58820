export const skinsEvents = [] as const;
