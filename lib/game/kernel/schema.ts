import * as z from "zod/mini";

// The project uses zod/mini throughout: the lobby validates a guest's save, and classic Zod would not fit its budget.

/** Odds are integers in parts per million, so every JavaScript engine agrees on them. */
export const MILLION = 1_000_000;
export const PPM_PER_PERCENT = MILLION / 100;

export function integer(min: number, max: number): z.ZodMiniInt {
  return z.int().check(z.gte(min), z.lte(max));
}

export const count = z.int().check(z.gte(0));

/** The id of a pack, a banner and the like. It keys plain objects, so `constructor` is not one. */
export const slug = z.string().check(
  z.regex(/^[a-z][a-zA-Z0-9-]{0,31}$/),
  z.refine((id) => !(id in Object.prototype)),
);

/** One line that Postgres can store: no control characters and no half of a surrogate pair. */
export function line(maxLength: number): z.ZodMiniString<string> {
  return z.string().check(
    z.trim(),
    z.minLength(1),
    z.maxLength(maxLength),
    z.refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text)),
  );
}
