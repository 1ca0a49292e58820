export const liveEvents = [] as const;
