/** Why a text is not strict JSON. */
export type JsonRefusal =
  "encoding" | "syntax" | "nesting" | "repeated-key" | "lone-surrogate" | "number-too-large" | "integer-changes";

/** The message names the refusal, the field and the likely cause; the caller adds the file and the line. */
export class JsonError extends Error {
  readonly refusal: JsonRefusal;
  /** Where in the text, in UTF-16 units. */
  readonly offset: number;

  constructor(refusal: JsonRefusal, message: string, offset: number) {
    super(message);
    this.refusal = refusal;
    this.offset = offset;
  }
}
