import { InputError } from "../conformance/messages/input-error.ts";
import { isTypeScriptOrJavaScript } from "./anchors/outline.ts";
import { createSources } from "./anchors/source.ts";
import { findOffences } from "./forbid.ts";
import { answerCalls } from "./killable.ts";
import type { Entry } from "./manifest.ts";
import { type Plan, planMutation } from "./plan.ts";
import type { Finding, SurveyReply, SurveyRequest } from "./survey.ts";

const planned: { index: number; plan: Plan; types: boolean }[] = [];

async function survey(entries: Entry[]): Promise<Finding[]> {
  const sources = createSources();
  const findings: Finding[] = [];
  for (const [index, { cut, item }] of entries.entries()) {
    const finding = "pattern" in item ? await findOffences(cut, item, sources) : await planMutation(cut, item, sources);
    if ("mutant" in finding) planned.push({ index, plan: finding, types: cut.typeCheck });
    findings.push(finding);
  }
  return findings;
}

async function compile(): Promise<Map<number, string>> {
  if (!planned.some(({ plan }) => plan.shown.some(({ file }) => isTypeScriptOrJavaScript(file)))) return new Map();
  const { findCompileErrors } = await import("./type-check.ts");
  const plansWhere = (types: boolean): Plan[] => planned.filter((each) => each.types === types).map(({ plan }) => plan);
  const errors = new Map([true, false].flatMap((types) => [...findCompileErrors(plansWhere(types), types)]));
  return new Map(planned.filter(({ plan }) => errors.has(plan)).map(({ index, plan }) => [index, errors.get(plan)!]));
}

answerCalls(async (request: SurveyRequest): Promise<SurveyReply> => {
  try {
    return { value: await (request === "compile" ? compile() : survey(request)) };
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
});
