import { setUpShell } from "../shared/shell";
import { setUpAim } from "./aim";
import { setUpChart } from "./chart";
import { setUpLog } from "./log";
import { setUpOdds } from "./odds";
import { setUpPlay } from "./play";
import { setUpPanel, setUpSettings } from "./settings";
import { page, store } from "./state";

setUpShell(page);
// A tab computes its results only while it is open, so the store's listeners must also run when the tab changes.
page.watch(() => store.tellListeners());
setUpPlay();
setUpAim();
setUpChart();
setUpOdds();
setUpSettings();
setUpLog(setUpPanel("open-log", "log"));
