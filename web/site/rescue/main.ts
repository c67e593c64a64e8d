import { setUpHistory, setUpShell } from "../shared/shell";
import { setUpComparison } from "./compare";
import { setUpMap } from "./map";
import { setUpReplay } from "./replay";
import { setUpSearch } from "./search";
import { page } from "./state";

setUpShell(page);
setUpHistory(page);
setUpMap();
setUpSearch();
setUpComparison();
setUpReplay();
