import { SECTIONS } from "./sections.generated.ts";

/** The config of a new installation, and of a guest who has never reached the server. Read it with `readConfig`. */
export const defaultContent: object = { format: 2, ...SECTIONS };
