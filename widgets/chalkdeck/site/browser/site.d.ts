// What the builder tells the scripts.

interface Pack {
  name: string;
  /** From the site's root. */
  path: string;
  size: number;
}

/** In each page, as JSON. */
interface Site {
  /** The way to the site's root from this page. */
  root: string;
  release: string;
  worker: string;
  /** The notebook to run, if any. */
  route: string;
  /** On open.html, the page of each notebook. */
  pages: Record<string, string>;
  packs: Pack[];
  /** The packs that this page starts with. Without any, it needs no Python. */
  first: string[];
  /** For each module that is unpacked only when it is imported, its pack. */
  spare: Record<string, string>;
}

/** A key of the sentences under `site.failed`. */
type Trouble = "download" | "browser" | "stopped" | "endless";

// biome-ignore lint/suspicious/noExplicitAny: the types of Pyodide and Jupyter are not among our tools
type Foreign = any;

/** In the service worker. */
declare const RELEASE: { name: string; files: string[] };
