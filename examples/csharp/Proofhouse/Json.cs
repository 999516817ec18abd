// Just enough JSON for the protocol, so that the adapter needs no package. Keep this file as it is.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Proofhouse
{
    /// <summary>A parsed object. Each value is a JsonObject, a list, a string, a double, a bool or null.</summary>
    public sealed class JsonObject : Dictionary<string, object>
    {
        public string GetString(string key) => Get<string>(key);
        public bool GetBool(string key) => Get<bool>(key);
        public double GetDouble(string key) => Get<double>(key);
        public int GetInt(string key) => checked((int)GetDouble(key));
        public long GetLong(string key) => checked((long)GetDouble(key));
        public JsonObject GetObject(string key) => Get<JsonObject>(key);
        public IEnumerable<JsonObject> GetObjects(string key) => Get<List<object>>(key).Cast<JsonObject>();

        T Get<T>(string key)
        {
            if (TryGetValue(key, out object value) && value is T) return (T)value;
            throw new FormatException($"\"{key}\" is missing, or is not a {typeof(T).Name}");
        }
    }

    /// <summary>Numbers use the invariant culture: a French machine would otherwise write 0,5.</summary>
    public static class Json
    {
        public static JsonObject Parse(string text) => new Reader(text).ReadDocument();

        /// <summary>Takes plain values, dictionaries, sequences and anonymous objects.</summary>
        public static string Write(object value)
        {
            if (value == null) return "null";
            if (value is bool) return (bool)value ? "true" : "false";
            if (value is string || value is char || value is Enum) return Quote(value.ToString());
            if (value is double || value is float) return WriteReal(Convert.ToDouble(value));
            if (value is decimal || value.GetType().IsPrimitive)
                return Convert.ToString(value, CultureInfo.InvariantCulture);
            if (value is IDictionary map)
                return WriteObject(map.Keys.Cast<string>().Select(key => Quote(key) + ":" + Write(map[key])));
            if (value is IEnumerable items) return "[" + string.Join(",", items.Cast<object>().Select(Write)) + "]";

            // A game's own types would lose their fields in silence, or recurse for ever, as Vector3.normalized does.
            Type type = value.GetType();
            if (!type.Name.Contains("AnonymousType") && !type.Name.Contains("AnonType"))
                throw new ArgumentException($"cannot write a {type}: copy its values into an anonymous object");
            return WriteObject(type.GetProperties().Select(each => Quote(each.Name) + ":" + Write(each.GetValue(value))));
        }

        static string WriteObject(IEnumerable<string> members) => "{" + string.Join(",", members) + "}";

        static string WriteReal(double value)
        {
            if (double.IsNaN(value) || double.IsInfinity(value))
                throw new ArgumentException("JSON has no number for NaN or an infinity");
            // Older runtimes write a negative zero as 0, and a snapshot must keep its sign.
            if (value == 0) return 1 / value < 0 ? "-0.0" : "0";
            // Seventeen digits always read back as the same double, which "R" does not promise on .NET Framework.
            return value.ToString(Math.Abs(value) < 1e15 ? "G17" : "E16", CultureInfo.InvariantCulture);
        }

        static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char each in text)
            {
                if (each == '"' || each == '\\') quoted.Append('\\').Append(each);
                else if (each < ' ' || each > '~') quoted.Append("\\u").Append(((int)each).ToString("x4"));
                else quoted.Append(each);
            }
            return quoted.Append('"').ToString();
        }

        sealed class Reader
        {
            const int MaxNesting = 64;
            readonly string text;
            int position;

            public Reader(string text) => this.text = text;

            public JsonObject ReadDocument()
            {
                var document = ReadValue(1) as JsonObject;
                SkipSpace();
                if (document == null || position < text.Length) throw Expected("one object and nothing more");
                return document;
            }

            object ReadValue(int depth)
            {
                if (Take("{")) return ReadObject(depth);
                if (Take("[")) return ReadList(depth);
                if (Take("\"")) return ReadString();
                if (Take("true")) return true;
                if (Take("false")) return false;
                if (Take("null")) return null;
                int start = position;
                while (position < text.Length && "+-.0123456789Ee".IndexOf(text[position]) >= 0) position++;
                string digits = text.Substring(start, position - start);
                if (!double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out double number))
                    throw Expected("a value");
                // Older runtimes drop the sign of a zero.
                return number == 0 && digits[0] == '-' ? BitConverter.Int64BitsToDouble(long.MinValue) : number;
            }

            JsonObject ReadObject(int depth)
            {
                var members = new JsonObject();
                ReadUntil("}", depth, () =>
                {
                    Demand("\"");
                    string key = ReadString();
                    Demand(":");
                    members[key] = ReadValue(depth + 1);
                });
                return members;
            }

            List<object> ReadList(int depth)
            {
                var items = new List<object>();
                ReadUntil("]", depth, () => items.Add(ReadValue(depth + 1)));
                return items;
            }

            void ReadUntil(string closer, int depth, Action readOne)
            {
                if (depth > MaxNesting) throw Expected($"at most {MaxNesting} levels of nesting");
                if (Take(closer)) return;
                do readOne(); while (Take(","));
                Demand(closer);
            }

            string ReadString()
            {
                var value = new StringBuilder();
                for (char each = Next(); each != '"'; each = Next()) value.Append(each == '\\' ? ReadEscape() : each);
                return value.ToString();
            }

            char ReadEscape()
            {
                char letter = Next();
                if (letter == 'u') return (char)Convert.ToUInt16($"{Next()}{Next()}{Next()}{Next()}", 16);
                int index = "\"\\/bfnrt".IndexOf(letter);
                if (index < 0) throw Expected("an escape");
                return "\"\\/\b\f\n\r\t"[index];
            }

            char Next()
            {
                if (position == text.Length) throw Expected("the end of the string");
                return text[position++];
            }

            bool Take(string token)
            {
                SkipSpace();
                if (string.CompareOrdinal(text, position, token, 0, token.Length) != 0) return false;
                position += token.Length;
                return true;
            }

            void Demand(string token)
            {
                if (!Take(token)) throw Expected(token);
            }

            void SkipSpace()
            {
                while (position < text.Length && char.IsWhiteSpace(text[position])) position++;
            }

            FormatException Expected(string what) => new FormatException($"expected {what} at character {position + 1}");
        }
    }
}
