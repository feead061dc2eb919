/** The page's address. */

/** @param {Record<string, string | null>} changes Null takes a parameter out, or "#". */
export function updateAddress(changes) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (name === "#") url.hash = "";
    if (url.searchParams.get(name) === value) continue;
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  try {
    if (url.href !== location.href) history.replaceState(null, "", url);
  } catch {
    // A sandboxed frame may not change its address.
  }
}
