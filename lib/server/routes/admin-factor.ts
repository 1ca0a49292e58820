import type { factorRoutes } from "../../contract/routes/admin-factor.ts";
import { newSecret } from "../factor/codes.ts";
import { enrol, passFactor, removeFactor, renewRecoveryCodes } from "../factor/own.ts";
import { readFactorRules, resetFactor, setFactorRules } from "../factor/owners.ts";
import { ownOrigin } from "../http/origin.ts";
import type { Handlers } from "../http/route.ts";
import { requireFreshSignIn } from "../http/session.ts";

export const factorHandlers: Handlers<typeof factorRoutes> = {
  "POST /admin/factor/secret": async ({ c, caller }) => newSecret(caller.email, new URL(ownOrigin(c.req.raw)).hostname),
  "POST /admin/factor": async (call) => {
    // Or whoever finds a console left open could lock its member out.
    if (call.body.currentCode === undefined) await requireFreshSignIn(call.c, call.services.db);
    return enrol(call, call.body);
  },
  "POST /admin/factor/pass": (call) => passFactor(call, call.body.code),
  "POST /admin/factor/recovery-codes": (call) => renewRecoveryCodes(call, call.body.code),
  "POST /admin/factor/removal": async (call) => {
    await removeFactor(call, call.body.code);
    return { removed: true as const };
  },
  "GET /admin/staff/factor-rules": ({ inTransaction }) => inTransaction(readFactorRules),
  "POST /admin/staff/factor-rules": (call) => call.inTransaction((tx) => setFactorRules(tx, call, call.body)),
  "POST /admin/staff/{id}/factor-reset": async (call) => {
    await call.inTransaction((tx) => resetFactor(tx, call, call.params.id, call.body.reason));
    return { reset: true as const };
  },
};
