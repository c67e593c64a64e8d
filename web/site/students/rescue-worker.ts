import * as rescue from "parlor/rescue";
import { onWarning, serve } from "../shared/serve";

const api = {
  check: (map: rescue.Input, plan: rescue.Input) => rescue.check(map, plan, { onWarning }),
  /** `check` has already reported the map's warnings. */
  replay: (map: rescue.Input, plan: rescue.Input) => rescue.replay(map, plan, { onWarning: () => {} }),
};

export type Api = typeof api;

serve(api);
