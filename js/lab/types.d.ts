/** What the build (py/tools/site/lab.py) supplies to the lab, and what its parts tell each other. */

declare const LAB: {
  assets: Record<string, Asset>;
  levels: string[];
  examples: Record<string, { title: string; code: string }>;
};

interface LabBot {
  file: string;
  code: string;
}

/** The bytes of each asset, and Python's `snapshot` once there is one. */
type LabFiles = Record<string, ArrayBuffer>;

/** See connect4/web/lab.py. */
interface LabView {
  status?: string;
  detail?: string;
  scene?: import("../protocol.js").Scene;
  exhibits?: { label: string; caption: string; scene: import("../protocol.js").Scene }[];
  failed?: boolean;
  file?: string;
  line?: number;
  pause?: number;
  asks?: boolean;
  done?: boolean;
}

/** `begin` is JSON. Without it, the run goes on. */
type ToLabWorker = { begin?: string; column?: number };

/** `answer` is a view as JSON, or says that Python has started. */
type FromLabWorker = {
  answer?: string;
  snapshot?: ArrayBuffer;
  printed?: string;
  failure?: string;
};

/** Pyodide's script, as the build has trimmed it. */
declare module "pyodide-glue" {
  export default function create(settings: object): Promise<never>;
}
