// The report's page. All but the lists of games and their playback is there without its script.
import type { Outcome } from '../contest/journal-file';
import { counted, formatNumber } from '../terminal/output';
import type { Row, Table } from './standings';

/** Text that is already HTML. Whatever else goes into a template is escaped. */
interface Markup {
  readonly markup: string;
}

type Part = string | number | Markup | readonly Part[];

function markupOf(part: Part): string {
  if (typeof part !== 'object') return `${part}`.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return 'markup' in part ? part.markup : part.map(markupOf).join('');
}

const html = (texts: TemplateStringsArray, ...parts: Part[]): Markup => ({
  markup: String.raw({ raw: texts }, ...parts.map(markupOf)),
});

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --ink: #2f6fde; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 76rem; margin: 0 auto; padding: 1rem; }
h2 { margin: 2rem 0 .25rem; }
p { margin: .25rem 0 .75rem; }
.wide { overflow: auto; max-height: 85vh; }
/* The cover scrolls with the table, so the shadow shows only while there is more to the right. */
.wide { background: linear-gradient(Canvas 0 0) right / 1.5rem 100% no-repeat local, linear-gradient(90deg, #8880, #888a) right / 1.5rem 100% no-repeat; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; text-align: right; white-space: nowrap; border-bottom: 1px solid var(--line); }
thead th { position: sticky; top: 0; background: Canvas; }
.name { text-align: left; max-width: 11rem; overflow: hidden; text-overflow: ellipsis; }
tbody th.name { position: sticky; left: 0; background: Canvas; }
.plot { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: 0 .75rem; padding-right: .5rem; }
.plot .name { white-space: nowrap; }
.plot svg { width: 100%; height: 1.5rem; overflow: visible; fill: var(--ink); stroke: var(--ink); stroke-width: 2; }
.axis { display: flex; justify-content: space-between; border-top: 1px solid var(--line); font-size: .85rem; }
.beaten thead th { writing-mode: vertical-rl; max-height: 9rem; }
.beaten td { font-size: .85rem; text-align: center; }
summary { cursor: pointer; padding: .3rem 0; overflow-wrap: anywhere; }
details td, details th { text-align: left; vertical-align: top; }
details td:last-child { white-space: pre-wrap; overflow-wrap: anywhere; min-width: 14rem; }
details button { max-width: 8rem; overflow: hidden; text-overflow: ellipsis; }
button { font: inherit; cursor: pointer; }
dialog { max-width: calc(100vw - 3rem); border: 1px solid var(--line); border-radius: .5rem; }
dialog::backdrop { background: #0008; }
dialog p { max-width: 30rem; overflow-wrap: anywhere; }
dialog pre { font: min(14px, 2.6vw)/1.15 ui-monospace, monospace; overflow: auto; }
dialog form { display: flex; gap: .5rem; }
dialog input { flex: 1; min-width: 4rem; }
`;

function textOf(cell: string | number | null, isWhole = Number.isInteger(cell)): string {
  return typeof cell === 'number' ? formatNumber(cell, isWhole ? 0 : 1) : (cell ?? '');
}

const nameCell = (name: string) => html`<th scope="row" class="name" title="${name}"><bdi>${name}</bdi></th>`;

function standings({ heading, rows }: Table): Markup {
  const isWhole = heading.map((_, at) => rows.every(({ cells }) => Number.isInteger(cells[at] ?? 0)));
  const cellOf = (cell: Row['cells'][number], at: number) =>
    at === 1 ? nameCell(`${cell}`) : html`<td>${textOf(cell, isWhole[at])}</td>`;
  return html`<div class="wide"><table>
<thead><tr>${heading.map((title, at) => html`<th class="${at === 1 ? 'name' : ''}">${title}</th>`)}</tr></thead>
<tbody>${rows.map(({ cells }) => html`<tr>${cells.map(cellOf)}</tr>\n`)}</tbody>
</table></div>`;
}

function plot({ rows }: Table): Markup {
  const points = rows.flatMap(({ value, interval }) => [value, ...interval]).filter((point) => point !== null);
  const spare = (Math.max(...points) - Math.min(...points)) / 10 || 1;
  // Only an end that has no bound needs room beyond the figures.
  const roomFor = (end: number) => (rows.some(({ interval }) => interval[end] === null) ? spare : 0);
  const least = Math.min(...points) - roomFor(0);
  const most = Math.max(Math.max(...points) + roomFor(1), least + spare);
  const x = (value: number) => `${((100 * (value - least)) / (most - least)).toFixed(2)}%`;
  const arm = (value: number, end: number | null, edge: number) =>
    html`<line x1="${x(value)}" x2="${x(end ?? edge)}" y1="50%" y2="50%" stroke-dasharray="${end === null ? '2 5' : 'none'}"/>`;
  const lineOf = ({ name, value, interval: [low, high] }: Row) =>
    html`<bdi class="name">${name}</bdi><svg role="img" aria-label="${textOf(value)}">${arm(value, low, least)}${arm(value, high, most)}<circle cx="${x(value)}" cy="50%" r="3.5"/></svg>\n`;
  const ticks = [least, (least + most) / 2, most].map(
    (value) => html`<span>${formatNumber(value, most - least < 20 ? 1 : 0)}</span>`,
  );
  return html`<div class="plot">${rows.map(lineOf)}<span></span><div class="axis">${ticks}</div></div>`;
}

function whoBeatWhom({ rows }: Table): Markup {
  function cellOf([wins, draws, losses]: Row['against'][number], isOwn: boolean): Markup {
    const games = wins + draws + losses;
    if (isOwn || games === 0) return html`<td></td>`;
    const edge = (wins - losses) / games;
    const tint = `rgb(${edge > 0 ? '47 111 222' : '222 130 47'} / ${Math.round(50 * Math.abs(edge))}%)`;
    return html`<td style="background:${tint}">${wins}-${draws}-${losses}</td>`;
  }
  const lineOf = ({ name, against }: Row, own: number) =>
    html`<tr>${nameCell(name)}${against.map((tally, at) => cellOf(tally, at === own))}</tr>\n`;
  return html`<div class="wide"><table class="beaten">
<thead><tr><th></th>${rows.map(({ name }) => html`<th class="name" title="${name}"><bdi>${name}</bdi></th>`)}</tr></thead>
<tbody>${rows.map(lineOf)}</tbody>
</table></div>`;
}

export function pageOf(outcome: Outcome, table: Table, script: string): string {
  const results = 'games' in outcome ? outcome.games : outcome.matches;
  const seeds = new Set(results.map(({ seed }) => seed));
  const isPublic = [...seeds].some((seed) => typeof seed === 'number');
  const title = `${outcome.engine}: ${counted(table.rows.length, 'entrant')}, ${counted(seeds.size, 'seed')}`;
  const cap = outcome.maxActions === null ? '' : ` A bot had at most ${counted(outcome.maxActions, 'action')} a game.`;
  const listings = { markup: JSON.stringify(table.listings).replaceAll('<', '\\u003c') };
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${{ markup: STYLE }}</style>
<h1>${title}</h1>
<p>Rules version ${outcome.rulesVersion}.${cap}${isPublic ? ' Numbered games are public, so a bot may have known them in advance.' : ''}</p>
<h2>Standings</h2>
<p>Low and high are the ends of a 95% interval. A lead or a gap is over the next entrant, and a lead is clear if one more bad game would not undo it. <a href="standings.csv">Download as CSV</a>.</p>
${standings(table)}
<h2>${table.measure}</h2>
<p>Each line is a 95% interval. A dotted side has no bound.</p>
${plot(table)}
<h2>Who beat whom</h2>
<p>The games in which each row did better than each column, as well, and worse.</p>
${whoBeatWhom(table)}
<h2>Games</h2>
<p>Open an entrant, and choose a seed to see that game.</p>
${table.rows.map(({ name }) => html`<details><summary><bdi>${name}</bdi></summary></details>\n`)}
<dialog><p></p><pre></pre><form method="dialog"><button type="button">Pause</button><input type="range" aria-label="Time"><button>Close</button></form></dialog>
<script type="application/json" id="listings">${listings}</script>
<script src="${script}"></script>
</html>
`.markup;
}
