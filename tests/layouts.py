"""Places where people put a board, for every browser to lay out."""

WORDS = "<p>Some words about this position, and then some more of them.</p>" * 3
VITE = "display:flex;place-items:center;min-width:280px"
PLACES = {
    "float": '<figure style="float:right;margin:0">{}</figure><hr style="clear:both">',
    "flex": f'<div style="display:flex">{{}}<div>{WORDS}</div></div>',
    "grid": '<div style="display:grid;grid-template-columns:auto 1fr">{}<p>Words</p></div>',
    "cell": f"<table><tr><td>{{}}<td>{WORDS}</table>",
    "dialog": '<dialog open style="position:static">{}</dialog>',
    "vite": f'<div style="{VITE}"><div style="margin:0 auto;text-align:center">{{}}</div></div>',
}
HEIGHTS = ["display:block;height:300px", "display:block;max-height:300px", "height:300px"]

FAULTS = """[...document.querySelectorAll("connect-four")].flatMap((board) => {
  const box = board.getBoundingClientRect();
  const width = board.shadowRoot.querySelector("canvas").getBoundingClientRect().width;
  const parts = [...board.shadowRoot.querySelectorAll("canvas, .columns, .actions, .note")];
  const lowest = Math.max(...parts.map((part) => part.getBoundingClientRect().bottom));
  const least = board.hasAttribute("diagram") ? 120 : board.style.length ? 150 : 200;
  const fits = box.right <= document.documentElement.clientWidth && lowest <= box.bottom + 1;
  return fits && width >= least && box.height <= (board.style.length ? 300 : 700)
    ? [] : [`${board.title}: ${width} in ${box.width} by ${box.height}`];
})"""


def every_place():
    boards = [
        place.format(f'<connect-four {kind} title="{name} {kind}" moves="4453"></connect-four>')
        for name, place in PLACES.items()
        for kind in ("", "diagram")
    ]
    boards += [f'<connect-four title="{css}" style="{css}"></connect-four>' for css in HEIGHTS]
    return "".join(boards)
