/** Crockford's base 32, which has no I, L, O or U. */
export const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const FRIEND_CODE_LENGTH = 8;
/** A friend link is `/friends?add=` and the code. */
export const CODE_PARAM = "add";
/** Enough for a link with a chat message around it. */
export const LONGEST_PASTE = 500;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${FRIEND_CODE_LENGTH}}$`);
const IN_LINK = new RegExp(`[?&]${CODE_PARAM}=([0-9A-Z-]*)`, "i");
/** A Japanese keyboard's dash key types "ー". */
const SEPARATORS = /[\s\p{P}\p{Cf}−ー]/gu;

/** The code in what a player typed or pasted, if there is one. */
export function readFriendCode(text: string): string | undefined {
  const plain = text.normalize("NFKC");
  const code = (IN_LINK.exec(plain)?.[1] ?? plain)
    .toUpperCase()
    .replace(SEPARATORS, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return CODE.test(code) ? code : undefined;
}

export function writeFriendCode(code: string): string {
  return code.replace(/^.{4}/, "$&-");
}

/** Anything but a code is dropped, so this can lead nowhere else. */
export function friendsPath(text?: string | null): string {
  const code = readFriendCode(text ?? "");
  return code ? `/friends?${CODE_PARAM}=${code}` : "/friends";
}
