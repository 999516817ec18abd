import * as sim from "sim-old";
import { serve } from "./adapter.mjs";

await serve(sim, "0.9.0");
