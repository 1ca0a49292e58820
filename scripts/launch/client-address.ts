import type { IncomingMessage } from "node:http";
import { BlockList, isIPv6 } from "node:net";

/** Where a reverse proxy would be: on this machine or its private network. */
const NEARBY = new BlockList();
NEARBY.addSubnet("127.0.0.0", 8);
NEARBY.addSubnet("10.0.0.0", 8);
NEARBY.addSubnet("172.16.0.0", 12);
NEARBY.addSubnet("192.168.0.0", 16);
NEARBY.addSubnet("::1", 128, "ipv6");
NEARBY.addSubnet("fc00::", 7, "ipv6");

/** What X-Forwarded-For should say. Anyone can send that header, so only a nearby sender is believed. */
export function clientAddress(peer: string, claimed: string | undefined): string {
  return claimed && NEARBY.check(peer, isIPv6(peer) ? "ipv6" : "ipv4") ? claimed : peer;
}

export function withTrueAddress(request: IncomingMessage): IncomingMessage {
  const { headers, socket } = request;
  headers["x-forwarded-for"] = clientAddress(socket.remoteAddress ?? "", headers["x-forwarded-for"]?.toString());
  return request;
}
