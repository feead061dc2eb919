/** CodeMirror, set up for Python. lab.css colours it. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<number | null>} */
const blame = StateEffect.define();

/** The line that failed stays marked until the code changes or runs again. */
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const start = effects.find((effect) => effect.is(blame))?.value;
    if (docChanged || start === null) return Decoration.none;
    if (start === undefined) return marks;
    return Decoration.set(Decoration.line({ class: "blamed" }).range(start));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {() => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#extensions = [
      lineNumbers(),
      history(),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      blamedLine,
      EditorView.lineWrapping,
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        "aria-label": "Python code",
        "aria-describedby": "keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ];
    this.#view = new EditorView({ parent });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /**
   * Another file: not an edit, and with no history.
   * @param {string} code
   */
  open(code) {
    this.#view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
  }

  /**
   * An edit, which can be undone.
   * @param {string} code
   */
  replace(code) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  /** @param {number} [number] Of a line. Without one, no line is marked. */
  blame(number = 0) {
    const { doc } = this.#view.state;
    const start = number >= 1 && number <= doc.lines ? doc.line(number).from : null;
    this.#view.dispatch({ effects: blame.of(start) });
    // CodeMirror's own way would scroll the page too, away from the message.
    const { scrollDOM } = this.#view;
    if (start === null) return;
    scrollDOM.scrollTop = this.#view.lineBlockAt(start).top - scrollDOM.clientHeight / 2;
  }
}
