import * as life from "parlor/life";
import { serve } from "../shared/serve";

const api = {
  check: (input: life.Input, output: life.Input, component: string) =>
    life.check(input, output, { component: component as NonNullable<life.CourseOptions["component"]> }),
};

export type Api = typeof api;

serve(api);
