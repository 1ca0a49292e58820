import * as z from "zod/mini";
import { configVersionSchema, confirmedGainsSchema, draftSchema, publicationSchema } from "../../contract/config.ts";
import { route } from "../http/route.ts";
import { confirmedGains } from "../liveops/confirmed-gains.ts";
import { readDraft, saveDraft } from "../liveops/drafts.ts";
import { publish } from "../liveops/publish.ts";
import { liveVersion } from "../liveops/versions.ts";

const MAX_CONFIG_KILOBYTES = 3000;

export const configRoutes = [
  route({
    method: "get",
    path: "/admin/config",
    summary: "The live config, whole",
    access: "view",
    answer: configVersionSchema,
    handle: ({ now, inTransaction }) => inTransaction((tx) => liveVersion(tx, now)),
  }),
  route({
    method: "get",
    path: "/admin/gains",
    summary: "The most that a player could gain in a day and on joining, as an owner last confirmed it",
    access: "view",
    answer: confirmedGainsSchema,
    handle: ({ now, inTransaction }) => inTransaction((tx) => confirmedGains(tx, now)),
  }),
  route({
    method: "get",
    path: "/admin/draft",
    summary: "The caller's unpublished changes",
    access: "view",
    answer: draftSchema,
    handle: ({ caller, inTransaction }) => inTransaction((tx) => readDraft(tx, caller.id)),
  }),
  route({
    method: "put",
    path: "/admin/draft",
    summary: "Replace the caller's draft, if it is still at this revision",
    access: "edit",
    body: draftSchema,
    maxKilobytes: MAX_CONFIG_KILOBYTES,
    answer: draftSchema,
    handle: ({ caller, body, inTransaction }) => inTransaction((tx) => saveDraft(tx, caller.id, body)),
  }),
  route({
    method: "post",
    path: "/admin/config",
    summary: "Check a whole config and publish it, now or at a set time",
    access: "edit",
    body: publicationSchema,
    maxKilobytes: MAX_CONFIG_KILOBYTES,
    answer: z.object({ version: z.int() }),
    handle: async (call) => ({ version: await call.inTransaction((tx) => publish(tx, call, call.body)) }),
  }),
];
