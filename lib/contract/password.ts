export const MIN_PASSWORD_LENGTH = 8;

/** Auth's bcrypt reads 72 bytes, and the mark that ends a password has to be among them, or any ending would match. */
export const MAX_PASSWORD_BYTES = 71;

/** The limit as people count it. A Korean, Japanese or Chinese letter takes three bytes. */
export const PASSWORD_LIMITS = { bytes: MAX_PASSWORD_BYTES, letters: Math.floor(MAX_PASSWORD_BYTES / 3) };

/** Only for a password that is being set. A longer one that is stored already still signs in. */
export function isTooLong(password: string): boolean {
  return new TextEncoder().encode(password).length > MAX_PASSWORD_BYTES;
}
