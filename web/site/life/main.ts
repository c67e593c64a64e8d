import { setUpHistory, setUpShell } from "../shared/shell";
import { setUpCourse } from "./course";
import { setUpIdentity } from "./identity";
import { setUpSoups } from "./soups";
import { setUpSource } from "./source";
import { page } from "./state";
import { setUpViewer } from "./viewer";

setUpShell(page);
setUpHistory(page);
setUpViewer();
setUpSource();
setUpIdentity();
setUpSoups();
setUpCourse();
