"""A copy of the site on which Python resumes in every new profile, as it does at a later visit.

Starting afresh is most of what a short test costs. A snapshot belongs to one profile, so this
copy's worker is given one from the server.
"""

import shutil

from browsing import open_game, wait_until
from tools.serve import SiteServer
from tools.site.build import write_service_worker

SNAPSHOTS = "caches.open(`connect4-snapshot ${new URL('.', location)}`)"

PARTS = ["wasm", "library", "memory"]

_DOWNLOAD = f"""(name) => {SNAPSHOTS}.then(async (cache) => {{
  const key = (await cache.keys()).find(({{ url }}) => url.endsWith(name));
  const href = URL.createObjectURL(await (await cache.match(key)).blob());
  Object.assign(document.createElement("a"), {{ href, download: "" }}).click();
}})"""

_SERVED_SNAPSHOT = """Object.defineProperty(self, "caches", {
  value: {
    match: (key) =>
      fetch(new URL(`${key.split("/").at(-1)}.bin`, import.meta.url), { cache: "no-store" }),
  },
});"""


def wait_for_snapshot(page):
    keys = f"{SNAPSHOTS}.then((cache) => cache.keys())"
    wait_until(page, f"{keys}.then((keys) => keys.length === {len(PARTS)})")


def write_resuming_copy(folder, built_site, page):
    shutil.copytree(built_site, folder)
    (worker,) = folder.glob("assets/worker-*.js")
    worker.write_text(_SERVED_SNAPSHOT + worker.read_text("utf-8"), "utf-8")
    write_service_worker(folder)
    with SiteServer(built_site) as server:
        open_game(page, server.url)
        wait_for_snapshot(page)
        for name in PARTS:
            with page.expect_download() as download:
                page.evaluate(_DOWNLOAD, name)
            download.value.save_as(folder / f"assets/{name}.bin")
