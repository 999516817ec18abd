/** The C# that takes parsed JSON from and to text, with no package and no assembly beyond Mono's default ones. */
export const CSHARP_JSON_TEXT: string = String.raw`
/// <summary>JSON text as dictionaries, lists and values. Numbers are exact, in any culture and on any runtime.</summary>
public sealed class JsonText
{
    const int MaxNesting = 64;
    const string Escapes = "\"\\/bfnrt";
    const string Escaped = "\"\\/\b\f\n\r\t";
    static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;
    static readonly System.Text.RegularExpressions.Regex Number =
        new System.Text.RegularExpressions.Regex(@"\G(-?)(0|[1-9][0-9]*)(?:\.([0-9]+))?(?:[eE]([-+]?[0-9]{1,9}))?");

    readonly string text;
    int position;

    JsonText(string text) { this.text = text; }

    /// <summary>An integer comes as a long, or as a ulong if it is too large for that, and any other number as a double.</summary>
    public static object Parse(string text)
    {
        var reader = new JsonText(text.TrimStart('\ufeff'));
        object value = reader.ReadValue(1);
        reader.Take("");
        if (reader.position < reader.text.Length) throw reader.Expected("nothing more");
        return value;
    }

    public static string Write(object value)
    {
        if (value == null) return "null";
        if (value is bool) return (bool)value ? "true" : "false";
        if (value is string) return Quote((string)value);
        if (value is double || value is float) return WriteDouble(Convert.ToDouble(value));
        if (IsInteger(value) || value is decimal) return Convert.ToString(value, Invariant);
        if (value is JsonShape) return value.ToString();
        var parts = new List<string>();
        if (value is IDictionary)
        {
            foreach (DictionaryEntry member in (IDictionary)value) parts.Add(Quote((string)member.Key) + ":" + Write(member.Value));
            return "{" + string.Join(",", parts) + "}";
        }
        if (!(value is IEnumerable)) throw new FormatException("JSON has no form for a " + value.GetType());
        foreach (object element in (IEnumerable)value) parts.Add(Write(element));
        return "[" + string.Join(",", parts) + "]";
    }

    internal static bool IsInteger(object value) =>
        value is long || value is ulong || value is int || value is uint || value is short || value is ushort || value is byte || value is sbyte;

    static string Quote(string text)
    {
        var quoted = new StringBuilder("\"");
        foreach (char unit in text)
        {
            if (unit < ' ' || unit > '~') quoted.Append("\\u").Append(((int)unit).ToString("x4"));
            else quoted.Append(unit == '"' || unit == '\\' ? "\\" : "").Append(unit);
        }
        return quoted.Append('"').ToString();
    }

    static string WriteDouble(double value)
    {
        if (double.IsNaN(value) || double.IsInfinity(value)) throw new FormatException("JSON has no NaN and no infinity");
        if (value == 0) return BitConverter.DoubleToInt64Bits(value) < 0 ? "-0.0" : "0";
        // A large double without an exponent would claim to be exact to its last digit.
        bool isLarge = Math.Abs(value) >= 1e15;
        string brief = value.ToString(isLarge ? "E14" : "G15", Invariant);
        return ReadDouble(brief) == value ? brief : value.ToString(isLarge ? "E16" : "G17", Invariant);
    }

    /// <summary>The double nearest to a decimal. Mono's own Parse is sometimes one bit off, as for 0.843528.</summary>
    internal static double ReadDouble(string literal)
    {
        var parts = Number.Match(literal).Groups;
        string digits = (parts[2].Value + parts[3].Value).TrimStart('0');
        int exponent = (parts[4].Success ? int.Parse(parts[4].Value, NumberStyles.Integer, Invariant) : 0) - parts[3].Length;
        long bits = 0;
        if (digits != "" && digits.Length + exponent > -330)
        {
            const long Infinite = 0x7ff0000000000000;
            if (digits.Length + exponent > 310) return double.PositiveInfinity;
            double guess;
            bool isGuessed = double.TryParse(literal.TrimStart('-'), NumberStyles.Float, Invariant, out guess);
            long near = BitConverter.DoubleToInt64Bits(isGuessed ? guess : double.MaxValue);
            // The answer is the first double that the decimal does not round past. Look near the guess, then everywhere.
            long last = Math.Min(Infinite, near + 1);
            bits = Math.Max(0, near - 1);
            if (bits > 0 && !RoundsPast(digits, exponent, bits - 1)) bits = 0;
            if (last < Infinite && RoundsPast(digits, exponent, last)) last = Infinite;
            while (bits < last)
            {
                long middle = bits + (last - bits) / 2;
                if (RoundsPast(digits, exponent, middle)) bits = middle + 1;
                else last = middle;
            }
        }
        return BitConverter.Int64BitsToDouble(parts[1].Length > 0 ? bits | long.MinValue : bits);
    }

    /// <summary>Whether a decimal lies beyond the midpoint of a double and the next one, by exact arithmetic.</summary>
    static bool RoundsPast(string digits, int exponent, long bits)
    {
        int biased = (int)(bits >> 52);
        long midpoint = 2 * ((bits & ((1L << 52) - 1)) | (biased > 0 ? 1L << 52 : 0)) + 1;
        int twos = Math.Max(biased, 1) - 1076;
        var left = new List<uint>();
        var right = new List<uint> { (uint)(midpoint & uint.MaxValue), (uint)(midpoint >> 32) };
        foreach (char digit in digits) MultiplyAndAdd(left, 10, (uint)(digit - '0'));
        for (int count = Math.Abs(exponent); count > 0; count--) MultiplyAndAdd(exponent > 0 ? left : right, 10, 0);
        for (int count = Math.Abs(twos); count > 0; count -= 31) MultiplyAndAdd(twos > 0 ? right : left, 1u << Math.Min(count, 31), 0);
        for (int index = Math.Max(left.Count, right.Count) - 1; index >= 0; index--)
        {
            uint ours = index < left.Count ? left[index] : 0;
            uint theirs = index < right.Count ? right[index] : 0;
            if (ours != theirs) return ours > theirs;
        }
        return (bits & 1) == 1;
    }

    static void MultiplyAndAdd(List<uint> words, uint factor, ulong carry)
    {
        for (int index = 0; index < words.Count; index++, carry >>= 32)
        {
            carry += (ulong)words[index] * factor;
            words[index] = (uint)(carry & uint.MaxValue);
        }
        if (carry > 0) words.Add((uint)carry);
    }

    object ReadValue(int depth)
    {
        if (Take("\"")) return ReadString();
        if (Take("true")) return true;
        if (Take("false")) return false;
        if (Take("null")) return null;
        if (Take("["))
        {
            var list = new List<object>();
            for (bool goesOn = Opens("]", depth); goesOn; goesOn = GoesOn("]")) list.Add(ReadValue(depth + 1));
            return list;
        }
        if (!Take("{")) return ReadNumber();
        var map = new Dictionary<string, object>();
        for (bool goesOn = Opens("}", depth); goesOn; goesOn = GoesOn("}"))
        {
            string key = Take("\"") ? ReadString() : null;
            if (key == null || map.ContainsKey(key) || !Take(":")) throw Expected("a new key and a colon");
            map[key] = ReadValue(depth + 1);
        }
        return map;
    }

    bool Opens(string closer, int depth)
    {
        if (depth > MaxNesting) throw Expected("less nesting");
        return !Take(closer);
    }

    bool GoesOn(string closer)
    {
        if (Take(",")) return true;
        if (Take(closer)) return false;
        throw Expected("a comma or " + closer);
    }

    object ReadNumber()
    {
        var match = Number.Match(text, position);
        if (!match.Success) throw Expected("a value");
        position += match.Length;
        string whole = match.Groups[1].Value + match.Groups[2].Value;
        if (whole != "-0" && !match.Groups[4].Success && match.Groups[3].Value.Trim('0') == "")
        {
            long signed;
            ulong unsigned;
            if (long.TryParse(whole, NumberStyles.Integer, Invariant, out signed)) return signed;
            if (ulong.TryParse(whole, NumberStyles.Integer, Invariant, out unsigned)) return unsigned;
        }
        double number = ReadDouble(match.Value);
        if (double.IsInfinity(number)) throw Expected("a number that a double can hold");
        return number;
    }

    string ReadString()
    {
        var value = new StringBuilder();
        while (position < text.Length && text[position] != '"')
        {
            char unit = text[position++];
            value.Append(unit == '\\' ? ReadEscape() : unit);
        }
        if (!Take("\"")) throw Expected("a closing quote");
        return value.ToString();
    }

    char ReadEscape()
    {
        int index = position < text.Length ? Escapes.IndexOf(text[position]) : -1;
        if (index >= 0)
        {
            position += 1;
            return Escaped[index];
        }
        if (position + 5 > text.Length || text[position] != 'u') throw Expected("an escape");
        position += 5;
        return (char)ushort.Parse(text.Substring(position - 4, 4), NumberStyles.AllowHexSpecifier, Invariant);
    }

    /// <summary>Skips white space, and then the token if it comes next.</summary>
    bool Take(string token)
    {
        while (position < text.Length && " \t\r\n".IndexOf(text[position]) >= 0) position++;
        bool comes = string.CompareOrdinal(text, position, token, 0, token.Length) == 0;
        if (comes) position += token.Length;
        return comes;
    }

    FormatException Expected(string what) => new FormatException("not JSON: expected " + what + " at character " + (position + 1));
}
`;
