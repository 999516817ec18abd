function asDecimal(value: number): [digits: bigint, exponent: number] {
  const [digits, exponent] = Math.abs(value).toExponential().replace(".", "").split("e") as [string, string];
  return [BigInt(digits), Number(exponent) - digits.length + 1];
}

/** The test of `multipleOf`, on the decimals that JSON spells: in doubles, 0.07 is no multiple of 0.01. */
export function isMultipleOf(divisor: number): (value: number) => boolean {
  const [divisorDigits, divisorExponent] = asDecimal(divisor);
  const scale = Number(`1e${Math.max(0, -divisorExponent)}`);
  const scaledDivisor = Math.round(divisor * scale);
  const isQuick = scale <= 1e15 && scaledDivisor <= 1e15;
  return (value) => {
    // Up to 15 digits, a double has one decimal, so the division shows whether the rounding lost anything.
    const scaled = Math.round(value * scale);
    if (isQuick && Math.abs(scaled) < 1e15) return scaled / scale === value && scaled % scaledDivisor === 0;
    const [digits, exponent] = asDecimal(value);
    const shift = 10n ** BigInt(Math.abs(exponent - divisorExponent));
    return (exponent > divisorExponent ? (digits * shift) % divisorDigits : digits % (divisorDigits * shift)) === 0n;
  };
}
