/** A number for a reader, with enough digits to show a difference of size `step`. */
export function showNumber(value: number, step: number = value): string {
  const extra = value === 0 || step === 0 ? 0 : Math.floor(Math.log10(Math.abs(value / step)));
  const digits = Math.min(15, Math.max(3, extra + 2, Math.ceil(Math.log10(Math.abs(value) + 1))));
  return String(Number(value.toPrecision(digits)));
}
