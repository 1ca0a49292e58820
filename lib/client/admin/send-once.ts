import { useState } from "react";
import { KEY_HEADER } from "../../contract/headers.ts";
import { hashJson } from "../../game/kernel/hash.ts";
import { callApi } from "../account/api.ts";
import { randomHex } from "../random.ts";

/**
 * Posts to a keyed route under `/admin`. Until an answer says that it is done, the same order carries the same key, so
 * neither a double click nor another try after a lost answer acts twice.
 */
export function useSendOnce(path: string): (order: object, reason: string) => Promise<void> {
  const [round, setRound] = useState(() => randomHex(16));
  return async (order, reason) => {
    await callApi(`/admin${path}`, { body: { ...order, reason }, headers: { [KEY_HEADER]: hashJson([round, order]) } });
    setRound(randomHex(16));
  };
}
