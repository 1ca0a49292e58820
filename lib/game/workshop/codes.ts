export type WorkshopCode = never;
