/** The script that other sites load. It defines `<connect-four>`, and nothing else. */

import { defineElement } from "./element/element.js";

defineElement();
