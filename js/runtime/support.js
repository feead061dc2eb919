/** Whether this browser is new enough. These came last to Safari (16.4) and Firefox (113). */
export function isSupported() {
  return "adoptedStyleSheets" in document && "DecompressionStream" in window;
}
