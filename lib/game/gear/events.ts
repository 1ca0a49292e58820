export const gearEvents = [] as const;
