// @ts-check
// Packs, as site/packs.py writes them, and the cache that pages share with the service worker.

/** @param {Blob} pack */
export async function unzipped(pack) {
  const stream = pack.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} bytes An unzipped pack. */
export function filesOf(bytes) {
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const listed = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(
    listed.map(([path, size]) => {
      at += size;
      return [path, bytes.subarray(at - size, at)];
    }),
  );
}

/**
 * An address for a file of a pack. Its type is ours to give, whatever the host would have said.
 * @param {Map<string, Uint8Array<ArrayBuffer>>} files
 * @param {string} path
 */
export function addressOf(files, path, type = "text/javascript") {
  return URL.createObjectURL(new Blob([files.get(path) ?? ""], { type }));
}

/**
 * Several sites may share a host, and each release has a cache of its own.
 * @param {string | URL} root
 */
export function cacheName(root, release = "") {
  return `chalkdeck ${root} ${release}`;
}

/**
 * A file's name ends in its hash, so a school's login page or half a file is never kept in its place.
 * @param {string} path
 * @param {Blob} content
 */
export async function isWhole(path, content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return path.includes(Array.from(digest.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join(""));
}
