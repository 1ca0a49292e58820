export const workshopEvents = [] as const;
