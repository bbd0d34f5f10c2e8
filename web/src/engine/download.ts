import { Failure } from "./failure";

/** One of the site's own files. */
export async function download(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    if (response.ok) return await response.arrayBuffer();
  } catch {
    // Reported below, as a missing file is.
  }
  throw new Failure("not-loaded");
}
