export type StoryCode = "unknown_story_fight" | "story_fight_locked";
export type StoryProblem = never;
