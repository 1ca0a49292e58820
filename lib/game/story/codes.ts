export type StoryCode = never;
export type StoryProblem = never;
