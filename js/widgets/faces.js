/** The pictures that page/faces.html defines. */

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} name */
export function face(name) {
  const [picture, use] = ["svg", "use"].map((tag) => document.createElementNS(SVG, tag));
  picture.setAttribute("class", "face");
  picture.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#face-${name}`);
  picture.append(use);
  return picture;
}
