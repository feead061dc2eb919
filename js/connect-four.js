/** The script that other sites load. It defines `<connect-four>`, and nothing else. */

import "./element/element.js";
