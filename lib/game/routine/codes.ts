export type RoutineCode = never;
