import { type Arm, SCALE_FIELDS, SERVER_FIELDS, type Teacher, unset } from "../file/arm-schema.ts";
import { identifyIfAtHand, isServed } from "../stages/identify.ts";
import type { Workspace } from "../workspace/workspace.ts";

export const SMALL_DECODER = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";
const SMALL_ENCODER = "hf:sentence-transformers/all-MiniLM-L6-v2";
const STEPS = 2;
/** A model that has barely been trained writes until it is stopped. */
const ANSWER_TOKENS = 12;

/** The arm as it can run in a minute, on a small model in this process. Its method stays as it is. */
export async function shrinkArm<Given extends Arm>(arm: Given, workspace: Workspace): Promise<Given> {
  const model = isServed(arm) ? undefined : await identifyIfAtHand(arm.base ?? arm.model ?? "", workspace);
  const isDecoder = model?.isDecoder ?? true;
  // A trained model's settings are its own, so nothing can stand in for it.
  const small = model?.tuned ? model.name : isDecoder ? SMALL_DECODER : SMALL_ENCODER;
  const asking = isDecoder && {
    ...unset(SERVER_FIELDS),
    maxAnswerTokens: ANSWER_TOKENS,
    shots: arm.shots && 1,
  };
  if (arm.base === undefined) return { ...arm, ...asking, model: small };

  const batches = { max_steps: STEPS, per_device_train_batch_size: 1, gradient_accumulation_steps: 1 };
  return {
    ...arm,
    ...asking,
    base: small,
    epochs: 1,
    maxSteps: STEPS,
    ...(isDecoder && { ...unset(SCALE_FIELDS), llamaFactory: { ...arm.llamaFactory, ...batches } }),
    teacher: arm.teacher && (await shrinkArm<Teacher>(arm.teacher, workspace)),
  };
}
