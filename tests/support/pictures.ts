import { encode } from "fast-png";

/** One flat colour. */
export function flatPng(width: number, height = width) {
  const data = new Uint8Array(width * height * 3).map((_, index) => [200, 40, 160][index % 3]);
  return Buffer.from(encode({ width, height, channels: 3, data }));
}
