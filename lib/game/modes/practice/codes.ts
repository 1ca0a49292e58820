export type PracticeCode = "practice_unplayable";
