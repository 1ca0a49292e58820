export const storyEvents = [] as const;
