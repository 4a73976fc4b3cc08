import { render } from "preact";
import { locale, tables } from "../messages";
import { followHistory } from "../state/place";
import { applyPreferences } from "../state/preferences";
import { startSession } from "./session";
import { Shell } from "./shell";
import "../styles/base.css";
import "../styles/course.css";
import "../styles/result.css";
import "../styles/teach.css";

followHistory();
startSession();
applyPreferences();
// These pages are in English, also in the parts that they share with the learner's.
locale.value = "en";
Object.assign(tables.en, { output: "Output", returned: "Returned", printed: "Printed", yourProgram: "The program" });
render(<Shell />, document.body);
