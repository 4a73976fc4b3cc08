import { render } from "preact";
import { followHistory } from "./state/place";
import { applyPreferences } from "./state/preferences";
import { startSession } from "./state/session";
import { Shell } from "./views/shell";
import "./styles/base.css";
import "./styles/course.css";
import "./styles/desk.css";
import "./styles/prose.css";
import "./styles/result.css";

followHistory();
startSession();
applyPreferences();
render(<Shell />, document.body);
