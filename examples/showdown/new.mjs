import * as sim from "sim-new";
import { serve } from "./adapter.mjs";

await serve(sim, "0.10.6");
