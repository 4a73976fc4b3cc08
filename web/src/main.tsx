import { render } from "preact";
import { applyPreferences } from "./state/preferences";
import { takeTokenFromAddress } from "./state/token";
import { Shell } from "./views/shell";
import "./styles/base.css";
import "./styles/course.css";
import "./styles/desk.css";
import "./styles/result.css";

takeTokenFromAddress();
addEventListener("hashchange", takeTokenFromAddress);
applyPreferences();
render(<Shell />, document.body);
