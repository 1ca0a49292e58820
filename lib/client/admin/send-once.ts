import { useState } from "react";
import { KEY_HEADER } from "../../contract/headers.ts";
import { hashJson } from "../../game/kernel/hash.ts";
import { randomHex } from "../random.ts";

type Send = (headers: Record<typeof KEY_HEADER, string>) => Promise<unknown>;

/**
 * Gives the headers for a keyed route. Until an answer says that it is done, the same order carries the same key, so
 * neither a double click nor another try after a lost answer acts twice.
 */
export function useSendOnce(): (order: object, send: Send) => Promise<void> {
  const [round, setRound] = useState(() => randomHex(16));
  return async (order, send) => {
    await send({ [KEY_HEADER]: hashJson([round, order]) });
    setRound(randomHex(16));
  };
}
