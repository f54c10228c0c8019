import { html, type Markup } from './markup';
import type { Camera } from './shots';

/**
 * Nothing that matters is a background, since browsers print none by default. The page takes the printer's
 * paper size. Only a camera's index and checked colour come from the show.
 */
export function styleSheet(cameras: readonly Camera[]): Markup {
  const ofCameras = cameras.map(
    ({ index, color }) =>
      html`.c${index} { --camera: ${color} } #only-card${index}:checked ~ main > :not(#card${index}) { display: none }`,
  );
  return html`<style>
    @page { margin: 11mm 11mm 13mm; @bottom-right { content: counter(page) " / " counter(pages); font: 9pt sans-serif } }
    :root { --ink: #000; --paper: #fff; --dim: #444; --rule: #999 }
    @media screen and (prefers-color-scheme: dark) {
      :root { --ink: #e6e6e6; --paper: #111; --dim: #aaa; --rule: #444; color-scheme: dark }
    }
    * { box-sizing: border-box; margin: 0; padding: 0 }
    body {
      color: var(--ink); background: var(--paper); overflow-wrap: anywhere;
      font: 10.5pt/1.25 system-ui, "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
      font-variant-numeric: tabular-nums;
    }
    small, dt { color: var(--dim); font-size: 8.5pt; font-weight: 400 }
    h1, h2 { font-size: 22pt; line-height: 1.15 }
    dl, ul { display: flex; flex-wrap: wrap; gap: 1.5mm 7mm; margin-top: 2.5mm }
    dd { font-weight: 600 }
    ul { gap: 1.5mm 4mm; list-style: none }
    li { display: flex; align-items: center; gap: 1mm; font-size: 9.5pt }
    .camera { display: inline-flex; align-items: center; gap: .35em; font-weight: 700; line-height: 1.1 }
    .camera small { display: block }
    kbd {
      flex: none; width: 2.05em; border: 1.2pt solid var(--ink); border-left: .65em solid var(--camera);
      border-radius: 0 .2em .2em 0; font: inherit; line-height: 1.3; text-align: center;
    }

    table { width: 100%; margin-top: 3mm; border-spacing: 0 }
    tbody, tr { break-inside: avoid }
    th, td { padding: 1.2mm 1.5mm; text-align: left; vertical-align: top }
    thead th { border-bottom: 1.5pt solid var(--ink); font-size: 8.5pt; white-space: nowrap }
    .running td { padding: 0; color: var(--dim); font-size: 8.5pt; text-align: right }
    .shot > * { border-bottom: .5pt solid var(--rule) }
    .number, .picture, .time, .length, .next { width: 1px; white-space: nowrap }
    .shot .number { border-left: 2mm solid var(--camera); font-size: 17pt; line-height: 1.1; text-align: right }
    .wordy { width: max-content; max-width: 20mm; margin-left: auto; font-size: 10.5pt; white-space: normal }
    .picture svg { display: block; width: 32mm; height: 18mm; border: .5pt solid var(--rule) }
    .length, .next { text-align: right }
    .length { padding-right: 3.5mm }
    .time b, .length b, .next b { font-size: 11.5pt }
    .who { width: 47mm }
    #list td .camera { font-size: 11.5pt }
    #list td kbd { font-size: 13pt }
    #list .framing { margin-top: 1mm; font-size: 9.5pt }
    .before { display: flex; flex-wrap: wrap; align-items: center; gap: 0 2mm; margin-bottom: 1mm; font-size: 9.5pt }
    .before .camera { font-weight: 400 }
    .before small { display: inline; margin-left: 1.5mm; white-space: nowrap }
    .dissolve { width: fit-content; padding: 0 1mm; border: 1pt solid var(--ink); font-size: 9pt; font-weight: 700 }
    .next p { width: max-content; max-width: 28mm; margin-left: auto; white-space: normal }
    .continued > * { border-bottom: 0 }
    .long { padding-top: 0 }
    .note, .long, .lyric { white-space: pre-wrap }
    .note { font-weight: 600 }
    .note + .lyric, .framing + .lyric { margin-top: .6mm }
    .lyric { padding-left: 1em; font-size: 9.5pt; font-style: italic; text-indent: -1em }
    .lyric:lang(zh) { font-style: normal }
    .lyric::before { content: "♪ "; font-style: normal }
    .lyric.running { color: var(--dim) }
    .lyric.running::before { content: "… " }
    :is(.marker, .gap) div { display: flex; align-items: baseline; justify-content: space-between; gap: 4mm }
    :is(.marker, .gap) span { white-space: nowrap }
    .marker td { padding: 2.5mm 0 .6mm; border-bottom: 1.5pt solid var(--ink) }
    .marker b { font-size: 13pt }
    .gap td { padding-inline: 0; border-bottom: 1pt dashed var(--ink) }

    .store { position: absolute; top: 0; width: 0; height: 0 }
    .field { fill: var(--camera); fill-opacity: .45; stroke: var(--ink); stroke-width: .7 }
    .body { fill: var(--ink) }
    .people { stroke: var(--ink); stroke-width: 4.5; stroke-linecap: round }

    #only-list:checked ~ main > .card, #only-cards:checked ~ main > #list { display: none }
    #pictures:not(:checked) ~ main .picture { padding: 0 }
    #pictures:not(:checked) ~ main .picture svg { display: none }
    ${ofCameras}
    @media screen {
      body { max-width: 220mm; margin: auto; padding: 6mm }
      section { margin-top: 10mm }
      .prompt { margin-bottom: 2mm; color: var(--dim) }
      [type=radio] { position: absolute; opacity: 0 }
      label { display: inline-flex; align-items: center; min-height: 9mm; padding: 0 2mm; vertical-align: middle; cursor: pointer }
      [type=radio] + label { margin: 0 1.5mm 1.5mm 0; border: 1px solid var(--rule); border-radius: 1mm }
      [type=radio]:checked + label { border-color: var(--ink); box-shadow: 0 0 0 2px var(--ink) }
      [type=radio]:focus-visible + label { outline: 2px dotted; outline-offset: 3px }
    }
    @media print {
      .prompt, input, label { display: none }
      .card { break-before: page }
    }
  </style>`;
}
