import { Markup } from "../../../conformance/messages/markup.ts";

export const STYLE = new Markup(`
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f4f6f8; --line: #c5ccd4; --text: #1b2129; --faint: #525c68; --link: #0b57c2;
  --good: #14692e; --bad: #b81d28; --warn: #7d5200; --bad-fill: #ffe3e1; --good-fill: #dcf5e2; --struck: #ffd98a; --bar: #3f7fd6; --seen: #b85600;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12161c; --panel: #1c222b; --line: #434d5a; --text: #e6ebf1; --faint: #a3aebb; --link: #7db5ff;
    --good: #62d47f; --bad: #ff9089; --warn: #e8bb55; --bad-fill: #451c1e; --good-fill: #143320; --struck: #4d3708; --bar: #5a97e8; --seen: #ffb066;
  }
}
* { box-sizing: border-box; }
body { max-width: 68rem; margin: 0 auto; padding: 1rem 1.25rem 4rem; background: var(--page); color: var(--text);
  font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin: .5rem 0; }
h2 { font-size: 1.2rem; margin: 2rem 0 .5rem; }
h3 { font-size: 1.1rem; margin: 0; }
p { margin: .4rem 0; }
a { color: var(--link); }
:focus-visible { outline: 3px solid var(--link); outline-offset: 2px; }
code, pre, svg text { font-family: ui-monospace, Consolas, monospace; }
code, pre { font-size: .86rem; }
pre { margin: .4rem 0; padding: .5rem .7rem; background: var(--panel); border-radius: 4px; white-space: pre-wrap; }
td pre { margin: 0; padding: 0; background: none; }
summary { cursor: pointer; padding: .25rem 0; }
details details { margin-left: 1rem; }
table { border-collapse: collapse; margin: .5rem 0; width: 100%; }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { overflow-wrap: break-word; }
thead th, dt, .faint { color: var(--faint); font-weight: normal; }
.glance th { width: 22%; }
.sides { table-layout: fixed; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .15rem 1rem; margin: .5rem 0; }
dd { margin: 0; }
article { margin: 1rem 0; padding: .9rem 1rem; border: 1px solid var(--line); border-left: 5px solid var(--bad); border-radius: 6px; }
article.warn { border-left-color: var(--warn); color: inherit; }
article.good { border-left-color: var(--good); color: inherit; }
.good { color: var(--good); } .bad { color: var(--bad); } .warn { color: var(--warn); }
.removed { background: var(--bad-fill); } .added { background: var(--good-fill); }
.chip { display: inline-block; margin: 1px; padding: 0 .35rem; border-radius: 4px; font-size: .8rem; white-space: nowrap; background: var(--panel); }
.chip.good { background: var(--good-fill); } .chip.bad { background: var(--bad-fill); font-weight: bold; }
figure { margin: .8rem 0; }
figcaption { margin-bottom: .3rem; }
.pair { display: flex; flex-wrap: wrap; gap: .5rem 2.5rem; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)); gap: 0 2rem; }
.odds table { table-layout: fixed; font-size: .8rem; line-height: 1.1; }
.odds th, .odds td { padding: .2rem .4rem; border: 0; vertical-align: middle; }
.odds th { width: 32%; border-right: 1px solid var(--line); font-weight: normal; text-align: right; overflow-wrap: anywhere; }
.odds td { padding-left: 0; white-space: nowrap; color: var(--faint); }
i.expected, i.seen { display: inline-block; width: 1.5rem; height: .7rem; print-color-adjust: exact; }
i.expected { background: repeating-linear-gradient(135deg, var(--bar) 0 4px, transparent 4px 6px); }
i.seen { background: var(--seen); color: var(--page); }
.legend .seen { margin-left: 1rem; }
.measures { font-size: .86rem; }
.measures th, .measures td { padding-inline: .3rem; font-weight: normal; }
.measures tbody th { overflow-wrap: anywhere; }
.measures td { white-space: nowrap; }
svg { max-width: 100%; height: auto; }
svg text { fill: var(--text); font-size: 12px; }
svg .faint { fill: var(--faint); font-size: 11px; }
svg .middle { text-anchor: middle; } svg .end { text-anchor: end; }
svg line { stroke: var(--line); }
svg .cell { fill: var(--panel); stroke: var(--line); }
svg .struck { fill: var(--struck); }
svg .wrong { fill: none; stroke: var(--bad); stroke-width: 4; }
svg .mark { fill: var(--bar); }
svg .hollow { fill: var(--page); stroke: var(--bar); stroke-width: 2; }
svg .alarm { fill: var(--bad); }
svg .pin { stroke: var(--text); stroke-width: 2; }
`);
