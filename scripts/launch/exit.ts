import { SetupError } from "../../lib/server/settings.ts";

/** A fault that the operator can mend is shown without its stack. */
export function exitWith(error: unknown): never {
  console.error(error instanceof SetupError ? `\n${error.message}` : error);
  process.exit(1);
}
