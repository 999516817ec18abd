import { XMLParser, XMLValidator } from "fast-xml-parser";

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

type Parsed = Record<string, Parsed[]> & { ":@"?: Record<string, string>; "#text"?: string };

// Names are data: they keep their spaces, stay text where they look like numbers, and have `&#xA;` decoded.
const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  ignoreDeclaration: true,
  ignorePiTags: true,
  removeNSPrefix: true,
  trimValues: false,
  parseTagValue: false,
  htmlEntities: true,
});

function toElement(name: string, attributes: XmlElement["attributes"], content: Parsed[]): XmlElement {
  const children = content.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ":@")!;
    return tag === "#text" ? [] : [toElement(tag, node[":@"] ?? {}, node[tag]!)];
  });
  return { name, attributes, children, text: content.map((node) => node["#text"] ?? "").join("") };
}

/** The root element. It throws for XML that is not well formed, as when a test run died while writing it. */
export function parseXml(text: string): XmlElement {
  const validity = XMLValidator.validate(text);
  if (validity !== true) throw new Error(`line ${validity.err.line}: ${validity.err.msg}`);
  return toElement("", {}, parser.parse(text)).children[0]!;
}

/** The elements of one name under `parent`, at any depth, each with those around it, outermost first. */
export function descendants(
  parent: XmlElement,
  name: string,
  above: XmlElement[] = [],
): { element: XmlElement; ancestors: XmlElement[] }[] {
  const ancestors = [...above, parent];
  return parent.children.flatMap((element) => [
    ...(element.name === name ? [{ element, ancestors }] : []),
    ...descendants(element, name, ancestors),
  ]);
}

export function child(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((each) => each.name === name);
}
