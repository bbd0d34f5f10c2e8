// A program in a link: the format's version, a full stop, and its UTF-8 in zlib and base64url.
// zlib's checksum tells a link that was cut short or changed.

import { Failure } from "./engine/failure";

const VERSION = "1.";
/** A short link can unpack to gigabytes. */
export const MOST_LINK_BYTES = 1 << 20;

export async function pack(program: string): Promise<string> {
  const packed = new Blob([program]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(packed: string): Promise<string> {
  try {
    if (!packed.startsWith(VERSION)) throw new Error("another version");
    const base64 = packed.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        if ((size += chunk.length) > MOST_LINK_BYTES) throw new Error("too long");
        next.enqueue(chunk);
      },
    });
    const bytes = new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]).stream();
    return await new Response(
      bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).text();
  } catch {
    throw new Failure("damaged-link");
  }
}
